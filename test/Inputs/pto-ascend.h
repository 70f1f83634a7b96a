// Stands in for pto-isa's CPU simulator: the same names and signatures. With
// ASSERTS, it refuses what the simulator refuses.
#pragma once

#ifndef __CCE_AICORE__
typedef _Float16 half;
typedef half float16_t;
typedef _Float16 bfloat16_t;
template <int Exponent, int Mantissa, int Bias, bool Packed> struct MXType { char Bits; };
using float8_e4m3_t = MXType<4, 3, 7, false>;
using float8_e5m2_t = MXType<5, 2, 15, false>;
using float8_e8m0_t = MXType<8, 0, 127, false>;
using float4_e2m1x2_t = MXType<2, 1, 1, true>;

// What the device compiler declares, as tilelint's fallback spells it.
#define __global__ __attribute__((annotate("ascend_kernel")))
enum pipe_t { PIPE_S, PIPE_V, PIPE_M, PIPE_MTE1, PIPE_MTE2, PIPE_MTE3, PIPE_ALL, PIPE_FIX = 10 };
enum event_t : int { EVENT_ID0, EVENT_ID1, EVENT_ID2, EVENT_ID3, EVENT_ID4, EVENT_ID5, EVENT_ID6, EVENT_ID7 };
void set_flag(pipe_t, pipe_t, event_t);
void wait_flag(pipe_t, pipe_t, event_t);
void pipe_barrier(pipe_t);
#endif

namespace pto {
#ifndef __CCE_AICORE__
long get_block_idx();
#endif

enum class TileType { Vec, Mat, Left, Right, Acc, Bias, Scaling, ScaleLeft, ScaleRight, Ctrl };
enum class BLayout { RowMajor, ColMajor };
enum class SLayout { NoneBox, RowMajor, ColMajor };
enum class PadValue { Null, Zero };
enum class CompactMode { Null, Normal };
enum class Layout { ND, DN, NZ, MX_A_ND, MX_A_ZZ, MX_B_NN, NCHW };
enum class RoundMode { CAST_NONE, CAST_RINT };
struct RecordEvent {};

template <TileType Loc_, class Element_, int Rows_, int Cols_,
          BLayout BFractal_ = BLayout::RowMajor, int RowValid_ = Rows_,
          int ColValid_ = Cols_, SLayout SFractal_ = SLayout::NoneBox,
          int SFractalSize_ = 512, auto PadVal_ = PadValue::Null,
          CompactMode Compact_ = CompactMode::Null>
struct Tile {
  using DType = Element_;
  Tile() = default;
  Tile(unsigned);
  Tile(unsigned, unsigned);
  void SetValidRow(unsigned);
  void SetValidCol(unsigned);
  void SetValidShape(unsigned, unsigned);
  unsigned GetValidRow() const;
  DType *&data();
  DType GetValue(unsigned) const;
  void SetValue(unsigned, DType);
  unsigned RowMaskInternal, ColMaskInternal;
#ifdef ASSERTS
  static_assert(Cols_ * sizeof(Element_) % 32 == 0, "misaligned");
#endif
};

template <class E, int R, int C, int VR = R, int VC = C>
using TileLeft = Tile<TileType::Left, E, R, C, BLayout::ColMajor, VR, VC, SLayout::RowMajor>;
template <class E, int R, int C, int VR = R, int VC = C>
using TileRight = Tile<TileType::Right, E, R, C, BLayout::RowMajor, VR, VC, SLayout::ColMajor>;
template <class E, int R, int C, int VR = R, int VC = C>
using TileAcc = Tile<TileType::Acc, E, R, C, BLayout::ColMajor, VR, VC, SLayout::RowMajor, 1024>;

template <int, int, int, int, int> struct Shape { template <class... Ns> Shape(Ns...); };
template <int = -1, int = -1, int = -1, int = -1, int = -1> struct Stride { template <class... Ns> Stride(Ns...); };
template <class E, int R, int C, Layout = Layout::ND> struct TileShape2D : Shape<1, 1, 1, R, C> {
  TileShape2D() = default;
  TileShape2D(long, long);
};
template <class Element, class Extents, class Strides = Stride<>, Layout = Layout::ND> struct GlobalTensor {
  GlobalTensor() = default;
  GlobalTensor(Element *, const Extents & = {}, const Strides & = {});
  void SetShape(long);
};

// The real one takes operations, and looks up their pipes.
template <pipe_t From, pipe_t To> struct Event {
  static constexpr pipe_t srcPipe = From, dstPipe = To;
  static_assert(srcPipe != PIPE_ALL && dstPipe != PIPE_ALL);
  Event();
  Event(RecordEvent);
  Event &operator=(RecordEvent);
  Event &Record();
  Event &Wait();
};
template <pipe_t From, pipe_t To> void PtoSetWaitFlag(event_t = EVENT_ID0, event_t = EVENT_ID0);
enum Direction { DIR_C2V = 1, DIR_V2C = 2 };
template <int FlagID, int DirType, int SlotSize, int SlotNum, int LocalSlotNum = 2> struct TPipe {
  TPipe(void *);
};

template <unsigned long Address, class T> void TASSIGN(T &);

#define OPERATION(NAME) template <class... Ts> RecordEvent NAME(Ts &&...);
OPERATION(TASSIGN) OPERATION(TMUL) OPERATION(TEXP) OPERATION(TDIVS)
OPERATION(TREM) OPERATION(TADDS) OPERATION(TNOT)
OPERATION(TROWSUM) OPERATION(TROWARGMAX) OPERATION(TROWEXPANDMUL)
OPERATION(TCMP) OPERATION(TSELS) OPERATION(THISTOGRAM) OPERATION(TLOAD)
OPERATION(TSTORE) OPERATION(TMOV) OPERATION(TEXTRACT) OPERATION(TMATMUL)
OPERATION(TMATMUL_ACC) OPERATION(TMATMUL_BIAS) OPERATION(TMATMUL_MX)
OPERATION(TCVT) OPERATION(TFMOD) OPERATION(TRECIP) OPERATION(TXOR) OPERATION(TTRANS)
OPERATION(TCONCAT) OPERATION(TROWMAX) OPERATION(TCOLSUM) OPERATION(TCOLARGMAX)
OPERATION(TCOLEXPANDADD) OPERATION(TSORT32) OPERATION(TMRGSORT) OPERATION(TCI)
OPERATION(TPRELU) OPERATION(TSUBVIEW) OPERATION(TRESHAPE) OPERATION(TPOP)
OPERATION(TINSERT) OPERATION(TSTORE_FP) OPERATION(TFILLPAD) OPERATION(TADDC)
OPERATION(TEXPANDS) OPERATION(TSYNC) OPERATION(TPUSH) OPERATION(TFREE)
OPERATION(TROWEXPAND) OPERATION(TSUB) OPERATION(TQUANT) OPERATION(TNOVEL)
template <class D, class S, class I, class T, class... Events> RecordEvent TGATHER(D &, S &, I &, T &, Events &...);
template <class D, class S, class... Events> RecordEvent TGATHER(D &, S &, Events &...);

#ifdef ASSERTS
template <class T> void TADD_IMPL(T &, T &, T &) {}
#else
template <class... Ts> void TADD_IMPL(Ts &...) {}
#endif
template <class D, class A, class B, class... Events>
RecordEvent TADD(D &Dst, A &Src0, B &Src1, Events &...) {
  TADD_IMPL(Dst, Src0, Src1);
  return {};
}

namespace comm {
OPERATION(TGATHER) OPERATION(TPUT) OPERATION(TNOTIFY)
}
} // namespace pto

// Shorthand for the tests.
template <class E, int R, int C, int VR = R, int VC = C>
using Vec = pto::Tile<pto::TileType::Vec, E, R, C, pto::BLayout::RowMajor, VR, VC>;
template <class E, int R, int C, int VR = R, int VC = C>
using ColVec = pto::Tile<pto::TileType::Vec, E, R, C, pto::BLayout::ColMajor, VR, VC>;
template <class E, int R, int C>
using Mat = pto::Tile<pto::TileType::Mat, E, R, C, pto::BLayout::ColMajor, R, C, pto::SLayout::RowMajor>;
template <class E, int R, int C>
using Matrix = pto::GlobalTensor<E, pto::Shape<1, 1, 1, R, C>, pto::Stride<R * C, R * C, R * C, C, 1>>;
template <class T> T tileAt(long Address) {
  T Placed;
  pto::TASSIGN(Placed, Address);
  return Placed;
}
