// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Tells the libraries apart by their declarations of `pto::Tile`.

#ifndef TILELINT_PTO_LIBRARY_TILETEMPLATE_H
#define TILELINT_PTO_LIBRARY_TILETEMPLATE_H

#include "core/ast/Names.h"
#include "rules/pto/Dialect.h"
#include "clang/AST/DeclTemplate.h"

namespace tilelint::pto {

/// The positions of `pto::Tile`'s parameters, which all the libraries share.
enum TileParameter : unsigned {
  LocationParameter,
  ElementParameter,
  RowsParameter,
  ColsParameter,
  LayoutParameter,
  ValidRowsParameter,
  ValidColsParameter,
  BoxLayoutParameter,
  BoxBytesParameter,
  PaddingParameter,
  CompactParameter
};

struct TileTemplate {
  /// Canonical.
  const clang::ClassTemplateDecl *Declaration;
  Dialect Library;
  /// Whether the later positions mean what \c TileParameter says.
  bool HasBoxes, HasCompactMode;
  bool HasCubeLayouts;
};

/// The type or template that is named `::pto::Tile`, or null.
const clang::NamedDecl *lookUpTile(clang::ASTContext &Context);

/// Nothing unless \p Tile starts with the parameters of one of the libraries.
/// Any others may follow.
std::optional<TileTemplate> recognizeTile(const clang::NamedDecl &Tile);

inline std::optional<TileTemplate>
findTileTemplate(clang::ASTContext &Context) {
  const clang::NamedDecl *Named = lookUpTile(Context);
  return Named ? recognizeTile(*Named) : std::nullopt;
}

} // namespace tilelint::pto

#endif // TILELINT_PTO_LIBRARY_TILETEMPLATE_H
