// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// How much LDS a kernel declares.

#ifndef TILELINT_RULES_CK_LDS_H
#define TILELINT_RULES_CK_LDS_H

#include "Instructions.h"

namespace tilelint::ck {

/// Some pipelines and the DL kernels hold two copies, as do waves that only
/// load.
constexpr Int ldsCopies(Reader &R) {
  PipelineSet Doubling = R.info().Pipelines.DoubleLds;
  bool HasTwo = !Doubling.empty()
                    ? Doubling.contains(R.tag<Pipeline>(Param::BlockPipeline))
                    : R.has(Trait::Dl) || R.has(Trait::DoublesLds) ||
                          (R.has(Param::LoadThreads) && usesDirectLoad(R));
  return HasTwo ? 2 : 1;
}

constexpr Int ldsPadding(Reader &R, Side S) {
  Param Asked = onSide(Param::ALdsPad, S);
  if (!R.uses(Asked) || R.has(Trait::Microscaled) || usesDirectLoad(R) ||
      (R.has(Trait::CopiesByWaves) && copiesByWaves(R, S)))
    return 0;
  if (R.has(Trait::ForcesLdsPadding) && R.gpu().has(Capability::PaddedLds))
    return 1;
  return R.has(Trait::Wmma) ? smaller(R[Asked], 1) : R[Asked];
}

constexpr DataType ldsType(Reader &R, Side S) {
  if (Param Own = onSide(Param::ALdsType, S); R.has(Own))
    return R.type(R.source(Own));
  Param Loaded = onSide(Param::ADataType, S);
  if (R.has(Trait::StoresComputeTypes) ||
      (R.has(Trait::Wmma) && R.peek(Loaded).size() > 1))
    return operandType(R, S);
  return R.type(Loaded);
}

/// Bytes for the tiles of A and B.
constexpr Int operandLdsBytes(Reader &R) {
  Int Bytes = 0;
  for (Side S : {SideA, SideB}) {
    if (bypassesLds(R, S))
      continue;
    Int K1 = tileK1(R, S), Extent = R[onSide(Param::MPerBlock, S)];
    Int K = tileDepth(R);
    // The last padded row has no padding after it.
    Int Padded = R.has(Trait::PadsLdsRows) ? Extent - 1 : larger(K - K1, 0);
    DataType Type = ldsType(R, S);
    if (R.has(Trait::PadsLdsBanks))
      Padded = larger(Extent * K * bytesOf(Type) / 128 - 1, 0) * 4;
    Int Elements = Extent * K;
    if (!R.gpu().has(Capability::LayeredLds))
      Elements += ldsPadding(R, S) * Padded;
    // Only for pk_i4_t does K count values, and not objects.
    Bytes += roundUp(Elements, leastCommonMultiple(R.k1(SideA), R.k1(SideB))) *
             bytesOf(Type) / (Type == DataType::I4 ? 2 : 1);
  }
  return Bytes * ldsCopies(R);
}

/// Bytes for the output, which reuses the operands' space.
constexpr Int outputLdsBytes(Reader &R) {
  if (!R.has(Param::MShuffle))
    return 0;
  return outputTile(R).product() * bytesOf(R.type(shuffleTypeParam(R))) *
         ldsCopies(R);
}

constexpr Int ldsBytes(Reader &R) {
  return larger(operandLdsBytes(R), outputLdsBytes(R));
}

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_LDS_H
