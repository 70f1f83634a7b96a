// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The bytes of constants, and the addresses of variables.

#include "llvm/IR/Constants.h"
#include "Routine.h"
#include "llvm/IR/GlobalVariable.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

namespace tilelint::oracle {

static DenseMap<const Constant *, Slot> ConstantSlots;
static DenseMap<const GlobalVariable *, uint64_t> VariableAddresses;
static std::vector<void *> VariableMemory;

static void spell(const Constant *C, uint8_t *To);

static uint64_t addressOf(const GlobalVariable *Variable) {
  if (uint64_t Known = VariableAddresses.lookup(Variable))
    return Known;
  unsigned Size = Layout->getTypeAllocSize(Variable->getValueType());
  if (Variable->getAddressSpace() == LdsSpace)
    return VariableAddresses[Variable] =
               addLdsVariable(Size, Variable->isDeclaration());
  if (!Variable->hasInitializer())
    stop("undefined: " + Variable->getName());
  auto *Bytes = static_cast<uint8_t *>(allocate(Size));
  if (!Bytes)
    stop("launch: no memory for " + Variable->getName());
  VariableMemory.push_back(Bytes);
  // The initializer may name the variable.
  VariableAddresses[Variable] = reinterpret_cast<uint64_t>(Bytes);
  spell(Variable->getInitializer(), Bytes);
  return reinterpret_cast<uint64_t>(Bytes);
}

static uint64_t valueOfAddress(const Constant *C) {
  if (const auto *Variable = dyn_cast<GlobalVariable>(C))
    return addressOf(Variable);
  if (const auto *Callee = dyn_cast<Function>(C)) {
    auto Address = reinterpret_cast<uint64_t>(Callee);
    if (!Callee->isDeclaration())
      TakenRoutines[Address] = &routineOf(*const_cast<Function *>(Callee));
    return Address;
  }
  const auto *Expression = dyn_cast<ConstantExpr>(C);
  if (!Expression || !(Expression->isCast() || isa<GEPOperator>(C)) ||
      sizeOf(C->getType()) > 8 ||
      sizeOf(Expression->getOperand(0)->getType()) > 8)
    stop("unsupported: a constant expression");
  const Constant *Base = Expression->getOperand(0);
  uint64_t Address = 0;
  spell(Base, reinterpret_cast<uint8_t *>(&Address));
  if (const auto *Element = dyn_cast<GEPOperator>(C)) {
    APInt Offset(Layout->getIndexTypeSizeInBits(C->getType()), 0);
    Element->accumulateConstantOffset(*Layout, Offset);
    return Address + Offset.getSExtValue();
  }
  if (Expression->getOpcode() == Instruction::AddrSpaceCast && Address)
    Address |= uint64_t(tagOf(Base->getType()->getPointerAddressSpace())) << 32;
  return Address;
}

static void spell(const Constant *C, uint8_t *To) {
  Type *T = C->getType();
  unsigned Size = sizeOf(T);
  if (isa<UndefValue>(C) || C->isNullValue()) {
    // An undefined integer must not have bits beyond its width.
    memset(To, isa<UndefValue>(C) && !T->isIntOrIntVectorTy() ? 0xFF : 0, Size);
  } else if (auto *Struct = dyn_cast<StructType>(T)) {
    for (unsigned K = 0; K < Struct->getNumElements(); ++K)
      spell(C->getAggregateElement(K),
            To + Layout->getStructLayout(Struct)->getElementOffset(K));
  } else if (T->isArrayTy() || T->isVectorTy()) {
    if (isa<ConstantExpr>(C))
      stop("unsupported: a constant expression of vectors");
    size_t Count = T->isArrayTy() ? T->getArrayNumElements() : countOf(T);
    for (unsigned K = 0; K < Count; ++K)
      spell(C->getAggregateElement(K), To + K * (Size / Count));
  } else if (const auto *Integer = dyn_cast<ConstantInt>(C)) {
    memcpy(To, Integer->getValue().getRawData(), Size);
  } else if (const auto *Real = dyn_cast<ConstantFP>(C)) {
    memcpy(To, Real->getValueAPF().bitcastToAPInt().getRawData(), Size);
  } else {
    uint64_t Address = valueOfAddress(C);
    memcpy(To, &Address, Size);
  }
}

Slot slotOfConstant(const Constant *C) {
  if (Slot Known = ConstantSlots.lookup(C))
    return Known;
  // Even an empty value needs a place.
  std::vector<uint32_t> Words(cellsFor(sizeOf(C->getType())) + 1);
  spell(C, reinterpret_cast<uint8_t *>(Words.data()));
  Slot Start = ~Slot(ConstantCells.size());
  ConstantCells.insert(ConstantCells.end(), Words.begin(), Words.end());
  return ConstantSlots[C] = Start;
}

void forgetConstants() {
  for (void *Bytes : VariableMemory)
    release(Bytes);
  VariableMemory.clear();
  VariableAddresses.clear();
  forgetLdsVariables();
  TakenRoutines.clear();
  ConstantSlots.clear();
  ConstantCells.clear();
}

} // namespace tilelint::oracle
