// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cktile/rules/Geometry.h"
#include "rules/ck/problem/Problem.h"

namespace tilelint::cktile {

Int volumeOf(Checker &C, Field First) {
  return C[First] * C[First + 1] * C[First + 2];
}

Int warpsOf(Checker &C) {
  return Attentions.contains(C.Set.family())
             ? std::max(volumeOf(C, WarpsM0), volumeOf(C, WarpsM1))
             : volumeOf(C, WarpsM);
}

static bool isPacked(Int Type) { return ck::DataTypes[Type].Packs > 1; }

Int bytesOf(Checker &C, Field Type) {
  if (isPacked(C[Type]))
    C.giveUp(Type);
  return ck::DataTypes[C[Type]].Bytes;
}

Int bankRowOf(const Checker &C) {
  return C.GPU.has(ck::Capability::PaddedLds) ? 256 : 128;
}

Field contiguousSide(Checker &C, const Operand &X) {
  return C[X.Layout] == X.AlongK ? TileK : X.Tile;
}

Int vectorOf(Checker &C, const Operand &X) {
  if (C.Set.has(X.Vector))
    return C[X.Vector];
  Int PerThread = over(C[X.Tile] * C[TileK], threadsOf(C));
  for (Int Bytes : {16, 8})
    if (Int Vector = Bytes / bytesOf(C, X.Type);
        C[contiguousSide(C, X)] % Vector == 0 && PerThread % Vector == 0)
      return Vector;
  return 1;
}

bool loadsTransposed(Checker &C, const Operand &X) {
  return C.GPU.has(ck::Capability::Mfma) &&
         C.GPU.has(ck::Capability::DirectLoad) && C[X.Layout] != X.AlongK &&
         C[BType] != Int(DataType::I4) &&
         C[WarpTileK] <= (bytesOf(C, X.Type) == 1 ? 64 : 32);
}

WarpGemm warpGemmOf(Checker &C, Field Tile) {
  WarpGemm Wanted{0, 0, Int(DataType::F32), C[Tile], C[Tile + 1], C[Tile + 2]};
  if (Attentions.contains(C.Set.family())) {
    Wanted.A = Wanted.B = C[QType];
    Wanted.TransposeC = C.has(Trait::QxKsVs) ? 1 : WarpGemm::Any;
    return Wanted;
  }
  // A packed operand is converted to the other's type.
  Wanted.A = C[isPacked(C[AType]) ? BType : AType];
  Wanted.B = C[isPacked(C[BType]) ? AType : BType];
  if (C.Set.has(GroupK))
    Wanted.A = Wanted.B = C[ComputeType];
  // Later releases convert operands, and list doubles only in a device pass.
  bool IsConverted = C.CK.HasScheduledBasic || C.Set.pipeline().Name.empty();
  if (isPacked(Wanted.A) || Wanted.A == Int(DataType::F64) ||
      (IsConverted && (Wanted.A != Wanted.B || Wanted.A != C[ComputeType])))
    C.giveUp(AType);
  Wanted.Acc = C[AccType];
  Wanted.TransposeC = C[Tile == WarpTileM ? TransposeC : OutTransposeC];
  Wanted.Sparse = Tile == WarpTileM && C[Sparse];
  return Wanted;
}

Shuffle shuffleOf(Checker &C) {
  Int StepM = C[OutWarpsM] * C[OutWarpTileM],
      StepN = C[OutWarpsN] * C[OutWarpTileN], Bytes = bytesOf(C, CType),
      PerLane = C[OutWarpTileM] * C[OutWarpTileN] / C.GPU.WaveSize;
  Shuffle S{};
  S.Vector = C.Set.has(VectorC) ? C[VectorC] : std::min(StepN, 16 / Bytes);
  S.RepeatsM = std::max<Int>(
      1, std::min(over(PerLane, S.Vector), over(C[OutTileM], StepM)));
  if (C[OutDoubleBuffer] || S.RepeatsM * StepM * StepN * Bytes > C.GPU.LdsBytes)
    S.RepeatsM = 1;
  S.RepeatsN = C[BlockedN];
  S.IsShrunk = !divides(S.RepeatsM * StepM, C[OutTileM]) ||
               !divides(S.RepeatsN * StepN, C[OutTileN]);
  S.Rows = StepM * (S.IsShrunk ? 1 : S.RepeatsM);
  S.Columns = StepN * (S.IsShrunk ? 1 : S.RepeatsN);
  return S;
}

ValueLayout valueLayoutOf(Checker &C) {
  Int Bytes = bytesOf(C, QType),
      PerThread = over(C[TileN1] * C[TileK1], threadsOf(C));
  return {PerThread, std::min(PerThread, 16 / Bytes), bankRowOf(C) / Bytes};
}

Int keyVectorOf(Checker &C) {
  Int Bytes = bytesOf(C, QType);
  if (C.has(Trait::Async))
    return (C.GPU.has(ck::Capability::DirectLoad) ? 16 : 4) / Bytes;
  return std::min(16 / Bytes, over(C[TileN0] * C[TileK0], threadsOf(C)));
}

std::array<Int, 3> gemmOf(const ck::Problem &P, Family Kin) {
  using ck::Axis, ck::times;
  Int Outputs = times(P.N, P.volume(&Axis::Output)),
      Taps = P.volume(&Axis::Filter);
  if (Kin == Family::Forward)
    return {Outputs, P.K, times(P.C, Taps)};
  if (Kin == Family::BackwardData)
    return {times(P.N, P.volume(&Axis::Input)), P.C, times(P.K, Taps)};
  if (Kin == Family::BackwardWeight)
    return {P.K, times(P.C, Taps), Outputs};
  return {P.M, P.N, P.K};
}

static Int attentionLdsBytes(Checker &C) {
  if (!C.has(Trait::QxKsVs))
    return 0;
  Int Bytes = bytesOf(C, QType), Keys = C[TileK0] * (C[TileN0] + 1);
  if (C.has(Trait::Async)) {
    Int PerLoad = C.GPU.WaveSize * keyVectorOf(C);
    Keys = over(C[TileN0] * C[TileK1], PerLoad) * (PerLoad + 16 / Bytes);
  }
  ValueLayout V = valueLayoutOf(C);
  Int Values = C[TileN1] * C[TileK1] / V.RowLength * (V.RowLength + V.Pack);
  return std::max(Keys, Values) * Bytes * (C.has(Trait::Async) ? 3 : 1);
}

Int ldsBytesOf(Checker &C) {
  if (Attentions.contains(C.Set.family()))
    return attentionLdsBytes(C);
  if (C.Set.pipeline().Name.empty())
    return 0;
  Int Tiles = C[TileM] * C[TileK] * bytesOf(C, AType), Stored = 0;
  if (C.has(Trait::Universal))
    Tiles += C[TileN] * C[TileK] * bytesOf(C, BType);
  if (C.has(Trait::Flatmm) && C[WarpTileM] != 16)
    Tiles += C[TileK] * bytesOf(C, AType) - 16;
  if (C.Set[Epilogue] == CShuffle) {
    Shuffle S = shuffleOf(C);
    Stored = S.Rows * S.Columns * bytesOf(C, CType);
  }
  if (C.has(Trait::Flatmm))
    return std::max(Tiles, Stored) + Tiles;
  if (C.has(Trait::PingPong))
    Tiles = std::max(Tiles, C[TileM] * C[TileN] * bytesOf(C, AccType));
  if (C.has(Trait::NeedsDoubleBuffer) ||
      (C.has(Trait::Preshuffled) && C[DoubleBuffer]))
    Tiles *= 2;
  return std::max(Tiles, Stored);
}

void requireCoverage(Checker &C, const TileCopy &Copy) {
  auto [What, X, Y, Vector, Warps, Groups, BlameX, BlameY] = Copy;
  Int Wave = C.GPU.WaveSize, Threads = Warps * Wave;
  C.require(divides(Vector, X), BlameX, DoesNotCompile,
            "a row of {0} has {1} elements, which is no multiple of its "
            "vector of {2}",
            What, X, Vector);
  C.require(X * Y >= Threads, BlameY, DoesNotCompile,
            "{0} has {1} elements, which is fewer than the {2} threads", What,
            X * Y, Threads);
  Vector = std::min(Vector, over(X * Y, Threads));
  Int Lanes = over(X, Vector);
  C.require(divides(Vector, X) && divides(Lanes, Wave), BlameX, DoesNotCompile,
            "a row of {0} has {1} elements in vectors of {2}, but the number "
            "of vectors must divide a warp's {3} lanes",
            What, X, Vector, Wave);
  Int Rows = over(Wave, Lanes) * over(Warps, Groups);
  C.require(divides(Rows, Y), BlameY, DoesNotCompile,
            "{0} threads move {1} rows of {2} at once, which does not divide "
            "its {3} rows",
            Threads, Rows, What, Y);
}

} // namespace tilelint::cktile
