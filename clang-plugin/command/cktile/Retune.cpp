// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// `suggest FILE:LINE` for CK Tile: what else has to change in a config.

#include "cktile/fix/Edits.h"
#include "cktile/rows/Rows.h"
#include "cktile/text/Assignments.h"
#include "cktile/text/Description.h"
#include "command/cktile/Commands.h"
#include "driver/check/Locator.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace tilelint::cktile {

Expected<FieldSet> applyWishes(Config &Set, const Wishes &Asked) {
  if (Asked.Sizes)
    return createStringError(
        "--problem does not tune CK Tile's kernels; fit ranks them");
  FieldSet Kept;
  for (StringRef Assignment : Asked.ToSet) {
    Expected<Field> F = assign(Set, Assignment);
    if (!F)
      return F.takeError();
    if (*F == Kernel)
      return createStringError("--set cannot change the kernel");
    Kept.insert(*F);
  }
  for (StringRef Name : Asked.ToKeep) {
    Expected<Field> F = parseField(Set.family(), Name);
    if (!F)
      return F.takeError();
    Kept.insert(*F);
  }
  return Kept;
}

ExitStatus explainConflict(const Config &Set, const Judge &Rules,
                           const Wishes &Asked) {
  raw_ostream &OS = Asked.AsRows ? errs() : outs();
  OS << "No legal " << Set.kernel().Name << " has these values.\n";
  if (std::optional<Violation> V = Rules.faultOf(Set))
    OS << "  " << V->Message << " [" << V->Broken->Name << "]\n";
  return ExitStatus::Findings;
}

Expected<ExitStatus> retuneConfig(Inventory &All, FilePlace Where,
                                  const Wishes &Asked, Rewriting &Change) {
  Expected<std::vector<const NamedKernel *>> Found = selectKernels(All, Where);
  if (!Found)
    return Found.takeError();
  const NamedKernel &K = *Found->front();
  std::string Place = placeOf(All, K);
  if (any_of(*Found, [&](const NamedKernel *Other) {
        return All.locationOf(*Other) != All.locationOf(K);
      }))
    return createStringError("'" + Where.Path +
                             "' has several configs there; name one, such as " +
                             Place);
  Judge Rules = All.judgeOfCompile();
  if (!Rules.obstacle().empty())
    return createStringError(Rules.obstacle());
  Editor Text(All, K);
  Config Wanted = Text.written();
  Expected<FieldSet> Kept = applyWishes(Wanted, Asked);
  if (!Kept)
    return Kept.takeError();
  std::optional<Config> Result = Text.repair(Wanted, *Kept);
  if (!Result)
    return explainConflict(Wanted, Rules, Asked);

  Fix Edits = Text.fixFor(*Result);
  if (Asked.AsRows) {
    writeRow(outs(), Place, *Result, Rules);
  } else {
    outs() << Place << ": " << K.Set.kernel().Name << "\n";
    for (StringRef Each : split(Edits.Action, ", "))
      if (!Each.empty())
        outs() << "  " << Each << "\n";
    if (Wanted.differences(*Result).empty())
      outs() << (Edits.Action.empty() ? "This config is legal as it is.\n"
                                      : "Nothing else has to change.\n");
    if (FieldSet Unknown = Rules.unjudged(*Result); !Unknown.empty())
      outs() << "Some rules did not run, as they do not know its "
             << nameOf(Unknown.front()) << ".\n";
    if (!Edits.Caveat.empty())
      outs() << "Check " << Edits.Caveat << ".\n";
    outs() << summarizeResources(*Result, Rules) << "\n";
  }
  outs().flush();
  if (!Asked.WritesFile || Edits.Action.empty())
    return ExitStatus::Clean;
  if (Edits.Edits.empty())
    return createStringError("nothing was written, since not each of these "
                             "values is a literal of its own");
  Locator Files(All.TU.PP.getSourceManager(), All.TU.PP.getLangOpts());
  Change = {Files.editsOf(Edits.Edits), {Files.placeOf(All.locationOf(K))}};
  return ExitStatus::Clean;
}

} // namespace tilelint::cktile
