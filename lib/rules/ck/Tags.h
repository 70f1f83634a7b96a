// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The types and enumerators that CK's templates take, and their spellings.
/// In each enumeration, `Other` is something that tilelint does not know.
/// Each table is indexed by its key, which a test confirms.

#ifndef TILELINT_RULES_CK_TAGS_H
#define TILELINT_RULES_CK_TAGS_H

#include "../EnumSet.h"
#include "Support.h"
#include <string_view>

namespace tilelint::ck {

/// An enumerator with CK's name for it.
struct TagInfo {
  Int Key;
  Literal Name;
  template <typename Enum>
  constexpr TagInfo(Enum Key, Literal Name)
      : Key(static_cast<Int>(Key)), Name(Name) {}
};

enum class DataType {
  Other,
  F64,
  F32,
  TF32,
  F16,
  BF16,
  F8,
  BF8,
  I32,
  I8,
  // Each object of these packs several values.
  I4,
  F4,
  F6,
  BF6,
  Last = BF6
};

struct DataTypeInfo {
  DataType Key;
  Literal Name;
  Int Bytes;
  /// The values in one object.
  Int Packs = 1;
};
inline constexpr DataTypeInfo DataTypes[] = {
    {DataType::Other, "", 1},
    {DataType::F64, "double", 8},
    {DataType::F32, "float", 4},
    {DataType::TF32, "tf32_t", 4},
    {DataType::F16, "half_t", 2},
    {DataType::BF16, "bhalf_t", 2},
    {DataType::F8, "f8_t", 1},
    {DataType::BF8, "bf8_t", 1},
    {DataType::I32, "int32_t", 4},
    {DataType::I8, "int8_t", 1},
    {DataType::I4, "pk_i4_t", 1, 2},
    {DataType::F4, "f4x2_pk_t", 1, 2},
    {DataType::F6, "f6x16_pk_t", 12, 16},
    {DataType::BF6, "bf6x16_pk_t", 12, 16}};

constexpr Int bytesOf(DataType Type) {
  return DataTypes[static_cast<int>(Type)].Bytes;
}
constexpr Int packingOf(DataType Type) {
  return DataTypes[static_cast<int>(Type)].Packs;
}
constexpr bool isFloat8(DataType Type) {
  return Type == DataType::F8 || Type == DataType::BF8;
}

/// A layout at any rank, named after its two-dimensional member.
enum class LayoutKind {
  Other,
  // Inputs.
  StridedNHWC,
  GNHWC,
  NHWGC,
  NGCHW,
  NCHW,
  GNCHW,
  NHWC,
  // Weights.
  StridedKYXC,
  GKYXC,
  KYXGC,
  GKCYX,
  KCYX,
  KYXC,
  // Outputs.
  StridedNHWK,
  GNHWK,
  NHWGK,
  NGKHW,
  NKHW,
  GNKHW,
  NHWK,
  // Reductions.
  StridedNHW,
  GNHW,
  NHWG,
  // These have no rank: G_K, and the layouts of a GEMM's matrices.
  Bias,
  RowMajor,
  ColumnMajor,
  /// Already in the order in which the matrix instruction takes it.
  Preshuffled,
};

struct LayoutInfo {
  LayoutKind Key;
  /// At ranks 1, 2 and 3.
  Literal Names[3];
};
inline constexpr LayoutInfo Layouts[] = {
    {LayoutKind::Other, {}},
    {LayoutKind::StridedNHWC, {"G_NW_C", "G_NHW_C", "G_NDHW_C"}},
    {LayoutKind::GNHWC, {"GNWC", "GNHWC", "GNDHWC"}},
    {LayoutKind::NHWGC, {"NWGC", "NHWGC", "NDHWGC"}},
    {LayoutKind::NGCHW, {"NGCW", "NGCHW", "NGCDHW"}},
    {LayoutKind::NCHW, {"NCW", "NCHW", "NCDHW"}},
    {LayoutKind::GNCHW, {"GNCW", "GNCHW", "GNCDHW"}},
    {LayoutKind::NHWC, {"NWC", "NHWC", "NDHWC"}},
    {LayoutKind::StridedKYXC, {"G_K_X_C", "G_K_YX_C", "G_K_ZYX_C"}},
    {LayoutKind::GKYXC, {"GKXC", "GKYXC", "GKZYXC"}},
    {LayoutKind::KYXGC, {"KXGC", "KYXGC", "KZYXGC"}},
    {LayoutKind::GKCYX, {"GKCX", "GKCYX", "GKCZYX"}},
    {LayoutKind::KCYX, {"KCX", "KCYX", "KCZYX"}},
    {LayoutKind::KYXC, {"KXC", "KYXC", "KZYXC"}},
    {LayoutKind::StridedNHWK, {"G_NW_K", "G_NHW_K", "G_NDHW_K"}},
    {LayoutKind::GNHWK, {"GNWK", "GNHWK", "GNDHWK"}},
    {LayoutKind::NHWGK, {"NWGK", "NHWGK", "NDHWGK"}},
    {LayoutKind::NGKHW, {"NGKW", "NGKHW", "NGKDHW"}},
    {LayoutKind::NKHW, {"NKW", "NKHW", "NKDHW"}},
    {LayoutKind::GNKHW, {"GNKW", "GNKHW", "GNKDHW"}},
    {LayoutKind::NHWK, {"NWK", "NHWK", "NDHWK"}},
    {LayoutKind::StridedNHW, {"G_NW", "G_NHW", "G_NDHW"}},
    {LayoutKind::GNHW, {"GNW", "GNHW", "GNDHW"}},
    {LayoutKind::NHWG, {"NWG", "NHWG", "NDHWG"}},
    {LayoutKind::Bias, {"G_K"}},
    {LayoutKind::RowMajor, {"RowMajor"}},
    {LayoutKind::ColumnMajor, {"ColumnMajor"}},
    {LayoutKind::Preshuffled, {"MFMA"}}};

struct Layout {
  LayoutKind Kind = LayoutKind::Other;
  Int Rank = 0;

  /// A tag packs both fields, and is 0 for `Other`.
  static constexpr Layout fromTag(Int Tag) {
    return {static_cast<LayoutKind>((Tag + 2) / 3), (Tag + 2) % 3 + 1};
  }
  constexpr Int tag() const { return static_cast<Int>(Kind) * 3 + Rank - 3; }
  constexpr bool isOfMatrix() const { return Kind >= LayoutKind::RowMajor; }
  constexpr std::string_view name() const {
    return Layouts[static_cast<int>(Kind)].Names[Rank - 1];
  }
};

enum class Operation { Other, PassThrough };

struct OperationInfo {
  std::string_view Name;
  /// How many D tensors its call operator takes.
  Int DTensors;
  /// What it does with the GEMM's product.
  enum { Transforms, Scales, AddsTo } Does = Transforms;
  /// Its objects hold factors or bounds.
  bool HasState = false;
};
/// Only the first two rows have an enumerator.
inline constexpr OperationInfo Operations[] = {
    {"", 0},
    {"PassThrough", 0},
    {"Scale", 0, OperationInfo::Scales, true},
    {"Relu", 0},
    {"Clamp", 0, OperationInfo::Transforms, true},
    {"ConvScale", 0, OperationInfo::Scales, true},
    {"ConvInvscale", 0, OperationInfo::Scales, true},
    {"ConvScaleRelu", 0, OperationInfo::Transforms, true},
    {"Activation_Mul_Clamp", 0, OperationInfo::Transforms, true},
    {"FastGelu", 0},
    {"UnarySquare", 0},
    {"UnaryAbs", 0},
    {"UnaryDivide", 0, OperationInfo::Transforms, true},
    {"Bilinear", 1, OperationInfo::Transforms, true},
    {"ConvScaleAdd", 1, OperationInfo::Transforms, true},
    {"AddRelu", 1},
    {"AddClamp", 1, OperationInfo::Transforms, true},
    {"Activation_Mul2_Clamp", 1, OperationInfo::Transforms, true},
    {"Add_Activation_Mul_Clamp", 1, OperationInfo::Transforms, true},
    {"Add_Mul_Activation_Mul_Clamp", 1, OperationInfo::Transforms, true},
    {"Add", 1, OperationInfo::AddsTo},
    {"Multiply", 1, OperationInfo::Scales},
    {"AddFastGelu", 1},
    {"AddSilu", 1},
    {"MultiplyFastGelu", 1},
    {"AddAdd", 2, OperationInfo::AddsTo},
    {"AddMultiply", 2},
    {"MultiplyAdd", 2},
    {"MultiplyMultiply", 2, OperationInfo::Scales},
    {"AddAddFastGelu", 2},
    {"MultiplyAddFastGelu", 2},
    {"AddReluAdd", 2},
    {"ScaleAddScaleAddRelu", 2, OperationInfo::Transforms, true},
    {"Add_Activation_Mul2_Clamp", 2, OperationInfo::Transforms, true},
    {"Add_Mul2_Activation_Mul_Clamp", 2, OperationInfo::Transforms, true},
    {"BiasNormalizeInInferClamp", 5, OperationInfo::Transforms, true}};

/// Operations around a reduction, then the reductions for which 0 is not
/// neutral.
enum class Reduction { Other, PassThrough, Square, Abs, Divide, Max, Min, Mul };
inline constexpr std::string_view ReductionNames[] = {
    "",    "PassThrough", "UnarySquare", "UnaryAbs", "UnaryDivide",
    "Max", "Min",         "Mul"};

/// The backward directions have enumerations of their own, with some of these.
enum class ConvSpec {
  Other,
  Default,
  Filter1x1Pad0,
  Filter1x1Stride1Pad0,
  OddC,
  Filter3x3
};
inline constexpr TagInfo ConvSpecNames[] = {
    {ConvSpec::Other, ""},
    {ConvSpec::Default, "Default"},
    {ConvSpec::Filter1x1Pad0, "Filter1x1Pad0"},
    {ConvSpec::Filter1x1Stride1Pad0, "Filter1x1Stride1Pad0"},
    {ConvSpec::OddC, "OddC"},
    {ConvSpec::Filter3x3, "Filter3x3"}};

enum class GemmSpec {
  Other,
  Default,
  MPadding,
  NPadding,
  KPadding,
  MNPadding,
  MKPadding,
  NKPadding,
  MNKPadding
};

struct GemmSpecInfo {
  GemmSpec Key;
  Literal Name;
  bool PadsM, PadsN, PadsK;
};
inline constexpr GemmSpecInfo GemmSpecs[] = {
    {GemmSpec::Other, "", false, false, false},
    {GemmSpec::Default, "Default", false, false, false},
    {GemmSpec::MPadding, "MPadding", true, false, false},
    {GemmSpec::NPadding, "NPadding", false, true, false},
    {GemmSpec::KPadding, "KPadding", false, false, true},
    {GemmSpec::MNPadding, "MNPadding", true, true, false},
    {GemmSpec::MKPadding, "MKPadding", true, false, true},
    {GemmSpec::NKPadding, "NKPadding", false, true, true},
    {GemmSpec::MNKPadding, "MNKPadding", true, true, true}};

enum class Scheduler { Other, Intrawave, Interwave };
inline constexpr TagInfo SchedulerNames[] = {
    {Scheduler::Other, ""},
    {Scheduler::Intrawave, "Intrawave"},
    {Scheduler::Interwave, "Interwave"}};

enum class LoopScheduler { Other, Default, Interwave };
inline constexpr TagInfo LoopSchedulerNames[] = {
    {LoopScheduler::Other, ""},
    {LoopScheduler::Default, "Default"},
    {LoopScheduler::Interwave, "Interwave"}};

/// BlockGemmPipelineVersion, and also PipelineVersion, which has no v3 or v5.
/// Versions compare as numbers.
enum class Pipeline {
  Other,
  V1 = 1,
  V2 = 2,
  V3 = 3,
  V4 = 4,
  V5 = 5,
  Last = V5
};
using PipelineSet = EnumSet<Pipeline>;
inline constexpr TagInfo PipelineNames[] = {
    {Pipeline::Other, ""}, {Pipeline::V1, "v1"}, {Pipeline::V2, "v2"},
    {Pipeline::V3, "v3"},  {Pipeline::V4, "v4"}, {Pipeline::V5, "v5"}};

enum class TensorSpec { Other, Default, Packed };
inline constexpr TagInfo TensorSpecNames[] = {{TensorSpec::Other, ""},
                                              {TensorSpec::Default, "Default"},
                                              {TensorSpec::Packed, "Packed"}};

enum class Store { Other, Set, AtomicAdd, AtomicMax, Add };
inline constexpr TagInfo StoreNames[] = {{Store::Other, ""},
                                         {Store::Set, "Set"},
                                         {Store::AtomicAdd, "AtomicAdd"},
                                         {Store::AtomicMax, "AtomicMax"},
                                         {Store::Add, "Add"}};

/// What a template parameter takes.
enum class Kind {
  /// An integer of at least 1.
  Size,
  /// An integer of at least 0.
  Count,
  /// An integer whose range a rule of its own decides.
  Integer,
  Flag,
  /// A ck::Sequence of sizes.
  Lengths,
  /// A ck::Sequence that orders dimensions.
  Order,
  /// A ck::Sequence of vector widths: the output's, and one for each D tensor.
  Widths,
  /// A layout or a ck::Tuple of them.
  Layout,
  /// A data type or a ck::Tuple of them.
  DataType,
  Operation,
  ConvSpec,
  GemmSpec,
  Scheduler,
  LoopScheduler,
  BlockPipeline,
  GridPipeline,
  TensorSpec,
  Store,
  /// A tuple of what is done to the output before or while it is reduced.
  Reduction,
  /// A type of which rules know at most the length, if it is a tuple.
  Opaque,
  Last = Opaque
};

constexpr bool isNumeric(Kind K) {
  return K == Kind::Size || K == Kind::Count || K == Kind::Integer ||
         K == Kind::Flag;
}
/// Whether any type will do, and rules need not know it.
constexpr bool isOpen(Kind K) {
  return K == Kind::Reduction || K == Kind::Opaque;
}
constexpr bool isSequence(Kind K) {
  return K == Kind::Lengths || K == Kind::Order || K == Kind::Widths;
}

/// Empty unless \p K is an enumeration with nothing but names.
constexpr Span<TagInfo> enumeratorsOf(Kind K) {
  switch (K) {
  case Kind::ConvSpec:
    return ConvSpecNames;
  case Kind::Scheduler:
    return SchedulerNames;
  case Kind::LoopScheduler:
    return LoopSchedulerNames;
  case Kind::BlockPipeline:
  case Kind::GridPipeline:
    return PipelineNames;
  case Kind::TensorSpec:
    return TensorSpecNames;
  case Kind::Store:
    return StoreNames;
  default:
    return {};
  }
}
constexpr bool isEnumeration(Kind K) {
  return K == Kind::GemmSpec || enumeratorsOf(K).size() != 0;
}

/// The number of tags of \p K, `Other` included.
constexpr Int tagCount(Kind K) {
  switch (K) {
  case Kind::Layout:
    return 3 * Span<LayoutInfo>(Layouts).size() - 2;
  case Kind::DataType:
    return Span<DataTypeInfo>(DataTypes).size();
  case Kind::Operation:
    return Span<OperationInfo>(Operations).size();
  case Kind::Reduction:
    return Span<std::string_view>(ReductionNames).size();
  case Kind::GemmSpec:
    return Span<GemmSpecInfo>(GemmSpecs).size();
  default:
    return enumeratorsOf(K).size();
  }
}

/// CK's unqualified name for a tag. Empty for `Other`.
constexpr std::string_view tagName(Kind K, Int Tag) {
  if (Tag <= 0 || Tag >= tagCount(K))
    return {};
  switch (K) {
  case Kind::Layout:
    return Layout::fromTag(Tag).name();
  case Kind::DataType:
    return DataTypes[Tag].Name;
  case Kind::Operation:
    return Operations[Tag].Name;
  case Kind::Reduction:
    return ReductionNames[Tag];
  case Kind::GemmSpec:
    return GemmSpecs[Tag].Name;
  default:
    return enumeratorsOf(K)[Tag].Name;
  }
}

/// The tag with this unqualified name, or 0 for `Other`.
constexpr Int tagNamed(Kind K, std::string_view Name) {
  for (Int Tag = 1, Count = tagCount(K); Tag < Count; ++Tag)
    if (tagName(K, Tag) == Name && !Name.empty())
      return Tag;
  return 0;
}

/// The namespace or enumeration in which CK declares \p Tag.
constexpr std::string_view scopeOf(Kind K, Int Tag = 0) {
  switch (K) {
  case Kind::Layout:
    return Layout::fromTag(Tag).isOfMatrix() ? "ck::tensor_layout::gemm"
                                             : "ck::tensor_layout::convolution";
  case Kind::Operation:
    return "ck::tensor_operation::element_wise";
  case Kind::Reduction:
    return Tag != 0 && Tag < static_cast<Int>(Reduction::Max)
               ? scopeOf(Kind::Operation)
               : "ck::reduce";
  case Kind::ConvSpec:
    return "ck::tensor_operation::device::ConvolutionForwardSpecialization";
  case Kind::GemmSpec:
    return "ck::tensor_operation::device::GemmSpecialization";
  case Kind::Scheduler:
    return "ck::BlockGemmPipelineScheduler";
  case Kind::LoopScheduler:
    return "ck::LoopScheduler";
  case Kind::BlockPipeline:
    return "ck::BlockGemmPipelineVersion";
  case Kind::GridPipeline:
    return "ck::PipelineVersion";
  case Kind::TensorSpec:
    return "ck::tensor_operation::device::TensorSpecialization";
  case Kind::Store:
    return "ck::InMemoryDataOperationEnum";
  default:
    return "ck";
  }
}

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_TAGS_H
