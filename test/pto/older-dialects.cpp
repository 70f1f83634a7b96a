// The two older libraries get only the rules that hold for them.
// RUN: %lint -Xclang -verify=expected,linx -Xclang -verify-ignore-unexpected=note -DOLD_LINX %s
// RUN: %verify -Xclang -verify-ignore-unexpected=note %s

namespace pto {
enum class Location { Vec, Left, Right, Acc };
enum class BLayout { RowMajor, ColMajor };
enum class SLayout { NoneBox };
template <Location, class E, int R, int C, BLayout = BLayout::RowMajor, int = R, int = C
#ifdef OLD_LINX
          , SLayout = SLayout::NoneBox, int = 512, int = 0
#endif
          >
struct Tile {};
struct fp16_t {};
} // namespace pto

#ifdef OLD_LINX
struct __half {};
using Half = __half;
#else
using Half = pto::fp16_t;
namespace pto {
#endif
template <class... Ts> void TADD(Ts &...);
template <class... Ts> void TEXP(Ts &...);
template <class... Ts> void TROWSUM(Ts &...);
template <class... Ts> void TEXPANDCOL(Ts &...);
template <class T> void TDIVS(T &, T &, int);
#ifndef OLD_LINX
}
#endif

using namespace pto;

void kernel() {
  Tile<Location::Vec, int, 16, 24, BLayout::ColMajor> I;
  Tile<Location::Vec, Half, 16, 24, BLayout::ColMajor> H;
  Tile<Location::Vec, int, 8, 1> Short;
  TEXP(I, I);
  TADD(I, I, H); // expected-warning {{TADD operand 'src1' has element type FP16}}
  TROWSUM(I, I); // linx-warning {{has 24 valid columns, but Linx requires 1}}
  TEXPANDCOL(I, Short); // linx-warning {{TEXPANDCOL operand 'bcast' has 8 valid rows}}
  TDIVS(I, I, 0); // linx-warning {{nonzero divisor}}
}
