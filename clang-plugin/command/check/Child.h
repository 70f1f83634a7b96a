// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A forked process that sends back one string. Forking shares the headers
/// that are already parsed, and confines a crash of Clang to one file.

#ifndef TILELINT_COMMAND_CHECK_CHILD_H
#define TILELINT_COMMAND_CHECK_CHILD_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <string>
#include <sys/types.h>

namespace tilelint {

class Child {
public:
  /// Returns twice. If no process can be made, it returns once, and \c wait
  /// says why.
  static Child fork();

  bool isThisProcess() const { return ID == 0; }
  /// In the child: sends \p Answer and ends the process.
  [[noreturn]] void exitWith(llvm::StringRef Answer) const;

  /// In the parent: a descriptor that polls as readable once the child has
  /// started to answer or has died. Negative if there is no child.
  int descriptor() const { return Pipe; }
  /// In the parent, once: the answer, or how the child died.
  llvm::Expected<std::string> wait();

private:
  pid_t ID = -1;
  int Pipe = -1;
  std::error_code StartFailure;
};

} // namespace tilelint

#endif // TILELINT_COMMAND_CHECK_CHILD_H
