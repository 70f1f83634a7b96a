// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rules on the sizes of a GEMM, whether it is the problem or what a
/// convolution becomes.

#ifndef TILELINT_RULES_CK_GEMM_SIZERULES_H
#define TILELINT_RULES_CK_GEMM_SIZERULES_H

#include "OutputDirectionRules.h"
#include "Shapes.h"

namespace tilelint::ck {

/// Offers the largest power of two below the tile that divides \p Size, if an
/// instruction fits it.
constexpr void offerDividingTile(Fitter &F, Param Tile, Int Size) {
  Int Smaller = Size & -Size;
  while (Smaller > F[Tile])
    Smaller /= 2;
  if (Smaller >= 16)
    F.remedy(Tile, Value::of(Smaller));
}

constexpr void fitGPU(Fitter &F) {
  const TargetInfo &GPU = F.gpu();
  if (refusesGPU(F.traits(), GPU))
    return F.refuse(
        "the GPU is {}, on which this template refuses every problem",
        GPU.Name);
  bool SumsExperts =
      F.has(Trait::MixtureOfExperts) && F[Param::IsInputGemm] == 0;
  bool AlwaysAdds =
      SumsExperts || F.has(Trait::StreamsK) ||
      (F.has(Trait::OnlyAddsAtomically) && F.has(Feature::Bf16AtomicCheck));
  if ((SumsExperts && GPU.has(Capability::LacksAtomicKernels)) ||
      (AlwaysAdds && F.lacks(Capability::Bf16Atomics) &&
       storedType(F) == DataType::BF16))
    F.refuse("the GPU is {}, which cannot add to {} atomically", GPU.Name,
             storedTypeParam(F));
}

inline constexpr ProblemRule ProblemGpuRule = {
    {.Name = "tilelint-ck-problem-gpu",
     .Summary = "The template's host code accepts the GPU.",
     .Consequence = "`IsSupportedArgument` refuses every problem.",
     .Details = "CK compiles a kernel for these GPUs, and does not use it. "
                "`DeviceGemmDl` refuses the CDNA GPUs, `DeviceGemmXdl` the "
                "RDNA ones, and the split-K and stream-K GEMMs gfx11.",
     .Upstream = "IsSupportedArgument",
     .Options = "ck=2026 target=gfx942",
     .Given = "GemmDl",
     .Illegal = "M=128 N=128 K=64",
     .Legal = "M=128 N=128 K=64 target=gfx1100",
     .IsQuery = true},
    {.Run = fitGPU, .IsDecisive = true}};

constexpr void fitMatrixLayout(Fitter &F) {
  if (F.has(Trait::Contraction))
    return;
  const Matrix *Given = F.sizes().Matrices;
  for (Param Takes : {Param::ALayout, Param::BLayout, Param::ELayout}) {
    LayoutKind Order = Given++->Order;
    // Preshuffling starts from a column-major B.
    if (Order == LayoutKind::Other || Order == F.layout(Takes).Kind ||
        (Order == LayoutKind::ColumnMajor &&
         F.layout(Takes).Kind == LayoutKind::Preshuffled))
      continue;
    return F.refuse("the matrix is {}, which is not {}",
                    Layout{Order, 1}.name(), Takes);
  }
}

inline constexpr ProblemRule ProblemMatrixLayoutRule = {
    {.Name = "tilelint-ck-problem-matrix-layout",
     .Summary = "The matrices have the instance's layouts.",
     .Consequence = "The kernel would read or write a matrix in another order.",
     .Details = "Checked only if the problem names layouts.",
     .Upstream = "DeviceOperationInstanceFactory",
     .Options = "ck=2026",
     .Given = "GemmV3",
     .Illegal = "M=128 N=128 K=64 layout=RRR",
     .Legal = "M=128 N=128 K=64 layout=RCR",
     .IsQuery = true},
    {.Run = fitMatrixLayout, .IsDecisive = true}};

/// Offers the padding that the set has, and that of one more size.
constexpr void offerPadding(Fitter &F, bool GemmSpecInfo::*Size) {
  if (F.has(Param::PadsM))
    return F.remedy(Size == &GemmSpecInfo::PadsM ? Param::PadsM : Param::PadsN,
                    Value::of(true));
  if (!F.has(Param::GemmSpec) || (Size == &GemmSpecInfo::PadsK &&
                                  !F.has(Trait::Xdl) && !F.has(Trait::Wmma)))
    return;
  GemmSpecInfo Wanted = padding(F);
  Wanted.*Size = true;
  if (F.has(Trait::Dl) || F.has(Trait::PadsOnlyMN))
    return F.remedy(Param::GemmSpec, Value::of(Wanted.PadsK && !F.has(Trait::Dl)
                                                   ? GemmSpec::MNKPadding
                                                   : GemmSpec::MNPadding));
  for (const GemmSpecInfo &Each : GemmSpecs)
    if (Each.PadsM == Wanted.PadsM && Each.PadsN == Wanted.PadsN &&
        Each.PadsK == Wanted.PadsK)
      F.remedy(Param::GemmSpec, Value::of(Each.Key));
}

/// Starts a clause that says what keeps the template from padding.
constexpr Text withoutPadding(Fitter &F, Side S) {
  Param Cause = F.has(Param::PadsM) ? onSide(Param::PadsM, S) : Param::GemmSpec;
  return F.has(Cause)
             ? formatText("with {} ({}), ", F.name(Cause), F.shown(Cause))
             : Text();
}

constexpr void fitMatrixTile(Fitter &F) {
  Side S = F.side();
  Param Tile = onSide(Param::MPerBlock, S);
  Int Uneven = 0;
  forEachShape(F, [&](const GemmShape &Shape) {
    if (!divides(F[Tile], Shape.extent(S)))
      Uneven = Shape.extent(S);
  });
  if (Int M = F.sizes().M; S == SideA && F.has(Trait::Microscaled) &&
                           !F.has(Trait::MixtureOfExperts) &&
                           F[Param::MPerInstr] == 32 &&
                           !divides(64, roundUp(M, 32))) {
    F.refuse("M is {}, but with {} the scales of A need an even number of "
             "blocks of 32",
             M, Param::MPerInstr);
    return F.markUnchecked();
  }
  if (Uneven == 0)
    return;
  std::string_view Prefix = F.sizes().isGemm() ? "" : "GEMM ",
                   Name = S == SideA ? "M" : "N";
  if (S == SideB && needsWholeTiles(F)) {
    F.refuse("N is {}, but B's order needs {} to divide it", Uneven, Tile);
    return offerDividingTile(F, Tile, Uneven);
  }
  if (S == SideB && F.has(Trait::Microscaled) &&
      !divides(2 * F[Param::NPerInstr], Uneven)) {
    F.refuse("N is {}, but the scales of B need twice {} to divide it", Uneven,
             Param::NPerInstr);
    return F.markUnchecked();
  }
  Padded Pads = paddedSizes(F);
  if (S == SideA ? Pads.M : Pads.N)
    return;
  // Rows past the end of the output are dropped, whatever was read for them.
  bool IsUnchecked = F.has(HostCheck::LacksTileCheck) ||
                     (F.has(Trait::PadsOnlyMN) && pads(F, S)) ||
                     (F.has(HostCheck::TakesRaggedRows) && !F.sizes().isGemm());
  if (IsUnchecked && S == SideA && writesAlongN(F) && !swapsAxes(F))
    return;
  if (F.has(HostCheck::TakesRaggedRows) && !F.has(Trait::ReducesOutput) &&
      F.sizes().isGemm() && liesAlongK(F, S)) {
    // A reduction writes every row of its tile, and may test no range then.
    if (S == SideB || !F.has(Param::ThreadReduce) ||
        !F.gpu().has(Capability::UncheckedAtomics))
      return;
    IsUnchecked = true;
  }
  F.refuse("{}{} is {}, but {}{} must divide it", Prefix, Name, Uneven,
           withoutPadding(F, S), Tile);
  if (IsUnchecked || F.has(Param::GroupsToMerge))
    F.markUnchecked();
  offerPadding(F, S == SideA ? &GemmSpecInfo::PadsM : &GemmSpecInfo::PadsN);
}

inline constexpr ProblemRule ProblemMatrixTileRule = {
    {.Name = "tilelint-ck-problem-matrix-tile",
     .Summary = "The block's tile divides M and N, unless they are padded.",
     .Consequence = "`IsSupportedArgument` refuses the problem.",
     .Details = "The V3 GEMMs need no padding along M for a row-major A, or "
                "along N for a column-major B. A preshuffled B and a mixture "
                "of experts need whole tiles along N. The DL GEMMs pad only "
                "with `MNPadding`. For backward data, M is the images times "
                "the positions in one phase of the stride, and N is C.",
     .Upstream = "CheckValidity",
     .Options = "ck=2026",
     .Given = "Gemm GemmSpec=Default",
     .Illegal = "M=192 N=128 K=64",
     .Legal = "M=256 N=128 K=64",
     .IsQuery = true},
    {.Run = fitMatrixTile, .Scopes = PerAxis}};

/// K as the template sees it when it counts tiles.
constexpr Int countedDepth(Reader &R, Int K) {
  if ((R.has(Trait::RaisesK1) && R.has(Trait::Gemm)) || R.has(Param::PadsM))
    return roundUp(K, tileK1(R, SideA));
  return R.has(HostCheck::DropsPartialK1) && !paddedSizes(R).K
             ? K - K % R.k1(SideA)
             : K;
}

/// An operand that is read past K meets the other's zeros. That is harmless
/// unless a gap between its rows holds what is no number.
constexpr void fitUnpaddedOperand(Fitter &F, Int K) {
  const GemmSpecInfo &Asked = padding(F);
  if (!Asked.PadsK || Asked.PadsM == Asked.PadsN ||
      divides(tileDepth(F) * F.sizes().SplitK, K))
    return;
  Side S = Asked.PadsM ? SideB : SideA;
  Int Stride = F.sizes().Matrices[S].Stride;
  if (Stride <= K || !liesAlongK(F, S) ||
      F.type(onSide(Param::ADataType, S)) == DataType::I8)
    return;
  F.refuse("the stride of {} is {}, but with {} it is read past K, so it must "
           "be packed",
           F.sideName(S), Stride, Param::GemmSpec);
  F.markUnchecked();
  F.remedy(Param::GemmSpec, Value::of(GemmSpec::MNKPadding));
}

constexpr void fitDepthOf(Fitter &F, Int K) {
  std::string_view Name = !F.sizes().isGemm() ? "GEMM K"
                          : K == F.sizes().K  ? "K"
                                              : "K, in packed objects,";
  Int Split = F.sizes().SplitK, Tile = tileDepth(F);
  Text Tiles = F.has(Param::K0PerBlock)
                   ? formatText("{} x {} = {}", F.name(Param::K0PerBlock),
                                F.name(Param::AK1), Tile)
                   : formatText("{} ({})", F.name(Param::KPerBlock), Tile);
  if (needsWholeTiles(F) && !divides(Tile, K)) {
    F.refuse("{} is {}, but B's order needs {} to divide it", Name, K, Tiles);
    return offerDividingTile(F, depthParam(F), K);
  }
  // Its Run tests the vectors of the GEMM's B against K, and throws.
  if (F.has(Trait::BackwardData) && F.has(Param::BlockPipeline) &&
      !requireMultiple(F, "the padded GEMM K", roundUp(K, Tile * Split),
                       swapsAxes(F) ? Param::ASrcWidth : Param::BSrcWidth))
    return;
  if (F.has(Trait::SplitsWithBarriers) && takesTilesInPairs(F) &&
      !divides(2, K / tileDepth(F)))
    return F.refuse("{} is {}, but must fill an even number of {}", Name, K,
                    Tiles);
  if (F.has(HostCheck::NeedsWholeK1) && !divides(F.k1(SideA), K))
    return F.refuse("{} is {}, but {} must divide it", Name, K, Param::AK1);
  if (paddedSizes(F).K || divides(Tile * Split, K) ||
      (countedDepth(F, K) > K && divides(Tile, countedDepth(F, K))))
    return;
  F.refuse("{} is {}, but {}{}{} must divide it", Name, K,
           F.has(Trait::Matrix) && !F.has(Trait::Dpp) ? withoutPadding(F, SideA)
                                                      : Text(),
           Split > 1 ? formatText("split_k ({}) x ", Split) : Text(), Tiles);
  bool IsOverlooked = F.has(HostCheck::ChecksOnlyK1)
                          ? divides(F.k1(SideA), K) && divides(F.k1(SideB), K)
                          : divides(Tile * Split, countedDepth(F, K));
  if (IsOverlooked || F.has(HostCheck::LacksTileCheck) ||
      (F.has(Trait::PadsOnlyMN) && padding(F).PadsK))
    F.markUnchecked();
  offerPadding(F, &GemmSpecInfo::PadsK);
}

constexpr void fitMatrixDepth(Fitter &F) {
  forEachShape(F, [&](const GemmShape &Shape) {
    if (F.misfit().Message.empty())
      fitDepthOf(F, Shape.K);
    if (F.misfit().Message.empty() && F.has(Trait::PadsKOfOneOperand))
      fitUnpaddedOperand(F, Shape.K);
  });
}

inline constexpr ProblemRule ProblemMatrixDepthRule = {
    {.Name = "tilelint-ck-problem-matrix-depth",
     .Summary = "The block's tile divides each part of K, unless K is padded.",
     .Consequence = "`IsSupportedArgument` refuses the problem, or does not "
                    "notice and gives wrong results.",
     .Details =
         "`DeviceGemm_Xdl_CShuffle` tests only that `AK1` and `BK1` divide K, "
         "and then leaves out the last part of a tile. The DL and older WMMA "
         "GEMMs overlook a remainder below `K1`. The DL and DPP GEMMs never "
         "pad K, and a preshuffled B needs whole tiles. With `MKPadding`, the "
         "split-K GEMMs read B past K, and with `NKPadding` A. A NaN in the "
         "gap between two rows then spreads.",
     .Upstream = "CheckValidity",
     .Options = "ck=2026",
     .Given = "GemmV3 GemmSpec=Default",
     .Illegal = "M=128 N=128 K=96 split_k=2",
     .Legal = "M=128 N=128 K=128 split_k=2",
     .IsQuery = true},
    {.Run = fitMatrixDepth}};

/// As requireMultiple, for any kind of width.
constexpr bool requireWidth(Fitter &F, std::string_view What, Int Size,
                            Param Width) {
  if (Width != Param::EWidths)
    return requireMultiple(F, What, Size, Width);
  if (divides(F.width(Width), Size))
    return true;
  F.refuse("{} is {}, but the first entry of {} must divide it", What, Size,
           Width);
  Value Narrower = F.peek(Width);
  for (Int I = 0; I < Narrower.size(); ++I)
    Narrower.set(I, widestDivisor(Size, Narrower[I]));
  F.remedy(Width, Narrower);
  return false;
}

/// The same for a DL template, whose vectors have two factors along each size.
constexpr bool requireLengths(Fitter &F, std::string_view What, Int Size,
                              Side S, bool AlongK) {
  Param P = onSide(Param::ASrcLengths, S);
  Value Lengths = F.sequence(P);
  Int Inner = k1Dim(F) - (AlongK ? 0 : 1), Outer = k1Dim(F) - (AlongK ? 3 : 2);
  if (divides(Lengths[Inner] * Lengths[Outer], Size))
    return true;
  F.refuse("{} is {}, but {} reads {} at a time", What, Size, P,
           Lengths[Inner] * Lengths[Outer]);
  Lengths.set(Inner, widestDivisor(Size, Lengths[Inner]));
  Lengths.set(Outer, widestDivisor(Size / Lengths[Inner], Lengths[Outer]));
  F.remedy(P, Lengths);
  return false;
}

constexpr void fitMatrixVector(Fitter &F) {
  forEachShape(F, [&](const GemmShape &Shape) {
    if (F.scope() == Scope::Output) {
      Param Width =
          F.uses(outputWidthParam(F)) ? outputWidthParam(F) : Param::RLdsWidth;
      bool AlongN = writesAlongN(F);
      if (!requireWidth(F, AlongN ? "N" : "M", AlongN ? Shape.N : Shape.M,
                        Width) &&
          (F.has(HostCheck::LacksOutputVectorCheck) || !F.has(Param::MShuffle)))
        F.markUnchecked();
      // On WMMA, the threads that reduce also write the output.
      if (F.has(Trait::Wmma) && F.has(Param::RLdsWidth) &&
          F.misfit().Message.empty() &&
          !requireWidth(F, "N", Shape.N, Param::RLdsWidth))
        F.markUnchecked();
      return;
    }
    Side S = F.side();
    bool AlongK = readsAlongK(F, S);
    bool TestsWrongSize = !AlongK && F.has(HostCheck::TestsVectorsOnK);
    if (TestsWrongSize &&
        !requireMultiple(F, "K", Shape.K, onSide(Param::ASrcWidth, S)))
      return;
    std::string_view What = !AlongK                  ? (S == SideA ? "M" : "N")
                            : Shape.K == F.sizes().K ? "K"
                                                     : "K, in packed objects,";
    Int Size = AlongK ? Shape.K : Shape.extent(S);
    if (!(F.has(Trait::Dl)
              ? requireLengths(F, What, Size, S, AlongK)
              : requireMultiple(F, What, Size, onSide(Param::ASrcWidth, S))) &&
        (TestsWrongSize || F.has(HostCheck::LacksVectorCheck)))
      F.markUnchecked();
  });
}

inline constexpr ProblemRule ProblemMatrixVectorRule = {
    {.Name = "tilelint-ck-problem-matrix-vector",
     .Summary =
         "Each vector divides the size along which its matrix is contiguous.",
     .Consequence = "`IsSupportedArgument` refuses the problem, or does not "
                    "notice and gives wrong results.",
     .Details = "That is K for a row-major A and a column-major B, and "
                "otherwise M or N. Padding does not help, since a vector that "
                "crosses the end of a row takes in the next row.",
     .Upstream = "CheckValidity, IsSupportedArgument",
     .Options = "ck=2026",
     .Given = "GemmV3",
     .Illegal = "M=128 N=128 K=36",
     .Legal = "M=128 N=128 K=40",
     .IsQuery = true},
    {.Run = fitMatrixVector, .Scopes = PerTransfer | OnOutput}};

constexpr void fitMatrixSize(Fitter &F) {
  const Problem &P = F.sizes();
  bool IsOutput = F.scope() == Scope::Output;
  Side S = F.side();
  const Matrix &Given = P.Matrices[IsOutput ? 2 : S];
  Int Rows = IsOutput || S == SideA ? P.M : P.N, Columns = IsOutput ? P.N : P.K;
  if (Given.Stride == 0 && areFew(times(Rows, Columns, P.G)))
    return;
  bool IsAlongColumns = IsOutput ? writesAlongN(F) : readsAlongK(F, S);
  Int Length = IsAlongColumns ? Columns : Rows,
      Count = IsAlongColumns ? Rows : Columns;
  std::string_view Name = IsOutput ? "C" : F.sideName();
  Param Type = IsOutput ? Param::EDataType : F.own(Param::ADataType);
  Int Elements =
      plus(times(Count - 1, Given.Stride == 0 ? Length : Given.Stride), Length);
  Int Bytes = times(Elements / packingOf(F.type(Type)), bytesOf(F.type(Type)));
  // The V3 GEMMs that test this do not count strides.
  bool IsChecked = F.has(HostCheck::ChecksGemmSize) &&
                   (!F.has(Param::BlockPipeline) ||
                    times(Rows, Columns, bytesOf(F.type(Type))) > TwoGB);
  // A store is dropped by adding 2 GB to its offset, and whole tiles drop none.
  bool Reaches4GB = IsOutput && !IsChecked && Elements <= INT32_MAX &&
                    divides(F[Param::MPerBlock], P.M) &&
                    divides(F[Param::NPerBlock], P.N) &&
                    !F.has(Trait::MixtureOfExperts);
  if (Reaches4GB ? Bytes >= 2 * TwoGB : Bytes > TwoGB) {
    F.refuse("{} spans {} bytes, but a kernel addresses {}", Name, Bytes,
             Reaches4GB ? "less than 4 GB" : "at most 2 GB");
    if (!IsChecked)
      F.markUnchecked();
  } else if (Given.Stride != 0 && Given.Stride < Length && Count > 1) {
    F.refuse("the stride of {} is {}, but {} elements lie between its steps",
             Name, Given.Stride, Length);
    F.markUnchecked();
  } else if (Int Last = times(P.G - 1, Count, larger(Given.Stride, Length));
             F.has(Trait::NarrowsOffsets) && Last > INT32_MAX) {
    F.refuse(
        "the last {} of the batch starts at element {}, which does not fit "
        "ck::index_t",
        Name, Last);
    F.markUnchecked();
    F.advise("run a smaller batch");
  }
}

inline constexpr ProblemRule ProblemMatrixSizeRule = {
    {.Name = "tilelint-ck-problem-matrix-size",
     .Summary = "Each matrix spans at most 2 GB, and its stride holds a whole "
                "row or column.",
     .Consequence = "`IsSupportedArgument` refuses the problem, or does not "
                    "notice and gives wrong results.",
     .Details = "Kernels address a matrix with 32-bit offsets, which only some "
                "templates test. Where none does, an output of whole tiles may "
                "span less than 4 GB. None tests a stride that is too short. "
                "Several batched GEMMs reach only the matrices that start "
                "within 2^31 elements.",
     .Upstream = "CheckValidity",
     .Options = "ck=2026",
     .Given = "GemmMultipleD",
     .Illegal = "M=65536 N=128 K=64 stride_a=16392",
     .Legal = "M=65536 N=128 K=64 stride_a=16384",
     .IsQuery = true},
    {.Run = fitMatrixSize, .Scopes = PerTransfer | OnOutput}};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_GEMM_SIZERULES_H
