// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Reads a kernel as the Linx fork of Clang does, but for the host's machine.

#include "dialects/Dialect.h"
#include "driver/files/Paths.h"
#include "driver/toolchains/Toolchain.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace tilelint {

/// The value of `--target=TRIPLE` or `-target TRIPLE`.
static StringRef tripleOf(const BuildCommand &Build) {
  StringRef Triple;
  for (auto [Previous, Word] : zip(Build.Words, drop_begin(Build.Words)))
    if (StringRef Value = Word;
        Previous == "-target" || Value.consume_front("--target="))
      Triple = Value;
  return Triple;
}

static bool hasTileExtension(const BuildCommand &Build) {
  return is_contained(Build.Words, "-mlxbc");
}

/// The headers that the compiler carries, in <prefix>/lib/clang/<version>.
static std::string builtinHeadersOf(const BuildCommand &Build) {
  std::string Compiler = absolutePath(Build.compiler(), Build.Directory);
  std::error_code Failure;
  for (sys::fs::directory_iterator
           It(sys::path::parent_path(Compiler) + "/../lib/clang", Failure),
       End;
       It != End && !Failure; It.increment(Failure))
    if (sys::fs::exists(It->path() + "/include/linx_blkc.h"))
      return absolutePath(It->path() + "/include");
  return "";
}

namespace {

class Linx : public Toolchain {
  bool claims(const BuildCommand &Build, const StockCommand &) const override {
    return tripleOf(Build).starts_with("linx") || hasTileExtension(Build) ||
           any_of(Build.Words, [](StringRef Word) {
             return is_contained({"-D__linx", "-DPTO_LINX_CPU_SIM"},
                                 Word.split('=').first);
           });
  }

  std::vector<StockCommand> complete(const BuildCommand &Build,
                                     StockCommand Stock) const override {
    Stock.Language = "c++";
    std::vector<std::string> &Flags = Stock.Essential;
    Flags.emplace_back(LinxFlag);
    if (tripleOf(Build).starts_with("linx64v5") || hasTileExtension(Build))
      Flags.insert(Flags.begin(), "-D__linx");
    if (hasTileExtension(Build))
      Flags.insert(Flags.begin(), {"-include", "linx_blkc.h"});
    if (std::string Own = builtinHeadersOf(Build); !Own.empty())
      Flags.insert(Flags.end(),
                   {"-I" + Own + "/tileop-api", "-idirafter" + Own});
    Flags.insert(Flags.end(), {"-idirafter" + fallbackDirectory("linx"),
                               "-include", "linx-builtins.h"});
    return {std::move(Stock)};
  }

  std::string whatSupplies(StringRef Header) const override {
    if (!Header.starts_with("common/pto_") && !Header.starts_with("jcore/"))
      return "";
    return "it is part of Linx-TileOP-API; name that library's include folder "
           "with --extra-arg=-IFOLDER";
  }
};

} // namespace

const Toolchain &linxToolchain() {
  static const Linx Instance;
  return Instance;
}

} // namespace tilelint
