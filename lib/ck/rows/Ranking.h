// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Tries instances on a problem, and orders those that can run it.

#ifndef TILELINT_CK_ROWS_RANKING_H
#define TILELINT_CK_ROWS_RANKING_H

#include "ck/problem/Efficiency.h"
#include "ck/repair/Repair.h"
#include "ck/rows/Assessment.h"
#include "ck/text/Packed.h"

namespace tilelint::ck {

/// How a kernel does on a problem.
struct Standing {
  rows::Assessment Found;
  std::optional<rows::Efficiency> Merit;

  bool fits() const { return Found.Findings.empty(); }
  /// For two that fit. One that is certain to fit comes first.
  bool ranksBefore(const Standing &Other) const;
};

/// One instance, tried on one problem.
class Fitting : public Standing {
public:
  /// The first two must outlive this object.
  Fitting(const Options &Opts, const Problem &Sizes,
          const BuiltInstance &Written);

  std::optional<Instance> repair() const { return Judge.repair(Set); }

  /// With what had to be assumed.
  Instance Set;
  ParamSet Assumed;

private:
  rows::Assessor Judge;
};

/// The few tunings of \p Seeds that should run \p Sizes fastest, best first and
/// each with another tile.
std::vector<Instance> tuneFor(llvm::ArrayRef<RepairRequest> Seeds,
                              const Problem &Sizes, const Options &Opts);

} // namespace tilelint::ck

#endif // TILELINT_CK_ROWS_RANKING_H
