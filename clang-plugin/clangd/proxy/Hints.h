// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Inlay hints and hovers.

#ifndef TILELINT_CLANGD_PROXY_HINTS_H
#define TILELINT_CLANGD_PROXY_HINTS_H

#include "clangd/Annotations.h"
#include "clangd/proxy/Document.h"
#include "core/Options.h"

namespace tilelint::editor {

/// For the arguments that start between the two offsets.
llvm::json::Array inlayHints(const Document &File, const Annotations &Notes,
                             size_t Begin, size_t End);

struct Hover {
  size_t Begin, End;
  /// The name, and then facts.
  std::vector<std::string> Lines;
};

std::optional<Hover> hoverAt(const Document &File, const Annotations &Notes,
                             size_t Offset, const Options &Opts);

/// Leaves alone what cannot be markup where it stands, since some editors show
/// the backslashes.
std::string escapeMarkdown(llvm::StringRef Text);

} // namespace tilelint::editor

#endif // TILELINT_CLANGD_PROXY_HINTS_H
