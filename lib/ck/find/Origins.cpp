// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/find/Origins.h"
#include "ck/release/Implementation.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace tilelint::ck {

/// People tune in the namespace of CK's instances too.
static bool isOfLibrary(const Decl &D) {
  const SourceManager &SM = D.getASTContext().getSourceManager();
  SourceLocation Loc = SM.getExpansionLoc(D.getLocation());
  return !isDeclaredUnder(D, "ck::tensor_operation::device::instance") &&
         (SM.isInSystemHeader(Loc) || isImplementation(SM.getFileID(Loc), SM) ||
          (isDeclaredUnder(D, "ck") && !SM.isInMainFile(Loc)));
}

Origins::Origins(const Unit &TU) : Walker(TU, isOfLibrary) {}

const Origin &Origins::trace(const Use &U, Param P, bool IsForEdit) {
  auto [Entry, IsNew] =
      Traced.try_emplace({&U, P, IsForEdit, Walker.isFinished()});
  if (IsNew)
    Entry->second = Walker.trace(
        {U.Id, U.Bound->positionOf(P), isTuning(P), IsForEdit, U.Route});
  return Entry->second;
}

} // namespace tilelint::ck
