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

static size_t hashOf(const Visit &Seen) {
  llvm::hash_code Hash = llvm::hash_value(Seen.Entry);
  for (const SeenArgument &Argument : Seen.Arguments)
    for (const Value &Held : Argument.Slots)
      Hash = llvm::hash_combine(Hash, Argument.Variable, Held.Is, Held.Number,
                                Held.Base);
  return Hash;
}

/// A loop whose count is an input may never make more passes than these.
static constexpr unsigned LikelyPasses = 2;
static constexpr size_t MaxVisitsOfCall = 4096;

void Visits::operation(const Site &Where) {
  flow::Interpreter &Run = All.Run;
  const flow::Search *Path = Run.search();
  if (Path && (Path->hasGuessed() || Path->mostPasses() > LikelyPasses))
    return;
  Visit New{{}, All.entry(), Run.frame().Call};
  SmallVector<Value> Places;
  for (const Expr *Argument : cast<CallExpr>(Where.Whole)->arguments()) {
    SeenArgument &Each = New.Arguments.emplace_back(All.see(*Argument));
    // The caller may never give the inputs that were chosen.
    for (Value &Held : Each.Slots)
      if (Held.Formula != 0)
        Held = {};
    Places.push_back(Run.valueOf(Argument));
    if (Places.back().Is == Value::At)
      Each.Variable = static_cast<int>(llvm::find(Places, Places.back()) -
                                       Places.begin() + 1);
  }
  renumberBases(New);
  if (Path)
    return keep(Where.Whole, std::move(New));
  Visit &Past =
      Joined.insert({{Where.Whole, Run.frame().Locals}, New}).first->second;
  for (auto [Common, Latest] : llvm::zip(Past.Arguments, New.Arguments)) {
    if (Common.Variable != Latest.Variable)
      Common.Variable = 0;
    for (auto [Old, Fresh] : llvm::zip(Common.Slots, Latest.Slots))
      if (Old != Fresh)
        Old = {};
  }
}

/// Past the limit, the latest replaces the one before: a tile runs out of its
/// buffer in the last passes.
void Visits::keep(const Expr *Call, Visit Seen) {
  if (!Kept.insert({Call, hashOf(Seen)}).second)
    return;
  std::vector<Visit> &OfCall = Found.Visits[Call];
  if (OfCall.size() == MaxVisitsOfCall)
    OfCall.pop_back();
  OfCall.push_back(std::move(Seen));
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

void Visits::finish(flow::Ending How) {
  auto OfRun = Joined.takeVector();
  if (All.Run.search() && How == flow::Ending::Returned)
    Followed.insert(All.entry());
  if (How == flow::Ending::TooLong) {
    if (!Followed.contains(All.entry()))
      giveUp(All.entry()->getLocation(),
             "the function is too long to follow to its end");
    return;
  }
  for (auto &[Key, Common] : OfRun)
    keep(Key.first, std::move(Common));
}

} // namespace tilelint::pto
