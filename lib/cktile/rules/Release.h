// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What differs among the releases of CK Tile.

#ifndef TILELINT_CKTILE_RULES_RELEASE_H
#define TILELINT_CKTILE_RULES_RELEASE_H

#include "cktile/rules/Config.h"
#include <vector>

namespace tilelint::cktile {

/// The arguments of WarpGemmDispatcher. As a specialization of it, it may have
/// \c Any.
struct WarpGemm {
  static constexpr Int Any = -1;
  Int A, B, Acc, M, N, K;
  Int TransposeC = 0, SwizzleA = 0, Sparse = 0;
  /// The reads from LDS that give a lane its elements.
  Int Accesses = 1;

  bool covers(const WarpGemm &Wanted) const;
};

struct Release {
  /// Empty if the headers choose instructions in another way.
  std::vector<WarpGemm> WarpGemms;
  /// The epilogue shrinks a buffer that does not divide the tile, but not the
  /// slices that it puts there.
  bool ShrinksShuffle = true;
  /// The first pipeline takes each scheduler, and warps along K.
  bool HasScheduledBasic = false;
  /// Asynchronous attention stores V without waiting for K's last readers.
  bool LacksKeyBarrier = true;
  /// Its policies are not those that the rules were written for.
  bool IsTooOld = false;

  /// That of January 2026, for rows, which have no headers.
  static const Release &standard();
};

} // namespace tilelint::cktile

#endif // TILELINT_CKTILE_RULES_RELEASE_H
