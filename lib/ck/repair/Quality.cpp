// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/repair/Quality.h"
#include "rules/ck/Geometry.h"

namespace tilelint::ck {

Int accumulators(Reader &R) {
  Int Words = R.has(Param::AccDataType) &&
                      R.peek(Param::AccDataType) == Value::of(DataType::F64)
                  ? 2
                  : 1;
  return quotient(R[Param::MPerBlock] * R[Param::NPerBlock] * Words,
                  R[Param::BlockSize]);
}

static Int registersOfThread(Reader &R) {
  if (R.gpu().WaveSize == 32)
    return R.gpu().has(Capability::WideWmma) ? 1024 : 256;
  // The waves of a block share the registers of a compute unit's four SIMDs.
  constexpr Int ThreadsAtOnce = Int{4} * 64;
  return 512 / (roundUp(R[Param::BlockSize], ThreadsAtOnce) / ThreadsAtOnce);
}

bool mustSpill(const Instance &Set, Platform Env) {
  Reader R(Set, Env);
  return accumulators(R) >= registersOfThread(R) && !R.hasGuessed();
}

Pipeline suitedPipeline(Reader &R) {
  // A large tile is limited by arithmetic, and a small one by memory.
  bool IsLarge = R[Param::MPerBlock] * R[Param::NPerBlock] >= Int{128} * 128;
  Pipeline Suited = IsLarge ? Pipeline::V3 : Pipeline::V2;
  PipelineSet Versions = R.info().Pipelines.Versions;
  return Versions.contains(Suited) ? Suited
         : Versions.empty()        ? Pipeline::V1
                                   : Versions.front();
}

Int waveAspect(Reader &R) {
  if (!R.has(Param::MRepeat))
    return 1;
  Int M = R[Param::MRepeat] * R[Param::MPerInstr],
      N = R[Param::NRepeat] * R[Param::NPerInstr];
  return larger(M, N) / smaller(M, N);
}

} // namespace tilelint::ck
