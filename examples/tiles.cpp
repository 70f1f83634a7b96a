// A PTO kernel that compiles, and would fault on the machine. It needs no PTO
// headers: the first part declares what it uses of Linx-TileOP-API.
//
//   utils/run check examples/tiles.cpp --

namespace pto {
enum class Location { Vec, Mat, Left, Right, Acc };
enum class BLayout { RowMajor, ColMajor, CubeM16, CubeM32, CubeN8 };
enum class SLayout { NoneBox, RowMajor, ColMajor };
enum class PadValue { Null, Zero };
enum class CompactMode { Null };

template <Location, class Element, int Rows, int Cols,
          BLayout = BLayout::RowMajor, int ValidRows = Rows,
          int ValidCols = Cols, SLayout = SLayout::NoneBox, int BoxBytes = 512,
          PadValue = PadValue::Null, CompactMode = CompactMode::Null>
struct Tile {};
} // namespace pto

template <class T> void TEXP(T &Dst, T &Src);
template <class T> void TRECIP(T &Dst, T &Src);
template <class D, class S> void TROWSUM(D &Dst, S &Src);
template <class T, class B> void TROWEXPANDMUL(T &Dst, T &Src, B &Broadcast);

using namespace pto;

// The number of columns must be a power of two. The fix-it makes it 32, of
// which 24 are valid.
using Scores = Tile<Location::Vec, float, 32, 24>;
using PerRow = Tile<Location::Vec, float, 32, 1>;

inline void softmax(Scores &Out, Scores &In) {
  PerRow Sum;
  TEXP(Out, In);
  TROWSUM(Sum, Out);
  TRECIP(Sum, Sum);
  TROWEXPANDMUL(Out, Out, Sum);
}
