// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/report/Constants.h"
#include "clang/AST/ASTContext.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace tilelint::pto {

using Next = Definitions::Next;

void ConstantFinder::addExtentsOf(const TileOrigin &From) {
  if (!From.Written)
    return;
  // An alias such as TileLeft also takes its extents for the valid ones.
  for (unsigned I = 0; I < From.Written.getNumArgs(); ++I)
    if (TemplateArgumentLoc Argument = From.Written.getArgLoc(I);
        Argument.getArgument().getKind() == TemplateArgument::Expression &&
        !Argument.getSourceExpression()->getType()->isEnumeralType())
      add(*Argument.getSourceExpression());
}

/// The size of a type is no number that someone chose.
static const Expr *numberIn(Term Part) {
  const auto *E = dyn_cast_or_null<Expr>(
      dyn_cast_if_present<const Stmt *>(asWritten(Part)));
  return isa_and_nonnull<UnaryExprOrTypeTraitExpr>(E) ? nullptr : E;
}

static bool isVariable(Term Part) {
  const auto *Name = dyn_cast<DeclRefExpr>(numberIn(Part));
  return isa<SubstNonTypeTemplateParmExpr>(numberIn(Part)) ||
         (Name && isa<VarDecl>(Name->getDecl()));
}

void ConstantFinder::add(const Expr &E) {
  auto StopAtVariable = [](Term Part, const Definition *) {
    return !numberIn(Part)    ? Next::Skip
           : isVariable(Part) ? Next::Stop
                              : Next::Pass;
  };
  Names.walk(&E, 0, [&](Term Part, const Definition *Named) {
    if (!numberIn(Part))
      return Next::Skip;
    if (!Named || !isVariable(Part))
      return Next::Pass;
    unsigned Order = 0;
    // The use of an alias is known only from the type that it made.
    if (Named->Parameter && isa<TypeAliasTemplateDecl>(Named->Parameter->Owner))
      return Next::Skip;
    const auto *Value =
        dyn_cast_or_null<Expr>(dyn_cast_if_present<const Stmt *>(
            Named->Parameter ? Names.argumentOf(*Named->Parameter, Order)
                             : Named->Value));
    if (!Value || !Followed.insert(Value).second)
      return Next::Skip;
    if (Expr::EvalResult Folded; !Names.walk(Value, 0, StopAtVariable) &&
                                 !Value->isInstantiationDependent() &&
                                 Value->EvaluateAsInt(Folded, Names.Context))
      Found.push_back(
          {Named->Parameter ? Value->getBeginLoc() : Named->Name->getLocation(),
           "'" + Named->Name->getNameAsString() + "' is " +
               llvm::toString(Folded.Val.getInt(), 10) + " here"});
    return Next::Enter;
  });
}

void ConstantFinder::note(Finding &F) {
  constexpr size_t MaxShown = 4;
  llvm::append_range(F.Notes, ArrayRef(Found).take_front(MaxShown));
  Found.clear();
}

} // namespace tilelint::pto
