// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Sets.h"
#include "ck/problem/ProblemText.h"
#include "ck/repair/Typical.h"
#include "ck/rows/Assessment.h"
#include "ck/text/ValueText.h"
#include "llvm/ADT/StringExtras.h"
#include "gtest/gtest.h"
#include <random>
#include <set>

using namespace llvm;
using namespace tilelint;
using namespace tilelint::ck;

namespace {

enum Expect { Refused, Miscomputed, Remedied };

struct Case {
  /// After "tilelint-ck-problem-".
  const char *Rule;
  const char *Template;
  /// To the typical set.
  std::string Changes;
  /// The two problems are these sizes, followed by Bad or by Good.
  std::string Sizes, Bad, Good;
  Expect Is = Remedied;
  const char *Revision = "2026";
};

const std::string First = "ALayout=NGCHW ELayout=NGKHW ";
const std::string InPlace =
    First + "ABlockTransferSrcVectorDim=1 ABlockTransferSrcScalarPerVector=2 "
            "ConvForwardSpecialization=Filter1x1Stride1Pad0 ";
const std::string Bias =
    "DsLayout=Tuple<G_K> DsDataType=Tuple<F16> CDEElementwiseOperation=AddRelu";
const std::string Depthwise =
    "ABlockTransferSrcScalarPerVector=1 BBlockTransferSrcScalarPerVector=1 ";
const std::string Small = "C=64 K=128 input=16x16 ";
const std::string Square = "M=128 N=128 ";
const std::string AcrossB = "BLayout=RowMajor BBlockTransferSrcVectorDim=1 "
                            "BBlockTransferSrcScalarPerVector=2 ";
// With H=4096, an image is exactly 2 GB.
const std::string Wide = "C=64 K=64 W=4096 filter=1 ";

// clang-format off
const Case Cases[] = {
    {"rank", "Xdl", "", "C=8 K=8 filter=1", "input=8", "input=8x1", Refused},
    {"type", "Xdl", "", Small + "filter=1", "type=bf16", "type=f16", Refused},
    {"layout", "Xdl", "", Small + "filter=1 layout=GNHWC", "G=2", "G=1", Refused},
    {"specialization", "Xdl", "ConvForwardSpecialization=Filter1x1Pad0", Small + "filter=1 stride=2", "right_pad=0x1", ""},
    {"specialization", "Wmma", "ConvForwardSpecialization=Filter1x1Stride1Pad0", Small + "filter=1", "stride=1x2", ""},
    {"specialization", "Xdl", "ConvForwardSpecialization=Filter1x1Stride1Pad0", Small, "output=8x8", "output=16x16"},
    {"specialization", "Xdl", Depthwise + "ConvForwardSpecialization=Filter3x3", "K=8 input=9x9 filter=3", "C=2", "C=1"},
    {"specialization", "XdlV3", Depthwise + "ConvForwardSpecialization=Filter3x3", "K=8 input=9x9 filter=3", "C=2", "C=1", Miscomputed},
    {"merged-groups", "Xdl", Depthwise + "NumGroupsToMerge=8", "C=1 K=8 input=9x9 filter=3", "G=12", "G=16"},
    {"merged-groups", "WmmaV3", Depthwise + "NumGroupsToMerge=8", "G=8 K=8 input=9x9 filter=3", "C=2", "C=1"},
    {"merged-groups", "Xdl", Depthwise + "NumGroupsToMerge=8", "G=8 K=8 input=9x9 filter=3", "C=2", "C=1", Remedied, "latest"},
    {"merged-groups", "Xdl", Depthwise + "NumGroupsToMerge=8 CDEBlockTransferScalarPerVector_NPerBlock=1", "C=2 K=8 input=9x9 filter=3", "G=12", "G=8", Remedied, "latest"},
    {"split-groups", "XdlV3", "", "N=8 C=64 K=64 input=2048x2048 filter=1", "G=2", "G=1", Miscomputed, "2024"},
    {"tile", "Wavelet", "", "C=32 K=128 input=8x8 filter=1", "N=3", "N=4", Refused, "latest"},
    {"source-vector", "XdlV3", "", "K=8 input=9x9 filter=3", "C=12", "C=16"},
    {"source-vector", "Dl", "", "K=8 input=9x9 filter=8", "C=3", "C=8"},
    {"source-vector", "Xdl", "ABlockTransferSrcVectorDim=1 ABlockTransferSrcScalarPerVector=2", Small + "filter=1", "G=3", "G=2"},
    {"source-vector", "WmmaV3", InPlace + "CDEBlockTransferScalarPerVector_NPerBlock=1", "C=8 K=8 filter=1", "input=7x7", "input=7x8"},
    {"output-vector", "Wmma", "", "C=8 input=9x9 filter=3", "K=12", "K=16"},
    {"output-vector", "Xdl", InPlace, "C=8 K=3 filter=1", "input=2x2", "input=2x4"},
    {"transpose", "Xdl", First, "C=8 K=8 input=8x8 filter=3", "pad=0", "pad=1"},
    {"tile", "Xdl", "GemmSpec=NKPadding", "C=8 K=8 input=8x8 filter=1", "N=3", "N=4"},
    {"tile", "Dl", "GemmSpec=MKPadding", "C=64 input=8x8 filter=1", "K=64", "K=128"},
    {"swapped-vector", "WmmaV3", InPlace + "GemmSpec=MKPadding CDEBlockTransferScalarPerVector_NPerBlock=1", "C=8 input=8x8 filter=1", "K=4", "K=8"},
    {"k-tile", "XdlV3", "GemmSpec=MNPadding", "K=8 input=9x9 filter=1", "C=48", "C=64"},
    {"k-tile", "XdlV3", Depthwise + "GemmSpec=MNPadding", "K=8 input=9x9 filter=1", "C=36", "C=32", Miscomputed},
    {"k-tile", "Dl", "", "K=8 input=9x9 filter=1", "C=48", "C=56", Refused},
    {"pipeline-depth", "XdlV3", "BlkGemmPipelineVer=v3", "K=8 input=9x9 filter=1", "C=64", "C=72"},
    {"pipeline-depth", "XdlV3", "BlkGemmPipelineVer=v2", "K=8 input=9x9 filter=1", "C=64", "C=72"},
    {"pipeline-depth", "XdlV3", "BlkGemmPipelineVer=v4", "K=8 input=9x9 filter=1", "C=96", "C=104"},
    {"pipeline-depth", "XdlV3", "BlkGemmPipelineVer=v4", "K=8 input=9x9 filter=1", "C=128", "C=136", Remedied, "2024"},
    {"paired-tiles", "Xdl", "NumGemmKPrefetchStage=2", "K=8 input=9x9 filter=1", "C=96", "C=104"},
    {"tensor-size", "Xdl", "", Wide + "N=7", "H=4097", "H=4096", Refused},
    {"tensor-size", "Wmma", "", Wide + "H=4096", "N=2", "N=1", Refused},
    {"tensor-size", "Xdl", First, Wide + "H=2048", "N=3", "N=2", Refused},
    {"tensor-size", "XdlReduce", "GemmSpec=MNKPadding", Wide, "H=4097", "H=4096", Miscomputed},
    {"tensor-size", "WmmaV3", "EDataType=int8_t", "C=8 K=128 W=4096 filter=1", "H=4096", "H=4095", Refused},
    {"filter-size", "Xdl", "", "C=32768 input=1x1 filter=1", "K=32776", "K=32768", Refused},
    {"group-stride", "Xdl", "ALayout=GNHWC ELayout=GNHWK", Wide + "G=2 H=1024", "N=8", "N=7", Miscomputed},
    {"gemm-size", "XdlV3", "", "C=64 K=8 W=1024 filter=4x1", "H=4100", "H=4099", Refused},
    {"split", "XdlLarge", "", Wide + "N=2", "H=65537", "H=65536", Refused},
    {"split", "XdlLarge", "", Wide + "H=8192", "N=2", "N=1", Refused, "2024"},
    {"d-tensors", "Xdl", Bias, "C=8 K=64 input=4096x4096 filter=1", "N=2", "N=1", Refused},
    {"d-tensors", "XdlLarge", "DsLayout=Tuple<GNHWK> DsDataType=Tuple<F16> CDEElementwiseOperation=AddRelu", Small + "filter=1", "G=2", "G=1", Refused},

    {"kind", "GemmV3", "", Square + "K=64", "batch=2", "batch=1", Refused},
    {"kind", "Gemm", "", Square + "K=64", "split_k=2", "split_k=1", Refused},
    {"kind", "PlainBwdData", "", "N=2 C=128 K=32 input=8x8 filter=1", "G=2", "G=1", Refused},
    {"type", "BwdWeight", "OutDataType=bhalf_t", Small + "filter=1", "type=bf16", "type=f16", Refused},
    {"matrix-tile", "GemmV3", "GemmSpec=Default " + AcrossB, "M=7 K=64", "N=136", "N=128"},
    {"matrix-tile", "MultiABD", "GemmSpec=Default", "N=128 K=64", "M=7", "M=128"},
    {"matrix-tile", "MultiDPreshuffle", "GemmSpec=MNKPadding", "M=7 K=96", "N=136", "N=128", Refused},
    {"matrix-tile", "MultipleDDl", "GemmSpec=MNKPadding", "N=128 K=64", "M=7", "M=128"},
    {"matrix-tile", "BwdData", "DoPadGemmM=false", "N=2 C=8 K=8 filter=3 stride=2 pad=1", "input=16x16", "input=14x14"},
    {"matrix-depth", "Gemm", "GemmSpec=Default", Square, "K=40", "K=64", Miscomputed},
    {"matrix-depth", "GemmMultipleD", "GemmSpec=MNPadding", Square, "K=40", "K=64"},
    {"matrix-depth", "SplitK", "GemmSpec=Default", Square + "K=96", "split_k=2", "split_k=3"},
    {"matrix-depth", "MultipleDDl", "ABlockTransferSrcVectorTensorLengths_K0_M0_M1_K1=<1,1,1,1> BBlockTransferSrcVectorTensorLengths_K0_N0_N1_K1=<1,1,1,1>", Square, "K=33", "K=32", Miscomputed},
    {"matrix-depth", "MX", "target=gfx950 ADataType=f4 BDataType=f4", Square, "K=384", "K=512", Refused},
    {"matrix-vector", "MultiDV3", "", "M=128 K=64", "N=132", "N=136"},
    {"matrix-vector", "GemmV3", AcrossB + "CShuffleBlockTransferScalarPerVector_NPerBlock=1", "M=128 K=64", "N=3", "N=2"},
    {"matrix-vector", "Grouped", "", "M=128 K=64", "N=132", "N=136", Miscomputed},
    {"matrix-vector", "FixedNK", "BLayout=RowMajor BBlockTransferSrcVectorDim=2 BBlockTransferSrcScalarPerVector=2 CDEBlockTransferScalarPerVector_NPerBlock=1", "M=128 K=64", "N=131", "N=132", Miscomputed},
    {"split-k", "GemmV3", "target=gfx90a ADataType=bf16 BDataType=bf16 CDataType=bf16 CShuffleDataType=bf16", Square + "K=64", "split_k=2", "split_k=1", Refused},
    {"split-k", "GemmWmmaV3", "target=gfx11", Square + "K=64", "split_k=2", "split_k=1", Refused},
    {"split-k", "SplitK", "CBlockTransferScalarPerVector_NWaveNPerXDL=1", Square + "K=64", "split_k=2", "split_k=1", Miscomputed},
    {"split-k", "ABScale", "KPerBlock=128 ScaleBlockK=128 GemmSpec=KPadding", Square + "K=256", "split_k=4", "split_k=2", Refused},
    {"k-loop", "MultiDPreshuffle", "", Square, "K=64", "K=96", Refused},
    {"k-loop", "GemmV3", "BlkGemmPipelineVer=v3", Square + "K=128", "split_k=2", "split_k=1"},
    {"k-loop", "GemmMultipleD", "PipelineVer=v2", Square, "K=96", "K=128"},
    {"k-loop", "GemmV2", "", Square, "K=96", "K=128", Refused},
    {"packed-output", "GroupedSplitK", "GemmSpec=MNKPadding", "M=1 N=128 K=256 split_k=2", "stride_c=136", "stride_c=128", Refused},
    {"k-loop", "GroupedTwoStage", "", Square, "K=32", "K=64", Miscomputed, "2024"},
    {"matrix-size", "BatchedXdl", "", "M=4096 N=4096 K=64", "batch=129", "batch=128", Miscomputed},
    {"group-stride", "DlPlain", "ALayout=GNHWC CLayout=GNHWK", Wide + "H=1024", "G=9", "G=8", Miscomputed},
    {"matrix-size", "GemmV3", "", Square + "K=64", "stride_c=64", "stride_c=128", Miscomputed},
    {"matrix-size", "MultiDPreshuffle", "", "N=32768 K=2048", "M=65536", "M=49152", Miscomputed},
    {"matrix-size", "MultiDPreshuffle", "", "N=32768 K=2048", "M=49153", "M=49152", Miscomputed},
    {"packed-output", "GroupedSplitK", "", Square + "K=64 split_k=2", "stride_c=136", "stride_c=128", Refused},
    {"channels", "BwdWeightTwoStage", "CBlockTransferScalarPerVector_NWaveNPerXdl=1", "C=3 K=8 input=9x9 filter=2", "pad=1", "pad=0"}};
// clang-format on

/// Each rule that is broken, followed by "?" if CK does not check it.
std::set<std::string> broken(const Instance &Set, ReleaseRange CK,
                             const Problem &Sizes, TargetSet GPU = {}) {
  std::set<std::string> Names;
  forEachMisfit(Set, Setting::forList(CK, GPU), Sizes, [&](const Misfit &M) {
    Names.insert(std::string(M.Broken->Name) + (M.IsMiscomputed ? "?" : ""));
  });
  return Names;
}

TEST(ProblemRules, RefuseOneProblemAndTakeItsNeighbour) {
  for (const Case &C : Cases) {
    SCOPED_TRACE(std::string(C.Rule) + ": " + C.Changes + " for " + C.Bad);
    auto [Set, Env] = buildExample(C.Template + (" " + C.Changes));
    ReleaseRange CK = revisionNamed(C.Revision)->releases();
    Problem Bad = cantFail(parseProblem(C.Sizes + " " + C.Bad));
    Problem Good = cantFail(parseProblem(C.Sizes + " " + C.Good));
    std::string Name = std::string("tilelint-ck-problem-") + C.Rule;
    EXPECT_EQ(broken(Set, CK, Bad, Env.GPU),
              std::set{Name + (C.Is == Miscomputed ? "?" : "")});
    EXPECT_EQ(broken(Set, CK, Good, Env.GPU), std::set<std::string>());
    if (C.Is != Remedied)
      continue;
    Options Opts;
    Setting Build = {CK};
    std::optional<Instance> Fixed =
        rows::Assessor(Opts, Build, &Bad).repair(Set);
    ASSERT_TRUE(Fixed);
    EXPECT_TRUE(judge(*Fixed, Build).empty());
    EXPECT_EQ(broken(*Fixed, CK, Bad, Env.GPU), std::set<std::string>());
  }
}

TEST(ProblemRules, EachExampleBreaksItsRuleAloneAndItsNeighbourNone) {
  for (const ProblemRule *Declared : allProblemRules()) {
    SCOPED_TRACE(std::string(Declared->Name));
    auto BrokenBy = [&](StringRef Half) {
      ExampleProblem Example = buildProblem(*Declared, Half);
      return broken(Example.Set, Example.Env.CK,
                    cantFail(parseProblem(Example.Sizes)), Example.Env.GPU);
    };
    std::set<std::string> Names = BrokenBy(Declared->Illegal);
    ASSERT_EQ(Names.size(), 1U);
    EXPECT_EQ(StringRef(*Names.begin()).rtrim('?'), StringRef(Declared->Name));
    EXPECT_EQ(BrokenBy(Declared->Legal), std::set<std::string>());
  }
}

TEST(ProblemRules, UnknownArgumentsAreSilent) {
  Instance Set = setOf("Xdl");
  Set[Param::EWidth] = Value::unknown();
  Problem Sizes = cantFail(parseProblem("C=8 K=3 input=9x9 filter=3"));
  EXPECT_FALSE(forEachMisfit(Set, {}, Sizes, [](const Misfit &M) {
    ADD_FAILURE() << M.Message.view();
  }));
}

TEST(ProblemRules, AreTotal) {
  std::mt19937 Random(1);
  auto Pick = [&](std::initializer_list<Int> From) {
    return From.begin()[Random() % From.size()];
  };
  auto Size = [&] {
    return Pick({1, 1, 1, 2, 3, 64, 4097, 1 << 20, INT32_MAX});
  };
  int Judged = 0;
  for (int Round = 0; Round < 4000; ++Round) {
    Instance Set = typicalSet(*allTemplates()[Round % allTemplates().size()]);
    auto Order = paramsInOrder(Set.info());
    for (int I = 0; I < 3; ++I)
      Set[Order[1 + Random() % (Order.size() - 1)]] =
          Value::of(Pick({INT32_MIN, -1, 0, 1, 2, 3, 5, MaxSize, INT32_MAX}));
    Problem Sizes = {2, Size(), Size(), Size(), Size()};
    for (Axis &A : Sizes.Axes)
      A = {Size(), 1, Size(), Size(), Size(), Size() - 1, Size() - 1};
    if (taskOf(Set.info()) == Task::Gemm) {
      Sizes = {.N = Size(), .K = Size(), .Tasks = Task::Gemm, .M = Size()};
      for (Matrix &Each : Sizes.Matrices)
        Each.Stride = Size() - 1;
    }
    if (Set.info().has(Trait::SplitsK))
      Sizes.SplitK = Size();
    if (!completeProblem(Sizes).empty())
      continue;
    ++Judged;
    forEachMisfit(Set, {}, Sizes, [](const Misfit &M) {
      EXPECT_EQ(M.Message.view().find("{}"), std::string_view::npos);
    });
  }
  EXPECT_GT(Judged, 500);
}

} // namespace
