// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Messages for names that a user mistyped.

#ifndef TILELINT_CORE_NEARESTNAME_H
#define TILELINT_CORE_NEARESTNAME_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace tilelint {

/// The one of \p Valid that \p Given is probably a typo of, or "".
llvm::StringRef nearestName(llvm::StringRef Given,
                            llvm::ArrayRef<llvm::StringRef> Valid);

/// "unknown <Kind> '<Given>'", the nearest valid name, and then \p Hint, which
/// defaults to a list of all valid names.
llvm::Error unknownName(llvm::StringRef Kind, llvm::StringRef Given,
                        llvm::ArrayRef<llvm::StringRef> Valid,
                        llvm::StringRef Hint = "");

} // namespace tilelint

#endif // TILELINT_CORE_NEARESTNAME_H
