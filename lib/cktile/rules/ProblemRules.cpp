// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Whether a kernel can compute a problem of given sizes.

#include "cktile/rules/Geometry.h"
#include "cktile/rules/Judge.h"
#include "rules/ck/problem/Problem.h"

using namespace llvm;

namespace tilelint::cktile {

static void checkProblemKind(Checker &C) {
  const ck::Problem &P = *C.Sizes;
  Family Kin = C.Set.family();
  ck::Task Does = Kin == Family::Forward          ? ck::Task::Forward
                  : Kin == Family::BackwardData   ? ck::Task::BackwardData
                  : Kin == Family::BackwardWeight ? ck::Task::BackwardWeight
                                                  : ck::Task::Gemm;
  if (!C.require(Gemms.contains(Kin) && P.Tasks.contains(Does), Kernel,
                 DoesNotFit, "{0} computes something else",
                 C.Set.kernel().Name))
    return;
  if (P.Type != DataType::Other)
    C.require(C[AType] == Int(P.Type), AType, DoesNotFit,
              "{0}, but the problem has another type", Named{AType});
  C.restart();
  if (!P.isGemm()) {
    C.require(C[Rank] == P.Rank, Rank, DoesNotFit,
              "{0}, but the problem has {1} dimensions", Named{Rank}, P.Rank);
    return;
  }
  for (int I : {0, 1, 2})
    if (ck::LayoutKind Order = P.Matrices[I].Order;
        Order != ck::LayoutKind::Other)
      C.require((C[ALayout + I] == RowMajor) ==
                    (Order == ck::LayoutKind::RowMajor),
                ALayout + I, DoesNotFit, "{0}, but the problem has the other",
                Named{ALayout + I});
}

/// A tile that passes the end of a row reads on in the next one.
static void requireWholeRows(Checker &C, Field Side, Int Vector) {
  const ck::Problem &P = *C.Sizes;
  int Axis = static_cast<int>(Side) - static_cast<int>(TileM);
  Int Size = std::array{P.M, P.N, P.K}[Axis],
      Parts = Side == TileK ? P.SplitK : 1;
  StringRef Name = nameOf(Side).take_front();
  C.require(C[PadM + Axis] || divides(C[Side] * Parts, Size), PadM + Axis,
            DoesNotFit, "{0} = {1} is no multiple of {2}, and {3}", Name, Size,
            C[Side] * Parts, Named{PadM + Axis});
  C.require(divides(Vector, Size), Side, DoesNotFit,
            "{0} = {1} is no multiple of the vector of {2}", Name, Size,
            Vector);
}

static void checkProblemSizes(Checker &C) {
  const ck::Problem &P = *C.Sizes;
  if (Family Kin = C.Set.family(); Convolutions.contains(Kin)) {
    for (Field Vector : {VectorA, VectorB, VectorC}) {
      C.restart();
      bool IsAlongK = Vector == (Kin == Family::Forward ? VectorC : VectorA);
      C.require(divides(C[Vector], IsAlongK ? P.K : P.C), Vector, DoesNotFit,
                "{0} = {1} is no multiple of {2}", IsAlongK ? "K" : "C",
                IsAlongK ? P.K : P.C, Named{Vector});
    }
    return;
  }
  C.require(P.K >= C[WarpTileK] * P.SplitK, WarpTileK, DoesNotFit,
            "K = {0} is less than {1} for each of its {2} parts", P.K,
            Named{WarpTileK}, P.SplitK);
  // These kernels are also compiled for one length of their loop.
  if (C.Set.family() != Family::Gemm)
    C.giveUp(Kernel);
  for (const Operand &X : {OperandA, OperandB}) {
    C.restart();
    if (X.Tile == TileM || !C.has(Trait::Preshuffled))
      requireWholeRows(C, contiguousSide(C, X), vectorOf(C, X));
  }
  for (auto [Side, Size] : {std::pair(TileN, P.N), {TileK, P.K}}) {
    C.restart();
    C.require(!C.has(Trait::Preshuffled) || divides(C[Side], Size), Side,
              DoesNotFit,
              "shuffled weights need whole tiles, but {0} does not "
              "divide {1}",
              Named{Side}, Size);
  }
  C.restart();
  requireWholeRows(C, TileK, 1);
  C.restart();
  requireWholeRows(C, C[CLayout] == RowMajor ? TileN : TileM,
                   C[Epilogue] == CShuffle ? shuffleOf(C).Vector : 1);
}

static void checkProblemSteps(Checker &C) {
  Int K = gemmOf(*C.Sizes, C.Set.family())[2],
      Step = C[TileK] * C.Sizes->SplitK, Steps = over(K + Step - 1, Step);
  C.require(Steps != C.Set.pipeline().WrongSteps, TileK, DoesNotFit,
            "{0} makes a loop of length {1}, which {2} gets wrong",
            Named{TileK}, Steps, C.Set.pipeline().Name);
}

ArrayRef<TileRule> problemRules() {
  static const TileRule Rules[] = {
      {{.Name = "tilelint-cktile-problem-kind",
        .Summary = "the kernel has the problem's operation, type and layouts",
        .Consequence = "Otherwise it computes something else.",
        .Upstream = "each kernel's template arguments",
        .Illegal = "M=256 N=256 K=256 type=bf16",
        .Legal = "M=256 N=256 K=256 type=f16",
        .IsQuery = true},
       FamilySet::all(),
       checkProblemKind},
      {{.Name = "tilelint-cktile-problem-size",
        .Summary = "each contiguous size is a multiple of its vector, and of "
                   "its tile unless it is padded",
        .Consequence = "The kernel refuses most other problems. It accepts "
                       "some, and reads on into the next row.",
        .Details = "K must be whole tiles or padded in every layout.",
        .Upstream = "`UniversalGemmKernel::IsSupportedArgument`",
        .Illegal = "M=256 N=256 K=96",
        .Legal = "M=256 N=256 K=128",
        .IsQuery = true},
       Gemms,
       checkProblemSizes},
      {{.Name = "tilelint-cktile-problem-steps",
        .Summary = "the pipeline has a tail for the number of steps along K",
        .Consequence =
            "The kernel accepts the problem, and its results are wrong.",
        .Details = "V6 is wrong for one step, and the asynchronous pipeline "
                   "for three.",
        .Upstream = "each pipeline's `GetBlockLoopTailNum`",
        .Given = "Pipeline=COMPUTE_V6",
        .Illegal = "M=256 N=256 K=64",
        .Legal = "M=256 N=256 K=128",
        .IsQuery = true},
       Gemms,
       checkProblemSteps}};
  return Rules;
}

} // namespace tilelint::cktile
