// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// How much LDS a kernel declares.

#ifndef TILELINT_RULES_CK_LDS_H
#define TILELINT_RULES_CK_LDS_H

#include "Instructions.h"

namespace tilelint::ck {

/// Pipeline v4 and the DL kernels hold two copies, as do waves that only load.
constexpr Int ldsCopies(Reader &R) {
  bool HasTwo = isPipelinedXdl(R)
                    ? R.tag<Pipeline>(Param::BlockPipeline) == Pipeline::V4
                    : R.has(Trait::Dl) || usesDirectLoad(R);
  return HasTwo ? 2 : 1;
}

constexpr Int ldsPadding(Reader &R, Side S) {
  if (R.has(Trait::Dl) || usesDirectLoad(R) ||
      R.gpu().has(Capability::LayeredLds))
    return 0;
  if (isPipelinedXdl(R) && R.gpu().has(Capability::PaddedLds))
    return 1;
  Int Padding = R[onSide(Param::ALdsPad, S)];
  return R.has(Trait::Wmma) ? smaller(Padding, 1) : Padding;
}

constexpr DataType ldsType(Reader &R, Side S) {
  if (R.has(Trait::StoresComputeTypes))
    return operandType(R, S);
  return R.type(onSide(Param::ADataType, S));
}

/// Bytes for the tiles of A and B.
constexpr Int operandLdsBytes(Reader &R) {
  Int Bytes = 0;
  for (Side S : {SideA, SideB}) {
    Int K1 = R.k1(S), Extent = R[onSide(Param::MPerBlock, S)];
    Int K = tileDepth(R);
    // The last padded row has no padding after it.
    Int Padded = R.has(Trait::PadsLdsRows) ? Extent - 1 : larger(K - K1, 0);
    Int Elements = Extent * K + ldsPadding(R, S) * Padded;
    Bytes += roundUp(Elements, leastCommonMultiple(R.k1(SideA), R.k1(SideB))) *
             bytesOf(ldsType(R, S));
  }
  return Bytes * ldsCopies(R);
}

/// Bytes for the output, which reuses the operands' space.
constexpr Int outputLdsBytes(Reader &R) {
  if (R.has(Trait::Dl))
    return 0;
  return outputTile(R).product() * bytesOf(R.type(shuffleTypeParam(R))) *
         ldsCopies(R);
}

constexpr Int ldsBytes(Reader &R) {
  return larger(operandLdsBytes(R), outputLdsBytes(R));
}

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_LDS_H
