// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/toolchains/StockCommand.h"
#include "driver/files/Paths.h"
#include "driver/toolchains/ClangDriver.h"
#include "driver/toolchains/ProjectHeaders.h"
#include "driver/toolchains/Toolchain.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace tilelint {

static bool startsWithAny(StringRef Name,
                          std::initializer_list<StringRef> Prefixes) {
  return any_of(Prefixes, [&](StringRef P) { return Name.starts_with(P); });
}

static bool isEssential(StringRef Flag) {
  return startsWithAny(Flag,
                       {"-D", "-U", "-I", "-i", "-std", "-nostd", "--sysroot",
                        "--gcc-", "-nogpuinc", "--no-offload-inc",
                        "--rocm-path", "--hip-path", "--offload-device-only",
                        "--offload-host-only", "-Wp,", "-fplugin-arg"});
}

/// Flags that would write files, print, load code or only affect warnings.
static bool isUnwanted(StringRef Flag) {
  return is_contained({"-o", "-c", "-S", "-E", "-v", "-H", "-###", "-mllvm",
                       "-fplugin=", "--offload-arch=", "--version", "-help",
                       "--"},
                      Flag) ||
         (Flag.starts_with("-W") && Flag != "-Wp,") ||
         startsWithAny(Flag, {"-M", "-save-", "-ftime-", "-fpass-plugin",
                              "-serialize-", "-print-", "-dump", "-pedantic",
                              "-fmodule-mapper", "-gen-cdb", "-fproc-stat"});
}

/// Skips launchers, and the variables that `env` sets.
static ArrayRef<std::string> dropLaunchers(ArrayRef<std::string> Args) {
  auto IsLauncher = [](StringRef Arg) {
    return Arg.contains('=') ||
           is_contained({"ccache", "sccache", "distcc", "icecc", "buildcache",
                         "env", "time"},
                        sys::path::filename(Arg));
  };
  while (Args.size() > 1 && IsLauncher(Args[0]) &&
         !StringRef(Args[1]).starts_with("-"))
    Args = Args.drop_front();
  return Args;
}

StringRef StockCommand::lastValue(StringRef Prefix) const {
  for (StringRef Flag : reverse(Essential))
    if (Flag.consume_front(Prefix))
      return Flag;
  return "";
}

std::vector<std::string> StockCommand::includeDirectories() const {
  std::vector<std::string> Found;
  for (auto [Index, Word] : enumerate(Essential))
    for (StringRef Flag : {"-I", "-iquote", "-isystem", "-idirafter"})
      if (StringRef Value = Word; Value.consume_front(Flag)) {
        if (Value.empty() && Index + 1 < Essential.size())
          Value = Essential[Index + 1];
        Found.push_back(absolutePath(Value, Directory));
      }
  return Found;
}

std::string StockCommand::directoryWith(StringRef Header) const {
  for (const std::string &Candidate : includeDirectories())
    if (sys::fs::exists(Candidate + "/" + Header))
      return Candidate;
  return "";
}

std::vector<StringRef> BuildCommand::values(StringRef Prefix) const {
  std::vector<StringRef> Found;
  for (StringRef Word : Words.drop_front())
    if (Word.consume_front(Prefix))
      Found.push_back(Word);
  return Found;
}

static void translate(const opt::Arg &A, const opt::ArgList &All,
                      StockCommand &Stock) {
  const opt::Option &Option = A.getOption();
  std::string Flag(Option.getPrefixedName());
  if (Flag == "-w" ||
      (StringRef(Flag).starts_with("-W") && !StringRef(Flag).ends_with(",")))
    return Stock.Warnings.push_back(A.getAsString(All));
  if (Option.getKind() == opt::Option::InputClass ||
      Option.getKind() == opt::Option::UnknownClass || isUnwanted(Flag))
    return;
  if (Flag == "-x") {
    // A trailing "-x none" is for the linker's inputs.
    if (StringRef(A.getValue()) != "none")
      Stock.Language = A.getValue();
    return;
  }
  opt::ArgStringList Words;
  A.render(All, Words);
  // -Xarch_device and its kin matter as much as the flag that they pass on.
  if (StringRef(Flag).starts_with("-Xarch_"))
    Flag = A.getValues().back();
  if (isUnwanted(Flag))
    return;
  // As in "-Xclang -include -Xclang FILE".
  bool IsValue =
      Flag == "-Xclang" && *A.getValue() != '-' && !Stock.Optional.empty();
  if (!isEssential(Flag) && !IsValue)
    Stock.Optional.emplace_back();
  append_range(isEssential(Flag) ? Stock.Essential : Stock.Optional.back(),
               Words);
}

void removeFlags(SmallVectorImpl<const char *> &Words,
                 ArrayRef<std::string> Patterns) {
  if (Patterns.empty())
    return;
  ClangDriver Clang;
  bool HasErrors = false;
  opt::InputArgList Parsed =
      Clang.Driver.ParseArgStrings(Words, /*UseDriverMode=*/true, HasErrors);
  size_t End = Words.size();
  for (const opt::Arg *A : reverse(Parsed)) {
    StringRef Written = Words[A->getIndex()];
    if (A->getOption().getKind() != opt::Option::UnknownClass &&
        any_of(Patterns, [&](StringRef Pattern) {
          return Pattern.consume_back("*")
                     ? Written.starts_with(Pattern)
                     : Written == Pattern ||
                           A->getSpelling().rtrim('=') == Pattern.rtrim('=');
        }))
      Words.erase(Words.begin() + A->getIndex(), Words.begin() + End);
    End = A->getIndex();
  }
}

static const Toolchain *claimantOf(const BuildCommand &Build,
                                   const StockCommand &Stock) {
  for (const Toolchain *Vendor : toolchains())
    if (Vendor->claims(Build, Stock))
      return Vendor;
  return nullptr;
}

std::vector<StockCommand> toStockCommands(BuildCommand Build) {
  Build.Words = dropLaunchers(Build.Words);
  std::vector<const char *> Words;
  for (const std::string &Word : Build.Words.drop_front())
    Words.push_back(Word.c_str());

  ClangDriver Clang;
  bool HasErrors = false;
  opt::InputArgList Parsed =
      Clang.Driver.ParseArgStrings(Words, /*UseDriverMode=*/true, HasErrors);
  StockCommand Stock;
  Stock.Directory = Build.Directory;
  for (const opt::Arg *A : Parsed)
    translate(*A, Parsed, Stock);
  if (Stock.Language == "c++-header")
    Stock.Language = "c++";

  Stock.Vendor = claimantOf(Build, Stock);
  if (!Stock.Vendor && Build.From != BuildCommand::Origin::Database) {
    addProjectHeaders(Build.Path, Stock);
    Stock.Vendor = claimantOf(Build, Stock);
  }
  if (const Toolchain *Vendor = Stock.Vendor)
    return Vendor->complete(Build, std::move(Stock));
  addPyTorch(Build.Path, Stock);
  if (Stock.Language.empty())
    Stock.Language = sys::path::extension(Build.Path) == ".cu" ? "cuda" : "c++";
  return {std::move(Stock)};
}

} // namespace tilelint
