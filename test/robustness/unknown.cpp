// What is unknown or only looks like the libraries gives no finding.
// RUN: not %lint -ferror-limit=0 %s 2>&1 | FileCheck %s --implicit-check-not=tilelint-
// RUN: %status 2 tilelint check %s -- -I%inputs 2>&1 | FileCheck %s --implicit-check-not=tilelint-
// RUN: %lint -DLOOK_ALIKE -Werror %s 2>&1 | grep warning: | FileCheck %s --check-prefix=ALIKE --implicit-check-not=warning:
// RUN: %lint -xc -std=c11 - < /dev/null
// CHECK: error:
// ALIKE: warning: tilelint: pto::Tile does not have the parameters

#ifdef LOOK_ALIKE
namespace ck::tensor_operation::device {
template <int BlockSize, class...> struct DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle {};
template <class BlockSize, class MPerBlock> struct DeviceGroupedConvFwdMultipleD_Wmma_CShuffle;
struct DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle_V3 {};
DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle<-1, int> First;
DeviceGroupedConvFwdMultipleD_Wmma_CShuffle<int, void> *Second;
}
namespace pto {
template <class... Ts> struct Tile {};
template <class T> void TEXP(T &, T &);
void kernel(Tile<int> &A) { TEXP(A, A); }
}
#else
#include "ck-rows.hpp"
#include "pto-linx.h"
constexpr int Broken = undeclared;
using Lost = Missing;
using First = Xdl<FRONT, Broken, AFTER_BLOCK>;
using Second = Xdl<FRONT_WITH(Lost), 256, AFTER_BLOCK>;
using Third = Xdl<FRONT, 256, 128>;
using Fourth = Xdl<FRONT, 256 / 0, AFTER_BLOCK>;
void kernel(Vec<Lost, 16, 16> &A, Vec<float, Broken, 16> &B) {
  TEXP(A, A);
  TEXP(B, B);
  TADD(nothing, A);
}
#include "missing.hpp"
#endif
