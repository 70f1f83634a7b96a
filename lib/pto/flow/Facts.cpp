// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/flow/Facts.h"
#include "pto/flow/FlagCount.h"
#include "pto/flow/Visits.h"

namespace tilelint::pto {

Facts followConstants(const Survey &Code, Headers &Lib) {
  Facts Found;
  if (Lib.dialect() != Dialect::Ascend || !Code.isComplete())
    return Found;
  Kernels All(Code, Lib);
  Visits Operands(All, Found);
  FlagCount Flags(All, Found);
  All.add(Operands);
  All.add(Flags);
  All.runAll();
  return Found;
}

} // namespace tilelint::pto
