// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Each line is a message, of the editor after '>', of a check after '!', and
/// otherwise of clangd. Whatever the proxy sends for it is JSON.

#include "clangd/proxy/Session.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace tilelint::editor;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  CheckRequest Last;
  Session Between([&](CheckRequest Request) { Last = std::move(Request); }, "");
  for (StringRef Line :
       split(StringRef(reinterpret_cast<const char *>(Data), Size), '\n')) {
    std::optional<json::Value> Sent;
    if (Line.consume_front(">"))
      Between.fromEditor(Line);
    else if (!Line.consume_front("!"))
      Sent = Between.fromServer(Line);
    else if (auto Report =
                 expectedToOptional(json::parse(Line.take_front(4096))))
      Sent = Between.fromCheck(Last, *Report);
    if (Sent && !expectedToOptional(json::parse(formatv("{0}", *Sent).str())))
      __builtin_trap();
  }
  return 0;
}
