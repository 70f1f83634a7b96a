// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Any bytes as a .tilelint file give options or a message.

#include "core/ConfigFile.h"
#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  llvm::Expected<tilelint::Options> Opts =
      tilelint::parseConfig({Data, Size}, "name");
  if (!Opts &&
      !llvm::StringRef(toString(Opts.takeError())).starts_with("name:"))
    std::abort();
  return 0;
}
