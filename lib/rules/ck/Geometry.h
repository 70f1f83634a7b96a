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
  return R.has(Trait::Wmma) || R.has(Trait::Dpp) ? 32 : 64;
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
    Int Written = R[onSide(Param::MShuffle, Axis)],
        Scaled = Written * scale(Axis);
    if (Axis == SideA || !R.has(Trait::DerivesN))
      return Scaled;
    if (isReshaped() && R.has(Feature::ReshapedGemms))
      return divides(Scaled, repeat(SideB)) ? Scaled : larger(repeat(SideB), 1);
    if (R.has(Trait::ClampsShuffle))
      return Written == 1 ? 1 : smaller(Written, larger(repeat(SideB), 1));
    return Scaled == Written || Scaled <= repeat(SideB) ? Scaled : Written;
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

  /// Whether CK builds a 32x32 set with RDNA's 16x16 instruction. The forward
  /// convolutions, which derive M, do so only in their commonest cases.
  constexpr bool shrinksTo16x16() const {
    if (!R.has(Trait::DerivesM))
      return true;
    if (bytesOf(R.computeType(SideA)) != 2 ||
        bytesOf(R.computeType(SideB)) != 2 ||
        !R.isPassThrough(Param::CDEOperation) || !isChannelsLast(R))
      return false;
    auto Spec = R.tag<ConvSpec>(Param::ConvSpec);
    return Spec == ConvSpec::Default || Spec == ConvSpec::Filter1x1Stride1Pad0;
  }

  constexpr Int scale(Side Axis) const {
    return isReshaped() && (Axis == SideB || R.has(Trait::DerivesN))
               ? R[onSide(Param::MPerInstr, Axis)] / instruction(Axis)
               : 1;
  }

  Reader &R;
  Int WaveSize;
};

/// The argument that sets the tile's depth: in elements, or in units of K1.
constexpr Param depthParam(const Reader &R) {
  return R.has(Param::K0PerBlock) ? Param::K0PerBlock : Param::KPerBlock;
}
/// The K1 of a side's tile in LDS.
constexpr Int tileK1(Reader &R, Side S) {
  return R.has(Trait::RaisesK1)
             ? larger(R.k1(S), R.gpu().K.of(R.computeType(SideA)))
             : R.k1(S);
}
/// The elements along K that a block takes at a time.
constexpr Int tileDepth(Reader &R) {
  return R[depthParam(R)] * (R.has(Param::K0PerBlock) ? tileK1(R, SideA) : 1);
}

/// The argument that counts the threads which copy A and B.
constexpr Param loadersParam(const Reader &R) {
  return R.has(Param::LoadThreads) ? Param::LoadThreads : Param::BlockSize;
}

/// The argument that gives the type in which the output passes through LDS.
constexpr Param shuffleTypeParam(const Reader &R) {
  return R.source(Param::CShuffleDataType);
}
/// The argument that gives the type in which the GEMM writes it.
constexpr Param storedTypeParam(const Reader &R) {
  return R.source(Param::StoredType);
}
constexpr Param outputWidthParam(const Reader &R) {
  return R.has(Param::EWidths) ? Param::EWidths : Param::EWidth;
}

/// The tile that a side's thread cluster copies into LDS.
constexpr Value transferTile(Reader &R, Side S) {
  Int K1 = tileK1(R, S);
  Value Tile = R.has(Trait::CopiesKBatch) ? Value::list({1}) : Value::list();
  Tile.push(R.has(Trait::Dl) ? R[Param::K0PerBlock] : tileDepth(R) / K1);
  if (R.has(Trait::Dl))
    Tile.push(1);
  Tile.push(R[onSide(Param::MPerBlock, S)]);
  Tile.push(K1);
  return Tile;
}

/// The dimension of that tile which runs along K1.
constexpr Int k1Dim(const Reader &R) {
  return R.info().rankOf(Param::ACluster) - 1;
}
/// The dimension along which a side's vectors are loaded.
constexpr Int sourceDim(Reader &R, Side S) {
  Param Dim = onSide(Param::ASrcVectorDim, S);
  return R.uses(Dim) ? R[Dim] : k1Dim(R);
}

/// The dimension of that tile along which a side's tensor is contiguous.
constexpr Int contiguousDim(Reader &R, Side S) {
  bool AlongK = R.has(Trait::Gemm)             ? liesAlongK(R, S)
                : R.has(Trait::BackwardWeight) ? false
                : S == SideA                   ? !readsPixels(R)
                                               : !R.has(Trait::BackwardData);
  return k1Dim(R) - (AlongK ? 0 : 1);
}
/// Whether neighbours along \p Dim are neighbours in memory. With a K1 of 1,
/// the steps along K are.
constexpr bool isContiguous(Reader &R, Side S, Int Dim) {
  Int Own = contiguousDim(R, S);
  return Dim == Own || (Own == k1Dim(R) && Dim == Own - 2 && R.k1(S) == 1);
}

/// The piece of the output that is in LDS at a time, in \p Rank dimensions.
constexpr Value outputTile(Reader &R, Int Rank) {
  Tiling T(R);
  // Without a kernel there is no tile; another rule says so.
  if (!T.exists())
    R.giveUp();
  Int M = T.shuffleExtent(SideA), N = T.shuffleExtent(SideB);
  if (Rank != 6)
    return Rank == 2 ? Value::list({M, N}) : Value::list({1, M, 1, N});
  Int MCount = T.shuffle(SideA), NCount = T.shuffle(SideB);
  return Value::list(
      {1, MCount, quotient(M, MCount), 1, NCount, quotient(N, NCount)});
}
/// The same as the output's thread cluster sees it.
constexpr Value outputTile(Reader &R) {
  return outputTile(R, R.info().OutputRank);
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

constexpr bool scalesOnlyB(const Reader &R) {
  return R.has(Param::ScaleBlockN) && !R.has(Param::ScaleBlockM);
}

constexpr bool preshufflesB(Reader &R) {
  return R.has(Trait::PreshufflesB) ||
         (R.has(Trait::Microscaled) &&
          R.layout(Param::BLayout).Kind == LayoutKind::Preshuffled);
}

/// Whether an operand goes from memory straight into the registers of the
/// threads that multiply it.
constexpr bool bypassesLds(Reader &R, Side S) {
  if (!R.has(Trait::BypassesLds))
    return S == SideB && preshufflesB(R);
  return Tiling(R).waves(opposite(S)) == 1 && R[Param::PrefetchStages] <= 1 &&
         (R.has(Trait::Contraction) || liesAlongK(R, S)) &&
         (!R.has(Trait::BypassesLdsIfWide) ||
          R[onSide(Param::MRepeat, S)] == 1 ||
          R.k1(S) * bytesOf(R.type(onSide(Param::ADataType, S))) == 16);
}

/// Whether waves copy an operand, by a scheme that takes no arguments.
constexpr bool copiesByWaves(Reader &R, Side S) {
  if (!R.has(Trait::CopiesByWaves))
    return R[Param::ThreadTileTransfer] == 0;
  Param Type = onSide(Param::ADataType, S);
  return R.gpu().has(Capability::HalfWaveK) && !R.has(Trait::PreshufflesB) &&
         R.k1(S) == 8 &&
         R.tag<Pipeline>(Param::BlockPipeline) == Pipeline::V1 &&
         R.tag<GemmSpec>(Param::GemmSpec) == GemmSpec::Default &&
         R.peek(Type).size() == 1 && packingOf(R.type(Type)) == 1;
}

/// Whether a cluster of threads copies an operand into LDS.
constexpr bool usesCluster(Reader &R, Side S) {
  return !bypassesLds(R, S) && !copiesByWaves(R, S);
}
/// Whether it does so through its registers, as all its arguments say.
constexpr bool usesThreadTransfer(Reader &R, Side S) {
  return !usesDirectLoad(R) && usesCluster(R, S);
}

/// Whether an operand goes through the copy that takes several tensors.
constexpr bool copiesTuple(Reader &R, Side S) {
  if (!R.has(Trait::TakesTuples))
    return false;
  if (R.has(Trait::Wmma))
    return R.count(onSide(Param::ADataType, S)) > 1;
  if (!R.has(Param::ConvSpec))
    return true;
  return !R.has(Param::BlockPipeline) &&
         (R.isTuple(Param::ADataType) || R.isTuple(Param::BDataType));
}

/// Elements per global load. DirectLoad has no 8-byte form, so where it is an
/// option it loads 4.
constexpr Int loadWidth(Reader &R, Side S) {
  Int Width = R[onSide(Param::ASrcWidth, S)];
  if (!R.has(Param::DirectLoad) || !usesDirectLoad(R))
    return Width;
  Int Bytes = bytesOf(R.type(onSide(Param::ADataType, S)));
  return Width * Bytes == 8 ? 4 / Bytes : Width;
}

/// Whether a buffer instruction moves \p Width elements. Reads the type only
/// if it matters, as it is often a template parameter.
constexpr bool isBufferWidth(Reader &R, Int Width, Param Type, Int Index = 0) {
  // The widths of pk_i4_t count values, of which a byte has two.
  if (Width == 32 && R.has(Trait::Gemm))
    return R.type(Type, Index) == DataType::I4;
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
