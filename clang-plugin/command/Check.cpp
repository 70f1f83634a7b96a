// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// `tilelint check`.

#include "command/Formats.h"
#include "command/Subcommand.h"
#include "command/TextOutput.h"
#include "driver/check/Run.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Threading.h"
#include "llvm/Support/WithColor.h"
#include <csignal>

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

cl::opt<bool>
    Strict("strict",
           cl::desc("Exit with 2 if anything was skipped, or nothing checked"),
           InCheck, Category);
cl::opt<unsigned> Timeout(
    "timeout", cl::init(1800), cl::value_desc("seconds"),
    cl::desc("Give up on a file after this long (default: 1800; 0: never)"),
    InCheck, Category);

Expected<Part> partToCheck() {
  auto [IndexText, CountText] = StringRef(Shard).split('/');
  Part Chosen;
  if (Shard.getNumOccurrences() != 0 &&
      (!to_integer(IndexText.trim(), Chosen.Index, 10) ||
       !to_integer(CountText.trim(), Chosen.Count, 10) || Chosen.Index < 1 ||
       Chosen.Index > Chosen.Count))
    return createStringError(
        "--shard takes I/N with I from 1 to N, as in 2/8, not '" + Shard + "'");
  return Chosen;
}

void printCommands(ArrayRef<Source> Sources) {
  for (const Source &S : Sources) {
    errs() << displayPath(S.Path) << ": -x " << S.Command.Language;
    for (const std::vector<std::string> &Flag : S.Command.Optional)
      errs() << ' ' << join(Flag, " ");
    errs() << ' ' << join(S.Command.Essential, " ") << '\n';
  }
}

/// What --strict objects to, or an empty string.
StringRef gapIn(const Summary &All) {
  if (!All.skipped().empty())
    return "something was skipped";
  return All.numChecked() == 0 ? "nothing was checked" : "";
}

ExitStatus statusOf(const Summary &All, size_t NumLeft) {
  if (!All.failures().empty())
    return ExitStatus::Incomplete;
  if (StringRef Gap = gapIn(All); Strict && !Gap.empty()) {
    WithColor::error(errs(), "tilelint") << Gap << " (--strict)\n";
    return ExitStatus::Incomplete;
  }
  return NumLeft == 0 ? ExitStatus::Clean : ExitStatus::Findings;
}

Expected<ExitStatus> fix(CheckRun &Run, raw_ostream &Log) {
  Expected<ProvenFixes> Proven = Run.proveFixes();
  if (!Proven)
    return Proven.takeError();
  Expected<FixPlan> Plan = planFixes(Proven->Edits);
  if (!Plan)
    return Plan.takeError();
  if (ShowDiff) {
    writeDiff(*Plan, outs());
    // Findings that the patch does not mend must not go unseen.
    for (const ReportedFinding &F : Proven->Left)
      Log << F.Text;
    printWhyLeft(Proven->Left, Log);
    return statusOf(Run.summary(), Run.summary().findings().size());
  }
  if (Error E = applyFixes(*Plan))
    return E;
  printWhyLeft(Proven->Left, Log);
  printFailures(Proven->Failures);
  Log << "fixed " << counted(Proven->NumFixed, "finding") << " in "
      << counted(Plan->Files.size(), "file") << "; " << Proven->Left.size()
      << " left\n";
  return Proven->Failures.empty() ? statusOf(Run.summary(), Proven->Left.size())
                                  : ExitStatus::Incomplete;
}

Expected<ExitStatus> run() {
  if (ShowDiff && (ApplyFixes || OutputFormat != Format::Text))
    return createStringError("--diff goes with neither --fix nor --format");
  Expected<Options> Flags = optionsFromFlags();
  if (!Flags)
    return Flags.takeError();
  Expected<Part> Chosen = partToCheck();
  if (!Chosen)
    return Chosen.takeError();
  Expected<SourceSet> Files = openSources(Paths);
  if (!Files)
    return Files.takeError();
  // A reader such as `head` must not end the run before the files are written.
  if (ApplyFixes)
    std::signal(SIGPIPE, SIG_IGN);

  bool PlainOutput = OutputFormat == Format::Text && !ShowDiff;
  CheckSettings Settings{
      *Flags, Full ? Depth::Everything : Depth::Names,
      PlainOutput && outs().has_colors() && !std::getenv("NO_COLOR"),
      hardware_concurrency(Jobs).compute_thread_count(), Timeout};
  Settings.WantsMarks = ApplyFixes || ShowDiff;
  CheckRun Run(*Files, *Chosen, std::move(Settings));
  if (ShowCommands)
    printCommands(Run.sources());

  const Summary &All = Run.summary();
  FindingPrinter Printer(All, outs());
  Run.check([&] {
    if (PlainOutput)
      Printer.printOverdue();
  });
  if (PlainOutput)
    Printer.printAll();
  else if (OutputFormat == Format::JSON)
    writeJSON(All, outs());
  else if (OutputFormat == Format::SARIF)
    writeSARIF(All, outs());
  outs().flush();

  printFailures(All.failures());
  raw_ostream &Log = PlainOutput ? outs() : errs();
  printCounts(All, ShowSkipped, Log);
  outs().flush();
  if (ApplyFixes || ShowDiff)
    return fix(Run, Log);
  return statusOf(All, All.findings().size());
}

} // namespace
} // namespace tilelint
