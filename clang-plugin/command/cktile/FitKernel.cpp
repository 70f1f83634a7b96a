// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What `fit` says of a kernel of CK Tile.

#include "cktile/repair/Search.h"
#include "cktile/rows/Rows.h"
#include "cktile/rules/Geometry.h"
#include "command/ck/FitReport.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace tilelint::cktile;

namespace tilelint {

static rows::Efficiency efficiencyOf(const Config &Set, const Judge &Rules) {
  Checker C(Set, Rules.CK, Rules.gpusOf(Set).front());
  auto [M, N, K] = gemmOf(*Rules.Sizes, Set.family());
  return rows::efficiencyOf(blueprintOf(C), C.GPU, {{M, N, K}}, Rules.Sizes->G,
                            *Rules.Sizes);
}

std::optional<ListedFitting> tryTileKernel(const Record &Origin,
                                           const Options &Opts,
                                           const ck::Problem &Sizes) {
  std::optional<std::pair<Config, Judge>> Read =
      readBack(Origin.Contents, Opts);
  if (!Read)
    return std::nullopt;
  const Config &Set = Read->first;
  Judge &Rules = Read->second;
  Rules.Sizes = &Sizes;
  std::optional<Violation> V = Rules.faultOf(Set);
  std::string Summary = Set.kernel().Name.str();
  if (Set.has(TileM))
    Summary +=
        formatv(" {0}x{1}x{2} {3} {4} {5}", Set[TileM], Set[TileN], Set[TileK],
                display(AType, Set[AType]), display(ALayout, Set[ALayout]),
                display(BLayout, Set[BLayout]));
  ListedFitting Listed{{},
                       Origin,
                       Set.kernel().Name.str(),
                       Summary,
                       Set.pipeline().Name.str(),
                       V && V->Happens == DoesNotFit && V->Suspect == AType};
  Listed.Found = assessmentOf(V);
  if (!V) {
    Listed.Found.IsDecided = Rules.unjudged(Set).empty();
    if (Listed.Found.IsDecided && Set.has(TileM))
      Listed.Merit = efficiencyOf(Set, Rules);
  }
  Listed.DescribeRepair = [Set, Rules] {
    SmallVector<std::string> Words;
    if (std::optional<Repair> Best = findRepair({Set}, Rules))
      for (Field F : Set.differences(Best->Result) & Best->Result.given())
        Words.push_back(nameOf(F).str() + "=" + display(F, Best->Result[F]));
    return join(Words, " ");
  };
  Listed.WriteRepair = [Set, Rules](json::OStream &Out) {
    writeRepair(Out, Set, Rules);
  };
  return Listed;
}

} // namespace tilelint
