// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Decides which edits of tile declarations are safe to offer, by replaying
/// every call that an edit would reach.

#ifndef TILELINT_AST_PTO_FIXER_H
#define TILELINT_AST_PTO_FIXER_H

#include "ast/pto/Arguments.h"
#include <map>

namespace tilelint::pto {

class Fixer {
public:
  Fixer(const Survey &Code, llvm::ArrayRef<FoldedCall> Calls, Headers &Lib,
        const Machine &On, const clang::ASTContext &Context);

  /// Adds the wider or taller tile that \p Old needs, if there is one, to \p F.
  /// It is the finding's own fix where nothing else depends on the old shape.
  void offerPadding(const Origin &From, TileType Type, const Tile &Old,
                    Finding &F);

  /// Adds a note with a type, layout or valid shape that satisfies \p F's rule,
  /// unless that would break another use of the same declaration.
  void offerChange(const FoldedCall &Wrong, Finding &F);

private:
  /// Everything that one written tile type reaches.
  struct Uses {
    std::vector<const FoldedCall *> Calls;
    TileType Type = nullptr;
    /// Instantiations give it several meanings.
    bool IsGeneric = false;
    /// C++ needs it to equal a type that is written elsewhere.
    bool IsTied = false;
  };
  using Changes = std::map<clang::SourceLocation, Tile>;

  Origin originOf(TileReference Reference) const;
  Uses &record(TileReference Reference, TileType Type);
  bool isEditable(const Origin &From);
  bool reachesOnlyCalls(const Origin &From);
  bool paddingKeepsCalls(const Origin &From);
  bool keepsCalls(const Changes &Changed, const FoldedCall &Except);
  bool keepsCall(const Changes &Changed, const FoldedCall &Other);

  const Survey &Code;
  Headers &Lib;
  Machine On;
  const clang::ASTContext &Context;
  std::map<clang::SourceLocation, Uses> ByOrigin;
  /// Types with a use that could not be traced or checked.
  llvm::DenseSet<TileType> Opaque;
};

} // namespace tilelint::pto

#endif // TILELINT_AST_PTO_FIXER_H
