// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Ascend's devices, and the macros with which their compiler reads a file.

#ifndef TILELINT_DRIVER_TOOLCHAINS_ASCENDCORES_H
#define TILELINT_DRIVER_TOOLCHAINS_ASCENDCORES_H

#include "llvm/ADT/StringRef.h"
#include <array>
#include <string>
#include <vector>

namespace tilelint::ascend {

struct Device {
  /// In lower case, as the `target` option and pto-isa's folders have it.
  llvm::StringRef Name;
  /// What follows "dav-" in --cce-aicore-arch.
  llvm::StringRef Core = "unknown";
  /// The values of `__CCE_AICORE__` and `__NPU_ARCH__`.
  unsigned Generation = 1, Architecture = 1;
  /// How the values of --cce-soc-version start.
  std::array<llvm::StringRef, 2> Chips = {};
};

/// Null for an unknown \p Name.
const Device *deviceNamed(llvm::StringRef Name);
/// The device of a value of --cce-aicore-arch, --npu-arch, --npu-soc or
/// --cce-soc-version. One that we do not know has no name, and the macros of no
/// other.
const Device &deviceOf(llvm::StringRef Value);

/// A kernel is compiled once for each kind of core that it runs on. Code that
/// does not ask which can be read once, as for both.
enum class Core { Vector, Cube, Both };

/// The -D flags that the device compiler implies.
std::vector<std::string> macrosOf(const Device &For, Core Kind);
/// The -U and -D flags that make those of \p Kind the other core's.
std::vector<std::string> peerMacrosOf(const Device &For, Core Kind);
/// The -D flags that builds for \p For add by custom.
std::vector<std::string> customaryMacrosOf(const Device &For);

} // namespace tilelint::ascend

#endif // TILELINT_DRIVER_TOOLCHAINS_ASCENDCORES_H
