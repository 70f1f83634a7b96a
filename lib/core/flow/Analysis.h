// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the interpreter tells those who watch it, in the order in which the
/// code runs.

#ifndef TILELINT_CORE_FLOW_ANALYSIS_H
#define TILELINT_CORE_FLOW_ANALYSIS_H

#include "core/flow/Model.h"

namespace tilelint::flow {

/// Code that runs, and that the interpreter does not follow.
struct Unseen {
  enum Reason : std::uint8_t {
    /// It may be the user's: there is no body, or a library may call back.
    UserCode,
    /// The same, because the call is recursive or nests too deeply.
    TooDeep,
    LibraryCode,
    /// Assembly, or what is left of an error.
    Opaque
  };
  Reason Why;
  const clang::Stmt &Where;
  /// May be null.
  const clang::FunctionDecl *Callee = nullptr;
};

enum class Ending : std::uint8_t {
  Returned,
  /// In a call that does not return, such as a failed assertion.
  Trapped,
  TooLong,
  /// The search has found better inputs, and starts again.
  Withdrawn
};

class Analysis {
public:
  virtual ~Analysis() = default;

  virtual void start() {}
  virtual void unseen(const Unseen &) {}
  virtual void finish(Ending) {}
};

} // namespace tilelint::flow

#endif // TILELINT_CORE_FLOW_ANALYSIS_H
