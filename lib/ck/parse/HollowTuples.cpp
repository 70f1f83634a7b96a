// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/parse/HollowTuples.h"
#include "ck/parse/UnreadClasses.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace tilelint::ck {

/// The standard library has patterns of its own for shorter ones.
static constexpr size_t ShortestTuple = 3;

bool HollowTuples::hollowOut(
    ClassTemplateSpecializationDecl &Class, Sema &S,
    llvm::function_ref<bool(const ClassTemplateDecl &)> IsOperation) {
  const TemplateArgumentList &Arguments = Class.getTemplateArgs();
  if (Class.getName() != "tuple" || !Class.isInStdNamespace() ||
      Class.isCompleteDefinition() || Arguments.size() != 1 ||
      Arguments[0].getKind() != TemplateArgument::Pack ||
      Arguments[0].pack_size() < ShortestTuple ||
      !onlyListsInstances(S.getASTContext()))
    return false;
  ArrayRef<TemplateArgument> Elements = Arguments[0].getPackAsArray();
  auto IsRow = [&](const TemplateArgument &Element) {
    if (Element.getKind() != TemplateArgument::Type)
      return false;
    const auto *Row = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
        Element.getAsType()->getAsCXXRecordDecl());
    // CK ends a list with nullptr_t, so that each row may have a comma.
    return Row ? IsOperation(*Row->getSpecializedTemplate())
               : Element.getAsType()->isNullPtrType();
  };
  CXXRecordDecl *Generic = Class.getTemplateInstantiationPattern();
  if (!Generic || !llvm::all_of(Elements, IsRow))
    return false;
  // The finders tell by this that a row is built.
  for (const TemplateArgument &Element : Elements)
    if (!S.isCompleteType(Generic->getLocation(), Element.getAsType()))
      return false;
  Pattern = Generic;
  Pattern->buildLookup();
  Members = exchangeMembers(*Pattern, {});
  NumBases = exchangeNumBases(*Pattern, 0);
  return true;
}

void HollowTuples::restore() {
  if (!Pattern)
    return;
  exchangeMembers(*Pattern, Members);
  exchangeNumBases(*std::exchange(Pattern, nullptr), NumBases);
}

} // namespace tilelint::ck
