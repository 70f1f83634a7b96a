// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What a template's IsSupportedArgument tests, or fails to test, where
/// templates differ. None of these changes the kernel.

#ifndef TILELINT_RULES_CK_HOSTCHECK_H
#define TILELINT_RULES_CK_HOSTCHECK_H

#include <cstdint>

namespace tilelint::ck {

enum class HostCheck : std::uint8_t {
  /// It refuses an ABlockTransferSrcVectorDim, or B's, that does not run the
  /// way that the tensor lies.
  ChecksVectorDims,
  /// It refuses a KBatch over 1 for an output of double.
  RefusesDoubleSplit,
  /// It takes a KBatch over 1 only if the output's operation is PassThrough.
  SplitsOnlyPassThrough,
  /// It takes a KBatch over 1 only on CDNA GPUs.
  RefusesRdnaSplit,
  /// It refuses a KBatch over 1 for an output with a stride.
  ChecksPackedOutput,
  /// It takes a NumGroupsToMerge over 1 only if the groups are adjacent and
  /// have one channel.
  ChecksMergedGroups,
  /// With a NumGroupsToMerge over 1, groups may have several channels if the
  /// output is written in scalars.
  MergesChannels,
  /// It refuses Filter3x3 unless the layouts are channels-last.
  Checks3x3Layout,
  /// It refuses Filter3x3 unless a group has one channel.
  Checks3x3Channels,
  /// It splits its D tensors along with the batch, and refuses those whose
  /// parts would not match E's.
  ChecksDSplit,
  /// Against TwoGB, it measures each tensor of a tuple, and all merged groups
  /// together.
  MeasuresExactly,
  /// It does not test that the input and the output are within TwoGB.
  LacksSizeCheck,
  /// It tests that the weights are within TwoGB.
  ChecksFilterSize,
  /// CheckValidity tests that each matrix of the GEMM is within TwoGB.
  ChecksGemmSize,
  /// CheckValidity needs no padding along M or N for an operand that lies along
  /// K.
  TakesRaggedRows,
  /// Without KPadding, it tests only that K1 divides K.
  ChecksOnlyK1,
  /// CheckValidity tests K after dropping what does not fill a K1.
  DropsPartialK1,
  /// It tests that K1 divides K, whatever GemmSpec says.
  NeedsWholeK1,
  /// CheckValidity refuses a K of fewer than four tiles.
  NeedsFourTiles,
  /// It does not test that MPerBlock, NPerBlock and KPerBlock divide the sizes.
  LacksTileCheck,
  /// It does not test that K has as many tiles as PrefetchStages.
  LacksDepthCheck,
  /// It does not test ABlockTransferSrcScalarPerVector, nor B's.
  LacksVectorCheck,
  /// It does not test the width of the output's vectors.
  LacksOutputVectorCheck,
  /// It tests ABlockTransferSrcScalarPerVector and B's against K, whichever way
  /// they run.
  TestsVectorsOnK,
  /// It has a kernel for gfx11, and refuses every problem if
  /// `is_gfx11_supported`.
  RefusesGfx11,
  /// It has a kernel for RDNA GPUs, and refuses them every problem.
  RefusesRdna,
  /// It has a kernel for CDNA GPUs, and refuses them every problem.
  RefusesCdna,
  Last = RefusesCdna
};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_HOSTCHECK_H
