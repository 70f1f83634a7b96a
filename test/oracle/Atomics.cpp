// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Atomic instructions, which the lanes run in order.

#include "Site.h"
#include <cmath>

using namespace llvm;

namespace tilelint::oracle {

static uint64_t applyToElement(AtomicRMWInst::BinOp Operation, Type *T,
                               uint64_t Old, uint64_t X) {
  unsigned Bits = 8 * sizeOf(T);
  auto IsLess = [&] { return SignExtend64(Old, Bits) < SignExtend64(X, Bits); };
  auto Real = [&, Kind = T->getTypeID()](auto Apply) {
    return fromReal(Kind, Apply(toReal(Kind, Old), toReal(Kind, X)));
  };
  switch (Operation) {
  case AtomicRMWInst::Xchg:
    return X;
  case AtomicRMWInst::Add:
    return Old + X;
  case AtomicRMWInst::Sub:
    return Old - X;
  case AtomicRMWInst::And:
    return Old & X;
  case AtomicRMWInst::Nand:
    return ~(Old & X);
  case AtomicRMWInst::Or:
    return Old | X;
  case AtomicRMWInst::Xor:
    return Old ^ X;
  case AtomicRMWInst::Max:
    return IsLess() ? X : Old;
  case AtomicRMWInst::Min:
    return IsLess() ? Old : X;
  case AtomicRMWInst::UMax:
    return std::max(Old, X);
  case AtomicRMWInst::UMin:
    return std::min(Old, X);
  case AtomicRMWInst::UIncWrap:
    return Old >= X ? 0 : Old + 1;
  case AtomicRMWInst::UDecWrap:
    return !Old || Old > X ? X : Old - 1;
  case AtomicRMWInst::FAdd:
    return Real(std::plus());
  case AtomicRMWInst::FSub:
    return Real(std::minus());
  case AtomicRMWInst::FMax:
    return Real([](double A, double B) { return std::fmax(A, B); });
  case AtomicRMWInst::FMin:
    return Real([](double A, double B) { return std::fmin(A, B); });
  default:
    stop("unsupported: atomicrmw " +
         AtomicRMWInst::getOperationName(Operation));
  }
}

uint64_t applyAtomic(AtomicRMWInst::BinOp Operation, Type *T, uint64_t Old,
                     uint64_t Operand) {
  Type *Element = T->getScalarType();
  // Older intrinsics spell a pair of bf16 as a pair of i16.
  if (AtomicRMWInst::isFPOperation(Operation) && Element->isIntegerTy())
    Element = Type::getBFloatTy(T->getContext());
  unsigned Bits = 8 * sizeOf(Element);
  uint64_t Result = 0, Field = lowBits(Bits);
  for (unsigned Shift = 0; Shift < 8 * sizeOf(T); Shift += Bits)
    Result |= (applyToElement(Operation, Element, Old >> Shift & Field,
                              Operand >> Shift & Field) &
               Field)
              << Shift;
  return Result;
}

void runAtomic(const Site &S) {
  bool Compares = isa<AtomicCmpXchgInst>(S.I);
  auto *Modify = dyn_cast<AtomicRMWInst>(&S.I);
  // The intrinsics that come here all add.
  auto Operation = Modify ? Modify->getOperation() : AtomicRMWInst::FAdd;
  Pointer Target = S.pointer(0);
  unsigned Size = sizeOf(S.type(1));
  Scatter Result(S.size());
  forActive([&](unsigned L) {
    uint64_t Operand = peek(S.In[1], L, Size);
    uint64_t Old = updateAtomically(Target.at(L), Size, L, [&](uint64_t X) {
      if (Compares)
        return X == Operand ? peek(S.In[2], L, Size) : X;
      return applyAtomic(Operation, S.type(1), X, Operand);
    });
    Result.set(L, 0, &Old, Size);
    if (bool IsEqual = Old == Operand; Compares)
      Result.set(L, Size, &IsEqual, 1);
    if (L == FirstActive)
      notePoll(Target.at(L), Old);
  });
  Result.finish(S.To);
}

void runPollingLoad(const Site &S) {
  Pointer From = S.pointer(0);
  if (cast<LoadInst>(S.I).isAtomic() && S.size() <= 8) {
    Scatter Result(S.size());
    forActive([&](unsigned L) {
      uint64_t X = 0;
      accessMemory(From.at(L), &X, S.size(), L, Access::AtomicRead);
      Result.set(L, 0, &X, S.size());
    });
    Result.finish(S.To);
  } else {
    loadValue(S.To, From, S.size());
  }
  if (S.size() && !From.isStack())
    notePoll(From.at(FirstActive), lane(*S.To, FirstActive));
}

} // namespace tilelint::oracle
