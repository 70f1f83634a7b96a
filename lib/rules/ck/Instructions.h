// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The matrix instructions that CK selects, and the K that they consume.

#ifndef TILELINT_RULES_CK_INSTRUCTIONS_H
#define TILELINT_RULES_CK_INSTRUCTIONS_H

#include "Geometry.h"

namespace tilelint::ck {

/// The argument that decides a side's operand type. Some templates build their
/// GEMM from A's type alone.
constexpr Param operandParam(const Reader &R, Side S) {
  return R.computeParam(R.has(Trait::OperandsFromA) ? SideA : S);
}
constexpr DataType operandType(Reader &R, Side S) {
  return R.type(operandParam(R, S));
}

/// Whether one instruction can take both types.
constexpr bool canPair(DataType A, DataType B) {
  return A == B || (isFloat8(A) && isFloat8(B));
}

struct XdlInstruction {
  DataType Operand, Accumulator;
  bool Has32x32, HasWideShapes;
};

inline constexpr XdlInstruction XdlInstructions[] = {
    {DataType::F64, DataType::F64, false, false},
    {DataType::F32, DataType::F32, true, true},
    {DataType::TF32, DataType::F32, true, false},
    {DataType::F16, DataType::F32, true, true},
    {DataType::BF16, DataType::F32, true, false},
    {DataType::F8, DataType::F32, true, false},
    {DataType::BF8, DataType::F32, true, false},
    {DataType::I8, DataType::I32, true, false}};

/// The index in XdlInstructions, or -1.
constexpr int xdlInstructionFor(DataType Operand) {
  int Index = 0;
  for (const XdlInstruction &Row : XdlInstructions) {
    if (Row.Operand == Operand)
      return Index;
    ++Index;
  }
  return -1;
}

/// How K is dealt out to the lanes of a wave.
struct KPacking {
  /// K elements that a lane reads from LDS at a time.
  Int KPack = 1;
  /// Groups of lanes that share KPerBlock.
  Int Lanes = 1;
  /// K elements that a lane gives to one instruction.
  Int KPerLane = 1;

  constexpr bool fits(Int KPerBlock) const {
    return divides(KPack * Lanes, KPerBlock) && divides(KPerLane, KPack);
  }
};

constexpr bool usesDoubleRate(Reader &R, DataType Operand, Int K1, Int Shape) {
  if (R.gpu().DoubleRateK.of(Operand) == 0 || R.has(Trait::NeverDoubles))
    return false;
  if (R.has(Trait::AlwaysDoubles))
    return true;
  if (R.has(Trait::DoublesBytesByDepth) && bytesOf(Operand) == 1)
    return R[Param::KPerBlock] >= 128;
  if (!isFloat8(Operand))
    return K1 > R.gpu().K.of(Operand);
  if (R.has(Trait::DoublesFloat8ByDepth))
    return R[Param::KPerBlock] >= 128 || Shape != 16;
  return K1 >= 32 || R.has(Trait::AlwaysDoublesFloat8);
}

/// The values along K that a lane gives to one microscaled instruction.
inline constexpr Int MicroscaledKPerLane = 32;

constexpr KPacking xdlPacking(Reader &R, const Tiling &T) {
  Int K1 = leastCommonMultiple(tileK1(R, SideA), tileK1(R, SideB));
  Int Shape = T.instruction(SideB);
  DataType Operand = operandType(R, SideA);
  if (Operand == DataType::TF32 && R.lacks(Capability::Tf32))
    Operand = DataType::F32;
  Int PerLane = R.gpu().K.of(Operand), Lanes = larger(64 / Shape, 1);
  if (R.has(Trait::Microscaled) && R.gpu().isKnown() && !R.onWmmaGPU()) {
    PerLane = MicroscaledKPerLane / packingOf(Operand);
    return {larger(K1, PerLane), Lanes, PerLane};
  }
  if (PerLane == 0 || R.has(Trait::Microscaled))
    return R.guess(KPacking());
  if (R.onWmmaGPU() && Shape == 16)
    Lanes = PerLane == 16 && !R.gpu().has(Capability::HalfWaveK) ? 1 : 2;
  if (R.onWmmaGPU() ? Shape != 16 : Shape == 64)
    PerLane = PlainKPerLane.of(Operand);
  else if (usesDoubleRate(R, Operand, K1, Shape))
    PerLane = R.gpu().DoubleRateK.of(Operand);
  return {R.has(Trait::KPackIsK1) ? K1 : larger(K1, PerLane), Lanes, PerLane};
}

/// The elements along K that one WMMA instruction takes.
constexpr Int wmmaDepth(Reader &R) {
  if (!R.gpu().has(Capability::WideWmma))
    return 16;
  return larger(2 * R.gpu().K.of(operandType(R, SideA)), 2);
}

constexpr Int wmmaKPack(Reader &R) {
  Int K1 = R.k1(SideA), Depth = wmmaDepth(R);
  if (!R.has(Trait::PacksByK1))
    return 2 * roundUp(R.has(Trait::PreshufflesB) ? R.k1(SideB)
                                                  : smaller(K1, R.k1(SideB)),
                       Depth / 2);
  return roundUp(K1, K1 == 16 && R.has(Trait::PacksTwoSteps) ? larger(Depth, 32)
                                                             : Depth);
}

constexpr Int kPack(Reader &R) {
  if (R.has(Trait::Dpp))
    return larger(leastCommonMultiple(R.k1(SideA), R.k1(SideB)), 2);
  return R.has(Trait::Wmma) ? wmmaKPack(R) : xdlPacking(R, Tiling(R)).KPack;
}

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_INSTRUCTIONS_H
