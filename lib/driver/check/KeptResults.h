// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The results of earlier checks, in the cache.

#ifndef TILELINT_DRIVER_CHECK_KEPTRESULTS_H
#define TILELINT_DRIVER_CHECK_KEPTRESULTS_H

#include "driver/cache/Cache.h"
#include "driver/check/Collect.h"

namespace tilelint {

class KeptResults {
public:
  KeptResults(Store Entries, const CheckSettings &Settings);

  /// Of \p P over the file \p Path as it is now.
  std::string keyOf(const Pass &P, llvm::StringRef Path);
  std::optional<FileResult> find(llvm::StringRef Key);
  /// Passes over a result that another run might not repeat.
  void keep(llvm::StringRef Key, FileResult Result);

  Cache &cache() { return Kept; }

private:
  Cache Kept;
  std::string OfSettings;
  llvm::DenseMap<const Pass *, std::string> OfPasses;
};

} // namespace tilelint

#endif // TILELINT_DRIVER_CHECK_KEPTRESULTS_H
