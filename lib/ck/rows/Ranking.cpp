// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/rows/Ranking.h"
#include "ck/problem/Assumptions.h"
#include "ck/text/Derived.h"

namespace tilelint::ck {

Fitting::Fitting(const Options &Opts, const Problem &Sizes,
                 const BuiltInstance &Written)
    : Set(Written.Set),
      Assumed(rows::assumeFromProblem(Set, Written.Build.CK.Newest, Sizes)),
      Judge(Opts, Written.Build, &Sizes) {
  Judge.checkArguments(Written.Set, Found, /*OnlyIfFatal=*/true);
  Judge.checkProblem(Set, Found);
  if (fits())
    Merit =
        rows::efficiencyOf(Set, platformsOf(Set, Written.Build).front(), Sizes);
}

bool Standing::ranksBefore(const Standing &Other) const {
  if (Found.IsDecided != Other.Found.IsDecided)
    return Found.IsDecided;
  return Merit && (!Other.Merit || Merit->isBetterThan(*Other.Merit));
}

} // namespace tilelint::ck
