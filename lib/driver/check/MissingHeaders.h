// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Finds the files that all lack one header, before each is parsed in vain.

#ifndef TILELINT_DRIVER_CHECK_MISSINGHEADERS_H
#define TILELINT_DRIVER_CHECK_MISSINGHEADERS_H

#include "driver/check/Collect.h"

namespace tilelint {

/// Takes out of \p Sources those of which many lack the same header, and gives
/// them by that header.
std::map<std::string, std::vector<const Source *>>
takeThoseLackingAlike(std::vector<const Source *> &Sources,
                      const CheckSettings &Settings);

} // namespace tilelint

#endif // TILELINT_DRIVER_CHECK_MISSINGHEADERS_H
