// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The intrinsics that convert to and from small floating-point formats.

#include "Site.h"
#include "llvm/ADT/StringSwitch.h"
#include <cmath>

using namespace llvm;

namespace tilelint::oracle {
namespace {

/// What a name of the form cvt.[scalef32.][sr.][PACKING.]TO.FROM says.
struct Conversion {
  const SmallFloat *Small;
  RealKind Wide;
  unsigned WideSize, Count;
  bool Narrows, IsScaled, IsStochastic;
};

} // namespace

static std::optional<Conversion> parseConversion(StringRef Name) {
  if (!Name.consume_front("cvt."))
    return std::nullopt;
  Conversion C;
  C.IsScaled = Name.consume_front("scalef32.");
  C.IsStochastic = Name.consume_front("sr.");
  bool IsFull = Name.consume_front("pk32.") || Name.consume_front("2xpk16.");
  C.Count = IsFull ? 32 : Name.consume_front("pk.") ? 2 : 1;
  auto [To, From] = Name.split('.');
  C.Narrows = SmallFloat::find(To);
  C.Small = SmallFloat::find(C.Narrows ? To : From);
  std::optional<RealKind> Wide = findRealKind(C.Narrows ? From : To);
  if (!C.Small || !Wide || (!C.IsScaled && Wide != Type::FloatTyID))
    return std::nullopt;
  C.Wide = *Wide;
  C.WideSize = Wide == Type::FloatTyID ? 4 : 2;
  return C;
}

/// Only the exponent of the operand counts.
static double scaleIn(const Site &S, const Conversion &C, unsigned K,
                      unsigned L) {
  return C.IsScaled ? fromScale(S.word(K, L) >> 23) : 1;
}

/// The operands are [old,] source, [scale,] [part of the source,] [part of
/// old].
static void widenSmall(const Site &S) {
  Conversion C = *parseConversion(S.name());
  bool KeepsOld = C.Count * C.WideSize < S.size();
  unsigned Source = KeepsOld, Bits = C.Small->bits();
  unsigned First =
      C.Count > 2 ? 0
                  : S.uniform(Source + 1 + C.IsScaled) * C.Count % (32 / Bits);
  unsigned Start = KeepsOld ? S.uniform(4) & 1 : 0,
           SourceSize = sizeOf(S.type(Source));
  Scatter Result(S.size());
  forActive([&](unsigned L) {
    uint32_t Packed[8], Old = S.word(0, L);
    if (KeepsOld)
      Result.set(L, 0, &Old, 4);
    gather(Packed, S.In[Source], L, SourceSize);
    double Scale = scaleIn(S, C, Source + 1, L);
    for (unsigned E = 0; E < C.Count; ++E) {
      uint64_t X = fromReal(
          C.Wide,
          C.Small->decode(packedField(Packed, First + E, Bits)) * Scale);
      Result.set(L, (Start + E) * C.WideSize, &X, C.WideSize);
    }
  });
  Result.finish(S.To);
}

static uint32_t nextRandom(uint32_t X) { return X << 1 ^ (X >> 31 ? 197 : 0); }

/// With a scale, the operands are [old,] sources, [seed,] scale, [part of old].
/// Without one, they are sources, [seed,] old, part of old.
static void narrowToSmall(const Site &S) {
  Conversion C = *parseConversion(S.name());
  bool KeepsOld = C.Count <= 2;
  unsigned Source = C.IsScaled && KeepsOld,
           Sources = C.Count / countOf(S.type(Source));
  unsigned Seed = Source + Sources, Scale = Seed + C.IsStochastic,
           Old = C.IsScaled ? 0 : Scale;
  unsigned Bits = C.Small->bits(),
           First = KeepsOld ? S.uniform(Scale + 1) * C.Count % (32 / Bits) : 0;
  Scatter Result(S.size());
  forActive([&](unsigned L) {
    uint32_t Packed[8] = {KeepsOld ? S.word(Old, L) : 0};
    std::optional<uint32_t> Random;
    if (C.IsStochastic)
      Random = S.word(Seed, L);
    for (unsigned E = 0; E < C.Count; ++E) {
      // Two sources take turns.
      double X = toReal(
          C.Wide, peek(S.In[Source + E % Sources], L, C.WideSize, E / Sources));
      unsigned At = (First + E) * Bits;
      uint64_t Pair = Packed[At / 32] | uint64_t(Packed[At / 32 + 1]) << 32;
      Pair &= ~(lowBits(Bits) << At % 32);
      Pair |= uint64_t(C.Small->encode(X / scaleIn(S, C, Scale, L), Random))
              << At % 32;
      memcpy(&Packed[At / 32], &Pair, sizeof(Pair));
      if (Random)
        Random = nextRandom(*Random);
    }
    Result.set(L, 0, Packed, S.size());
  });
  Result.finish(S.To);
}

static uint32_t toHalfTowardsZero(float X) {
  uint32_t Nearest = toHalf(X);
  return Nearest - (std::fabs(fromHalf(Nearest)) > std::fabs(X));
}

static void packTowardsZero(const Site &S) {
  *S.To = makeCell([&](unsigned L) {
    return toHalfTowardsZero(asFloat(S.word(0, L))) |
           toHalfTowardsZero(asFloat(S.word(1, L))) << 16;
  });
}

static void convertNibble(const Site &S) {
  S.map<1>([](auto X) { return bitsOf(fromOffsetNibble(X)); });
}

Handler findConversion(StringRef Name) {
  if (std::optional<Conversion> C = parseConversion(Name))
    return C->Narrows ? narrowToSmall : widenSmall;
  return StringSwitch<Handler>(Name)
      .Case("cvt.pkrtz", packTowardsZero)
      .Case("cvt.off.f32.i4", convertNibble)
      .Case("prng.b32", [](const Site &S) { S.map<1>(nextRandom); })
      .Default(nullptr);
}

} // namespace tilelint::oracle
