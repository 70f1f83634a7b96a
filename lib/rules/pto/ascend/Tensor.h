// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What a load or a store asks of a tensor's extents and strides. The tile's
/// layout chooses the routine that copies, whatever the tensor's is.

#ifndef TILELINT_RULES_PTO_ASCEND_TENSOR_H
#define TILELINT_RULES_PTO_ASCEND_TENSOR_H

#include "../AscendTile.h"
#include "Terms.h"

namespace tilelint::pto::ascend {

inline constexpr Rule StrideRule = {
    .Name = "tilelint-pto-stride",
    .Summary = "A tensor must not have a stride that the copy ignores",
    .Consequence = "The simulator follows every stride. The device reads or "
                   "writes other addresses.",
    .Details =
        "The device copies each row of a RowMajor tile, and each column of a "
        "ColMajor one, as one run of bytes. The tile's layout decides this "
        "even where the tensor has the other, so a ColMajor column cannot be "
        "stored into a column of an ND matrix. A2/A3 also keeps only 16 bits "
        "of the pitch when it loads ND as NZ.",
    .Upstream = "TStore and TLoadGm2L1Nd2nz in pto-isa",
    .AppliesTo = "TLOAD and TSTORE on Ascend",
    .Options = "target=a2a3",
    .Given = "GlobalTensor<float, Shape<1, 1, 1, 8, 1>, Stride<16, 16, 16, 2, "
             "1>> out(nullptr);",
    .Illegal = "Tile<TileType::Vec, float, 8, 1, BLayout::ColMajor> "
               "sums;\nTSTORE(out, sums);",
    .Legal = "Tile<TileType::Vec, float, 8, 8, BLayout::RowMajor, 8, 1> "
             "sums;\nTSTORE(out, sums);"};

/// A2/A3 counts the lines of a copy in 12 bits.
inline constexpr int MaxBursts = 4095;

inline constexpr std::string_view Ordinals[TensorRank] = {
    "first", "second", "third", "fourth", "last"};

/// The extent at \p Position against \p Bound. \p When ends the message.
constexpr Verdict checkExtent(const Call &C, Target For, int Position,
                              Relation How, std::int64_t Bound,
                              const Text &When) {
  Known Value = C.Global.Extents[Position];
  if (!Value || holds(*Value, How, Bound))
    return std::nullopt;
  return Violation{
      &ShapeRule, R::Memory,
      formatText("has {} as its {} extent, but {} requires {}{} {}", *Value,
                 Ordinals[Position], For, How, Bound, When)};
}

constexpr Verdict checkLeadingOnes(const Call &C, Target For, int Count,
                                   const Text &When) {
  for (int Position = 0; Position < Count; ++Position)
    if (Verdict Fault =
            checkExtent(C, For, Position, Relation::Exactly, 1, When))
      return Fault;
  return std::nullopt;
}

constexpr bool isPlain(TensorLayout Order) {
  return Order == TensorLayout::ND || Order == TensorLayout::DN;
}

/// A load that makes boxes as it goes, as from ND to NZ.
constexpr bool makesBoxes(const Call &C, const Tile &T) {
  return T.Place == L::Mat && isPlain(C.Global.Order) &&
         (T.Order == Layout::NZ || T.Order == Layout::ZN);
}

template <Role Who> constexpr Verdict checkFitsTile(const Call &C, Target For) {
  for (auto [Declared, Valid] :
       {std::pair(M::Rows, M::ValidRows), std::pair(M::Cols, M::ValidCols)})
    if (Verdict Fault =
            ExtentFrom{Who, Declared, R::Memory, Valid, Relation::AtLeast}
                .check(C, For))
      return Fault;
  return std::nullopt;
}

constexpr Verdict checkBoxingLoad(const Call &C, Target For) {
  const Tile &T = *C.tile(R::Dst);
  Text When = formatText("to load {} as {}", C.Global.Order, T.Order);
  if (For == Target::A2A3 || T.Order == Layout::NZ)
    if (Verdict Fault = checkLeadingOnes(C, For, 3, When))
      return Fault;
  if (For == Target::A5)
    return T.Order == Layout::NZ && C.Global.Order == TensorLayout::ND
               ? ExtentFrom{R::Dst, M::Rows, R::Memory, M::ValidRows,
                            Relation::AtLeast}
                     .check(C, For)
               : std::nullopt;
  return checkFitsTile<R::Dst>(C, For);
}

constexpr Verdict checkBoxes(const Call &C, Target For, const Tile &T) {
  int Size = commonBits(C.tile(R::Memory)->Type) / 8;
  Text When = formatText("in an NZ tensor of {}", C.tile(R::Memory)->Type);
  if (Verdict Fault = checkExtent(C, For, 3, Relation::Exactly, 16, When))
    return Fault;
  bool MayKeepAccumulatorBox =
      Size == 4 && C.find(R::Src) && (T.Place == L::Acc || For == Target::A5);
  if (Size == 0 || (MayKeepAccumulatorBox && C.Global.Extents[4] == 16))
    return std::nullopt;
  return checkExtent(C, For, 4, Relation::Exactly, BlockBytes / Size, When);
}

/// A5 takes the extents of some copies from the tensor or the tile alone.
constexpr bool assertsValidShape(const Call &C, Target For, Role Who) {
  const Operand &O = *C.find(Who);
  if (For == Target::A2A3)
    return true;
  if (Who == R::Src)
    return O.Shape.Place == L::Vec || C.Global.Order == TensorLayout::NZ;
  return O.Shape.Place == L::Vec && O.Shape.Order == Layout::RowMajor;
}

/// The copy takes its number of lines from the tensor and their length from the
/// tile. Working kernels rely on that where the tile's extent is dynamic, or
/// where the tensor can only count whole boxes.
constexpr bool copiesRightDespite(const Call &C, Target For, Role Who,
                                  Measure Quantity) {
  const Tile &T = *C.tile(Who);
  bool IsLoad = Who == R::Dst, IsBoxed = T.Order == Layout::NZ;
  bool Shorter = measure(T, Quantity) < measure(C, R::Memory, Quantity);
  if (T.Place == L::Acc)
    return Shorter && (Quantity == M::ValidRows || For == Target::A5);
  Measure Lines = T.Order == Layout::RowMajor ? M::ValidRows : M::ValidCols;
  if (Quantity == Lines)
    return Shorter && (IsLoad || IsBoxed);
  // A2/A3 finds the next line by the tensor's length.
  bool Skews = For == Target::A2A3 && !(IsLoad && IsBoxed) &&
               measure(C, R::Memory, Lines) > 1;
  return !Skews && (Shorter || IsLoad);
}

template <Role Who>
constexpr Verdict checkValidAgainstTensor(const Call &C, Target For) {
  for (Measure Quantity : {M::ValidRows, M::ValidCols})
    if (Verdict Fault =
            ExtentFrom{Who, Quantity, R::Memory, Quantity}.check(C, For);
        Fault && !((C.find(Who)->HasDynamicShape ||
                    C.Global.Order == TensorLayout::NZ) &&
                   copiesRightDespite(C, For, Who, Quantity)))
      return Fault;
  return std::nullopt;
}

template <Role Who>
constexpr Verdict checkTensorShape(const Call &C, Target For) {
  const Tile &T = *C.tile(Who);
  TensorLayout Order = C.Global.Order;
  if ((!isPlain(Order) && Order != TensorLayout::NZ) || C.Global.isEmpty())
    return std::nullopt;
  if (Who == R::Dst && makesBoxes(C, T))
    return checkBoxingLoad(C, For);
  if (Order == TensorLayout::NZ)
    if (Verdict Fault = checkBoxes(C, For, T))
      return Fault;
  if (T.Place == L::Acc && For == Target::A2A3 && Order == TensorLayout::ND)
    if (Verdict Fault = checkLeadingOnes(
            C, For, 3, formatText("to store an accumulator as ND")))
      return Fault;
  if (assertsValidShape(C, For, Who))
    if (Verdict Fault = checkValidAgainstTensor<Who>(C, For))
      return Fault;
  if (bool ByRows = T.Order == Layout::RowMajor; T.Place == L::Vec)
    if (Verdict Fault =
            ExtentFrom{Who, ByRows ? M::Rows : M::Cols, R::Memory,
                       ByRows ? M::ValidRows : M::ValidCols, Relation::AtLeast}
                .check(C, For))
      return Fault;
  if (For == Target::A5 || T.Place == L::Acc)
    return std::nullopt;
  int Lines = T.Order == Layout::RowMajor ? 3 : T.Order == Layout::NZ ? 1 : 4;
  return checkExtent(C, For, Lines, Relation::AtMost, MaxBursts,
                     formatText("for a {} tile", T.Order));
}

constexpr Violation faultOfStride(const Call &C, int Position,
                                  const Text &Why) {
  return {&StrideRule, R::Memory,
          formatText("has {} as its {} stride, but {}",
                     *C.Global.Strides[Position], Ordinals[Position], Why)};
}

/// The accumulator's own store lays the columns of boxes end to end.
constexpr Verdict checkPackedBoxes(const Call &C, Target For) {
  const Tensor &G = C.Global;
  int Packed = G.product({2, 3, 4});
  if (G.Extents[1] <= 1 || Packed == Dynamic || !G.Strides[1] ||
      *G.Strides[1] == Packed)
    return std::nullopt;
  return faultOfStride(
      C, 1,
      formatText("{} ignores that and stores an accumulator as if it were {}",
                 For, Packed));
}

template <Role Who> constexpr Verdict checkStrides(const Call &C, Target For) {
  const Tile &T = *C.tile(Who);
  const Tensor &G = C.Global;
  if (G.Order == TensorLayout::NZ && T.Place == L::Acc)
    return checkPackedBoxes(C, For);
  if (!isPlain(G.Order))
    return std::nullopt;
  bool ByRows = Unboxed.contains(T.Order) ? T.Order == Layout::RowMajor
                                          : G.Order == TensorLayout::ND;
  int Inner = ByRows ? 4 : 3, Outer = ByRows ? 3 : 4;
  std::string_view Line = ByRows ? "row" : "column";
  if (G.Extents[Inner] > 1 && G.Strides[Inner] && *G.Strides[Inner] != 1)
    return faultOfStride(
        C, Inner,
        formatText("{} ignores that and copies each {} of a {} tile as one run",
                   For, Line, T.Order));
  if (G.Extents[Outer] <= 1 || !G.Strides[Outer])
    return std::nullopt;
  if (Who == R::Src && G.Strides[Outer] < G.Extents[Inner])
    return faultOfStride(C, Outer,
                         formatText("a {} has {} elements, so they overwrite "
                                    "each other",
                                    Line, *G.Extents[Inner]));
  if (For == Target::A2A3 && makesBoxes(C, T) && *G.Strides[Outer] > 65535)
    return faultOfStride(C, Outer,
                         formatText("{} keeps only 16 bits of it to load {} as "
                                    "{}",
                                    For, G.Order, T.Order));
  return std::nullopt;
}

/// A2/A3 copies to and from an unboxed Mat tile in whole blocks.
template <Role Who>
constexpr Verdict checkWholeBlocks(const Call &C, Target For) {
  const Tile &T = *C.tile(Who);
  bool ByRows = T.Order == Layout::RowMajor;
  int Size = commonBytes(T.Type);
  if (T.Place != L::Mat || !Unboxed.contains(T.Order) || Size == 0 ||
      (Who == R::Dst && (ByRows ? T.Rows : T.Cols) == 1))
    return std::nullopt;
  return MultipleOf{Who, ByRows ? M::ValidCols : M::ValidRows,
                    BlockBytes / Size}
      .check(C, For);
}

template <Role Who> constexpr Requirements againstTensor() {
  return {Special{"'memory': the valid shape of the tile, in extents that the "
                  "copy can take",
                  checkTensorShape<Who>},
          {Special{"an unboxed Mat tile has lines of whole 32-byte blocks",
                   checkWholeBlocks<Who>},
           A2A3},
          Special{"'memory': no stride that the copy ignores or cuts short",
                  checkStrides<Who>}};
}

constexpr Verdict checkScaleLoad(const Call &C, Target For) {
  TensorLayout Order = C.Global.Order;
  if (Order < TensorLayout::LeftScaleND || Order == TensorLayout::Other)
    return std::nullopt;
  if (For == Target::A2A3)
    return Violation{
        &LayoutRule, R::Memory,
        formatText("has layout {}, but {} allows ND, DN or NZ", Order, For)};
  Layout Boxes = Order < TensorLayout::RightScaleND ? Layout::ZZ : Layout::NN;
  for (Verdict Fault : {LocationIn{R::Dst, L::Mat}.check(C, For),
                        TypeIn{{R::Dst, R::Memory}, E8M0}.check(C, For),
                        LayoutIn{R::Dst, Boxes}.check(C, For)}) {
    if (Fault) {
      appendFormat(Fault->Complaint, ", because the tensor is {}", Order);
      return Fault;
    }
  }
  if (int Box = C.tile(R::Dst)->BoxBytes; Box != ScaleBox)
    return Violation{&LayoutRule, R::Dst,
                     formatText("has boxes of {} bytes, but {} requires {}, "
                                "because the tensor is {}",
                                Box, For, ScaleBox, Order)};
  Text When = formatText("in an {} tensor", Order);
  if (Verdict Fault = checkExtent(C, For, 4, Relation::Exactly, 2, When))
    return Fault;
  if (Order != TensorLayout::LeftScaleZZ && Order != TensorLayout::RightScaleNN)
    return checkLeadingOnes(C, For, 2, When);
  if (Verdict Fault = checkExtent(C, For, 3, Relation::Exactly, 16, When))
    return Fault;
  return checkFitsTile<R::Dst>(C, For);
}

} // namespace tilelint::pto::ascend

#endif // TILELINT_RULES_PTO_ASCEND_TENSOR_H
