// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/Program.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace tilelint {

Expected<ProgramOutput> runProgram(ArrayRef<StringRef> Words) {
  ErrorOr<std::string> Program = sys::findProgramByName(Words.front());
  if (!Program)
    return createStringError(Words.front() + " is not installed");
  SmallString<128> Paths[2];
  FileRemover Removers[2];
  for (auto [Path, Remover] : zip_equal(Paths, Removers)) {
    if (std::error_code Failure =
            sys::fs::createTemporaryFile("tilelint", "txt", Path))
      return createStringError("cannot make a temporary file: " +
                               Failure.message());
    Remover.setFile(Path);
  }
  std::string Failure;
  int Status = sys::ExecuteAndWait(
      *Program, Words, std::nullopt,
      {StringRef(""), Paths[0].str(), Paths[1].str()}, 0, 0, &Failure);
  auto Output = MemoryBuffer::getFile(Paths[0]),
       Errors = MemoryBuffer::getFile(Paths[1]);
  if (Status < 0 || !Output || !Errors)
    return createStringError(Words.front() + " failed: " + Failure);
  return ProgramOutput{Status, (*Output)->getBuffer().str(),
                       (*Errors)->getBuffer().str()};
}

} // namespace tilelint
