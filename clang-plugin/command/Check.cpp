// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// `tilelint check`.

#include "ck/Templates.h"
#include "ck/text/ValueText.h"
#include "cktile/rules/Config.h"
#include "command/Formats.h"
#include "command/PreCommit.h"
#include "command/Project.h"
#include "command/Subcommand.h"
#include "command/TextOutput.h"
#include "core/NearestName.h"
#include "driver/check/Changes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/WithColor.h"
#include <csignal>

using namespace llvm;

namespace tilelint {
namespace {

enum class Format { Text, Brief, JSON, SARIF, GitHub };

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
cl::list<std::string>
    Kept("keep", cl::CommaSeparated, cl::value_desc("name"),
         cl::desc("Let no fix change the arguments of these parameters"),
         InCheck, Category);
cl::opt<std::string>
    ChangedSince("changed-since", cl::value_desc("revision"),
                 cl::desc("Report only what is new since this git revision, "
                          "and let fixes keep what has changed"),
                 InCheck, Category);
cl::opt<std::string>
    BaselinePath("baseline", cl::value_desc("file"),
                 cl::desc("Report only the findings that this file lacks"),
                 InCheck, Category);
cl::opt<bool>
    IgnoresBaseline("no-baseline",
                    cl::desc("Do without the baseline that .tilelint names"),
                    InCheck, Category);
cl::opt<std::string>
    NewBaselinePath("write-baseline", cl::value_desc("file"),
                    cl::desc("Record the findings in this file"), InCheck,
                    Category);
cl::opt<bool> UpdatesBaseline(
    "update-baseline",
    cl::desc("Record them in the baseline that .tilelint names"), InCheck,
    Category);
cl::opt<Format> OutputFormat(
    "format", cl::desc("The format of standard output"),
    cl::values(
        clEnumValN(Format::Text, "text", "As a compiler prints (default)"),
        clEnumValN(Format::Brief, "brief", "One line for each finding"),
        clEnumValN(Format::GitHub, "github", "Annotations for GitHub Actions"),
        clEnumValN(Format::JSON, "json", "One JSON object"),
        clEnumValN(Format::SARIF, "sarif", "SARIF 2.1.0")),
    InCheck, Category);
cl::opt<unsigned>
    Jobs("j", cl::Prefix, cl::value_desc("n"),
         cl::desc("Passes to run at once (default: one per core)"), InCheck,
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

cl::opt<bool> IsHook("pre-commit",
                     cl::desc("The files are those that pre-commit names"),
                     InCheck, Category);
cl::opt<std::string>
    Contents("contents", cl::Hidden, cl::value_desc("file"),
             cl::desc("Take the text of the one file to check from this one"),
             InCheck, Category);

Expected<RunShare> partToCheck() {
  auto [IndexText, CountText] = StringRef(Shard).split('/');
  RunShare Chosen;
  if (Shard.getNumOccurrences() != 0 &&
      (!to_integer(IndexText.trim(), Chosen.Index, 10) ||
       !to_integer(CountText.trim(), Chosen.Count, 10) || Chosen.Index < 1 ||
       Chosen.Index > Chosen.Count))
    return createStringError(
        "--shard takes I/N with I from 1 to N, as in 2/8, not '" + Shard + "'");
  return Chosen;
}

Error requireKnownParameter(StringRef Name) {
  std::vector<StringRef> Valid;
  for (const ck::TemplateInfo *Info : ck::allTemplates()) {
    if (!errorToBool(ck::parseParam(*Info, Name).takeError()))
      return Error::success();
    for (ck::Param P : Info->Parameters.members())
      Valid.emplace_back(Info->nameOf(P));
  }
  for (cktile::Field F : cktile::FieldSet::all()) {
    if (Name.equals_insensitive(nameOf(F)))
      return Error::success();
    Valid.push_back(nameOf(F));
  }
  return unknownName("parameter", Name, Valid,
                     "`tilelint show` names those of an instance");
}

/// Fills in what the flags leave open.
Error applyProject(const ProjectConfig &Project) {
  bool IsNamed = BaselinePath.getNumOccurrences() != 0 ||
                 NewBaselinePath.getNumOccurrences() != 0;
  if (IsNamed + IgnoresBaseline + UpdatesBaseline > 1)
    return createStringError("--no-baseline and --update-baseline go with no "
                             "other flag about a baseline");
  if (Paths.empty() && !IsHook)
    for (const std::string &Path : Project.Paths)
      Paths.push_back(Path);
  if (UpdatesBaseline && Project.Baseline.empty())
    return createStringError("--update-baseline needs a line 'baseline: FILE' "
                             "in .tilelint; or use --write-baseline=FILE");
  if (IsNamed || IgnoresBaseline || Project.Baseline.empty())
    return Error::success();
  if (!UpdatesBaseline && !sys::fs::exists(Project.Baseline))
    return createStringError(displayPath(Project.Name) +
                             " names the baseline " + Project.Baseline +
                             ", which does not exist; write it with "
                             "'tilelint check --update-baseline'");
  (UpdatesBaseline ? NewBaselinePath : BaselinePath) = Project.Baseline;
  return Error::success();
}

Error findFaultyFlag() {
  if (ShowDiff && (ApplyFixes || OutputFormat != Format::Text))
    return createStringError("--diff goes with neither --fix nor --format");
  for (const cl::opt<std::string> *Flag :
       {&ChangedSince, &BaselinePath, &NewBaselinePath})
    if (Flag->getNumOccurrences() != 0 && Flag->empty())
      return createStringError("--" + Flag->ArgStr + " needs a " +
                               Flag->ValueStr);
  if (!NewBaselinePath.empty() &&
      (ApplyFixes || ShowDiff || !ChangedSince.empty() ||
       !BaselinePath.empty() || !Shard.empty()))
    return createStringError(
        Twine(UpdatesBaseline ? "--update" : "--write") +
        "-baseline records every finding, so it goes with none of "
        "--baseline, --changed-since, --shard, --fix and --diff");
  if (!Contents.empty() && (Paths.size() != 1 || ApplyFixes || ShowDiff))
    return createStringError("--contents goes with one file, and no fixes");
  for (const std::string &Name : Kept)
    if (Error E = requireKnownParameter(Name))
      return E;
  return Error::success();
}

Expected<SourceSet> filesToCheck(const ProjectConfig &Project) {
  if (IsHook)
    return sourcesOfHook(Paths, Project.Paths, ChangedSince.getValue());
  Expected<SourceSet> Files = openSources(Paths);
  // Without a database, what has changed is looked for in this folder.
  if (!Files && Paths.empty() && !ChangedSince.empty()) {
    consumeError(Files.takeError());
    return openSources({"."});
  }
  if (Files && !Contents.empty()) {
    auto Text = MemoryBuffer::getFileOrSTDIN(Contents);
    if (!Text)
      return createFileError(Contents, Text.getError());
    Files->View.Texts[absolutePath(Paths.front())] = (*Text)->getBuffer();
  }
  return Files;
}

Expected<CheckSettings> settingsFromFlags() {
  CheckSettings Settings;
  if (Error E = checkSettings(Jobs).moveInto(Settings))
    return E;
  Settings.Start = Full ? Depth::Everything : Depth::Names;
  Settings.Timeout = Timeout;
  Settings.Style.Color = OutputFormat == Format::Text && !ShowDiff &&
                         outs().has_colors() && !std::getenv("NO_COLOR");
  if (unsigned Columns = sys::Process::StandardOutColumns())
    Settings.Style.Columns = Columns;
  Settings.WantsMarks = ApplyFixes || ShowDiff;
  Settings.Kept = Kept;
  Settings.WantsRepeats = !ChangedSince.empty() || !BaselinePath.empty() ||
                          !NewBaselinePath.empty();
  Settings.SkipsUnresolved = IsHook;
  return Settings;
}

void printCommands(ArrayRef<Source> Sources) {
  for (const Source &S : Sources) {
    std::string Line = displayPath(S.Path) + ": -x " + S.Command.Language;
    for (const std::vector<std::string> &Flag : S.Command.Optional)
      Line += ' ' + join(Flag, " ");
    errs() << inert(Line + ' ' + join(S.Command.Essential, " ")) << '\n';
  }
}

/// What --strict objects to, or an empty string.
StringRef gapIn(const Summary &All) {
  if (!All.skipped().empty())
    return "something was skipped";
  return All.numChecked() == 0 && ChangedSince.empty() ? "nothing was checked"
                                                       : "";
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
  if (ShowDiff) {
    writeDiff(Proven->Files, outs());
    // Findings that the patch does not mend must not go unseen.
    for (const ReportedFinding &F : Proven->Left)
      Log << inert(F.Text);
    printWhyLeft(Proven->Left, Log);
    return statusOf(Run.summary(), Run.summary().findings().size());
  }
  if (Error E = applyFixes(Proven->Files))
    return E;
  printWhyLeft(Proven->Left, Log);
  printFailures(Proven->Failures);
  Log << "fixed " << counted(Proven->NumFixed, "finding") << " in "
      << counted(Proven->Files.size(), "file") << "; " << Proven->Left.size()
      << " left\n";
  return Proven->Failures.empty() ? statusOf(Run.summary(), Proven->Left.size())
                                  : ExitStatus::Incomplete;
}

void print(const Summary &All, FindingPrinter &Printer, bool IsText) {
  if (IsText)
    Printer.printAll();
  else if (OutputFormat == Format::Brief)
    printBrief(All, outs());
  else if (OutputFormat == Format::JSON)
    writeJSON(All, outs());
  else if (OutputFormat == Format::SARIF)
    writeSARIF(All, outs());
  else if (OutputFormat == Format::GitHub)
    writeGitHub(All, outs());
  outs().flush();
}

Expected<ExitStatus> record(const CheckRun &Run, const Baseline &Earlier,
                            raw_ostream &Log) {
  const Summary &All = Run.summary();
  Baseline New = All.baseline();
  // Only a run that has judged a file can tell that its findings are gone.
  New.keep(Earlier, [&](StringRef File) {
    return sys::fs::exists(File) &&
           (!Run.hasRead(File) || !All.failures().empty());
  });
  if (Error E = New.write(NewBaselinePath))
    return E;
  Log << "recorded " << counted(All.findings().size(), "finding") << " in "
      << NewBaselinePath << '\n';
  return statusOf(All, 0);
}

Error ofChanges(Error E) {
  return createStringError("--changed-since: " + toString(std::move(E)));
}

Expected<ExitStatus> run() {
  Expected<ProjectConfig> Project =
      readProject(/*WantsPaths=*/Paths.empty() || IsHook);
  if (!Project)
    return Project.takeError();
  if (Error E = applyProject(*Project))
    return E;
  if (Error E = findFaultyFlag())
    return E;
  Expected<RunShare> Chosen = partToCheck();
  if (!Chosen)
    return Chosen.takeError();
  Expected<Baseline> Stored =
      !NewBaselinePath.empty() ? Baseline::readToReplace(NewBaselinePath)
      : BaselinePath.empty()   ? Baseline()
                               : Baseline::read(BaselinePath);
  if (!Stored)
    return Stored.takeError();
  Expected<SourceSet> Files = filesToCheck(*Project);
  if (!Files)
    return Files.takeError();
  Expected<CheckSettings> Settings = settingsFromFlags();
  if (!Settings)
    return Settings.takeError();
  std::optional<Changes> Since;
  if (!ChangedSince.empty())
    if (Error E = Since.emplace(ChangedSince, *Files).narrow(*Files, *Settings))
      return ofChanges(std::move(E));
  // A reader such as `head` must not end the run before the files are written.
  if (ApplyFixes)
    std::signal(SIGPIPE, SIG_IGN);

  CheckRun Run(*Files, *Chosen, *Settings);
  if (ShowCommands)
    printCommands(Run.sources());
  if (!NewBaselinePath.empty())
    for (const std::string &Path : Stored->files())
      Run.watch(Path);
  const Summary &All = Run.summary();
  bool IsText =
      OutputFormat == Format::Text && !ShowDiff && NewBaselinePath.empty();
  bool Hides = Since || !BaselinePath.empty();
  FindingPrinter Printer(All, outs());
  Run.check([&] {
    if (IsText && !Hides)
      Printer.printOverdue();
  });
  Expected<Baseline> Old =
      Since ? Since->oldFindings(Run, *Files, *Settings) : Baseline();
  if (!Old)
    return ofChanges(Old.takeError());
  if (Hides)
    Run.hide({*Old, *Stored});
  print(All, Printer, IsText);

  printFailures(All.failures());
  raw_ostream &Log =
      OutputFormat == Format::Text && !ShowDiff ? outs() : errs();
  if (All.numFiles() == 0 && !ChangedSince.empty())
    Log << "none of these files reads what has changed since " << ChangedSince
        << '\n';
  if (Since && !Since->doubt().empty() && !All.arrivals().empty())
    Log << inert(Since->doubt()) << '\n';
  printCounts(All, ShowSkipped, Log);
  outs().flush();
  if (ApplyFixes || ShowDiff)
    return fix(Run, Log);
  if (!NewBaselinePath.empty())
    return record(Run, *Stored, Log);
  return statusOf(All, All.findings().size());
}

} // namespace
} // namespace tilelint
