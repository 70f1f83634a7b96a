// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The text of an open file, and LSP's positions in it.

#ifndef TILELINT_CLANGD_PROXY_DOCUMENT_H
#define TILELINT_CLANGD_PROXY_DOCUMENT_H

#include "llvm/Support/JSON.h"
#include <string>
#include <vector>

namespace tilelint::editor {

/// What a column counts.
enum class Encoding { UTF8, UTF16, UTF32 };

class Document {
public:
  Document(std::string Contents, Encoding Columns);

  llvm::StringRef text() const { return Text; }
  /// Applies one of the `contentChanges` of `didChange`.
  void change(const llvm::json::Value &Change);

  /// A position that is past the end of its line or file means that end.
  size_t offsetOf(const llvm::json::Value &Position) const;
  llvm::json::Object positionOf(size_t Offset) const;
  llvm::json::Object rangeOf(size_t Begin, size_t End) const;

  /// Counted from 0, and without its end.
  llvm::StringRef line(size_t Number) const;
  size_t lineAt(size_t Offset) const;

private:
  void findLines();
  size_t columnsOf(unsigned char Byte) const;

  std::string Text;
  Encoding Columns;
  std::vector<size_t> LineStarts;
};

/// What the keys of \p Path lead to in \p Root, or else null.
const llvm::json::Value &field(const llvm::json::Value &Root,
                               std::initializer_list<llvm::StringRef> Path);
/// These are empty, or 0, for any other kind of value.
llvm::StringRef stringOf(const llvm::json::Value &V);
size_t countOf(const llvm::json::Value &V);
const llvm::json::Array &itemsOf(const llvm::json::Value &V);

} // namespace tilelint::editor

#endif // TILELINT_CLANGD_PROXY_DOCUMENT_H
