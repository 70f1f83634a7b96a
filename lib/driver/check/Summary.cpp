// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/check/Summary.h"
#include "driver/files/Paths.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace tilelint {

/// The first of Clang's errors in \p Failure, or else all of it.
static std::string causeIn(StringRef Failure) {
  auto [Count, Errors] = Failure.split('\n');
  StringRef First = Errors.split("error: ").second.split('\n').first;
  return (First.empty() ? Count : First).str();
}

void Summary::add(const std::string &Path, FileResult Result,
                  StringRef Excuse) {
  Files.insert(Path);
  if (!Result.Failure.empty()) {
    Broken.insert(Path);
    if (!Excuse.empty() && Result.IsParsed)
      skipFile(canonicalPath(Path), Excuse.str(), causeIn(Result.Failure));
    else
      Failures.emplace(Path, Result.Failure);
  }
  Checked.insert(Result.Checked.begin(), Result.Checked.end());
  Instantiated.insert(Result.Instantiated.begin(), Result.Instantiated.end());
  for (const Reach &Each : Result.Reaches)
    Reaches[Each.Target].try_emplace(Each.Where, true).first->second &=
        Each.HasKernel;
  for (const ReportedSkip &S : Result.Skipped)
    addSkip(S);
  for (ReportedFinding &F : Result.Findings)
    addFinding(Path, std::move(F));
  for (const ExcusedError &Each : Result.Excused)
    Excused[Path].emplace(Each.Identity, Each);
  for (const Record &R : Result.Records)
    Records.try_emplace({R.Where.place(), R.Contents}, R);
}

void Summary::hide(std::vector<Baseline> Known) {
  size_t Before = findings().size();
  for (std::vector<Entry> &Faults : make_second_range(Findings))
    for (Baseline &Old : Known) {
      erase_if(Faults, [&](const Entry &E) { return Old.take(E.Shown); });
      if (!Faults.empty() && Old.takeByLine(Faults.front().Shown))
        Faults.clear();
    }
  Arrivals.clear();
  for (const ReportedFinding &F : findings())
    Arrivals.emplace_back(F.key(), F.Text);
  NumHidden = Before - std::min(Before, Arrivals.size());
  failForNewErrors(Known);
}

void Summary::failForNewErrors(std::vector<Baseline> &Known) {
  std::set<std::string> WithFindings;
  for (const std::vector<Entry> &Faults : make_second_range(Findings))
    for (const Entry &E : Faults)
      WithFindings.insert(E.Reporters.begin(), E.Reporters.end());
  for (const auto &[Path, Errors] : Excused)
    for (const ExcusedError &Each : make_second_range(Errors))
      if (!WithFindings.count(Path) &&
          none_of(Known, [&, File = canonicalPath(Path)](Baseline &Old) {
            return Old.take(File, Each);
          }))
        Failures.emplace(Path, "it has a new compile error\n" +
                                   StringRef(Each.Text).rtrim().str());
}

Baseline Summary::baseline() const {
  Baseline All;
  for (const std::vector<Entry> &Faults : make_second_range(Findings))
    for (const Entry &E : Faults)
      All.add(E.Shown);
  for (const auto &[Path, Errors] : Excused)
    for (const ExcusedError &Each : make_second_range(Errors))
      All.add(canonicalPath(Path), Each);
  return All;
}

std::set<std::string> Summary::filesBeyond(Baseline Known) const {
  std::set<std::string> Paths;
  for (const auto &[Key, Faults] : Findings)
    for (const Entry &E : Faults)
      if (!Known.take(E.Shown))
        Paths.insert(Key.Where.File);
  return Paths;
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
  std::vector<Entry> &Faults = Findings[F.key()];
  auto Kept = find_if(
      Faults, [&](const Entry &E) { return E.Shown.Identity == F.Identity; });
  if (Kept == Faults.end()) {
    if (!F.IsRepeat && none_of(Faults, [&](const Entry &E) {
          return E.Shown.Main.Message == F.Main.Message;
        }))
      Arrivals.emplace_back(F.key(), F.Text);
    Faults.push_back({std::move(F), Path, {Path}});
    return;
  }
  Kept->Reporters.insert(Path);
  const std::vector<Edit> &Old = Kept->Shown.Main.Edits, &New = F.Main.Edits;
  Kept->HasRivalFixes |= !Old.empty() && !New.empty() && Old != New;
  if (std::tuple(F.IsRepeat, New.empty(), Path) <
      std::tuple(Kept->Shown.IsRepeat, Old.empty(), Kept->From)) {
    Kept->Shown = std::move(F);
    Kept->From = Path;
  }
}

/// One for each message. A repeat is shown only if nothing else is.
std::vector<const Summary::Entry *>
Summary::shownOf(const std::vector<Entry> &Faults) {
  std::vector<const Entry *> Shown;
  append_range(Shown, make_pointer_range(Faults));
  auto Rank = [](const Entry *E) {
    return std::tuple(E->Shown.IsRepeat, E->Shown.Main.Edits.empty(), E->From,
                      E);
  };
  sort(Shown,
       [&](const Entry *A, const Entry *B) { return Rank(A) < Rank(B); });
  std::set<StringRef> Messages;
  erase_if(Shown, [&](const Entry *E) {
    return (E->Shown.IsRepeat && !Messages.empty()) ||
           !Messages.insert(E->Shown.Main.Message).second;
  });
  return Shown;
}

std::vector<ReportedFinding> Summary::findings() const {
  std::vector<ReportedFinding> Sorted;
  for (const std::vector<Entry> &Faults : make_second_range(Findings))
    for (const Entry *Kept : shownOf(Faults)) {
      ReportedFinding &F = Sorted.emplace_back(Kept->Shown);
      if (F.Main.Edits.empty())
        continue;
      auto IsBroken = [&](const Entry &E) {
        return any_of(E.Reporters, [&](const std::string &Path) {
          return Broken.count(Path);
        });
      };
      auto IsRival = [&](const Entry &E) {
        const std::vector<Edit> &Edits = E.Shown.Main.Edits;
        return E.HasRivalFixes ||
               (!E.Shown.IsRepeat && !Edits.empty() && Edits != F.Main.Edits);
      };
      if (any_of(Faults, IsBroken))
        F.Withheld = "a file that has the finding does not compile";
      else if (any_of(Faults, IsRival))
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
    if (S.IsPartial ||
        (!Checked.count(Where) &&
         (S.Template.File.empty() || !Instantiated.count(S.Template))))
      Sorted.push_back(S);
  return Sorted;
}

} // namespace tilelint
