// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/reach/TileMentions.h"
#include "pto/reach/Statements.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace tilelint::pto {

void TileMentions::addClosuresOf(const Decl &D) {
  auto Add = [&](const VarDecl &Holder) {
    const CXXRecordDecl *Class =
        Holder.getType().getNonReferenceType()->getAsCXXRecordDecl();
    if (Class && Class->isLambda())
      Named.insert(Class);
  };
  if (const auto *Function = dyn_cast<FunctionDecl>(&D))
    for (const ParmVarDecl *Parameter : Function->parameters())
      Add(*Parameter);
  else if (isa<VarDecl>(D) && D.isReferenced())
    Add(cast<VarDecl>(D));
}

bool TileMentions::isOnlyMentioned(const DeclaratorDecl &D) {
  const auto *Function = dyn_cast<FunctionDecl>(&D);
  if (!Function || Function->isUsed())
    return false;
  const auto *Method = dyn_cast<CXXMethodDecl>(Function);
  if (Method && Method->getParent()->isLambda())
    return Named.contains(Method->getParent());
  // A template that is only mentioned is still counted as never instantiated.
  if (Function->isTemplated() || (Method && Method->isVirtual()))
    return false;

  SmallVector<const Stmt *> Stack;
  for (const DeclaratorDecl *Pattern : std::exchange(Patterns, {}))
    Stack.push_back(codeOf(*Pattern));
  while (!Stack.empty()) {
    const Stmt *S = Stack.pop_back_val();
    if (const auto *Name = dyn_cast_or_null<OverloadExpr>(S))
      for (const NamedDecl *Candidate : Name->decls())
        Named.insert(Candidate->getUnderlyingDecl()->getCanonicalDecl());
    if (S)
      llvm::append_range(Stack, S->children());
  }
  return Function->isReferenced() ||
         Named.contains(Function->getCanonicalDecl());
}

} // namespace tilelint::pto
