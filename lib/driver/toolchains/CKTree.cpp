// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/toolchains/CKTree.h"
#include "driver/files/Paths.h"
#include "driver/toolchains/IncludeGraph.h"
#include "driver/toolchains/ProjectHeaders.h"
#include "driver/toolchains/ROCm.h"
#include "driver/toolchains/Toolchain.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace tilelint {

static constexpr llvm::StringLiteral MainHeader = "ck/ck.hpp";

bool seesCK(const StockCommand &Stock) {
  return !Stock.directoryWith(MainHeader).empty();
}

/// The folder of a submodule's usual name, above \p Path, that has \p Marker.
static std::string submoduleWith(StringRef Marker, StringRef Path) {
  for (StringRef Folder : {".", "3rdparty", "third_party", "third-party",
                           "external", "extern", "deps", "projects"})
    for (StringRef Name : {"composable_kernel", "composablekernel"}) {
      std::string Submodule = (Folder + "/" + Name).str();
      std::string Project =
          findAbove(Path, (Twine(Submodule) + "/" + Marker).str());
      if (!Project.empty())
        return absolutePath(Submodule, Project);
    }
  return "";
}

std::string emptySubmoduleOfCK(StringRef Path) {
  std::string Folder = submoduleWith(".", Path);
  return Folder.empty() || sys::fs::exists(Folder + "/include") ? "" : Folder;
}

std::string findCK(StringRef Path, const StockCommand &Stock) {
  const std::string Marker = ("include/" + MainHeader).str();
  std::string Around = findAbove(Path, Marker);
  // A prefix such as /usr/local is also around files that do not use CK.
  if (!Around.empty() && sys::fs::exists(Around + "/CMakeLists.txt"))
    return Around;
  if (!lacksHeaderUnder({"ck/", "ck_tile/"}, Path, Stock))
    return "";
  if (!Around.empty())
    return Around;
  if (std::string Submodule = submoduleWith(Marker, Path); !Submodule.empty())
    return Submodule;
  for (const std::string &Prefix : rocmPrefixes(Stock))
    if (sys::fs::exists(Twine(Prefix) + "/" + Marker))
      return Prefix;
  return findInProject(Marker, Path);
}

void addCK(StringRef Path, StockCommand &Stock) {
  std::string Root = seesCK(Stock) ? "" : findCK(Path, Stock);
  if (Root.empty())
    return;
  std::vector<StringRef> Folders = {"include", "library/include",
                                    "build/include", "profiler/include",
                                    "experimental/builder/include"};
  // The tests name their helpers from the root.
  if (StringRef(canonicalPath(Path)).starts_with(Root + "/test/"))
    Folders.push_back(".");
  for (StringRef Folder : Folders)
    if (std::string Full = absolutePath(Folder, Root);
        sys::fs::is_directory(Full))
      Stock.Essential.push_back("-I" + Full);
}

void addAttentionExample(StringRef Path, StockCommand &Stock) {
  std::string Folder = absolutePath("../example/ck_tile/01_fmha",
                                    Stock.directoryWith(MainHeader));
  if (any_of(closureOf(Path, Stock, IncludeScope::Project).Missing,
             [&](const auto &Entry) {
               return sys::fs::is_regular_file(Folder + "/" + Entry.first);
             }))
    append_range(Stock.Essential,
                 std::array<std::string, 2>{"-iquote", Folder});
}

void addCKConfig(StockCommand &Stock) {
  if (!Stock.directoryWith("ck/config.h").empty())
    return;
  // It comes last, so one on the compiler's own path wins too.
  append_range(Stock.Essential, std::array<std::string, 2>{
                                    "-idirafter", fallbackDirectory("ck")});
  // Attention with a soft cap does not compile without it.
  Stock.Essential.insert(Stock.Essential.begin(),
                         "-DCK_TILE_FMHA_FWD_FAST_EXP2=1");
  static constexpr std::pair<StringRef, StringRef> MacroOfGPU[] = {
      {"gfx90a", "CK_USE_FNUZ_FP8"},     {"gfx94", "CK_USE_FNUZ_FP8"},
      {"gfx94", "CK_USE_GFX94"},         {"gfx95", "CK_USE_GFX94"},
      {"gfx950", "CK_USE_GFX950"},       {"gfx950", "CK_USE_NATIVE_MX_SUPPORT"},
      {"gfx950", "CK_USE_OCP_FP8"},      {"gfx12", "CK_USE_OCP_FP8"},
      {"gfx12", "CK_USE_WMMA_FP8"},      {"gfx11", "CK_TILE_USE_WMMA=1"},
      {"gfx12", "CK_TILE_USE_WMMA=1"},   {"gfx950", "CK_GFX950_SUPPORT"},
      {"gfx950", "CK_TILE_USE_OCP_FP8"}, {"gfx12", "CK_TILE_USE_OCP_FP8"}};
  for (auto [Prefix, Macro] : MacroOfGPU)
    if (any_of(Stock.Targets, [Prefix = Prefix](StringRef GPU) {
          return GPU.starts_with(Prefix);
        }))
      Stock.Essential.insert(Stock.Essential.begin(), ("-D" + Macro).str());
}

} // namespace tilelint
