// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/toolchains/Toolchain.h"
#include "driver/files/Paths.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace tilelint {

ArrayRef<const Toolchain *> toolchains() {
  static const Toolchain *const All[] = {&ascendToolchain(), &linxToolchain(),
                                         &hipToolchain()};
  return All;
}

std::string whatSupplies(StringRef Header) {
  for (const Toolchain *Vendor : toolchains())
    if (std::string Advice = Vendor->whatSupplies(Header); !Advice.empty())
      return Advice;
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

std::string findAbove(StringRef Path, StringRef Marker) {
  std::string Start = canonicalPath(Path);
  for (StringRef Up = sys::path::parent_path(Start); !Up.empty();
       Up = sys::path::parent_path(Up))
    if (sys::fs::exists(Up + "/" + Marker))
      return Up.str();
  return "";
}

} // namespace tilelint
