// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/check/Declarations.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace tilelint {

/// Visits what is written in \p File, outer declarations first.
static void forEachNamed(
    const DeclContext &Scope, const std::string &Prefix, FileID File,
    llvm::function_ref<void(const NamedDecl &, const std::string &)> Visit) {
  const SourceManager &SM = Scope.getParentASTContext().getSourceManager();
  for (const Decl *D : Scope.noload_decls()) {
    bool IsOpen = isa<NamespaceDecl, LinkageSpecDecl, ExportDecl>(D);
    if (D->isImplicit() ||
        (IsOpen ? SM.isInSystemHeader(D->getLocation())
                : SM.getFileID(SM.getExpansionLoc(D->getLocation())) != File))
      continue;
    const auto *Named = dyn_cast<NamedDecl>(D);
    std::string Name = Named && Named->getIdentifier()
                           ? Prefix + "::" + Named->getName().str()
                           : Prefix;
    if (Named && !IsOpen)
      Visit(*Named, Name);
    if (const auto *Template = dyn_cast<TemplateDecl>(D))
      D = Template->getTemplatedDecl();
    if (const auto *Inner = dyn_cast_or_null<DeclContext>(D))
      forEachNamed(*Inner, Name, File, Visit);
  }
}

std::string Declarations::nameAround(SourceLocation Loc) {
  if (Loc.isInvalid())
    return "";
  const SourceManager &SM = Context.getSourceManager();
  auto [File, Offset] = SM.getDecomposedExpansionLoc(Loc);
  auto [Entry, IsNew] = ByFile.try_emplace(File);
  std::vector<Extent> &All = Entry->second;
  if (IsNew) {
    forEachNamed(*Context.getTranslationUnitDecl(), "", File,
                 [&](const NamedDecl &D, const std::string &Name) {
                   CharSourceRange Range =
                       SM.getExpansionRange(D.getSourceRange());
                   All.push_back({SM.getFileOffset(Range.getBegin()),
                                  SM.getFileOffset(Range.getEnd()), Name});
                 });
    llvm::sort(All, [](const Extent &A, const Extent &B) {
      return std::tie(A.Begin, B.End, A.Name) <
             std::tie(B.Begin, A.End, B.Name);
    });
  }
  for (auto Before = llvm::partition_point(
           All, [At = Offset](const Extent &E) { return E.Begin <= At; });
       Before != All.begin();)
    if ((--Before)->End >= Offset)
      return Before->Name;
  return "";
}

std::vector<uint64_t> Declarations::linkedSymbols() const {
  std::vector<uint64_t> Symbols;
  forEachNamed(
      *Context.getTranslationUnitDecl(), "",
      Context.getSourceManager().getMainFileID(),
      [&](const NamedDecl &D, const std::string &Name) {
        const auto *Function = dyn_cast<FunctionDecl>(&D);
        const auto *Variable = dyn_cast<VarDecl>(&D);
        // A variable's type is no part of its name for the linker.
        if ((Function ? !Function->isInlined()
                      : Variable && Variable->hasExternalStorage()) &&
            !D.isTemplated() && !D.isInvalidDecl() && D.isExternallyVisible() &&
            D.isFirstDecl())
          Symbols.push_back(llvm::hash_combine(
              Name,
              cast<ValueDecl>(D).getType().getCanonicalType().getAsString()));
      });
  return Symbols;
}

} // namespace tilelint
