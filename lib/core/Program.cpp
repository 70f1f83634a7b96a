// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/Program.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace tilelint {

Expected<ProgramOutput> runProgram(ArrayRef<StringRef> Words, StringRef Input) {
  ErrorOr<std::string> Program = sys::findProgramByName(Words.front());
  if (!Program)
    return createStringError(Words.front() + " is not installed");
  SmallString<128> Paths[3];
  FileRemover Removers[3];
  for (auto [Path, Remover] : zip_equal(Paths, Removers)) {
    if (std::error_code Failure =
            sys::fs::createTemporaryFile("tilelint", "txt", Path))
      return createStringError("cannot make a temporary file: " +
                               Failure.message());
    Remover.setFile(Path);
  }
  std::error_code Unwritten;
  raw_fd_ostream Given(Paths[0], Unwritten);
  if (!Unwritten) {
    (Given << Input).flush();
    Unwritten = Given.error();
    Given.clear_error();
  }
  if (Unwritten)
    return createFileError(Paths[0], Unwritten);
  std::string Failure;
  int Status = sys::ExecuteAndWait(
      *Program, Words, std::nullopt,
      {Paths[0].str(), Paths[1].str(), Paths[2].str()}, 0, 0, &Failure);
  auto Output = MemoryBuffer::getFile(Paths[1]),
       Errors = MemoryBuffer::getFile(Paths[2]);
  if (Status < 0 || !Output || !Errors)
    return createStringError(Words.front() + " failed: " + Failure);
  return ProgramOutput{Status, (*Output)->getBuffer().str(),
                       (*Errors)->getBuffer().str()};
}

} // namespace tilelint
