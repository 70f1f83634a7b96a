// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/report/OutputOperation.h"
#include "ck/text/RepairText.h"
#include "ck/text/ValueText.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace tilelint::ck {

/// Whether a call with \p Types could bind to the parameters of \p Function.
static bool canTake(const FunctionDecl &Function, ArrayRef<QualType> Types) {
  if (Function.getNumParams() != Types.size())
    return Function.isVariadic() ||
           llvm::any_of(Function.parameters(), [](const ParmVarDecl *Each) {
             return Each->isParameterPack();
           });
  llvm::SmallDenseMap<const Type *, const Type *> Deduced;
  for (auto [Parameter, Given] : llvm::zip(Function.parameters(), Types)) {
    const Type *Wanted = Parameter->getType()
                             .getNonReferenceType()
                             .getCanonicalType()
                             .getTypePtr();
    const Type *Actual = Given.getCanonicalType().getTypePtr();
    if (Wanted->isDependentType())
      Wanted = Deduced.try_emplace(Wanted, Actual).first->second;
    if (Wanted != Actual)
      return false;
  }
  return true;
}

/// An operator that is no template converts its arguments, and may take any.
static bool mayDefine(const CXXRecordDecl &Operation,
                      ArrayRef<QualType> Types) {
  DeclContext::lookup_result Calls = Operation.lookup(
      Operation.getASTContext().DeclarationNames.getCXXOperatorName(OO_Call));
  auto Serves = [&](const FunctionDecl *Each) {
    // In an operation that is a template, only the pattern has the body.
    const FunctionTemplateDecl
        *Own = Each->getDescribedFunctionTemplate(),
        *Pattern = Own ? Own->getInstantiatedFromMemberTemplate() : nullptr;
    return (Pattern ? Pattern->getTemplatedDecl() : Each)->isDefined() &&
           canTake(*Each, Types);
  };
  return Calls.empty() || llvm::any_of(Calls, [&](const NamedDecl *Call) {
           const auto *Template = dyn_cast<FunctionTemplateDecl>(Call);
           return !Template || Serves(Template->getTemplatedDecl()) ||
                  llvm::any_of(Template->specializations(), Serves);
         });
}

void checkOutputOperation(Inventory &All, const WrittenList &List,
                          const Use &U) {
  Reader R(U.Set, {});
  // The others apply it to the accumulator, or in a second kernel.
  if (!U.Id.Specialization || !R.has(Param::DsDataType) ||
      !R.uses(Param::CShuffleDataType) || R.has(Param::StoredType) ||
      R.has(Trait::MixtureOfExperts) || R.has(Trait::ReducesOutput) ||
      R.has(Trait::ReducesWorkspace) || R.has(Trait::BackwardWeight) ||
      R.isPassThrough(Param::CDEOperation))
    return;
  auto TypeOf = [&](Param P) {
    const TemplateArgument &Given =
        U.Id.Specialization->getTemplateArgs()[List.Bound->positionOf(P)];
    return Given.getKind() == TemplateArgument::Type ? Given.getAsType()
                                                     : All.TU.Context.VoidTy;
  };
  const CXXRecordDecl *Operation =
      TypeOf(Param::CDEOperation)->getAsCXXRecordDecl();
  std::optional<ArrayRef<TemplateArgument>> Ds =
      itemsOf(TypeOf(Param::DsDataType), "Tuple");
  if (!Ds || !Operation || !Operation->hasDefinition() ||
      !isDeclaredIn(*Operation, scopeOf(Kind::Operation)))
    return;
  SmallVector<QualType> Types = {TypeOf(Param::EDataType),
                                 TypeOf(Param::CShuffleDataType)};
  for (const TemplateArgument &D : *Ds)
    Types.push_back(D.getAsType());
  // Without D tensors, a convolution may apply it before the shuffle instead.
  if (mayDefine(*Operation->getDefinition(), Types) ||
      (Ds->empty() && R.has(Param::ConvSpec) &&
       mayDefine(*Operation->getDefinition(),
                 {Types[1], TypeOf(Param::AccDataType)})) ||
      All.Uses.isNeverBuilt(U, Sharing(List, All.Traced)))
    return;

  const Origin &O = All.Traced.placeOf(U, Param::CDEOperation);
  ParamSet Joined = {Param::EDataType, Param::CShuffleDataType};
  if (!Ds->empty())
    Joined.insert(Param::DsDataType);
  Finding F{&OperationTypesRule,
            O.Shown,
            (Twine(R.name(Param::CDEOperation)) + " is " +
             Operation->getName() + ", but CK does not define it for " +
             listValues(U.Set, Joined))
                .str(),
            {},
            {{Operation->getLocation(), "its definitions are here"}},
            O.Enclosing};
  F.Values = knownValues(U.Set);
  All.TU.Out.report(F);
}

} // namespace tilelint::ck
