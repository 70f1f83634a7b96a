// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Refuses to run inside a Clang of another version, whose classes have other
/// layouts.

#ifndef TILELINT_MODULE_HOSTVERSION_H
#define TILELINT_MODULE_HOSTVERSION_H

namespace tilelint {

/// Ends the process with a message unless the host's major and minor version
/// are those that tilelint was built for. Define one before a module's
/// registrations.
struct HostVersionCheck {
  HostVersionCheck();
};

} // namespace tilelint

#endif // TILELINT_MODULE_HOSTVERSION_H
