// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The flags with which stock Clang reads code as a vendor's compiler does.

#ifndef TILELINT_DRIVER_TOOLCHAINS_TOOLCHAIN_H
#define TILELINT_DRIVER_TOOLCHAINS_TOOLCHAIN_H

#include "driver/toolchains/StockCommand.h"

namespace tilelint {

class Toolchain {
public:
  virtual ~Toolchain() = default;

  /// Whether \p Build is for this vendor. \p Stock has those of its flags that
  /// Clang knows, and a language only if -x names one.
  virtual bool claims(const BuildCommand &Build,
                      const StockCommand &Stock) const = 0;
  /// Gives \p Stock a language, and the flags and headers that it lacks.
  virtual std::vector<StockCommand> complete(const BuildCommand &Build,
                                             StockCommand Stock) const = 0;

  /// Whether a source with this text, in which nothing was found to check,
  /// would have no device code even with the headers that are \p Missing.
  virtual bool isForHost(llvm::StringRef /*Text*/,
                         llvm::ArrayRef<std::string> /*Missing*/) const {
    return false;
  }
  /// How to get \p Header, if it is one of this vendor's or of its library.
  virtual std::string whatSupplies(llvm::StringRef /*Header*/) const {
    return "";
  }
};

const Toolchain &ascendToolchain();
const Toolchain &hipToolchain();
const Toolchain &linxToolchain();

/// In the order in which they may claim a command.
llvm::ArrayRef<const Toolchain *> toolchains();

/// Whether \p Header is of a library, a vendor or PyTorch, and so no project's.
bool isSupplied(llvm::StringRef Header);

/// Advice for a user whose file \p Includer does not find \p Header.
std::string whatSupplies(llvm::StringRef Header, llvm::StringRef Includer);

/// Where the folder \p Name of lib/fallback is installed.
std::string fallbackDirectory(llvm::StringRef Name);

/// Whether the file \p Path has \p Text among its first \p Bytes.
bool mentions(llvm::StringRef Path, llvm::StringRef Text,
              size_t Bytes = llvm::StringRef::npos);

/// The nearest directory above the file \p Path that has the file \p Marker, or
/// an empty string.
std::string findAbove(llvm::StringRef Path, llvm::StringRef Marker);

} // namespace tilelint

#endif // TILELINT_DRIVER_TOOLCHAINS_TOOLCHAIN_H
