// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "module/HostVersion.h"
#include "clang/Basic/Version.h"
#include <cstdio>
#include <cstdlib>

namespace tilelint {

// This uses nothing of LLVM but one function that has never changed.
HostVersionCheck::HostVersionCheck() {
  const std::string Host = clang::getClangFullVersion();
  const std::string Marker = "clang version ";
  size_t At = Host.find(Marker);
  if (At == std::string::npos || std::strtol(&Host[At + Marker.size()], nullptr,
                                             10) == CLANG_VERSION_MAJOR)
    return;
  std::fprintf(stderr,
               "tilelint: error: this library was built for LLVM %d, but %s "
               "loaded it; rebuild tilelint against that LLVM, or use "
               "'tilelint check'\n",
               CLANG_VERSION_MAJOR, Host.c_str());
  std::_Exit(EXIT_FAILURE);
}

} // namespace tilelint
