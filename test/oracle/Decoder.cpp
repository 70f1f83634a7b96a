// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Turns a function into operations. Most loads and stores of unoptimized code
/// become moves within the frame.

#include "Routine.h"
#include "llvm/IR/Function.h"
#include "llvm/Support/Error.h"
#include <map>

using namespace llvm;

namespace tilelint::oracle {
namespace {

class Decoder {
public:
  explicit Decoder(Function &F) { R.Source = &F; }
  Routine run();

private:
  using SlotMap = DenseMap<const Value *, Slot>;

  Slot reserve(unsigned Bytes);
  Slot define(const Value *V) {
    return Local[V] = reserve(sizeOf(V->getType()));
  }
  Slot slotIn(SlotMap &Slots, const Value *V);
  Slot use(const Value *V);
  Operation &add(Operation::Kind Is, Slot To, Slot A, unsigned Size);
  void move(Operation::Kind Is, Slot To, Slot From, const Value *V) {
    add(Is, To, From, cellsFor(sizeOf(V->getType())));
  }

  void placeInFrame(Instruction &I);
  std::optional<Slot> inFrame(const Value *Address, const Value *V) const;
  void emitLoad(LoadInst &Load);
  void emitStore(StoreInst &Store);
  void emitGeneral(Instruction &I);
  void emitEdges(Instruction &I);
  void emit(Instruction &I);

  Routine R;
  /// A value as its own block sees it. That is written without regard to
  /// inactive lanes.
  SlotMap Local;
  /// A value as other blocks see it, and a phi as its predecessors set it.
  SlotMap Exported, Incoming;
  /// Pointers to known bytes of the frame.
  DenseMap<const Value *, unsigned> FrameBytes;
  const BasicBlock *Here = nullptr;
};

} // namespace

static std::map<Function *, Routine> Routines;

Routine &routineOf(Function &F) {
  Routine &R = Routines[&F];
  R.Source = &F;
  return R;
}

void forgetRoutines() { Routines.clear(); }

static std::optional<int32_t> constantOffset(Instruction &I) {
  auto *Element = dyn_cast<GetElementPtrInst>(&I);
  if (!Element || I.getType()->isVectorTy() || sizeOf(I.getType()) > 8)
    return std::nullopt;
  APInt Offset(Layout->getIndexTypeSizeInBits(I.getType()), 0);
  if (!Element->accumulateConstantOffset(*Layout, Offset) ||
      !Offset.isSignedIntN(32))
    return std::nullopt;
  return Offset.getSExtValue();
}

static bool isUsedElsewhere(const Instruction &I) {
  return any_of(I.uses(), [&](const Use &U) {
    auto *User = cast<Instruction>(U.getUser());
    auto *Phi = dyn_cast<PHINode>(User);
    return (Phi ? Phi->getIncomingBlock(U) : User->getParent()) !=
           I.getParent();
  });
}

Slot Decoder::reserve(unsigned Bytes) {
  Slot Start = R.Cells;
  R.Cells += cellsFor(Bytes);
  return Start;
}

Slot Decoder::slotIn(SlotMap &Slots, const Value *V) {
  auto [It, IsNew] = Slots.try_emplace(V);
  if (IsNew)
    It->second = reserve(sizeOf(V->getType()));
  return It->second;
}

Operation &Decoder::add(Operation::Kind Is, Slot To, Slot A, unsigned Size) {
  Operation &New = R.Operations.emplace_back();
  New.Is = Is;
  New.To = To;
  New.A = A;
  New.Size = Size;
  return New;
}

Slot Decoder::use(const Value *V) {
  if (const auto *C = dyn_cast<Constant>(V))
    return slotOfConstant(C);
  if (auto It = FrameBytes.find(V); It != FrameBytes.end())
    return add(Operation::FrameAddress, reserve(8), 0, It->second).To;
  const auto *I = dyn_cast<Instruction>(V);
  return I && I->getParent() != Here ? slotIn(Exported, V) : Local.lookup(V);
}

void Decoder::placeInFrame(Instruction &I) {
  if (auto *Variable = dyn_cast<AllocaInst>(&I)) {
    if (Variable->isStaticAlloca())
      FrameBytes[&I] = 4 * reserve(*Variable->getAllocationSize(*Layout));
    return;
  }
  auto It =
      I.getNumOperands() ? FrameBytes.find(I.getOperand(0)) : FrameBytes.end();
  if (It == FrameBytes.end())
    return;
  unsigned Base = It->second;
  if (isa<AddrSpaceCastInst>(I))
    FrameBytes[&I] = Base;
  // An address outside the frame is left to the checks at run time.
  else if (auto Offset = constantOffset(I);
           Offset && Base + *Offset < 4 * R.Cells)
    FrameBytes[&I] = Base + *Offset;
}

/// Where \p V at \p Address lies in the frame, if it is known to fill whole
/// cells.
std::optional<Slot> Decoder::inFrame(const Value *Address,
                                     const Value *V) const {
  auto It = FrameBytes.find(Address);
  if (It == FrameBytes.end() || It->second % 4 || sizeOf(V->getType()) % 4)
    return std::nullopt;
  return It->second / 4;
}

void Decoder::emitLoad(LoadInst &Load) {
  const Value *Address = Load.getPointerOperand();
  if (std::optional<Slot> From = inFrame(Address, &Load))
    return move(Operation::Move, define(&Load), *From, &Load);
  if (!Load.isSimple())
    return emitGeneral(Load);
  Slot From = use(Address);
  add(Operation::Load, define(&Load), From, sizeOf(Load.getType())).Tag =
      tagOf(Load.getPointerAddressSpace());
}

void Decoder::emitStore(StoreInst &Store) {
  const Value *Address = Store.getPointerOperand(),
              *V = Store.getValueOperand();
  Slot From = use(V);
  if (std::optional<Slot> To = inFrame(Address, V))
    return move(Operation::MaskedMove, *To, From, V);
  Operation &New = add(Operation::Store, 0, use(Address), sizeOf(V->getType()));
  New.B = From;
  New.Tag = tagOf(Store.getPointerAddressSpace());
}

void Decoder::emitGeneral(Instruction &I) {
  auto *Call = dyn_cast<CallInst>(&I);
  unsigned Start = R.Slots.size();
  for (const Value *V : Call ? Call->args() : I.operands())
    R.Slots.push_back(isa<Constant, Instruction, Argument>(V) ? use(V) : 0);
  Operation &New = add(Operation::Other, define(&I), 0, R.Slots.size() - Start);
  New.Operands = Start;
  New.Source = &I;
  Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  if (Callee && !Callee->isDeclaration()) {
    New.Is = Operation::Call;
    New.Callee = &routineOf(*Callee);
  } else if (Call && Call->isIndirectCall()) {
    New.Is = Operation::Call;
    New.A = use(Call->getCalledOperand());
  } else {
    New.Run = findHandler(I);
  }
}

/// Each edge is a stub that sets the phis of its target, and jumps there.
void Decoder::emitEdges(Instruction &I) {
  unsigned Count = I.getNumSuccessors(), Start = R.Slots.size();
  R.Slots.resize(Start + Count);
  if (Count > 1) {
    const Value *Condition = I.getOperand(0);
    Operation &New =
        add(Operation::Branch, 0, use(Condition), sizeOf(Condition->getType()));
    New.Source = &I;
    New.Operands = Start;
  }
  for (unsigned K = 0; K < Count; ++K) {
    R.Slots[Start + K] = R.Operations.size();
    for (PHINode &Phi : I.getSuccessor(K)->phis()) {
      Slot From = use(Phi.getIncomingValueForBlock(Here));
      move(Operation::MaskedMove, slotIn(Incoming, &Phi), From, &Phi);
    }
    add(Operation::Jump, 0, 0, K).Source = &I;
  }
}

void Decoder::emit(Instruction &I) {
  if (auto *Load = dyn_cast<LoadInst>(&I))
    return emitLoad(*Load);
  if (auto *Store = dyn_cast<StoreInst>(&I))
    return emitStore(*Store);
  if (isa<PHINode>(I))
    return move(Operation::Move, define(&I), slotIn(Incoming, &I), &I);
  if (I.isTerminator() && I.getNumSuccessors())
    return emitEdges(I);
  if (auto *Return = dyn_cast<ReturnInst>(&I)) {
    const Value *V = Return->getReturnValue();
    add(Operation::Return, 0, V ? use(V) : 0,
        V ? cellsFor(sizeOf(V->getType())) : 0);
    return;
  }
  std::optional<int32_t> Offset = constantOffset(I);
  bool KeepsBytes = isa<BitCastInst, FreezeInst>(I) &&
                    sizeOf(I.getType()) == sizeOf(I.getOperand(0)->getType());
  if (!Offset && !KeepsBytes)
    return emitGeneral(I);
  Slot From = use(I.getOperand(0));
  if (Offset.value_or(0))
    add(Operation::Offset, define(&I), From, sizeOf(I.getType())).B = *Offset;
  else
    Local[&I] = From;
}

Routine Decoder::run() {
  Function &F = *R.Source;
  if (Error Failure = F.materialize())
    stop("launch: " + toString(std::move(Failure)));
  for (Argument &A : F.args()) {
    if (A.hasByValAttr())
      stop("unsupported: a byval parameter");
    R.Parameters.push_back({define(&A), cellsFor(sizeOf(A.getType()))});
  }
  for (Instruction &I : F.getEntryBlock())
    placeInFrame(I);

  DenseMap<const BasicBlock *, unsigned> Starts;
  bool HasBranches = F.size() > 1;
  for (BasicBlock &Block : F) {
    Here = &Block;
    Starts[Here] = R.Operations.size();
    for (Instruction &I : Block) {
      if (FrameBytes.count(&I))
        continue;
      emit(I);
      if (HasBranches && isUsedElsewhere(I))
        move(Operation::MaskedMove, slotIn(Exported, &I), Local[&I], &I);
    }
  }
  for (Operation &O : R.Operations)
    if (O.Is == Operation::Jump)
      O.To = Starts[O.Source->getSuccessor(O.Size)];
  return std::move(R);
}

void decode(Routine &R) { R = Decoder(*R.Source).run(); }

} // namespace tilelint::oracle
