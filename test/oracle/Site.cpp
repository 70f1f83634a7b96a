// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Reading the operands of an instruction.

#include "Site.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/Intrinsics.h"

using namespace llvm;

namespace tilelint::oracle {

StringRef baseName(const Function &Callee) {
  Intrinsic::ID Known = Callee.getIntrinsicID();
  return Known ? Intrinsic::getBaseName(Known) : Callee.getName();
}

StringRef Site::name() const {
  StringRef Name = baseName(*cast<CallInst>(I).getCalledFunction());
  if (Name.consume_front("llvm."))
    Name.consume_front("amdgcn.");
  return Name;
}

void Site::unsupported(const Twine &Detail) const {
  auto *Call = dyn_cast<CallInst>(&I);
  const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  std::string What = Detail.str();
  stop("unsupported: " + (Callee ? baseName(*Callee) : I.getOpcodeName()) +
       (What.empty() ? "" : " ") + What);
}

uint64_t Site::uniform(unsigned K) const {
  unsigned Size = sizeOf(type(K));
  uint64_t Value = peek(In[K], FirstActive, Size);
  if (varies(In[K][0] | In[K][cellsFor(Size) - 1]))
    forActive([&](unsigned L) {
      if (peek(In[K], L, Size) != Value)
        unsupported("where operand " + Twine(K) + " varies by lane");
    });
  return Value;
}

void Site::setUniform(uint64_t Value) const {
  for (unsigned W = 0; W < cellsFor(size()); ++W, Value >>= 32)
    To[W] = uint32_t(Value);
}

bool Site::readElements(unsigned Index, unsigned Operands,
                        Cell (*Parts)[2]) const {
  Cell Any = 0;
  for (unsigned K = 0; K < Operands; ++K) {
    Type *T = type(K);
    unsigned Size = sizeOf(T->getScalarType()),
             Byte = T->isVectorTy() ? Index * Size : 0;
    if (Size > 8)
      unsupported("on more than 64 bits");
    if (Size == 4)
      Parts[K][0] = In[K][Byte / 4];
    else
      copyBytes(Parts[K], 0, In[K], Byte, Size);
    Any |= Parts[K][0] | Parts[K][1];
  }
  return varies(Any);
}

uint64_t (*Site::widen(unsigned Operands, const Cell (*Parts)[2])) [MaxLanes] {
  alignas(64) static uint64_t Wide[3][MaxLanes];
  for (unsigned K = 0; K < Operands; ++K)
    withReader(Parts[K][0], [&](auto Low) {
      withReader(Parts[K][1], [&](auto High) {
        for (unsigned L = 0, Width = LaneCount; L < Width; ++L)
          Wide[K][L] = Low(L) | uint64_t(High(L)) << 32;
      });
    });
  return Wide;
}

} // namespace tilelint::oracle
