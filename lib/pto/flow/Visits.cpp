// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/flow/Visits.h"

using namespace clang;

namespace tilelint::pto {

/// An unknown address matters only beside the others of its call, and another
/// pass of a loop gives it a new name.
static void renumberBases(Visit &Seen) {
  SmallVector<unsigned> Names;
  for (SeenArgument &Argument : Seen.Arguments) {
    for (auto [Index, Held] : llvm::enumerate(Argument.Slots)) {
      if (Held.Is != Value::Offset)
        continue;
      if (Index != AddressSlot || Argument.Slots.size() != TileSlots) {
        Held = {};
        continue;
      }
      Names.push_back(Held.Base);
      Held.Base = llvm::find(Names, Held.Base) - Names.begin() + 1;
    }
  }
}

static bool knowsLess(const Visit &Later, const Visit &Earlier) {
  for (auto [Now, Before] : llvm::zip(Later.Arguments, Earlier.Arguments))
    for (auto [New, Old] : llvm::zip(Now.Slots, Before.Slots))
      if (Old.integer() && !New.integer())
        return true;
  return false;
}

static size_t hashOf(const Visit &Seen) {
  llvm::hash_code Hash = llvm::hash_value(Seen.Entry);
  for (const SeenArgument &Argument : Seen.Arguments)
    for (const Value &Held : Argument.Slots)
      Hash = llvm::hash_combine(Hash, Argument.Variable, Held.Is, Held.Number,
                                Held.Base);
  return Hash;
}

void Visits::operation(const CallExpr &Operation) {
  flow::Interpreter &Run = All.Run;
  Visit New{{}, All.entry(), Run.frame().Call};
  SmallVector<Value> Places;
  for (const Expr *Argument : Operation.arguments()) {
    SeenArgument &Each = New.Arguments.emplace_back(All.see(*Argument));
    Places.push_back(Run.valueOf(Argument));
    if (Places.back().Is == Value::At)
      Each.Variable = static_cast<int>(llvm::find(Places, Places.back()) -
                                       Places.begin() + 1);
  }
  renumberBases(New);
  Passes &Past =
      Seen.insert({{&Operation, Run.frame().Locals}, {New, {}, Run.forks()}})
          .first->second;
  for (auto [Common, Latest] :
       llvm::zip(Past.Joined.Arguments, New.Arguments)) {
    if (Common.Variable != Latest.Variable)
      Common.Variable = 0;
    for (auto [Old, Fresh] : llvm::zip(Common.Slots, Latest.Slots))
      if (Old != Fresh)
        Old = {};
  }
  if (Past.ForksAtFirst == Run.forks())
    Past.Certain.push_back(std::move(New));
  else if (Past.ForksAtFirst == Run.forksAtLimit() && !Past.Certain.empty())
    Past.WasCutShort |= knowsLess(New, Past.Certain.back());
}

void Visits::giveUp(SourceLocation Loc, StringRef Reason) {
  Found.Gaps.push_back({All.entry(), Loc, Reason});
}

void Visits::unseen(const flow::Unseen &Code) {
  if (Code.Why == flow::Unseen::TooDeep &&
      All.Code.TileFunctions.contains(Code.Callee->getDefinition()))
    giveUp(cast<Expr>(Code.Where).getExprLoc(),
           "calls that are recursive or nest too deeply are not followed");
}

void Visits::finish(bool IsComplete) {
  auto OfRun = Seen.takeVector();
  if (!IsComplete)
    return giveUp(All.entry()->getLocation(),
                  "the function is too large to follow addresses through");
  for (auto &[Key, Past] : OfRun) {
    // A first pass alone may have come through a branch that it never takes.
    if (Past.Certain.size() < 2)
      Past.Certain = {std::move(Past.Joined)};
    if (Past.WasCutShort)
      giveUp(Key.first->getEndLoc(),
             "only the first passes of a loop are followed");
    for (Visit &New : Past.Certain)
      if (Kept.insert({Key.first, hashOf(New)}).second)
        Found.Visits[Key.first].push_back(std::move(New));
  }
}

} // namespace tilelint::pto
