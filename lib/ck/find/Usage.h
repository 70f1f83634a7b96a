// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the code around an instance does with it. All of this is worked out
/// only once some instance is illegal.

#ifndef TILELINT_CK_FIND_USAGE_H
#define TILELINT_CK_FIND_USAGE_H

#include "ck/find/Sharing.h"
#include "core/ast/FileDeclarations.h"

namespace clang {
class FunctionTemplateDecl;
} // namespace clang

namespace tilelint::ck {

class Usage {
public:
  explicit Usage(clang::ASTContext &Context)
      : Context(Context), Holders(Context) {}

  /// Whether some use of \p Written is an element of a list, as in a tuple.
  bool isListed(const WrittenList &Written);

  /// Whether \p U names an instance that the program never builds: it is only
  /// shown to a validator, or lies in a discarded branch or a removed overload.
  bool isNeverBuilt(const Use &U, const Sharing &Text);

  /// Call when more has been parsed since the last question.
  void forgetCode() {
    Screened.reset();
    Files.clear();
  }

private:
  struct Signature {
    clang::SourceRange Range;
    const clang::FunctionTemplateDecl *Function;
  };
  /// The parts of one file that may name what is not built.
  struct Regions {
    std::vector<clang::SourceRange> Discarded;
    std::vector<Signature> Signatures;
  };

  void noteElementsOf(const clang::Type &T);
  bool isScreened(const Use &U);
  bool isDroppedAt(clang::SourceLocation Loc, const Use &U);
  const Regions &regionsOf(clang::FileID File);
  bool collectRegions(const clang::Decl &D, Regions &Found);

  clang::ASTContext &Context;
  /// The part of Clang's table of types that \c ListedAnchors is from.
  unsigned ScannedFrom = 0, ScannedTo = 0;
  llvm::DenseSet<clang::SourceLocation> ListedAnchors;
  std::optional<llvm::DenseSet<const clang::Decl *>> Screened;
  std::map<clang::FileID, Regions> Files;
  /// Those that are known to have no regions are erased.
  FileDeclarations Holders;
};

} // namespace tilelint::ck

#endif // TILELINT_CK_FIND_USAGE_H
