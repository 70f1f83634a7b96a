// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What CK works out from a set's arguments, in words.

#ifndef TILELINT_CK_TEXT_DERIVED_H
#define TILELINT_CK_TEXT_DERIVED_H

#include "ck/repair/Quality.h"
#include "rules/ck/Judge.h"
#include "llvm/Support/JSON.h"
#include <string>
#include <vector>

namespace tilelint::ck {

struct DerivedValue {
  std::string_view Name;
  std::string Shown;
};

/// The waves, KPack, LDS and accumulators of \p Set.
std::vector<DerivedValue> derivedValues(const Instance &Set, Platform Env);
/// The same as numbers. What is not known is left out.
llvm::json::Object derivedNumbers(const Instance &Set, Platform Env);

/// A sentence on the registers and the LDS that \p Set takes.
std::string summarizeResources(const Instance &Set, const Setting &Build);

/// The nearest values of the option `ck`, as in "2025" or "2025 to 2026".
std::string nameReleases(ReleaseRange Range);

/// How the template of \p Set behaves in \p Range, where releases differ.
std::vector<DerivedValue> releaseTraits(const Instance &Set,
                                        ReleaseRange Range);

/// Says which of the targets of \p Build do not run \p Set, if others do.
/// Otherwise it is empty.
std::string describeMissingKernels(const Instance &Set, const Setting &Build,
                                   bool IsListed);

} // namespace tilelint::ck

#endif // TILELINT_CK_TEXT_DERIVED_H
