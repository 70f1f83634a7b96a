// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Traces a tile back to where its type is written.

#ifndef TILELINT_PTO_OPERANDS_TILEORIGIN_H
#define TILELINT_PTO_OPERANDS_TILEORIGIN_H

#include "pto/reach/Survey.h"
#include "clang/AST/TypeLoc.h"

namespace tilelint::pto {

struct TileOrigin {
  /// The variable or member that holds the tile. May be null.
  const clang::ValueDecl *Named = nullptr;
  /// `Tile<...>`, or an alias template for one. May be null.
  clang::TemplateSpecializationTypeLoc Written;
  /// Whether only one function can name what is written there.
  bool IsLocal = false;

  /// Equal for tiles that one edit changes together. Invalid if not traced.
  clang::SourceLocation key() const {
    return Written ? Written.getLAngleLoc() : clang::SourceLocation();
  }
};

/// Looks through references, arrays and aliases, and from a deduced parameter
/// to the argument of its function's first call.
TileOrigin originOf(TileReference Reference, const Survey &Code,
                    const Headers &Lib);

/// The position in \p Written that gives \p Parameter and nothing else. It may
/// be beyond the arguments that are written.
std::optional<unsigned> positionOf(clang::TemplateSpecializationTypeLoc Written,
                                   TileParameter Parameter);

/// The element type with its typedef names, or null.
clang::QualType writtenElement(clang::TemplateSpecializationTypeLoc Written);

} // namespace tilelint::pto

#endif // TILELINT_PTO_OPERANDS_TILEORIGIN_H
