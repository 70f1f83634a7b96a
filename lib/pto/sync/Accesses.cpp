// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/sync/Accesses.h"
#include "pto/flow/Kernels.h"

using namespace clang;

namespace tilelint::pto {

/// More than any buffer has.
static constexpr std::int64_t OnChipAddresses = 1 << 20;

/// A kernel has limits for its data that the search does not know. So addresses
/// in global memory are compared only where they hold for any data.
Access accessAt(Location Place, Value Address, Footprint Bytes,
                flow::Search &Inputs) {
  Access New{Place, Address.Base};
  if (Place == GlobalMemory) {
    if (!Address.integer())
      return New;
    auto [Hash, Rest] = Inputs.splitData(Address);
    if (Rest < flow::Formulas::PointerSpacing || !llvm::isInt<48>(Rest))
      return New;
    New.Base = Hash;
    Address.Number = Rest;
  } else if (!Address.isNumber() || Address.Number < 0 ||
             Address.Number >= OnChipAddresses) {
    return New;
  }
  New.Most = New.Bytes = Bytes.at(Address.Number + Bytes.Start);
  return New;
}

/// Of the first matrix of a tensor, as far as \p Moved has room for it.
static Footprint footprintOf(const Tensor &Global, TypeSet Type,
                             const Tile &Moved) {
  std::int64_t Size = std::max(commonBytes(Type), 1);
  bool IsND = Global.Order == TensorLayout::ND;
  if (!IsND && Global.Order != TensorLayout::DN)
    return {1, Size};
  auto Extent = [&](int Position) {
    return std::clamp<std::int64_t>(
        Global.Extents[Position].value_or(1), 1,
        std::max(Position == 3 ? Moved.ValidRows : Moved.ValidCols, 1));
  };
  int Outer = IsND ? 3 : 4, Inner = IsND ? 4 : 3;
  std::int64_t Stride = Global.Strides[Outer].value_or(0);
  if (Stride < Extent(Inner) || !llvm::isInt<32>(Stride))
    return {1, Extent(Inner) * Size};
  return {Extent(Outer), Extent(Inner) * Size, Stride * Size};
}

/// The part of \p Whole that \p Part is copied from or to.
static std::optional<Footprint> windowOf(const Call &C, Role Whole, Role Part) {
  const Operand *Row = C.find(Role::RowOffset), *Col = C.find(Role::ColOffset);
  Tile Window = *C.tile(Whole);
  Window.ValidRows = C.tile(Part)->ValidRows;
  Window.ValidCols = C.tile(Part)->ValidCols;
  Known Offset = offsetIn(Window, Row ? Row->Integer.value_or(-1) : 0,
                          Col ? Col->Integer.value_or(-1) : 0);
  if (!Offset)
    return std::nullopt;
  // Only a window that starts with a block is made of whole blocks.
  if (BoxedLayouts.contains(Window.Order) && *Offset % BlockBytes != 0)
    return Footprint{1, 1, 0, *Offset};
  return footprintOf(Window).at(*Offset);
}

static std::optional<Footprint> scratchOf(const Operation &Op, const Call &C,
                                          TargetSet Targets) {
  for (const Requirement &Need : Op.Needs)
    if (const auto *Use = std::get_if<Scratch>(&Need.What);
        Use && Targets.size() == 1 && Op.applies(Need, Targets.front()) &&
        llvm::all_of(Need.If, [&](const Condition &If) { return If.holds(C); }))
      return Use->Use(C, Targets.front());
  return std::nullopt;
}

/// It then leaves the valid elements alone, so it may run beside their load.
static bool padsInPlace(const Call &C) {
  if (!StringRef(C.Name).starts_with("TFILLPAD"))
    return false;
  const Operand &Dst = *C.find(Role::Dst), &Src = *C.find(Role::Src);
  return C.Name == "TFILLPAD_INPLACE" ||
         (Dst.Address == Src.Address && Dst.Base == Src.Base);
}

/// The last element, if that is padding.
static std::optional<Footprint> paddingOf(const Call &C, Role Who) {
  const Tile &Dst = *C.tile(Role::Dst), &Src = *C.tile(Role::Src);
  Known Last = offsetIn(Dst, Dst.Rows - 1, Dst.Cols - 1);
  if (Who != Role::Dst || !Last || Src.ValidRows <= 0 || Src.ValidCols <= 0 ||
      (Src.ValidRows >= Dst.Rows && Src.ValidCols >= Dst.Cols))
    return std::nullopt;
  return Footprint{1, commonBytes(Dst.Type), 0, *Last};
}

/// From the start of the operand. Nothing if no byte is certain.
static std::optional<Footprint> bytesOf(const Operation &Op, const Call &C,
                                        const Operand &O, TargetSet Targets) {
  if (O.For == Role::Tmp)
    return scratchOf(Op, C, Targets);
  // The first pass of a histogram has no index to go by.
  if (O.For == Role::Index && C.Name == "THISTOGRAM")
    return std::nullopt;
  if (O.For == Role::Src && StringRef(C.Name).starts_with("TEXTRACT"))
    return windowOf(C, Role::Src, Role::Dst);
  if (O.For == Role::Dst && StringRef(C.Name).starts_with("TINSERT"))
    return windowOf(C, Role::Dst, Role::Src);
  const Tile *Memory = C.tile(Role::Memory);
  if (O.For == Role::Memory) {
    const Tile *Moved = C.tile(C.find(Role::Dst) ? Role::Dst : Role::Src);
    return Moved ? std::optional(footprintOf(C.Global, O.Shape.Type, *Moved))
                 : std::nullopt;
  }
  // A transfer moves no more than its tensor has.
  Tile Used = O.Shape;
  if (Memory && C.Global.Order <= TensorLayout::DN) {
    Used.ValidRows = std::min(Used.ValidRows, Memory->ValidRows);
    Used.ValidCols = std::min(Used.ValidCols, Memory->ValidCols);
  }
  return footprintOf(Used);
}

/// TQUANT takes some of its results by pointer.
static std::optional<Access> accessThrough(const Expr &Pointer, Kernels &All) {
  QualType Type = Pointer.getType()->getPointeeType();
  TileType Class = Type.isNull() ? nullptr : All.Lib.tileType(Type);
  std::optional<Tile> Shape = Class ? All.Lib.read(Class) : std::nullopt;
  if (!Shape)
    return std::nullopt;
  Access New = accessAt(
      Shape->Place,
      All.Run.memory().load(All.addressSlot(All.Run.valueOf(&Pointer), Type)),
      {1, std::max<std::int64_t>(declaredBytes(*Shape), 1)}, *All.Run.search());
  New.Bytes.reset();
  New.Writes = true;
  return New;
}

/// It gives zeros whatever the integers were. With floats, a NaN would stay.
static bool clearsIntegers(const Call &C) {
  const Operand *First = C.find(Role::Src0), *Second = C.find(Role::Src1);
  return isAmong(C.Name, "TSUB TXOR") && First->Address == Second->Address &&
         First->Shape.Type.within(ascend::Ints);
}

SmallVector<Access, 0> accessesOf(const FoldedCall &Folded, Kernels &All,
                                  TargetSet Targets) {
  flow::Search &Inputs = *All.Run.search();
  Visit Seen{{}, nullptr, nullptr};
  bool IsEmpty = false, IsLonger = false;
  // With the extents that this run has, whatever decides them.
  Call Chosen = Folded.Values;
  if (StringRef(Chosen.Name).starts_with("TFILLPAD"))
    Chosen = withConstants(Folded, {{All.see(Folded.argument(Role::Dst)),
                                     All.see(Folded.argument(Role::Src))},
                                    nullptr,
                                    nullptr});
  for (auto [O, Argument] :
       llvm::zip(Folded.Values.Operands, Folded.Where->Arguments)) {
    SeenArgument &Given = Seen.Arguments.emplace_back(All.see(*Argument));
    if (O.For > Role::Memory)
      continue;
    bool IsTile = isTile(O.For);
    for (auto [Slot, Held] : llvm::enumerate(Given.Slots)) {
      if (IsTile && Slot != ValidRowsSlot && Slot != ValidColsSlot)
        continue;
      IsEmpty |= Held.integer() == 0 && O.For != Role::Tmp && Slot < TensorRank;
      if ((Inputs.kindsIn(Held.Formula) & flow::Input::Data) != 0) {
        IsLonger |= Slot < TensorRank;
        Held = {};
      }
    }
  }
  Call C = withConstants(Folded, Seen);
  SmallVector<Access, 0> Result;
  for (auto [O, Argument, Given] :
       llvm::zip(C.Operands, Folded.Where->Arguments, Seen.Arguments)) {
    if (std::optional<Access> Pointed = accessThrough(*Argument, All))
      Result.push_back(*Pointed);
    if (O.For > Role::Memory ||
        (isTile(O.For) && O.Shape.Place == GlobalMemory))
      continue;
    Value Address = isTile(O.For)
                        ? Given.Slots[AddressSlot]
                        : All.Run.memory().load(All.addressSlot(
                              All.Run.valueOf(Argument), Argument->getType()));
    Location Place = isTile(O.For) ? O.Shape.Place : GlobalMemory;
    std::optional<Footprint> Bytes = IsEmpty ? std::nullopt
                                     : padsInPlace(C)
                                         ? paddingOf(Chosen, O.For)
                                         : bytesOf(*Folded.Op, C, O, Targets);
    Access &New = Result.emplace_back(
        accessAt(Place, Address, Bytes.value_or(Footprint()), Inputs));
    if (New.Most && isTile(O.For))
      New.Most = {1, std::max<std::int64_t>(declaredBytes(O.Shape), 1), 0,
                  Address.Number};
    if (!Bytes)
      New.Bytes.reset();
    New.Reads = ascend::reads(C, O.For) && !clearsIntegers(C);
    New.Writes = ascend::writes(C, O.For);
    New.IsScratch = O.For == Role::Tmp;
    New.IsLonger = IsLonger;
    New.Operand = Argument;
  }
  return Result;
}

} // namespace tilelint::pto
