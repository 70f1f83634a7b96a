// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/check/Proof.h"
#include "driver/check/Scheduler.h"
#include "driver/fix/Draft.h"
#include "driver/parse/Reads.h"

using namespace llvm;

namespace tilelint {

void Observed::add(const FileResult &Result) {
  for (const ReportedFinding &F : Result.Findings)
    Findings.insert(F.key());
  Legal.insert(Result.Legal.begin(), Result.Legal.end());
  Errors.insert(Result.Errors.begin(), Result.Errors.end());
  Symbols.insert(Result.Symbols.begin(), Result.Symbols.end());
  IsParsed &= Result.IsParsed;
  if (Failure.empty())
    Failure = Result.Failure;
  if (Failure.empty() && Result.HasLostUses)
    Failure = "an error on a name of PyTorch hides some of its instances";
}

namespace {

/// \p Seen, which is about \p Edited, in terms of the originals.
Observed undo(const Observed &Seen, const Draft &Edited) {
  Observed Result{{}, {}, {}, Seen.Symbols, Seen.Failure, Seen.IsParsed};
  for (const FindingKey &Key : Seen.Findings)
    Result.Findings.insert(
        {Edited.undo(Key.Where), Key.Rule, Edited.undo(Key.Use)});
  for (const Mark &M : Seen.Legal)
    Result.Legal.insert({Edited.undo(M.Where), M.Value});
  for (const Mark &M : Seen.Errors)
    Result.Errors.insert({Edited.undo(M.Where), M.Value});
  return Result;
}

/// Why some fixes cannot be kept.
struct Objection {
  std::string Reason;
  /// Where the harm shows.
  std::vector<Place> Places = {};

  void add(std::string Why, const Place &Where = {}) {
    if (Reason.empty())
      Reason = std::move(Why);
    Places.push_back(Where);
  }
};

template <typename Set>
std::vector<typename Set::value_type> without(const Set &Whole,
                                              const Set &Others) {
  std::vector<typename Set::value_type> Rest;
  std::set_difference(Whole.begin(), Whole.end(), Others.begin(), Others.end(),
                      std::back_inserter(Rest));
  return Rest;
}

class Prover {
public:
  using Group = MutableArrayRef<ReportedFinding *>;

  Prover(const ObservedMap &Checked, const CheckSettings &Settings)
      : Checked(Checked), Settings(Settings), Before(Checked), Now(Checked) {}

  /// Finds and parses the compiles that read what \p Candidates edit.
  Error prepare(Group Candidates, const SourceSet &Files) {
    std::map<std::string, uint64_t> Versions;
    for (const ReportedFinding *F : Candidates)
      for (const Edit &E : F->Main.Edits)
        if (std::exchange(Versions[E.Where.File], E.Version) != E.Version)
          if (Error Stale = textBefore(E).moveInto(Originals[E.Where.File]))
            return Stale;

    std::vector<std::string> Edited;
    append_range(Edited, make_first_range(Originals));
    if (Error E = Files.wholeBuild(Edited).moveInto(Others))
      return E;
    std::set<decltype(Source().key())> Known;
    std::vector<const Source *> All;
    for (const Source *File : make_first_range(Checked))
      if (Known.insert(File->key()).second)
        All.push_back(File);
    for (const Source &File : Others)
      if (!Known.count(File.key()))
        All.push_back(&File);
    findReaders(All);
    return Error::success();
  }

  /// Keeps what it can of \p Fixes. Harm is rare, so it tries all at once, and
  /// divides them only to find the culprits.
  void prove(Group Fixes) {
    Objection Harm = tryToKeep(Fixes);
    if (Harm.Reason.empty())
      return;
    if (Fixes.size() == 1 || --DivisionsLeft < 0) {
      for (ReportedFinding *F : Fixes)
        F->Withheld =
            Fixes.size() == 1
                ? Harm.Reason
                : "so many fixes do harm that it was tried only among others";
      return;
    }
    size_t First = putSuspectsLast(Fixes, Harm.Places);
    if (First == 0 || First == Fixes.size())
      First = Fixes.size() / 2;
    prove(Fixes.take_front(First));
    prove(Fixes.drop_front(First));
  }

  ProvenFixes conclude(std::vector<ReportedFinding> Findings) {
    ProvenFixes Result;
    Result.Files = Proven.changes();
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

  /// The legal instances here are meant to change.
  std::set<Place> Retuned;

private:
  void findReaders(ArrayRef<const Source *> Sources) {
    std::set<const Source *> Unchecked;
    scanReads(Sources, Settings.View, Settings.Jobs,
              [&](ArrayRef<const Source *> Alike, const Reads &Found) {
                for (const Source *File : Alike) {
                  std::string Own = canonicalPath(File->Path);
                  for (const std::string &Path : make_first_range(Originals))
                    if (Path == Own || Found.mayInclude(Path)) {
                      Readers[Path].insert(File);
                      if (!Checked.count(File))
                        Unchecked.insert(File);
                    }
                }
              });
    Before.merge(observe(Unchecked, {}));
    // What does not parse with guessed flags is no compile of anyone's.
    for (const auto &[File, Seen] : Before)
      if (File->IsLoose && !Seen.Failure.empty())
        for (std::set<const Source *> &OfFile : make_second_range(Readers))
          OfFile.erase(File);
  }

  ObservedMap observe(const std::set<const Source *> &Sources,
                      const Overlay &Edited) {
    CheckSettings Trial = Settings;
    Trial.View.Texts.insert(Edited.begin(), Edited.end());
    ObservedMap Seen;
    checkAll(std::vector(Sources.begin(), Sources.end()), Trial,
             [&](const Source &File, const FileResult &Result) {
               Seen[&File].add(Result);
             });
    return Seen;
  }

  /// The suspect of a harm is the last fix before it. Returns how many are
  /// none.
  static size_t putSuspectsLast(Group Fixes, ArrayRef<Place> Harms) {
    DenseSet<const ReportedFinding *> Suspects;
    for (const Place &Where : Harms) {
      auto *After = partition_point(Fixes, [&](const ReportedFinding *F) {
        return !(Where < F->Main.Where.place());
      });
      if (After != Fixes.begin() && After[-1]->Main.Where.File == Where.File)
        Suspects.insert(After[-1]);
    }
    sort(Fixes, [&](const ReportedFinding *A, const ReportedFinding *B) {
      return std::pair(Suspects.contains(A), A) <
             std::pair(Suspects.contains(B), B);
    });
    return Fixes.size() - Suspects.size();
  }

  void addHarm(StringRef Path, const Observed &Old, const Observed &New,
               Objection &Harm) const {
    std::string Name = displayPath(Path);
    if (!New.IsParsed)
      return Harm.add("with it, " + Name +
                      " cannot be checked: " + New.Failure);
    for (const Mark &M : without(New.Errors, Old.Errors))
      Harm.add("with it, " + Name + " has a new compile error", M.Where);
    for (const FindingKey &Key : without(New.Findings, Old.Findings))
      Harm.add("with it, " + Name + " has a new finding", Key.Where);
    for (const Mark &M : without(Old.Legal, New.Legal))
      if (!Retuned.count(M.Where))
        Harm.add("it changes what is legal in a compile of " + Name, M.Where);
    if (!without(Old.Symbols, New.Symbols).empty())
      Harm.add("it changes the type of something that " + Name +
               " shares with other files through the linker");
  }

  /// Says why \p Fixes cannot join those that are kept, if they cannot.
  Objection tryToKeep(Group Fixes) {
    EditSet Edits = Kept;
    std::set<const Source *> Affected;
    Objection Harm;
    for (const ReportedFinding *F : Fixes)
      for (const Edit &E : F->Main.Edits) {
        const std::set<const Source *> &OfFile = Readers[E.Where.File];
        Place Where = F->Main.Where.place();
        if (conflicts(E, Edits))
          Harm.add("it overlaps another fix", Where);
        if (OfFile.empty())
          Harm.add("no compile that reads it can be checked", Where);
        for (const Source *File : OfFile)
          if (!Before.at(File).Failure.empty())
            Harm.add(displayPath(File->Path) +
                         " reads the same text, and cannot be checked",
                     Where);
        Edits.insert(E);
        Affected.insert(OfFile.begin(), OfFile.end());
      }
    if (!Harm.Reason.empty())
      return Harm;

    Draft Edited(Edits, Originals);
    ObservedMap After = observe(Affected, Edited.texts());
    for (auto &[File, Seen] : After) {
      Seen = undo(Seen, Edited);
      addHarm(File->Path, Before.at(File), Seen, Harm);
      for (const ReportedFinding *F : Fixes)
        if (Seen.Findings.count(F->key()))
          Harm.add("it leaves the finding in a compile of " +
                       displayPath(File->Path),
                   F->Main.Where.place());
    }
    if (!Harm.Reason.empty())
      return Harm;
    Kept = std::move(Edits);
    Proven = std::move(Edited);
    for (auto &[File, Seen] : After)
      Now[File] = std::move(Seen);
    return {};
  }

  const ObservedMap &Checked;
  const CheckSettings &Settings;
  /// Without any edit, and with those that are kept.
  ObservedMap Before, Now;
  EditSet Kept;
  Draft Proven;
  Overlay Originals;
  std::vector<Source> Others;
  std::map<std::string, std::set<const Source *>> Readers;
  /// Each costs two more parses, so without a limit the cost would be
  /// quadratic.
  int DivisionsLeft = 20;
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

Expected<std::vector<FileChange>> proveRetuning(std::vector<Edit> Edits,
                                                ArrayRef<Place> Rows,
                                                const SourceSet &Files,
                                                CheckSettings Settings) {
  Settings.WantsMarks = true;
  Settings.View = Files.View;
  ReportedFinding Change;
  Change.Main.Edits = std::move(Edits);
  ReportedFinding *Candidate = &Change;
  const ObservedMap None;
  Prover Trials(None, Settings);
  Trials.Retuned = {Rows.begin(), Rows.end()};
  if (Error E = Trials.prepare(Candidate, Files))
    return E;
  Trials.prove(Candidate);
  if (!Change.Withheld.empty())
    return createStringError("nothing was written, since " + Change.Withheld);
  return Trials.conclude({}).Files;
}

} // namespace tilelint
