// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/problem/Efficiency.h"
#include "rules/ck/gemm/Shapes.h"
#include <algorithm>
#include <cmath>
#include <tuple>

using namespace tilelint::ck;

namespace tilelint::rows {

bool Efficiency::isBetterThan(const Efficiency &Other) const {
  // A little less padding is not worth narrower vectors.
  constexpr Int WasteStep = 5;
  auto Rank = [](const Efficiency &E) {
    auto [A, B, Output] = E.Vectors;
    return std::tuple(E.Waste / WasteStep, -std::min({A, B, Output}),
                      -(A + B + Output), -E.TileArea, E.Waste);
  };
  return Rank(*this) < Rank(Other);
}

static Int sourceWidth(Reader &R, Side S) {
  return R.has(Trait::Dl) ? R.sequence(onSide(Param::ASrcLengths, S)).product()
                          : loadWidth(R, S);
}

static double volume(Int M, Int N, Int K) {
  return static_cast<double>(M) * static_cast<double>(N) *
         static_cast<double>(K);
}

std::optional<Efficiency> efficiencyOf(const Instance &Set, Platform Env,
                                       const Problem &Sizes) {
  Fitter F(Reader(Set, Env), Scope::Whole, Sizes);
  Int M = F[Param::MPerBlock], N = F[Param::NPerBlock], K = tileDepth(F);
  double Useful = 0, Spent = 0;
  forEachShape(F, [&](const GemmShape &Shape) {
    Useful += volume(Shape.M, Shape.N, Shape.K);
    Spent +=
        volume(roundUp(Shape.M, M), roundUp(Shape.N, N), roundUp(Shape.K, K));
  });
  Efficiency Found{Spent > 0 ? std::lround(100 * (1 - Useful / Spent)) : 0,
                   {sourceWidth(F, SideA), sourceWidth(F, SideB),
                    F.width(outputWidthParam(F))},
                   M * N};
  return F.hasGuessed() ? std::nullopt : std::optional(Found);
}

} // namespace tilelint::rows
