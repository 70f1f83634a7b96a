// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Describes a kernel's tiles, and where they lie in each buffer.

#ifndef TILELINT_PTO_REPORT_TILEMAP_H
#define TILELINT_PTO_REPORT_TILEMAP_H

#include "core/ast/Finder.h"
#include <optional>
#include <string>
#include <vector>

namespace tilelint::pto {

/// A paragraph for each function that declares tiles, and two for each kernel:
/// its buffers and its pipes. With \p Line, only for the function around that
/// line of the main file. Nothing if \p TU has no PTO library.
std::optional<std::vector<std::string>>
describeTiles(const Unit &TU, std::optional<unsigned> Line);

/// A tile that is declared in the main file.
struct TileFacts {
  std::string Name;
  /// The offsets between which the name may mean this tile.
  uint64_t Begin = 0, End = 0;
  /// Its shape and bytes, and its addresses. Each is a line.
  std::string Text;
};

std::vector<TileFacts> tilesOfMainFile(const Unit &TU);

} // namespace tilelint::pto

#endif // TILELINT_PTO_REPORT_TILEMAP_H
