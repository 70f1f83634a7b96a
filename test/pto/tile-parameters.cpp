// Each library's Tile is recognised by its parameters, whatever follows them.
// DEFINE: %{each} = for MORE in '' ', bool = false' ', class = void, int = 0, bool = true' ', class...'; do \
// DEFINE:   %lint -Xclang -verify-ignore-unexpected=note %s "-DMORE=$MORE"
// RUN: %{each} -DLINX -Xclang -verify=linx,both || exit 1; done
// RUN: %{each} -DOLD_LINX -Xclang -verify=both || exit 1; done
// RUN: %{each} -DKERNEL -Xclang -verify=kernel || exit 1; done
// RUN: %{each} -DASCEND -Xclang -verify=ascend || exit 1; done

// A Tile that is not recognised is no pass, unless PTO's rules are off.
// DEFINE: %{odd} = %s -DLINX -DMORE= '-DINSERTED=bool = false,'
// RUN: %status 2 tilelint check %s -- -DLINX -DMORE= '-DINSERTED=bool = false,' 2>&1 | FileCheck %s
// RUN: %lint %{odd} 2>&1 | FileCheck %s --implicit-check-not=warning: --check-prefix=WARNING
// RUN: %lint %{odd} -Werror '%opt-disable=pto-*'
// CHECK: pto::Tile does not have the parameters of any known PTO library
// WARNING: warning: {{.*}}pto::Tile does not have the parameters

#ifndef INSERTED
#define INSERTED
#endif

namespace pto {
#ifdef ASCEND
enum class TileType { Vec };
using Location = TileType;
#else
enum class Location { Vec };
using TileType = Location;
#endif
enum class BLayout { RowMajor };
enum class SLayout { NoneBox };
enum class CompactMode { Null };

template <TileType, class, int R, int C, BLayout = {}, int = R, int = C
#ifndef KERNEL
          , INSERTED SLayout = {}, int = 512, int = 0
#endif
#if defined(LINX) || defined(ASCEND)
          , CompactMode = {}
#endif
          MORE>
struct Tile {};

template <class... Ts> void TADD(Ts &...);
template <class... Ts> void TEXP(Ts &...);
template <class T> void TDIVS(T &, T &, int);
} // namespace pto

void kernel(pto::Tile<pto::Location::Vec, int, 16, 16> &I, pto::Tile<pto::Location::Vec, float, 16, 16> &F) {
  TEXP(I, I); // linx-warning {{PTO 0.58.3}} ascend-warning {{A2/A3}}
#if defined(LINX) || defined(OLD_LINX)
  TDIVS(I, I, 0); // both-warning {{nonzero divisor}}
#elif defined(KERNEL)
  TDIVS(I, I, 0);
  TADD(I, I, F); // kernel-warning {{element type FP32}}
#endif
}
