// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rounding to small formats, and arithmetic on packed words.

#include "Numbers.h"
#include "Lanes.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/MathExtras.h"
#include <cmath>

using namespace llvm;

namespace tilelint::oracle {

std::optional<RealKind> findRealKind(StringRef Name) {
  return StringSwitch<std::optional<RealKind>>(Name)
      .Case("f16", Type::HalfTyID)
      .Case("bf16", Type::BFloatTyID)
      .Case("f32", Type::FloatTyID)
      .Case("f64", Type::DoubleTyID)
      .Default(std::nullopt);
}

uint64_t toInteger(double X, unsigned Bits, bool IsSigned) {
  uint64_t Largest = lowBits(Bits - IsSigned);
  if (std::isnan(X))
    return 0;
  if (X >= double(Largest))
    return Largest;
  if (!IsSigned)
    return X < 0 ? 0 : uint64_t(X);
  return X < -double(Largest) ? ~Largest : uint64_t(int64_t(X));
}

double fromScale(uint8_t Exponent) {
  return Exponent == 0xFF
             ? NAN
             : bit_cast<double>(uint64_t(Exponent - 127 + 1023) << 52);
}

SmallFloat::SmallFloat(unsigned Bits, int Mantissa, int Bias, Specials Has)
    : Bits(Bits), Mantissa(Mantissa), Bias(Bias), Has(Has) {
  unsigned Sign = 1 << (Bits - 1), One = 1 << Mantissa;
  Largest = Sign - 1 - (Has == Ieee ? One : Has == NanIsAllOnes);
  for (unsigned Code = 0; Code < Sign; ++Code) {
    int Exponent = Code / One;
    float X = std::ldexp(Code % One + (Exponent ? One : 0),
                         std::max(Exponent, 1) - Bias - Mantissa);
    if (Code > Largest)
      X = Has == Ieee && Code == Largest + 1 ? INFINITY : NAN;
    Values[Code] = X;
    Values[Sign | Code] = -X;
  }
  if (Has == NanIsNegativeZero)
    Values[Sign] = NAN;
}

const SmallFloat *SmallFloat::find(StringRef Name) {
  static const SmallFloat Fp8(8, 3, 7, NanIsAllOnes), Bf8(8, 2, 15, Ieee);
  static const SmallFloat Fp8Fnuz(8, 3, 8, NanIsNegativeZero),
      Bf8Fnuz(8, 2, 16, NanIsNegativeZero);
  static const SmallFloat Fp6(6, 3, 1, None), Bf6(6, 2, 3, None),
      Fp4(4, 1, 1, None);
  bool IsFnuz = gpuIs("gfx94");
  return StringSwitch<const SmallFloat *>(Name)
      .Case("fp8", IsFnuz ? &Fp8Fnuz : &Fp8)
      .Case("bf8", IsFnuz ? &Bf8Fnuz : &Bf8)
      .Case("fp6", &Fp6)
      .Case("bf6", &Bf6)
      .Case("fp4", &Fp4)
      .Default(nullptr);
}

uint8_t SmallFloat::encode(double X, std::optional<uint32_t> Seed) const {
  unsigned SignBit = 1 << (Bits - 1), Sign = std::signbit(X) ? SignBit : 0;
  unsigned Code = Largest + 1;
  if (std::isfinite(X)) {
    int Exponent = std::max(std::ilogb(X), 1 - Bias);
    double Steps = std::ldexp(std::fabs(X), Mantissa - Exponent);
    Steps = Seed ? std::floor(Steps + *Seed * 0x1p-32) : std::nearbyint(Steps);
    // A carry out of the mantissa lands in the exponent.
    Code = ((Exponent + Bias - 1) << Mantissa) + unsigned(Steps);
  }
  if (Has == NanIsNegativeZero)
    return Code > Largest ? SignBit : Code ? Sign | Code : 0;
  if (Code <= Largest || Has == None)
    return Sign | std::min(Code, Largest);
  return Sign | (std::isnan(X) ? SignBit - 1 : Largest + 1);
}

uint32_t permuteBytes(uint32_t High, uint32_t Low, uint32_t Selectors) {
  uint64_t Bytes = uint64_t(High) << 32 | Low;
  uint32_t Result = 0;
  for (unsigned Shift = 0; Shift < 32; Shift += 8) {
    uint32_t Pick = Selectors >> Shift & 0xFF, Byte = Pick == 12 ? 0 : 0xFF;
    if (Pick < 8)
      Byte = Bytes >> 8 * Pick & 0xFF;
    else if (Pick < 12) // The sign of a 16-bit part.
      Byte *= Bytes >> (16 * (Pick - 8) + 15) & 1;
    Result |= Byte << Shift;
  }
  return Result;
}

uint32_t dotOfHalves(uint32_t A, uint32_t B, uint32_t Sum) {
  return bitsOf(double(fromHalf(A)) * fromHalf(B) +
                double(fromHalf(A >> 16)) * fromHalf(B >> 16) + asFloat(Sum));
}

int64_t dotOfFields(uint32_t A, bool IsSignedA, uint32_t B, bool IsSignedB,
                    unsigned Bits) {
  auto Field = [Bits](uint32_t X, bool IsSigned) {
    return IsSigned ? SignExtend64(X, Bits) : int64_t(X & lowBits(Bits));
  };
  int64_t Sum = 0;
  for (unsigned Shift = 0; Shift < 32; Shift += Bits)
    Sum += Field(A >> Shift, IsSignedA) * Field(B >> Shift, IsSignedB);
  return Sum;
}

} // namespace tilelint::oracle
