// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Checks the files of a group, forking wherever their headers part ways.

#ifndef TILELINT_DRIVER_CHECK_FORKGROUP_H
#define TILELINT_DRIVER_CHECK_FORKGROUP_H

#include "driver/cache/Cache.h"
#include "driver/check/ForkTree.h"
#include <set>

namespace tilelint {

struct GroupPass {
  const ForkGroup &Group;
  const Pass &P;
  const CheckSettings &Settings;
  /// May be null. If not, the pass reads its observed files.
  Cache *Kept;
  bool MakesPreamble;
};

/// Calls \p Deliver for each of the files \p Pending, as soon as it is done.
void checkGroup(GroupPass Work, std::set<size_t> Pending,
                llvm::function_ref<void(FileResult)> Deliver);

FileResult failedResult(llvm::Error Why);

} // namespace tilelint

#endif // TILELINT_DRIVER_CHECK_FORKGROUP_H
