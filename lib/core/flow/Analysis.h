// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the interpreter tells those who watch it, in the order in which the
/// code runs.

#ifndef TILELINT_CORE_FLOW_ANALYSIS_H
#define TILELINT_CORE_FLOW_ANALYSIS_H

#include "core/flow/Model.h"
#include <memory>

namespace tilelint::flow {

/// What an analysis knows on one path.
class PathState {
public:
  virtual ~PathState() = default;
  virtual std::unique_ptr<PathState> clone() const = 0;
  /// Makes this hold for the path of \p Other too, and returns whether it
  /// changed. \p Widens asks it to give up detail, so that a loop comes to
  /// rest.
  virtual bool join(const PathState &Other, bool Widens) = 0;
};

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

class Analysis {
public:
  virtual ~Analysis() = default;

  /// A run starts. Returns the state of its first path, or null to keep none.
  virtual std::unique_ptr<PathState> start() { return nullptr; }
  /// The function of the innermost frame starts or ends.
  virtual void entered() {}
  virtual void leaving() {}
  virtual void unseen(const Unseen &) {}
  /// Unless it \p IsComplete, the run was given up for taking too many steps.
  virtual void finish(bool /*IsComplete*/) {}
};

} // namespace tilelint::flow

#endif // TILELINT_CORE_FLOW_ANALYSIS_H
