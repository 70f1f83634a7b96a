// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The rules by which PTO findings are named and switched off.

#ifndef TILELINT_RULES_PTO_RULES_H
#define TILELINT_RULES_PTO_RULES_H

#include "../Rule.h"

namespace tilelint::pto {

inline constexpr Rule DescriptorRule{
    "tilelint-pto-descriptor",
    "A tile's own shape must be one that the machine can describe",
    "The specification wants a power of two as the number of columns, and a "
    "valid shape that is not empty and lies inside the tile. Boxed and CUBE "
    "layouts have their own geometry. The libraries compile other tiles, and "
    "the first operation on one faults. Widen the tile and keep the old width "
    "as its valid columns.",
    "TileDescriptorLegal, TileCubeDescriptorLegal"};

inline constexpr Rule AlignmentRule{
    "tilelint-pto-alignment",
    "An Ascend tile must be made of whole 32-byte blocks or whole boxes",
    "A row of a RowMajor tile, or a column of a ColMajor one, must take a "
    "multiple of 32 bytes, and a boxed tile must consist of whole boxes. "
    "pto-isa refuses anything else with one assertion, whose text names `Rows` "
    "where `Cols` must change and the reverse. Pad the tile and keep the old "
    "extent as its valid one.",
    "pto::Tile in pto-isa"};

inline constexpr Rule CapacityRule{
    "tilelint-pto-capacity",
    "A tile must fit the storage that it is allocated in",
    "The specification rounds a tile up to a power of two of bytes and allows "
    "64 KiB for one tile; allocating more faults. On Ascend a tile must fit "
    "its buffer: a Vec tile has 192 KiB on A2/A3 and 256 KiB on A5. Only "
    "single tiles are checked, not the sum of those that are live together.",
    "TileCapacityIsLegal; BufferTraits in pto-isa"};

inline constexpr Rule DTypeRule{
    "tilelint-pto-dtype",
    "Operands must have element types that the operation accepts",
    "Each operation takes a set of element types, and most need the same type "
    "in every operand. The libraries compile `TEXP` on integers, for example, "
    "and the operation then faults. Where the specification's prose and its "
    "executable handlers differ, the handlers decide. Ascend's simulator "
    "accepts many types that the device build refuses: `TADD` takes 4 on A2/A3 "
    "and 11 on A5. Convert with `TCVT`.",
    "TileBinaryDataTypeSupported and the other predicates of dtype-layout.asl"};

inline constexpr Rule LayoutRule{
    "tilelint-pto-layout",
    "Operands must have layouts that the operation accepts",
    "Elementwise operations take RowMajor, CubeM16 or CubeM32 tiles, all in "
    "the same layout, and most other operations take RowMajor alone. A matrix "
    "product takes a CubeM16 or CubeM32 left operand and a CubeN8 right one. "
    "Any other layout compiles and then faults. On Ascend it runs in the "
    "simulator and fails in the device build.",
    "TileElementwiseLayoutSupported"};

inline constexpr Rule LocationRule{
    "tilelint-pto-location",
    "Operands must be in buffers that the operation can reach",
    "A tile's first template argument places it in one of the core's buffers. "
    "On Ascend, vector operations take Vec tiles, `TMATMUL` takes Left, Right "
    "and Acc, and each move has its own routes; the simulator accepts more "
    "than the device build. The specification keeps matrix operands out of "
    "`GMOV`.",
    "TileOperandsLegal_GMOV; CheckMadValid and its peers in pto-isa"};

inline constexpr Rule ShapeRule{
    "tilelint-pto-shape",
    "The shapes of an operation's operands must fit together",
    "Elementwise operands have one shape, a reduction leaves one row or "
    "column, a broadcast operand has one, and so on. The specification also "
    "compares physical shapes. It derives physical rows from a capacity of at "
    "least 128 bytes, so 16x1 tiles of FP32 and BF16 have 32 and 64 rows and "
    "do not convert into each other. Ascend's device headers compare valid "
    "shapes only in debug builds. Dynamic extents are not checked.",
    "TileLogicalShapeMatch and the TileOperandsLegal handlers"};

inline constexpr Rule ScalarRule{
    "tilelint-pto-scalar",
    "A constant scalar operand must be in the operation's range",
    "The operation faults on an integer divisor that is zero once cut to the "
    "element's width, on a window that leaves its tile, and on a scale, zero "
    "point or selector out of range. Only compile-time constants are checked.",
    "TileOperandsLegal_ExecuteTileScalar, TileOperandsLegal_TEXTRACT"};

inline constexpr Rule StrictLayoutRule{
    "tilelint-pto-strict-layout",
    "A tile that an operation writes should be declared as the machine lays it "
    "out",
    "The specification wants exactly one physical column, in RowMajor, for the "
    "result of a row reduction and for a row broadcast. Many Linx kernels "
    "declare such a tile wider or as ColMajor, and some declare other "
    "intermediate results as ColMajor. That is harmless where an operation "
    "wrote the tile, because the machine then builds its descriptor, and "
    "faults where `TLOAD` did. Such findings are doubtful, so the rule is off "
    "by default.",
    "TileOperandsLegal_ExecuteTileReduction, "
    "TileOperandsLegal_ExecuteTileExpand",
    /*OnByDefault=*/false};

inline constexpr Rule UnavailableRule{
    "tilelint-pto-unavailable", "The operation must exist on the target",
    "By release 0.58.6 the specification had retired 14 operations without "
    "replacement, and their encodings are illegal instructions. On Ascend, "
    "A2/A3 lacks some operations that A5 and the simulator have.",
    "ADR-CUBE-0013 and ADR-TILE-0013 of pto-spec"};

inline constexpr Rule SameTypeRule{
    "tilelint-pto-same-type",
    "Operands that the library declares with one tile type must have one",
    "Many operations deduce a single C++ type from several operands. When the "
    "tiles differ in any template argument, even one that the machine would "
    "not mind, Clang finds no matching function and prints both types in full. "
    "This rule names the operand and the argument that differ.",
    "The library's own declaration of the operation"};

inline constexpr const Rule *AllRules[] = {
    &DescriptorRule,   &AlignmentRule,   &CapacityRule, &DTypeRule,
    &LayoutRule,       &LocationRule,    &ShapeRule,    &ScalarRule,
    &StrictLayoutRule, &UnavailableRule, &SameTypeRule};

} // namespace tilelint::pto

#endif // TILELINT_RULES_PTO_RULES_H
