// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What `fit` has found out about a problem, and how it says so.

#ifndef TILELINT_COMMAND_CK_FITREPORT_H
#define TILELINT_COMMAND_CK_FITREPORT_H

#include "ck/rows/Ranking.h"
#include "driver/files/Results.h"

namespace tilelint {

/// A kernel of either of CK's interfaces.
struct ListedFitting : ck::Standing {
  /// Its place, and the name of its list.
  const Record &Origin;
  /// The summary tells apart the kernels that one line stands for. The pipeline
  /// is empty for a template that has no choice.
  std::string Template, Summary, Pipeline;
  bool HasOtherType;
  /// Names and values.
  std::vector<std::pair<std::string, std::string>> Assumed = {};
  /// Assignments that would make it fit, if there are any.
  std::function<std::string()> DescribeRepair = {};
  std::function<void(llvm::json::OStream &)> WriteRepair = {};
};

/// The arguments must outlive the result. Nothing for another kind of record.
std::optional<ListedFitting> tryInstance(const Record &Origin,
                                         const Options &Opts,
                                         const ck::Problem &Sizes);
std::optional<ListedFitting> tryTileKernel(const Record &Origin,
                                           const Options &Opts,
                                           const ck::Problem &Sizes);

/// Fits a screen, unless it \p ListsAll.
void printFittings(const ck::Problem &Sizes, llvm::ArrayRef<ListedFitting> All,
                   bool ListsAll);
void writeFittings(const ck::Problem &Sizes, llvm::ArrayRef<ListedFitting> All);

} // namespace tilelint

#endif // TILELINT_COMMAND_CK_FITREPORT_H
