// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// `tilelint port`: retunes rows until each runs on every named GPU.

#include "ck/Configured.h"
#include "ck/find/Inventory.h"
#include "ck/find/Select.h"
#include "ck/fix/Retuning.h"
#include "ck/repair/Porting.h"
#include "command/ParseFile.h"
#include "command/TextOutput.h"
#include "command/ck/Retune.h"
#include "driver/check/Locator.h"
#include "driver/check/Run.h"
#include "driver/files/Paths.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/FileSystem.h"
#include <set>

using namespace llvm;

namespace tilelint::ck {

static Expected<ExitStatus> runPort();
static Subcommand
    Port("port", "Retune CK's rows so that each runs on every target", runPort);
static cl::list<std::string> PortedPaths(cl::Positional, cl::OneOrMore,
                                         cl::desc("PATH..."), cl::sub(Port),
                                         cl::cat(optionCategory()));
static cl::opt<bool> PrintsPatch("diff",
                                 cl::desc("Print the changes as a patch"),
                                 cl::sub(Port), cl::cat(optionCategory()));
static cl::opt<bool> WritesPorts("apply",
                                 cl::desc("Write the changes into the files"),
                                 cl::sub(Port), cl::cat(optionCategory()));

namespace {
struct Tally {
  size_t Running = 0, Ported = 0, Left = 0;
  bool IsIncomplete = false;
};
} // namespace

static void portRow(Inventory &All, ArrayRef<Selected> Uses, Rewriting &Change,
                    Tally &Rows) {
  const Selected &Row = Uses.front();
  auto Leave = [&](const Twine &Why) {
    errs() << Row.Where << ": not ported: " << Why << "\n";
    ++Rows.Left;
  };
  std::vector<Instance> Sets;
  for (const Selected &One : Uses)
    append_range(Sets, usesToTry(One.Set, Row.Build));
  std::optional<Instance> Result =
      port(Row.Set, Sets, Row.Build, disabledRules(All.TU.Out.options()));
  if (!Result)
    return Leave(
        "no tuning of its tile runs on each target and wherever it runs now");
  if (*Result == Row.Set)
    return static_cast<void>(++Rows.Running);
  Expected<EditList> Edits =
      editsFor(All, Uses, {Row, Repair{*Result, {}}, {}});
  if (!Edits)
    return Leave(toString(Edits.takeError()));
  Locator Files(All.TU.PP.getSourceManager(), All.TU.PP.getLangOpts());
  append_range(Change.Edits, Files.editsOf(*Edits));
  Change.Rows.push_back(Files.placeOf(Row.Named->Id.anchor()));
  ++Rows.Ported;
  if (PrintsPatch)
    return;
  outs() << Row.Where << ": " << Row.Set.info().Name << "\n";
  printChanges(Row.Set, *Result);
}

static Error portFile(StringRef Path, Tally &Rows) {
  Rewriting Change;
  Error Failure = parseFile(Path, [&](const Unit &TU) -> Error {
    Inventory All(TU);
    std::vector<Selected> Found;
    if (Error E = selectInstances(All, Path, std::nullopt, Found))
      return E;
    MapVector<clang::SourceLocation, std::vector<Selected>> ByRow;
    for (Selected &One : Found) {
      One.Build = All.build().settingOfCompile(One.Set, /*IsListed=*/false);
      if (One.Build.WholeList.empty() ||
          One.Build.WholeList.overlaps(OtherTargets))
        return createStringError(
            "name GPUs that tilelint knows, as in --target=gfx942,gfx1201");
      ByRow[One.Loc].push_back(One);
    }
    for (const auto &Each : ByRow)
      portRow(All, Each.second, Change, Rows);
    return Error::success();
  });
  if (Failure || Change.Edits.empty() || !(PrintsPatch || WritesPorts))
    return Failure;
  outs().flush();
  return rewrite(Path, Change, PrintsPatch);
}

static std::vector<Record> recordRows(const Unit &TU) {
  Inventory All(TU);
  Locator Files(TU.PP.getSourceManager(), TU.PP.getLangOpts());
  std::vector<Record> Rows;
  for (const WrittenInstance &Row : instancesIn(All))
    Rows.push_back({Files.spanOf(Row.Loc), "", ""});
  return Rows;
}

/// A file that cannot be ported costs only its own rows.
static Error portFolder(const std::string &Folder, Tally &Rows) {
  Expected<CheckSettings> Settings = checkSettings();
  if (!Settings)
    return Settings.takeError();
  Expected<SourceSet> Files = openSources({Folder});
  if (!Files)
    return Files.takeError();
  Settings->Inspect = {"port", recordRows};
  CheckRun Run(*Files, {}, *Settings);
  Run.check([] {});
  const FailureMap &Failures = Run.summary().failures();
  printFailures(Failures);
  Rows.IsIncomplete |= !Failures.empty();

  std::set<std::string> WithRows;
  for (const Record &Row : Run.summary().records())
    if (isInside(canonicalPath(Row.Where.File), canonicalPath(Folder)))
      WithRows.insert(displayPath(Row.Where.File));
  if (WithRows.empty() && Failures.empty())
    return createStringError(
        "'" + Folder + "' has no CK instance that tilelint has rules for");
  for (const std::string &Path : WithRows)
    if (Error E = portFile(Path, Rows)) {
      errs() << Path << ": not ported: " << toString(std::move(E)) << "\n";
      Rows.IsIncomplete = true;
    }
  return Error::success();
}

static Expected<ExitStatus> runPort() {
  if (PrintsPatch && WritesPorts)
    return createStringError("--diff does not go with --apply");
  Tally Rows;
  for (const std::string &Path : PortedPaths)
    if (Error E = sys::fs::is_directory(Path) ? portFolder(Path, Rows)
                                              : portFile(Path, Rows))
      return E;
  outs().flush();
  errs() << counted(Rows.Running + Rows.Ported + Rows.Left, "row") << ": "
         << Rows.Running << " unchanged, " << Rows.Ported
         << (WritesPorts ? " ported, " : " to port, ") << Rows.Left
         << " left\n";
  if (Rows.IsIncomplete)
    return ExitStatus::Incomplete;
  return Rows.Left > 0 || (Rows.Ported > 0 && !WritesPorts)
             ? ExitStatus::Findings
             : ExitStatus::Clean;
}

} // namespace tilelint::ck
