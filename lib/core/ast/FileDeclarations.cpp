// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/ast/FileDeclarations.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace tilelint {

static bool isScope(const Decl &D) {
  return isa<NamespaceDecl, LinkageSpecDecl, ExportDecl>(D);
}

std::map<FileID, std::vector<const Decl *>> &FileDeclarations::all() {
  const SourceManager &SM = Context.getSourceManager();
  if (Scopes.empty())
    Scopes.push_back({Context.getTranslationUnitDecl()});
  for (size_t I = 0; I < Scopes.size(); ++I) {
    auto [Scope, First, Last] = Scopes[I];
    // What is read from a precompiled header goes in front.
    const Decl *Front = *Scope->noload_decls_begin();
    for (const Decl *D = Last && Front == First ? Last->getNextDeclInContext()
                                                : Front;
         D; D = D->getNextDeclInContext()) {
      if (!isScope(*D))
        ByFile[SM.getFileID(SM.getExpansionLoc(D->getLocation()))].push_back(D);
      else if (!SM.isInSystemHeader(D->getLocation()))
        Scopes.push_back({cast<DeclContext>(D)});
      Scopes[I] = {Scope, Front, D};
    }
  }
  return ByFile;
}

ArrayRef<const Decl *> FileDeclarations::of(FileID File) {
  const SourceManager &SM = Context.getSourceManager();
  if (File.isInvalid() || !SM.isLoadedFileID(File))
    return all()[File];
  auto [Entry, IsNew] = Precompiled.try_emplace(File);
  SmallVector<Decl *> Stored;
  if (IsNew)
    Context.getExternalSource()->FindFileRegionDecls(
        File, 0, SM.getFileIDSize(File), Stored);
  llvm::copy_if(Stored, std::back_inserter(Entry->second),
                [](const Decl *D) { return !isScope(*D); });
  return Entry->second;
}

const Decl *FileDeclarations::around(SourceLocation Loc) {
  const SourceManager &SM = Context.getSourceManager();
  FileID File = SM.getFileID(Loc);
  for (const Decl *D : (ByFile.count(File) ? ByFile : all())[File])
    if (CharSourceRange Text = SM.getExpansionRange(D->getSourceRange());
        Text.getBegin() <= Loc && Loc <= Text.getEnd())
      return D;
  return nullptr;
}

} // namespace tilelint
