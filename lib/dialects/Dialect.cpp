// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "dialects/Dialect.h"
#include "core/ast/ClangInternals.h"
#include "clang/AST/DeclGroup.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/PreprocessorOptions.h"

using namespace clang;

namespace tilelint {

Dialects::Dialects(const PreprocessorOptions &Command) {
  for (auto [Flag, Create] : {std::pair(AscendFlag, &createAscendDialect),
                              std::pair(HIPFlag, &createHIPDialect),
                              std::pair(LinxFlag, &createLinxDialect),
                              std::pair(PyTorchFlag, &createPyTorchDialect)})
    if (llvm::is_contained(llvm::make_first_range(Command.Macros),
                           StringRef(Flag).drop_front(2)))
      Named.push_back(Create());
}

void Dialects::prepare(Preprocessor &PP) {
  for (const auto &Each : Named)
    Each->prepare(PP);
}

void Dialects::parsed(DeclGroupRef Group) {
  for (const auto &Each : Named)
    for (Decl *D : Group)
      Each->parsed(*D);
}

bool Dialects::skipsBody(const Decl &Function) const {
  return llvm::any_of(
      Named, [&](const auto &Each) { return Each->skipsBody(Function); });
}

/// Errors that hide nothing from the finders, whatever the dialect.
static bool isHarmless(const Diagnostic &D) {
  // A function body that we skipped causes this.
  if (D.getID() == diag::err_undefined_internal_type)
    return true;
  // A library's assembly is for a machine that stock Clang does not know.
  return isAboutInlineAssembly(D) &&
         !D.getSourceManager().isWrittenInMainFile(
             D.getSourceManager().getExpansionLoc(D.getLocation()));
}

bool Dialects::excuses(const Diagnostic &D, const Sema *Semantics) {
  return isHarmless(D) || llvm::any_of(Named, [&](const auto &Each) {
           return Each->excuses(D, Semantics);
         });
}

std::vector<SourceLocation> Dialects::damage() const {
  std::vector<SourceLocation> All;
  for (const auto &Each : Named)
    llvm::append_range(All, Each->damage());
  return All;
}

} // namespace tilelint
