// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Requirements of the specification that the tables' vocabulary cannot state.

#ifndef TILELINT_RULES_PTO_SPEC_SPECIALCASES_H
#define TILELINT_RULES_PTO_SPEC_SPECIALCASES_H

#include "../Descriptor.h"
#include "../Requirement.h"

namespace tilelint::pto {

constexpr Verdict checkDivisor(const Call &C, Target For) {
  const Tile *Src = C.tile(Role::Src);
  const Operand *Divisor = C.find(Role::Scalar);
  if (!Src || !Divisor || !Src->Type.within(IntegerTypes))
    return std::nullopt;
  if (Divisor->Integer == 0 || Divisor->Real == 0.0)
    return Violation{
        &ScalarRule, Role::Scalar,
        formatText("is 0, but {} requires a nonzero divisor for {}", For,
                   Src->Type)};
  int Bits = commonBits(Src->Type);
  if (Divisor->Integer && Bits > 0 && Bits < 64 &&
      *Divisor->Integer % (std::int64_t{1} << Bits) == 0)
    return Violation{
        &ScalarRule, Role::Scalar,
        formatText("is {}, which is 0 as {}, but {} requires a nonzero divisor",
                   *Divisor->Integer, Src->Type, For)};
  return std::nullopt;
}

inline constexpr Special NonzeroDivisor{"'scalar': not 0 for an integer type",
                                        checkDivisor};

/// The requirement is a `static_assert` on the types of \p Who.
template <Role... Who>
constexpr Verdict checkStaticShape(const Call &C, Target For) {
  for (const Operand &O : C.Operands)
    if (((O.For == Who) || ...) && O.HasDynamicShape)
      return Violation{
          &ShapeRule, O.For,
          formatText("has a dynamic valid shape, but {} requires a static one",
                     For)};
  return std::nullopt;
}

/// A cell has 128 bytes, and an instruction can select any of its columns.
constexpr Verdict checkBroadcastCell(const Call &C, Target For) {
  const Tile &T = *C.tile(Role::Bcast);
  int Bytes = commonBytes(T.Type),
      RowBytes = T.Order == Layout::CubeM16 ? 8 : 4;
  if (Bytes == 0)
    return std::nullopt;
  return Extent{Role::Bcast, Measure::ValidCols, std::max(RowBytes / Bytes, 1),
                Relation::AtMost}
      .check(C, For);
}

inline constexpr double MaxFP32 = 0x1.fffffep127, MinNormalFP32 = 0x1p-126;

/// Whether \p Value, rounded to FP32, needs more than \p Bits of fraction.
constexpr bool needsMoreFractionBits(double Value, int Bits) {
  double Magnitude = Value < 0 ? -Value : Value;
  if (!(Magnitude >= MinNormalFP32 && Magnitude <= MaxFP32))
    return false;
  double Scaled = static_cast<float>(Magnitude), Unit = 1 << Bits;
  while (Scaled >= 2 * Unit)
    Scaled /= 2;
  while (Scaled < Unit)
    Scaled *= 2;
  return Scaled != static_cast<int>(Scaled);
}

constexpr Verdict checkScalarEncoding(const Call &C, Target For) {
  const Tile *Src = C.tile(Role::Src);
  const Operand *Value = C.find(Role::Scalar);
  if (!Src || !Value || !Value->Real ||
      (Src->Type != TF32 && Src->Type != HF32))
    return std::nullopt;
  int Bits = Src->Type == TF32 ? 10 : 11;
  if (!needsMoreFractionBits(*Value->Real, Bits))
    return std::nullopt;
  return Violation{&ScalarRule, Role::Scalar,
                   formatText("is not exact in {}, but {} requires a value "
                              "with at most {} fraction bits",
                              Src->Type, For, Bits)};
}

inline constexpr Special ExactScalar{
    "'scalar': exact in TF32 or HF32 for those types", checkScalarEncoding};

/// The valid region of \p Inner, at the offsets, lies in that of \p Outer.
template <Role Inner, Role Outer>
constexpr Verdict checkWindow(const Call &C, Target For) {
  for (Measure Quantity : {Measure::ValidRows, Measure::ValidCols}) {
    const Operand *Offset = C.find(
        Quantity == Measure::ValidRows ? Role::RowOffset : Role::ColOffset);
    Known Size = measure(C, Inner, Quantity),
          Room = measure(C, Outer, Quantity);
    // A window that is too large at any offset is a fault of its shape.
    if (!Offset || !Offset->Integer || !Room || Size > Room)
      continue;
    std::int64_t Max = *Room - Size.value_or(0);
    if (*Offset->Integer < 0 || *Offset->Integer > Max)
      return Violation{&ScalarRule, Offset->For,
                       formatText("is {}, but {} allows 0 to {}, so that {} "
                                  "stays within the {} of {}",
                                  *Offset->Integer, For, Max, Inner,
                                  count(*Room, Quantity), Outer)};
  }
  return std::nullopt;
}

template <Role Inner, Role Outer> constexpr Requirements window() {
  return {ExtentFrom{Inner, Measure::ValidRows, Outer, Measure::ValidRows,
                     Relation::AtMost},
          ExtentFrom{Inner, Measure::ValidCols, Outer, Measure::ValidCols,
                     Relation::AtMost},
          Special{"the offsets keep the smaller tile inside the larger one's "
                  "valid shape",
                  checkWindow<Inner, Outer>}};
}

constexpr Verdict checkQuantization(const Call &C, Target For) {
  if (const Operand *Scale = C.find(Role::Scale)) {
    // The smallest double that does not round to zero as FP32 is above 2^-150.
    bool Bad = Scale->Real
                   ? !(*Scale->Real > 0x1p-150 && *Scale->Real <= MaxFP32)
                   : Scale->Integer && *Scale->Integer <= 0;
    if (Bad)
      return Violation{
          &ScalarRule, Role::Scale,
          formatText("is not a finite FP32 above 0, which {} requires", For)};
  }
  for (const Operand &O : C.Operands) {
    if (isTile(O.For) && O.Shape.Type == S8)
      return ScalarIn{Role::ZeroPoint, -128, 127}.check(C, For);
    if (isTile(O.For) && O.Shape.Type == U8)
      return ScalarIn{Role::ZeroPoint, 0, 255}.check(C, For);
  }
  return std::nullopt;
}

inline constexpr Special QuantizationScalars{
    "'scale': finite and above 0; 'zero_point': within the 8-bit type",
    checkQuantization};

constexpr Verdict checkHistogramByte(const Call &C, Target For) {
  const Tile *Src = C.tile(Role::Src);
  return ScalarIn{Role::Byte, 0, Src && Src->Type == U16 ? 1 : 3}.check(C, For);
}

inline constexpr Special HistogramByte{"'byte': a byte of the source type",
                                       checkHistogramByte};

constexpr Verdict checkHistogramFilter(const Call &C, Target For) {
  const Tile *Src = C.tile(Role::Src);
  const Operand *Byte = C.find(Role::Byte);
  if (!Src || !Byte || !Byte->Integer || *Byte->Integer < 0 ||
      *Byte->Integer > 3)
    return std::nullopt;
  if (Src->Type == U32)
    return Extent{Role::Filter, Measure::ValidRows,
                  static_cast<int>(3 - *Byte->Integer), Relation::AtLeast}
        .check(C, For);
  if (Src->Type == U16 && *Byte->Integer == 0)
    return ExtentFrom{Role::Filter, Measure::ValidRows, Role::Src,
                      Measure::ValidRows, Relation::AtLeast}
        .check(C, For);
  return std::nullopt;
}

inline constexpr Special HistogramFilter{
    "'filter': a valid row for each higher byte of U32, or for each source row "
    "of U16 at byte 0",
    checkHistogramFilter};

/// Both sources start at the origin, so they cover the destination only if one
/// of them does alone.
constexpr Verdict checkCoverage(const Call &C, Target For) {
  auto FallsShort = [&](Role Source) {
    for (Measure Quantity : {Measure::ValidRows, Measure::ValidCols})
      if (Known Size = measure(C, Source, Quantity);
          Size && Size < measure(C, Role::Dst, Quantity))
        return true;
    return false;
  };
  if (!FallsShort(Role::Src0) || !FallsShort(Role::Src1))
    return std::nullopt;
  return Violation{&ShapeRule, Role::Dst,
                   formatText("has a larger valid shape than both 'src0' and "
                              "'src1', but {} requires one of them to cover it",
                              For)};
}

inline constexpr Requirements PartialCoverage = {
    ExtentFrom{Role::Src0, Measure::ValidRows, Role::Dst, Measure::ValidRows,
               Relation::AtMost},
    ExtentFrom{Role::Src0, Measure::ValidCols, Role::Dst, Measure::ValidCols,
               Relation::AtMost},
    ExtentFrom{Role::Src1, Measure::ValidRows, Role::Dst, Measure::ValidRows,
               Relation::AtMost},
    ExtentFrom{Role::Src1, Measure::ValidCols, Role::Dst, Measure::ValidCols,
               Relation::AtMost},
    Special{"one source has the valid shape of 'dst'", checkCoverage}};

} // namespace tilelint::pto

#endif // TILELINT_RULES_PTO_SPEC_SPECIALCASES_H
