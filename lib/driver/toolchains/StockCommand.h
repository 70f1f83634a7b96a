// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Turns a build's compile command into one that stock Clang understands.

#ifndef TILELINT_DRIVER_TOOLCHAINS_STOCKCOMMAND_H
#define TILELINT_DRIVER_TOOLCHAINS_STOCKCOMMAND_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <tuple>
#include <vector>

namespace tilelint {

class Toolchain;

/// Names no input and no output, so that files compiled alike compare equal.
struct StockCommand {
  std::string Directory;
  /// The argument of -x.
  std::string Language;
  /// Flags without which the source would mean something else.
  std::vector<std::string> Essential;
  /// The other flags that Clang knows, each with its value, which Clang may
  /// still refuse.
  std::vector<std::vector<std::string>> Optional;
  /// The GPUs or NPUs that the command names.
  std::vector<std::string> Targets;
  /// Null for plain C++.
  const Toolchain *Vendor = nullptr;
  /// The -D and -U flags that turn it into the command for the other kind of
  /// core, if the file is compiled for that too.
  std::vector<std::string> PeerMacros = {};
  /// Nothing but its surroundings says that the file is device code.
  bool MayBeForHost = false;
  /// They matter only to a host that shows Clang's warnings.
  std::vector<std::string> Warnings = {};

  auto key() const {
    return std::tie(Directory, Language, Essential, Optional, Targets, Vendor,
                    PeerMacros, MayBeForHost);
  }

  /// The value of the last essential flag that starts with \p Prefix.
  llvm::StringRef lastValue(llvm::StringRef Prefix) const;
  /// The directories of -I, -isystem and their kin, made absolute.
  std::vector<std::string> includeDirectories() const;
  /// The first of those that has \p Header, or an empty string.
  std::string directoryWith(llvm::StringRef Header) const;
};

/// How a user says that a file is compiled.
struct BuildCommand {
  enum class Origin { Database, Flags, Nothing };

  /// The compiler, or launchers such as ccache, and then its arguments, with
  /// response files expanded.
  llvm::ArrayRef<std::string> Words;
  llvm::StringRef Directory;
  /// The file that \c Words compile.
  llvm::StringRef Path;
  Origin From = Origin::Database;
  /// The `target` option of the file, in lower case.
  llvm::ArrayRef<std::string> ConfiguredTargets = {};

  llvm::StringRef compiler() const { return Words.front(); }
  /// The values of the arguments that start with \p Prefix.
  std::vector<llvm::StringRef> values(llvm::StringRef Prefix) const;
};

/// Drops from a command each flag of Clang's that one of \p Patterns names,
/// with or without its value. A pattern may end in `*`. A vendor's flags stay,
/// since they tell the device and never reach Clang.
void removeFlags(llvm::SmallVectorImpl<const char *> &Words,
                 llvm::ArrayRef<std::string> Patterns);

/// Usually one command. A vendor's compiler may read a file several times.
std::vector<StockCommand> toStockCommands(BuildCommand Build);

} // namespace tilelint

#endif // TILELINT_DRIVER_TOOLCHAINS_STOCKCOMMAND_H
