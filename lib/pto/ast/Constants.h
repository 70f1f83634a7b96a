// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Leads from a tile's size or address to the constants that decide it.

#ifndef TILELINT_PTO_AST_CONSTANTS_H
#define TILELINT_PTO_AST_CONSTANTS_H

#include "pto/ast/TileOrigin.h"

namespace tilelint::pto {

class ConstantFinder {
public:
  explicit ConstantFinder(const Survey &Code) : Code(Code) {}

  /// Those in the rows and columns of the tile.
  void addExtentsOf(const TileOrigin &From);
  /// \p Function has \p E in its body, and may be null.
  void add(const clang::Expr &E, const clang::FunctionDecl *Function);
  /// Adds a note at each of the first few that were found since the last call.
  void note(Finding &F);

private:
  void addParameter(const clang::SubstNonTypeTemplateParmExpr &Use,
                    const clang::FunctionDecl *Function);
  void addDefinition(const clang::NamedDecl &Name, clang::SourceLocation Loc,
                     const clang::Expr &Value,
                     const clang::FunctionDecl *Function);

  const Survey &Code;
  llvm::DenseSet<const clang::Expr *> Followed;
  std::vector<Note> Found;
  /// How many names were met, to tell a literal from a formula.
  unsigned Names = 0;
};

} // namespace tilelint::pto

#endif // TILELINT_PTO_AST_CONSTANTS_H
