// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "command/parse/Shortcuts.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace tilelint {

/// The head of the list that instantiation walks. Clang's public ways to take
/// members out of a class cannot be undone.
static Decl *&firstMember(DeclContext &Class) {
  struct Access : DeclContext {
    using DeclContext::FirstDecl;
  };
  return Class.*&Access::FirstDecl;
}

static StringRef fileOf(const Decl &D) {
  const SourceManager &SM = D.getASTContext().getSourceManager();
  return SM.getFilename(SM.getExpansionLoc(D.getLocation()));
}

static StringRef nameOf(const NamedDecl &D) {
  return D.getIdentifier() ? D.getName() : "";
}

/// Judged by file as well as by name: a user's wrapper may look the same, and
/// names instances in its body.
static bool isLibraryOperation(const ClassTemplateDecl &Template) {
  const CXXRecordDecl *Pattern = Template.getTemplatedDecl()->getDefinition();
  if (!Pattern || !nameOf(Template).starts_with("Device") ||
      !fileOf(*Pattern).contains("ck/tensor_operation/gpu/device/impl/"))
    return false;
  const ASTContext &Context = Template.getASTContext();
  StringRef Body = Lexer::getSourceText(
      CharSourceRange::getTokenRange(Pattern->getBraceRange()),
      Context.getSourceManager(), Context.getLangOpts());
  constexpr StringRef Checked = "DeviceGroupedConvFwd";
  return nameOf(Template).starts_with(Checked) || !Body.contains(Checked);
}

bool Shortcuts::isDeviceOperation(const ClassTemplateDecl &Template) {
  if (!nameOf(Template).starts_with("Device"))
    return false;
  auto [It, IsNew] = IsDeviceOperation.try_emplace(&Template);
  if (IsNew)
    It->second = isLibraryOperation(Template);
  return It->second;
}

void Shortcuts::instantiating(Decl &D) {
  auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(&D);
  if (Level != Depth::Names || !Class ||
      !isDeviceOperation(*Class->getSpecializedTemplate()))
    return;
  CXXRecordDecl *Pattern =
      Class->getSpecializedTemplate()->getTemplatedDecl()->getDefinition();
  if (Pattern->isBeingDefined() || Pattern->decls_empty())
    return;
  Contents Saved{Pattern, std::exchange(firstMember(*Pattern), nullptr), {}};
  for (const CXXBaseSpecifier &Base : Pattern->bases())
    Saved.Bases.push_back(new (D.getASTContext()) CXXBaseSpecifier(Base));
  Pattern->setBases(nullptr, 0);
  Emptied.push_back(std::move(Saved));
}

void Shortcuts::restore() {
  for (const Contents &Saved : Emptied) {
    firstMember(*Saved.Pattern) = Saved.FirstMember;
    Saved.Pattern->setBases(Saved.Bases.data(), Saved.Bases.size());
  }
  Emptied.clear();
}

bool Shortcuts::canSkipBody(const FunctionDecl &Function) {
  if (Level == Depth::Everything)
    return false;
  // This copies each instance of a list into a vector.
  if (nameOf(Function) == "add_device_operation_instances")
    return fileOf(Function).ends_with("/add_device_operation_instance.hpp");
  for (const DeclContext *Up = Function.getParent(); Up; Up = Up->getParent())
    if (const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(Up))
      if (isDeviceOperation(*Class->getSpecializedTemplate()))
        return true;
  return false;
}

} // namespace tilelint
