// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// `tilelint show`: a file's CK instances, or its PTO tiles.

#include "ck/find/Inventory.h"
#include "ck/rows/RowWriter.h"
#include "command/ParseFile.h"
#include "command/Subcommand.h"
#include "command/ck/InstanceTable.h"
#include "command/cktile/Commands.h"
#include "pto/report/TileMap.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace tilelint {

static Expected<ExitStatus> runShow();
static Subcommand Show("show",
                       "Print CK instances as tables of names and values, or "
                       "a kernel's PTO tiles and buffers",
                       runShow);
static cl::opt<std::string> Place(cl::Positional, cl::Required,
                                  cl::desc("FILE[:LINE]"), cl::sub(Show),
                                  cl::cat(optionCategory()));
static LinesFormat ShowFormat(Show);

static Expected<ExitStatus> runShow() {
  FilePlace Where = splitPlace(Place);
  std::vector<ck::Selected> Instances;
  std::vector<std::string> Configs, Paragraphs;
  std::string WhyNothing;
  bool UsesPTO = false;
  auto Read = [&](const Unit &TU) -> Error {
    ck::Inventory Parsed(TU);
    WhyNothing = toString(
        ck::selectInstances(Parsed, Where.Path, Where.Line, Instances));
    cktile::Inventory Tile(TU);
    Tile.scan();
    if (!Tile.Kernels.empty() && Instances.empty())
      WhyNothing =
          toString(cktile::describeKernels(Tile, Where, ShowFormat.isJSON())
                       .moveInto(Configs));
    if (ShowFormat.isJSON())
      return Error::success();
    if (auto Tiles = pto::describeTiles(TU, Where.Line)) {
      UsesPTO = true;
      for (std::string &New : *Tiles)
        if (!is_contained(Paragraphs, New))
          Paragraphs.push_back(std::move(New));
    }
    return Error::success();
  };
  // Each core of a mixed Ascend kernel has a pass.
  if (Error E = parseFile(Where.Path, Read,
                          [&] { return Instances.empty() && Configs.empty(); }))
    return E;
  append_range(Paragraphs, Configs);
  if (Instances.empty() && Paragraphs.empty())
    return createStringError(UsesPTO ? "'" + Place +
                                           "' has no PTO tile in code that runs"
                                     : WhyNothing);
  ListSeparator Gap(ShowFormat.isJSON() ? "" : "\n");
  for (const ck::Selected &One : Instances) {
    if (ShowFormat.isJSON()) {
      rows::writeRow(outs(), One.Where, One.Set, One.Build);
      continue;
    }
    outs() << Gap;
    ck::printTable(One);
  }
  for (const std::string &Paragraph : Paragraphs)
    outs() << Gap << Paragraph;
  return ExitStatus::Clean;
}

} // namespace tilelint
