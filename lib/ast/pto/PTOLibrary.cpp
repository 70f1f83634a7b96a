// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "report/Library.h"
#include "rules/pto/Rules.h"

namespace tilelint {

static std::string kernel(const std::string &Tiles,
                          const std::string &Statement) {
  return "using namespace pto;\nvoid kernel() {\n  " + Tiles + ";\n  " +
         Statement + ";\n}\n";
}

static RulePage describe(const Rule &R) {
  const std::string Vec = "Tile<Location::Vec, ";
  auto Unary = [&](const std::string &Arguments) {
    return kernel(Vec + Arguments + "> a, b", "TEXP(a, b)");
  };
  auto Reduction = [&](const std::string &Shape) {
    return kernel(Vec + "float, 32, 32> a;\n  " + Vec + "float, " + Shape +
                      "> sum",
                  "TROWSUM(sum, a)");
  };
  const std::string Square = Vec + "int, 16, 16> a, b";
  const std::string Tiles = "every tile that a PTO operation takes";
  const std::string Operations = "PTO tile operations";

  if (&R == &pto::DescriptorRule)
    return {Tiles, "", Unary("float, 16, 24"),
            Unary("float, 16, 32, BLayout::RowMajor, 16, 24")};
  if (&R == &pto::AlignmentRule)
    return {"tiles of pto-isa, on every Ascend target", "target=a2a3",
            "using namespace pto;\nTile<TileType::Vec, float, 16, 2> pairs;\n",
            "using namespace pto;\nTile<TileType::Vec, float, 16, 8, "
            "BLayout::RowMajor, 16, 2> pairs;\n"};
  if (&R == &pto::CapacityRule)
    return {Tiles, "", Unary("float, 256, 128"), Unary("float, 128, 128")};
  if (&R == &pto::DTypeRule)
    return {Operations, "", Unary("int, 16, 16"), Unary("float, 16, 16")};
  if (&R == &pto::LayoutRule)
    return {Operations, "", Unary("float, 16, 16, BLayout::ColMajor"),
            Unary("float, 16, 16, BLayout::RowMajor")};
  if (&R == &pto::LocationRule)
    return {Operations, "",
            kernel("Tile<Location::Left, float, 16, 16> a, b", "GMOV(a, 0, b)"),
            kernel(Vec + "float, 16, 16> a, b", "GMOV(a, 0, b)")};
  if (&R == &pto::ShapeRule)
    return {Operations, "", Reduction("32, 32"), Reduction("32, 1")};
  if (&R == &pto::ScalarRule)
    return {"PTO tile operations with a constant operand", "",
            kernel(Square, "TDIVS(a, b, 0)"), kernel(Square, "TDIVS(a, b, 1)")};
  if (&R == &pto::StrictLayoutRule)
    return {"tiles that operations of Linx-TileOP-API write",
            "enable=tilelint-pto-strict-layout",
            Reduction("32, 8, BLayout::RowMajor, 32, 1"), Reduction("32, 1")};
  if (&R == &pto::UnavailableRule)
    return {Operations, "pto=0.58.6", kernel(Square, "TPARTADD(a, a, b)"),
            kernel(Square, "TADD(a, a, b)")};
  return {
      "calls of PTO tile operations that do not compile", "",
      kernel(Vec + "float, 4, 32, BLayout::RowMajor, 3> a;\n  " + Vec +
                 "float, 3, 32> b",
             "TEXP(a, b)"),
      kernel(Vec + "float, 4, 32, BLayout::RowMajor, 3> a, b", "TEXP(a, b)")};
}

const Library &ptoLibrary() {
  static const Library Lib{
      "pto",
      "PTO",
      {std::begin(pto::AllRules), std::end(pto::AllRules)},
      {"0.58.3", "0.58.6"},
      {"a2a3", "a5"},
      [](std::string_view Name) { return Name == "a2a3" || Name == "a5"; },
      describe};
  return Lib;
}

} // namespace tilelint
