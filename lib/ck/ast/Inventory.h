// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Everything that is known about the CK instances of one translation unit.

#ifndef TILELINT_CK_AST_INVENTORY_H
#define TILELINT_CK_AST_INVENTORY_H

#include "ck/ast/Build.h"
#include "ck/ast/Usage.h"
#include "clang/AST/ASTContext.h"

namespace tilelint::ck {

class Inventory {
public:
  explicit Inventory(const Unit &Parsed)
      : TU(Parsed), Known(TU.Context), Found(TU.Context, Known),
        Source(TU.Context), Text(TU.Context.getSourceManager()),
        Origins(TU, Source, Text), Uses(TU.Context) {}

  /// Made on first use, when the library's headers have been seen.
  const Build &build();

  /// The uses that have appeared since the last call. With \p IsLast, these
  /// include explicit instantiations and illegal ones in a precompiled header.
  std::vector<WrittenLists::ListUse> scan(bool IsLast);

  /// Where the numbers of \p U are written: in its row or, for an alias that
  /// passes them on, where that is used.
  clang::SourceLocation locationOf(const WrittenList &List, const Use &U);

  const Unit TU;
  Templates Known;
  WrittenLists Found;
  SourceText Source;
  Visibility Text;
  Tracer Origins;
  Usage Uses;

private:
  void addExplicitInstantiations();
  bool hasUnseenFault();

  std::optional<Build> Built;
};

} // namespace tilelint::ck

#endif // TILELINT_CK_AST_INVENTORY_H
