// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// `tilelint check`.

#include "command/Subcommand.h"
#include "command/check/Fixes.h"
#include "command/check/Formats.h"
#include "command/check/Scheduler.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Threading.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace tilelint {
namespace {

enum class Format { Text, JSON, SARIF };

Expected<ExitStatus> run();

Subcommand Check("check", "Check files, directories or a whole build", run);
const cl::sub InCheck(Check);
const cl::cat Category(optionCategory());

cl::list<std::string> Paths(cl::Positional,
                            cl::desc("[FILE|DIRECTORY]... [-- COMPILER FLAGS]"),
                            InCheck, Category);
cl::opt<bool> ApplyFixes("fix", cl::desc("Apply the fixes"), InCheck, Category);
cl::opt<bool> ShowDiff("diff", cl::desc("Print the fixes as a patch"), InCheck,
                       Category);
cl::opt<Format>
    OutputFormat("format", cl::desc("The format of standard output"),
                 cl::values(clEnumValN(Format::Text, "text",
                                       "As a compiler prints (default)"),
                            clEnumValN(Format::JSON, "json", "One JSON object"),
                            clEnumValN(Format::SARIF, "sarif", "SARIF 2.1.0")),
                 InCheck, Category);
cl::opt<unsigned>
    Jobs("j", cl::Prefix, cl::value_desc("n"),
         cl::desc("Files to parse at once (default: one per core)"), InCheck,
         Category);
cl::opt<std::string> Shard("shard", cl::value_desc("i/n"),
                           cl::desc("Check only part i of n, counted from 1"),
                           InCheck, Category);
cl::opt<bool> ShowSkipped("show-skipped",
                          cl::desc("List what was skipped, with the reasons"),
                          InCheck, Category);
cl::opt<bool>
    ShowCommands("show-commands",
                 cl::desc("Print the flags that each file is parsed with"),
                 InCheck, Category);
cl::opt<bool> Full("full",
                   cl::desc("Instantiate all that a compiler would (slow)"),
                   InCheck, Category);

/// Deals out whole runs of neighbours, which tend to share their headers.
Error keepShard(std::vector<Source> &Sources) {
  auto [IndexText, CountText] = StringRef(Shard).split('/');
  uint32_t Index = 0, Count = 0;
  if (!to_integer(IndexText.trim(), Index, 10) ||
      !to_integer(CountText.trim(), Count, 10) || Index < 1 || Index > Count)
    return createStringError(
        "--shard takes I/N with I from 1 to N, as in 2/8, not '" + Shard + "'");
  uint64_t Size = Sources.size();
  Sources.resize(Size * Index / Count);
  Sources.erase(Sources.begin(), Sources.begin() + Size * (Index - 1) / Count);
  return Error::success();
}

void printCommands(ArrayRef<Source> Sources) {
  for (const Source &S : Sources) {
    errs() << displayPath(S.Path) << ": -x " << S.Command.Language;
    for (const std::vector<std::string> &Flag : S.Command.Optional)
      errs() << ' ' << join(Flag, " ");
    errs() << ' ' << join(S.Command.Essential, " ") << '\n';
  }
}

std::string counted(size_t Number, StringRef Noun) {
  return (Twine(Number) + " " + Noun + (Number == 1 ? "" : "s")).str();
}

/// Says each reason once: a bad .tilelint or flag fails every file alike.
void printFailures(const Summary &All) {
  MapVector<StringRef, std::vector<StringRef>> ByReason;
  for (const auto &[Path, Reason] : All.failures())
    ByReason[Reason].push_back(Path);
  for (const auto &[Reason, Files] : ByReason)
    WithColor::error(errs(), "tilelint")
        << "cannot check " << displayPath(Files.front())
        << (Files.size() > 1 ? " and " + counted(Files.size() - 1, "other file")
                             : "")
        << ": " << Reason << '\n';
}

void printCounts(const Summary &All, raw_ostream &OS) {
  std::vector<Remark> Skipped = All.skipped();
  if (ShowSkipped)
    for (const Remark &R : Skipped)
      OS << displayPath(R.Where.File) << ':' << R.Where.Begin.Line << ':'
         << R.Where.Begin.Column << ": skipped: " << R.Message << '\n';
  OS << counted(All.numFiles(), "file") << ": " << All.numChecked()
     << " checked, " << All.findings().size() << " found, " << Skipped.size()
     << " skipped";
  if (!All.failures().empty())
    OS << "; " << counted(All.failures().size(), "file")
       << " could not be checked";
  OS << '\n';
}

ExitStatus statusOf(const Summary &All) {
  if (!All.failures().empty())
    return ExitStatus::Incomplete;
  return All.findings().empty() ? ExitStatus::Clean : ExitStatus::Findings;
}

/// Applies the fixes, and checks again so that the status tells what is left.
Expected<ExitStatus> fix(const Summary &Before, std::vector<Source> Sources,
                         const CheckSettings &Settings, unsigned NumJobs,
                         raw_ostream &Log) {
  Expected<FixPlan> Plan = planFixes(Before.findings());
  if (!Plan)
    return Plan.takeError();
  if (Error E = applyFixes(*Plan))
    return E;
  erase_if(Sources,
           [&](const Source &S) { return !Before.hasFindings(S.Path); });
  Summary After =
      Plan->Files.empty() ? Before : checkAll(Sources, Settings, NumJobs);
  if (Before.failures().empty())
    printFailures(After);
  Log << "fixed " << counted(Plan->NumFindings, "finding") << " in "
      << counted(Plan->Files.size(), "file") << "; " << After.findings().size()
      << " left\n";
  return Before.failures().empty() ? statusOf(After) : ExitStatus::Incomplete;
}

Error printResults(const Summary &All) {
  if (ShowDiff) {
    Expected<FixPlan> Plan = planFixes(All.findings());
    if (!Plan)
      return Plan.takeError();
    writeDiff(*Plan, outs());
    // Findings that the patch does not mend must not go unseen.
    for (const ReportedFinding &F : All.findings())
      if (F.Main.Edits.empty())
        errs() << F.Text;
  } else if (OutputFormat == Format::JSON) {
    writeJSON(All, outs());
  } else if (OutputFormat == Format::SARIF) {
    writeSARIF(All, outs());
  } else {
    for (const ReportedFinding &F : All.findings())
      outs() << F.Text;
  }
  outs().flush();
  return Error::success();
}

Expected<ExitStatus> run() {
  if (ShowDiff && (ApplyFixes || OutputFormat != Format::Text))
    return createStringError("--diff goes with neither --fix nor --format");
  Expected<Options> Flags = optionsFromFlags();
  if (!Flags)
    return Flags.takeError();
  Expected<std::vector<Source>> Sources = findSources(Paths);
  if (!Sources)
    return Sources.takeError();
  if (Shard.getNumOccurrences() != 0)
    if (Error E = keepShard(*Sources))
      return E;
  if (ShowCommands)
    printCommands(*Sources);

  bool PlainOutput = OutputFormat == Format::Text && !ShowDiff;
  CheckSettings Settings{*Flags, Full ? Depth::Everything : Depth::Names,
                         PlainOutput && outs().has_colors() &&
                             !std::getenv("NO_COLOR")};
  unsigned NumJobs = hardware_concurrency(Jobs).compute_thread_count();
  Summary All = checkAll(*Sources, Settings, NumJobs);
  if (Error E = printResults(All))
    return E;
  printFailures(All);
  raw_ostream &Log = PlainOutput ? outs() : errs();
  printCounts(All, Log);
  outs().flush();
  if (ApplyFixes)
    return fix(All, std::move(*Sources), Settings, NumJobs, Log);
  return statusOf(All);
}

} // namespace
} // namespace tilelint
