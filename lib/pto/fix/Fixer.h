// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Decides which edits of tile declarations to offer, and which are safe, by
/// replaying every call that an edit would reach.

#ifndef TILELINT_PTO_FIX_FIXER_H
#define TILELINT_PTO_FIX_FIXER_H

#include "pto/fix/Exposure.h"
#include <map>

namespace tilelint::pto {

/// A tile that is wrong whatever it is used for.
struct FaultyTile {
  TileOrigin From;
  TileType Type;
  Tile Shape;
};

class Fixer {
public:
  Fixer(const Survey &Code, llvm::ArrayRef<FoldedCall> Calls, Headers &Lib,
        const Machine &Devices, clang::ASTContext &Context);

  /// Says that \p Faulty will be reported. Do so for all before offering any.
  void expectPadding(const FaultyTile &Faulty);

  /// Adds the wider or taller tile that \p Faulty needs, if there is one, to
  /// \p F. It is safe where nothing else depends on the old shape.
  void offerPadding(const FaultyTile &Faulty, Finding &F);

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
    /// Set if a finding asks for it to be padded.
    std::optional<FaultyTile> Faulty;
    /// What is to be checked before padding it, once that is worked out.
    std::optional<llvm::StringRef> PaddingCaveat;
  };
  using Changes = std::map<clang::SourceLocation, Tile>;

  TileOrigin originOf(TileReference Reference) const;
  Uses &record(TileReference Reference, TileType Type);
  bool isEditable(const TileOrigin &From);
  llvm::StringRef caveatAboutUses(const TileOrigin &From);
  llvm::StringRef caveatAboutPaddingAlone(const Uses &Padded);
  llvm::StringRef caveatAboutPadding(Uses &First);
  bool keepsCalls(const Changes &Changed, const FoldedCall &Except);
  bool keepsCall(const Changes &Changed, const FoldedCall &Other);

  const Survey &Code;
  Headers &Lib;
  Machine Devices;
  clang::ASTContext &Context;
  std::map<clang::SourceLocation, Uses> ByOrigin;
  Visibility Text;
  Exposures Exposed;
};

} // namespace tilelint::pto

#endif // TILELINT_PTO_FIX_FIXER_H
