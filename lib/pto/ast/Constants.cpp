// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/ast/Constants.h"
#include "clang/AST/ASTContext.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace tilelint::pto {

static const FunctionDecl *functionAround(const Decl &D) {
  return dyn_cast_or_null<FunctionDecl>(D.getParentFunctionOrMethod());
}

void ConstantFinder::addExtentsOf(const TileOrigin &From) {
  if (!From.Written)
    return;
  // An alias such as TileLeft also takes its extents for the valid ones.
  for (unsigned I = 0; I < From.Written.getNumArgs(); ++I)
    if (TemplateArgumentLoc Argument = From.Written.getArgLoc(I);
        Argument.getArgument().getKind() == TemplateArgument::Expression &&
        !Argument.getSourceExpression()->getType()->isEnumeralType())
      add(*Argument.getSourceExpression(), functionAround(*From.Named));
}

void ConstantFinder::add(const Expr &E, const FunctionDecl *Function) {
  if (const auto *Use = dyn_cast<SubstNonTypeTemplateParmExpr>(&E)) {
    ++Names;
    return addParameter(*Use, Function);
  }
  if (const auto *Name = dyn_cast<DeclRefExpr>(&E)) {
    const auto *Variable = dyn_cast<VarDecl>(Name->getDecl());
    Names += Variable != nullptr;
    if (Variable && Variable->getAnyInitializer() &&
        !isa<ParmVarDecl>(Variable) && Variable->getType().isConstQualified())
      addDefinition(*Variable, Variable->getLocation(),
                    *Variable->getAnyInitializer(), functionAround(*Variable));
    return;
  }
  if (!isa<UnaryExprOrTypeTraitExpr>(E))
    for (const Stmt *Child : E.children())
      if (const auto *Part = dyn_cast_or_null<Expr>(Child))
        add(*Part, Function);
}

void ConstantFinder::addParameter(const SubstNonTypeTemplateParmExpr &Use,
                                  const FunctionDecl *Function) {
  const NamedDecl *Parameter = Use.getParameter();
  // A lambda uses the parameters of the function around it.
  while (Function && !Function->getPrimaryTemplate())
    Function = functionAround(*Function);
  auto Caller = Function ? Code.Requests.find(Function->getCanonicalDecl())
                         : Code.Requests.end();
  if (Caller == Code.Requests.end() ||
      Use.getIndex() >= Caller->second.TemplateArguments.size())
    return;
  ArrayRef<NamedDecl *> Own =
      Function->getPrimaryTemplate()->getTemplateParameters()->asArray();
  const TemplateArgumentLoc &Argument =
      Caller->second.TemplateArguments[Use.getIndex()];
  if (Use.getIndex() < Own.size() &&
      Own[Use.getIndex()]->getDeclName() == Parameter->getDeclName() &&
      Argument.getArgument().getKind() == TemplateArgument::Expression)
    addDefinition(*Parameter, Argument.getLocation(),
                  *Argument.getSourceExpression(), Caller->second.From);
}

void ConstantFinder::addDefinition(const NamedDecl &Name, SourceLocation Loc,
                                   const Expr &Value,
                                   const FunctionDecl *Function) {
  constexpr size_t MaxFollowed = 256;
  if (Followed.size() >= MaxFollowed || !Followed.insert(&Value).second)
    return;
  unsigned Before = Names;
  add(Value, Function);
  Expr::EvalResult Folded;
  if (Names == Before && !Value.isInstantiationDependent() &&
      Value.EvaluateAsInt(Folded, Name.getASTContext()))
    Found.push_back({Loc, "'" + Name.getNameAsString() + "' is " +
                              llvm::toString(Folded.Val.getInt(), 10) +
                              " here"});
}

void ConstantFinder::note(Finding &F) {
  constexpr size_t MaxShown = 4;
  llvm::append_range(F.Notes, ArrayRef(Found).take_front(MaxShown));
  Found.clear();
}

} // namespace tilelint::pto
