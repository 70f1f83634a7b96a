// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ast/Finder.h"

namespace tilelint {
namespace {
class CKFinder : public Finder {
  void finish() override {}
};
} // namespace

std::unique_ptr<Finder> createCKFinder(const Unit &) {
  return std::make_unique<CKFinder>();
}

} // namespace tilelint
