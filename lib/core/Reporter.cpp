// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/Reporter.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace tilelint {

Reporter::Key Reporter::keyOf(const Finding &F) const {
  return {F.Broken, F.location(), F.Use,
          Host.wantsRepeats() ? uint64_t{llvm::hash_value(F.Values)} : 0};
}

bool Reporter::wants(const Finding &F) {
  return !Reported.contains(keyOf(F)) && Opts.isEnabled(*F.Broken) &&
         !SM.isInSystemHeader(F.location()) &&
         !isSuppressed(F.location(), *F.Broken) &&
         llvm::none_of(F.Enclosing, [&](SourceLocation Loc) {
           return isSuppressed(Loc, *F.Broken);
         });
}

/// Looks where the token is spelled, and at each macro use that led to it.
bool Reporter::isSuppressed(SourceLocation Loc, const Rule &R) {
  while (Loc.isValid()) {
    auto [File, Offset] = SM.getDecomposedSpellingLoc(Loc);
    StringRef Text = SM.getBufferDataOrNone(File).value_or("");
    if (Comments.try_emplace(File, Text).first->second.covers(Offset, R.Name))
      return true;
    if (Loc.isFileID())
      break;
    Loc = SM.getImmediateExpansionRange(Loc).getBegin();
  }
  return false;
}

void Reporter::report(const Finding &F) {
  if (!wants(F))
    return;
  Reported.insert(keyOf(F));
  if (llvm::none_of(F.Edits, [&](const FixItHint &Edit) {
        return isChanged(Edit.RemoveRange);
      }))
    return Host.emit(F);
  Finding Doubtful = F;
  Doubtful.Notes.push_back({F.location(),
                            "check the fix, since it undoes your change",
                            std::exchange(Doubtful.Edits, {})});
  Host.emit(Doubtful);
}

bool Reporter::isChanged(CharSourceRange Range) {
  if (Range.isInvalid())
    return false;
  auto [File, Begin] = SM.getDecomposedLoc(SM.getFileLoc(Range.getBegin()));
  auto [Last, End] = SM.getDecomposedLoc(SM.getFileLoc(Range.getEnd()));
  return File == Last &&
         Host.isChanged(File, Begin, End + Range.isTokenRange());
}

void Reporter::checked(SourceLocation Loc) {
  if (!SM.isInSystemHeader(Loc))
    Host.checked(Loc);
}

void Reporter::runs(SourceLocation Loc, StringRef Target, bool HasKernel) {
  if (!SM.isInSystemHeader(Loc))
    Host.runs(Loc, Target, HasKernel);
}

void Reporter::skipped(const Skip &Unjudged) {
  if (!SM.isInSystemHeader(Unjudged.Loc))
    Host.skipped(Unjudged);
}

} // namespace tilelint
