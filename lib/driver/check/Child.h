// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A forked process that sends results to its parent. Forking shares the
/// headers that are already parsed, and confines a crash or a hang of Clang to
/// one file.

#ifndef TILELINT_DRIVER_CHECK_CHILD_H
#define TILELINT_DRIVER_CHECK_CHILD_H

#include "driver/files/Results.h"
#include "llvm/Support/Error.h"
#include <optional>
#include <string>
#include <sys/types.h>

namespace tilelint {

class Child {
public:
  /// Returns twice. If no process can be made, it returns once, and \c wait
  /// says why. The child is ended after \p Seconds, unless that is 0.
  static Child fork(unsigned Seconds = 0);

  bool isThisProcess() const { return ID == 0; }

  /// \name In the child
  /// @{
  void send(FileResult Result) const;
  static void liftTimeLimit();
  [[noreturn]] static void exit();
  /// @}

  /// \name In the parent
  /// @{
  /// Polls as readable once the child has started on a result or has ended.
  /// Negative if there is no child.
  int descriptor() const { return Pipe; }
  /// The next result, or nothing if the child has ended.
  std::optional<FileResult> receive() const;
  /// Call once. Says how the child died, if it did.
  llvm::Error wait();
  bool hasTimedOut() const { return TimedOut; }
  /// @}

private:
  pid_t ID = -1;
  int Pipe = -1;
  unsigned Seconds = 0;
  bool TimedOut = false;
  std::error_code StartFailure;
};

} // namespace tilelint

#endif // TILELINT_DRIVER_CHECK_CHILD_H
