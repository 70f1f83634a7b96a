// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/report/CKFinder.h"
#include "ck/find/Inventory.h"
#include "ck/report/Labels.h"
#include "ck/report/ListChecker.h"
#include "ck/report/Unjudged.h"
#include "core/ast/ClangInternals.h"
#include "core/ast/HeldErrors.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace tilelint::ck {
namespace {

class CKFinder : public Finder {
public:
  explicit CKFinder(const Unit &TU) : All(TU), Checker(All) {}

  bool needsInstantiations() const override {
    return lookUp(All.TU.Context, "", "ck");
  }

  /// CK's own errors start when one of its classes is instantiated.
  void instantiating(Decl &D) override {
    const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(&D);
    if (!Class || !mayBeTunable(*Class) ||
        !All.Known.bind(*Class->getSpecializedTemplate()))
      return;
    All.Found.addExplicit(*Class);
    scan(/*IsLast=*/false);
    auto Own = UsesOf.lookup(Class->getCanonicalDecl());
    if (Own.empty() || isInDiscardedBranch(*All.TU.Parser) ||
        All.build()
            .verdictOn(Own.front().second->Set, /*IsListed=*/true)
            .empty())
      return;
    All.Uses.forgetCode();
    // Findings keep the order of the source, as far as they are certain by now.
    for (; NumTriedEarly < Seen.size(); ++NumTriedEarly)
      if (auto [Written, U] = Seen[NumTriedEarly]; isSettled(*U))
        Checker.checkEarly(*Written, *U);
    for (auto [Written, U] : Own)
      if (!Checker.checkEarly(*Written, *U) && !Errors)
        Errors = HeldErrors::install(All.TU.Context.getDiagnostics());
  }

  void finish() override {
    if (!All.Known.isLibraryDeclared())
      return;
    if (!Errors)
      return checkAll();
    Errors->overtake([this] { checkAll(); });
    Errors->release();
  }

private:
  /// Whether no code that is yet to come could show that \p U is never built.
  bool isSettled(const Use &U) const {
    const SourceManager &SM = All.TU.Context.getSourceManager();
    const FunctionDecl *Unfinished = All.TU.Parser->getCurFunctionDecl();
    return !lookUp(All.TU.Context, "ck", "validation") &&
           (!Unfinished || SM.isBeforeInTranslationUnit(
                               U.Id.anchor(), Unfinished->getBeginLoc()));
  }

  void scan(bool IsLast) {
    for (auto [Written, U] : All.scan(IsLast)) {
      if (U == Written->Uses.front() && U->Set[Param::BlockSize].isKnown())
        checkLabels(All.TU, All.Source.nameOf(U->Id), *Written->Bound,
                    U->Id.Written.size());
      Seen.emplace_back(Written, U);
      if (U->Id.Specialization && !IsLast)
        UsesOf[U->Id.Specialization->getCanonicalDecl()].push_back(Seen.back());
    }
  }

  void checkAll() {
    All.Traced.Walker.finish();
    All.Uses.forgetCode();
    scan(/*IsLast=*/true);
    // Tracing costs more than judging, so the plugin spares legal uses.
    for (auto [Written, U] : std::vector(Seen))
      if (U != Written->Uses.front() &&
          (All.TU.Out.wantsCounts() ||
           !All.build().verdictOn(U->Set, /*IsListed=*/false).empty()))
        llvm::append_range(Seen, All.addOtherCalls(*Written, *U));
    for (auto [Written, U] : Seen)
      Checker.check(*Written, *U);
    if (All.TU.Context.getDiagnostics().hasErrorOccurred())
      checkLabelsOfRejectedLists();
    if (All.TU.Out.wantsCounts())
      countInstances(All);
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

  Inventory All;
  ListChecker Checker;
  std::vector<WrittenLists::ListUse> Seen;
  size_t NumTriedEarly = 0;
  llvm::DenseMap<const Decl *, SmallVector<WrittenLists::ListUse, 1>> UsesOf;
  /// Holds CK's errors back while a finding waits for the rest of the file.
  std::unique_ptr<HeldErrors> Errors;
};

} // namespace

std::unique_ptr<Finder> createFinder(const Unit &TU) {
  return std::make_unique<CKFinder>(TU);
}

} // namespace tilelint::ck
