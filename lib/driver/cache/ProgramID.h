// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Tells this build of the command from any other.

#ifndef TILELINT_DRIVER_CACHE_PROGRAMID_H
#define TILELINT_DRIVER_CACHE_PROGRAMID_H

#include <string>

namespace tilelint {

/// A digest of the executable, and of the Clang and the LLVM that it has
/// loaded.
const std::string &programID();

} // namespace tilelint

#endif // TILELINT_DRIVER_CACHE_PROGRAMID_H
