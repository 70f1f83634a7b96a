// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/reach/LocalConstants.h"
#include "core/flow/Arithmetic.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"

using namespace clang;
using llvm::APSInt;

namespace tilelint::pto {

bool LocalConstants::isFollowed(const Decl *D) const {
  const auto *Local = dyn_cast<VarDecl>(D);
  const DeclContext *Scope = D->getDeclContext();
  while (isa<CapturedDecl>(Scope))
    Scope = Scope->getParent();
  return Local && Local->isLocalVarDecl() && Local->hasLocalStorage() &&
         Local->getType()->isIntegerType() &&
         !Local->getType().isVolatileQualified() &&
         !Local->hasAttr<BlocksAttr>() && cast<Decl>(Scope) == &Owner;
}

void LocalConstants::scan(const CFGBlock &Block,
                          SmallVectorImpl<const CFGBlock *> &Outdated) {
  auto Define = [&](const Decl *D, const Expr *Source) {
    if (!isFollowed(D))
      return;
    std::optional<APSInt> Value =
        Source ? valueOf(*Source, Block) : std::nullopt;
    Variable &Known = Variables.try_emplace(D, Variable{Value}).first->second;
    if (Known.Value && (!Value || !APSInt::isSameValue(*Value, *Known.Value))) {
      Known.Value.reset();
      llvm::append_range(Outdated, Known.Readers);
    }
  };

  // Any use but a read or a plain assignment may change a variable.
  llvm::SmallSetVector<const DeclRefExpr *, 8> OtherUses;
  for (const CFGElement &Element : Block) {
    std::optional<CFGStmt> Step = Element.getAs<CFGStmt>();
    const Stmt *S = Step ? Step->getStmt() : nullptr;
    if (const auto *Name = dyn_cast_or_null<DeclRefExpr>(S)) {
      OtherUses.insert(Name);
    } else if (const auto *Read = dyn_cast_or_null<ImplicitCastExpr>(S);
               Read && Read->getCastKind() == CK_LValueToRValue) {
      OtherUses.remove(
          dyn_cast<DeclRefExpr>(Read->getSubExpr()->IgnoreParens()));
    } else if (const auto *Store = dyn_cast_or_null<BinaryOperator>(S);
               Store && Store->getOpcode() == BO_Assign) {
      const auto *Target = dyn_cast<DeclRefExpr>(Store->getLHS());
      if (OtherUses.remove(Target))
        Define(Target->getDecl(), Store->getRHS());
    } else if (const auto *Statement = dyn_cast_or_null<DeclStmt>(S)) {
      for (const Decl *D : Statement->decls())
        if (isFollowed(D) && cast<VarDecl>(D)->hasInit())
          Define(D, cast<VarDecl>(D)->getInit());
    }
  }
  for (const DeclRefExpr *Name : OtherUses)
    Define(Name->getDecl(), nullptr);
}

std::optional<APSInt> LocalConstants::compute(const Expr &E,
                                              const CFGBlock &Block) {
  if (const auto *Name = dyn_cast<DeclRefExpr>(&E)) {
    auto Known = Variables.find(Name->getDecl());
    if (Known == Variables.end())
      return std::nullopt;
    Known->second.Readers.insert(&Block);
    return Known->second.Value;
  }
  if (const auto *Cast = dyn_cast<CastExpr>(&E))
    return valueOf(*Cast->getSubExpr(), Block);
  if (const auto *Not = dyn_cast<UnaryOperator>(&E);
      Not && Not->getOpcode() == UO_LNot)
    if (std::optional<APSInt> Operand = valueOf(*Not->getSubExpr(), Block))
      return APSInt::get(Operand->isZero());
  if (const auto *Binary = dyn_cast<BinaryOperator>(&E))
    if (std::optional<APSInt> Right = valueOf(*Binary->getRHS(), Block))
      if (std::optional<APSInt> Left = valueOf(*Binary->getLHS(), Block))
        return flow::apply(Binary->getOpcode(), *Left, *Right);
  return std::nullopt;
}

std::optional<APSInt> LocalConstants::valueOf(const Expr &E,
                                              const CFGBlock &Block) {
  const ASTContext &Context = Owner.getASTContext();
  QualType Type = E.getType();
  if (E.isInstantiationDependent() || Type.isNull() || !Type->isIntegerType())
    return std::nullopt;
  if (Expr::EvalResult Result; E.EvaluateAsInt(Result, Context))
    return Result.Val.getInt();
  std::optional<APSInt> Value = compute(*E.IgnoreParens(), Block);
  return Value ? std::optional(flow::convert(*Value, Type, Context))
               : std::nullopt;
}

} // namespace tilelint::pto
