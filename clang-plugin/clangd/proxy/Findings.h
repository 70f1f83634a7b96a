// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Findings as LSP's diagnostics and quick fixes.

#ifndef TILELINT_CLANGD_PROXY_FINDINGS_H
#define TILELINT_CLANGD_PROXY_FINDINGS_H

#include "clangd/proxy/Document.h"

namespace tilelint::editor {

/// Gives \p Diagnostic its `source` and `code`, if it is a finding.
bool label(llvm::json::Object &Diagnostic);

/// Words a quick fix of a finding as a menu does, and keeps an editor from
/// applying an unsafe one unasked. Any other action stays as it is.
void amendQuickFix(llvm::json::Value &Action);

/// The quick fix that silences a labelled diagnostic, where a comment can.
std::optional<llvm::json::Object> silence(const llvm::json::Value &Diagnostic,
                                          const Document &File,
                                          llvm::StringRef URI);

/// Whether a diagnostic of the plugin's says what one from `check` does. Each
/// shows a finding of a header at a place of its own.
bool isSameFinding(const llvm::json::Value &Saved,
                   const llvm::json::Value &Live);

struct SavedFinding {
  llvm::json::Value Diagnostic;
  llvm::json::Array Fixes;
};

/// From the JSON that `tilelint check` has printed for \p File, which is saved
/// at \p Path.
std::vector<SavedFinding> savedFindings(const llvm::json::Value &Report,
                                        const Document &File,
                                        llvm::StringRef URI,
                                        llvm::StringRef Path);

} // namespace tilelint::editor

#endif // TILELINT_CLANGD_PROXY_FINDINGS_H
