// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The rules by which PTO findings are named and switched off.

#ifndef TILELINT_RULES_PTO_RULES_H
#define TILELINT_RULES_PTO_RULES_H

#include "../Rule.h"

namespace tilelint::pto {

/// An example is given as the statements of a kernel, one to a line.
inline constexpr Rule Rules[] = {
    {.Name = "tilelint-pto-descriptor",
     .Summary = "A tile's own shape must be one that the machine can describe",
     .Consequence = "The libraries compile such a tile, and the first "
                    "operation on it faults.",
     .Details = "The specification wants a power of two as the number of "
                "columns, and a valid shape that is not empty and lies inside "
                "the tile. Boxed and CUBE layouts have their own geometry. "
                "Widen the tile and keep the old width as its valid columns.",
     .Upstream = "TileDescriptorLegal, TileCubeDescriptorLegal",
     .AppliesTo = "every tile that a PTO operation takes",
     .Illegal = "Tile<Location::Vec, float, 16, 24> a, b;\nTEXP(a, b);",
     .Legal = "Tile<Location::Vec, float, 16, 32, BLayout::RowMajor, 16, 24> "
              "a, b;\nTEXP(a, b);"},

    {.Name = "tilelint-pto-alignment",
     .Summary =
         "An Ascend tile must be made of whole 32-byte blocks or whole boxes",
     .Consequence = "pto-isa refuses the tile with one assertion, whose text "
                    "names `Rows` where `Cols` must change and the reverse.",
     .Details =
         "A row of a RowMajor tile, or a column of a ColMajor one, must take a "
         "multiple of 32 bytes, and a boxed tile must consist of whole boxes. "
         "Pad the tile and keep the old extent as its valid one.",
     .Upstream = "pto::Tile in pto-isa",
     .AppliesTo = "tiles of pto-isa, on every Ascend target",
     .Options = "target=a2a3",
     .Illegal = "Tile<TileType::Vec, float, 16, 2> pairs;",
     .Legal =
         "Tile<TileType::Vec, float, 16, 8, BLayout::RowMajor, 16, 2> pairs;"},

    {.Name = "tilelint-pto-capacity",
     .Summary = "A tile must fit the storage that it is allocated in",
     .Consequence = "A tile that is too large faults when it is allocated, or "
                    "overwrites what follows its buffer.",
     .Details =
         "The specification rounds a tile up to a power of two of bytes and "
         "allows 64 KiB for one tile. On Ascend a tile must fit its buffer: a "
         "Vec tile has 192 KiB on A2/A3 and 256 KiB on A5. Only single tiles "
         "are checked, not the sum of those that are live together.",
     .Upstream = "TileCapacityIsLegal; BufferTraits in pto-isa",
     .AppliesTo = "every tile that a PTO operation takes",
     .Illegal = "Tile<Location::Vec, float, 256, 128> a, b;\nTEXP(a, b);",
     .Legal = "Tile<Location::Vec, float, 128, 128> a, b;\nTEXP(a, b);"},

    {.Name = "tilelint-pto-dtype",
     .Summary = "Operands must have element types that the operation accepts",
     .Consequence = "With another type, the operation faults on Linx and fails "
                    "in the device build on Ascend.",
     .Details =
         "Each operation takes a set of element types, and most need the same "
         "type in every operand. The libraries compile `TEXP` on integers, for "
         "example, and the operation then faults. Where the specification's "
         "prose and its executable handlers differ, the handlers decide. "
         "Ascend's simulator accepts many types that the device build refuses: "
         "`TADD` takes 4 on A2/A3 and 11 on A5. Convert with `TCVT`.",
     .Upstream = "TileBinaryDataTypeSupported and the other predicates of "
                 "dtype-layout.asl",
     .AppliesTo = "PTO tile operations",
     .Illegal = "Tile<Location::Vec, int, 16, 16> a, b;\nTEXP(a, b);",
     .Legal = "Tile<Location::Vec, float, 16, 16> a, b;\nTEXP(a, b);"},

    {.Name = "tilelint-pto-layout",
     .Summary = "Operands must have layouts that the operation accepts",
     .Consequence =
         "With another layout, the operation faults on Linx. On Ascend it runs "
         "in the simulator and fails in the device build.",
     .Details = "Elementwise operations take RowMajor, CubeM16 or CubeM32 "
                "tiles, all in the same layout, and most other operations take "
                "RowMajor alone. A matrix product takes a CubeM16 or CubeM32 "
                "left operand and a CubeN8 right one.",
     .Upstream = "TileElementwiseLayoutSupported",
     .AppliesTo = "PTO tile operations",
     .Illegal = "Tile<Location::Vec, float, 16, 16, BLayout::ColMajor> a, "
                "b;\nTEXP(a, b);",
     .Legal = "Tile<Location::Vec, float, 16, 16, BLayout::RowMajor> a, "
              "b;\nTEXP(a, b);"},

    {.Name = "tilelint-pto-location",
     .Summary = "Operands must be in buffers that the operation can reach",
     .Consequence = "With an operand in another buffer, the operation faults "
                    "on Linx and fails in the device build on Ascend.",
     .Details = "A tile's first template argument places it in one of the "
                "core's buffers. On Ascend, vector operations take Vec tiles, "
                "`TMATMUL` takes Left, Right and Acc, and each move has its "
                "own routes; the simulator accepts more than the device build. "
                "The specification keeps matrix operands out of `GMOV`.",
     .Upstream =
         "TileOperandsLegal_GMOV; CheckMadValid and its peers in pto-isa",
     .AppliesTo = "PTO tile operations",
     .Illegal = "Tile<Location::Left, float, 16, 16> a, b;\nGMOV(a, 0, b);",
     .Legal = "Tile<Location::Vec, float, 16, 16> a, b;\nGMOV(a, 0, b);"},

    {.Name = "tilelint-pto-shape",
     .Summary = "The shapes of an operation's operands must fit together",
     .Consequence =
         "With shapes that do not fit, the operation faults on Linx. On Ascend "
         "it fails to compile, or fails only in a debug build.",
     .Details = "Elementwise operands have one shape, a reduction leaves one "
                "row or column, a broadcast operand has one, and so on. The "
                "specification also compares physical shapes. It derives "
                "physical rows from a capacity of at least 128 bytes, so 16x1 "
                "tiles of FP32 and BF16 have 32 and 64 rows and do not convert "
                "into each other. Ascend's device headers compare valid shapes "
                "only in debug builds. Dynamic extents are not checked.",
     .Upstream = "TileLogicalShapeMatch and the TileOperandsLegal handlers",
     .AppliesTo = "PTO tile operations",
     .Given = "Tile<Location::Vec, float, 32, 32> a;",
     .Illegal = "Tile<Location::Vec, float, 32, 32> sum;\nTROWSUM(sum, a);",
     .Legal = "Tile<Location::Vec, float, 32, 1> sum;\nTROWSUM(sum, a);"},

    {.Name = "tilelint-pto-scalar",
     .Summary = "A constant scalar operand must be in the operation's range",
     .Consequence = "The call compiles, and the operation faults.",
     .Details = "The operation faults on an integer divisor that is zero once "
                "cut to the element's width, on a window that leaves its tile, "
                "and on a scale, zero point or selector out of range. Only "
                "compile-time constants are checked.",
     .Upstream =
         "TileOperandsLegal_ExecuteTileScalar, TileOperandsLegal_TEXTRACT",
     .AppliesTo = "PTO tile operations with a constant operand",
     .Given = "Tile<Location::Vec, int, 16, 16> a, b;",
     .Illegal = "TDIVS(a, b, 0);",
     .Legal = "TDIVS(a, b, 1);"},

    {.Name = "tilelint-pto-strict-layout",
     .Summary = "A tile that an operation writes should be declared as the "
                "machine lays it out",
     .Consequence = "Another declaration is harmless where an operation wrote "
                    "the tile, and faults where `TLOAD` did.",
     .Details =
         "The specification wants exactly one physical column, in RowMajor, "
         "for the result of a row reduction and for a row broadcast. Many Linx "
         "kernels declare such a tile wider or as ColMajor, and some declare "
         "other intermediate results as ColMajor. The machine builds the "
         "descriptor of a tile that it writes, so such findings are doubtful, "
         "and the rule is off by default.",
     .Upstream = "TileOperandsLegal_ExecuteTileReduction, "
                 "TileOperandsLegal_ExecuteTileExpand",
     .AppliesTo = "tiles that operations of Linx-TileOP-API write",
     .Options = "enable=tilelint-pto-strict-layout",
     .Given = "Tile<Location::Vec, float, 32, 32> a;",
     .Illegal = "Tile<Location::Vec, float, 32, 8, BLayout::RowMajor, 32, 1> "
                "sum;\nTROWSUM(sum, a);",
     .Legal = "Tile<Location::Vec, float, 32, 1> sum;\nTROWSUM(sum, a);",
     .OnByDefault = false},

    {.Name = "tilelint-pto-unavailable",
     .Summary = "The operation must exist on the target",
     .Consequence = "The call is an illegal instruction on Linx, and does not "
                    "compile for the device on Ascend.",
     .Details = "By release 0.58.6 the specification had retired 14 operations "
                "without replacement, and their encodings are illegal "
                "instructions. On Ascend, A2/A3 lacks some operations that A5 "
                "and the simulator have.",
     .Upstream = "ADR-CUBE-0013 and ADR-TILE-0013 of pto-spec",
     .AppliesTo = "PTO tile operations",
     .Options = "pto=0.58.6",
     .Given = "Tile<Location::Vec, int, 16, 16> a, b;",
     .Illegal = "TPARTADD(a, a, b);",
     .Legal = "TADD(a, a, b);"},

    {.Name = "tilelint-pto-same-type",
     .Summary =
         "Operands that the library declares with one tile type must have one",
     .Consequence =
         "Clang finds no matching function, and prints both types in full.",
     .Details = "Many operations deduce a single C++ type from several "
                "operands. The tiles must then agree in every template "
                "argument, even in one that the machine would not mind. This "
                "rule names the operand and the argument that differ.",
     .Upstream = "The library's own declaration of the operation",
     .AppliesTo = "calls of PTO tile operations that do not compile",
     .Illegal = "Tile<Location::Vec, float, 4, 32, BLayout::RowMajor, 3> "
                "a;\nTile<Location::Vec, float, 3, 32> b;\nTEXP(a, b);",
     .Legal = "Tile<Location::Vec, float, 4, 32, BLayout::RowMajor, 3> a, "
              "b;\nTEXP(a, b);"}};

/// Not a constant expression, and so an error, for a rule that Rules lacks.
const Rule &addTheRuleToTheArrayAbove();

constexpr const Rule &ruleNamed(std::string_view Name) {
  for (const Rule &Each : Rules)
    if (Each.Name == Name)
      return Each;
  return addTheRuleToTheArrayAbove();
}

inline constexpr const Rule &DescriptorRule =
    ruleNamed("tilelint-pto-descriptor");
inline constexpr const Rule &AlignmentRule =
    ruleNamed("tilelint-pto-alignment");
inline constexpr const Rule &CapacityRule = ruleNamed("tilelint-pto-capacity");
inline constexpr const Rule &DTypeRule = ruleNamed("tilelint-pto-dtype");
inline constexpr const Rule &LayoutRule = ruleNamed("tilelint-pto-layout");
inline constexpr const Rule &LocationRule = ruleNamed("tilelint-pto-location");
inline constexpr const Rule &ShapeRule = ruleNamed("tilelint-pto-shape");
inline constexpr const Rule &ScalarRule = ruleNamed("tilelint-pto-scalar");
inline constexpr const Rule &StrictLayoutRule =
    ruleNamed("tilelint-pto-strict-layout");
inline constexpr const Rule &UnavailableRule =
    ruleNamed("tilelint-pto-unavailable");
inline constexpr const Rule &SameTypeRule = ruleNamed("tilelint-pto-same-type");

} // namespace tilelint::pto

#endif // TILELINT_RULES_PTO_RULES_H
