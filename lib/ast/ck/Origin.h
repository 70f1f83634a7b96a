// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Traces an argument to where its value was written.

#ifndef TILELINT_AST_CK_ORIGIN_H
#define TILELINT_AST_CK_ORIGIN_H

#include "ast/Finder.h"
#include "ast/ck/Rows.h"
#include "ast/ck/SourceText.h"

namespace tilelint::ck {

struct Origin {
  enum class Access {
    /// There is no text whose change would change just this argument.
    Locked,
    /// An edit would put a value in place of a name or a formula.
    Symbolic,
    Literal,
  };

  /// The argument as written: in the row or, if that has a template parameter,
  /// where the parameter got its value.
  clang::CharSourceRange Shown;
  /// The argument at \c Shown. Null if it was found by its text alone.
  clang::TemplateArgument Argument;
  Access Editable = Access::Locked;
  /// What an edit replaces: \c Shown, or the definition of a name that has no
  /// other use.
  clang::CharSourceRange Edited;
  /// The steps between the row and the value.
  std::vector<Note> Trail;
  /// The start of each argument list on the way.
  std::vector<clang::SourceLocation> Enclosing;
  /// The template's name before the list that \c Shown is in.
  clang::SourceLocation List;
  /// Whether the value was written outside the row's own list.
  bool IsPassedIn = false;
};

class Tracer {
public:
  Tracer(const Unit &TU, SourceText &Source) : TU(TU), Source(Source) {}

  /// The result lives as long as the tracer.
  const Origin &originOf(const Row &In, const Use &Of, Param P);

private:
  struct Listing {
    std::vector<clang::CharSourceRange> Ranges;
    std::vector<clang::SourceLocation> Starts;
  };
  struct TemplateParameter;

  const Listing &listingOf(const TemplateId &Id);
  void follow(const TemplateId &Id, unsigned Position, Param P, Origin &O);
  void followParameter(const TemplateParameter &From, unsigned Order, Param P,
                       Origin &O);
  void followCall(const clang::FunctionDecl &Callee, unsigned Position,
                  Origin &O);
  void classifyExpression(const clang::Expr &E, Origin &O);
  void classifyMacro(clang::SourceLocation Loc, Origin &O);
  void classifyType(clang::QualType T, Origin &O);
  void noteDefinition(llvm::StringRef Name, clang::SourceLocation Declared,
                      clang::CharSourceRange Definition, Origin &O);
  bool isDependentAsWritten(const TemplateId &Id, unsigned Position);
  void indexNewTypes();

  const Unit &TU;
  SourceText &Source;
  std::deque<Origin> Origins;
  llvm::DenseMap<std::pair<const Use *, unsigned>, const Origin *> Traced;
  llvm::DenseMap<std::pair<clang::SourceLocation, unsigned>,
                 std::unique_ptr<Listing>>
      Listings;

  // Clang links no substitution back to its use, so these do. They are filled
  // only once something needs tracing.
  unsigned Indexed = 0;
  llvm::DenseMap<const clang::Decl *, std::vector<unsigned>> NamedAt;
  llvm::DenseMap<clang::SourceLocation, unsigned> Patterns;
};

} // namespace tilelint::ck

#endif // TILELINT_AST_CK_ORIGIN_H
