// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Checks the order of the work in each kernel, on one core and between cores.

#ifndef TILELINT_PTO_SYNC_ORDER_H
#define TILELINT_PTO_SYNC_ORDER_H

#include "pto/sync/Evidence.h"
#include "pto/sync/Recorder.h"
#include "llvm/ADT/MapVector.h"

namespace tilelint::pto {

class Order {
public:
  /// Watches the runs of \p All.
  Order(Kernels &All, const Unit &TU);

  using Handler =
      llvm::function_ref<void(const clang::FunctionDecl &, const Evidence &)>;
  /// Once those are over: what each kernel shows on this core.
  void forEachKernel(Handler Use) const;
  /// Counts the functions whose flags were not followed.
  void countUnfollowed() const;
  /// What it shows together with the other kind of core, if the host can parse
  /// the file for that. Some of the evidence is then in another AST.
  void forEachPair(Handler Use);

private:
  void followBoth(const Launch &Start, Kernels &Peer, Recorder &PeerRecorder,
                  Evidence &Found);

  Kernels &All;
  const Unit &TU;
  Recorder Own;
  llvm::MapVector<const clang::FunctionDecl *, Evidence> ByKernel;
};

} // namespace tilelint::pto

#endif // TILELINT_PTO_SYNC_ORDER_H
