// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// How well an instance that can run a problem suits it.

#ifndef TILELINT_CK_PROBLEM_EFFICIENCY_H
#define TILELINT_CK_PROBLEM_EFFICIENCY_H

#include "ck/repair/Quality.h"
#include "llvm/ADT/ArrayRef.h"
#include <array>
#include <optional>

namespace tilelint::rows {

struct Efficiency {
  /// The percentage of the multiplications that are spent on padding.
  ck::Int Waste;
  /// The elements in one load of A, one of B, and one store of the output.
  std::array<ck::Int, 3> Vectors;
  double Cycles;
};

/// For the GEMMs that compute \p Sizes, each \p Count times.
Efficiency efficiencyOf(const ck::Blueprint &Plan, const ck::TargetInfo &GPU,
                        llvm::ArrayRef<ck::GemmShape> Shapes, ck::Int Count,
                        const ck::Problem &Sizes);
/// Nothing if it depends on what is not known.
std::optional<Efficiency> efficiencyOf(const ck::Instance &Set,
                                       ck::Platform Env,
                                       const ck::Problem &Sizes);

} // namespace tilelint::rows

#endif // TILELINT_CK_PROBLEM_EFFICIENCY_H
