// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Chooses the repairs to offer, given which arguments can be edited.

#ifndef TILELINT_AST_CK_FIXES_H
#define TILELINT_AST_CK_FIXES_H

#include "ast/ck/Build.h"
#include "ast/ck/Sharing.h"
#include "repair/Repair.h"

namespace tilelint::ck {

struct Offer {
  enum class Kind {
    /// Safe to apply without asking.
    Automatic,
    /// It changes the convolution, or text that other uses share.
    ByChoice,
    /// Some argument of it cannot be edited.
    Advice,
  };

  Repair Edits;
  Kind Is;
  /// For an alternative, what it keeps that the first offer changes.
  ParamSet Keeps = {};
};

/// An illegal instance and the text that it comes from.
struct Fault {
  /// The most general use that is already illegal.
  const Use &Owner;
  /// An instance of \c Owner, as it was judged.
  const Instance &Set;
  const Verdict &Found;
};

/// The best repair first. Empty if there is none.
std::vector<Offer> chooseOffers(const Fault &Of, Sharing &Text, const Build &In,
                                const Options &Opts);

} // namespace tilelint::ck

#endif // TILELINT_AST_CK_FIXES_H
