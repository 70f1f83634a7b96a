// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The numbers that requirements compare, and their names in messages.

#ifndef TILELINT_RULES_PTO_MEASURE_H
#define TILELINT_RULES_PTO_MEASURE_H

#include "Call.h"

namespace tilelint::pto {

inline constexpr Rule ShapeRule = {
    .Name = "tilelint-pto-shape",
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
    .Legal = "Tile<Location::Vec, float, 32, 1> sum;\nTROWSUM(sum, a);"};

/// A number that a requirement reads from an operand.
enum class Measure : std::uint8_t {
  ValidRows,
  ValidCols,
  Rows,
  Cols,
  /// The specification's physical shape, which a CUBE tile does not declare.
  StoredRows,
  StoredCols,
  ElementBits,
  ElementBytes,
  RowBytes,
  /// The valid part of a row, in bytes and in 32-bit words.
  ValidBytes,
  ValidWords,
  Capacity
};

constexpr Known measure(const Tile &T, Measure Quantity) {
  if (Quantity == Measure::ElementBits)
    return commonBits(T.Type) != 0 ? Known(commonBits(T.Type)) : std::nullopt;
  if (Quantity == Measure::ElementBytes)
    return commonBytes(T.Type) != 0 ? Known(commonBytes(T.Type)) : std::nullopt;
  if (!hasKnownShape(T))
    return std::nullopt;
  switch (Quantity) {
  case Measure::ValidRows:
    return T.ValidRows > 0 ? Known(T.ValidRows) : std::nullopt;
  case Measure::ValidCols:
    return T.ValidCols > 0 ? Known(T.ValidCols) : std::nullopt;
  case Measure::Rows:
    return T.Rows;
  case Measure::Cols:
    return T.Cols;
  case Measure::RowBytes:
    return commonBytes(T.Type) != 0
               ? Known(std::int64_t{T.Cols} * commonBytes(T.Type))
               : std::nullopt;
  case Measure::ValidBytes:
  case Measure::ValidWords:
    return T.ValidCols > 0 && commonBytes(T.Type) != 0
               ? Known(divideUp(std::int64_t{T.ValidCols} * commonBytes(T.Type),
                                Quantity == Measure::ValidWords ? 4 : 1))
               : std::nullopt;
  case Measure::StoredRows:
    return storedRows(T);
  case Measure::StoredCols:
    return CubeLayouts.contains(T.Order) ? std::nullopt : Known(T.Cols);
  default:
    return capacity(T);
  }
}

/// Requirements speak of a matrix as it is multiplied, and messages of its tile
/// as it is declared.
constexpr Measure asDeclared(const Operand &O, Measure Quantity) {
  if (O.IsTransposed != true)
    return Quantity;
  return Quantity == Measure::ValidRows   ? Measure::ValidCols
         : Quantity == Measure::ValidCols ? Measure::ValidRows
                                          : Quantity;
}

constexpr Known measure(const Call &C, Role Who, Measure Quantity) {
  const Operand *O = C.find(Who);
  return O && O->IsTransposed.has_value()
             ? measure(O->Shape, asDeclared(*O, Quantity))
             : std::nullopt;
}

constexpr void append(Text &Out, Measure Quantity) {
  constexpr std::string_view Names[] = {
      "valid rows",       "valid columns",     "rows",
      "columns",          "physical rows",     "columns",
      "bits per element", "bytes per element", "bytes in a row",
      "valid row bytes",  "valid row words",   "bytes of capacity"};
  tilelint::append(Out, Names[static_cast<int>(Quantity)]);
}

/// "1 valid row", "2 valid rows".
constexpr Text count(std::int64_t N, Measure Quantity) {
  if (N == 1 && Quantity == Measure::ElementBytes)
    return formatText("1 byte per element");
  Text Plural = formatText("{} {}", N, Quantity);
  return N == 1 ? formatText("{}",
                             Plural.view().substr(0, Plural.view().size() - 1))
                : Plural;
}

constexpr Remedy remedyFor(Measure Quantity, std::int64_t Value) {
  Remedy Wanted;
  if (Quantity == Measure::ValidRows)
    Wanted.ValidRows = Known(Value);
  if (Quantity == Measure::ValidCols)
    Wanted.ValidCols = Known(Value);
  return Wanted;
}

} // namespace tilelint::pto

#endif // TILELINT_RULES_PTO_MEASURE_H
