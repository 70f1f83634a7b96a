// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Each line is a message, of the editor after '>', of the plugin after '+', of
/// the command after '!', and otherwise of clangd. Whatever the proxy sends for
/// it is JSON.

#include "clangd/proxy/Session.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace tilelint::editor;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  Job Last;
  Session Between(/*HasPlugin=*/Size % 2 == 0, Settings());
  for (StringRef Line :
       split(StringRef(reinterpret_cast<const char *>(Data), Size), '\n')) {
    std::optional<json::Value> Sent;
    if (Line.consume_front(">")) {
      for (const Job &Each : Between.fromEditor(Line))
        Last = Each;
    } else if (Line.consume_front("+")) {
      Between.fromPlugin(Line);
    } else if (!Line.consume_front("!")) {
      Sent = Between.fromServer(Line);
    } else if (auto Printed =
                   expectedToOptional(json::parse(Line.take_front(4096)))) {
      Sent = Printed->getAsArray()
                 ? Between.fromDatabase(Last, *Printed).ToServer
                 : Between.fromCheck(Last, *Printed);
    }
    if (Sent && !expectedToOptional(json::parse(formatv("{0}", *Sent).str())))
      __builtin_trap();
  }
  return 0;
}
