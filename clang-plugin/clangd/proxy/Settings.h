// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What clangd is told about compiling, as arguments of the command `tilelint`.

#ifndef TILELINT_CLANGD_PROXY_SETTINGS_H
#define TILELINT_CLANGD_PROXY_SETTINGS_H

#include "clangd/proxy/ClangdConfig.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/JSON.h"

namespace tilelint::editor {

class Settings {
public:
  explicit Settings(llvm::ArrayRef<llvm::StringRef> ClangdArguments = {});

  /// Takes `initializationOptions`, or the settings of a later change. Returns
  /// the files to which they give a command.
  std::vector<std::string> update(const llvm::json::Value &FromEditor);

  ClangdConfig configFor(llvm::StringRef Path) const;
  /// What follows the subcommand, to have it compile \p Path as clangd is to.
  std::vector<std::string> argumentsFor(llvm::StringRef Path) const;

private:
  std::string BuildPath;
  bool ReadsConfig = true;
  std::vector<std::string> FallbackFlags;
  /// By path.
  llvm::json::Object Commands;
};

} // namespace tilelint::editor

#endif // TILELINT_CLANGD_PROXY_SETTINGS_H
