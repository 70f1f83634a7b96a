// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Clang's driver, with its diagnostics kept instead of printed.

#ifndef TILELINT_DRIVER_TOOLCHAINS_CLANGDRIVER_H
#define TILELINT_DRIVER_TOOLCHAINS_CLANGDRIVER_H

#include "clang/Basic/Diagnostic.h"
#include "clang/Basic/DiagnosticOptions.h"
#include "clang/Basic/Version.h"
#include "clang/Driver/Driver.h"
#include "clang/Frontend/TextDiagnosticBuffer.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/TargetParser/Host.h"

namespace tilelint {

struct ClangDriver {
  /// The driver finds Clang's own headers from this path. It is never run.
  static constexpr const char *Executable = TILELINT_LLVM_BIN_DIR "/clang++";

  explicit ClangDriver(
      llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files = nullptr)
      : Diags(new clang::DiagnosticIDs, DiagOptions, &Messages,
              /*ShouldOwnClient=*/false),
        Driver(Executable, llvm::sys::getDefaultTargetTriple(), Diags,
               "tilelint", std::move(Files)) {
    Driver.setCheckInputsExist(false);
    Driver.setProbePrecompiled(false);
  }

#if CLANG_VERSION_MAJOR >= 21
  clang::DiagnosticOptions DiagOptions;
#else
  clang::DiagnosticOptions *DiagOptions = new clang::DiagnosticOptions;
#endif
  clang::TextDiagnosticBuffer Messages;
  clang::DiagnosticsEngine Diags;
  clang::driver::Driver Driver;
};

} // namespace tilelint

#endif // TILELINT_DRIVER_TOOLCHAINS_CLANGDRIVER_H
