// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Any text is either a baseline, or is refused with a reason.

#include "driver/check/Baseline.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  llvm::Expected<tilelint::Baseline> Known = tilelint::Baseline::parse(
      {reinterpret_cast<const char *>(Data), Size}, "/folder");
  if (!Known && toString(Known.takeError()).empty())
    __builtin_trap();
  return 0;
}
