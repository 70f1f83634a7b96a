// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/check/PTOFinder.h"
#include "core/ast/HeldErrors.h"
#include "pto/Library.h"
#include "pto/check/Checker.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace tilelint {
namespace {

class PTOFinder : public Finder {
public:
  explicit PTOFinder(const Unit &TU) : TU(TU) {}

  void parsed(Decl &D) override {
    const auto *Namespace = dyn_cast<NamespaceDecl>(&D);
    watch(Namespace && Namespace->getName() == "pto");
    if (Lib && TU.Out.options().failFast())
      check(D, pto::findNewUserCode(D, Lib->code(), Used));
  }

  void instantiating(Decl &) override { watch(false); }

  void finish() override {
    if (Lib || recognize())
      check(*TU.Context.getTranslationUnitDecl(),
            pto::findUserCode(TU.Context, Lib->code()));
    else
      refuseUnknownTile();
    if (Errors)
      Errors->release();
  }

private:
  /// Looks for the library once at the start, for a precompiled header, and
  /// then only when its namespace closes.
  void watch(bool NamespaceClosed) {
    if (Lib || (HasLooked && !NamespaceClosed))
      return;
    HasLooked = true;
    if (recognize())
      Errors = HeldErrors::install(TU.Context.getDiagnostics());
  }

  bool recognize() {
    const NamedDecl *Tile = pto::lookUpTile(TU.Context);
    if (auto Template = Tile ? pto::recognizeTile(*Tile) : std::nullopt)
      Lib.emplace(TU, *Template);
    return Lib.has_value();
  }

  void refuseUnknownTile() const {
    const NamedDecl *Tile = pto::lookUpTile(TU.Context);
    if (Tile && llvm::any_of(ptoLibrary().Rules, [&](const Rule *R) {
          return TU.Out.options().isEnabled(*R);
        }))
      TU.Out.cannotCheck(Tile->getLocation(),
                         "pto::Tile does not have the parameters of any known "
                         "PTO library, so no tile operation is checked");
  }

  void check(const Decl &Root, ArrayRef<pto::Body> Bodies) {
    auto Run = [&] { pto::check(pto::survey(Root, Bodies, *Lib), *Lib, TU); };
    if (Errors)
      Errors->overtake(Run);
    else
      Run();
  }

  Unit TU;
  std::optional<pto::Headers> Lib;
  pto::UsedDeclarations Used;
  std::unique_ptr<HeldErrors> Errors;
  bool HasLooked = false;
};

} // namespace

std::unique_ptr<Finder> pto::createFinder(const Unit &TU) {
  return std::make_unique<PTOFinder>(TU);
}

} // namespace tilelint
