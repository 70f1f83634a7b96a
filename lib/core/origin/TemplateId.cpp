// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/origin/TemplateId.h"
#include "clang/AST/Expr.h"

using namespace clang;

namespace tilelint {

SourceLocation TemplateId::anchor() const {
  for (const TemplateArgument &Arg : Written)
    if (Arg.getKind() == TemplateArgument::Expression)
      return Arg.getAsExpr()->getBeginLoc();
  return {};
}

SourceLocation pointOfInstantiation(const Decl &D) {
  if (const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(&D))
    return Class->getPointOfInstantiation();
  const auto *Function = dyn_cast<FunctionDecl>(&D);
  return Function ? Function->getPointOfInstantiation() : SourceLocation();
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

} // namespace tilelint
