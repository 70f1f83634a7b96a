// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A violation, located in the source and ready for any host to show.

#ifndef TILELINT_CORE_FINDING_H
#define TILELINT_CORE_FINDING_H

#include "rules/Rule.h"
#include "clang/Basic/Diagnostic.h"
#include "clang/Basic/SourceLocation.h"
#include <string>
#include <vector>

namespace tilelint {

/// Edits that are applied together or not at all. Their ranges are character
/// ranges in files, never in macro expansions.
using EditList = std::vector<clang::FixItHint>;

enum class Safety {
  /// Every use of the edited text is known, and keeps its meaning.
  Safe,
  Unsafe
};

struct Fix {
  /// What the edits do, as in "change BlockSize 128 -> 256".
  std::string Action;
  /// Empty where the action cannot be written as an edit.
  EditList Edits = {};
  /// What a user must check before applying it, worded to follow "check", as
  /// in "the other files that include this header".
  std::string Caveat = {};
  /// Another fix comes first, so only the user chooses this one.
  bool IsAlternative = false;

  Safety safety() const {
    return Caveat.empty() && !IsAlternative ? Safety::Safe : Safety::Unsafe;
  }
};

struct Note {
  clang::SourceLocation Loc;
  std::string Message;
  /// Those of an unsafe fix, which no host applies by itself.
  EditList Edits = {};
  /// It says what the edits of the finding do.
  bool DescribesFix = false;
};

struct Finding {
  const Rule *Broken = nullptr;
  /// The argument or operand as written.
  clang::CharSourceRange Range;
  /// Lower-case start, no full stop, and no rule name: hosts append that.
  std::string Message;
  /// Those of the safe fix.
  EditList Edits;
  std::vector<Note> Notes;
  /// Where the enclosing argument lists or calls start. A NOLINT comment on
  /// one of those lines covers the finding too.
  std::vector<clang::SourceLocation> Enclosing;
  /// Where shared text is used, if only some of its uses are illegal. Each such
  /// use is a finding of its own.
  clang::SourceLocation Use = {};
  /// What was judged. It tells one fault from another at the same text, and
  /// baselines store its hash, so its form must not change.
  std::string Values = {};

  /// Adds a note at \p Loc with the action of \p Offered. The edits go on the
  /// finding if they are safe, and otherwise on that note.
  void offer(clang::SourceLocation Loc, Fix Offered) {
    Note Advice{Loc, std::move(Offered.Action)};
    if (Offered.safety() == Safety::Unsafe) {
      if (!Offered.Caveat.empty())
        Advice.Message += ", and check " + Offered.Caveat;
      Advice.Edits = std::move(Offered.Edits);
    } else if (!Offered.Edits.empty()) {
      Edits = std::move(Offered.Edits);
      Advice.DescribesFix = true;
    }
    Notes.push_back(std::move(Advice));
  }

  clang::SourceLocation location() const { return Range.getBegin(); }
  std::string messageWithRule() const {
    return Message + " [" + std::string(Broken->Name) + "]";
  }
};

} // namespace tilelint

#endif // TILELINT_CORE_FINDING_H
