// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the PTO headers of a translation unit declare: which library they are,
/// what its tiles are, and how its operations are called.

#ifndef TILELINT_PTO_LIBRARY_HEADERS_H
#define TILELINT_PTO_LIBRARY_HEADERS_H

#include "core/ast/Finder.h"
#include "pto/Judge.h"
#include "pto/library/LibraryCode.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"

namespace tilelint::pto {

/// A specialization of `pto::Tile`, as its canonical declaration.
using TileType = const clang::ClassTemplateSpecializationDecl *;

class Headers {
public:
  Headers(const Unit &TU, const TileTemplate &Template)
      : TU(TU), Template(Template), API(Template.Library), Code(Template) {}

  Dialect dialect() const { return API; }
  const clang::ClassTemplateDecl &tileTemplate() const {
    return *Template.Declaration;
  }
  LibraryCode &code() { return Code; }
  bool isAscendSimulator() const;
  /// Ascend's compiler then ignores the addresses that a kernel gives.
  bool placesTilesItself() const;
  /// Both, if the build does not tell them apart.
  enum Core : std::uint8_t { Cube = 1, Vector = 2, Both = 3 };
  Core core() const;
  /// Clang drops some statements that have errors.
  bool mayLackStatements() const;
  /// Reads macros, so ask when the headers have been parsed. It has no targets
  /// in a build for a device whose rules are not known.
  Machine machine() const;

  /// Null unless \p Type is a tile or a reference to one.
  TileType tileType(clang::QualType Type) const;
  /// The same through arrays and pointers.
  TileType tileTypeWithin(clang::QualType Type) const;
  /// The tile that \p Type wraps, if that is Linx's `SharedTile`.
  TileType sharedTileType(clang::QualType Type) const;
  /// Nothing for a tile with an argument that is not understood.
  std::optional<Tile> read(TileType Type);

  /// Empty unless the tables have an operation of this name.
  const std::vector<Overload> &overloads(llvm::StringRef Name);

private:
  std::optional<Tile> fold(TileType Type) const;
  Machine specMachine() const;
  Machine ascendMachine() const;

  Unit TU;
  TileTemplate Template;
  Dialect API;
  LibraryCode Code;
  llvm::DenseMap<TileType, std::optional<Tile>> Tiles;
  llvm::StringMap<std::vector<Overload>> Overloads;
};

} // namespace tilelint::pto

#endif // TILELINT_PTO_LIBRARY_HEADERS_H
