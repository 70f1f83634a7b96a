// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// How CK divides a block's tile among waves and threads.

#ifndef TILELINT_RULES_CK_GEOMETRY_H
#define TILELINT_RULES_CK_GEOMETRY_H

#include "Layouts.h"

namespace tilelint::ck {

/// Whether the template works out the repeat count of one axis from BlockSize.
constexpr bool derivesRepeat(const Reader &R) {
  return R.has(Trait::DerivesM) || R.has(Trait::DerivesN);
}
constexpr Side derivedAxis(const Reader &R) {
  return R.has(Trait::DerivesN) ? SideB : SideA;
}

/// Whether it is one of the XDL GEMMs with a choice of block pipelines.
constexpr bool isPipelinedXdl(const Reader &R) {
  return R.has(Trait::Xdl) && R.has(Param::BlockPipeline);
}

/// The wave size of the kernel that runs on the target.
constexpr Int waveSize(const Reader &R) {
  if (R.has(Trait::AnyWaveSize))
    return R.gpu().WaveSize;
  return R.has(Trait::Wmma) ? 32 : 64;
}

/// The tiling for one wave size.
class Tiling {
public:
  constexpr Tiling(Reader &R, Int WaveSize) : R(R), WaveSize(WaveSize) {}
  explicit constexpr Tiling(Reader &R) : Tiling(R, waveSize(R)) {}

  /// The extent of one matrix instruction.
  constexpr Int instruction(Side Axis) const {
    if (!isReshaped())
      return R[onSide(Param::MPerInstr, Axis)];
    Int Longest = larger(R[Param::MPerInstr], R[Param::NPerInstr]);
    return Longest == 16 || shrinksTo16x16() ? 16 : Longest;
  }

  /// Instructions per wave. 0 where CK finds no such kernel.
  constexpr Int repeat(Side Axis) const {
    if (!derivesRepeat(R) || Axis != derivedAxis(R))
      return R[onSide(Param::MRepeat, Axis)] * scale(Axis);
    Int Waves = quotient(R[Param::BlockSize] / WaveSize, waves(opposite(Axis)));
    Int Step = Waves * instruction(Axis),
        Tile = R[onSide(Param::MPerBlock, Axis)];
    return divides(Step, Tile) ? Tile / Step : 0;
  }

  constexpr Int waves(Side Axis) const {
    return quotient(R[onSide(Param::MPerBlock, Axis)],
                    repeat(Axis) * instruction(Axis));
  }

  constexpr bool exists() const {
    return !derivesRepeat(R) || repeat(derivedAxis(R)) > 0;
  }

  /// Repeats that go through LDS at a time on their way out.
  constexpr Int shuffle(Side Axis) const {
    return R[onSide(Param::MShuffle, Axis)] * scale(Axis);
  }

  /// The axis that a shuffle count applies to. CK may swap the tile, but never
  /// the shuffle counts.
  constexpr Side shuffledAxis(Side Axis) const {
    return swapsAxes(R) ? opposite(Axis) : Axis;
  }

  /// The extent of the piece of the output that is in LDS at a time.
  constexpr Int shuffleExtent(Side Axis) const {
    Side Along = shuffledAxis(Axis);
    // A larger count is illegal, and could overflow.
    return smaller(shuffle(Axis), repeat(Along)) * waves(Along) *
           instruction(Along);
  }

private:
  constexpr bool isReshaped() const {
    return WaveSize == 32 && R.has(Trait::ReshapesForWave32);
  }

  /// The cases for which CK builds 32x32 sets with RDNA's 16x16 instruction.
  constexpr bool shrinksTo16x16() const {
    if (bytesOf(R.computeType(SideA)) != 2 ||
        bytesOf(R.computeType(SideB)) != 2 ||
        !R.isPassThrough(Param::CDEOperation) || !isChannelsLast(R))
      return false;
    auto Spec = R.tag<ConvSpec>(Param::ConvSpec);
    return Spec == ConvSpec::Default || Spec == ConvSpec::Filter1x1Stride1Pad0;
  }

  constexpr Int scale(Side Axis) const {
    return Axis == SideB && isReshaped()
               ? R[Param::NPerInstr] / instruction(SideB)
               : 1;
  }

  Reader &R;
  Int WaveSize;
};

/// The argument that sets the tile's depth: in elements, or in units of K1.
constexpr Param depthParam(const Reader &R) {
  return R.has(Param::K0PerBlock) ? Param::K0PerBlock : Param::KPerBlock;
}
/// The elements along K that a block takes at a time.
constexpr Int tileDepth(Reader &R) {
  return R[depthParam(R)] * (R.has(Param::K0PerBlock) ? R.k1(SideA) : 1);
}

/// The argument that counts the threads which copy A and B.
constexpr Param loadersParam(const Reader &R) {
  return R.has(Param::LoadThreads) ? Param::LoadThreads : Param::BlockSize;
}

/// The argument that gives the type in which the output passes through LDS.
constexpr Param shuffleTypeParam(const Reader &R) {
  return R.has(Trait::ShufflesOutputType) ? Param::EDataType
                                          : Param::CShuffleDataType;
}

/// The tile that a side's thread cluster copies into LDS.
constexpr Value transferTile(Reader &R, Side S) {
  Int K1 = R.k1(S), Extent = R[onSide(Param::MPerBlock, S)];
  if (R.has(Trait::Dl))
    return Value::list({R[Param::K0PerBlock], 1, Extent, K1});
  return Value::list({tileDepth(R) / K1, Extent, K1});
}

/// The tile that the output's thread cluster copies out of LDS.
constexpr Value outputTile(Reader &R) {
  Tiling T(R);
  // Without a kernel there is no tile; another rule says so.
  if (!T.exists())
    R.giveUp();
  Int M = T.shuffleExtent(SideA), N = T.shuffleExtent(SideB);
  return R.has(Param::RWidth) ? Value::list({M, N}) : Value::list({1, M, 1, N});
}

/// Each thread's share of \p Tile.
constexpr Value sliceOf(const Value &Tile, const Value &Cluster) {
  Value Slice = Value::list();
  for (Int I = 0; I < Tile.size(); ++I)
    Slice.push(quotient(Tile[I], Cluster[I]));
  return Slice;
}

/// Whether each entry of \p Whole is a positive multiple of that of \p Piece.
constexpr bool dividesEach(const Value &Piece, const Value &Whole) {
  for (Int I = 0; I < Whole.size(); ++I)
    if (Whole[I] == 0 || !divides(Piece[I], Whole[I]))
      return false;
  return true;
}

constexpr bool usesDirectLoad(Reader &R) { return R[Param::DirectLoad] != 0; }

/// Whether A and B are copied as their cluster, slice and width arguments say.
constexpr bool usesThreadTransfer(Reader &R) {
  return !usesDirectLoad(R) && R[Param::ThreadTileTransfer] != 0;
}

/// Elements per global load. DirectLoad has no 8-byte form and loads 4.
constexpr Int loadWidth(Reader &R, Side S) {
  Int Width = R[onSide(Param::ASrcWidth, S)];
  if (!usesDirectLoad(R))
    return Width;
  Int Bytes = bytesOf(R.type(onSide(Param::ADataType, S)));
  return Width * Bytes == 8 ? 4 / Bytes : Width;
}

/// Whether a buffer instruction moves \p Width elements. Reads the type only
/// if it matters, as it is often a template parameter.
constexpr bool isBufferWidth(Reader &R, Int Width, Param Type, Int Index = 0) {
  if (!isPowerOfTwo(Width) || Width > 16)
    return false;
  return Width < 16 || R.type(Type, Index) != DataType::F64;
}

/// Whether ck::vector_type exists in this length.
constexpr bool isRegisterWidth(Int Width) {
  return isPowerOfTwo(Width) && Width <= 256;
}

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_GEOMETRY_H
