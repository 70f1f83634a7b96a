// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// `suggest --tile` for CK Tile: whole configs from nothing.

#include "cktile/repair/Search.h"
#include "cktile/rows/Rows.h"
#include "cktile/text/Assignments.h"
#include "cktile/text/Description.h"
#include "cktile/text/Source.h"
#include "command/cktile/Commands.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace tilelint::cktile {

Expected<ExitStatus> suggestConfigs(const Outline &Wanted, const Wishes &Asked,
                                    const Options &Opts, ck::TargetSet GPUs) {
  Config Seed = typicalConfig(kernelNamed(Wanted.Kernel));
  if (!Seed.has(TileM))
    return createStringError(
        "--tile is for GEMMs and convolutions; 'tilelint templates " +
        Wanted.Kernel + "' prints a config to start from");
  if (Wanted.Type >= Int(DataType::I4))
    return createStringError("CK Tile's rules do not know packed types");
  Judge Rules(Release::standard(), Opts, GPUs);
  if (!Rules.obstacle().empty())
    return createStringError(Rules.obstacle());
  setElementType(Seed, static_cast<DataType>(Wanted.Type));
  Expected<FieldSet> Kept = applyWishes(Seed, Asked);
  if (!Kept)
    return Kept.takeError();

  constexpr size_t MaxBest = 2;
  size_t Printed = 0;
  for (const ck::Value &Tile : Wanted.Tiles) {
    for (int Axis : {0, 1, 2})
      Seed.set(TileM + Axis, Tile[Axis]);
    std::vector<Config> Found =
        propose(Seed, *Kept | FieldSet{TileM, TileN, TileK}, Rules);
    for (const Config &Set :
         ArrayRef(Found).take_front(Wanted.WantsAll ? Found.size() : MaxBest)) {
      std::string Name = "Config" + utostr(++Printed);
      if (Asked.AsRows)
        writeRow(outs(), Name, Set, Rules);
      else
        outs() << (Printed > 1 ? "\n" : "") << "// "
               << summarizeResources(Set, Rules) << "\n"
               << spellConfig(Set, Name);
    }
  }
  return Printed > 0 ? ExitStatus::Clean : explainConflict(Seed, Rules, Asked);
}

} // namespace tilelint::cktile
