// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The notes that explain a faulty call by its operands.

#ifndef TILELINT_PTO_REPORT_CALLNOTES_H
#define TILELINT_PTO_REPORT_CALLNOTES_H

#include "core/origin/Definitions.h"
#include "pto/operands/Arguments.h"

namespace tilelint::pto {

/// A call with the values that it was judged by.
struct Judged {
  const FoldedCall &Folded;
  Call Values;
  /// Null if the types alone gave the values.
  const Visit *Seen = nullptr;
};

struct CallNotes {
  const Survey &Code;
  const Headers &Lib;
  const clang::ASTContext &Context;
  Definitions &Names;

  /// Where the operands of \p Found were declared, placed and sized.
  void noteOperands(const Judged &Use, const Fault &Found, Finding &F) const;
  /// That \p Twin is as wrong as \p First, unless both have their type from one
  /// place.
  void noteTwin(const Judged &Use, Role First, Role Twin, Finding &F) const;
  void offerSwap(const FoldedCall &Folded, std::pair<Role, Role> Swap,
                 Finding &F) const;
};

} // namespace tilelint::pto

#endif // TILELINT_PTO_REPORT_CALLNOTES_H
