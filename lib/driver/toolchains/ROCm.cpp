// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/toolchains/ROCm.h"
#include "driver/files/Paths.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace tilelint {

/// pip installs hipcc as a script, and the SDK among the Python packages.
static void addPythonSDKs(StringRef Prefix, std::vector<std::string> &Out) {
  std::error_code Failure;
  for (sys::fs::directory_iterator It(Prefix + "/lib", Failure), End;
       It != End && !Failure; It.increment(Failure))
    if (sys::path::filename(It->path()).starts_with("python3"))
      for (StringRef Package : {"_rocm_sdk_devel", "_rocm_sdk_core"})
        Out.push_back((It->path() + "/site-packages/" + Package).str());
}

static void addAround(StringRef Compiler, StringRef Directory,
                      std::vector<std::string> &Out) {
  ErrorOr<std::string> Program = sys::findProgramByName(Compiler);
  if (!Program)
    return;
  std::string Named = absolutePath(*Program, Directory);
  for (const std::string &Path : {canonicalPath(Named), Named})
    for (StringRef Up = sys::path::parent_path(Path);
         Up.size() > 1 && Up != "/usr"; Up = sys::path::parent_path(Up))
      Out.push_back(Up.str());
  if (sys::path::filename(Named).starts_with("hipcc"))
    addPythonSDKs(sys::path::parent_path(sys::path::parent_path(Named)), Out);
}

std::vector<std::string> rocmPrefixes(const StockCommand &Stock,
                                      StringRef Compiler) {
  std::vector<std::string> Prefixes;
  for (StringRef Flag : {"--hip-path=", "--rocm-path="})
    if (StringRef Named = Stock.lastValue(Flag); !Named.empty())
      Prefixes.push_back(absolutePath(Named, Stock.Directory));
  if (!Compiler.empty())
    addAround(Compiler, Stock.Directory, Prefixes);
  for (StringRef Variable : {"HIP_PATH", "ROCM_PATH"})
    if (std::string Named = sys::Process::GetEnv(Variable).value_or("");
        !Named.empty())
      Prefixes.push_back(absolutePath(Named));
  for (StringRef Usual : {"/opt/rocm", "/usr/local", "/usr"})
    Prefixes.push_back((Stock.lastValue("--sysroot=") + Usual).str());
  return Prefixes;
}

} // namespace tilelint
