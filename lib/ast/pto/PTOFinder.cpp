// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ast/pto/Checker.h"
#include "ast/pto/HeldErrors.h"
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
      check(D);
  }

  void instantiating(Decl &, SourceLocation) override { watch(false); }

  void finish() override {
    if (!Lib)
      Lib = pto::Headers::find(TU);
    if (Lib)
      check(*TU.Context.getTranslationUnitDecl());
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
    Lib = pto::Headers::find(TU);
    if (Lib)
      Errors = pto::HeldErrors::install(TU.Context.getDiagnostics());
  }

  void check(const Decl &Root) {
    auto Run = [&] {
      pto::check(pto::survey(Root, *Lib, TU.Context), *Lib, TU);
    };
    if (Errors)
      Errors->overtake(Run);
    else
      Run();
  }

  Unit TU;
  std::unique_ptr<pto::Headers> Lib;
  std::unique_ptr<pto::HeldErrors> Errors;
  bool HasLooked = false;
};

} // namespace

std::unique_ptr<Finder> createPTOFinder(const Unit &TU) {
  return std::make_unique<PTOFinder>(TU);
}

} // namespace tilelint
