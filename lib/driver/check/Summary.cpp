// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/check/Summary.h"
#include "driver/parse/Paths.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace tilelint {

/// The first of Clang's errors in \p Failure, or else all of it.
static std::string causeIn(StringRef Failure) {
  auto [Count, Errors] = Failure.split('\n');
  StringRef First = Errors.split("error: ").second.split('\n').first;
  return (First.empty() ? Count : First).str();
}

void Summary::add(const std::string &Path, FileResult Result, bool MayFail) {
  Files.insert(Path);
  if (!Result.Failure.empty()) {
    Broken.insert(Path);
    if (MayFail && Result.IsParsed)
      skipFile(canonicalPath(Path), "the header cannot be parsed by itself",
               causeIn(Result.Failure));
    else
      Failures.emplace(Path, Result.Failure);
  }
  Checked.insert(Result.Checked.begin(), Result.Checked.end());
  for (const ReportedSkip &S : Result.Skipped)
    addSkip(S);
  for (ReportedFinding &F : Result.Findings)
    addFinding(Path, std::move(F));
  for (const Record &R : Result.Records)
    Records.try_emplace({R.Where.place(), R.Contents}, R);
}

void Summary::hide(Baseline Known) {
  for (auto It = Findings.begin(); It != Findings.end();)
    It = Known.take(It->second.Shown) ? Findings.erase(It) : std::next(It);
  NumHidden += Arrivals.size() - Findings.size();
  erase_if(Arrivals,
           [&](const FindingKey &Key) { return !Findings.count(Key); });
}

std::vector<Record> Summary::records() const {
  std::vector<Record> Sorted;
  append_range(Sorted, make_second_range(Records));
  return Sorted;
}

void Summary::skipFile(const std::string &Path, std::string Reason,
                       std::string Subject) {
  Position Top{0, 1, 1, 1};
  addSkip({{Path, Top, Top},
           std::move(Reason),
           std::move(Subject),
           /*IsPartial=*/true});
}

void Summary::addSkip(const ReportedSkip &S) {
  ReportedSkip &Kept = Skipped.emplace(S.Where.place(), S).first->second;
  if (std::tuple(!S.IsPartial, S.Reason, S.Subject) <
      std::tuple(!Kept.IsPartial, Kept.Reason, Kept.Subject))
    Kept = S;
}

void Summary::addFinding(const std::string &Path, ReportedFinding F) {
  auto [It, IsNew] = Findings.try_emplace(F.key());
  if (IsNew)
    Arrivals.push_back(It->first);
  Entry &Kept = It->second;
  Kept.Reporters.insert(Path);
  const std::vector<Edit> &Old = Kept.Shown.Main.Edits, &New = F.Main.Edits;
  Kept.HasRivalFixes |= !Old.empty() && !New.empty() && Old != New;
  if (IsNew ||
      std::pair(New.empty(), Path) < std::pair(Old.empty(), Kept.From)) {
    Kept.Shown = std::move(F);
    Kept.From = Path;
  }
}

std::vector<ReportedFinding> Summary::findings() const {
  std::vector<ReportedFinding> Sorted;
  for (const auto &[Key, Kept] : Findings) {
    ReportedFinding &F = Sorted.emplace_back(Kept.Shown);
    if (F.Main.Edits.empty())
      continue;
    if (any_of(Kept.Reporters,
               [&](const std::string &Path) { return Broken.count(Path); }))
      F.Withheld = "a file that has the finding does not compile";
    else if (Kept.HasRivalFixes)
      F.Withheld = "two compiles propose different fixes";
    if (!F.Withheld.empty())
      F.Notes.push_back({F.Main.Where, "check this fix, since " + F.Withheld,
                         std::exchange(F.Main.Edits, {})});
  }
  return Sorted;
}

std::vector<ReportedSkip> Summary::skipped() const {
  std::vector<ReportedSkip> Sorted;
  for (const auto &[Where, S] : Skipped)
    if (S.IsPartial || !Checked.count(Where))
      Sorted.push_back(S);
  return Sorted;
}

} // namespace tilelint
