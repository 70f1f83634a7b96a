// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Where the value of a template argument was written.

#ifndef TILELINT_CORE_ORIGIN_ORIGIN_H
#define TILELINT_CORE_ORIGIN_ORIGIN_H

#include "core/Finding.h"
#include "core/origin/Definitions.h"

namespace tilelint {

/// Of the uses of a function, the one with this number.
struct CallChoice {
  const clang::FunctionDecl *Callee;
  unsigned Number;
};

struct Origin {
  enum class Access : std::uint8_t {
    /// There is no text whose change would change just this argument.
    Locked,
    /// An edit would put a value in place of a name or a formula.
    Symbolic,
    Literal,
  };

  /// The argument as written: in its list or, if the use of a template decides
  /// it, where that has it from.
  clang::CharSourceRange Shown;
  /// What stands at \c Shown, and the order of the list around that. Null if it
  /// was found by its text alone.
  Term Value = nullptr;
  unsigned Order = 0;
  Access Editable = Access::Literal;
  /// What an edit replaces: \c Shown, or the definition of a name that has no
  /// other use.
  clang::CharSourceRange Edited;
  /// The steps between the list and the value.
  std::vector<Note> Trail;
  /// The start of each argument list and class on the way.
  std::vector<clang::SourceLocation> Enclosing;
  /// The name before the list that \c Shown is in, or that it defines.
  clang::SourceLocation List;
  /// Whether the value was written outside the list that was asked about.
  bool IsPassedIn = false;
  /// The uses on the way that may lie in code which is never built.
  std::vector<clang::SourceLocation> TemplateUses;
  /// The last choice for each function on the way that has several uses.
  std::vector<CallChoice> Forks;

  /// It is worked out from parameters, which get their values at \c Inputs.
  bool IsComputed = false;
  /// Also the use of a template whose argument cannot be shown.
  std::vector<clang::SourceLocation> Inputs;
  /// For a list of numbers of which some are passed in, each of them. The other
  /// members are then those of the first such number.
  std::vector<Origin> Entries;

  /// Some list on the way has a preprocessor directive in it.
  bool HasConditionalParts = false;
  /// What a user must check before \c Edited changes, as in \c Fix::Caveat.
  std::string Caveat;
  /// The rest of the file may lead further, or allow a better edit.
  bool AwaitsRest = false;

  void limit(Access Most) { Editable = std::min(Editable, Most); }
  clang::SourceLocation firstInput() const {
    return Inputs.empty() ? clang::SourceLocation() : Inputs.front();
  }
  /// The place that tells this use of a template from the others.
  clang::SourceLocation chosenAt() const {
    return Inputs.empty() && IsPassedIn ? Shown.getBegin() : firstInput();
  }
};

} // namespace tilelint

#endif // TILELINT_CORE_ORIGIN_ORIGIN_H
