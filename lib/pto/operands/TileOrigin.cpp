// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/operands/TileOrigin.h"

using namespace clang;

namespace tilelint::pto {

/// Bounds every chain, since code with errors can refer to itself.
static constexpr int MaxSteps = 32;

/// The variable or member that \p E names, or names an element of.
static const ValueDecl *namedBy(const Expr *E) {
  while (true) {
    E = E->IgnoreImplicit()->IgnoreParenImpCasts();
    if (const auto *Reference = dyn_cast<DeclRefExpr>(E))
      return Reference->getDecl();
    if (const auto *Member = dyn_cast<MemberExpr>(E))
      return Member->getMemberDecl();
    if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(E))
      E = Subscript->getBase();
    else if (const auto *Unary = dyn_cast<UnaryOperator>(E))
      E = Unary->getSubExpr();
    else if (const auto *Operator = dyn_cast<CXXOperatorCallExpr>(E);
             Operator && Operator->getOperator() == OO_Subscript)
      E = Operator->getArg(0);
    else if (const auto *Copy = dyn_cast<CXXConstructExpr>(E);
             Copy && Copy->getConstructor()->isCopyOrMoveConstructor())
      E = Copy->getArg(0);
    else
      return nullptr;
  }
}

static TypeLoc withoutDeclarator(TypeLoc Loc) {
  while (true) {
    Loc = Loc.getUnqualifiedLoc();
    if (!Loc.getAs<ReferenceTypeLoc>() && !Loc.getAs<PointerTypeLoc>() &&
        !Loc.getAs<ArrayTypeLoc>() && !Loc.getAs<ParenTypeLoc>())
      return Loc;
    Loc = Loc.getNextTypeLoc();
  }
}

/// The argument of a container such as `std::array` that is a tile.
static const TypeSourceInfo *
tileArgument(TemplateSpecializationTypeLoc Container, const Headers &Lib) {
  const CXXRecordDecl *Record = Container.getType()->getAsCXXRecordDecl();
  if (!Record || !Record->isInStdNamespace() || Container.getNumArgs() == 0)
    return nullptr;
  TemplateArgumentLoc First = Container.getArgLoc(0);
  if (First.getArgument().getKind() != TemplateArgument::Type ||
      !Lib.tileTypeWithin(First.getArgument().getAsType()))
    return nullptr;
  return First.getTypeSourceInfo();
}

static TileOrigin writtenOrigin(const DeclaratorDecl &D, const Headers &Lib) {
  TileOrigin Result{
      &D, {}, D.getParentFunctionOrMethod() && !isa<ParmVarDecl>(D)};
  const TypeSourceInfo *Info = D.getTypeSourceInfo();
  for (int Step = 0; Info && Step < MaxSteps; ++Step) {
    TypeLoc Loc = withoutDeclarator(Info->getTypeLoc());
    if (auto List = Loc.getAsAdjusted<TemplateSpecializationTypeLoc>()) {
      if (Lib.tileType(List.getType())) {
        Result.Written = List;
        break;
      }
      Info = tileArgument(List, Lib);
    } else if (const auto *Alias = Loc.getType()->getAs<TypedefType>()) {
      Result.IsLocal = Alias->getDecl()->getParentFunctionOrMethod();
      Info = Alias->getDecl()->getTypeSourceInfo();
    } else {
      break;
    }
  }
  return Result;
}

/// The expression from which \p D, whose type is not written, takes it.
static const Expr *sourceOf(const ValueDecl &D, const Survey &Code) {
  const auto *Parameter = dyn_cast<ParmVarDecl>(&D);
  if (!Parameter) {
    const auto *Variable = dyn_cast<VarDecl>(&D);
    return Variable ? Variable->getInit() : nullptr;
  }
  const auto *Function = dyn_cast<FunctionDecl>(Parameter->getDeclContext());
  auto First = Function ? Code.Requests.find(Function->getCanonicalDecl())
                        : Code.Requests.end();
  if (First == Code.Requests.end())
    return nullptr;
  ArrayRef<const Expr *> Arguments = First->second.Arguments;
  unsigned Position = Parameter->getFunctionScopeIndex();
  return Position < Arguments.size() ? Arguments[Position] : nullptr;
}

TileOrigin originOf(TileReference Reference, const Survey &Code,
                    const Headers &Lib) {
  const auto *E = dyn_cast<const Expr *>(Reference);
  const ValueDecl *D = E ? namedBy(E) : cast<const ValueDecl *>(Reference);
  TileOrigin Result;
  for (int Step = 0; isa_and_nonnull<DeclaratorDecl>(D) && Step < MaxSteps;
       ++Step) {
    Result = writtenOrigin(*cast<DeclaratorDecl>(D), Lib);
    bool IsDeduced = D->getType()->getContainedAutoType();
    const Expr *Source =
        Result.Written && !IsDeduced ? nullptr : sourceOf(*D, Code);
    D = Source && Lib.tileTypeWithin(Source->getType()) ? namedBy(Source)
                                                        : nullptr;
  }
  return Result;
}

static const TypeAliasTemplateDecl *
aliasOf(TemplateSpecializationTypeLoc Written) {
  return dyn_cast_or_null<TypeAliasTemplateDecl>(
      Written.getTypePtr()->getTemplateName().getAsTemplateDecl());
}

static TemplateSpecializationTypeLoc
patternOf(const TypeAliasTemplateDecl &Alias) {
  return Alias.getTemplatedDecl()
      ->getTypeSourceInfo()
      ->getTypeLoc()
      .getAsAdjusted<TemplateSpecializationTypeLoc>();
}

/// The position of the parameter of \p Alias that \p Argument merely names.
static std::optional<unsigned>
forwardedParameter(const TemplateArgument &Argument,
                   const TypeAliasTemplateDecl &Alias) {
  const NamedDecl *Named = nullptr;
  if (Argument.getKind() == TemplateArgument::Type) {
    if (const auto *Type = dyn_cast<TemplateTypeParmType>(Argument.getAsType()))
      Named = Type->getDecl();
  } else if (Argument.getKind() == TemplateArgument::Expression) {
    if (const auto *Name =
            dyn_cast<DeclRefExpr>(Argument.getAsExpr()->IgnoreParenImpCasts()))
      Named = Name->getDecl();
  }
  for (auto [Position, Parameter] :
       llvm::enumerate(*Alias.getTemplateParameters()))
    if (Parameter == Named && !Parameter->isParameterPack())
      return Position;
  return std::nullopt;
}

/// \p Written names `pto::Tile` itself, and not `std::conditional_t`, say.
static bool namesTile(TemplateSpecializationTypeLoc Written) {
  const TemplateDecl *Template =
      Written.getTypePtr()->getTemplateName().getAsTemplateDecl();
  return isa_and_nonnull<ClassTemplateDecl>(Template) &&
         Template->getName() == "Tile" && isDeclaredIn(*Template, "pto");
}

std::optional<unsigned> positionOf(TemplateSpecializationTypeLoc Written,
                                   TileParameter Parameter) {
  if (namesTile(Written))
    return Parameter;
  const TypeAliasTemplateDecl *Alias = aliasOf(Written);
  TemplateSpecializationTypeLoc Pattern =
      Alias ? patternOf(*Alias) : TemplateSpecializationTypeLoc();
  std::optional<unsigned> Inner =
      Pattern ? positionOf(Pattern, Parameter) : std::nullopt;
  if (!Inner || *Inner >= Pattern.getNumArgs())
    return std::nullopt;
  std::optional<unsigned> Outer =
      forwardedParameter(Pattern.getArgLoc(*Inner).getArgument(), *Alias);
  for (unsigned I = 0; Outer && I < Pattern.getNumArgs(); ++I) {
    TemplateArgument Other = Pattern.getArgLoc(I).getArgument();
    std::optional<unsigned> Forwarded = forwardedParameter(Other, *Alias);
    if (I != *Inner && (Forwarded ? Forwarded == Outer : Other.isDependent()))
      return std::nullopt;
  }
  return Outer;
}

QualType writtenElement(TemplateSpecializationTypeLoc Written) {
  std::optional<unsigned> Position = ElementParameter;
  if (!namesTile(Written)) {
    const TypeAliasTemplateDecl *Alias = aliasOf(Written);
    TemplateSpecializationTypeLoc Pattern =
        Alias ? patternOf(*Alias) : TemplateSpecializationTypeLoc();
    QualType Inner = Pattern ? writtenElement(Pattern) : QualType();
    if (Inner.isNull() || !Inner->isDependentType())
      return Inner;
    Position = forwardedParameter(TemplateArgument(Inner), *Alias);
  }
  if (!Position || *Position >= Written.getNumArgs())
    return {};
  TemplateArgumentLoc Argument = Written.getArgLoc(*Position);
  if (Argument.getArgument().getKind() != TemplateArgument::Type ||
      !Argument.getTypeSourceInfo())
    return {};
  return Argument.getTypeSourceInfo()->getType();
}

} // namespace tilelint::pto
