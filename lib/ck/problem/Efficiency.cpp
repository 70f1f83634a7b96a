// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/problem/Efficiency.h"
#include <cmath>

using namespace tilelint::ck;

namespace tilelint::rows {

static double volume(Int M, Int N, Int K) {
  return static_cast<double>(M) * static_cast<double>(N) *
         static_cast<double>(K);
}

Efficiency efficiencyOf(const Blueprint &Plan, const TargetInfo &GPU,
                        llvm::ArrayRef<GemmShape> Shapes, Int Count,
                        const Problem &Sizes) {
  auto Padded = [](Int Size, Int Tile) {
    return roundUp(Size, larger(Tile, 1));
  };
  double Useful = 0, Spent = 0, Cycles = 0;
  for (auto [M, N, K] : Shapes) {
    Useful += volume(M, N, K);
    Spent += volume(Padded(M, Plan.Tile.M), Padded(N, Plan.Tile.N),
                    Padded(K, Plan.Tile.K));
    Cycles += cyclesFor(Plan, GPU, {M, N, K}, Count, Sizes);
  }
  return {Spent > 0 ? std::lround(100 * (1 - Useful / Spent)) : 0,
          {Plan.A.Vector, Plan.B.Vector, Plan.Output.Vector},
          Cycles};
}

std::optional<Efficiency> efficiencyOf(const Instance &Set, Platform Env,
                                       const Problem &Sizes) {
  Fitter F(Reader(Set, Env), Scope::Whole, Sizes);
  llvm::SmallVector<GemmShape> Shapes;
  forEachShape(F, [&](const GemmShape &Shape) { Shapes.push_back(Shape); });
  Int Count = Sizes.isGemm()
                  ? Sizes.G
                  : larger(quotient(Sizes.G, F[Param::GroupsToMerge]), 1);
  Efficiency Found =
      efficiencyOf(blueprintOf(F), F.gpu(), Shapes, Count, Sizes);
  return F.hasGuessed() ? std::nullopt : std::optional(Found);
}

} // namespace tilelint::rows
