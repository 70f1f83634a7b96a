// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Any text is either refused, or is a problem that the rules can judge and
/// that reads back as itself.

#include "ck/Templates.h"
#include "ck/problem/ProblemText.h"
#include "ck/repair/Typical.h"
#include "rules/ck/problem/Fit.h"

using namespace tilelint::ck;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  std::optional<Problem> Sizes = llvm::expectedToOptional(
      parseProblem({reinterpret_cast<const char *>(Data), Size}));
  if (!Sizes)
    return 0;
  if (spell(llvm::cantFail(parseProblem(spell(*Sizes)))) != spell(*Sizes))
    __builtin_trap();
  for (const TemplateInfo *Info : allTemplates()) {
    Instance Set = typicalSet(*Info);
    Set[Param::NDimSpatial] = Value::of(Sizes->Rank);
    forEachMisfit(Set, {}, *Sizes, [](const Misfit &) {});
  }
  return 0;
}
