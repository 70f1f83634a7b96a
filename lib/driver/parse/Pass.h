// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// One run of Clang's front end. A HIP compile has one for each GPU, and one
/// for the host.

#ifndef TILELINT_DRIVER_PARSE_PASS_H
#define TILELINT_DRIVER_PARSE_PASS_H

#include "core/Options.h"
#include "driver/parse/Sources.h"
#include <memory>

namespace clang {
class CompilerInvocation;
} // namespace clang

namespace tilelint {

struct Pass {
  std::shared_ptr<const clang::CompilerInvocation> Invocation;
  std::string Directory;
  /// What \c Unit::DevicePassesRun is to be.
  bool DevicePassesRun = false;
  /// The plugin's arguments in the compile command.
  std::vector<std::string> PluginArguments;
  /// The targets that the command names.
  std::vector<std::string> Targets;
  const Toolchain *Vendor = nullptr;
  const Overlay *Texts = nullptr;
  /// Whether this pass or another of the command is a device pass.
  bool ShowsTargets = false;

  /// The options for the file \p Path: \p Flags, else the plugin's arguments,
  /// else .tilelint, else what the compile command shows.
  llvm::Expected<Options> options(Options Flags, llvm::StringRef Path) const;
};

/// The passes of \p Command, device passes first. Never empty.
llvm::Expected<std::vector<Pass>> planPasses(const StockCommand &Command,
                                             const Overlay &Texts);

} // namespace tilelint

#endif // TILELINT_DRIVER_PARSE_PASS_H
