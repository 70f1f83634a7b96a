// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "command/parse/StockCommand.h"
#include "command/parse/ClangDriver.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/TargetParser/TargetParser.h"

using namespace llvm;

namespace tilelint {

static bool startsWithAny(StringRef Name,
                          std::initializer_list<StringRef> Prefixes) {
  return any_of(Prefixes, [&](StringRef P) { return Name.starts_with(P); });
}

static bool isEssential(StringRef Flag) {
  return startsWithAny(Flag, {"-D", "-U", "-I", "-i", "-std", "-nostd",
                              "--sysroot", "--gcc-", "-nogpuinc",
                              "--no-offload-inc", "--rocm-path", "--hip-path",
                              "--offload-device-only", "--offload-host-only",
                              "-Wp,", "-Xarch_", "-fplugin-arg"});
}

/// Flags that would write files, print, load code or only affect warnings.
static bool isUnwanted(StringRef Flag) {
  return is_contained({"-o", "-c", "-S", "-E", "-v", "-H", "-###", "-mllvm",
                       "-fplugin=", "--version", "-help", "--"},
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

/// The ROCm installation that holds \p Compiler, as in <rocm>/llvm/bin/clang.
static std::string rocmAround(StringRef Compiler) {
  ErrorOr<std::string> Found = sys::findProgramByName(Compiler);
  StringRef Root = Found ? StringRef(*Found) : StringRef();
  while (!(Root = sys::path::parent_path(Root)).empty())
    if (sys::fs::exists(Root + "/include/hip/hip_runtime.h"))
      return Root == "/usr" || Root == "/" ? "" : Root.str();
  return "";
}

static StringRef ascendTarget(StringRef Core) {
  return StringSwitch<StringRef>(Core.lower())
      .StartsWith("dav-c220", "a2a3")
      .StartsWith("dav-2201", "a2a3")
      .StartsWith("ascend910b", "a2a3")
      .StartsWith("dav-c310", "a5")
      .StartsWith("dav-3510", "a5")
      .Default("");
}

namespace {

class Translator {
public:
  explicit Translator(StringRef Directory) { Result.Directory = Directory; }

  void add(const opt::Arg &A, const opt::ArgList &All) {
    const opt::Option &Option = A.getOption();
    if (Option.getKind() == opt::Option::InputClass ||
        addVendorFlag(All.getArgString(A.getIndex())) ||
        Option.getKind() == opt::Option::UnknownClass)
      return;
    std::string Flag(Option.getPrefixedName());
    if (Flag == "-x") {
      // A trailing "-x none" is for the linker's inputs.
      if (StringRef(A.getValue()) != "none")
        Result.Language = A.getValue();
    } else if (Flag == "--offload-arch=") {
      for (StringRef List : A.getValues())
        addGPUs(List);
    } else if (!isUnwanted(Flag)) {
      opt::ArgStringList Words;
      A.render(All, Words);
      HasRocmPath |= Flag == "--rocm-path=" || Flag == "--hip-path=";
      if (Flag == "-std=")
        IsCXX20 = StringRef(A.getValue()).contains("++2");
      // As in "-Xclang -include -Xclang FILE".
      bool IsValue =
          Flag == "-Xclang" && *A.getValue() != '-' && !Result.Optional.empty();
      if (!isEssential(Flag) && !IsValue)
        Result.Optional.emplace_back();
      append_range(
          isEssential(Flag) ? Result.Essential : Result.Optional.back(), Words);
    }
  }

  StockCommand finish(StringRef Compiler, StringRef Path) {
    bool IsHipcc = sys::path::filename(Compiler).starts_with("hipcc");
    StringRef Extension = sys::path::extension(Path);
    if (Result.Language.empty())
      Result.Language = IsHipcc || NamesGPU || Extension == ".hip" ? "hip"
                        : Extension == ".cu"                       ? "cuda"
                                                                   : "c++";
    if (IsAscend || Extension == ".cce" || Extension == ".asc" ||
        Result.Language == "cce" || Result.Language == "asc")
      finishAscend();
    else if (Result.Language == "hip")
      finishHIP(Compiler);
    else if (Result.Language == "c++-header")
      Result.Language = "c++";
    return std::move(Result);
  }

private:
  bool addVendorFlag(StringRef Word) {
    if (Word.consume_front("--amdgpu-target=")) {
      addGPUs(Word);
      return true;
    }
    if (!Word.consume_front("--cce-aicore-arch=") &&
        !Word.consume_front("--cce-soc-version=") &&
        !Word.consume_front("--npu-arch="))
      return false;
    IsAscend = true;
    if (StringRef Target = ascendTarget(Word); !Target.empty())
      Result.Targets.push_back(Target.str());
    return true;
  }

  void addGPUs(StringRef List) {
    NamesGPU = true;
    for (StringRef ID : split(List, ',')) {
      // "gfx90a:xnack+" and "gfx90a:xnack-" need one pass between them.
      std::string GPU = ID.split(':').first.str();
      if (!is_contained(Result.Targets, GPU))
        Result.Targets.push_back(GPU);
    }
  }

  void finishHIP(StringRef Compiler) {
    std::vector<std::string> &Flags = Result.Essential;
    Flags.insert(Flags.begin(), {"-nogpulib", "-D__HIP_PLATFORM_AMD__"});
    if (std::string Root = rocmAround(Compiler); !HasRocmPath && !Root.empty())
      Flags.push_back("--rocm-path=" + Root);
    size_t Before = Flags.size();
    for (const std::string &GPU : Result.Targets)
      if (AMDGPU::parseArchAMDGCN(GPU) != AMDGPU::GK_NONE)
        Flags.push_back("--offload-arch=" + GPU);
    // Clang would fall back on a GPU that nobody asked for.
    if (Flags.size() == Before)
      Flags.push_back("--offload-host-only");
  }

  /// Stock Clang has no Ascend language. PTO's CPU simulator declares the same
  /// tiles and operations in plain C++20.
  void finishAscend() {
    Result.Language = "c++";
    Result.Essential.push_back("-D__CPU_SIM");
    if (!IsCXX20)
      Result.Essential.push_back("-std=c++20");
  }

  StockCommand Result;
  bool NamesGPU = false, IsAscend = false, HasRocmPath = false, IsCXX20 = false;
};

} // namespace

StockCommand toStockCommand(ArrayRef<std::string> Args, StringRef Directory,
                            StringRef Path) {
  Args = dropLaunchers(Args);
  std::vector<const char *> Words;
  for (const std::string &Arg : Args.drop_front())
    Words.push_back(Arg.c_str());

  ClangDriver Clang;
  bool HasErrors = false;
  opt::InputArgList Parsed =
      Clang.Driver.ParseArgStrings(Words, /*UseDriverMode=*/true, HasErrors);
  Translator Stock(Directory);
  for (const opt::Arg *A : Parsed)
    Stock.add(*A, Parsed);
  return Stock.finish(Args.front(), Path);
}

} // namespace tilelint
