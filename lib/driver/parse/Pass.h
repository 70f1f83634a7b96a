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
class DiagnosticConsumer;
class FileEntryRef;
class FrontendAction;
class Preprocessor;
class SourceManager;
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
  const FileView *View = nullptr;
  /// Whether this pass or another of the command is a device pass.
  bool ShowsTargets = false;
  /// As in \c StockCommand.
  std::vector<std::string> PeerMacros = {};
  /// Nothing but its surroundings says that the file is device code.
  bool MayBeForHost = false;

  /// Equal for two passes only if they treat a file alike.
  std::string key() const;

  /// The pass for the other kind of core.
  Pass peer() const;

  /// The options for the file \p Path: \p Flags, else the plugin's arguments,
  /// else .tilelint, else what the compile command shows.
  llvm::Expected<Options> options(Options Flags, llvm::StringRef Path) const;

  /// A copy of \c Invocation that compiles \p Path, with the view's texts.
  std::shared_ptr<clang::CompilerInvocation>
  invocationFor(llvm::StringRef Path) const;
  void run(std::shared_ptr<clang::CompilerInvocation> Compile,
           const FileSystemRef &Files, clang::DiagnosticConsumer &Diagnostics,
           llvm::function_ref<std::unique_ptr<clang::FrontendAction>()> Create)
      const;
  /// Runs only the preprocessor, past errors and missing headers, once
  /// \p Prepare has added its callbacks.
  void
  preprocess(std::shared_ptr<clang::CompilerInvocation> Compile,
             const FileSystemRef &Files,
             llvm::function_ref<void(clang::Preprocessor &)> Prepare) const;
};

/// Whether Clang takes the main file for text. If not, it has said why, and in
/// C++20 it would crash on it.
bool canReadMainFile(const clang::SourceManager &SM);

/// Calls \p Visit each time that a compile has entered a file.
void forEachFileRead(
    const clang::SourceManager &SM,
    llvm::function_ref<void(clang::FileEntryRef, bool IsSystem)> Visit);

/// The passes of \p Command, device passes first. Never empty.
llvm::Expected<std::vector<Pass>> planPasses(const StockCommand &Command,
                                             const FileView &View);

/// The compiler and the flags that give those passes, without the input.
llvm::Expected<std::vector<std::string>>
commandLineOf(const StockCommand &Command);

} // namespace tilelint

#endif // TILELINT_DRIVER_PARSE_PASS_H
