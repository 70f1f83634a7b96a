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
  bool AOnly = R.is({Family::XdlLarge, Family::XdlReduce}) ||
               (R.is(Family::XdlV3) && !R.since2026());
  return R.computeParam(AOnly ? SideA : S);
}
constexpr DataType operandType(Reader &R, Side S) {
  return R.type(operandParam(R, S));
}

struct XdlInstruction {
  DataType Operand, Accumulator;
  bool Has32x32, HasWideShapes;
  /// K elements per lane, indexed by Target. gfx950 has a second, double-rate
  /// instruction.
  Int KPerLane[6], KPerLaneDoubleRate;
};

/// Where a target has no instruction, CK selects a placeholder with a K of 2.
// clang-format off
inline constexpr XdlInstruction XdlInstructions[] = {
    //                                             942 90a 950 908  11  12
    {DataType::F64,  DataType::F64, false, false, {  1,  1,  1,  1,  2,  2},  1},
    {DataType::F32,  DataType::F32, true,  true,  {  1,  1,  1,  1,  2,  2},  1},
    {DataType::TF32, DataType::F32, true,  false, {  2,  1,  8,  1,  2,  2},  8},
    {DataType::F16,  DataType::F32, true,  true,  {  4,  4,  4,  4, 16,  8},  8},
    {DataType::BF16, DataType::F32, true,  false, {  4,  4,  4,  2, 16,  8},  8},
    {DataType::F8,   DataType::F32, true,  false, {  8,  8,  8,  8,  2,  8}, 32},
    {DataType::BF8,  DataType::F32, true,  false, {  8,  8,  8,  8,  2,  8}, 32},
    {DataType::I8,   DataType::I32, true,  false, {  8,  4,  8,  4, 16,  8}, 16}};
// clang-format on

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
    return divides(KPack, KPerBlock / Lanes) && divides(KPerLane, KPack);
  }
};

constexpr bool usesDoubleRate(Reader &R, const XdlInstruction &Row, Int K1,
                              Int Shape) {
  if (!isFloat8(Row.Operand))
    return K1 > Row.KPerLane[static_cast<int>(Target::Gfx950)];
  return R.is(Family::XdlV3) ? R[Param::KPerBlock] >= 128 || Shape != 16
                             : K1 >= 32;
}

constexpr KPacking xdlPacking(Reader &R, const Tiling &T) {
  Int K1 = leastCommonMultiple(R.k1(SideA), R.k1(SideB));
  Int Shape = T.instruction(SideB);
  int Index = xdlInstructionFor(operandType(R, SideA));
  if (Index < 0 || !KnownTargets.contains(R.target()) ||
      R.target() == Target::Gfx103)
    return R.guess(KPacking());
  const XdlInstruction &Row = XdlInstructions[Index];

  Target GPU = R.target();
  Int Lanes = larger(64 / Shape, 1);
  bool IsPlaceholder = Row.KPerLane[static_cast<int>(Target::Gfx12)] == 2;
  if (R.onRdna() && Shape == 16)
    Lanes = GPU == Target::Gfx11 && !IsPlaceholder && !isFloat8(Row.Operand)
                ? 1
                : 2;
  else if (R.onRdna() || Shape == 64)
    GPU = Target::Gfx908; // What CK's selector falls back to.
  Int KPerLane = Row.KPerLane[static_cast<int>(GPU)];
  if (GPU == Target::Gfx950 && usesDoubleRate(R, Row, K1, Shape))
    KPerLane = Row.KPerLaneDoubleRate;
  return {larger(K1, KPerLane), Lanes, KPerLane};
}

constexpr Int wmmaKPack(Reader &R) {
  if (R.is(Family::Wmma))
    return roundUp(R.k1(SideA), R.k1(SideA) == 16 ? 32 : 16);
  return 2 * roundUp(smaller(R.k1(SideA), R.k1(SideB)), 8);
}

constexpr Int kPack(Reader &R) {
  return R.is(WmmaFamilies) ? wmmaKPack(R) : xdlPacking(R, Tiling(R)).KPack;
}

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_INSTRUCTIONS_H
