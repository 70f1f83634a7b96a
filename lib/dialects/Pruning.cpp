// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "dialects/Pruning.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/Expr.h"
#include "clang/AST/Stmt.h"

using namespace clang;

namespace tilelint {

/// Returns whether \p S must go as a whole.
static bool prune(Stmt *S, const ASTContext &Context) {
  if (!S)
    return false;
  if (const auto *Name = dyn_cast<DeclRefExpr>(S))
    return Name->getDecl()->isInvalidDecl();
  bool MustGo = false;
  for (Stmt *&Child : S->children()) {
    if (!prune(Child, Context))
      continue;
    if (isa<CompoundStmt>(S))
      Child = new (Context) NullStmt(Child->getBeginLoc());
    else
      MustGo = true;
  }
  auto *Declared = dyn_cast<DeclStmt>(S);
  if (!Declared ||
      (!MustGo && llvm::none_of(Declared->decls(), [](const Decl *Each) {
        return Each->isInvalidDecl();
      })))
    return MustGo;
  // What names them must go too.
  for (Decl *Each : Declared->decls())
    Each->setInvalidDecl();
  return true;
}

void pruneInvalidStatements(Decl &D) {
  if (auto *Template = dyn_cast<TemplateDecl>(&D)) {
    if (NamedDecl *Pattern = Template->getTemplatedDecl())
      pruneInvalidStatements(*Pattern);
  } else if (auto *Function = dyn_cast<FunctionDecl>(&D)) {
    if (Function->isTemplated() && Function->doesThisDeclarationHaveABody())
      prune(Function->getBody(), D.getASTContext());
  } else if (isa<NamespaceDecl, LinkageSpecDecl, CXXRecordDecl>(D)) {
    for (Decl *Member : cast<DeclContext>(D).noload_decls())
      pruneInvalidStatements(*Member);
  }
}

} // namespace tilelint
