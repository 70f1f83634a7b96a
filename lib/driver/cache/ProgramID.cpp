// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/cache/ProgramID.h"
#include "driver/cache/Store.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Object/BuildID.h"
#include "llvm/Object/ObjectFile.h"
#include "llvm/Support/FileSystem.h"
#include <link.h>

using namespace llvm;

namespace tilelint {

/// The linker's hash of \p Path, which spares us from hashing 200 MB.
static std::string buildIDOf(const std::string &Path) {
  auto Object = expectedToOptional(object::ObjectFile::createObjectFile(Path));
  if (!Object)
    return "";
  StringRef ID = toStringRef(object::getBuildID(Object->getBinary()));
  return ID.empty() ? digestOf(Object->getBinary()->getData()) : ID.str();
}

const std::string &programID() {
  static const std::string ID = [] {
    // The path is that of the running image, even after an upgrade.
    std::string All = buildIDOf("/proc/self/exe");
    ::dl_iterate_phdr(
        [](dl_phdr_info *Loaded, size_t, void *Out) {
          if (StringRef Path = Loaded->dlpi_name;
              Path.contains("/libclang") || Path.contains("/libLLVM"))
            *static_cast<std::string *>(Out) += buildIDOf(Path.str());
          return 0;
        },
        &All);
    return digestOf(All);
  }();
  return ID;
}

} // namespace tilelint
