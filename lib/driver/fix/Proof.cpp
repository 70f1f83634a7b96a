// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/fix/Proof.h"
#include "driver/check/Scheduler.h"
#include "driver/parse/IncludeGraph.h"

using namespace llvm;

namespace tilelint {

void Observed::add(const FileResult &Result) {
  for (const ReportedFinding &F : Result.Findings)
    Findings.insert(F.key());
  Legal.insert(Result.Legal.begin(), Result.Legal.end());
  Errors.insert(Result.Errors.begin(), Result.Errors.end());
  IsParsed &= Result.IsParsed;
  if (Failure.empty())
    Failure = Result.Failure;
}

namespace {

/// Files with some edits applied.
class Draft {
public:
  Draft(const EditSet &Edits, const Overlay &Originals) {
    for (const Edit &E : Edits) {
      std::vector<Step> &OfFile = Steps[E.Where.File];
      std::string &Text = Texts[E.Where.File];
      StringRef Old = Originals.at(E.Where.File);
      Text += Old.slice(OfFile.empty() ? 0 : OfFile.back().OldEnd,
                        E.Where.Begin.Offset);
      OfFile.push_back({E.Where.Begin.Offset, E.Where.End.Offset, Text.size(),
                        Text.size() + E.Text.size()});
      Text += E.Text;
    }
    for (auto &[Path, Text] : Texts)
      Text += StringRef(Originals.at(Path)).substr(Steps[Path].back().OldEnd);
  }

  /// \p Seen, which is about the edited files, in terms of the originals.
  Observed undo(const Observed &Seen) const {
    Observed Result{{}, {}, {}, Seen.Failure, Seen.IsParsed};
    for (const FindingKey &Key : Seen.Findings)
      Result.Findings.insert({undo(Key.Where), Key.Rule, undo(Key.Use)});
    for (const Mark &M : Seen.Legal)
      Result.Legal.insert({undo(M.Where), M.Value});
    for (const Mark &M : Seen.Errors)
      Result.Errors.insert({undo(M.Where), M.Value});
    return Result;
  }

  Overlay Texts;

private:
  struct Step {
    uint64_t OldBegin, OldEnd, NewBegin, NewEnd;
  };

  Place undo(Place Where) const {
    auto OfFile = Steps.find(Where.File);
    if (OfFile == Steps.end())
      return Where;
    auto After = partition_point(OfFile->second, [&](const Step &S) {
      return S.NewBegin <= Where.Offset;
    });
    if (After != OfFile->second.begin()) {
      const Step &Last = *std::prev(After);
      Where.Offset = Where.Offset < Last.NewEnd
                         ? Last.OldBegin
                         : Where.Offset - Last.NewEnd + Last.OldEnd;
    }
    return Where;
  }

  std::map<std::string, std::vector<Step>> Steps;
};

template <typename Set> bool includes(const Set &Whole, const Set &Subset) {
  return std::includes(Whole.begin(), Whole.end(), Subset.begin(),
                       Subset.end());
}

/// How an edit has harmed the source \p Path, or an empty string.
std::string harmTo(StringRef Path, const Observed &Old, const Observed &New) {
  std::string Name = displayPath(Path);
  if (!New.IsParsed)
    return "with it, " + Name + " cannot be checked: " + New.Failure;
  if (!includes(Old.Errors, New.Errors))
    return "with it, " + Name + " has a new compile error";
  if (!includes(Old.Findings, New.Findings))
    return "with it, " + Name + " has a new finding";
  if (!includes(New.Legal, Old.Legal))
    return "it changes what is legal in a compile of " + Name;
  return "";
}

class Prover {
public:
  using Group = MutableArrayRef<ReportedFinding *>;

  Prover(const ObservedMap &Checked, const CheckSettings &Settings)
      : Checked(Checked), Settings(Settings), Before(Checked), Now(Checked) {}

  /// Finds and parses the compiles that read what \p Candidates edit.
  Error prepare(Group Candidates, const SourceSet &Files) {
    for (const ReportedFinding *F : Candidates)
      for (const Edit &E : F->Main.Edits) {
        if (Originals.count(E.Where.File))
          continue;
        Expected<std::string> Text = textBefore(E);
        if (!Text)
          return Text.takeError();
        Originals[E.Where.File] = std::move(*Text);
      }

    Expected<std::vector<Source>> Build = Files.wholeBuild();
    if (!Build)
      return Build.takeError();
    Others = std::move(*Build);
    std::set<decltype(Source().key())> Known;
    for (const auto &[File, Seen] : Checked)
      // A header that does not parse by itself is no compile of anyone's.
      if (!File->IsLoose || Seen.Failure.empty()) {
        Known.insert(File->key());
        addReader(*File, Seen);
      }
    std::vector<const Source *> Unchecked;
    for (const Source &File : Others)
      if (!Known.count(File.key()) && addReader(File, {}))
        Unchecked.push_back(&File);
    Before.merge(observe(Unchecked, {}));
    return Error::success();
  }

  /// Keeps what it can of \p Fixes. Harm is rare, so it tries all at once, and
  /// halves them only to find the culprits.
  void prove(Group Fixes) {
    std::string Objection = tryToKeep(Fixes);
    if (Objection.empty())
      return;
    if (Fixes.size() == 1) {
      Fixes.front()->Withheld = std::move(Objection);
      return;
    }
    prove(Fixes.take_front(Fixes.size() / 2));
    prove(Fixes.drop_front(Fixes.size() / 2));
  }

  ProvenFixes conclude(std::vector<ReportedFinding> Findings) {
    ProvenFixes Result;
    Result.Edits = std::move(Kept);
    std::set<FindingKey> Remaining;
    for (const auto &[File, Old] : Checked) {
      const Observed &New = Now.at(File);
      Remaining.insert(New.Findings.begin(), New.Findings.end());
      if (Old.Failure.empty() && !New.Failure.empty())
        Result.Failures.emplace(File->Path, New.Failure);
    }
    for (ReportedFinding &F : Findings)
      if (Remaining.count(F.key()))
        Result.Left.push_back(std::move(F));
      else
        ++Result.NumFixed;
    return Result;
  }

private:
  bool addReader(const Source &File, const Observed &Seen) {
    IncludeClosure Closure = Graph.closureOf(File.Path, File.Command);
    bool Reads = false;
    for (const auto &[Path, Text] : Originals) {
      auto First = Seen.Findings.lower_bound({{Path}, "", {}});
      if (Closure.mayRead(Path) ||
          (First != Seen.Findings.end() && First->Where.File == Path)) {
        Readers[Path].insert(&File);
        Reads = true;
      }
    }
    return Reads;
  }

  ObservedMap observe(ArrayRef<const Source *> Sources, const Overlay &Edited) {
    CheckSettings Trial = Settings;
    Trial.Texts.insert(Edited.begin(), Edited.end());
    ObservedMap Seen;
    checkAll(Sources, Trial, [&](const Source &File, const FileResult &Result) {
      Seen[&File].add(Result);
    });
    return Seen;
  }

  /// Returns why \p Fixes cannot join those that are kept, if they cannot.
  std::string tryToKeep(Group Fixes) {
    EditSet Edits = Kept;
    std::set<const Source *> Affected;
    for (const ReportedFinding *F : Fixes)
      for (const Edit &E : F->Main.Edits) {
        if (conflicts(E, Edits))
          return "it overlaps another fix";
        Edits.insert(E);
        Affected.insert(Readers[E.Where.File].begin(),
                        Readers[E.Where.File].end());
      }
    for (const Source *File : Affected)
      if (!Before.at(File).Failure.empty())
        return displayPath(File->Path) +
               " reads the same text, and cannot be checked";

    Draft Edited(Edits, Originals);
    ObservedMap After =
        observe(std::vector(Affected.begin(), Affected.end()), Edited.Texts);
    for (auto &[File, Seen] : After) {
      Seen = Edited.undo(Seen);
      if (std::string Harm = harmTo(File->Path, Before.at(File), Seen);
          !Harm.empty())
        return Harm;
      for (const ReportedFinding *F : Fixes)
        if (Seen.Findings.count(F->key()))
          return "it leaves the finding in a compile of " +
                 displayPath(File->Path);
    }
    Kept = std::move(Edits);
    for (auto &[File, Seen] : After)
      Now[File] = std::move(Seen);
    return "";
  }

  const ObservedMap &Checked;
  const CheckSettings &Settings;
  /// Without any edit, and with those that are kept.
  ObservedMap Before, Now;
  EditSet Kept;
  Overlay Originals;
  std::vector<Source> Others;
  IncludeGraph Graph;
  std::map<std::string, std::set<const Source *>> Readers;
};

} // namespace

Expected<ProvenFixes> proveFixes(std::vector<ReportedFinding> Findings,
                                 const ObservedMap &Checked,
                                 const SourceSet &Files,
                                 const CheckSettings &Settings) {
  std::vector<ReportedFinding *> Candidates;
  for (ReportedFinding &F : Findings)
    if (!F.Main.Edits.empty())
      Candidates.push_back(&F);
  Prover Trials(Checked, Settings);
  if (!Candidates.empty()) {
    if (Error E = Trials.prepare(Candidates, Files))
      return E;
    Trials.prove(Candidates);
  }
  return Trials.conclude(std::move(Findings));
}

} // namespace tilelint
