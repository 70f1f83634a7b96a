// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Steps through routines with all lanes of a workgroup together.

#include "Routine.h"
#include "llvm/IR/Constants.h"
#include <map>
#include <memory>

using namespace llvm;

namespace tilelint::oracle {
namespace {

/// The lanes of one call that have parted ways. They wait at their next
/// operation and the earliest goes first, so they meet where their paths do.
class Divergence {
public:
  void wait(unsigned Next, const Mask &Lanes) { Waiting[Next] |= Lanes; }
  bool hasWaiting() const { return !Waiting.empty(); }
  bool isPartial() const { return Active != AtEntry; }

  /// Activates the earliest lanes, and gives their operation.
  unsigned resume() {
    auto First = Waiting.extract(Waiting.begin());
    activate(First.mapped());
    BlendBelow = isPartial() ? Top : OuterBlendBelow;
    return First.key();
  }

  void finish() const {
    activate(AtEntry);
    BlendBelow = OuterBlendBelow;
  }

private:
  Mask AtEntry = Active;
  Cell *OuterBlendBelow = BlendBelow;
  std::map<unsigned, Mask> Waiting;
};

} // namespace

constexpr uint64_t StepsPerWorkgroup = 1'000'000'000;
/// Each call of the kernel is also one of the host.
constexpr unsigned MaxCallDepth = 2000;
static uint64_t StepLimit;

static void countSteps(uint64_t Steps) {
  Seen.Steps += Steps;
  if (Seen.Steps > StepLimit)
    stop("fault: the kernel does not end");
}

static Cell *openFrame(Routine &R, unsigned Depth) {
  if (R.Operations.empty())
    decode(R);
  if (Depth > MaxCallDepth || size_t(Top - Stack) + R.Cells > StackCells)
    stop("fault: the stack overflows");
  Cell *Frame = Top;
  Top = std::fill_n(Frame, R.Cells, Poison);
  return Frame;
}

static Routine &routineAt(const Cell *Pointer) {
  uint64_t Address = peek(Pointer, FirstActive, 8);
  if (varies(Pointer[0] | Pointer[1]))
    forActive([&](unsigned L) {
      if (peek(Pointer, L, 8) != Address)
        stop("unsupported: a call through a pointer that varies by lane");
    });
  Routine *Found = TakenRoutines.lookup(Address);
  if (!Found)
    stop("fault: a call through a pointer to no function");
  return *Found;
}

static void copyCells(Cell *To, const Cell *From, unsigned Count) {
  // Nearly all values have one or two cells.
#ifdef __clang__
#pragma clang loop vectorize(disable) unroll(disable)
#endif
  for (unsigned W = 0; W < Count; ++W)
    To[W] = From[W];
}

static void addOffset(Cell *To, const Cell *Base, unsigned Size,
                      int64_t Offset) {
  bool IsUniform = !varies(Base[0] | Base[Size / 4 - 1]);
  for (unsigned W = 0; W < Size / 4; ++W) {
    auto Word = [&](unsigned L) {
      return uint32_t((peek(Base, L, Size) + Offset) >> 32 * W);
    };
    To[W] = IsUniform ? Word(0) : makeCell(Word);
  }
}

static unsigned successorOf(const Operation &Branch, uint64_t Condition) {
  auto *Switch = dyn_cast<SwitchInst>(Branch.Source);
  if (!Switch)
    return !(Condition & 1);
  for (auto Case : Switch->cases())
    if (Case.getCaseValue()->getZExtValue() == Condition)
      return Case.getSuccessorIndex();
  return 0;
}

static void partWays(Divergence &Split, const Operation &Branch,
                     const Cell *Condition, const Slot *Targets) {
  SmallVector<Mask, 2> Taken(Branch.Source->getNumSuccessors());
  forActive([&](unsigned L) {
    Taken[successorOf(Branch, peek(Condition, L, Branch.Size))].set(L);
  });
  for (auto [K, Lanes] : enumerate(Taken))
    if (Lanes.any())
      Split.wait(Targets[K], Lanes);
}

static void runRoutine(const Routine &R, Cell *Frame, Cell *Result,
                       unsigned Depth) {
  std::unique_ptr<Divergence> Split;
  auto At = [Frame](Slot S) -> const Cell * {
    return S >= 0 ? Frame + S : ConstantCells.data() + ~S;
  };
  const Operation *Operations = R.Operations.data();
  uint64_t Steps = 0;
  for (unsigned Next = 0;; ++Steps) {
    const Operation &O = Operations[Next++];
    switch (O.Is) {
    case Operation::MaskedMove:
      if (Frame < BlendBelow) {
        copyBytes(Frame + O.To, 0, At(O.A), 0, 4 * O.Size, /*IsMemory=*/true);
        break;
      }
      [[fallthrough]];
    case Operation::Move:
      copyCells(Frame + O.To, At(O.A), O.Size);
      break;
    case Operation::FrameAddress:
      Frame[O.To] = 4 * (Frame - Stack) + O.Size;
      Frame[O.To + 1] = PrivateTag;
      break;
    case Operation::Load:
      loadValue(Frame + O.To, Pointer(At(O.A), O.Tag), O.Size);
      break;
    case Operation::Store:
      storeValue(Pointer(At(O.A), O.Tag), At(O.B), O.Size);
      break;
    case Operation::Offset:
      addOffset(Frame + O.To, At(O.A), O.Size, O.B);
      break;
    case Operation::Other: {
      // Here every live cell is on the stack.
      if (NextArray > CollectAt)
        collectGarbage();
      Site S{*O.Source, Frame + O.To, {}};
      for (unsigned K = 0; K < O.Size; ++K)
        S.In.push_back(At(R.Slots[O.Operands + K]));
      O.Run(S);
      break;
    }
    case Operation::Call: {
      Routine &Callee = O.Callee ? *O.Callee : routineAt(At(O.A));
      Cell *Inner = openFrame(Callee, Depth);
      const Slot *Argument = R.Slots.data() + O.Operands;
      for (auto [To, Cells] : Callee.Parameters)
        copyCells(Inner + To, At(*Argument++), Cells);
      runRoutine(Callee, Inner, Frame + O.To, Depth + 1);
      Top = Inner;
      break;
    }
    case Operation::Branch: {
      const Cell *Condition = At(O.A);
      const Slot *Targets = &R.Slots[O.Operands];
      if (!varies(Condition[0] | Condition[cellsFor(O.Size) - 1])) {
        Next = Targets[successorOf(O, peek(Condition, 0, O.Size))];
        break;
      }
      if (!Split)
        Split = std::make_unique<Divergence>();
      partWays(*Split, O, Condition, Targets);
      Next = Split->resume();
      break;
    }
    case Operation::Jump:
      countSteps(std::exchange(Steps, 0));
      if (NextArray > CollectAt)
        collectGarbage();
      Next = O.To;
      if (Split && Split->hasWaiting()) {
        Split->wait(Next, Active);
        Next = Split->resume();
      }
      break;
    case Operation::Return:
      if (Split && Split->isPartial())
        for (unsigned W = 0; W < O.Size; ++W)
          Result[W] = blend(At(O.A)[W], Result[W]);
      else
        copyCells(Result, At(O.A), O.Size);
      if (Split && Split->hasWaiting()) {
        Next = Split->resume();
        break;
      }
      if (Split)
        Split->finish();
      return countSteps(Steps);
    }
  }
}

void runKernel(Routine &Kernel, ArrayRef<std::vector<uint32_t>> Arguments) {
  StepLimit = Seen.Steps + StepsPerWorkgroup;
  Cell *Frame = openFrame(Kernel, 0);
  for (auto [Words, Parameter] : zip(Arguments, Kernel.Parameters))
    copy(Words, Frame + Parameter.To);
  runRoutine(Kernel, Frame, nullptr, 0);
}

} // namespace tilelint::oracle
