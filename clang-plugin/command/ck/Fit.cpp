// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// `tilelint fit`: which instances can run a problem.

#include "ck/find/Instances.h"
#include "ck/find/Inventory.h"
#include "ck/problem/ProblemText.h"
#include "cktile/find/Inventory.h"
#include "cktile/rows/Rows.h"
#include "command/Subcommand.h"
#include "command/TextOutput.h"
#include "command/ck/FitReport.h"
#include "driver/check/Locator.h"
#include "driver/check/Run.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace tilelint::ck;

namespace tilelint {

static Expected<ExitStatus> fit();

static Subcommand Fit("fit", "Rank the CK instances that can run a problem",
                      fit);
static cl::list<std::string> Paths(cl::Positional,
                                   cl::desc("[FILE|DIRECTORY]..."),
                                   cl::sub(Fit), cl::cat(optionCategory()));
static cl::list<std::string> Problems(
    "problem",
    cl::desc("\"N=32 C=64 K=128 input=56x56 filter=3x3 pad=1\", "
             "\"M=256 N=128 K=64\", a command of MIOpenDriver or ckProfiler, "
             "or a key of MIOpen's find database; may be repeated"),
    cl::value_desc("sizes"), cl::sub(Fit), cl::cat(optionCategory()));
static cl::opt<bool>
    ListsAll("all", cl::desc("List every instance, and not a summary"),
             cl::sub(Fit), cl::cat(optionCategory()));
static cl::opt<unsigned>
    Jobs("j", cl::Prefix, cl::value_desc("n"),
         cl::desc("Passes to run at once (default: one per core)"),
         cl::sub(Fit), cl::cat(optionCategory()));
static LinesFormat Format(Fit);

static std::vector<Record> recordInstances(const Unit &TU) {
  const clang::SourceManager &SM = TU.PP.getSourceManager();
  Inventory Parsed(TU);
  std::vector<WrittenInstance> All = instancesIn(Parsed);
  // A file that includes a header of instance lists seldom uses them all.
  auto IsUnusedInHeader = [&](const WrittenInstance &I) {
    return !isComplete(I.Set) && !SM.isWrittenInMainFile(I.Loc);
  };
  if (!all_of(All, IsUnusedInHeader))
    erase_if(All, IsUnusedInHeader);
  Locator Files(SM, TU.PP.getLangOpts());
  std::vector<Record> Records;
  for (WrittenInstance &I : All) {
    // The passes of one compile then give the same record.
    I.Build = Parsed.build().settingOfCompile(I.Set, /*IsListed=*/false);
    Records.push_back({Files.spanOf(I.Loc), aliasAround(I, SM).str(),
                       pack({I.Set, I.Build})});
  }
  cktile::Inventory Tile(TU);
  Tile.scan();
  cktile::Judge Rules = Tile.judgeOfCompile();
  for (const cktile::NamedKernel *K : Tile.select(std::nullopt)) {
    if (!Rules.obstacle().empty()) {
      TU.Out.skipped(Tile.locationOf(*K), Rules.obstacle());
      continue;
    }
    Records.push_back({Files.spanOf(Tile.locationOf(*K)), "", ""});
    raw_string_ostream OS(Records.back().Contents);
    cktile::writeRow(OS, "", K->Set, Rules);
  }
  return Records;
}

static ExitStatus report(ArrayRef<Record> Instances,
                         const std::map<std::string, Options> &OptionsOf,
                         const Problem &Sizes) {
  std::vector<ListedFitting> All;
  for (const Record &Each : Instances)
    for (auto Try : {tryInstance, tryTileKernel})
      if (auto Tried = Try(Each, OptionsOf.at(Each.Where.File), Sizes)) {
        All.push_back(std::move(*Tried));
        break;
      }
  if (Format.isJSON())
    writeFittings(Sizes, All);
  else
    printFittings(Sizes, All, ListsAll);

  ExitStatus Status = ExitStatus::Findings;
  for (const ListedFitting &F : All) {
    if (F.fits() && F.Found.IsDecided)
      return ExitStatus::Clean;
    if (F.fits())
      Status = ExitStatus::Incomplete;
  }
  return Status;
}

static Expected<ExitStatus> fit() {
  if (Problems.empty())
    return createStringError(
        "give a problem, as in --problem \"N=32 C=64 K=128 input=56x56 "
        "filter=3x3 pad=1\" or --problem \"M=256 N=128 K=64\"");
  std::vector<Problem> AllSizes;
  for (const std::string &Text : Problems)
    if (Error E = parseProblem(Text).moveInto(AllSizes.emplace_back()))
      return createStringError("--problem: " + toString(std::move(E)));
  Expected<CheckSettings> Settings = checkSettings(Jobs);
  if (!Settings)
    return Settings.takeError();
  Expected<SourceSet> Files = openSources(Paths);
  if (!Files)
    return Files.takeError();

  Settings->Inspect = {"fit", recordInstances};
  CheckRun Run(*Files, {}, *Settings);
  Run.check([] {});
  const FailureMap &Failures = Run.summary().failures();
  printFailures(Failures);
  printMainReasons(Run.summary().skipped(), errs());
  std::vector<Record> Instances = Run.summary().records();
  if (Instances.empty() && !Failures.empty())
    return ExitStatus::Incomplete;
  if (Instances.empty())
    return createStringError((Paths.size() == 1 ? Paths.front() : "this code") +
                             " has no CK instance that tilelint has rules for");

  std::map<std::string, Options> OptionsOf;
  for (const Record &Each : Instances)
    if (auto [Own, IsNew] = OptionsOf.try_emplace(Each.Where.File); IsNew)
      if (Error E =
              Settings->Flags.forFile(Each.Where.File).moveInto(Own->second))
        return E;
  ExitStatus Status =
      Failures.empty() ? ExitStatus::Clean : ExitStatus::Incomplete;
  for (const Problem &Sizes : AllSizes)
    Status = std::max(Status, report(Instances, OptionsOf, Sizes));
  return Status;
}

} // namespace tilelint
