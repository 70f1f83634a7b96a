// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/report/Binding.h"
#include "rules/pto/Operation.h"

using namespace clang;

namespace tilelint::pto {

Verdict checkBinding(const FoldedCall &Folded) {
  const auto *Whole = dyn_cast<CallExpr>(Folded.Where->Whole);
  const FunctionDecl *Callee = Whole ? Whole->getDirectCallee() : nullptr;
  const FunctionTemplateDecl *Template =
      Callee ? Callee->getPrimaryTemplate() : nullptr;
  if (!Template || Folded.Values.find(Role::Tmp) ||
      !llvm::is_contained(Folded.Op->Operands, Role::Tmp))
    return std::nullopt;
  ArrayRef<ParmVarDecl *> Declared = Template->getTemplatedDecl()->parameters();
  if (Declared.size() < 2 || !Declared.back()->isParameterPack() ||
      Declared.size() > Folded.Values.Operands.size())
    return std::nullopt;
  Role Taken = Folded.Values.Operands[Declared.size() - 1].For;
  if (!isTile(Taken))
    return std::nullopt;
  return Violation{
      &ScratchRule, Taken,
      formatText("is taken for an event to wait for, because these "
                 "headers have this form only with a scratch tile")};
}

} // namespace tilelint::pto
