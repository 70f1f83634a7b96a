// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/toolchains/Toolchain.h"
#include "dialects/Dialect.h"
#include "driver/files/Paths.h"
#include "driver/toolchains/CKTree.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include <set>

using namespace llvm;

namespace tilelint {

ArrayRef<const Toolchain *> toolchains() {
  static const Toolchain *const All[] = {&ascendToolchain(), &linxToolchain(),
                                         &hipToolchain()};
  return All;
}

/// A script in \p Directory, or in a folder there, that names \p Header.
static std::string scriptFor(StringRef Header, StringRef Directory) {
  constexpr int MaxEntries = 2000;
  std::set<std::string> Found;
  std::error_code Failure;
  int Entries = 0;
  for (sys::fs::recursive_directory_iterator
           It(Directory, Failure, /*follow_symlinks=*/false),
       End;
       It != End && !Failure && ++Entries < MaxEntries; It.increment(Failure)) {
    if (It.level() > 0)
      It.no_push();
    if (is_contained({".py", ".sh"}, sys::path::extension(It->path())) &&
        mentions(It->path(), sys::path::filename(Header)))
      Found.insert(It->path());
  }
  return Found.empty() ? "" : *Found.begin();
}

bool isSupplied(StringRef Header) {
  return isPyTorchHeader(Header) ||
         any_of(toolchains(), [&](const Toolchain *Vendor) {
           return !Vendor->whatSupplies(Header).empty();
         });
}

std::string whatSupplies(StringRef Header, StringRef Includer) {
  if (Header.starts_with("ck/") || Header.starts_with("ck_tile/"))
    if (std::string Folder = emptySubmoduleOfCK(Includer); !Folder.empty())
      return "the submodule " + displayPath(Folder) +
             " is empty; fetch it with 'git submodule update --init'";
  for (const Toolchain *Vendor : toolchains())
    if (std::string Advice = Vendor->whatSupplies(Header); !Advice.empty())
      return Advice;
  if (isPyTorchHeader(Header))
    return "the PyTorch on the include path lacks it; name the headers of "
           "PyTorch for ROCm, or none, so that tilelint brings its own";
  if (std::string Script =
          scriptFor(Header, sys::path::parent_path(canonicalPath(Includer)));
      !Script.empty())
    return displayPath(Script) +
           " names it, and may be what generates it; run that first";
  return "name its folder with --extra-arg=-IFOLDER, or the build directory "
         "with -p; if the build generates it, build first";
}

std::string fallbackDirectory(StringRef Name) {
  static const std::string Root = [] {
    static int Anchor;
    std::string Command = sys::fs::getMainExecutable("tilelint", &Anchor);
    StringRef Bin = sys::path::parent_path(Command);
    std::string OfBuildTree = absolutePath("../fallback", Bin);
    return sys::fs::exists(OfBuildTree)
               ? OfBuildTree
               : absolutePath(TILELINT_DATA_DIR "/fallback", Bin);
  }();
  return Root + "/" + Name.str();
}

bool mentions(StringRef Path, StringRef Text, size_t Bytes) {
  // Reading a pipe would empty it.
  if (!sys::fs::is_regular_file(Path))
    return false;
  auto File = MemoryBuffer::getFile(Path);
  return File && (*File)->getBuffer().take_front(Bytes).contains(Text);
}

std::string findAbove(StringRef Path, StringRef Marker) {
  std::string Start = canonicalPath(Path);
  for (StringRef Up = sys::path::parent_path(Start); !Up.empty();
       Up = sys::path::parent_path(Up))
    if (sys::fs::exists(Up + "/" + Marker))
      return Up.str();
  return "";
}

} // namespace tilelint
