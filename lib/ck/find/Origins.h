// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Remembers where each argument of each use was written.

#ifndef TILELINT_CK_FIND_ORIGINS_H
#define TILELINT_CK_FIND_ORIGINS_H

#include "ck/find/WrittenLists.h"
#include "core/origin/Tracer.h"

namespace tilelint::ck {

/// The results live as long as this object. What was traced before the file was
/// finished is traced again.
class Origins {
public:
  explicit Origins(const Unit &TU);

  const Origin &originOf(const Use &U, Param P) { return trace(U, P, true); }
  /// The same, where nothing will be edited.
  const Origin &placeOf(const Use &U, Param P) { return trace(U, P, false); }

  Tracer Walker;

private:
  const Origin &trace(const Use &U, Param P, bool IsForEdit);

  std::map<std::tuple<const Use *, Param, bool, bool>, Origin> Traced;
};

/// Whether \p P is a size or a list of sizes, and no name.
constexpr bool isSize(Param P) {
  return isTuning(P) && !isEnumeration(kindOf(P));
}

} // namespace tilelint::ck

#endif // TILELINT_CK_FIND_ORIGINS_H
