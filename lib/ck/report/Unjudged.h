// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Counts what CK's finder judged, and what of CK it did not.

#ifndef TILELINT_CK_REPORT_UNJUDGED_H
#define TILELINT_CK_REPORT_UNJUDGED_H

#include "ck/find/Inventory.h"

namespace tilelint::ck {

void countInstances(Inventory &All);

/// Each name with the known GPU that it may be a typo of.
std::string describeGPUs(llvm::ArrayRef<std::string> Unknown);

} // namespace tilelint::ck

#endif // TILELINT_CK_REPORT_UNJUDGED_H
