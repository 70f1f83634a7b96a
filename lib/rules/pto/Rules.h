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
     .Details = "The specification rounds a tile up to a power of two of bytes "
                "and allows 64 KiB for one tile, or 256 KiB for a Shared one. "
                "On Ascend a tile must fit its buffer: a Vec tile has 192 KiB "
                "on A2/A3 and 256 KiB on A5. Only single tiles are checked, "
                "not the sum of those that are live together.",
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
     .Consequence = "With an operand in another buffer, the operation fails in "
                    "the device build.",
     .Details = "A tile's first template argument places it in one of the "
                "core's buffers. Vector operations take Vec tiles, `TMATMUL` "
                "takes Left, Right and Acc, and each move has its own routes. "
                "Ascend's simulator accepts more than the device build. On "
                "Linx, since release 0.58.7, a product takes a Left and a "
                "Right tile, and some of its inputs must be Shared together.",
     .Upstream = "CheckMadValid and its peers in pto-isa",
     .AppliesTo = "PTO tile operations",
     .Options = "target=a2a3",
     .Illegal = "Tile<TileType::Mat, float, 16, 16> a, b;\nTEXP(a, b);",
     .Legal = "Tile<TileType::Vec, float, 16, 16> a, b;\nTEXP(a, b);"},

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
                "only in debug builds. A dynamic extent is checked on Ascend "
                "where constants decide it.",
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
                "and on a scale, zero point or selector out of range. On "
                "Ascend, a window must also start on a box or block. Only "
                "values that constants decide are checked.",
     .Upstream =
         "TileOperandsLegal_ExecuteTileScalar, TileOperandsLegal_TEXTRACT",
     .AppliesTo = "PTO tile operations with a constant operand",
     .Given = "Tile<Location::Vec, int, 16, 16> a, b;",
     .Illegal = "TDIVS(a, b, 0);",
     .Legal = "TDIVS(a, b, 1);"},

    {.Name = "tilelint-pto-placement",
     .Summary =
         "A tile must be placed inside its buffer, at a multiple of 32 bytes",
     .Consequence = "The kernel compiles and passes in the simulator. On the "
                    "device it hangs, traps or overwrites another tile.",
     .Details =
         "`TASSIGN(tile, address)` checks nothing. Addresses are often sums of "
         "tile sizes, so a larger tile can push a later one past the end; the "
         "notes lead to the constants that decide it. Only the valid part has "
         "to fit, except with `TASSIGN<address>(tile)`, which asserts that the "
         "declared shape does. `tilelint show` prints a map of each buffer.",
     .Upstream = "tassign_static_check in pto-isa",
     .AppliesTo = "TASSIGN on Ascend, with an address that constants decide",
     .Options = "target=a2a3",
     .Given = "Tile<TileType::Vec, float, 32, 32> a;",
     .Illegal = "TASSIGN(a, 189 * 1024);",
     .Legal = "TASSIGN(a, 188 * 1024);"},

    {.Name = "tilelint-pto-overlap",
     .Summary =
         "An operation must not overwrite an operand that it still needs",
     .Consequence = "The call compiles and gives wrong results.",
     .Details = "Most operations work in place, but not on operands that "
                "overlap in part. A2/A3 builds some operations, such as "
                "`TFMOD`, `TRECIP` and `TXOR`, from several instructions, and "
                "these cannot work in place at all. Only the operands of one "
                "call are compared, byte by byte, so reusing a buffer later "
                "and interleaving the rows of two tiles are both fine.",
     .Upstream = "The instruction sequences in pto-isa's device headers",
     .AppliesTo = "Vec tiles on Ascend whose addresses are known, or that are "
                  "one variable",
     .Options = "target=a2a3",
     .Given = "Tile<TileType::Vec, float, 32, 32> a, b;\nTASSIGN(a, 0);",
     .Illegal = "TASSIGN(b, 1024);\nTADD(a, a, b);",
     .Legal = "TASSIGN(b, 4096);\nTADD(a, a, b);"},

    {.Name = "tilelint-pto-scratch",
     .Summary = "A scratch tile must hold what the operation writes to it",
     .Consequence = "The operation overwrites whatever follows the tile, or "
                    "its own partial results.",
     .Details = "The operand `tmp` is little more than an address: few "
                "operations look at its shape. How much they write depends on "
                "the other operands, and the page of operations gives the "
                "amount for each. A5 ignores most scratch tiles.",
     .Upstream = "TRowReduceInstr, TTransOperation and their peers in pto-isa",
     .AppliesTo = "Ascend operations that take `tmp`",
     .Options = "target=a2a3",
     .Given = "Tile<TileType::Vec, float, 16, 256> a;\nTile<TileType::Vec, "
              "float, 16, 1, BLayout::ColMajor> sum;",
     .Illegal =
         "Tile<TileType::Vec, float, 16, 64> tmp;\nTROWSUM(sum, a, tmp);",
     .Legal =
         "Tile<TileType::Vec, float, 16, 128> tmp;\nTROWSUM(sum, a, tmp);"},

    {.Name = "tilelint-pto-conversion",
     .Summary = "The core must have an instruction for the conversion",
     .Consequence =
         "On A2/A3 the call compiles to nothing, and the result keeps its old "
         "contents. On A5 it fails in the device build.",
     .Details =
         "The simulator converts between any two types, and each core only "
         "between some. A conversion of a type to itself exists only for FP32. "
         "The message names a type to convert through, if there is one.",
     .Upstream = "GenCastCall and castData in pto-isa",
     .AppliesTo = "TCVT on Ascend",
     .Options = "target=a2a3",
     .Given =
         "Tile<TileType::Vec, signed char, 32, 32> a;\nTile<TileType::Vec, "
         "half, 32, 32> b;\nTile<TileType::Vec, float, 32, 32> c;",
     .Illegal = "TCVT(c, a, RoundMode::CAST_NONE);",
     .Legal = "TCVT(b, a, RoundMode::CAST_NONE);\nTCVT(c, b, "
              "RoundMode::CAST_NONE);"},

    {.Name = "tilelint-pto-stride",
     .Summary = "A tensor must not have a stride that the copy ignores",
     .Consequence = "The simulator follows every stride. The device reads or "
                    "writes other addresses.",
     .Details =
         "The device copies each row of a RowMajor tile, and each column of a "
         "ColMajor one, as one run of bytes. The tile's layout decides this "
         "even where the tensor has the other, so a ColMajor column cannot be "
         "stored into a column of an ND matrix. A2/A3 also keeps only 16 bits "
         "of the pitch when it loads ND as NZ.",
     .Upstream = "TStore and TLoadGm2L1Nd2nz in pto-isa",
     .AppliesTo = "TLOAD and TSTORE on Ascend",
     .Options = "target=a2a3",
     .Given = "GlobalTensor<float, Shape<1, 1, 1, 8, 1>, Stride<16, 16, 16, 2, "
              "1>> out(nullptr);",
     .Illegal = "Tile<TileType::Vec, float, 8, 1, BLayout::ColMajor> "
                "sums;\nTSTORE(out, sums);",
     .Legal = "Tile<TileType::Vec, float, 8, 8, BLayout::RowMajor, 8, 1> "
              "sums;\nTSTORE(out, sums);"},

    {.Name = "tilelint-pto-accumulator-pitch",
     .Summary = "An accumulator must have as many rows as its product",
     .Consequence = "The call compiles, and all but the first 16 columns of "
                    "the result are read from the wrong place.",
     .Details = "The matrix unit writes columns of boxes end to end, each as "
                "high as the valid rows of the left operand, rounded up to 16. "
                "A store or a move reads them by the accumulator's declared "
                "rows, or by its valid rows if it is compact. Declare the "
                "accumulator with the product's rows, or as `TileAccCompact`.",
     .Upstream = "TMATMUL_IMPL and TStoreAccNz2nd in pto-isa",
     .AppliesTo = "TMATMUL and its variants on Ascend",
     .Options = "target=a2a3",
     .Given = "TileLeft<half, 64, 64, 16, 64> a;\nTileRight<half, 64, 64> b;",
     .Illegal = "TileAcc<float, 64, 64, 16, 64> c;\nTMATMUL(c, a, b);",
     .Legal = "TileAcc<float, 16, 64> c;\nTMATMUL(c, a, b);"},

    {.Name = "tilelint-pto-unmatched-wait",
     .Summary = "Each wait_flag needs a set_flag with the same pipes and event",
     .Consequence = "The simulator ignores flags. On the device the pipe waits "
                    "for ever, and the kernel hangs.",
     .Details =
         "A wait is reported if no flag can be pending when it is reached, and "
         "every way from there to the end of the kernel has more waits than "
         "sets. A wait that merely comes before its set is left alone. The "
         "kernel must be a `__global__` function that is wholly in view: "
         "nothing is reported if it calls a function of yours that another "
         "file defines, or uses pto-isa's `Event` objects.",
     .Upstream = "set_flag and wait_flag of Ascend's compiler",
     .AppliesTo = "Ascend kernels that use tiles",
     .Options = "target=a2a3",
     .Given = "Tile<TileType::Vec, float, 32, 32> a;\nset_flag(PIPE_MTE2, "
              "PIPE_V, EVENT_ID0);",
     .Illegal = "wait_flag(PIPE_MTE2, PIPE_V, EVENT_ID1);\nTEXP(a, a);",
     .Legal = "wait_flag(PIPE_MTE2, PIPE_V, EVENT_ID0);\nTEXP(a, a);"},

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
inline constexpr const Rule &PlacementRule =
    ruleNamed("tilelint-pto-placement");
inline constexpr const Rule &OverlapRule = ruleNamed("tilelint-pto-overlap");
inline constexpr const Rule &ScratchRule = ruleNamed("tilelint-pto-scratch");
inline constexpr const Rule &ConversionRule =
    ruleNamed("tilelint-pto-conversion");
inline constexpr const Rule &StrideRule = ruleNamed("tilelint-pto-stride");
inline constexpr const Rule &PitchRule =
    ruleNamed("tilelint-pto-accumulator-pitch");
inline constexpr const Rule &WaitRule =
    ruleNamed("tilelint-pto-unmatched-wait");
inline constexpr const Rule &StrictLayoutRule =
    ruleNamed("tilelint-pto-strict-layout");
inline constexpr const Rule &UnavailableRule =
    ruleNamed("tilelint-pto-unavailable");
inline constexpr const Rule &SameTypeRule = ruleNamed("tilelint-pto-same-type");

} // namespace tilelint::pto

#endif // TILELINT_RULES_PTO_RULES_H
