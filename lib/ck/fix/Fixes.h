// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Chooses the repairs to offer, given which arguments can be edited.

#ifndef TILELINT_CK_FIX_FIXES_H
#define TILELINT_CK_FIX_FIXES_H

#include "ck/find/Inventory.h"
#include "ck/repair/Repair.h"

namespace tilelint::ck {

struct Offer {
  Repair Edits;
  /// Each argument that it changes has text of its own to edit.
  bool IsWritable;
  /// What a user must check before applying it. Empty if it is safe.
  std::string Caveat;
  /// What the user wants kept or, for an alternative, what it keeps that the
  /// first offer changes.
  ParamSet Keeps = {};
};

/// An illegal instance and the text that it comes from.
struct FaultyUse {
  /// The most general use that is already illegal.
  const Use &Owner;
  /// An instance of \c Owner, as it was judged.
  const Instance &Set;
  const Verdict &Found;
  bool IsListed;
};

/// The best repair first. Empty if there is none.
std::vector<Offer> chooseOffers(const FaultyUse &Defect, Sharing &Text,
                                Inventory &All);

} // namespace tilelint::ck

#endif // TILELINT_CK_FIX_FIXES_H
