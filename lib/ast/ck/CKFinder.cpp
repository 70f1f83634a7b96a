// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ast/Finder.h"
#include "ast/ck/Inventory.h"
#include "ast/ck/Labels.h"
#include "ast/ck/RowChecker.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace tilelint::ck {
namespace {

class CKFinder : public Finder {
public:
  explicit CKFinder(const Unit &TU) : All(TU) {}

  /// CK's own errors start when one of its classes is instantiated.
  void instantiating(Decl &D, SourceLocation) override {
    const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(&D);
    if (!Class || !hasConvolutionName(*Class) ||
        !All.Known.bind(*Class->getSpecializedTemplate()))
      return;
    All.Found.addExplicit(*Class);
    check(/*IsLast=*/false);
  }

  void finish() override {
    if (!All.Known.isLibraryDeclared())
      return;
    check(/*IsLast=*/true);
    if (All.TU.Context.getDiagnostics().hasErrorOccurred())
      checkLabelsOfRejectedLists();
    count();
  }

private:
  void check(bool IsLast) {
    for (auto [In, U] : All.scan(IsLast)) {
      if (U == In->Uses.front() && U->Set[Param::BlockSize].isKnown())
        checkLabels(All.TU, All.Source.nameOf(U->Id), *In->Bound,
                    U->Id.Written.size());
      if (!Checker)
        Checker.emplace(All.TU, All.build(), All.Origins, All.Source);
      Checker->check(*In, *U);
    }
  }

  /// A shifted list often puts a type where a number belongs, and then Clang
  /// keeps nothing of it but its text.
  void checkLabelsOfRejectedLists() {
    SmallVector<ClassTemplateDecl *> Declared = All.Known.declared();
    All.Source.forEachIdentifier([&](StringRef Word, SourceLocation Loc) {
      for (const ClassTemplateDecl *Template : Declared)
        if (Word == Template->getName())
          checkLabels(All.TU, Loc, *All.Known.bind(*Template),
                      /*ArgumentCount=*/0);
    });
  }

  void count() {
    for (const Row &In : All.Found.all()) {
      std::vector<const Use *> Instances = In.instances();
      for (const Use *U : Instances)
        All.TU.Out.checked(All.locationOf(In, *U));
      // A list of nothing but parameters, such as a trait's, is no instance.
      if (const Use &Written = *In.Uses.front();
          Instances.empty() && Written.Set[Param::AK1].isKnown())
        All.TU.Out.skipped(
            All.locationOf(In, Written),
            "its tuning depends on a template that is never used");
    }
    for (const TemplateId &Id : All.Found.unrecognised())
      if (Id.Specialization &&
          llvm::any_of(
              *Id.Template->getTemplateParameters(),
              [](const NamedDecl *P) { return P->getName() == "MPerBlock"; }))
        All.TU.Out.skipped(Id.anchor(),
                           Id.Template->getName() +
                               " is not known with these parameters");
  }

  Inventory All;
  std::optional<RowChecker> Checker;
};

} // namespace
} // namespace tilelint::ck

std::unique_ptr<tilelint::Finder> tilelint::createCKFinder(const Unit &TU) {
  return std::make_unique<ck::CKFinder>(TU);
}
