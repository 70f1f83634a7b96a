// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Arithmetic that is spelled as an intrinsic or as a call of the device
/// library.

#include "Site.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringSwitch.h"
#include <cmath>

using namespace llvm;

namespace tilelint::oracle {

template <double (*Apply)(double)> static void unaryReal(const Site &S) {
  S.mapReal<1>(Apply);
}
template <double (*Apply)(double, double)>
static void binaryReal(const Site &S) {
  S.mapReal<2>(Apply);
}

static double reciprocal(double X) { return 1 / X; }
static double reciprocalRoot(double X) { return 1 / std::sqrt(X); }
static double powerOfTen(double X) { return std::pow(10, X); }
static double maximumOrNan(double A, double B) {
  return std::isunordered(A, B) ? NAN : std::fmax(A, B);
}
static double minimumOrNan(double A, double B) {
  return std::isunordered(A, B) ? NAN : std::fmin(A, B);
}

static void multiplyAdd(const Site &S) {
  S.mapReal<3>([](double A, double B, double C) { return std::fma(A, B, C); });
}

static void medianOfThree(const Site &S) {
  S.mapReal<3>([](double A, double B, double C) {
    if (std::isunordered(A, B) || std::isnan(C))
      return std::fmin(std::fmin(A, B), C);
    return std::clamp(C, std::min(A, B), std::max(A, B));
  });
}

static RealKind kindOfOperand(const Site &S) {
  return S.type(0)->getScalarType()->getTypeID();
}

template <bool IsPower> static void withExponent(const Site &S) {
  S.map<2>([Kind = kindOfOperand(S)](auto A, auto B) {
    double X = toReal(Kind, A);
    return fromReal(Kind, IsPower ? std::pow(X, int32_t(B))
                                  : std::ldexp(X, int32_t(B)));
  });
}

/// \p Classes of 0 stands for the second operand.
template <unsigned Classes> static void testClass(const Site &S) {
  Type *T = S.type(0)->getScalarType();
  S.map<1>([T, Wanted = Classes ? Classes : S.uniform(1)](auto X) -> uint64_t {
    return (APFloat(T->getFltSemantics(), APInt(8 * sizeOf(T), X)).classify() &
            Wanted) != 0;
  });
}

/// The host computes these in double, so the last bit can differ from a GPU's.
static Handler findRealFunction(StringRef Name) {
  static const std::pair<StringRef, Handler> Functions[] = {
      {"acos", unaryReal<acos>},
      {"acosh", unaryReal<acosh>},
      {"asin", unaryReal<asin>},
      {"asinh", unaryReal<asinh>},
      {"atan", unaryReal<atan>},
      {"atan2", binaryReal<atan2>},
      {"atanh", unaryReal<atanh>},
      {"cbrt", unaryReal<cbrt>},
      {"ceil", unaryReal<ceil>},
      {"class", testClass<0>},
      {"copysign", binaryReal<copysign>},
      {"cos", unaryReal<cos>},
      {"cosh", unaryReal<cosh>},
      {"erf", unaryReal<erf>},
      {"erfc", unaryReal<erfc>},
      {"exp", unaryReal<exp>},
      {"exp10", unaryReal<powerOfTen>},
      {"exp2", unaryReal<exp2>},
      {"expm1", unaryReal<expm1>},
      {"fabs", unaryReal<fabs>},
      {"floor", unaryReal<floor>},
      {"fma", multiplyAdd},
      {"fmax", binaryReal<fmax>},
      {"fmed3", medianOfThree},
      {"fmin", binaryReal<fmin>},
      {"fmod", binaryReal<fmod>},
      {"fmuladd", multiplyAdd},
      {"hypot", binaryReal<hypot>},
      {"is.fpclass", testClass<0>},
      {"isfinite", testClass<fcFinite>},
      {"isinf", testClass<fcInf>},
      {"isnan", testClass<fcNan>},
      {"ldexp", withExponent<false>},
      {"log", unaryReal<log>},
      {"log10", unaryReal<log10>},
      {"log1p", unaryReal<log1p>},
      {"log2", unaryReal<log2>},
      {"maximum", binaryReal<maximumOrNan>},
      {"maximumnum", binaryReal<fmax>},
      {"maxnum", binaryReal<fmax>},
      {"minimum", binaryReal<minimumOrNan>},
      {"minimumnum", binaryReal<fmin>},
      {"minnum", binaryReal<fmin>},
      {"nearbyint", unaryReal<rint>},
      {"pow", binaryReal<pow>},
      {"powi", withExponent<true>},
      {"pown", withExponent<true>},
      {"rcp", unaryReal<reciprocal>},
      {"recip", unaryReal<reciprocal>},
      {"rint", unaryReal<rint>},
      {"round", unaryReal<round>},
      {"roundeven", unaryReal<rint>},
      {"rsq", unaryReal<reciprocalRoot>},
      {"rsqrt", unaryReal<reciprocalRoot>},
      {"sin", unaryReal<sin>},
      {"sinh", unaryReal<sinh>},
      {"sqrt", unaryReal<sqrt>},
      {"tan", unaryReal<tan>},
      {"tanh", unaryReal<tanh>},
      {"trunc", unaryReal<trunc>},
  };
  for (auto [Known, Run] : Functions)
    if (Name == Known)
      return Run;
  return nullptr;
}

/// The instructions take angles in turns.
template <double (*Apply)(double)> static void ofTurns(const Site &S) {
  S.mapReal<1>([](double X) { return Apply(2 * numbers::pi * X); });
}

template <uint64_t (*Apply)(uint64_t, unsigned)>
static void unaryInteger(const Site &S) {
  S.map<1>([Bits = S.type(0)->getScalarSizeInBits()](auto X) {
    return Apply(X, Bits);
  });
}

static uint64_t absolute(uint64_t X, unsigned Bits) {
  return SignExtend64(X, Bits) < 0 ? -X : X;
}
static uint64_t leadingZeros(uint64_t X, unsigned Bits) {
  return countl_zero(X) - (64 - Bits);
}
static uint64_t trailingZeros(uint64_t X, unsigned Bits) {
  return X ? countr_zero(X) : Bits;
}
static uint64_t population(uint64_t X, unsigned) { return llvm::popcount(X); }
static uint64_t reversedBits(uint64_t X, unsigned Bits) {
  return reverseBits(X) >> (64 - Bits);
}
static uint64_t reversedBytes(uint64_t X, unsigned Bits) {
  return llvm::byteswap(X) >> (64 - Bits);
}

template <bool IsSigned, bool IsMaximum> static void extremum(const Site &S) {
  uint64_t Flip = uint64_t(IsSigned) << (S.type(0)->getScalarSizeInBits() - 1);
  S.map<2>([=](auto A, auto B) {
    return ((A ^ Flip) < (B ^ Flip)) == IsMaximum ? B : A;
  });
}

template <bool IsLeft> static void funnelShift(const Site &S) {
  S.map<3>(
      [Bits = S.type(0)->getScalarSizeInBits()](auto High, auto Low, auto By) {
        By %= Bits;
        if (!By)
          return IsLeft ? High : Low;
        return IsLeft ? High << By | Low >> (Bits - By)
                      : High << (Bits - By) | Low >> By;
      });
}

template <bool IsSigned> static void extractField(const Site &S) {
  if (S.size() != 4)
    S.unsupported("on 64 bits");
  S.map<3>([](uint32_t X, auto Offset, auto Width) -> uint64_t {
    if (Width %= 32; !Width)
      return 0;
    return IsSigned ? SignExtend64(int32_t(X) >> Offset % 32, Width)
                    : X >> Offset % 32 & lowBits(Width);
  });
}

static void dotHalves(const Site &S) {
  if (S.uniform(3) & 1)
    S.unsupported("with clamping");
  *S.To = makeCell([&](unsigned L) {
    return dotOfHalves(S.word(0, L), S.word(1, L), S.word(2, L));
  });
}

/// sdotN, udotN, and sudotN, which has a flag for the sign before each factor.
static void dotIntegers(const Site &S) {
  StringRef Name = S.name();
  bool HasFlags = Name.starts_with("su"), IsSigned = Name.starts_with("s");
  bool IsSignedA = HasFlags ? S.uniform(0) & 1 : IsSigned,
       IsSignedB = HasFlags ? S.uniform(2) & 1 : IsSigned;
  unsigned A = HasFlags, B = HasFlags ? 3 : 1, Bits = 32 / (Name.back() - '0');
  bool Clamps = S.uniform(B + 2) & 1;
  *S.To = makeCell([&](unsigned L) -> uint32_t {
    int64_t Sum =
        IsSigned ? int32_t(S.word(B + 1, L)) : int64_t(S.word(B + 1, L));
    Sum += dotOfFields(S.word(A, L), IsSignedA, S.word(B, L), IsSignedB, Bits);
    return Clamps ? toInteger(Sum, 32, IsSigned) : Sum;
  });
}

Handler findMath(StringRef Name) {
  if (Name.consume_front("__ocml_")) {
    Name.consume_front("native_");
    return findRealFunction(Name.rsplit('_').first);
  }
  if (is_contained({"sdot2", "sdot4", "sdot8", "udot2", "udot4", "udot8",
                    "sudot4", "sudot8"},
                   Name))
    return dotIntegers;
  return StringSwitch<Handler>(Name)
      .Case("amdgcn.log", unaryReal<log2>)
      .Case("amdgcn.sin", ofTurns<sin>)
      .Case("amdgcn.cos", ofTurns<cos>)
      .Case("abs", unaryInteger<absolute>)
      .Case("ctlz", unaryInteger<leadingZeros>)
      .Case("cttz", unaryInteger<trailingZeros>)
      .Case("ctpop", unaryInteger<population>)
      .Case("bitreverse", unaryInteger<reversedBits>)
      .Case("bswap", unaryInteger<reversedBytes>)
      .Case("smax", extremum<true, true>)
      .Case("smin", extremum<true, false>)
      .Case("umax", extremum<false, true>)
      .Case("umin", extremum<false, false>)
      .Case("fshl", funnelShift<true>)
      .Case("fshr", funnelShift<false>)
      .Case("sbfe", extractField<true>)
      .Case("ubfe", extractField<false>)
      .Case("perm", [](const Site &S) { S.map<3>(permuteBytes); })
      .Case("fdot2", dotHalves)
      .Default(findRealFunction(Name));
}

} // namespace tilelint::oracle
