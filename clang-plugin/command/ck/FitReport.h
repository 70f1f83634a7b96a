// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What `fit` has found out about a problem, and how it says so.

#ifndef TILELINT_COMMAND_CK_FITREPORT_H
#define TILELINT_COMMAND_CK_FITREPORT_H

#include "ck/rows/Ranking.h"
#include "driver/files/Results.h"

namespace tilelint {

struct ListedFitting : ck::Fitting {
  /// Its place, and the name of its list.
  const Record &Origin;
};

/// Fits a screen, unless it \p ListsAll.
void printFittings(const ck::Problem &Sizes, llvm::ArrayRef<ListedFitting> All,
                   bool ListsAll);
void writeFitting(const ck::Problem &Sizes, const ListedFitting &F);

} // namespace tilelint

#endif // TILELINT_COMMAND_CK_FITREPORT_H
