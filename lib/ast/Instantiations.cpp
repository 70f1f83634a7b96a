// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ast/Instantiations.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/TemplateInstCallback.h"

using namespace clang;

namespace tilelint {
namespace {

class Callback : public TemplateInstantiationCallback {
public:
  explicit Callback(InstantiationHook Hook) : Hook(std::move(Hook)) {}
  void initialize(const Sema &) override {}
  void finalize(const Sema &) override {}
  void atTemplateBegin(const Sema &,
                       const Sema::CodeSynthesisContext &Step) override {
    if (Step.Kind == Sema::CodeSynthesisContext::TemplateInstantiation &&
        Step.Entity)
      Hook(*Step.Entity, Step.PointOfInstantiation);
  }
  void atTemplateEnd(const Sema &,
                     const Sema::CodeSynthesisContext &) override {}

private:
  InstantiationHook Hook;
};

} // namespace

void beforeEachInstantiation(Sema &S, InstantiationHook Hook) {
  S.TemplateInstCallbacks.push_back(
      std::make_unique<Callback>(std::move(Hook)));
}

} // namespace tilelint
