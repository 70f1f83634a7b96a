// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Repairs that the source can take, and their edits.

#ifndef TILELINT_CKTILE_FIX_EDITS_H
#define TILELINT_CKTILE_FIX_EDITS_H

#include "cktile/find/Inventory.h"
#include "cktile/repair/Search.h"

namespace tilelint::cktile {

/// The text that the values of one kernel come from.
class Editor {
public:
  Editor(Inventory &All, const NamedKernel &K);

  /// The kernel's values, without those that repeat another's text.
  const Config &written() const { return Request.Set; }
  /// Prefers a repair that can be applied unasked. \p Wanted is \c written, or
  /// differs from it in fields that are \p Kept.
  std::optional<Config> repair(const Config &Wanted, FieldSet Kept = {});
  /// Those that \p F could have with the rest unchanged, among the usual ones.
  std::vector<Int> legalValues(Field F) const;
  /// The edits and the caveat of the change to \p Result.
  Fix fixFor(const Config &Result) const;
  /// The other kernels that are legal after that change.
  std::vector<const NamedKernel *> alsoMended(const Config &Result) const;

private:
  const Origin &originOf(Field F) const {
    return All.originOf(K, F, /*IsForEdit=*/true);
  }
  void dropRepetitions();
  FieldSet inputsOfFormulas() const;
  void findSharers();

  Inventory &All;
  const NamedKernel &K;
  const Judge Rules;
  RepairRequest Request;
  /// Those of \c Request.Sharers.
  std::vector<const NamedKernel *> Others;
  FieldSet Writable, Safe;
  /// Some other kernel takes their text for another purpose.
  FieldSet Borrowed;
};

} // namespace tilelint::cktile

#endif // TILELINT_CKTILE_FIX_EDITS_H
