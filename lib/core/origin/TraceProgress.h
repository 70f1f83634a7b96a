// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The state of one trace.

#ifndef TILELINT_CORE_ORIGIN_TRACEPROGRESS_H
#define TILELINT_CORE_ORIGIN_TRACEPROGRESS_H

#include "core/origin/Tracer.h"
#include "clang/AST/Expr.h"

namespace tilelint {

/// How far a trace has come. A copy can try a way that may lead nowhere.
struct Tracer::Progress {
  const Question *Asked;
  Origin O = {};
  /// What is still to be selected from the term at hand.
  SelectorPath Steps = {};
  /// The class whose member that term defines, as it was named.
  const clang::Type *Qualifier = nullptr;
  /// The steps lead to a member, so other uses of the whole do not matter.
  bool IsOfMember = false;
  /// The user's template in whose list the term stands, or null.
  const clang::TemplateDecl *Inner = nullptr;
  unsigned Depth = 0;
  /// For a config: the alias templates that the term lies in, outermost first.
  llvm::SmallVector<TemplateId, 0> Aliases = {};
  /// A member of a config has been passed.
  bool IsPastMember = false;

  bool hasArrived() const { return !O.IsComputed && Steps.empty(); }
  /// Makes a note of \p Before, unless the trace has stayed there.
  void passedOnAt(clang::SourceLocation Before) {
    if (O.Shown.getBegin() == Before)
      return;
    O.IsPassedIn = true;
    O.Trail.push_back({Before, "the value is passed on here"});
  }
};

inline const clang::Expr *expressionOf(Term T) {
  return llvm::dyn_cast_or_null<clang::Expr>(
      llvm::dyn_cast_if_present<const clang::Stmt *>(T));
}

} // namespace tilelint

#endif // TILELINT_CORE_ORIGIN_TRACEPROGRESS_H
