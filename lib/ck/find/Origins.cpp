// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/find/Origins.h"
#include "ck/release/Implementation.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace tilelint::ck {

Origins::Origins(const Unit &TU) : Walker(TU, isLibraryCode) {}

const Origin &Origins::trace(const Use &U, Param P, bool IsForEdit) {
  auto [Entry, IsNew] =
      Traced.try_emplace({&U, P, IsForEdit, Walker.isFinished()});
  if (IsNew)
    Entry->second = Walker.trace(
        {U.Id, U.Bound->positionOf(P), isTuning(P), IsForEdit, U.Route});
  return Entry->second;
}

} // namespace tilelint::ck
