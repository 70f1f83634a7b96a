// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Finds what else has to change in a row for the values that a user asks for,
/// and the edits that write it.

#ifndef TILELINT_CK_FIX_RETUNING_H
#define TILELINT_CK_FIX_RETUNING_H

#include "ck/find/Select.h"
#include "ck/repair/Repair.h"

namespace tilelint::ck {

struct Retuning {
  /// The use of the row that the search started from.
  const Selected &Row;
  std::optional<Repair> Best;
  /// The GPUs that other builds of a shared row would lose.
  TargetSet Lost;
};

/// \p Request has one set for each of \p Uses, and is left with what the search
/// had to allow.
Retuning findRetuning(Inventory &All, llvm::ArrayRef<Selected> Uses,
                      RepairRequest &Request);

/// An error says why \p Found, which has a repair, must not be written.
llvm::Expected<EditList> editsFor(Inventory &All, llvm::ArrayRef<Selected> Uses,
                                  const Retuning &Found);

} // namespace tilelint::ck

#endif // TILELINT_CK_FIX_RETUNING_H
