// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// MFMA and WMMA: D = A x B + C, with the matrices spread over a wave.

#include "Site.h"
#include "llvm/IR/Constants.h"

using namespace llvm;

namespace tilelint::oracle {
namespace {

/// A or B.
struct Factor {
  enum Kind { Signed, Unsigned, Small, Real, Xf32 };

  const Cell *Cells = nullptr;
  Kind Is = Real;
  RealKind Wide = Type::FloatTyID;
  const SmallFloat *Format = nullptr;
  unsigned Bits = 32;
  /// The E8M0 scales are byte ScaleByte of this cell.
  const Cell *Scales = nullptr;
  unsigned ScaleByte = 0;
  /// BLGP: which lanes stand in for the others.
  unsigned LanePattern = 0;

  bool setFormat(StringRef Name);
  void decode(unsigned L, unsigned Count, double *To) const;
};

class MatrixProduct {
public:
  explicit MatrixProduct(const Site &S);
  void run();

private:
  enum Family { Cdna, Gfx11, Gfx12 };
  struct Place {
    unsigned Lane, Item;
  };

  void readMfmaOperands();
  void readScaledOperands();
  void readWmmaOperands(bool HasSigns);
  void unpack(const Factor &From, unsigned Wave, double *To) const;
  Place placeOfRow(unsigned Block, unsigned Row) const;
  void multiplyWave(unsigned Wave);

  const Site &S;
  Family Is = Cdna;
  /// The result is square.
  unsigned Side = 0, Depth = 0;
  /// On gfx11, each half of the wave has its own copy of A and B, and computes
  /// every other row from it. Those count as two blocks.
  unsigned Blocks = 1;
  /// CBSZ and ABID: the blocks that differ only in these bits share one A.
  unsigned SharedBits = 0, SharedBlock = 0;
  Factor A, B;
  const Cell *Addend = nullptr;
  std::optional<RealKind> SumKind;
  unsigned SumSize = 0;
  bool Clamps = false, UsesHighHalves = false;
  /// By block, then along the sum, then along the side.
  std::vector<double> Left, Right;
  Scatter Result;
};

} // namespace

bool Factor::setFormat(StringRef Name) {
  Format = SmallFloat::find(Name);
  if (Format) {
    Is = Small;
    Bits = Format->bits();
  } else if (std::optional<RealKind> Kind = findRealKind(Name)) {
    Wide = *Kind;
    Name.take_back(2).getAsInteger(10, Bits);
  } else if (Name == "i8" || Name == "iu8" || Name == "iu4") {
    Is = Signed;
    Bits = Name.back() - '0';
  } else {
    Is = Xf32;
    return Name == "xf32";
  }
  return true;
}

void Factor::decode(unsigned L, unsigned Count, double *To) const {
  if (Bits > 8) {
    uint64_t Keep = Is == Xf32 ? ~lowBits(13) : UINT64_MAX;
    for (unsigned E = 0; E < Count; ++E)
      To[E] = toReal(Wide, peek(Cells, L, Bits / 8, E) & Keep);
    return;
  }
  uint32_t Packed[8];
  gather(Packed, Cells, L, Count * Bits / 8);
  for (unsigned E = 0; E < Count; ++E) {
    unsigned X = packedField(Packed, E, Bits);
    To[E] = Is == Small    ? Format->decode(X)
            : Is == Signed ? SignExtend64(X, Bits)
                           : X;
  }
}

/// The name is FAMILY.[scale.]SUM.MxNxK[.]FORMAT[.FORMAT OF B or variant].
MatrixProduct::MatrixProduct(const Site &S) : S(S), Result(S.size()) {
  auto [Prefix, Name] = S.name().split('.');
  if (Prefix == "wmma")
    Is = gpuIs("gfx11") ? Gfx11 : Gfx12;
  bool IsScaled = Name.consume_front("scale.");
  SumKind = findRealKind(Name.split('.').first);
  SumSize = sizeOf(S.I.getType()->getScalarType());
  Name = Name.split('.').second;
  unsigned Columns = 0;
  if (Name.consumeInteger(10, Side) || !Name.consume_front("x") ||
      Name.consumeInteger(10, Columns) || !Name.consume_front("x") ||
      Name.consumeInteger(10, Depth) || Columns != Side ||
      (Is == Gfx12 && !gpuIs("gfx120")))
    S.unsupported();
  Name.consume_front(".");
  auto [Format, Second] = Name.split('.');

  A.Cells = S.In[0];
  B.Cells = S.In[1];
  Addend = S.In[2];
  if (IsScaled)
    readScaledOperands();
  else if (!A.setFormat(Format) ||
           !B.setFormat(SmallFloat::find(Second) ? Second : Format))
    S.unsupported();
  else if (Is == Cdna)
    readMfmaOperands();
  else
    readWmmaOperands(Format.starts_with("iu"));
}

void MatrixProduct::readMfmaOperands() {
  Blocks = countOf(S.I.getType()) * WaveSize / (Side * Side);
  SharedBits = lowBits(S.uniform(3)) & (Blocks - 1);
  SharedBlock = S.uniform(4) & SharedBits;
  B.LanePattern = S.uniform(5) & 7;
  if (SumSize == 8 && (SharedBits || B.LanePattern))
    S.unsupported("with modifiers");
}

void MatrixProduct::readScaledOperands() {
  static const StringRef Formats[] = {"fp8", "bf8", "fp6", "bf6", "fp4"};
  auto IsZero = [&](unsigned K) {
    auto *Literal = dyn_cast<ConstantInt>(S.I.getOperand(K));
    return Literal && Literal->isZero();
  };
  // For two constant zeros, the compiler picks the instruction without scales.
  bool HasScales = !IsZero(6) || !IsZero(8);
  for (unsigned K : {0, 1}) {
    Factor &F = K ? B : A;
    uint64_t Format = S.uniform(3 + K);
    if (Format >= std::size(Formats) || !F.setFormat(Formats[Format]) ||
        sizeOf(S.type(K)) < 4 * F.Bits)
      S.unsupported("with format " + Twine(Format));
    F.ScaleByte = S.uniform(5 + 2 * K) & 3;
    F.Scales = HasScales ? S.In[6 + 2 * K] : nullptr;
  }
}

void MatrixProduct::readWmmaOperands(bool HasSigns) {
  Blocks = Is == Gfx11 ? 2 : 1;
  UsesHighHalves = SumSize == 2 && S.uniform(3) & 1;
  if (!HasSigns)
    return;
  A.Is = S.uniform(0) & 1 ? Factor::Signed : Factor::Unsigned;
  A.Cells = S.In[1];
  B.Is = S.uniform(2) & 1 ? Factor::Signed : Factor::Unsigned;
  B.Cells = S.In[3];
  Addend = S.In[4];
  Clamps = S.uniform(5) & 1;
}

static unsigned patternSource(unsigned Pattern, unsigned L) {
  switch (Pattern) {
  case 0:
    return L;
  case 1:
  case 2:
    return L % 32 + 32 * (Pattern - 1);
  case 3:
    return (L + 16) % 64;
  default:
    return L % 16 + 16 * (Pattern - 4);
  }
}

/// Lanes count first along the side, then through the blocks, and then through
/// the slices of the sum. Where gfx12 orders the sum otherwise, it does so for
/// A and B alike, and the result is the same.
void MatrixProduct::unpack(const Factor &From, unsigned Wave,
                           double *To) const {
  constexpr unsigned ScaleSpan = 32;
  unsigned Slices = WaveSize / (Side * Blocks), Count = Depth / Slices;
  // A lane with 32 bytes has two runs, half of the sum apart.
  unsigned Run = From.Bits == 8 ? std::min(Count, 16u) : Count;
  for (unsigned L = 0; L < WaveSize; ++L) {
    double Values[32];
    From.decode(Wave + patternSource(From.LanePattern, L), Count, Values);
    unsigned Index = L % Side, Block = L / Side % Blocks,
             Slice = L / Side / Blocks;
    for (unsigned Start = 0; Start < Count; Start += Run) {
      unsigned K = Start * Slices + Slice * Run;
      double Scale =
          From.Scales
              ? fromScale(peek(From.Scales, Wave + K / ScaleSpan * Side + Index,
                               1, From.ScaleByte))
              : 1;
      for (unsigned E = 0; E < Run; ++E)
        To[(Block * Depth + K + E) * Side + Index] = Values[Start + E] * Scale;
    }
  }
}

/// Where column 0 is. The other columns are in the lanes that follow.
MatrixProduct::Place MatrixProduct::placeOfRow(unsigned Block,
                                               unsigned Row) const {
  if (Is == Gfx11) // A 16-bit sum takes half of a register of its own.
    return {Row % 2 * Side,
            SumSize == 2 ? Row / 2 * 2 + UsesHighHalves : Row / 2};
  if (SumSize == 8) { // The blocks of one row are side by side.
    unsigned Start = (Row * Blocks + Block) * Side;
    return {Start % WaveSize, Start / WaveSize};
  }
  // The rows of all blocks are dealt out to the groups of lanes, several at a
  // time.
  unsigned AtOnce = Is == Gfx12 ? 8 : 4;
  unsigned Groups = WaveSize / Side, Deal = (Block * Side + Row) / AtOnce;
  return {Deal % Groups * Side, Deal / Groups * AtOnce + Row % AtOnce};
}

void MatrixProduct::multiplyWave(unsigned Wave) {
  unpack(A, Wave, Left.data());
  unpack(B, Wave, Right.data());
  size_t Area = size_t(Depth) * Side;
  for (unsigned Block = 0; Block < Blocks; ++Block) {
    const double *Rows = &Left[((Block & ~SharedBits) + SharedBlock) * Area],
                 *Columns = &Right[Block * Area];
    for (unsigned Row = 0; Row < Side; ++Row) {
      if (Is == Gfx11 && Row % 2 != Block)
        continue;
      double Sums[32] = {};
      for (size_t K = 0; K < Area; K += Side)
        for (size_t Column = 0; Column < Side; ++Column)
          Sums[Column] += Rows[K + Row] * Columns[K + Column];
      Place At = placeOfRow(Block, Row);
      for (unsigned Column = 0; Column < Side; ++Column) {
        unsigned L = Wave + At.Lane + Column;
        uint64_t X = peek(Addend, L, SumSize, At.Item);
        if (SumKind)
          X = fromReal(*SumKind, toReal(*SumKind, X) + Sums[Column]);
        else
          X = Clamps ? toInteger(int32_t(X) + Sums[Column], 32, true)
                     : X + int64_t(Sums[Column]);
        Result.set(L, At.Item * SumSize, &X, SumSize);
      }
    }
  }
}

void MatrixProduct::run() {
  if (!areWavesWhole())
    S.unsupported("in part of a wave");
  Left.resize(size_t(Blocks) * Depth * Side);
  Right.resize(Left.size());
  // On gfx11, the halves of registers that get no sum keep C's value.
  if (Is == Gfx11 && SumSize == 2)
    forActive([&](unsigned L) {
      uint32_t Old[8];
      gather(Old, Addend, L, S.size());
      Result.set(L, 0, Old, S.size());
    });
  for (unsigned Wave = 0; Wave < LaneCount; Wave += WaveSize) {
    if (!Active[Wave])
      continue;
    ++Seen.Multiplies;
    multiplyWave(Wave);
  }
  Result.finish(S.To);
}

Handler findMatrix(StringRef Name) {
  if (!Name.starts_with("mfma.") && !Name.starts_with("wmma."))
    return nullptr;
  return [](const Site &S) { MatrixProduct(S).run(); };
}

} // namespace tilelint::oracle
