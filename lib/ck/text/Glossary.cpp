// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/text/Glossary.h"
#include "llvm/ADT/STLExtras.h"

namespace tilelint::ck {

namespace {

/// An entry covers a parameter's twin too: `$` is A or B, and `@` is M or N.
struct Entry {
  Param Key;
  /// Empty where CK's own name is short.
  std::string_view Short;
  std::string_view Meaning;
};

constexpr Entry Entries[] = {
    {Param::NDimSpatial, "Rank",
     "The number of spatial dimensions of the convolution."},
    {Param::ALayout, "$Layout",
     "The order in which the dimensions of $ lie in memory."},
    {Param::DsLayout, "",
     "The layouts of the D tensors, which the output operation also reads."},
    {Param::ELayout, "",
     "The order in which the dimensions of the output lie in memory."},
    {Param::RLayout, "", "The layout of the reduced outputs."},
    {Param::ADataType, "$Type", "The type of the elements of $ in memory."},
    {Param::AccDataType, "AccType", "The type in which products are added up."},
    {Param::CShuffleDataType, "ShuffleType",
     "The type in which the output passes through LDS."},
    {Param::DsDataType, "DsTypes",
     "The types of the D tensors, which the output operation also reads."},
    {Param::EDataType, "OutType",
     "The type of the output's elements in memory."},
    {Param::ReduceAccDataType, "ReduceType",
     "The type in which the reductions are added up."},
    {Param::RsDataType, "RsTypes", "The types of the reduced outputs."},
    {Param::ACompute, "$Compute",
     "The type in which the matrix instruction takes $."},
    {Param::ALdsType, "$LdsType", "The type in which $ is kept in LDS."},
    {Param::StoredType, "StoredType",
     "The type that the GEMM writes, for a second kernel to add up."},
    {Param::AOperation, "$Op",
     "The operation on each element of $ as it is loaded."},
    {Param::CDEOperation, "OutOp",
     "The operation that makes an element of the output from the accumulator "
     "and the D tensors."},
    {Param::QsOperation, "QsOps",
     "The operations on the output before it is reduced."},
    {Param::RsOperation, "RsOps",
     "The operations on the results of the reductions."},
    {Param::ThreadReduce, "Reduce", "The reductions that each thread applies."},
    {Param::RsMemoryOperation, "RsStore",
     "How the results of the reductions are combined in memory."},
    {Param::ConvSpec, "ConvSpec",
     "The kind of filter that the kernel is specialized for."},
    {Param::GemmSpec, "", "Which of M, N and K are padded to whole tiles."},
    {Param::PadsM, "Pad@", "Whether @ is padded to whole tiles."},
    {Param::ScaleBlockM, "", "The rows that share one scale."},
    {Param::ScaleBlockN, "", "The columns that share one scale."},
    {Param::ScaleBlockK, "", "The elements along K that share one scale."},
    {Param::IsInputGemm, "",
     "Whether this is the first of an expert's two GEMMs."},
    {Param::NSwizzle, "",
     "Whether an expert's blocks take the tiles along N in groups of 8."},
    {Param::IsSplitK, "", "Whether the kernel adds up parts of K."},
    {Param::PermuteA, "", "Whether A is stored tile by tile along K."},
    {Param::PermuteB, "", "Whether B is stored tile by tile along K."},
    {Param::MulRoutedWeight, "MulWeight",
     "Whether the output is multiplied by the router's weight."},
    {Param::ASpec, "", "Whether A is packed."},
    {Param::BSpec, "", "Whether B is packed."},
    {Param::ESpec, "", "Whether the D tensors and the output are packed."},
    {Param::BlockSize, "", "The threads of a block."},
    {Param::LoadThreads, "Loaders", "The threads that only load tiles."},
    {Param::MRepeat, "@Repeat",
     "The matrix instructions that a wave runs side by side along @."},
    {Param::M1PerThread, "",
     "The elements along @ that a thread computes in one piece."},
    {Param::M1Cluster, "@Threads",
     "How the threads of a block are arranged along @."},
    {Param::KPerThread, "",
     "The elements along K that a thread multiplies in one step."},
    {Param::MPerBlock, "", "The extent of a block's tile along @."},
    {Param::KPerBlock, "",
     "The elements along K that a block takes in one round of its main loop."},
    {Param::K0PerBlock, "", "The depth of a block's tile, in units of K1."},
    {Param::AK1, "",
     "The elements along K that lie side by side in the tile of $ in LDS."},
    {Param::MPerInstr, "", "The extent of one matrix instruction along @."},
    {Param::ALdsPad, "$Pad",
     "Padding in the tile of $ in LDS, against bank conflicts."},
    {Param::ASrcVectorDim, "$VecDim",
     "The dimension of the tile of $ along which vectors are loaded."},
    {Param::PrefetchStages, "Prefetch",
     "The tiles that are loaded ahead of their use."},
    {Param::Scheduler, "Scheduler",
     "Whether loads and arithmetic are interleaved within a wave or between "
     "waves."},
    {Param::BlockPipeline, "Pipeline",
     "The main loop: v1 is the plainest, v2 suits small tiles, and v3 to v5 "
     "suit large ones."},
    {Param::LoopScheduler, "", "Whether waves take turns in the main loop."},
    {Param::GridPipeline, "Pipeline", "The version of the main loop."},
    {Param::GroupsToMerge, "Groups",
     "The groups of the convolution that one block computes together."},
    {Param::DirectLoad, "",
     "Whether tiles go from memory to LDS without passing through registers."},
    {Param::ThreadTileTransfer, "ByThreads",
     "Whether threads copy the tiles, and not whole waves."},
    {Param::LargeTensors, "", "Whether tensors may be larger than 2 GB."},
    {Param::TensorDma, "", "Whether a DMA engine copies the tiles."},
    {Param::NamedBarrier, "Barrier",
     "Whether the waves wait at named barriers."},
    {Param::AArrangeOrder, "$Arrange",
     "The order in which threads are numbered in the cluster that copies $."},
    {Param::AAccessOrder, "$Access",
     "The order in which a thread walks through its slice of $."},
    {Param::AContiguousOrder, "$VecOrder",
     "The order in which the dimensions of a vector of $ lie in memory."},
    {Param::ASrcWidth, "$SrcVec", "The elements of $ in one load from memory."},
    {Param::ADstWidth, "$DstVec", "The elements of $ in one store to LDS."},
    {Param::ACluster, "$Cluster",
     "The threads along each dimension of the tile of $ that copy it into "
     "LDS."},
    {Param::ASlice, "$Slice",
     "The part of the tile of $ that one thread copies."},
    {Param::ASrcLengths, "$SrcVec", "The shape of one load of $ from memory."},
    {Param::ADstLengths, "$DstVec", "The shape of one store of $ to LDS."},
    {Param::MShuffle, "@Shuffle",
     "The repeats along @ that pass through LDS at a time on their way out."},
    {Param::EAccessOrder, "OutAccess",
     "The order in which a thread writes its part of the output."},
    {Param::EVectorDim, "OutVecDim",
     "The dimension along which the output is written in vectors."},
    {Param::EWidth, "OutVec",
     "The elements of the output in one store to memory."},
    {Param::EWidths, "OutVecs",
     "The elements in one store of the output, and in one load of each D "
     "tensor."},
    {Param::RWidth, "RVec", "The reduced values in one store to memory."},
    {Param::RLdsWidth, "RLdsVec",
     "The elements that the reduction reads from LDS at once."},
    {Param::TransposeSrcWidth, "TransposeSrc",
     "The elements in one load of the kernel that transposes a tensor."},
    {Param::TransposeDstWidth, "TransposeDst",
     "The elements in one store of the kernel that transposes a tensor."},
    {Param::ECluster, "OutCluster",
     "The threads along each dimension of the output's tile that write it to "
     "memory."},
    {Param::RCluster, "RCluster",
     "The threads along M and N that reduce the output."},
    {Param::NormCluster, "NormCluster",
     "The threads along M and N that normalize the output."},
};

} // namespace

static std::string lookUp(Param P, std::string_view Entry::*Field) {
  for (const Entry &Each : Entries) {
    if (P != Each.Key && P != onSide(Each.Key, SideB))
      continue;
    std::string Words(Each.*Field);
    std::replace(Words.begin(), Words.end(), '$', P == Each.Key ? 'A' : 'B');
    std::replace(Words.begin(), Words.end(), '@', P == Each.Key ? 'M' : 'N');
    return Words;
  }
  return "";
}

std::string shortName(const TemplateInfo &Info, Param P) {
  constexpr size_t LongestAsIs = 11;
  std::string Short = lookUp(P, &Entry::Short);
  std::string_view Full = Info.nameOf(P);
  return Short.empty() || Full.size() <= LongestAsIs ? std::string(Full)
                                                     : Short;
}

std::string meaningOf(Param P) { return lookUp(P, &Entry::Meaning); }

} // namespace tilelint::ck
