// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/flow/Facts.h"
#include "pto/flow/Visits.h"

namespace tilelint::pto {

Facts followConstants(Kernels &All) {
  Facts Found;
  if (All.Lib.dialect() != Dialect::Ascend || !All.Code.isComplete())
    return Found;
  Visits Operands(All, Found);
  All.add(Operands);
  All.runAll();
  All.remove(Operands);
  return Found;
}

} // namespace tilelint::pto
