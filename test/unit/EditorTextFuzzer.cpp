// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Any bytes as a .clangd file, and as the source in which the proxy looks for
/// lists of arguments.

#include "clangd/proxy/ClangdConfig.h"
#include "clangd/proxy/TextLists.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  const std::string Text(Data, Size);
  tilelint::editor::ClangdConfig().read(Text, "/project", "/project/a.cpp");
  tilelint::editor::listsInText(Text);
  return 0;
}
