// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "command/parse/Toolchain.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace tilelint {
namespace {

std::vector<StringRef> coresOf(const BuildCommand &Build) {
  std::vector<StringRef> Cores;
  for (StringRef Flag :
       {"--cce-aicore-arch=", "--cce-soc-version=", "--npu-arch="})
    append_range(Cores, Build.values(Flag));
  return Cores;
}

StringRef targetOf(StringRef Core) {
  return StringSwitch<StringRef>(Core.lower())
      .StartsWith("dav-c220", "a2a3")
      .StartsWith("dav-2201", "a2a3")
      .StartsWith("ascend910b", "a2a3")
      .StartsWith("dav-c310", "a5")
      .StartsWith("dav-3510", "a5")
      .Default("");
}

class Ascend : public Toolchain {
  bool claims(const BuildCommand &Build,
              const StockCommand &Stock) const override {
    return !coresOf(Build).empty() ||
           is_contained({".cce", ".asc"}, sys::path::extension(Build.Path)) ||
           Stock.Language == "cce" || Stock.Language == "asc";
  }

  /// PTO's CPU simulator declares the same tiles and operations in plain C++20.
  std::vector<StockCommand> complete(const BuildCommand &Build,
                                     StockCommand Stock) const override {
    for (StringRef Core : coresOf(Build))
      if (StringRef Target = targetOf(Core); !Target.empty())
        Stock.Targets.push_back(Target.str());
    Stock.Language = "c++";
    Stock.Essential.push_back("-D__CPU_SIM");
    if (!Stock.lastValue("-std=").contains("++2"))
      Stock.Essential.push_back("-std=c++20");
    return {std::move(Stock)};
  }
};

} // namespace

const Toolchain &ascendToolchain() {
  static const Ascend Instance;
  return Instance;
}

} // namespace tilelint
