// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "dialects/Dialect.h"
#include "driver/toolchains/CKTree.h"
#include "driver/toolchains/IncludeGraph.h"
#include "driver/toolchains/ProjectHeaders.h"
#include "driver/toolchains/ROCm.h"
#include "driver/toolchains/Toolchain.h"
#include "rules/ck/Target.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#if __has_include("llvm/TargetParser/AMDGPUTargetParser.h")
#include "llvm/TargetParser/AMDGPUTargetParser.h"
#else
#include "llvm/TargetParser/TargetParser.h"
#endif

using namespace llvm;

namespace tilelint {
namespace {

constexpr llvm::StringLiteral RuntimeHeader = "hip/hip_runtime.h";

/// As the command names them, with features such as ":xnack+".
std::vector<StringRef> namedGPUs(const BuildCommand &Build) {
  std::vector<StringRef> Found;
  for (StringRef Flag :
       {"--offload-arch=", "--amdgpu-target=", "--cuda-gpu-arch="})
    for (StringRef List : Build.values(Flag))
      append_range(Found, split(List, ','));
  return Found;
}

/// The `target` option also takes the names of families, such as gfx11.
StringRef processorFor(StringRef Name) {
  for (ck::Target T : ck::KnownTargets)
    if (Name == StringRef(infoOf(T).Name))
      return infoOf(T).processor();
  return Name;
}

std::vector<StringRef> configuredGPUs(const BuildCommand &Build) {
  std::vector<StringRef> Found;
  for (StringRef Name : Build.ConfiguredTargets)
    if (Name.starts_with("gfx"))
      Found.push_back(processorFor(Name));
  return Found;
}

bool saysHIP(const BuildCommand &Build, const StockCommand &Stock) {
  // Bazel's wrapper of hipcc takes "-x rocm".
  if (!Stock.Language.empty())
    return Stock.Language == "hip" || Stock.Language == "rocm";
  return sys::path::filename(Build.compiler()).starts_with("hipcc") ||
         sys::path::extension(Build.Path) == ".hip" ||
         !namedGPUs(Build).empty();
}

bool hasFlag(const StockCommand &Stock, StringRef Flag) {
  return is_contained(Stock.Essential, Flag);
}

void addGPUs(const BuildCommand &Build, StockCommand &Stock) {
  std::vector<StringRef> GPUs = namedGPUs(Build);
  if (GPUs.empty())
    GPUs = configuredGPUs(Build);
  bool HasPass = false;
  for (StringRef ID : GPUs) {
    // "gfx90a:xnack+" and "gfx90a:xnack-" need one pass between them.
    StringRef GPU = ID.split(':').first;
    if (is_contained(Stock.Targets, GPU))
      continue;
    Stock.Targets.push_back(GPU.str());
    if (AMDGPU::parseArchAMDGCN(GPU) == AMDGPU::GK_NONE)
      continue;
    Stock.Essential.push_back(("--offload-arch=" + ID).str());
    HasPass = true;
  }
  // Clang would fall back on a GPU that nobody asked for.
  if (!HasPass)
    Stock.Essential.push_back("--offload-host-only");
}

/// Puts one set of HIP's headers on the include path: ours only if there is no
/// other.
void addRuntime(const BuildCommand &Build, StockCommand &Stock) {
  if (!Stock.directoryWith(RuntimeHeader).empty())
    return;
  for (const std::string &Prefix : rocmPrefixes(Stock, Build.compiler())) {
    if (!sys::fs::exists(Prefix + "/include/" + RuntimeHeader))
      continue;
    // Naming /usr/include again would put it before the C++ library.
    if (Prefix != (Stock.lastValue("--sysroot=") + "/usr").str())
      append_range(Stock.Essential,
                   std::array<std::string, 2>{"-isystem", Prefix + "/include"});
    return;
  }
  append_range(Stock.Essential, std::array<std::string, 2>{
                                    "-idirafter", fallbackDirectory("hip")});
}

/// Does by flags what Clang's driver does only for a complete installation.
void addLanguage(StockCommand &Stock) {
  std::vector<std::string> First = {"-nogpulib", "-include",
                                    fallbackDirectory("hip-prelude.h")};
  if (!hasFlag(Stock, "-nogpuinc") && !hasFlag(Stock, "--no-offload-inc"))
    append_range(First,
                 std::array{"-nogpuinc", "--hip-version=7.0.0", "-include",
                            "__clang_hip_runtime_wrapper.h"});
  Stock.Essential.insert(Stock.Essential.begin(), First.begin(), First.end());
  Stock.Language = "hip";
}

/// Does what the build of the project around \p Path would.
void addSurroundings(StringRef Path, StockCommand &Stock) {
  addCK(Path, Stock);
  addProjectHeaders(Path, Stock);
  // Only a header of the project may lead to CK.
  addCK(Path, Stock);
  // PyTorch's builds define the first, and aiter's the second too.
  Stock.Essential.insert(Stock.Essential.begin(), "-DUSE_ROCM=1");
  if (!seesCK(Stock))
    return;
  Stock.Essential.insert(Stock.Essential.begin(), "-DENABLE_CK=1");
  addAttentionExample(Path, Stock);
  if (Stock.lastValue("-std=").empty())
    Stock.Essential.push_back("-std=c++20");
}

class HIP : public Toolchain {
  bool claims(const BuildCommand &Build,
              const StockCommand &Stock) const override {
    if (saysHIP(Build, Stock) || seesCK(Stock))
      return true;
    return Build.From != BuildCommand::Origin::Database &&
           (!findCK(Build.Path, Stock).empty() ||
            lacksHeaderUnder({"hip/", "ATen/hip/", "c10/hip/"}, Build.Path,
                             Stock));
  }

  std::vector<StockCommand> complete(const BuildCommand &Build,
                                     StockCommand Stock) const override {
    // A database is taken at its word. Flags that were typed are completed.
    bool IsTyped = Build.From != BuildCommand::Origin::Database;
    if (IsTyped)
      addSurroundings(Build.Path, Stock);

    if (saysHIP(Build, Stock) || (IsTyped && Stock.Language.empty())) {
      addLanguage(Stock);
      addGPUs(Build, Stock);
    } else if (Stock.Language.empty()) {
      Stock.Language = "c++";
    }
    Stock.Essential.insert(Stock.Essential.begin(),
                           {HIPFlag, "-D__HIP_PLATFORM_AMD__"});
    addRuntime(Build, Stock);
    addPyTorch(Build.Path, Stock);
    if (seesCK(Stock))
      addCKConfig(Stock);
    return {std::move(Stock)};
  }

  std::string whatSupplies(StringRef Header) const override {
    if (Header == "ck/config.h" || Header == "ck/version.h")
      return "CMake writes it when it configures CK; name CK's build directory "
             "with -p";
    if (Header.starts_with("ck/") || Header.starts_with("ck_tile/"))
      return "it is part of Composable Kernel; name a checkout with "
             "--extra-arg=-ICK/include --extra-arg=-ICK/library/include, or an "
             "installation with ROCM_PATH";
    if (((Header.starts_with("hip") || Header.starts_with("roc")) &&
         (Header.contains('/') || !Header.contains('_'))) ||
        Header.starts_with("miopen/"))
      return "it is part of ROCm, of which tilelint brings only HIP's main "
             "headers; install it, and set ROCM_PATH unless it is in /opt/rocm";
    if (Header.starts_with("gtest/") || Header.starts_with("gmock/"))
      return "it is part of GoogleTest, which CK's build downloads; on Debian, "
             "install libgtest-dev and libgmock-dev";
    return "";
  }
};

} // namespace

const Toolchain &hipToolchain() {
  static const HIP Instance;
  return Instance;
}

} // namespace tilelint
