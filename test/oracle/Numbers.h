// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The formats of numbers, from 4 to 64 bits.

#ifndef TILELINT_TEST_ORACLE_NUMBERS_H
#define TILELINT_TEST_ORACLE_NUMBERS_H

#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/bit.h"
#include "llvm/IR/Type.h"
#include <cstdint>
#include <optional>

namespace tilelint::oracle {

inline float asFloat(uint32_t Bits) { return llvm::bit_cast<float>(Bits); }
inline uint32_t bitsOf(float X) { return llvm::bit_cast<uint32_t>(X); }

/// Reads the low 16 bits. The host's own conversion may be a slow call.
inline float fromHalf(uint32_t Bits) {
  uint32_t Sign = (Bits & 0x8000) << 16, Rest = (Bits & 0x7FFF) << 13;
  if (Rest >= 0x0F800000)
    return asFloat(Sign | 0x7F800000 | Rest);
  return asFloat(Sign | bitsOf(asFloat(Rest) * 0x1p112f));
}
inline uint32_t toHalf(float X) {
  return llvm::bit_cast<uint16_t>(_Float16(X));
}
inline float fromBfloat(uint32_t Bits) { return asFloat(Bits << 16); }
inline uint32_t toBfloat(float X) {
  uint32_t Bits = bitsOf(X);
  return X != X ? 0x7FC0 : (Bits + 0x7FFF + (Bits >> 16 & 1)) >> 16;
}

using RealKind = llvm::Type::TypeID;

inline double toReal(RealKind Kind, uint64_t Bits) {
  switch (Kind) {
  case llvm::Type::HalfTyID:
    return fromHalf(Bits);
  case llvm::Type::BFloatTyID:
    return fromBfloat(Bits);
  case llvm::Type::FloatTyID:
    return asFloat(Bits);
  default:
    return llvm::bit_cast<double>(Bits);
  }
}

inline uint64_t fromReal(RealKind Kind, double X) {
  switch (Kind) {
  case llvm::Type::HalfTyID:
    return toHalf(X);
  case llvm::Type::BFloatTyID:
    return toBfloat(X);
  case llvm::Type::FloatTyID:
    return bitsOf(X);
  default:
    return llvm::bit_cast<uint64_t>(X);
  }
}

/// The kind that instructions call f16, bf16, f32 or f64.
std::optional<RealKind> findRealKind(llvm::StringRef Name);

/// Rounds towards zero and saturates, as the GPU does.
uint64_t toInteger(double X, unsigned Bits, bool IsSigned);

/// The power of two that an E8M0 byte stands for.
double fromScale(uint8_t Exponent);

/// Element \p Index among fields of at most 8 bits that follow without gaps.
inline unsigned packedField(const void *Data, unsigned Index, unsigned Bits) {
  unsigned Shift = Index * Bits % 8;
  const uint8_t *Byte = static_cast<const uint8_t *>(Data) + Index * Bits / 8;
  unsigned Window = Shift + Bits > 8 ? Byte[0] | Byte[1] << 8 : Byte[0];
  return Window >> Shift & ((1 << Bits) - 1);
}

/// A floating-point format of at most 8 bits.
class SmallFloat {
public:
  /// fp8, bf8, fp6, bf6 or fp4, as the current GPU reads it, or else null.
  static const SmallFloat *find(llvm::StringRef Name);

  unsigned bits() const { return Bits; }
  float decode(uint8_t Code) const { return Values[Code]; }
  /// Rounds to the nearest even number, or by chance if there is a \p Seed.
  uint8_t encode(double X, std::optional<uint32_t> Seed = std::nullopt) const;

private:
  enum Specials { None, Ieee, NanIsAllOnes, NanIsNegativeZero };
  SmallFloat(unsigned Bits, int Mantissa, int Bias, Specials Has);

  unsigned Bits, Largest;
  int Mantissa, Bias;
  Specials Has;
  float Values[256] = {};
};

/// The signed low 4 bits, over 16.
inline float fromOffsetNibble(uint32_t X) {
  return (int((X & 15) ^ 8) - 8) / 16.0f;
}

/// Picks each byte of the result among those of \p High and \p Low.
uint32_t permuteBytes(uint32_t High, uint32_t Low, uint32_t Selectors);
uint32_t dotOfHalves(uint32_t A, uint32_t B, uint32_t Sum);
/// The dot product of the integer fields of \p Bits each in two words.
int64_t dotOfFields(uint32_t A, bool IsSignedA, uint32_t B, bool IsSignedB,
                    unsigned Bits);

} // namespace tilelint::oracle

#endif // TILELINT_TEST_ORACLE_NUMBERS_H
