// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/sync/Recorder.h"

using namespace clang;

namespace tilelint::pto {

/// The bits of a FIFO's direction.
static constexpr std::int64_t BothWays = 3, InMemory = 4;
/// Beyond the numbers that the interpreter gives to unknown addresses.
static constexpr unsigned FirstSlotBase = 1U << 30;

Recorder::Fifo &Recorder::fifoOf(const CXXRecordDecl &Class) {
  auto [It, IsNew] = Fifos.try_emplace(&Class);
  Fifo &Ring = It->second;
  const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(&Class);
  if (!IsNew || !Instance || Class.getName() != "TPipe")
    return Ring;
  const std::pair<StringRef, std::int64_t *> Wanted[] = {
      {"FlagID", &Ring.Flag},
      {"DirType", &Ring.Direction},
      {"SlotSize", &Ring.SlotBytes},
      {"SlotNum", &Ring.Slots},
      {"LocalSlotNum", &Ring.LocalSlots}};
  size_t Read = 0;
  for (auto [Parameter, Argument] :
       llvm::zip(*Instance->getSpecializedTemplate()->getTemplateParameters(),
                 Instance->getTemplateArgs().asArray()))
    for (auto [Name, Field] : Wanted)
      if (Parameter->getName() == Name &&
          Argument.getKind() == TemplateArgument::Integral) {
        *Field = Argument.getAsIntegral().getExtValue();
        ++Read;
      }
  Ring.Period = constantOf(Class, "SyncPeriod").value_or(1);
  // A direction of 4 alone carries one word of control.
  Ring.IsModelled = Read == std::size(Wanted) && Ring.Period > 0 &&
                    Ring.Slots > 0 && (Ring.Direction & BothWays) != 0;
  return Ring;
}

void Recorder::addFifoSignal(Step::Kind Is, const Fifo &Ring, Pipe On,
                             std::int64_t Number) {
  Known Flag = Ring.IsModelled ? Known(Number) : std::nullopt;
  if (Targets != Target::A5)
    return addSignal(Is, Is == Step::Await ? Pipe::S : On, Flag,
                     Step::OtherKind);
  addSignal(Is, On, Flag, Step::OneCore);
  if (Flag && Ring.IsSplit && Present->Core == Headers::Cube)
    addSignal(Is, On, *Flag + ascend::SignalNumbers, Step::OneCore);
}

/// Each slot is a place of its own. Where it lies in a buffer differs between
/// releases.
void Recorder::placeInSlot(const Fifo &Ring, const Expr &Operand,
                           std::int64_t Flag, std::int64_t Index) {
  if (!Ring.IsModelled)
    return;
  Value Address{Value::Offset};
  if (All.Lib.tileType(Operand.getType()))
    Address.Base =
        FirstSlotBase + (Flag << 16) +
        Index % (Targets == Target::A5 && (Ring.Direction & InMemory) == 0
                     ? Ring.Slots
                     : std::max<std::int64_t>(Ring.LocalSlots, 1));
  else
    Address = Run.search()
                  ->input({"the FIFO of flag " + std::to_string(Flag),
                           flow::Input::Pointer})
                  .plus(Index % Ring.Slots * Ring.SlotBytes);
  Run.memory().store(All.addressSlot(Run.valueOf(&Operand), Operand.getType()),
                     Address);
}

void Recorder::useFifo(const FoldedCall &Folded) {
  const Call &C = Folded.Values;
  const CXXRecordDecl *Class =
      Folded.argument(Role::Option).getType()->getAsCXXRecordDecl();
  if (!Class || !Class->getName().ends_with("Pipe") ||
      Class->getName().contains("Grid"))
    return addUnknown(/*MayHaveFlags=*/false);
  Fifo &Ring = fifoOf(*Class);
  StringRef Split = enumeratorGivenTo(
      *cast<CallExpr>(Folded.Where->Whole)->getDirectCallee(), "TileSplitAxis");
  if (!Split.empty())
    Ring.IsSplit = Split != "TILE_NO_SPLIT";
  const Tile *Moved = C.tile(C.find(Role::Src) ? Role::Src : Role::Dst);
  bool IsCube = Moved ? Moved->Place != Location::Vec
                      : Present->Core == Headers::Cube,
       Produces = C.Name == "TALLOC" || C.Name == "TPUSH",
       ThroughMemory =
           Targets != Target::A5 || (Ring.Direction & InMemory) != 0;
  std::int64_t Data = Ring.Flag + ((Ring.Direction & BothWays) == BothWays &&
                                           IsCube != Produces
                                       ? 2
                                       : 0),
               Credit = Data + 1;
  Pipe On = Produces        ? (IsCube ? Pipe::FIX : Pipe::MTE3)
            : ThroughMemory ? Pipe::MTE2
            : IsCube        ? Pipe::MTE1
                            : Pipe::V;
  auto Free = [&](bool IsDue) {
    if (!IsDue && Ring.IsModelled)
      return;
    size_t Before = Present->Steps.size();
    addFifoSignal(Step::Signal, Ring, On, Credit);
    for (Step &New : llvm::drop_begin(Present->Steps, Before))
      New.IsAssumed = true;
  };

  if (C.Name == "TALLOC" || (C.Name == "TPUSH" && Moved)) {
    if (!Ring.IsModelled ||
        (Ring.Pushed >= Ring.Slots && Ring.Pushed % Ring.Period == 0))
      addFifoSignal(Step::Await, Ring, On, Credit);
    if (Moved)
      addWork(Folded, On);
    else
      placeInSlot(Ring, Folded.argument(Role::Memory), Data, Ring.Pushed);
    ++Ring.Pushed;
  }
  if (C.Name == "TPUSH")
    addFifoSignal(Step::Signal, Ring, On, Data);
  if (C.Name == "TPOP") {
    addFifoSignal(Step::Await, Ring, On, Data);
    placeInSlot(Ring, Folded.argument(Moved ? Role::Dst : Role::Memory), Data,
                Ring.Popped++);
    if (Moved && ThroughMemory)
      addWork(Folded, Ring.IsModelled ? std::optional(On) : std::nullopt);
    if (Moved && Targets != Target::A5)
      Free(Ring.Popped % Ring.Period == 0);
  }
  if (C.Name == "TFREE" && (Targets == Target::A5 || C.find(Role::Memory)))
    Free(Split.empty() || Ring.Popped % Ring.Period == 0);
}

} // namespace tilelint::pto
