// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What `fit` has found out about a problem, and how it says so.

#ifndef TILELINT_COMMAND_CK_FITREPORT_H
#define TILELINT_COMMAND_CK_FITREPORT_H

#include "ck/rows/Assessment.h"
#include "ck/rows/Efficiency.h"
#include "ck/text/Packed.h"
#include "driver/check/Results.h"

namespace tilelint {

/// One instance, tried on one problem.
class Fitting {
public:
  /// The first three must outlive this object.
  Fitting(const Record &Origin, const Options &Opts, const ck::Problem &Sizes,
          const ck::BuiltInstance &Written);

  bool fits() const { return Found.Findings.empty(); }
  std::optional<ck::Instance> repair() const { return Judge.repair(Set); }

  /// Its place, and the name of its list.
  const Record &Origin;
  /// With what had to be assumed.
  ck::Instance Set;
  ck::ParamSet Assumed;
  rows::Assessment Found;
  std::optional<rows::Efficiency> Merit;

private:
  rows::Assessor Judge;
};

/// Fits a screen, unless it \p ListsAll.
void printFittings(const ck::Problem &Sizes, llvm::ArrayRef<Fitting> All,
                   bool ListsAll);
void writeFitting(const ck::Problem &Sizes, const Fitting &F);

} // namespace tilelint

#endif // TILELINT_COMMAND_CK_FITREPORT_H
