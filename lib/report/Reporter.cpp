// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "report/Reporter.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace tilelint {

bool Reporter::wants(const Finding &F) {
  return !Reported.contains({F.Broken, F.location()}) &&
         Opts.isEnabled(*F.Broken) && !SM.isInSystemHeader(F.location());
}

void Reporter::report(const Finding &F) {
  if (!wants(F))
    return;
  Reported.insert({F.Broken, F.location()});
  Host.emit(F);
}

void Reporter::checked(SourceLocation Loc) {
  if (!SM.isInSystemHeader(Loc))
    Host.checked(Loc);
}

void Reporter::skipped(SourceLocation Loc, const llvm::Twine &Reason) {
  if (!SM.isInSystemHeader(Loc))
    Host.skipped(Loc, Reason);
}

} // namespace tilelint
