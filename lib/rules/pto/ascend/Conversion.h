// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The pairs of types between which each Ascend core converts.

#ifndef TILELINT_RULES_PTO_ASCEND_CONVERSION_H
#define TILELINT_RULES_PTO_ASCEND_CONVERSION_H

#include "Scratch.h"

namespace tilelint::pto::ascend {

inline constexpr Rule ConversionRule = {
    .Name = "tilelint-pto-conversion",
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
    .Given = "Tile<TileType::Vec, signed char, 32, 32> a;\nTile<TileType::Vec, "
             "half, 32, 32> b;\nTile<TileType::Vec, float, 32, 32> c;",
    .Illegal = "TCVT(c, a, RoundMode::CAST_NONE);",
    .Legal = "TCVT(b, a, RoundMode::CAST_NONE);\nTCVT(c, b, "
             "RoundMode::CAST_NONE);"};

struct Conversion {
  DataType From;
  TypeSet OnA2A3, OnA5;
};

// clang-format off
inline constexpr Conversion Conversions[] = {
  {FP32, {FP32, FP16, BF16, S64, S32, S16},
         {FP32, FP16, BF16, HiF8, E4M3, E5M2, S64, S32, S16}},
  {FP16, {FP32, S32, S16, S8, S4X2, U8}, {FP32, HiF8, S32, S16, S8, U8}},
  {BF16, {FP32, S32}, {FP32, FP16, E2M1X2, E1M2X2, S32}},
  {HiF8, {}, FP32},
  {E4M3, {}, FP32},
  {E5M2, {}, FP32},
  {E2M1X2, {}, BF16},
  {E1M2X2, {}, BF16},
  {S64, {FP32, S32}, {FP32, S32}},
  {S32, {FP32, FP16, S64, S16}, {FP32, S64, S16, U16, U8}},
  {S16, {FP32, FP16}, {FP32, FP16, S32, U32, U8}},
  {S8, FP16, {FP16, S32, S16}},
  {S4X2, FP16, {}},
  {U32, {}, {S16, U16, U8}},
  {U8, FP16, {FP16, U16}},
};
// clang-format on

constexpr TypeSet conversionsFrom(TypeSet Types, Target For) {
  TypeSet Results;
  for (const Conversion &Row : Conversions)
    if (Types.contains(Row.From))
      Results = Results | (For == Target::A5 ? Row.OnA5 : Row.OnA2A3);
  return Results;
}

constexpr Verdict checkConversion(const Call &C, Target For) {
  const Operand &Src = *C.find(R::Src), &Dst = *C.find(R::Dst);
  TypeSet Results = conversionsFrom(Src.Shape.Type, For);
  if (Results.overlaps(Dst.Shape.Type))
    return std::nullopt;
  if (Results.empty())
    return Violation{
        &ConversionRule, R::Src,
        formatText("has element type {}, but {} converts that to nothing",
                   typeOf(Src), For)};
  Violation Fault{
      &ConversionRule, R::Dst,
      formatText("has element type {}, but {} converts {} only to {}",
                 typeOf(Dst), For, typeOf(Src), Results)};
  for (DataType Step : {FP32, FP16, S32, S16}) {
    if (Results.contains(Step) &&
        conversionsFrom(Step, For).overlaps(Dst.Shape.Type)) {
      appendFormat(Fault.Complaint, "; convert through {}", Step);
      break;
    }
  }
  Fault.Related = R::Src;
  return Fault;
}

inline constexpr Requirements Convert = {
    Special{"a pair of types from the table of conversions", checkConversion},
    InStep{R::Dst, R::Src}};

inline constexpr Requirements ConvertWithTmp =
    Convert +
    on(A2A3, {Scratch{conversionScratch,
                      "32-bit integers, when FP32 or FP16 is narrowed "
                      "to S16 or S8 without saturation"}});

constexpr TypeSet narrowedByRelu(DataType Source) {
  return Source == FP32 ? FP16 : S8;
}

} // namespace tilelint::pto::ascend

#endif // TILELINT_RULES_PTO_ASCEND_CONVERSION_H
