// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ast/ck/GPUDependence.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace clang;

namespace tilelint::ck {
namespace {

class DependenceSearch {
public:
  explicit DependenceSearch(SourceText &Source) : Source(Source) {}

  bool run(const TemplateArgument &Arg) {
    add(Arg);
    while (!Work.empty() && !Found) {
      const Stmt *S = Work.pop_back_val();
      Found = Source.dependsOnGPU(S->getSourceRange());
      llvm::copy_if(S->children(), std::back_inserter(Work),
                    [](const Stmt *Child) { return Child; });
      if (const auto *Name = dyn_cast<DeclRefExpr>(S))
        add(*Name->getDecl());
    }
    return Found;
  }

private:
  void add(const TemplateArgument &Arg) {
    if (Arg.getKind() == TemplateArgument::Expression)
      Work.push_back(Arg.getAsExpr());
    if (Arg.getKind() != TemplateArgument::Type ||
        !Seen.insert(Arg.getAsType().getTypePtr()).second)
      return;
    if (const auto *Alias = Arg.getAsType()->getAs<TypedefType>()) {
      Found = Found || Source.dependsOnGPU(Alias->getDecl()->getSourceRange());
      add(TemplateArgument(Alias->desugar()));
    }
    if (const auto *Id = Arg.getAsType()->getAs<TemplateSpecializationType>())
      for (const TemplateArgument &Inner : Id->template_arguments())
        add(Inner);
  }

  void add(const ValueDecl &D) {
    const Stmt *Definition = D.getBody();
    if (const auto *Constant = dyn_cast<VarDecl>(&D))
      Definition = Constant->getAnyInitializer();
    else if (const auto *Enumerator = dyn_cast<EnumConstantDecl>(&D))
      Definition = Enumerator->getInitExpr();
    if (Definition && Seen.insert(Definition).second)
      Work.push_back(Definition);
  }

  SourceText &Source;
  SmallVector<const Stmt *> Work;
  llvm::SmallPtrSet<const void *, 8> Seen;
  bool Found = false;
};

} // namespace

bool dependsOnGPU(const Origin &O, SourceText &Source) {
  return Source.dependsOnGPU(O.Shown.getBegin()) ||
         DependenceSearch(Source).run(O.Argument);
}

} // namespace tilelint::ck
