// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Reads a kernel as Ascend's compiler does: with pto-isa's device headers,
/// once for each kind of core.

#include "core/Library.h"
#include "dialects/Dialect.h"
#include "driver/files/Paths.h"
#include "driver/toolchains/AscendCores.h"
#include "driver/toolchains/AscendProject.h"
#include "driver/toolchains/IncludeGraph.h"
#include "driver/toolchains/ProjectHeaders.h"
#include "driver/toolchains/Toolchain.h"
#include "pto/Library.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace tilelint {
using namespace ascend;

static std::vector<StringRef> coresOf(const BuildCommand &Build) {
  for (StringRef Flag : {"--cce-aicore-arch=", "--npu-arch=",
                         "--cce-soc-version=", "--npu-soc="})
    if (std::vector<StringRef> Cores = Build.values(Flag); !Cores.empty())
      return Cores;
  return {};
}

static bool namesDeviceCompile(const BuildCommand &Build,
                               const StockCommand &Stock) {
  return !coresOf(Build).empty() ||
         is_contained({".cce", ".asc"}, sys::path::extension(Build.Path)) ||
         Stock.Language == "cce" || Stock.Language == "asc";
}

/// pto-isa files its tests and kernels under what they run on.
static std::vector<std::string> foldersInCheckout(StringRef Path) {
  std::string Root = checkoutAround(Path);
  if (Root.empty())
    return {};
  std::string Inside = canonicalPath(Path).substr(Root.size());
  return {sys::path::begin(Inside), sys::path::end(Inside)};
}

/// pto-isa has a simulator and a cost model, which are plain C++.
static bool isForHostLibrary(const BuildCommand &Build,
                             const StockCommand &Stock) {
  return any_of(std::array{"__CPU_SIM", "__COSTMODEL"}, [&](StringRef Macro) {
    return mentions(Build.Path, "#define " + Macro.str()) ||
           any_of(Stock.Essential, [&](StringRef Flag) {
             Flag.consume_front("-D");
             return Flag.split('=').first == Macro;
           });
  });
}

static std::string libraryOf(const BuildCommand &Build,
                             const StockCommand &Stock) {
  std::string Named = Stock.directoryWith(LibraryHeader);
  return Named.empty() ? findLibrary(Build.Path) : Named;
}

static bool hasRules(StringRef Name) { return ptoLibrary().IsTarget(Name); }

/// Empty if nothing shows the device.
static std::vector<const Device *> devicesOf(const BuildCommand &Build) {
  std::vector<const Device *> Shown, Configured;
  for (StringRef Value : coresOf(Build))
    Shown.push_back(&deviceOf(Value));
  for (const std::string &Folder : foldersInCheckout(Build.Path))
    if (const Device *Named = deviceNamed(Folder); Named && Shown.empty())
      Shown.push_back(Named);
  for (const std::string &Name : Build.ConfiguredTargets)
    if (hasRules(Name))
      Configured.push_back(deviceNamed(Name));
  // The option chooses among the devices that it can name.
  bool IsChosen = !Configured.empty() && all_of(Shown, [](const Device *D) {
    return hasRules(D->Name);
  });
  return IsChosen ? Configured : Shown;
}

static IncludeClosure filesOf(const BuildCommand &Build,
                              const StockCommand &Stock) {
  return closureOf(Build.Path, Stock);
}

/// Whether the user's own code may test a macro that starts as one of these.
static bool asksFor(ArrayRef<const char *> Macros, const BuildCommand &Build,
                    const StockCommand &Stock) {
  std::string Library = canonicalPath(libraryOf(Build, Stock)) + "/pto/";
  IncludeClosure Read = filesOf(Build, Stock);
  return Read.IsOpen || any_of(Read.Files.keys(), [&](StringRef File) {
           return !File.starts_with(Library) &&
                  any_of(Macros, [&](const char *Macro) {
                    return mentions(File, Macro);
                  });
         });
}

static std::vector<Core> coreKindsOf(const BuildCommand &Build,
                                     const StockCommand &Stock) {
  auto Only = [&](StringRef Suffix, StringRef Type) {
    std::vector<StringRef> Cores = coresOf(Build);
    return is_contained(Build.values("--cce-soc-core-type="), Type) ||
           (Cores.size() == 1 && Cores.front().ends_with(Suffix));
  };
  if (Only("-vec", "VecCore"))
    return {Core::Vector};
  if (Only("-cube", "CubeCore"))
    return {Core::Cube};
  if (asksFor({"__DAV_", "ASCEND_IS_AI", "g_coreType"}, Build, Stock))
    return {Core::Vector, Core::Cube};
  return {Core::Both};
}

static void addHeaders(const BuildCommand &Build, StockCommand &Stock) {
  auto Add = [&](StringRef Flag, const std::string &Directory) {
    if (!Directory.empty() &&
        !is_contained(Stock.includeDirectories(), Directory))
      Stock.Essential.push_back(Flag.str() + Directory);
  };
  std::string Library = libraryOf(Build, Stock);
  Add("-I", Library);
  Add("-idirafter", fallbackDirectory("ascend"));
  // The library uses these without including them.
  Stock.Essential.insert(Stock.Essential.begin(),
                         {"-include", "stdint.h", "-include", "stddef.h"});
  if (Build.From == BuildCommand::Origin::Database)
    return;
  Project Around = projectAround(Build.Path, Library);
  for (const std::string &Directory : Around.IncludeDirectories)
    Add("-I", Directory);
  if (sys::fs::is_symlink_file(Build.Path))
    Add("-idirafter", sys::path::parent_path(canonicalPath(Build.Path)).str());
  addProjectHeaders(Build.Path, Stock);
}

static bool readsAscendHeaders(const BuildCommand &Build, StockCommand Stock) {
  addHeaders(Build, Stock);
  IncludeClosure Read = filesOf(Build, Stock);
  // Every header of pto-isa leads to the first.
  return any_of(Read.Files.keys(), [](StringRef File) {
    return File.ends_with("/pto/common/type.hpp") ||
           File.ends_with("/acl/acl.h");
  });
}

static std::vector<StockCommand> devicePasses(const BuildCommand &Build,
                                              StockCommand Stock) {
  std::vector<Core> Kinds = coreKindsOf(Build, Stock);
  bool IsGuessed = !namesDeviceCompile(Build, Stock);
  Stock.MayBeForHost = IsGuessed;
  append_range(Stock.Warnings,
               std::array{"-Wno-macro-redefined", "-Wno-unknown-attributes"});
  std::vector<std::string> &Flags = Stock.Essential;
  Flags.insert(Flags.begin(),
               {AscendFlag, "-isystem" + fallbackDirectory("ascend-compiler"),
                "-include", "ascend-language.h"});
  if (is_contained(Build.Words, AutoModeFlag) ||
      (IsGuessed && projectAround(Build.Path, "").IsAutomatic))
    Flags.push_back("-D__PTO_AUTO__");
  std::vector<const Device *> Devices = devicesOf(Build);
  if (Devices.empty()) {
    Devices = {deviceNamed("a2a3")};
    if (asksFor({"__DAV_C310", "__NPU_ARCH__", "PTO_NPU_ARCH_A5"}, Build,
                Stock))
      Devices.push_back(deviceNamed("a5"));
    Flags.push_back("-D__TILELINT_ANY_ASCEND__");
  }

  std::vector<StockCommand> Passes;
  for (const Device *For : Devices)
    for (Core Kind : Kinds) {
      std::vector<std::string> Own = macrosOf(*For, Kind);
      if (IsGuessed)
        append_range(Own, customaryMacrosOf(*For));
      // The user's -D and -U come later, and so win.
      append_range(Own, Flags);
      Passes.emplace_back(Stock).Essential = std::move(Own);
      if (Kinds.size() > 1)
        Passes.back().PeerMacros = peerMacrosOf(*For, Kind);
    }
  return Passes;
}

namespace {

class Ascend : public Toolchain {
  bool claims(const BuildCommand &Build,
              const StockCommand &Stock) const override {
    if (namesDeviceCompile(Build, Stock))
      return true;
    if (Build.From == BuildCommand::Origin::Database)
      return is_contained({"bisheng", "ccec"},
                          sys::path::filename(Build.compiler()));
    std::string Library = libraryOf(Build, Stock);
    if (Library.empty() || !sys::fs::exists(Library + "/pto/npu") ||
        linxToolchain().claims(Build, Stock))
      return false;
    return (Build.From == BuildCommand::Origin::Nothing &&
            !checkoutAround(Build.Path).empty()) ||
           readsAscendHeaders(Build, Stock);
  }

  std::vector<StockCommand> complete(const BuildCommand &Build,
                                     StockCommand Stock) const override {
    bool IsNamed = namesDeviceCompile(Build, Stock);
    bool IsGuessed = !IsNamed && Build.From != BuildCommand::Origin::Database;
    if (IsGuessed && is_contained(foldersInCheckout(Build.Path), "cpu"))
      Stock.Essential.insert(Stock.Essential.begin(), "-D__CPU_SIM");
    Stock.Language = "c++";
    if (Stock.lastValue("-std=").empty())
      Stock.Essential.push_back("-std=c++20");
    addHeaders(Build, Stock);
    if ((IsNamed || IsGuessed) && !isForHostLibrary(Build, Stock))
      return devicePasses(Build, std::move(Stock));
    return {std::move(Stock)};
  }

  /// Only the host includes a framework, CANN's runtime or a launch stub.
  bool isForHost(StringRef Text, ArrayRef<std::string> Missing) const override {
    return !Regex("__global__|[^A-Za-z]Tile<|(AICORE|aicore)[]_]* +[A-Za-z]")
                .match(Text) &&
           all_of(Missing, [](StringRef Header) {
             return any_of(
                 std::array{"ATen/", "c10/", "torch", "pybind11/", "acl/",
                            "aclrtlaunch_", "gtest/"},
                 [&](StringRef Start) { return Header.starts_with(Start); });
           });
  }

  std::string whatSupplies(StringRef Header) const override {
    StringRef Folder = Header.split('/').first;
    if (Folder == "pto")
      return "it is part of pto-isa; set PTO_LIB_PATH to a checkout that has "
             "it, or name its include folder with --extra-arg=-IFOLDER";
    if (Header.starts_with("aclrtlaunch_"))
      return "Ascend's build generates it; build first, and name the build "
             "directory with -p";
    if (is_contained({"acl", "aclnn", "hccl", "hcomm", "kernel_tiling",
                      "runtime", "tiling"},
                     Folder))
      return "it is part of CANN; name its folder with --extra-arg=-IFOLDER";
    return "";
  }
};

} // namespace

const Toolchain &ascendToolchain() {
  static const Ascend Instance;
  return Instance;
}

} // namespace tilelint
