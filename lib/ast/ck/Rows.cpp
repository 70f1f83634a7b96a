// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ast/ck/Rows.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/Expr.h"

using namespace clang;

namespace tilelint::ck {

std::vector<const Use *> Row::instances() const {
  std::vector<const Use *> Found;
  llvm::copy_if(Uses, std::back_inserter(Found),
                [](const Use *U) { return isComplete(U->Set); });
  if (Found.empty())
    llvm::copy_if(Uses, std::back_inserter(Found), [](const Use *U) {
      return U->Set[Param::BlockSize].isKnown();
    });
  return Found;
}

std::optional<TemplateId> asTemplateId(const Type &T, unsigned Order) {
  const auto *Id = dyn_cast<TemplateSpecializationType>(&T);
  if (!Id || Id->isCanonicalUnqualified())
    return std::nullopt;
  const TemplateDecl *Template = Id->getTemplateName().getAsTemplateDecl();
  if (!Template || !Template->getIdentifier())
    return std::nullopt;
  const CXXRecordDecl *Class = Id->isTypeAlias() || Id->isDependentType()
                                   ? nullptr
                                   : Id->getAsCXXRecordDecl();
  return TemplateId{Template, Id->template_arguments(),
                    dyn_cast_or_null<ClassTemplateSpecializationDecl>(Class),
                    Order};
}

/// Both branches of `conditional_t` are named, though only one is meant.
void Rows::noteConditional(const TemplateId &Id) {
  if (Id.Written.size() != 3 ||
      Id.Written[0].getKind() != TemplateArgument::Expression)
    return;
  const Expr *Condition = Id.Written[0].getAsExpr();
  bool Holds = false;
  if (Condition->isInstantiationDependent() ||
      !Condition->getType()->isIntegralOrEnumerationType() ||
      !Condition->EvaluateAsBooleanCondition(Holds, Context,
                                             /*InConstantContext=*/true))
    return;
  const TemplateArgument &Other = Id.Written[Holds ? 2 : 1];
  if (Other.getKind() != TemplateArgument::Type)
    return;
  SmallVector<QualType> Work = {Other.getAsType()};
  while (!Work.empty()) {
    QualType T = Work.pop_back_val();
    // An alias may have other uses, and a substituted type was named elsewhere.
    if (isa<TypedefType, SubstTemplateTypeParmType>(T))
      continue;
    if (const auto *Inner = dyn_cast<TemplateSpecializationType>(T)) {
      if (!Rejected.insert(Inner).second)
        continue;
      for (const TemplateArgument &Arg : Inner->template_arguments())
        if (Arg.getKind() == TemplateArgument::Type)
          Work.push_back(Arg.getAsType());
    }
    if (QualType Next = T->getLocallyUnqualifiedSingleStepDesugaredType();
        Next.getTypePtr() != T.getTypePtr())
      Work.push_back(Next);
  }
}

std::vector<Rows::RowUse> Rows::scan() {
  // Reading from a precompiled header may add types, so this cannot iterate.
  const auto &Types = Context.getTypes();
  for (; Scanned < Types.size(); ++Scanned) {
    const auto *T = dyn_cast<TemplateSpecializationType>(Types[Scanned]);
    const TemplateDecl *Template =
        T ? T->getTemplateName().getAsTemplateDecl() : nullptr;
    if (!Template || !Template->getIdentifier())
      continue;
    bool IsConditional =
        !Pending.empty() && Template->getName().starts_with("conditional");
    if (!IsConditional &&
        !(mayBeTunable(*Template) && isa<ClassTemplateDecl>(Template)))
      continue;
    if (std::optional<TemplateId> Id = asTemplateId(*T, Scanned)) {
      if (IsConditional)
        noteConditional(*Id);
      else
        Pending.emplace_back(*Id, T);
    }
  }

  std::vector<RowUse> New;
  for (const auto &[Id, T] : std::exchange(Pending, {}))
    if (!Rejected.contains(T) ||
        (Id.Specialization &&
         Id.Specialization->getPointOfInstantiation().isValid()))
      if (std::optional<RowUse> Added = add(Id))
        New.push_back(*Added);
  Rejected.clear();
  return New;
}

std::optional<Rows::RowUse> Rows::add(const TemplateId &Id) {
  const BoundTemplate *Bound =
      Known.bind(*cast<ClassTemplateDecl>(Id.Template));
  if (Id.Specialization && Id.Specialization->isExplicitSpecialization())
    return std::nullopt;
  if (!Bound)
    Others.push_back(Id);
  if (!Bound || Id.anchor().isInvalid())
    return std::nullopt;
  if (Id.Specialization)
    Used.insert(Id.Specialization->getCanonicalDecl());
  // One text can name two templates, through a template template parameter.
  Row *&Of = ByAnchor[{Id.anchor(), Bound}];
  if (!Of)
    Of = &AllRows.emplace_back(Row{Bound, {}});
  Of->Uses.push_back(&AllUses.emplace_back(Use{Id, fold(Id, *Bound, Context)}));
  return RowUse{Of, Of->Uses.back()};
}

void Rows::addExplicit(const ClassTemplateSpecializationDecl &Specialization) {
  const ASTTemplateArgumentListInfo *Written =
      Specialization.getTemplateArgsAsWritten();
  if (!Written || !Explicit.insert(&Specialization).second)
    return;
  std::vector<TemplateArgument> &Args = ExplicitArguments.emplace_back();
  for (const TemplateArgumentLoc &Arg : Written->arguments())
    Args.push_back(Arg.getArgument());
  Pending.emplace_back(TemplateId{Specialization.getSpecializedTemplate(), Args,
                                  &Specialization, Scanned},
                       nullptr);
}

bool Rows::hasUseOf(
    const ClassTemplateSpecializationDecl &Specialization) const {
  return Used.contains(Specialization.getCanonicalDecl());
}

} // namespace tilelint::ck
