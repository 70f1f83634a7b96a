// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A violation, located in the source and ready for any host to show.

#ifndef TILELINT_REPORT_FINDING_H
#define TILELINT_REPORT_FINDING_H

#include "rules/Rule.h"
#include "clang/Basic/Diagnostic.h"
#include "clang/Basic/SourceLocation.h"
#include <string>
#include <vector>

namespace tilelint {

/// Edits that are applied together or not at all. Their ranges are character
/// ranges in files, never in macro expansions.
using Fix = std::vector<clang::FixItHint>;

struct Note {
  clang::SourceLocation Loc;
  std::string Message;
  /// An alternative that the user must choose; never applied by default.
  Fix Edits = {};
};

struct Finding {
  const Rule *Broken = nullptr;
  /// The argument or operand as written.
  clang::CharSourceRange Range;
  /// Lower-case start, no full stop, and no rule name: hosts append that.
  std::string Message;
  Fix Edits;
  std::vector<Note> Notes;
  /// Where the enclosing argument lists or calls start. A NOLINT comment on
  /// one of those lines covers the finding too.
  std::vector<clang::SourceLocation> Enclosing;

  clang::SourceLocation location() const { return Range.getBegin(); }
  std::string messageWithRule() const {
    return Message + " [" + std::string(Broken->Name) + "]";
  }
};

} // namespace tilelint

#endif // TILELINT_REPORT_FINDING_H
