// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What each pipeline and kernel of the GEMMs takes for granted.

#include "cktile/rules/Geometry.h"
#include "cktile/rules/Judge.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace tilelint::cktile {

static void checkScheduler(Checker &C) {
  StringRef Name = C.Set.pipeline().Name;
  if (C.has(Trait::OnlyIntrawave))
    C.require(C[Scheduler] == Intrawave, Scheduler, DoesNotCompile,
              "{0}, but {1} has only Intrawave", Named{Scheduler}, Name);
  if (C.has(Trait::NeedsScheduler))
    C.require(C[Scheduler] != DefaultScheduler, Scheduler, DoesNotCompile,
              "{0}, but {1} needs Intrawave or Interwave", Named{Scheduler},
              Name);
  if (C.has(Trait::Basic) && !C.CK.HasScheduledBasic)
    C.require(C[Scheduler] != Intrawave, Scheduler, WrongResults,
              "with {0}, {1} never reads A and B from LDS", Named{Scheduler},
              Name);
}

static void checkBasicLayout(Checker &C) {
  if (!C.has(Trait::Basic) || C.CK.HasScheduledBasic)
    return;
  for (const Operand &X : {OperandA, OperandB})
    C.require(C[X.Layout] == X.AlongK, Pipeline,
              C.Set.family() == Family::BackwardData ? DoesNotCompile
                                                     : WrongResults,
              "with {0}, {1} does not step through {2} along K",
              Named{X.Layout}, C.Set.pipeline().Name, X.Name);
}

static void checkDoubleBuffer(Checker &C) {
  if (C.has(Trait::NeedsDoubleBuffer))
    C.require(C[DoubleBuffer], DoubleBuffer,
              C.has(Trait::Preshuffled) ? WrongResults : DoesNotCompile,
              "{0}, but {1} uses two buffers in LDS", Named{DoubleBuffer},
              C.Set.pipeline().Name);
}

static void checkWaveGroups(Checker &C) {
  StringRef Name = C.Set.pipeline().Name;
  if (Name.empty() || (C.has(Trait::Basic) && C.CK.HasScheduledBasic))
    return;
  if (C.has(Trait::PingPong)) {
    if (C.CK.HasScheduledBasic)
      C.giveUp(Pipeline);
    C.require(false, Pipeline, WrongResults,
              "both groups of {0} run the epilogue, and the second stores "
              "beyond the tile",
              Name);
    return;
  }
  C.require(C[WarpsK] == 1, WarpsK,
            C.has(Trait::Flatmm) || C.Set.has(GroupK) ? DoesNotCompile
                                                      : WrongResults,
            "{0}, but {1} does not share K among warps", Named{WarpsK}, Name);
  C.restart();
  C.require(C[WaveGroups] == 1 || !C.has(Trait::Universal), WaveGroups,
            WrongResults, "{0}, but in {1} the groups do not take turns",
            Named{WaveGroups}, Name);
}

static void checkPreshuffle(Checker &C) {
  StringRef Name = C.Set.pipeline().Name;
  bool IsShuffled = C.has(Trait::Preshuffled);
  if (!Name.empty() && C.Set.family() == Family::Gemm)
    C.require(C[Preshuffle] == IsShuffled, Preshuffle,
              IsShuffled ? WrongResults : DoesNotCompile,
              "{0}, but {1} reads B {2}", Named{Preshuffle}, Name,
              IsShuffled ? "shuffled" : "as a plain matrix");
  if (!IsShuffled)
    return;
  C.restart();
  C.require(C[WarpTileN] == 16 || C[WarpTileN] == 32, WarpTileN, DoesNotCompile,
            "{0}, but shuffled weights need 16 or 32", Named{WarpTileN});
  Int Read = C[WarpTileM] * C[WarpTileK] * bytesOf(C, AType);
  if (C.has(Trait::Flatmm)) {
    C.require(C.GPU.WaveSize == 64, Pipeline, DoesNotCompile,
              "{0} needs warps of 64 lanes, but those of {1} have {2}", Name,
              C.GPU.Name, C.GPU.WaveSize);
  } else {
    Read *= over(C[TileM], C[WarpsM] * C[WarpTileM]);
  }
  C.require(Read / C.GPU.WaveSize % C[LoadBytes] == 0, WarpTileK,
            DoesNotCompile,
            "with a warp tile of {0}, a lane reads {1} bytes of A in each "
            "step, which is no multiple of {2}",
            Shape{WarpTileM}, Read / C.GPU.WaveSize, C[LoadBytes]);
  C.restart();
  C.require(!C.has(Trait::Flatmm) || C[WarpsM] == 1, WarpsM, DoesNotCompile,
            "{0}, but {1} has one warp along M", Named{WarpsM}, Name);
}

static void checkScaleGroup(Checker &C) {
  if (!C.Set.has(GroupK))
    return;
  for (int Axis : {0, 1}) {
    C.restart();
    C.require(divides(C[GroupN + Axis], C[TileN + Axis]), TileN + Axis,
              DoesNotCompile, "{0} is no multiple of {1}", Named{TileN + Axis},
              Named{GroupN + Axis});
  }
  C.restart();
  if (C.Set.pipeline().For != Family::Quantized)
    return;
  C.require(divides(C[WarpTileK], C[GroupK]), WarpTileK, DoesNotCompile,
            "{0} does not divide {1}", Named{WarpTileK}, Named{GroupK});
  C.restart();
  C.require(ck::isFloat8(static_cast<DataType>(C[ComputeType])), ComputeType,
            DoesNotCompile, "{0}, but block scales need fp8_t or bf8_t",
            Named{ComputeType});
}

static void checkConvolution(Checker &C) {
  C.require(!C.has(Trait::NotForConvolution), Pipeline, DoesNotCompile,
            "{0} cannot call {1}", C.Set.kernel().Name, C.Set.pipeline().Name);
  C.restart();
  if (C.Set.family() == Family::BackwardData && !C.CK.HasScheduledBasic)
    C.require(C[AType] == C[CType], CType, DoesNotCompile,
              "{0} differs from {1}, but {2} reads each as the other",
              Named{CType}, Named{AType}, C.Set.kernel().Name);
  for (Field Pad : {PadM, PadN, PadK}) {
    C.restart();
    C.require(C[Pad], Pad, DoesNotCompile,
              "{0}, but a convolution pads its GEMM", Named{Pad});
  }
  for (Field Layout : {ALayout, BLayout, CLayout}) {
    C.restart();
    Int Wanted = layoutIn(C.Set.family(), Layout);
    C.require(C[Layout] == Wanted, Layout, DoesNotCompile,
              "{0}, but in {1} it is {2}", Named{Layout}, C.Set.kernel().Name,
              display(Layout, Wanted));
  }
}

ArrayRef<TileRule> pipelineRules() {
  static const TileRule Rules[] = {
      {{.Name = "tilelint-cktile-convolution",
        .Summary = "a convolution's GEMM is padded, has the layouts of its "
                   "direction, and a pipeline that the kernel can call",
        .Consequence = "The convolution kernels do not compile otherwise.",
        .Details = "Backward data also needs one type for A and C.",
        .Upstream = "`GroupedConvolutionForwardKernel` and its like",
        .Given = "Kernel=GroupedConvolutionForwardKernel",
        .Illegal = "kPadK=false",
        .Legal = "kPadK=true"},
       Convolutions,
       checkConvolution},
      {{.Name = "tilelint-cktile-scheduler",
        .Summary = "the pipeline is written for the scheduler",
        .Consequence = "Most pipelines then do not compile. The basic one "
                       "compiles with `Intrawave`, which is the default, and "
                       "multiplies registers that it never loaded.",
        .Upstream = "each pipeline's `PipelineImpl`",
        .Illegal = "Scheduler=Interwave",
        .Legal = "Scheduler=Intrawave"},
       Gemms,
       checkScheduler},
      {{.Name = "tilelint-cktile-basic-layout",
        .Summary = "the basic pipeline has a row-major A and a column-major B",
        .Consequence =
            "It compiles with other layouts, but moves its windows along M or "
            "N. The results are wrong once K exceeds one tile.",
        .Details = "Later releases have another basic pipeline, which takes "
                   "each layout.",
        .Upstream = "`GemmPipelineAGmemBGmemCRegV1`",
        .Options = "target=gfx942",
        .Given = "Pipeline=BASIC_V1 Scheduler=Default",
        .Illegal = "BLayout=RowMajor",
        .Legal = "BLayout=ColumnMajor"},
       Gemms,
       checkBasicLayout},
      {{.Name = "tilelint-cktile-double-buffer",
        .Summary = "a pipeline with two buffers in LDS has `DoubleSmemBuffer`",
        .Consequence = "V4 and the asynchronous pipeline do not compile "
                       "without it. The preshuffle pipeline compiles, and "
                       "writes past the end of its LDS.",
        .Upstream = "each pipeline's `GetSmemSize`",
        .Given = "Pipeline=COMPUTE_V4",
        .Illegal = "DoubleSmemBuffer=false",
        .Legal = "DoubleSmemBuffer=true"},
       Gemms,
       checkDoubleBuffer},
      {{.Name = "tilelint-cktile-wave-groups",
        .Summary = "there are no warps along K, and no groups of warps",
        .Consequence = "The extra warps store rows of the next tile, or half "
                       "of each operand is never loaded. Nothing asserts it, "
                       "and the results are wrong.",
        .Details = "V5 is written for two groups, but in January 2026 the "
                   "kernel lets both run the epilogue. Later releases allow "
                   "warps along K in the basic pipeline.",
        .Upstream = "`tile_distribution_encoding_pattern_2d`",
        .Options = "target=gfx942",
        .Illegal = "NumWaveGroups=2",
        .Legal = "NumWaveGroups=1"},
       Gemms,
       checkWaveGroups},
      {{.Name = "tilelint-cktile-preshuffle",
        .Summary = "`Preshuffle` agrees with the pipeline, and a lane reads "
                   "whole vectors of A",
        .Consequence = "Without the flag, the kernel hands a pipeline for "
                       "shuffled weights a plain matrix, and the results are "
                       "wrong. The other faults do not compile.",
        .Details = "Flatmm also needs one warp along M, and warps of 64 lanes.",
        .Upstream = "`WeightPreshufflePipelineAGmemBGmemCRegV2` and "
                    "`FlatmmPipelineAGmemBGmemCRegV1`",
        .Options = "target=gfx942",
        .Given = "Pipeline=PRESHUFFLE_V2 DoubleSmemBuffer=true",
        .Illegal = "Preshuffle=false",
        .Legal = "Preshuffle=true"},
       Gemms,
       checkPreshuffle},
      {{.Name = "tilelint-cktile-scale-group",
        .Summary = "a tile holds whole groups of scales, and a group whole "
                   "warp tiles",
        .Consequence = "The block-scaled GEMMs do not compile otherwise.",
        .Upstream = "`GemmQuantPipelineProblemBase`",
        .Options = "target=gfx942",
        .Given = "Kernel=QuantGemmKernel",
        .Illegal = "K_Tile=64",
        .Legal = "K_Tile=128"},
       Family::Quantized,
       checkScaleGroup}};
  return Rules;
}

} // namespace tilelint::cktile
