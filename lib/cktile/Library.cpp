// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cktile/Library.h"
#include "cktile/report/Finder.h"
#include "cktile/rules/Judge.h"
#include "cktile/text/Assignments.h"
#include "cktile/text/Source.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace tilelint::cktile {

static RulePage describeTileRule(const Rule &R) {
  FamilySet For = static_cast<const TileRule &>(R).For;
  RulePage Page;
  Page.AppliesTo = For == FamilySet::all()
                       ? "CK Tile's GEMMs, convolutions and attention"
                   : For == Gemms        ? "CK Tile's GEMMs and convolutions"
                   : For == Convolutions ? "CK Tile's convolutions"
                   : For == Family::Quantized ? "CK Tile's block-scaled GEMMs"
                                              : "CK Tile's attention";
  Config Set = exampleOf(R, R.IsQuery ? "" : R.Illegal);
  Page.Source = spellConfig(Set, "Config") + spellKernel(Set, "Config");
  if (R.IsQuery) {
    Page.Problem = Page.Illegal = R.Illegal;
    Page.Legal = R.Legal;
    return Page;
  }
  Config Legal = exampleOf(R, R.Legal);
  for (Field F : Set.differences(Legal) & Set.given()) {
    Page.Illegal += spellMember(Set, F) + "\n";
    Page.Legal += spellMember(Legal, F) + "\n";
  }
  return Page;
}

static Library describeTileLibrary() {
  // The targets, the headers and the revision are those of CK as a whole.
  Library Tile{"cktile",
               "CK Tile",
               "ck_tile",
               {},
               {},
               {},
               [](std::string_view) { return false; },
               describeTileRule,
               createFinder,
               [](std::string_view) { return false; }};
  append_range(Tile.Rules, allTileRules());
  return Tile;
}

} // namespace tilelint::cktile

const tilelint::Library &tilelint::ckTileLibrary() {
  static const Library Tile = cktile::describeTileLibrary();
  return Tile;
}
