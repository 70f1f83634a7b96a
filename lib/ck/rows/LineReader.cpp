// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/rows/LineReader.h"
#include "llvm/ADT/ArrayRef.h"
#include <string>
#include <vector>

using namespace llvm;

namespace tilelint {

Error forEachLine(ReadSome Read, size_t Limit,
                  function_ref<void(StringRef)> Use) {
  std::vector<char> Buffer(size_t{1} << 16);
  std::string Line;
  while (true) {
    Expected<size_t> Size = Read(Buffer);
    if (!Size)
      return Size.takeError();
    if (*Size == 0)
      break;
    for (StringRef Rest(Buffer.data(), *Size); !Rest.empty();) {
      size_t End = Rest.find('\n');
      Line += Rest.take_front(End).take_front(Limit + 1 - Line.size());
      if (End == StringRef::npos)
        break;
      Use(Line);
      Line.clear();
      Rest = Rest.drop_front(End + 1);
    }
  }
  if (!Line.empty())
    Use(Line);
  return Error::success();
}

} // namespace tilelint
