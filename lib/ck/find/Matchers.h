// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What an instance of CK is. These run on the candidates that WrittenLists
/// takes from Clang's table of types, and never over CK's whole AST.

#ifndef TILELINT_CK_FIND_MATCHERS_H
#define TILELINT_CK_FIND_MATCHERS_H

#include "ck/release/Binding.h"
#include "clang/ASTMatchers/ASTMatchers.h"

namespace tilelint::ck::matchers {

using namespace clang::ast_matchers;

/// One of CK's device operations, or an interface of theirs.
AST_MATCHER(clang::ClassTemplateDecl, isDeviceOperation) {
  return Node.getName().starts_with("Device") && isDeclaredUnder(Node, "ck");
}

/// A template-id whose template matches \p Inner. Unlike hasDeclaration, this
/// gives the template whether or not the arguments are dependent.
AST_MATCHER_P(clang::TemplateSpecializationType, namesTemplate,
              DeclarationMatcher, Inner) {
  const clang::TemplateDecl *Named = Node.getTemplateName().getAsTemplateDecl();
  return Named && Inner.matches(*Named, Finder, Builder);
}

/// The canonical type of a dependent template-id has lost what was written.
AST_MATCHER(clang::TemplateSpecializationType, keepsWrittenArguments) {
  return !Node.isCanonicalUnqualified();
}

AST_MATCHER(clang::ClassTemplateSpecializationDecl, isExplicitInstantiation) {
  return Node.getTemplateArgsAsWritten() && !Node.isExplicitSpecialization();
}

inline DeclarationMatcher tunableTemplate() {
  return classTemplateDecl(isDeviceOperation());
}

/// An instance as it is written, or as a template around it has made it:
/// `DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle<2, NHWGC, ...>`. If the user
/// has specialized the template for these arguments, the class is not CK's.
inline TypeMatcher instance() {
  return templateSpecializationType(
      namesTemplate(tunableTemplate()), keepsWrittenArguments(),
      unless(
          hasDeclaration(cxxRecordDecl(isExplicitTemplateSpecialization()))));
}

/// `template struct Device...<...>;`, for which Clang makes no type.
inline DeclarationMatcher explicitInstantiation() {
  return classTemplateSpecializationDecl(
      isExplicitInstantiation(),
      hasSpecializedTemplate(classTemplateDecl(tunableTemplate())));
}

/// `std::conditional_t<Condition, A, B>` and its like, which name two types
/// and mean one.
inline TypeMatcher choiceOfTypes() {
  return templateSpecializationType(
      namesTemplate(namedDecl(hasAnyName("conditional", "conditional_t"))),
      keepsWrittenArguments(), templateArgumentCountIs(3),
      hasTemplateArgument(0, isExpr(expr().bind("condition"))));
}

} // namespace tilelint::ck::matchers

#endif // TILELINT_CK_FIND_MATCHERS_H
