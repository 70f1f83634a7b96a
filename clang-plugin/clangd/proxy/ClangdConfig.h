// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The parts of clangd's own configuration that tilelint must follow too.

#ifndef TILELINT_CLANGD_PROXY_CLANGDCONFIG_H
#define TILELINT_CLANGD_PROXY_CLANGDCONFIG_H

#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>
#include <vector>

namespace tilelint::editor {

struct ClangdConfig {
  /// `CompileFlags`.
  std::vector<std::string> Added, Removed;
  /// The folder of the database. An empty one means none, and nothing means
  /// the nearest.
  std::optional<std::string> Database;
  /// `InlayHints`.
  bool HasHints = true, HasParameterNames = true;
  /// The codes of diagnostics, or `*`.
  std::vector<std::string> Suppressed;

  /// Adds the fragments of \p Text that apply to the file \p Path. \p Folder is
  /// empty for the user's own configuration. clangd itself reports what is
  /// malformed.
  void read(llvm::StringRef Text, llvm::StringRef Folder, llvm::StringRef Path);
};

/// From each .clangd above the file \p Path, and from the user's config.yaml.
ClangdConfig clangdConfigFor(llvm::StringRef Path);

} // namespace tilelint::editor

#endif // TILELINT_CLANGD_PROXY_CLANGDCONFIG_H
