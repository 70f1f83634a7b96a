// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The `tilelint` command.

#include "command/Subcommand.h"
#include "command/TextOutput.h"
#include "clang/Basic/Stack.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace tilelint;

static Expected<ExitStatus> run(ArrayRef<const char *> Args) {
  Expected<const Subcommand &> Selected = parseCommandLine(Args);
  if (!Selected)
    return Selected.takeError();
  Expected<ExitStatus> Status = Selected->Run();
  outs().flush();
  std::error_code Failure = outs().error();
  outs().clear_error();
  errs().clear_error();
  // A reader that has closed the pipe wants no more.
  if (Status && Failure && Failure != std::errc::broken_pipe)
    return createStringError("cannot write the output: " + Failure.message());
  return Status;
}

int main(int Argc, const char **Argv) {
  clang::noteBottomOfStack();
  Expected<ExitStatus> Status = run({Argv, Argv + Argc});
  if (Status)
    return static_cast<int>(*Status);
  WithColor::error(errs(), "tilelint")
      << inert(toString(Status.takeError())) << '\n';
  errs().clear_error();
  return static_cast<int>(ExitStatus::Incomplete);
}
