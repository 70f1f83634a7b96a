// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "command/TextOutput.h"
#include "driver/files/Paths.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace tilelint {

std::string inert(StringRef Text) {
  std::string Safe;
  // The runner trims any of Unicode's spaces from the start of a line.
  bool StartsLine = true;
  for (; !Text.empty(); Text = Text.drop_front()) {
    char C = Text.front();
    Safe += C;
    if ((StartsLine && Text.starts_with("::")) || Text.starts_with("##["))
      Safe += ' ';
    StartsLine =
        C == '\n' || C == '\r' || (StartsLine && (isSpace(C) || !isASCII(C)));
  }
  return Safe;
}

void FindingPrinter::printOverdue() {
  constexpr std::chrono::seconds Patience(2);
  if (NumPrinted == All.arrivals().size())
    Idle = Clock::now();
  else if (Clock::now() - Idle >= Patience)
    printAll();
}

void FindingPrinter::printAll() {
  std::vector<Summary::Arrival> Held =
      ArrayRef(All.arrivals()).drop_front(NumPrinted);
  sort(Held);
  for (StringRef Text : make_second_range(Held))
    OS << inert(Text);
  OS.flush();
  NumPrinted += Held.size();
  Idle = Clock::now();
}

std::string counted(size_t Number, StringRef Noun) {
  return (Twine(Number) + " " + Noun + (Number == 1 ? "" : "s")).str();
}

/// Says each reason once: a bad .tilelint or flag fails every file alike.
void printFailures(const FailureMap &Failures) {
  MapVector<StringRef, std::vector<StringRef>> ByReason;
  for (const auto &[Path, Reason] : Failures)
    ByReason[Reason].push_back(Path);
  for (const auto &[Reason, Files] : ByReason)
    WithColor::error(errs(), "tilelint")
        << "cannot check " << inert(displayPath(Files.front()))
        << (Files.size() > 1 ? " and " + counted(Files.size() - 1, "other file")
                             : "")
        << ": " << inert(Reason) << '\n';
}

static raw_ostream &operator<<(raw_ostream &OS, const Span &Where) {
  return OS << inert(displayPath(Where.File)) << ':' << Where.Begin.Line << ':'
            << Where.Begin.Column;
}

void printBrief(const Summary &All, raw_ostream &OS) {
  for (const ReportedFinding &F : All.findings())
    OS << F.Main.Where << (F.IsError ? ": error: " : ": warning: ")
       << inert(F.Main.Message) << " [" << F.Rule << "]\n";
}

/// The distinct \p Words with their counts, commonest first.
static std::vector<std::pair<StringRef, size_t>>
tally(ArrayRef<StringRef> Words) {
  std::map<StringRef, size_t> Counts;
  for (StringRef Word : Words)
    ++Counts[Word];
  std::vector<std::pair<StringRef, size_t>> Sorted(Counts.begin(),
                                                   Counts.end());
  sort(Sorted, [](auto &A, auto &B) {
    return std::tie(B.second, A.first) < std::tie(A.second, B.first);
  });
  return Sorted;
}

void printMainReasons(ArrayRef<ReportedSkip> Skipped, raw_ostream &OS) {
  constexpr size_t MaxReasons = 5, MaxSubjects = 2;
  std::vector<StringRef> Reasons;
  std::map<StringRef, std::vector<StringRef>> SubjectsOf;
  for (const ReportedSkip &S : Skipped) {
    Reasons.push_back(S.Reason);
    if (!S.Subject.empty())
      SubjectsOf[S.Reason].push_back(S.Subject);
  }
  size_t Rest = Skipped.size();
  auto Tally = tally(Reasons);
  for (auto [Reason, Count] : ArrayRef(Tally).take_front(MaxReasons)) {
    Rest -= Count;
    OS << "skipped " << Count << ": " << Reason;
    auto Subjects = tally(SubjectsOf[Reason]);
    if (!Subjects.empty())
      OS << " ("
         << inert(join(
                make_first_range(ArrayRef(Subjects).take_front(MaxSubjects)),
                "; "));
    if (Subjects.size() > MaxSubjects)
      OS << "; " << Subjects.size() - MaxSubjects << " more";
    OS << (Subjects.empty() ? "\n" : ")\n");
  }
  if (Rest != 0)
    OS << "skipped " << Rest << " for other reasons; see --show-skipped\n";
}

void printCounts(const Summary &All, bool ListSkips, raw_ostream &OS) {
  std::vector<ReportedSkip> Skipped = All.skipped();
  if (ListSkips)
    for (const ReportedSkip &S : Skipped)
      OS << S.Where << ": skipped: " << inert(S.message()) << '\n';
  else
    printMainReasons(Skipped, OS);
  for (const auto &[Target, Rows] : All.reaches())
    if (size_t Running = count(make_second_range(Rows), true);
        Running < Rows.size())
      OS << Target << " runs " << Running << " of "
         << counted(Rows.size(), "row")
         << "; `tilelint port` retunes the others\n";
  if (All.numHidden() != 0)
    OS << "not shown: " << counted(All.numHidden(), "known finding") << '\n';
  if (All.numFiles() != 0 && All.numChecked() == 0 && Skipped.empty() &&
      All.failures().empty())
    OS << "nothing was checked: no instance of CK or call of PTO was met\n";
  OS << counted(All.numFiles(), "file") << ": " << All.numChecked()
     << " checked, " << All.arrivals().size() << " found, " << Skipped.size()
     << " skipped";
  if (!All.failures().empty())
    OS << "; " << counted(All.failures().size(), "file")
       << " could not be checked";
  OS << '\n';
}

void printWhyLeft(ArrayRef<ReportedFinding> Left, raw_ostream &OS) {
  size_t NumUnsafe = 0, NumUnfixable = 0;
  for (const ReportedFinding &F : Left) {
    if (!F.Withheld.empty())
      OS << F.Main.Where << ": not fixed: " << inert(F.Withheld) << '\n';
    else if (any_of(F.Notes, [](const Remark &N) { return !N.Edits.empty(); }))
      ++NumUnsafe;
    else
      ++NumUnfixable;
  }
  if (NumUnsafe != 0)
    OS << "left " << NumUnsafe
       << ": the fix is not safe; its note says what to check\n";
  if (NumUnfixable != 0)
    OS << "left " << NumUnfixable << ": there is no edit to apply\n";
}

} // namespace tilelint
