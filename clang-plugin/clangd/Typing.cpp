// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "clangd/Typing.h"
#include "llvm/ADT/StringMap.h"
#include <mutex>

using namespace llvm;

namespace tilelint::editor {

/// clangd parses each file on a thread of its own.
static std::mutex Lock;
static StringMap<std::string> SettledTexts;

static std::string settledText(StringRef Path, StringRef Text) {
  std::lock_guard Guard(Lock);
  return SettledTexts.try_emplace(Path, Text).first->second;
}

Typing::Typing(StringRef Path, StringRef Text)
    : Path(Path), Settled(settledText(Path, Text)), Changes(Settled, Text) {}

void Typing::settle() const {
  std::lock_guard Guard(Lock);
  SettledTexts[Path] = Changes.withTouchedUndone();
}

} // namespace tilelint::editor
