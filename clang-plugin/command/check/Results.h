// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What `check` learns about a file, in a form that outlives its AST.

#ifndef TILELINT_COMMAND_CHECK_RESULTS_H
#define TILELINT_COMMAND_CHECK_RESULTS_H

#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

namespace tilelint {

/// Each of these types lists its \c fields, for \c encode and \c decode.
struct Position {
  /// Columns count from 1, in bytes and in Unicode code points.
  uint64_t Offset = 0, Line = 0, Column = 0, CharColumn = 0;
  auto fields() { return std::tie(Offset, Line, Column, CharColumn); }
};

struct Span {
  /// Canonical. Empty where the text is in no file, as with -D.
  std::string File;
  Position Begin, End;
  auto fields() { return std::tie(File, Begin, End); }
  auto key() const { return std::tie(File, Begin.Offset); }
};

/// Identifies the contents that a file had when it was parsed.
struct FileVersion {
  uint64_t Hash = 0, Modified = 0;
  auto fields() { return std::tie(Hash, Modified); }
};

struct Edit {
  Span Where;
  std::string Text;
  FileVersion Of;
  auto fields() { return std::tie(Where, Text, Of); }
  auto key() const {
    return std::tie(Where.File, Where.Begin.Offset, Where.End.Offset, Text);
  }
  bool operator==(const Edit &Other) const { return key() == Other.key(); }
};

struct Remark {
  Span Where;
  std::string Message;
  std::vector<Edit> Edits;
  auto fields() { return std::tie(Where, Message, Edits); }
};

struct ReportedFinding {
  std::string Rule;
  bool IsError = false;
  Remark Main;
  std::vector<Remark> Notes;
  /// All of it, as Clang would print it.
  std::string Text;
  auto fields() { return std::tie(Rule, IsError, Main, Notes, Text); }
};

struct FileResult {
  std::vector<ReportedFinding> Findings;
  std::vector<Remark> Checked, Skipped;
  /// Why the file could not be checked, or not all of it.
  std::string Failure;
  auto fields() { return std::tie(Findings, Checked, Skipped, Failure); }

  /// Adds the result of another pass over the same file.
  void append(FileResult Other);
};

/// Bytes for another process of this program. Unlike JSON, they carry paths
/// and source text in any encoding.
std::string encode(std::vector<FileResult> Results);
std::optional<std::vector<FileResult>> decode(llvm::StringRef Bytes);

} // namespace tilelint

#endif // TILELINT_COMMAND_CHECK_RESULTS_H
