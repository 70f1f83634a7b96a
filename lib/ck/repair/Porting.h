// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Which GPUs a row runs on, and how it could run on more.

#ifndef TILELINT_CK_REPAIR_PORTING_H
#define TILELINT_CK_REPAIR_PORTING_H

#include "ck/repair/Repair.h"
#include "llvm/ADT/ArrayRef.h"

namespace tilelint::ck {

/// What a row with open parameters is likely used as, or else the row itself.
std::vector<Instance> usesToTry(const Instance &Row, const Setting &Build);

/// The GPUs that run each of \p Uses, apart from those uses that none runs.
TargetSet gpusRunning(llvm::ArrayRef<Instance> Uses, const Setting &Build);

/// \p Row, tuned so that each of its \p Uses runs on all GPUs of \p Build and
/// wherever it runs now. Nothing if there is no such tuning of its tile.
std::optional<Instance> port(const Instance &Row, std::vector<Instance> Uses,
                             const Setting &Build,
                             std::vector<const Rule *> Waived);

} // namespace tilelint::ck

#endif // TILELINT_CK_REPAIR_PORTING_H
