// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The part of the tracer that follows a value to its config.

#include "core/origin/TraceProgress.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/TypeLoc.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace tilelint {

static const TemplateSpecializationType *templateIdAt(Term T) {
  return dyn_cast_or_null<TemplateSpecializationType>(
      dyn_cast_if_present<const Type *>(asWritten(T)));
}

static bool selectsFromTuple(const TemplateSpecializationType *Id) {
  const TemplateDecl *Template =
      Id ? Id->getTemplateName().getAsTemplateDecl() : nullptr;
  return Template && Template->isInStdNamespace() &&
         Template->getName() == "tuple_element_t";
}

/// The type in `T{}` or `T::value`, by which a type stands for a number.
static const Type *typeOfNumber(const Expr &E) {
  const Expr *Made = &E;
  if (const auto *Conversion = dyn_cast<CXXMemberCallExpr>(Made))
    Made = Conversion->getImplicitObjectArgument()->IgnoreImplicit();
  else if (const auto *Full = dyn_cast<ExprWithCleanups>(Made))
    return typeOfNumber(*Full->getSubExpr()->IgnoreImplicit());
  return isa<CXXFunctionalCastExpr, CXXTemporaryObjectExpr>(Made)
             ? Made->getType().getTypePtr()
             : qualifierOf(Made);
}

void Tracer::followConfig(Term T, Progress &Now) {
  const Expr *E = expressionOf(asWritten(T));
  if (const Type *Number = E ? typeOfNumber(*E) : nullptr;
      Number && selectsFromTuple(templateIdAt(Number)))
    return follow(Number, /*IsDependent=*/false, Now);
  if (std::optional<Definition> Named = definitionOf(T);
      Named && !isa<FunctionDecl, EnumConstantDecl>(Named->Name))
    return Named->Parameter ? followConfigParameter(*Named->Parameter, Now)
                            : followConfigName(T, *Named, Now);
  const TemplateSpecializationType *Id = templateIdAt(T);
  if (Id && Id->isTypeAlias())
    return followConfigAlias(*Id, Now);
  if (!Now.Steps.empty() || isa_and_nonnull<MemberExpr>(E))
    return followInto(T, Now);
  if (E)
    Safety.classify(*E, Now.O);
  else
    Now.O.limit(Origin::Access::Locked);
}

void Tracer::followConfigParameter(const TemplateParameter &Parameter,
                                   Progress &Now) {
  for (size_t Level = Now.Aliases.size(); Level-- > 0;) {
    TemplateId Alias = Now.Aliases[Level];
    Selector Step{Parameter.FromEnd.value_or(Parameter.Position),
                  Parameter.FromEnd.has_value()};
    if (!declaresSameEntity(Parameter.Owner, Alias.Template))
      continue;
    if (Now.Steps.empty() && !Known.IsLibrary(*Alias.Template))
      Safety.requirePassingOn(Parameter, /*Inner=*/nullptr,
                              /*IsDeduced=*/false, Now.O);
    Now.Aliases.truncate(Level);
    Now.Steps.push_back(Step);
    return followArgument(Alias, Now);
  }
  Now.IsOfMember = !Now.Steps.empty() || Known.IsLibrary(*Parameter.Owner);
  followParameter(Parameter, Now);
}

void Tracer::followConfigName(Term T, const Definition &Named, Progress &Now) {
  Origin &O = Now.O;
  CharSourceRange Value = Source.fileRange(Named.Text);
  std::optional<Definition> Inner = definitionOf(Named.Value);
  Now.Qualifier = qualifierOf(T);
  Now.Inner = nullptr;
  if (Known.IsLibrary(*Named.Name) || Value.isInvalid()) {
    // The library's member may do nothing but show an argument of its class.
    if (!Now.Steps.empty() || (Inner && Inner->Parameter))
      return follow(Named.Value, /*IsDependent=*/false, Now);
    O.IsComputed =
        !isa<TypedefNameDecl>(Named.Name) || Named.Name->isCXXClassMember();
    return O.limit(Origin::Access::Locked);
  }
  const auto *Class = dyn_cast<CXXRecordDecl>(Named.Name->getDeclContext());
  if (Now.Steps.empty()) {
    if (Now.IsPastMember && !(Inner && Inner->Parameter))
      Safety.requireSoleUse(*Named.Name, O);
    else if (!Class && !Inner)
      Safety.requireUseAsArgument(*Named.Name, O);
    if (Class && Now.Qualifier &&
        !declaresSameEntity(Class, Now.Qualifier->getAsCXXRecordDecl()))
      O.Caveat =
          ("the other configs that inherit '" + Named.Name->getName() + "'")
              .str();
    // An invoker may copy each member of its config parameter.
    const Type *From = qualifierOf(Named.Value);
    std::optional<Definition> Chosen = From ? definitionOf(From) : std::nullopt;
    Now.IsPastMember |= Class && !(Chosen && Chosen->Parameter);
  }
  O.Shown = O.Edited = Value;
  O.Value = Named.Value;
  O.List = TU.Context.getSourceManager().getFileLoc(Named.Name->getLocation());
  O.Enclosing.push_back(O.List);
  if (Class)
    O.Enclosing.push_back(Class->getLocation());
  follow(Named.Value, /*IsDependent=*/false, Now);
}

void Tracer::followConfigAlias(const TemplateSpecializationType &Alias,
                               Progress &Now) {
  Origin &O = Now.O;
  std::optional<TemplateId> Id = asTemplateId(Alias, O.Order);
  if (!Id)
    return O.limit(Origin::Access::Locked);
  if (selectsFromTuple(&Alias) && Now.Steps.empty()) {
    // A test framework passes its rows on in ways that leave no trace, so take
    // the first text that names this row.
    const Decl *Tuple = Id->Written[1].getAsType()->getAsCXXRecordDecl();
    Expr::EvalResult Index;
    std::optional<TemplateId> Row =
        Tuple ? Known.Uses.useOf(*Tuple, 0) : std::nullopt;
    O.limit(Origin::Access::Locked);
    if (!Row || !Id->Written[0].getAsExpr()->EvaluateAsInt(Index, TU.Context) ||
        !mayReadCode(O) || !Known.Uses.locate(*Row) ||
        Index.Val.getInt() >= static_cast<int64_t>(Row->Ranges.size()))
      return;
    O.Shown = Source.fileRange(Row->Ranges[Index.Val.getInt().getZExtValue()]);
    O.Value = nullptr;
    return O.Enclosing.push_back(O.List = Row->Name);
  }
  if (Known.IsLibrary(*Id->Template))
    // Such as conditional_t, which gives one of its arguments.
    for (const TemplateArgument &Each : Id->Written)
      if (Each.getKind() == TemplateArgument::Type &&
          TU.Context.hasSameUnqualifiedType(Each.getAsType(),
                                            QualType(&Alias, 0)))
        return Now.Steps.empty()
                   ? O.limit(Origin::Access::Locked)
                   : follow(termOf(Each), /*IsDependent=*/false, Now);
  if (Now.Steps.empty()) {
    const auto *Declared =
        dyn_cast<TypeAliasDecl>(Id->Template->getTemplatedDecl());
    if (Declared && !Known.IsLibrary(*Declared))
      O.Shown = Source.fileRange(
          Declared->getTypeSourceInfo()->getTypeLoc().getSourceRange());
    return O.limit(Origin::Access::Locked);
  }
  Now.Aliases.push_back(*Id);
  follow(Alias.getAliasedType().getTypePtr(), /*IsDependent=*/false, Now);
}

} // namespace tilelint
