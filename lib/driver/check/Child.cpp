// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/check/Child.h"
#include "core/Archive.h"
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

Child Child::fork(unsigned Seconds) {
  Child Result;
  Result.Seconds = Seconds;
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
  if (!InChild)
    return Result;
#ifdef __linux__
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  std::signal(SIGALRM, SIG_DFL);
  ::alarm(Seconds);
  return Result;
}

void Child::send(FileResult Result) const {
  std::string Message = encode(std::move(Result));
  raw_fd_ostream Out(Pipe, /*shouldClose=*/false, /*unbuffered=*/true);
  uint64_t Size = Message.size();
  Out.write(reinterpret_cast<const char *>(&Size), sizeof(Size)) << Message;
  if (Out.has_error())
    ::_exit(1);
}

void Child::liftTimeLimit() { ::alarm(0); }

// Freeing an AST takes longer than checking it.
void Child::exit() { ::_exit(0); }

static bool readFully(int Pipe, MutableArrayRef<char> Rest) {
  while (!Rest.empty()) {
    size_t Count =
        expectedToOptional(sys::fs::readNativeFile(Pipe, Rest)).value_or(0);
    if (Count == 0)
      return false;
    Rest = Rest.drop_front(Count);
  }
  return true;
}

std::optional<FileResult> Child::receive() const {
  uint64_t Size = 0;
  if (!readFully(Pipe, {reinterpret_cast<char *>(&Size), sizeof(Size)}))
    return std::nullopt;
  std::string Message(Size, '\0');
  if (!readFully(Pipe, {Message.data(), Message.size()}))
    return std::nullopt;
  return decode<FileResult>(Message);
}

Error Child::wait() {
  if (StartFailure)
    return createStringError("cannot start a process: " +
                             StartFailure.message());
  int Status = 0;
  sys::RetryAfterSignal(-1, ::waitpid, ID, &Status, 0);
  ::close(Pipe);
  TimedOut = WIFSIGNALED(Status) && WTERMSIG(Status) == SIGALRM;
  if (TimedOut)
    return createStringError("Clang did not finish within " + Twine(Seconds) +
                             " s; --timeout changes that limit");
  if (WIFSIGNALED(Status))
    return createStringError(
        WTERMSIG(Status) == SIGKILL
            ? Twine("Clang was killed; if memory ran out, lower -j")
            : Twine("Clang crashed (") + ::strsignal(WTERMSIG(Status)) + ")");
  if (WEXITSTATUS(Status) != 0)
    return createStringError("Clang crashed (exit status " +
                             Twine(WEXITSTATUS(Status)) + ")");
  return Error::success();
}

} // namespace tilelint
