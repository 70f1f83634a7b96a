// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/flow/Formulas.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace tilelint::flow {

Term Formulas::intern(const Node &New) {
  unsigned Shape = New.Is | New.Operator << 2 | New.Type.Bits << 8 |
                   New.Type.IsUnsigned << 16;
  auto [It, IsNew] = Interned.try_emplace(
      {Shape, New.Left, New.Right, New.Number}, Nodes.size());
  if (IsNew)
    Nodes.push_back(New);
  return It->second;
}

Value Formulas::input(const Input &Wanted) {
  auto [It, IsNew] = ByName.try_emplace(Wanted.Name);
  if (IsNew) {
    Node New{Node::Variable, Wanted.Is};
    New.Number = static_cast<std::int64_t>(Inputs.size());
    New.Reads = std::uint64_t{1} << Inputs.size() % 64;
    It->second = intern(New);
    Input &Added = Inputs.emplace_back(Wanted);
    if (Added.Is == Input::Pointer) {
      Pointers.push_back(Added.Name);
      Added.First = Added.Most =
          PointerSpacing * static_cast<std::int64_t>(Pointers.size());
    }
    Values.push_back(Added.First);
  }
  return Value::of(Values[Nodes[It->second].Number], It->second);
}

Term Formulas::combine(BinaryOperatorKind Operator, Value Left, Value Right,
                       Width Type) {
  auto TermOf = [&](Value Operand) {
    Node Fixed;
    Fixed.Number = Operand.Number;
    return Operand.Formula != 0 ? Operand.Formula : intern(Fixed);
  };
  Node New{Node::Operation, 0, Type, Operator, TermOf(Left), TermOf(Right)};
  New.Kinds = Nodes[New.Left].Kinds | Nodes[New.Right].Kinds;
  New.Reads = Nodes[New.Left].Reads | Nodes[New.Right].Reads;
  return intern(New);
}

Term Formulas::convert(Term Number, Width Type) {
  if (Type.Bits == 64)
    return Number;
  return Type.Bits == 1
             ? combine(BO_NE, Value::of(0, Number), Value::of(0), {})
             : combine(BO_Or, Value::of(0, Number), Value::of(0), Type);
}

/// With a stack of its own, since a long loop makes a deep formula.
Known Formulas::evaluate(Term Formula) {
  SmallVector<Term, 32> Stack = {Formula};
  while (!Stack.empty()) {
    Node &N = Nodes[Stack.back()];
    if (N.Epoch != Epoch && N.Is == Node::Operation) {
      const Node &Left = Nodes[N.Left], &Right = Nodes[N.Right];
      if (Left.Epoch != Epoch || Right.Epoch != Epoch) {
        Stack.push_back(Left.Epoch != Epoch ? N.Left : N.Right);
        continue;
      }
      N.Cached = Left.Cached && Right.Cached
                     ? apply(N.Operator, *Left.Cached, *Right.Cached, N.Type)
                     : std::nullopt;
    } else if (N.Epoch != Epoch) {
      N.Cached = N.Is == Node::Constant ? N.Number : Values[N.Number];
    }
    N.Epoch = Epoch;
    Stack.pop_back();
  }
  return Nodes[Formula].Cached;
}

std::vector<Term> Formulas::leavesOf(std::vector<Term> Roots) const {
  llvm::DenseSet<Term> Seen;
  std::vector<Term> Leaves;
  while (!Roots.empty()) {
    Term Next = Roots.back();
    Roots.pop_back();
    if (!Seen.insert(Next).second)
      continue;
    if (Nodes[Next].Is == Node::Operation)
      Roots.insert(Roots.end(), {Nodes[Next].Left, Nodes[Next].Right});
    else
      Leaves.push_back(Next);
  }
  llvm::sort(Leaves);
  return Leaves;
}

Formulas::Split Formulas::splitData(Value Sum) {
  constexpr unsigned MaxAddends = 256;
  std::uint64_t Hash = 0, Rest = Sum.Number;
  SmallVector<std::pair<Term, std::uint64_t>, 16> Open = {{Sum.Formula, 1}};
  for (unsigned Seen = 0; !Open.empty(); ++Seen) {
    auto [Next, Factor] = Open.pop_back_val();
    const Node &N = Nodes[Next];
    if ((N.Kinds & Input::Data) == 0)
      continue;
    auto IsFixed = [&](Term T) { return (Nodes[T].Kinds & Input::Data) == 0; };
    auto Is = [&](BinaryOperatorKind Operator) {
      return N.Is == Node::Operation && N.Operator == Operator &&
             Seen < MaxAddends;
    };
    if (Is(BO_Add) || Is(BO_Sub)) {
      Open.append({{N.Left, Factor}, {N.Right, Is(BO_Add) ? Factor : -Factor}});
    } else if (Is(BO_Mul) && (IsFixed(N.Left) || IsFixed(N.Right))) {
      bool IsLeft = IsFixed(N.Left);
      Open.emplace_back(IsLeft ? N.Right : N.Left,
                        Factor *
                            evaluate(IsLeft ? N.Left : N.Right).value_or(0));
    } else if (Is(BO_Or) && IsFixed(N.Right) && evaluate(N.Right) == 0) {
      Open.emplace_back(N.Left, Factor);
    } else {
      Hash += Factor * llvm::hash_value(Next);
      Rest -= Factor * evaluate(Next).value_or(0);
    }
  }
  return {static_cast<unsigned>(Hash ^ Hash >> 32),
          static_cast<std::int64_t>(Rest)};
}

std::string Formulas::nameOfAddress(std::int64_t Address,
                                    std::int64_t Size) const {
  auto Position = static_cast<size_t>(Address / PointerSpacing) - 1;
  std::int64_t Offset = Address % PointerSpacing;
  return (Position < Pointers.size() ? Pointers[Position] : "memory") + "[" +
         llvm::itostr(Offset / Size) +
         (Offset % Size != 0 ? " + " + llvm::itostr(Offset % Size) + " bytes]"
                             : "]");
}

std::string Formulas::describe(ArrayRef<Condition> Conditions) const {
  constexpr size_t MaxShown = 8;
  std::vector<Term> Roots;
  for (const Condition &Each : Conditions)
    Roots.push_back(Each.Test);
  SmallVector<std::string> Words;
  for (Term Leaf : leavesOf(std::move(Roots))) {
    if (Nodes[Leaf].Is != Node::Variable)
      continue;
    const Input &Named = Inputs[Nodes[Leaf].Number];
    std::int64_t Number = Values[Nodes[Leaf].Number];
    if (Named.Is != Input::Pointer || Number == 0)
      Words.push_back(
          Named.Name + " = " +
          (Named.Is == Input::Pointer ? "nullptr" : llvm::itostr(Number)));
  }
  if (Words.size() > MaxShown) {
    Words.resize(MaxShown);
    Words.push_back("...");
  }
  return llvm::join(Words, ", ");
}

void Formulas::assign(const Assignment &Earlier) {
  for (auto [Position, Each] : llvm::enumerate(Inputs))
    Values[Position] =
        Position < Earlier.size() ? Earlier[Position] : Each.First;
}

/// Powers of two and their small multiples, and what lies near the constants
/// that the input is compared with. 0 comes last.
std::vector<std::int64_t> Formulas::candidates(size_t Position,
                                               ArrayRef<Term> Leaves) const {
  constexpr int MaxFactor = 15, MaxConstants = 16;
  const Input &Wanted = Inputs[Position];
  if (Wanted.Is == Input::Pointer)
    return {Wanted.First, 0};
  std::vector<std::int64_t> All;
  for (std::int64_t Odd = 1; Odd <= MaxFactor; Odd += 2)
    for (std::int64_t Number = Odd; Number <= Wanted.Most; Number *= 2)
      All.push_back(Number);
  int Constants = 0;
  for (Term Leaf : Leaves) {
    const Node &N = Nodes[Leaf];
    std::int64_t Near = N.Is == Node::Constant ? N.Number : Values[N.Number];
    if (Near > 0 && Near <= Wanted.Most && ++Constants <= MaxConstants)
      All.insert(All.end(), {Near, 2 * Near, 3 * Near, 4 * Near, 5 * Near,
                             Near - 1, Near + 1});
  }
  llvm::erase(All, 0);
  All.push_back(0);
  llvm::erase_if(All, [&](std::int64_t Number) {
    return Number < Wanted.Least || Number > Wanted.Most;
  });
  return All;
}

bool Formulas::isInRange() {
  return llvm::all_of(llvm::zip(Inputs, Values), [&](const auto &Each) {
    Term Limit = std::get<0>(Each).Below;
    return Limit == 0 || std::get<1>(Each) < evaluate(Limit);
  });
}

bool Formulas::solve(Condition Goal, ArrayRef<Condition> Kept) {
  constexpr size_t MaxInputs = 12;
  auto IsMet = [&](Condition Each) {
    Known Number = evaluate(Each.Test);
    return Number && (*Number != 0) == Each.Holds;
  };
  std::vector<Term> Leaves = leavesOf({Goal.Test}), Variables;
  llvm::copy_if(Leaves, std::back_inserter(Variables),
                [&](Term Leaf) { return Nodes[Leaf].Is == Node::Variable; });
  Variables.resize(std::min(Variables.size(), MaxInputs));
  for (bool AllowsZero : {false, true}) {
    for (Term Leaf : Variables) {
      size_t Position = Nodes[Leaf].Number;
      std::vector<Condition> Affected;
      llvm::copy_if(llvm::reverse(Kept), std::back_inserter(Affected),
                    [&](Condition Each) {
                      return (Nodes[Each.Test].Reads & Nodes[Leaf].Reads) != 0;
                    });
      std::int64_t Before = Values[Position];
      for (std::int64_t Number : candidates(Position, Leaves)) {
        Values[Position] = Number;
        ++Epoch;
        if ((Number == 0) == AllowsZero && IsMet(Goal) && isInRange() &&
            llvm::all_of(Affected, IsMet))
          return true;
      }
      Values[Position] = Before;
    }
  }
  return false;
}

} // namespace tilelint::flow
