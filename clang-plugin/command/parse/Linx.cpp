// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "command/parse/Toolchain.h"

using namespace llvm;

namespace tilelint {
namespace {

class Linx : public Toolchain {
  bool claims(const BuildCommand &Build, const StockCommand &) const override {
    return !Build.values("--target=linx").empty();
  }

  std::vector<StockCommand> complete(const BuildCommand &,
                                     StockCommand Stock) const override {
    Stock.Language = "c++";
    Stock.Essential.push_back("-D__linx");
    return {std::move(Stock)};
  }
};

} // namespace

const Toolchain &linxToolchain() {
  static const Linx Instance;
  return Instance;
}

} // namespace tilelint
