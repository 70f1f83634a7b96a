// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "command/check/Summary.h"

namespace tilelint {

void Summary::add(const std::string &Path, FileResult Result) {
  auto PlaceOf = [](const Remark &R) {
    return Place(R.Where.File, R.Where.Begin.Offset);
  };
  Files.insert(Path);
  if (!Result.Failure.empty())
    Failures.emplace(Path, Result.Failure);
  for (const Remark &R : Result.Checked)
    Checked.insert(PlaceOf(R));
  for (const Remark &R : Result.Skipped) {
    Remark &Kept = Skipped.emplace(PlaceOf(R), R).first->second;
    Kept.Message = std::min(Kept.Message, R.Message);
  }

  for (ReportedFinding &F : Result.Findings) {
    Flagged.insert(Path);
    auto [It, IsNew] = Findings.try_emplace({PlaceOf(F.Main), F.Rule});
    Entry &Kept = It->second;
    const std::vector<Edit> &Old = Kept.Shown.Main.Edits, &New = F.Main.Edits;
    if (!Result.Failure.empty() || (!Old.empty() && !New.empty() && Old != New))
      Kept.FixIsSafe = false;
    if (IsNew ||
        std::pair(New.empty(), Path) < std::pair(Old.empty(), Kept.From)) {
      Kept.Shown = std::move(F);
      Kept.From = Path;
    }
  }
}

std::vector<ReportedFinding> Summary::findings() const {
  std::vector<ReportedFinding> Sorted;
  for (const auto &[Key, Kept] : Findings) {
    Sorted.push_back(Kept.Shown);
    if (!Kept.FixIsSafe)
      Sorted.back().Main.Edits.clear();
  }
  return Sorted;
}

std::vector<Remark> Summary::skipped() const {
  std::vector<Remark> Sorted;
  for (const auto &[Where, R] : Skipped)
    if (!Checked.count(Where))
      Sorted.push_back(R);
  return Sorted;
}

} // namespace tilelint
