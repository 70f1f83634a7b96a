// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Traces an argument to where its value was written.

#ifndef TILELINT_CK_AST_ARGUMENTORIGIN_H
#define TILELINT_CK_AST_ARGUMENTORIGIN_H

#include "ck/ast/SourceText.h"
#include "ck/ast/TemplateUses.h"
#include "ck/ast/WrittenLists.h"
#include "core/ast/Finder.h"
#include "core/ast/Mentions.h"

namespace tilelint::ck {

struct ArgumentOrigin {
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
  /// Where each alias template on the way is used.
  std::vector<clang::SourceLocation> AliasUses;
  /// It is worked out from a template's parameter, which gets its value at
  /// \c ComputedFrom if that is known.
  bool IsComputed = false;
  clang::SourceLocation ComputedFrom;
  /// Some list on the way has a preprocessor directive in it.
  bool HasConditionalParts = false;
  /// What a user must check before \c Edited changes, as in \c Fix::Doubt.
  std::string Doubt;
  /// The rest of the file may allow a better edit, or remove the doubt.
  bool AwaitsRest = false;
};

class Tracer {
public:
  Tracer(const Unit &TU, SourceText &Source, Visibility &Text)
      : TU(TU), Source(Source), Text(Text), Names(TU.PP, Text),
        Uses(TU.Context) {}

  /// The result lives as long as the tracer.
  const ArgumentOrigin &originOf(const WrittenList &List, const Use &U,
                                 Param P);

  /// Says that the whole translation unit is parsed, so that all uses of a name
  /// can be seen. What was traced before is traced again.
  void finish() {
    IsFinished = true;
    Traced.clear();
    Uses.forgetPlaces();
  }

  /// Says that nothing will be edited. Showing that an edit is safe means
  /// reading every macro of a precompiled header.
  void findPlacesOnly() { MayEdit = false; }

private:
  struct Listing {
    std::vector<clang::CharSourceRange> Ranges;
    std::vector<clang::SourceLocation> Starts;
    bool HasConditionalParts = false;
  };
  struct TemplateParameter;

  const Listing &listingOf(const TemplateId &Id);
  bool hasConditionalParts(const TemplateId &Id, clang::SourceLocation Start);
  void follow(const TemplateId &Id, unsigned Position, Param P,
              ArgumentOrigin &O);
  void followParameter(const TemplateParameter &From, unsigned Order, Param P,
                       ArgumentOrigin &O);
  void followFormula(const clang::TemplateArgument &Formula, unsigned Order,
                     ArgumentOrigin &O);
  void doubtOtherNamings(const clang::NamedDecl &Specialization,
                         unsigned Position, ArgumentOrigin &O);
  std::optional<std::vector<clang::SourceLocation>>
  mentionsOf(llvm::StringRef Name, clang::SourceLocation Declared,
             bool IsMember, ArgumentOrigin &O);
  void followCall(const clang::FunctionDecl &Callee, unsigned Position,
                  ArgumentOrigin &O);
  void classifyExpression(const clang::Expr &E, ArgumentOrigin &O);
  void classifyMacro(clang::SourceLocation Loc, ArgumentOrigin &O);
  void classifyType(clang::QualType T, ArgumentOrigin &O);
  void noteDefinition(llvm::StringRef Name, clang::SourceLocation Declared,
                      clang::CharSourceRange Definition, bool IsMember,
                      ArgumentOrigin &O);

  const Unit &TU;
  SourceText &Source;
  Visibility &Text;
  Mentions Names;
  TemplateUses Uses;
  bool IsFinished = false, MayEdit = true;
  std::deque<ArgumentOrigin> Origins;
  llvm::DenseMap<std::pair<const Use *, unsigned>, const ArgumentOrigin *>
      Traced;
  llvm::DenseMap<std::pair<clang::SourceLocation, unsigned>,
                 std::unique_ptr<Listing>>
      Listings;
};

} // namespace tilelint::ck

#endif // TILELINT_CK_AST_ARGUMENTORIGIN_H
