// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Ascend's loads and stores. A tensor's ND and DN layouts are RowMajor and
/// ColMajor here.

#ifndef TILELINT_RULES_PTO_ASCEND_MEMORY_H
#define TILELINT_RULES_PTO_ASCEND_MEMORY_H

#include "Tensor.h"

namespace tilelint::pto::ascend {

/// The layouts of \p Who that go with each layout of the tensor.
constexpr Requirements byTensor(Role Who, LayoutSet ForND, LayoutSet ForDN) {
  return when(is(R::Memory, Layout::RowMajor), {LayoutIn{Who, ForND}}) +
         when(is(R::Memory, Layout::ColMajor), {LayoutIn{Who, ForDN}}) +
         when(is(R::Memory, Layout::NZ), {LayoutIn{Who, Layout::NZ}});
}

inline constexpr LayoutSet FromDNOnA5 = {Layout::ColMajor, Layout::ZN,
                                         Layout::NZ};

inline constexpr Requirements Load =
    on(A2A3, {TypeIn{R::Dst, Wide}, LocationIn{R::Dst, {L::Vec, L::Mat}}}) +
    Requirements{Same{{R::Dst, R::Memory}, M::ElementBytes}} +
    when(is(R::Dst, L::Vec),
         byTensor(R::Dst, Layout::RowMajor, Layout::ColMajor)) +
    when(
        is(R::Dst, L::Mat),
        on(A2A3, byTensor(R::Dst, {Layout::RowMajor, Layout::NZ},
                          {Layout::ColMajor, Layout::ZN})) +
            on(A5, when(is(R::Dst, AnyType - E8M0),
                        byTensor(R::Dst, {Layout::RowMajor, Layout::NZ},
                                 FromDNOnA5)) +
                       when(is(R::Dst, E8M0),
                            byTensor(R::Dst,
                                     {Layout::RowMajor, Layout::NZ, Layout::ZZ},
                                     FromDNOnA5)))) +
    on(A2A3, when(is(R::Dst, Ints64), {LayoutIn{R::Dst, Unboxed}})) +
    on(A5, when(is(R::Dst, L::Mat), when(is(R::Dst, Layout::NZ),
                                         when(is(R::Memory, Unboxed),
                                              {TypeIn{R::Dst, UpTo4Bytes}})))) +
    on(A2A3,
       when(is(R::Dst, L::Vec),
            when(is(R::Dst, Layout::RowMajor),
                 {Extent{R::Dst, M::Rows, MaxBursts, Relation::AtMost}}))) +
    Requirements{
        Special{"a tensor of scales goes into a Mat tile of E8M0 on A5, "
                "ZZ for MX_A and NN for MX_B",
                checkScaleLoad}} +
    againstTensor<R::Dst>();

/// A single row or column is stored whatever its layout.
constexpr Verdict checkStoredLayout(const Call &C, Target For) {
  const Tile *Src = C.tile(R::Src), *Memory = C.tile(R::Memory);
  if (!Src || !Memory || Src->Rows <= 1 || Src->Cols <= 1 ||
      Memory->Order == Layout::Other || Src->Order == Memory->Order)
    return std::nullopt;
  return Violation{
      &LayoutRule,
      R::Src,
      formatText("has layout {}, but {} requires {}, because the tensor is {}",
                 layoutOf(*C.find(R::Src)), For, Memory->Order, C.Global.Order),
      {{}, Memory->Order}};
}

constexpr TypeSet quantizedInStore(DataType Accumulator) {
  return Accumulator == FP32 ? Ints8 : Ints8 | FP16;
}

inline constexpr Requirements Store =
    Requirements{{LocationIn{R::Src, {L::Vec, L::Mat, L::Acc}}, A2A3},
                 {LocationIn{R::Src, {L::Vec, L::Acc}}, A5}} +
    when(with(Quantizers), {LocationIn{R::Src, L::Acc}}) +
    when(is(R::Src, LocationSet{L::Vec, L::Mat}),
         types(R::Src, Wide, AnyType - FP64) +
             Requirements{Same{{R::Src, R::Memory}, M::ElementBytes},
                          Special{"'src': the layout of 'memory', unless it is "
                                  "one row or column",
                                  checkStoredLayout}}) +
    on(A2A3, when(is(R::Src, Ints64), {LayoutIn{R::Src, Unboxed}})) +
    when(is(R::Src, L::Acc),
         Requirements{TypeIn{R::Src, Accumulators},
                      Extent{R::Src, M::Cols, 4095, Relation::AtMost}} +
             when(is(R::Memory, Layout::RowMajor),
                  {Extent{R::Src, M::Rows, 8192, Relation::AtMost}}) +
             when(is(R::Memory, Layout::ColMajor),
                  {LayoutIn{R::Memory, {Layout::RowMajor, Layout::NZ}}}) +
             when(without(Quantizers), {TypeIn{R::Memory, Floats3 | S32}}) +
             when(with(Quantizers),
                  {{TypeFrom{R::Memory, R::Src, quantizedInStore,
                             "S8 or U8; from S32 also FP16"},
                    A2A3},
                   {quantizesOnA5(R::Memory), A5}})) +
    againstTensor<R::Src>();

/// A gather or a scatter takes an index for each row or for each element.
template <Role Who>
constexpr Verdict checkIndexShape(const Call &C, Target For) {
  auto Differ = [](Known A, Known B) { return A && B && *A != *B; };
  Known Rows = measure(C, Who, M::ValidRows),
        IndexRows = measure(C, R::Index, M::ValidRows),
        IndexCols = measure(C, R::Index, M::ValidCols);
  bool AsRow = !Differ(IndexRows, 1) && !Differ(IndexCols, Rows),
       AsColumn = For == Target::A5 && !Differ(IndexCols, 1),
       // Only a template argument can ask for that.
      ByElement = C.find(R::Option) &&
                  !Differ(IndexCols, measure(C, Who, M::ValidCols));
  if (AsRow || (!Differ(IndexRows, Rows) && (AsColumn || ByElement)))
    return std::nullopt;
  return Violation{
      &ShapeRule, R::Index,
      formatText("has another valid shape than {} takes: one "
                 "index for each row of {}, or with Coalesce::Elem "
                 "for each element",
                 For, Who)};
}

template <Role Who> constexpr Requirements indexed() {
  return types(Who, Narrow, Narrow | TypeSet{HiF8, E4M3, E5M2}) +
         Requirements{SameType{{Who, R::Memory}}, TypeIn{R::Index, Ints32}} +
         inVec() +
         on(A2A3,
            rowMajor(R::Index) +
                when(is(R::Memory, Layout::RowMajor), rowMajor(Who)) +
                when(is(R::Memory, Layout::NZ), {LayoutIn{Who, Layout::NZ}})) +
         when(isStatic(Who),
              when(isStatic(R::Index),
                   {Special{"'index': one for each row, or for each element",
                            checkIndexShape<Who>}}));
}

// clang-format off
inline constexpr Operation Memory[] = {
  {"TLOAD", {R::Dst, R::Memory}, Load, Ascend},
  {"TSTORE", {R::Memory, R::Src, R::Scalar}, Store, Ascend},
  {"TSTORE_FP", {R::Memory, R::Src, R::Scales}, Store, Ascend},
  {"TPREFETCH", {R::Dst, R::Memory}, {}, Ascend},
  {"MGATHER", {R::Dst, R::Memory, R::Index}, indexed<R::Dst>(), Ascend},
  {"MSCATTER", {R::Memory, R::Src, R::Index}, indexed<R::Src>(), Ascend},
  {"TPRINT", {R::Src, R::Option}, {}, Ascend},
};

inline constexpr Requirements BetweenDevices = {
  SameType{AllTiles | RoleSet{R::Memory, R::Remote}},
  SameLayout{{R::Memory, R::Remote}}};

/// Those of `pto::comm`. A transfer goes through one staging tile, or two.
inline constexpr Operation Communication[] = {
  {"TPUT", {R::Remote, R::Memory, R::Tmp, R::Option}, BetweenDevices, Ascend},
  {"TPUT", {R::Remote, R::Memory, R::Dst, R::Dst1}, BetweenDevices, Ascend},
  {"TGET", {R::Memory, R::Remote, R::Tmp}, BetweenDevices, Ascend},
  {"TGET", {R::Memory, R::Remote, R::Dst, R::Dst1}, BetweenDevices, Ascend},
  {"TPUT_ASYNC", {R::Remote, R::Memory, R::Option, R::Peer}, BetweenDevices,
   Ascend},
  {"TGET_ASYNC", {R::Memory, R::Remote, R::Option, R::Peer}, BetweenDevices,
   Ascend},
  {"TNOTIFY TWAIT TTEST", {R::Memory, R::Scalar, R::Mode},
   {TypeIn{R::Memory, S32}}, Ascend},
};
// clang-format on

constexpr bool communicates(std::string_view Name) {
  for (const Operation &Op : Communication)
    if (Op.isNamed(Name))
      return true;
  return false;
}

} // namespace tilelint::pto::ascend

#endif // TILELINT_RULES_PTO_ASCEND_MEMORY_H
