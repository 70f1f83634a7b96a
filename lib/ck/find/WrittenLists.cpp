// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/find/WrittenLists.h"
#include "ck/find/Matchers.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/Expr.h"
#include "clang/ASTMatchers/ASTMatchFinder.h"

using namespace clang;
using namespace clang::ast_matchers;

namespace tilelint::ck {

std::vector<const Use *> WrittenList::instances() const {
  std::vector<const Use *> Found;
  llvm::copy_if(Uses, std::back_inserter(Found),
                [](const Use *U) { return isComplete(U->Set); });
  if (Found.empty())
    llvm::copy_if(Uses, std::back_inserter(Found), [](const Use *U) {
      return U->Set[Param::BlockSize].isKnown();
    });
  return Found;
}

/// Both branches of `conditional_t` are named, though only one is meant.
void WrittenLists::noteConditional(const TemplateId &Id,
                                   const Expr *Condition) {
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

std::vector<WrittenLists::ListUse> WrittenLists::scan() {
  static const TypeMatcher Instance = matchers::instance(),
                           Choice = matchers::choiceOfTypes();
  Ids.forEachNew([&](const TemplateDecl &Template, unsigned Order) {
    // The name alone rules out nearly all of CK's half a million candidates.
    if (mayBeTunable(Template)) {
      const Type *T = Context.getTypes()[Order];
      if (!match(Instance, QualType(T, 0), Context).empty())
        Pending.emplace_back(*asTemplateId(*T, Order), T);
    } else if (!Pending.empty() &&
               Template.getName().starts_with("conditional")) {
      const Type *T = Context.getTypes()[Order];
      if (const Expr *Condition = selectFirst<Expr>(
              "condition", match(Choice, QualType(T, 0), Context)))
        noteConditional(*asTemplateId(*T, Order), Condition);
    }
  });

  std::vector<ListUse> New;
  for (const auto &[Id, T] : std::exchange(Pending, {}))
    if (!Rejected.contains(T) ||
        (Id.Specialization &&
         Id.Specialization->getPointOfInstantiation().isValid()))
      if (std::optional<ListUse> Added = add(Id))
        New.push_back(*Added);
  Rejected.clear();
  return New;
}

std::optional<WrittenLists::ListUse> WrittenLists::add(const TemplateId &Id) {
  const BoundTemplate *Bound =
      Known.bind(*cast<ClassTemplateDecl>(Id.Template));
  if (!Bound)
    Others.push_back(Id);
  if (!Bound || Id.anchor().isInvalid())
    return std::nullopt;
  if (Id.Specialization)
    Used.insert(Id.Specialization->getCanonicalDecl());
  return enlist(
      AllUses.emplace_back(Use{Id, Bound, fold(Id, *Bound, Context)}));
}

const Use &WrittenLists::along(const Use &U, std::vector<CallChoice> Route) {
  return AllUses.emplace_back(Use{U.Id, U.Bound, U.Set, std::move(Route)});
}

WrittenLists::ListUse WrittenLists::enlist(const Use &U) {
  // One text can name two templates, through a template template parameter.
  WrittenList *&List = ByAnchor[{U.Id.anchor(), U.Bound}];
  if (!List)
    List = &AllLists.emplace_back(WrittenList{U.Bound, {}});
  List->Uses.push_back(&U);
  return {List, &U};
}

void WrittenLists::addExplicit(
    const ClassTemplateSpecializationDecl &Specialization) {
  static const DeclarationMatcher Instantiation =
      matchers::explicitInstantiation();
  // Only an explicit one has written arguments, so few are candidates.
  const ASTTemplateArgumentListInfo *Written =
      Specialization.getTemplateArgsAsWritten();
  if (!Written || match(Instantiation, Specialization, Context).empty() ||
      !Explicit.insert(&Specialization).second)
    return;
  std::vector<TemplateArgument> &Args = ExplicitArguments.emplace_back();
  for (const TemplateArgumentLoc &Arg : Written->arguments())
    Args.push_back(Arg.getArgument());
  Pending.emplace_back(TemplateId{Specialization.getSpecializedTemplate(), Args,
                                  &Specialization, Ids.position()},
                       nullptr);
}

bool WrittenLists::hasUseOf(
    const ClassTemplateSpecializationDecl &Specialization) const {
  return Used.contains(Specialization.getCanonicalDecl());
}

} // namespace tilelint::ck
