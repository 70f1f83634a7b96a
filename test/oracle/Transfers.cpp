// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The intrinsics for raw buffers, loads to LDS, and loads that transpose.

#include "Site.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace tilelint::oracle {
namespace {

/// One lane's view of a buffer resource without a stride.
struct RawBuffer {
  RawBuffer(const Cell *Resource, unsigned L)
      : Base(peek(Resource, L, 8) & lowBits(48)), Records(lane(Resource[2], L)),
        L(L) {
    if (lane(Resource[1], L) >> 16 & lowBits(14))
      stop("unsupported: a buffer with a stride");
  }

  /// How many of the bytes are in range. Each dword is checked by itself.
  unsigned inRange(uint64_t Offset, unsigned Size) const {
    if (Offset + Size <= Records)
      return Size;
    Seen.Straddles += Offset < Records;
    return Offset < Records ? (Records - Offset) & ~3u : 0;
  }

  void access(uint64_t Offset, void *Data, unsigned Size, Access Kind) const {
    unsigned Inside = inRange(Offset, Size);
    if (Inside < Size && Kind == Access::Read)
      memset(Data, 0, Size);
    if (Inside)
      accessMemory(Base + Offset, Data, Inside, L, Kind);
  }

  uint64_t Base, Records;
  unsigned L;
};

} // namespace

/// The sum of the lane's offset, operand \p K, and the wave's, which follows
/// it.
static uint64_t bufferOffset(const Site &S, unsigned K, unsigned L) {
  return uint64_t(S.word(K, L)) + S.word(K + 1, L);
}

static void makeBufferResource(const Site &S) {
  S.To[0] = S.In[0][0];
  S.To[1] = makeCell([&](unsigned L) {
    return (lane(S.In[0][1], L) & 0xFFFF) | S.word(1, L) << 16;
  });
  S.To[2] = *S.In[2];
  S.To[3] = *S.In[3];
}

void accessBuffer(const Cell *Resource, function_ref<uint64_t(unsigned)> Offset,
                  Cell *Register, unsigned Size, Cell Enabled, bool Stores) {
  SmallVector<uint32_t, 16> Data(cellsFor(Size));
  Scatter Result(Size);
  forActive([&](unsigned L) {
    if (Stores || !lane(Enabled, L))
      gather(Data.data(), Register, L, Size);
    if (lane(Enabled, L))
      RawBuffer(Resource, L)
          .access(Offset(L), Data.data(), Size,
                  Stores ? Access::Write : Access::Read);
    if (!Stores)
      Result.set(L, 0, Data.data(), Size);
  });
  if (!Stores)
    Result.finish(Register);
}

static void loadFromBuffer(const Site &S) {
  accessBuffer(
      S.In[0], [&](unsigned L) { return bufferOffset(S, 1, L); }, S.To,
      S.size(), /*Enabled=*/1, /*Stores=*/false);
}

static void storeToBuffer(const Site &S) {
  unsigned Size = sizeOf(S.type(0));
  SmallVector<Cell, 16> Value(S.In[0], S.In[0] + cellsFor(Size));
  accessBuffer(
      S.In[1], [&](unsigned L) { return bufferOffset(S, 2, L); }, Value.data(),
      Size, /*Enabled=*/1, /*Stores=*/true);
}

static void updateBuffer(const Site &S) {
  StringRef Name = S.name().rsplit('.').second;
  bool Compares = Name == "cmpswap";
  auto Operation = StringSwitch<AtomicRMWInst::BinOp>(Name)
                       .Case("swap", AtomicRMWInst::Xchg)
                       .Case("add", AtomicRMWInst::Add)
                       .Case("sub", AtomicRMWInst::Sub)
                       .Case("and", AtomicRMWInst::And)
                       .Case("or", AtomicRMWInst::Or)
                       .Case("xor", AtomicRMWInst::Xor)
                       .Case("smax", AtomicRMWInst::Max)
                       .Case("smin", AtomicRMWInst::Min)
                       .Case("umax", AtomicRMWInst::UMax)
                       .Case("umin", AtomicRMWInst::UMin)
                       .Case("inc", AtomicRMWInst::UIncWrap)
                       .Case("dec", AtomicRMWInst::UDecWrap)
                       .Case("fadd", AtomicRMWInst::FAdd)
                       .Case("fmax", AtomicRMWInst::FMax)
                       .Case("fmin", AtomicRMWInst::FMin)
                       .Default(AtomicRMWInst::BAD_BINOP);
  if ((Operation == AtomicRMWInst::BAD_BINOP && !Compares) ||
      !S.name().ends_with(("atomic." + Name).str()))
    S.unsupported();
  unsigned Size = S.size(), Resource = Compares ? 2 : 1;
  Scatter Result(Size);
  forActive([&](unsigned L) {
    RawBuffer Buffer(S.In[Resource], L);
    uint64_t Offset = bufferOffset(S, Resource + 1, L),
             Operand = peek(S.In[0], L, Size);
    if (Buffer.inRange(Offset, Size) < Size)
      return;
    uint64_t Old =
        updateAtomically(Buffer.Base + Offset, Size, L, [&](uint64_t X) {
          if (Compares)
            return X == peek(S.In[1], L, Size) ? Operand : X;
          return applyAtomic(Operation, S.type(0), X, Operand);
        });
    Result.set(L, 0, &Old, Size);
  });
  Result.finish(S.To);
}

static void loadToLds(function_ref<void(unsigned, void *)> Read, Cell Target,
                      unsigned TargetOffset, unsigned Size) {
  if (Size > 16)
    stop("unsupported: a load of " + Twine(Size) + " bytes to LDS");
  // Less than a dword is zero-extended, and three dwords leave a gap.
  unsigned Stride = Size > 4 ? 16 : 4;
  forActive([&](unsigned L) {
    uint32_t Data[4] = {};
    Read(L, Data);
    accessLds(placeLdsAddress(lane(Target, waveLeader(L))) + TargetOffset +
                  L % WaveSize * Stride,
              Data, std::max(Size, 4u), L, Access::Write);
  });
}

void loadBufferToLds(const Cell *Resource,
                     function_ref<uint64_t(unsigned)> Offset, Cell Target,
                     unsigned TargetOffset, unsigned Size) {
  loadToLds(
      [&](unsigned L, void *Data) {
        RawBuffer(Resource, L).access(Offset(L), Data, Size, Access::Read);
      },
      Target, TargetOffset, Size);
}

static void copyBufferToLds(const Site &S) {
  unsigned Fixed = S.uniform(5);
  loadBufferToLds(
      S.In[0], [&](unsigned L) { return bufferOffset(S, 3, L) + Fixed; },
      *S.In[1], Fixed, S.uniform(2));
}

static void copyGlobalToLds(const Site &S) {
  if (sizeOf(S.type(0)) != 8)
    S.unsupported("from a buffer's pointer");
  Pointer From = S.pointer(0);
  unsigned Size = S.uniform(2);
  auto Fixed = int32_t(S.uniform(3));
  loadToLds(
      [&](unsigned L, void *Data) {
        accessMemory(From.at(L) + Fixed, Data, Size, L, Access::Read);
      },
      *S.In[1], Fixed, Size);
}

/// Each lane loads its elements of \p Size bytes. Then each square is
/// transposed, whose rows are runs of \p Run lanes. \p Squares of them take
/// turns.
template <unsigned Size, unsigned Squares, unsigned Run = 1>
static void loadTransposed(const Site &S) {
  if (!areWavesWhole())
    S.unsupported("in part of a wave");
  unsigned Count = S.size() / Size, Group = Count * Squares;
  Cell Loaded[4];
  loadValue(Loaded, S.pointer(0), S.size());
  Scatter Result(S.size());
  forActive([&](unsigned L) {
    for (unsigned E = 0; E < Count; ++E) {
      unsigned From = L / Group * Group +
                      (L % Group / Count + E / Run * Squares) * Run + E % Run;
      uint64_t X = peek(Loaded, From, Size, L % Count);
      Result.set(L, E * Size, &X, Size);
    }
  });
  Result.finish(S.To);
}

Handler findTransfer(StringRef Name) {
  if (Name.consume_front("raw.buffer.") ||
      Name.consume_front("raw.ptr.buffer."))
    return StringSwitch<Handler>(Name)
        .Case("load", loadFromBuffer)
        .Case("store", storeToBuffer)
        .Case("load.lds", copyBufferToLds)
        .StartsWith("atomic.", updateBuffer)
        .Default(nullptr);
  return StringSwitch<Handler>(Name)
      .Case("make.buffer.rsrc", makeBufferResource)
      .Case("global.load.lds", copyGlobalToLds)
      .Case("load.to.lds", copyGlobalToLds)
      .Case("global.load.tr.b64", loadTransposed<1, 2, 4>)
      .Case("global.load.tr.b128", loadTransposed<2, 1>)
      .Case("ds.read.tr8.b64", loadTransposed<1, 2>)
      .Case("ds.read.tr16.b64", loadTransposed<2, 4>)
      .StartsWith("global.atomic.fadd", runAtomic)
      .StartsWith("flat.atomic.fadd", runAtomic)
      .Default(nullptr);
}

} // namespace tilelint::oracle
