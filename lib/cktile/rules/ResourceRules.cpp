// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What a block takes of the GPU.

#include "cktile/rules/Geometry.h"
#include "cktile/rules/Judge.h"

namespace tilelint::cktile {

static void checkLdsSize(Checker &C) {
  Int Bytes = ldsBytesOf(C);
  C.require(Bytes <= C.GPU.LdsBytes,
            Attentions.contains(C.Set.family()) ? Field::TileK1 : Field::TileK,
            Effect::DoesNotCompile,
            "a block needs {0:N} bytes of LDS, but {1} has {2:N}", Bytes,
            C.GPU.Name, C.GPU.LdsBytes);
}

llvm::ArrayRef<TileRule> resourceRules() {
  static const TileRule Rules[] = {
      {{.Name = "tilelint-cktile-lds-size",
        .Summary = "a block's tiles fit in LDS",
        .Consequence = "Only code generation finds an overflow, at the very "
                       "end of the compile.",
        .Upstream = "each kernel's `GetSmemSize`",
        .Options = "target=gfx942",
        .Illegal = "K_Tile=256",
        .Legal = "K_Tile=128"},
       FamilySet::all(),
       checkLdsSize}};
  return Rules;
}

} // namespace tilelint::cktile
