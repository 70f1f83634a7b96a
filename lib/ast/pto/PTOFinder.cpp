// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ast/Finder.h"

namespace tilelint {
namespace {
class PTOFinder : public Finder {
  void finish() override {}
};
} // namespace

std::unique_ptr<Finder> createPTOFinder(const Unit &) {
  return std::make_unique<PTOFinder>();
}

const Library &ptoLibrary() {
  static const Library Lib{
      "pto",  "PTO", {}, {}, {}, [](std::string_view) { return false; },
      nullptr};
  return Lib;
}
} // namespace tilelint
