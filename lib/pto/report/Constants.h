// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Leads from a tile's size or address to the constants that decide it.

#ifndef TILELINT_PTO_REPORT_CONSTANTS_H
#define TILELINT_PTO_REPORT_CONSTANTS_H

#include "core/origin/Definitions.h"
#include "pto/operands/TileOrigin.h"

namespace tilelint::pto {

class ConstantFinder {
public:
  explicit ConstantFinder(Definitions &Names) : Names(Names) {}

  /// Those in the rows and columns of the tile.
  void addExtentsOf(const TileOrigin &From);
  void add(const clang::Expr &E);
  /// Adds a note at each of the first few that were found since the last call.
  void note(Finding &F);

private:
  Definitions &Names;
  llvm::DenseSet<const clang::Expr *> Followed;
  std::vector<Note> Found;
};

} // namespace tilelint::pto

#endif // TILELINT_PTO_REPORT_CONSTANTS_H
