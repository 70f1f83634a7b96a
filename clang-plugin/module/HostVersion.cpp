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
  // A vendor's snapshot, numbered 22.0, has other layouts than release 22.1.
  const std::string Own = std::to_string(CLANG_VERSION_MAJOR) + "." +
                          std::to_string(CLANG_VERSION_MINOR);
  if (At == std::string::npos ||
      Host.compare(At + Marker.size(), Own.size() + 1, Own + ".") == 0)
    return;
  std::fprintf(stderr,
               "tilelint: error: this library was built for LLVM %s, but %s "
               "loaded it; rebuild tilelint against that LLVM, or use "
               "'tilelint check'\n",
               Own.c_str(), Host.c_str());
  std::_Exit(EXIT_FAILURE);
}

} // namespace tilelint
