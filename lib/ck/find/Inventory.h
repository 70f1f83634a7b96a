// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Everything that is known about the CK instances of one translation unit.

#ifndef TILELINT_CK_FIND_INVENTORY_H
#define TILELINT_CK_FIND_INVENTORY_H

#include "ck/find/Usage.h"
#include "ck/release/Build.h"
#include "clang/AST/ASTContext.h"

namespace tilelint::ck {

class Inventory {
public:
  explicit Inventory(const Unit &Parsed)
      : TU(Parsed), Known(TU.Context), Found(TU, Known), Traced(TU),
        Uses(TU.Context) {}

  /// Made on first use, when the library's headers have been seen.
  const Build &build();

  /// The uses that have appeared since the last call. With \p IsLast, these
  /// include explicit instantiations and illegal ones in a precompiled header.
  std::vector<WrittenLists::ListUse> scan(bool IsLast);

  /// Adds a use for each other place that gives a function the sizes which it
  /// passes on to \p U. Call when all is parsed.
  std::vector<WrittenLists::ListUse> addOtherCalls(const WrittenList &List,
                                                   const Use &U);

  /// Where the tile of \p U is written: in its row or, for a template that
  /// passes it on, where that is used.
  clang::SourceLocation locationOf(const WrittenList &List, const Use &U);

  const Origin &tileOf(const WrittenList &List, const Use &U);

  const Unit TU;
  Templates Known;
  WrittenLists Found;
  Origins Traced;
  SourceText &Source = Traced.Walker.Source;
  Visibility &Text = Traced.Walker.Text;
  Definitions &Names = Traced.Walker.Known;
  Usage Uses;

private:
  void addExplicitInstantiations();
  bool hasUnseenFault();

  std::optional<Build> Built;
};

} // namespace tilelint::ck

#endif // TILELINT_CK_FIND_INVENTORY_H
