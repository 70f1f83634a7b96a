// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// LLVM's own instructions on numbers, pointers, vectors and aggregates.

#include "Site.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"
#include <cmath>

using namespace llvm;

namespace tilelint::oracle {

static unsigned aggregateOffset(Type *T, ArrayRef<unsigned> Path) {
  unsigned Offset = 0;
  for (unsigned K : Path) {
    if (auto *Struct = dyn_cast<StructType>(T)) {
      Offset += Layout->getStructLayout(Struct)->getElementOffset(K);
      T = Struct->getElementType(K);
    } else {
      T = T->getArrayElementType();
      Offset += K * Layout->getTypeAllocSize(T);
    }
  }
  return Offset;
}

static void elementAddress(const Site &S) {
  struct Term {
    const Cell *Index;
    unsigned Size;
    uint64_t Stride;
  };
  if (S.I.getType()->isVectorTy() || S.size() > 8)
    S.unsupported("on a vector or a buffer's pointer");
  unsigned Size = S.size(), K = 1;
  SmallVector<Term, 4> Terms;
  uint64_t Fixed = 0;
  Cell Any = S.In[0][0] | S.In[0][Size / 4 - 1];
  for (auto It = gep_type_begin(S.I), End = gep_type_end(S.I); It != End;
       ++It, ++K) {
    if (StructType *Struct = It.getStructTypeOrNull()) {
      Fixed += Layout->getStructLayout(Struct)->getElementOffset(S.uniform(K));
      continue;
    }
    unsigned Bytes = sizeOf(S.type(K));
    Terms.push_back({S.In[K], Bytes, It.getSequentialElementStride(*Layout)});
    Any |= S.In[K][0] | S.In[K][cellsFor(Bytes) - 1];
  }
  static uint64_t Addresses[MaxLanes];
  for (unsigned L = 0, Count = varies(Any) ? LaneCount : 1; L < Count; ++L) {
    Addresses[L] = peek(S.In[0], L, Size) + Fixed;
    for (const Term &T : Terms)
      Addresses[L] +=
          SignExtend64(peek(T.Index, L, T.Size), 8 * T.Size) * T.Stride;
  }
  for (unsigned W = 0; W < Size / 4; ++W) {
    auto Word = [W](unsigned L) { return uint32_t(Addresses[L] >> 32 * W); };
    S.To[W] = varies(Any) ? makeCell(Word) : Word(0);
  }
}

static void extractElement(const Site &S) {
  unsigned Size = S.size(), Count = countOf(S.type(0));
  if (!varies(*S.In[1]))
    return copyBytes(S.To, 0, S.In[0], S.uniform(1) % Count * Size, Size);
  unsigned IndexSize = sizeOf(S.type(1));
  Scatter Result(Size);
  forActive([&](unsigned L) {
    uint64_t X = peek(S.In[0], L, Size, peek(S.In[1], L, IndexSize) % Count);
    Result.set(L, 0, &X, Size);
  });
  Result.finish(S.To);
}

static void insertElement(const Site &S) {
  unsigned Size = S.size(), Count = countOf(S.type(0)), Element = Size / Count;
  if (!varies(*S.In[2])) {
    std::copy_n(S.In[0], cellsFor(Size), S.To);
    return copyBytes(S.To, S.uniform(2) % Count * Element, S.In[1], 0, Element);
  }
  unsigned IndexSize = sizeOf(S.type(2));
  Scatter Result(Size);
  SmallVector<uint32_t, 32> Old(cellsFor(Size));
  forActive([&](unsigned L) {
    gather(Old.data(), S.In[0], L, Size);
    Result.set(L, 0, Old.data(), Size);
    uint64_t X = peek(S.In[1], L, Element);
    Result.set(L, peek(S.In[2], L, IndexSize) % Count * Element, &X, Element);
  });
  Result.finish(S.To);
}

static void shuffleVector(const Site &S) {
  unsigned Count = countOf(S.type(0)), Element = sizeOf(S.type(0)) / Count,
           Byte = 0;
  for (int Pick : cast<ShuffleVectorInst>(S.I).getShuffleMask()) {
    if (Pick >= 0)
      copyBytes(S.To, Byte, S.In[Pick / Count], Pick % Count * Element,
                Element);
    Byte += Element;
  }
}

static void selectValue(const Site &S) {
  if (S.type(0)->isVectorTy())
    return S.map<3>([](auto Test, auto A, auto B) { return Test & 1 ? A : B; });
  for (unsigned W = 0; W < cellsFor(S.size()); ++W) {
    auto Choose = [&](unsigned L) { return S.In[S.word(0, L) & 1 ? 1 : 2][W]; };
    S.To[W] = varies(*S.In[0])
                  ? makeCell([&](unsigned L) { return lane(Choose(L), L); })
                  : Choose(0);
  }
}

static void compareIntegers(const Site &S, unsigned Bits) {
  auto &Compare = cast<ICmpInst>(S.I);
  auto Test = Compare.getUnsignedPredicate();
  uint64_t Flip = Compare.isSigned() ? uint64_t(1) << (Bits - 1) : 0;
  bool IfEqual = CmpInst::isTrueWhenEqual(Test);
  bool IfLess =
      Test == CmpInst::ICMP_NE || ICmpInst::isLT(Test) || ICmpInst::isLE(Test);
  bool IfMore =
      Test == CmpInst::ICMP_NE || ICmpInst::isGT(Test) || ICmpInst::isGE(Test);
  S.map<2>([=](auto A, auto B) -> uint64_t {
    return A == B ? IfEqual : (A ^ Flip) < (B ^ Flip) ? IfLess : IfMore;
  });
}

static void compareReals(const Site &S, RealKind Kind) {
  // The predicate's bits mean equal, greater, less and unordered.
  uint64_t Test = cast<FCmpInst>(S.I).getPredicate();
  S.map<2>([=](auto A, auto B) {
    double X = toReal(Kind, A), Y = toReal(Kind, B);
    return Test >> (X == Y ? 0 : X > Y ? 1 : X < Y ? 2 : 3);
  });
}

static APInt applyToWide(const Site &S, const APInt &A, const APInt &B) {
  unsigned Bits = S.I.getType()->getIntegerBitWidth();
  switch (S.I.getOpcode()) {
  case Instruction::Add:
    return A + B;
  case Instruction::Sub:
    return A - B;
  case Instruction::Mul:
    return A * B;
  case Instruction::And:
    return A & B;
  case Instruction::Or:
    return A | B;
  case Instruction::Xor:
    return A ^ B;
  case Instruction::Shl:
    return A.shl(B);
  case Instruction::LShr:
    return A.lshr(B);
  case Instruction::AShr:
    return A.ashr(B);
  case Instruction::Trunc:
  case Instruction::ZExt:
    return A.zextOrTrunc(Bits);
  case Instruction::SExt:
    return A.sext(Bits);
  case Instruction::ICmp:
    return APInt(1,
                 ICmpInst::compare(A, B, cast<ICmpInst>(S.I).getPredicate()));
  default:
    S.unsupported("on more than 64 bits");
  }
}

/// Integers of more than 64 bits are rare, and take this slow path.
static void runWide(const Site &S) {
  unsigned Bits = S.type(0)->getIntegerBitWidth();
  auto Read = [&](const Cell *From, unsigned L) {
    SmallVector<uint64_t, 4> Words(divideCeil(Bits, 64));
    gather(Words.data(), From, L, sizeOf(S.type(0)));
    return APInt(Bits, Words);
  };
  Scatter Result(S.size());
  forActive([&](unsigned L) {
    Result.set(
        L, 0,
        applyToWide(S, Read(S.In[0], L), Read(S.In.back(), L)).getRawData(),
        S.size());
  });
  Result.finish(S.To);
}

static void runArithmetic(const Site &S) {
  Type *From = S.type(0)->getScalarType(), *To = S.I.getType()->getScalarType();
  unsigned Bits =
      From->isIntegerTy() ? From->getIntegerBitWidth() : 8 * sizeOf(From);
  if (S.type(0)->isIntegerTy() && To->isIntegerTy() &&
      std::max(Bits, To->getIntegerBitWidth()) > 64)
    return runWide(S);
  RealKind FromKind = From->getTypeID(), ToKind = To->getTypeID();
  auto Signed = [Bits](uint64_t X) { return SignExtend64(X, Bits); };
  // The GPU ignores the high bits of a shift's distance.
  uint64_t Distance = PowerOf2Ceil(Bits) - 1;

  switch (unsigned Opcode = S.I.getOpcode()) {
  case Instruction::Add:
    return S.map<2>(std::plus());
  case Instruction::Sub:
    return S.map<2>(std::minus());
  case Instruction::Mul:
    return S.map<2>(std::multiplies());
  case Instruction::And:
    return S.map<2>(std::bit_and());
  case Instruction::Or:
    return S.map<2>(std::bit_or());
  case Instruction::Xor:
    return S.map<2>(std::bit_xor());
  case Instruction::Shl:
    return S.map<2>([=](auto A, auto B) { return A << (B & Distance); });
  case Instruction::LShr:
    return S.map<2>([=](auto A, auto B) { return A >> (B & Distance); });
  case Instruction::AShr:
    return S.map<2>(
        [=](auto A, auto B) { return Signed(A) >> (B & Distance); });
  // Inactive lanes divide too, so no divisor may trap.
  case Instruction::UDiv:
    return S.map<2>([](auto A, auto B) { return B ? A / B : UINT64_MAX; });
  case Instruction::URem:
    return S.map<2>([](auto A, auto B) { return B ? A % B : A; });
  case Instruction::SDiv:
    return S.map<2>([=](auto A, auto B) {
      return !B ? UINT64_MAX : Signed(B) == -1 ? -A : Signed(A) / Signed(B);
    });
  case Instruction::SRem:
    return S.map<2>([=](auto A, auto B) {
      return !B ? A : Signed(B) == -1 ? 0 : Signed(A) % Signed(B);
    });
  case Instruction::FAdd:
    return S.mapReal<2>(std::plus());
  case Instruction::FSub:
    return S.mapReal<2>(std::minus());
  case Instruction::FMul:
    return S.mapReal<2>(std::multiplies());
  case Instruction::FDiv:
    return S.mapReal<2>(std::divides());
  case Instruction::FRem:
    return S.mapReal<2>([](double A, double B) { return std::fmod(A, B); });
  case Instruction::FNeg:
    return S.map<1>([=](auto A) { return A ^ uint64_t(1) << (Bits - 1); });
  case Instruction::FPExt:
  case Instruction::FPTrunc:
    return S.mapReal<1>([](double A) { return A; });
  case Instruction::Trunc:
  case Instruction::ZExt:
  case Instruction::PtrToInt:
  case Instruction::IntToPtr:
    return S.map<1>([](auto A) { return A; });
  case Instruction::SExt:
    return S.map<1>(Signed);
  case Instruction::SIToFP:
    return S.map<1>([=](auto A) { return fromReal(ToKind, Signed(A)); });
  case Instruction::UIToFP:
    return S.map<1>([=](auto A) { return fromReal(ToKind, A); });
  case Instruction::FPToSI:
  case Instruction::FPToUI:
    // The GPU converts to 32 bits, and then truncates.
    return S.map<1>(
        [=, Width = std::max(To->getIntegerBitWidth(), 32u)](auto A) {
          return toInteger(toReal(FromKind, A), Width,
                           Opcode == Instruction::FPToSI);
        });
  case Instruction::AddrSpaceCast:
    return S.map<1>([Tag = uint64_t(tagOf(From->getPointerAddressSpace()))](
                        auto A) { return A | Tag << 32; });
  case Instruction::ICmp:
    return compareIntegers(S, Bits);
  case Instruction::FCmp:
    return compareReals(S, FromKind);
  default:
    S.unsupported();
  }
}

void runInstruction(const Site &S) {
  Instruction &I = S.I;
  if (isa<BinaryOperator, UnaryOperator, CastInst, CmpInst>(I))
    return runArithmetic(S);
  unsigned Size = S.size();
  if (Size)
    S.To[cellsFor(Size) - 1] = 0;
  switch (I.getOpcode()) {
  case Instruction::Fence:
    return;
  case Instruction::Unreachable:
    stop("fault: unreachable code is reached");
  case Instruction::GetElementPtr:
    return elementAddress(S);
  case Instruction::Select:
    return selectValue(S);
  case Instruction::ExtractElement:
    return extractElement(S);
  case Instruction::InsertElement:
    return insertElement(S);
  case Instruction::ShuffleVector:
    return shuffleVector(S);
  case Instruction::ExtractValue:
    return copyBytes(
        S.To, 0, S.In[0],
        aggregateOffset(S.type(0), cast<ExtractValueInst>(I).getIndices()),
        Size);
  case Instruction::InsertValue:
    std::copy_n(S.In[0], cellsFor(Size), S.To);
    return copyBytes(
        S.To, aggregateOffset(S.type(0), cast<InsertValueInst>(I).getIndices()),
        S.In[1], 0, sizeOf(S.type(1)));
  default:
    S.unsupported();
  }
}

} // namespace tilelint::oracle
