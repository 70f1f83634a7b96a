// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/origin/Definitions.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/TypeLoc.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace clang;

namespace tilelint {

Term termOf(const TemplateArgument &Argument) {
  if (Argument.getKind() == TemplateArgument::Expression)
    return Argument.getAsExpr();
  if (Argument.getKind() == TemplateArgument::Type)
    return Argument.getAsType().getTypePtr();
  return nullptr;
}

Term asWritten(Term T) {
  if (const auto *Named = dyn_cast_if_present<const Type *>(T)) {
#if LLVM_VERSION_MAJOR < 22
    if (const auto *Qualified = dyn_cast<ElaboratedType>(Named))
      return Qualified->getNamedType().getTypePtr();
#endif
    return Named;
  }
  const auto *S = dyn_cast_if_present<const Stmt *>(T);
  while (isa_and_nonnull<ImplicitCastExpr, ParenExpr, ConstantExpr>(S))
    S = *S->child_begin();
  return S;
}

const Type *qualifierOf(Term T) {
  const auto *Name = dyn_cast_or_null<DeclRefExpr>(
      dyn_cast_if_present<const Stmt *>(asWritten(T)));
  const auto *Named = dyn_cast_if_present<const Type *>(T);
#if LLVM_VERSION_MAJOR < 22
  const auto *Qualified = dyn_cast_or_null<ElaboratedType>(Named);
  const NestedNameSpecifier *Scope = Name        ? Name->getQualifier()
                                     : Qualified ? Qualified->getQualifier()
                                                 : nullptr;
  return Scope ? Scope->getAsType() : nullptr;
#else
  NestedNameSpecifier Scope = Name    ? Name->getQualifier()
                              : Named ? Named->getPrefix()
                                      : NestedNameSpecifier(std::nullopt);
  return Scope.getKind() == NestedNameSpecifier::Kind::Type ? Scope.getAsType()
                                                            : nullptr;
#endif
}

/// Clang substitutes into a signature before it has made the function, and so
/// records only the template.
static const Decl *ownerOf(const SubstNonTypeTemplateParmExpr &Value) {
  const auto *Template =
      dyn_cast<FunctionTemplateDecl>(Value.getAssociatedDecl());
  if (!Template || Value.isValueDependent())
    return Value.getAssociatedDecl();
  std::optional<llvm::APSInt> Number =
      Value.getIntegerConstantExpr(Template->getASTContext());
  for (const FunctionDecl *Each : Template->specializations())
    if (const TemplateArgument &Given =
            Each->getTemplateSpecializationArgs()->get(Value.getIndex());
        Number && Given.getKind() == TemplateArgument::Integral &&
        llvm::APSInt::isSameValue(Given.getAsIntegral(), *Number) &&
        Each->getPointOfInstantiation().isValid())
      return Each;
  return Template;
}

template <typename Substitution>
static std::optional<Definition> parameterOf(const Substitution &Use,
                                             const NamedDecl *Declared,
                                             const Decl *Owner) {
  if (!Declared)
    return std::nullopt;
  TemplateParameter Parameter{Owner, Declared, Use.getIndex()};
  if (Use.getPackIndex())
    Parameter.FromEnd = *Use.getPackIndex();
  return Definition{Declared, nullptr, {}, Parameter};
}

std::optional<Definition> definitionOf(Term T) {
  T = asWritten(T);
  if (const auto *Named = dyn_cast_if_present<const Type *>(T)) {
    if (const auto *Use = dyn_cast<SubstTemplateTypeParmType>(Named))
      return parameterOf(*Use, Use->getReplacedParameter(),
                         Use->getAssociatedDecl());
    const auto *Alias = dyn_cast<TypedefType>(Named);
    if (!Alias || !Alias->getDecl()->getTypeSourceInfo())
      return std::nullopt;
    TypeLoc Written = Alias->getDecl()->getTypeSourceInfo()->getTypeLoc();
    return Definition{Alias->getDecl(), Written.getTypePtr(),
                      Written.getSourceRange()};
  }
  const auto *S = dyn_cast_if_present<const Stmt *>(T);
  if (const auto *Use = dyn_cast_or_null<SubstNonTypeTemplateParmExpr>(S))
    return parameterOf(*Use, Use->getParameter(), ownerOf(*Use));
  const auto *Name = dyn_cast_or_null<DeclRefExpr>(S);
  if (!Name)
    return std::nullopt;
  const ValueDecl *Declared = Name->getDecl();
  const Stmt *Value = Declared->getBody();
  if (const auto *Enumerator = dyn_cast<EnumConstantDecl>(Declared))
    Value = Enumerator->getInitExpr();
  else if (const auto *Constant = dyn_cast<VarDecl>(Declared);
           Constant && !isa<ParmVarDecl>(Constant) &&
           (Constant->isConstexpr() || Constant->getType().isConstQualified()))
    Value = Constant->getAnyInitializer();
  if (!Value)
    return std::nullopt;
  return Definition{Declared, Value, Value->getSourceRange()};
}

Term Definitions::argumentOf(const TemplateParameter &Parameter,
                             unsigned &Order) {
  std::optional<TemplateId> Use = Uses.useOf(*Parameter.Owner, Order);
  std::optional<ParameterSource> From =
      Use ? sourceOf(Parameter, *Use) : std::nullopt;
  if (!From)
    return nullptr;
  Order = Use->Order;
  if (From->Deduced)
    return From->Deduced->getType().getTypePtr();
  unsigned Position = From->Steps.back().positionIn(*Use);
  return Position < Use->Written.size() ? termOf(Use->Written[Position])
                                        : nullptr;
}

/// In the order of the text.
static SmallVector<Term> partsOf(Term T) {
  SmallVector<Term> Parts = {qualifierOf(T)};
  if (const auto *Named = dyn_cast<const Type *>(asWritten(T))) {
    if (const auto *Id = dyn_cast<TemplateSpecializationType>(Named))
      llvm::append_range(Parts,
                         llvm::map_range(Id->template_arguments(), termOf));
    else if (const auto *Asked = dyn_cast<DecltypeType>(Named))
      Parts.push_back(Asked->getUnderlyingExpr());
    return Parts;
  }
  const auto *S = cast<const Stmt *>(asWritten(T));
  if (const auto *Name = dyn_cast<DeclRefExpr>(S))
    for (const TemplateArgumentLoc &Each : Name->template_arguments())
      Parts.push_back(termOf(Each.getArgument()));
  if (const auto *Size = dyn_cast<UnaryExprOrTypeTraitExpr>(S);
      Size && Size->isArgumentType())
    Parts.push_back(Size->getArgumentType().getTypePtr());
  if (isa<CXXFunctionalCastExpr, CXXTemporaryObjectExpr>(S))
    Parts.push_back(cast<Expr>(S)->getType().getTypePtr());
  // The child of a substitution is only the value.
  if (!isa<SubstNonTypeTemplateParmExpr>(S))
    llvm::append_range(Parts, S->children());
  return Parts;
}

bool Definitions::walk(Term Root, unsigned Order, Visitor Visit) {
  SmallVector<std::pair<Term, unsigned>, 8> Work = {{Root, Order}};
  llvm::SmallPtrSet<const void *, 8> Entered;
  while (!Work.empty()) {
    auto [T, Around] = Work.pop_back_val();
    if (!T)
      continue;
    std::optional<Definition> Named = definitionOf(T);
    Next Step = Visit(T, Named ? &*Named : nullptr);
    if (Step == Next::Stop)
      return true;
    if (Step == Next::Skip)
      continue;
    if (Named && Step == Next::Enter) {
      unsigned Outer = Around;
      Term Value = Named->Parameter ? argumentOf(*Named->Parameter, Outer)
                                    : Named->Value;
      if (Entered.insert(Value.getOpaqueValue()).second)
        Work.emplace_back(Value, Outer);
    }
    for (SmallVector<Term> Parts = partsOf(T); !Parts.empty();)
      Work.emplace_back(Parts.pop_back_val(), Around);
  }
  return false;
}

} // namespace tilelint
