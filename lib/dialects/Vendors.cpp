// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The dialects of the vendors' compilers.

#include "core/ast/ClangInternals.h"
#include "dialects/AscendSyntax.h"
#include "dialects/Dialect.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Sema.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace tilelint {

static bool isInPTO(SourceLocation Loc, const SourceManager &SM) {
  StringRef File = SM.getFilename(SM.getExpansionLoc(Loc));
  return llvm::any_of(
      std::array{"pto/common/", "pto/comm/", "pto/npu/"},
      [&](StringRef Folder) {
        size_t Start = File.rfind(Folder);
        return Start != StringRef::npos &&
               SM.getFileManager().getOptionalFileRef(
                   (File.take_front(Start) + "pto/pto-inst.hpp").str());
      });
}

namespace {

class AscendDialect : public Dialect {
  void prepare(Preprocessor &PP) override { ascend::acceptDeviceSyntax(PP); }

  /// The library's bodies are made of intrinsics, and no rule looks into them.
  bool skipsBody(const Decl &Function) const override {
    return isInPTO(Function.getLocation(),
                   Function.getASTContext().getSourceManager());
  }

  bool excuses(const Diagnostic &D, const Sema *Semantics) override {
    if (!Semantics || D.getID() < diag::DIAG_START_PARSE ||
        !isInPTO(D.getLocation(), Semantics->getSourceManager()))
      return false;
    // Nothing can be lost on a device that has no rules.
    Preprocessor &PP = Semantics->getPreprocessor();
    if (!PP.isMacroDefined("__DAV_C220__") &&
        !PP.isMacroDefined("__DAV_C310__"))
      return true;
    // Without address spaces, a specialization for one repeats its template.
    return D.getID() == diag::err_redefinition ||
           D.getID() == diag::err_partial_spec_args_match_primary_template;
  }
};

class HIPDialect : public Dialect {
  /// Each release of HIP calls built-in functions that only its own compiler
  /// is sure to have.
  bool skipsBody(const Decl &Function) const override {
    const SourceManager &SM = Function.getASTContext().getSourceManager();
    return SM.getFilename(SM.getExpansionLoc(Function.getLocation()))
        .contains("/hip/amd_detail/");
  }
};

class LinxDialect : public Dialect {
  /// The library's device half is assembly and builtins, and no rule reads it.
  bool skipsBody(const Decl &Function) const override {
    const SourceManager &SM = Function.getASTContext().getSourceManager();
    StringRef Folder = llvm::sys::path::parent_path(
        SM.getFilename(SM.getExpansionLoc(Function.getLocation())));
    return llvm::sys::path::filename(Folder) == "jcore" &&
           SM.getFileManager().getOptionalFileRef(
               (Folder + "/template_asm.hpp").str());
  }

  /// Kernels have assembly of their own, with Linx's registers and constraints.
  bool excuses(const Diagnostic &D, const Sema *) override {
    return isAboutInlineAssembly(D);
  }
};

} // namespace

std::unique_ptr<Dialect> createAscendDialect() {
  return std::make_unique<AscendDialect>();
}

std::unique_ptr<Dialect> createHIPDialect() {
  return std::make_unique<HIPDialect>();
}

std::unique_ptr<Dialect> createLinxDialect() {
  return std::make_unique<LinxDialect>();
}

} // namespace tilelint
