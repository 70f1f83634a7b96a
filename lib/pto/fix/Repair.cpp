// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/fix/Repair.h"
#include <limits>

namespace tilelint::pto {

static bool fitsInt(Known Value) {
  return Value && *Value > 0 && *Value <= std::numeric_limits<int>::max();
}

std::optional<Tile> padded(const Tile &T, const Machine &Devices) {
  Tile Result = T;
  // Once for each extent, and once more to see the result.
  for (int Step = 0; Step < 3; ++Step) {
    std::optional<Violation> Fault = judge(Result, Devices);
    if (!Fault)
      return Step > 0 ? std::optional(Result) : std::nullopt;
    if (fitsInt(Fault->Wanted.PaddedCols))
      Result.Cols = static_cast<int>(*Fault->Wanted.PaddedCols);
    else if (fitsInt(Fault->Wanted.PaddedRows))
      Result.Rows = static_cast<int>(*Fault->Wanted.PaddedRows);
    else
      break;
  }
  return std::nullopt;
}

static const Violation *firstOf(const std::vector<Fault> &Faults,
                                const Rule &Broken) {
  for (const Violation &Each : Faults)
    if (Each.Broken == &Broken)
      return &Each;
  return nullptr;
}

bool getsWorse(const Operation &Op, const Call &Before, const Call &After,
               const Machine &Devices) {
  std::vector<Fault> Old = judge(Op, Before, Devices);
  for (const Violation &Fault : judge(Op, After, Devices))
    if (Fault.Broken->OnByDefault && !firstOf(Old, *Fault.Broken))
      return true;
  return false;
}

/// The tiles that \p Wanted suggests in place of \p T, nearest first.
static std::vector<Tile> candidates(const Tile &T, const Remedy &Wanted) {
  std::vector<Tile> Result;
  auto Add = [&](auto Tile::*Field, auto Value) {
    Result.push_back(T);
    Result.back().*Field = Value;
  };
  // These are the types that every library can spell.
  for (bool SameWidth : {true, false})
    for (DataType Type : {FP32, FP16, S32, U32, S16, U16, S8, U8, BF16})
      if (Wanted.Types.contains(Type) &&
          (tileElementBits(Type) == commonBits(T.Type)) == SameWidth)
        Add(&Tile::Type, TypeSet(Type));
  for (Layout Order : Wanted.Layouts)
    Add(&Tile::Order, Order);
  if (fitsInt(Wanted.ValidRows) && Wanted.ValidRows <= T.Rows)
    Add(&Tile::ValidRows, static_cast<int>(*Wanted.ValidRows));
  if (fitsInt(Wanted.ValidCols) && Wanted.ValidCols <= T.Cols)
    Add(&Tile::ValidCols, static_cast<int>(*Wanted.ValidCols));
  return Result;
}

namespace {

struct Search {
  const Operation &Op;
  const Call &Original;
  const Rule &Broken;
  const Machine &Devices;
  const TiedOperands &SharedWith;
  const std::function<bool(const Call &)> &Accept;
  /// Bounds the work for one finding.
  int Budget = 64;

  std::optional<Call> from(const Call &C, int Depth) {
    if (--Budget < 0)
      return std::nullopt;
    std::vector<Fault> Faults = judge(Op, C, Devices);
    const Violation *Fault = firstOf(Faults, Broken);
    if (!Fault) {
      if (getsWorse(Op, Original, C, Devices) || !Accept(C))
        return std::nullopt;
      return C;
    }
    if (Depth == 0 || !isTile(Fault->Culprit))
      return std::nullopt;
    RoleSet Changing = SharedWith(Fault->Culprit);
    for (const Tile &Candidate :
         candidates(*C.tile(Fault->Culprit), Fault->Wanted)) {
      Call Next = C;
      for (Operand &O : Next.Operands)
        if (Changing.contains(O.For))
          O.Shape = Candidate;
      if (std::optional<Call> Found = from(Next, Depth - 1))
        return Found;
    }
    return std::nullopt;
  }
};

} // namespace

std::optional<Call> repair(const Operation &Op, const Call &C,
                           const Rule &Broken, const Machine &Devices,
                           const TiedOperands &SharedWith,
                           const std::function<bool(const Call &)> &Accept) {
  // Enough to change each of four operands.
  constexpr int MaxChanges = 4;
  return Search{Op, C, Broken, Devices, SharedWith, Accept}.from(C, MaxChanges);
}

} // namespace tilelint::pto
