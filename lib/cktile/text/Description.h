// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Configs in words.

#ifndef TILELINT_CKTILE_TEXT_DESCRIPTION_H
#define TILELINT_CKTILE_TEXT_DESCRIPTION_H

#include "cktile/rules/Judge.h"

namespace tilelint::cktile {

/// The kernel, its types and its whole shape, in the order in which the
/// generators list it. Baselines store a hash of this.
std::string summarize(const Config &Set);

/// As in "M_Tile 80 -> 64, M_Warp 4 -> 2".
std::string listChanges(const Config &From, const Config &To);

struct Derived {
  /// In JSON, and for people.
  llvm::StringRef Key, Name;
  Int Value;
};
/// Those that can be worked out.
std::vector<Derived> derivedValues(const Config &Set, const Release &CK,
                                   ck::Target GPU);
/// The threads and the LDS, in one line.
std::string summarizeResources(const Config &Set, const Judge &Rules);

} // namespace tilelint::cktile

#endif // TILELINT_CKTILE_TEXT_DESCRIPTION_H
