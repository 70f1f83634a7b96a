// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "command/check/Child.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/raw_ostream.h"
#include <csignal>
#include <cstring>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

using namespace llvm;

namespace tilelint {

Child Child::fork() {
  Child Result;
  int Ends[2];
  if (::pipe(Ends) != 0) {
    Result.StartFailure = errnoAsErrorCode();
    return Result;
  }
  // If our own parent ignores this signal, we could not learn how a child died.
  std::signal(SIGCHLD, SIG_DFL);
  Result.ID = ::fork();
  if (Result.ID < 0) {
    Result.StartFailure = errnoAsErrorCode();
    ::close(Ends[0]);
    ::close(Ends[1]);
    return Result;
  }
  bool InChild = Result.isThisProcess();
  Result.Pipe = Ends[InChild ? 1 : 0];
  ::close(Ends[InChild ? 0 : 1]);
#ifdef __linux__
  if (InChild)
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  return Result;
}

void Child::exitWith(StringRef Answer) const {
  raw_fd_ostream Out(Pipe, /*shouldClose=*/false, /*unbuffered=*/true);
  Out << Answer;
  // Freeing an AST takes longer than checking it.
  ::_exit(Out.has_error() ? 1 : 0);
}

Expected<std::string> Child::wait() {
  if (StartFailure)
    return createStringError("cannot start a process: " +
                             StartFailure.message());
  SmallString<0> Answer;
  Error ReadFailure = sys::fs::readNativeFileToEOF(Pipe, Answer);
  ::close(Pipe);
  int Status = 0;
  sys::RetryAfterSignal(-1, ::waitpid, ID, &Status, 0);
  if (ReadFailure)
    return ReadFailure;
  if (WIFSIGNALED(Status))
    return createStringError(
        WTERMSIG(Status) == SIGKILL
            ? Twine("Clang was killed; if memory ran out, lower -j")
            : Twine("Clang crashed (") + ::strsignal(WTERMSIG(Status)) + ")");
  if (WEXITSTATUS(Status) != 0)
    return createStringError("Clang crashed (exit status " +
                             Twine(WEXITSTATUS(Status)) + ")");
  return std::string(Answer);
}

} // namespace tilelint
