// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The types and enumerators that CK's templates take, and their spellings.
/// In each enumeration, `Other` is something that tilelint does not know.

#ifndef TILELINT_RULES_CK_TAGS_H
#define TILELINT_RULES_CK_TAGS_H

#include "Support.h"
#include <string_view>

namespace tilelint::ck {

enum class DataType { Other, F64, F32, TF32, F16, BF16, F8, BF8, I32, I8 };
inline constexpr std::string_view DataTypeNames[] = {
    "",        "double", "float", "tf32_t",  "half_t",
    "bhalf_t", "f8_t",   "bf8_t", "int32_t", "int8_t"};

constexpr Int bytesOf(DataType Type) {
  constexpr Int Bytes[] = {1, 8, 4, 4, 2, 2, 1, 1, 4, 1};
  return Bytes[static_cast<int>(Type)];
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
  /// G_K, which has no rank.
  Bias,
};

/// Three to a LayoutKind, in its order: ranks 1, 2 and 3.
// clang-format off
inline constexpr std::string_view LayoutNames[] = {
    "",
    "G_NW_C",  "G_NHW_C",  "G_NDHW_C",   "GNWC", "GNHWC", "GNDHWC",
    "NWGC",    "NHWGC",    "NDHWGC",     "NGCW", "NGCHW", "NGCDHW",
    "NCW",     "NCHW",     "NCDHW",      "GNCW", "GNCHW", "GNCDHW",
    "NWC",     "NHWC",     "NDHWC",
    "G_K_X_C", "G_K_YX_C", "G_K_ZYX_C",  "GKXC", "GKYXC", "GKZYXC",
    "KXGC",    "KYXGC",    "KZYXGC",     "GKCX", "GKCYX", "GKCZYX",
    "KCX",     "KCYX",     "KCZYX",      "KXC",  "KYXC",  "KZYXC",
    "G_NW_K",  "G_NHW_K",  "G_NDHW_K",   "GNWK", "GNHWK", "GNDHWK",
    "NWGK",    "NHWGK",    "NDHWGK",     "NGKW", "NGKHW", "NGKDHW",
    "NKW",     "NKHW",     "NKDHW",      "GNKW", "GNKHW", "GNKDHW",
    "NWK",     "NHWK",     "NDHWK",
    "G_NW",    "G_NHW",    "G_NDHW",     "GNW",  "GNHW",  "GNDHW",
    "NWG",     "NHWG",     "NDHWG",
    "G_K"};
// clang-format on

struct Layout {
  LayoutKind Kind = LayoutKind::Other;
  Int Rank = 0;

  /// From an index into LayoutNames.
  static constexpr Layout fromTag(Int Tag) {
    return {static_cast<LayoutKind>((Tag + 2) / 3), (Tag + 2) % 3 + 1};
  }
  constexpr Int tag() const { return static_cast<Int>(Kind) * 3 + Rank - 3; }
};

enum class Operation { Other, PassThrough };

struct OperationInfo {
  std::string_view Name;
  /// How many D tensors its call operator takes.
  Int DTensors;
};
inline constexpr OperationInfo Operations[] = {
    {"", 0},
    {"PassThrough", 0},
    {"Scale", 0},
    {"Relu", 0},
    {"Clamp", 0},
    {"ConvScale", 0},
    {"ConvInvscale", 0},
    {"ConvScaleRelu", 0},
    {"Activation_Mul_Clamp", 0},
    {"Bilinear", 1},
    {"ConvScaleAdd", 1},
    {"AddRelu", 1},
    {"AddClamp", 1},
    {"Activation_Mul2_Clamp", 1},
    {"Add_Activation_Mul_Clamp", 1},
    {"Add_Mul_Activation_Mul_Clamp", 1},
    {"AddReluAdd", 2},
    {"ScaleAddScaleAddRelu", 2},
    {"Add_Activation_Mul2_Clamp", 2},
    {"Add_Mul2_Activation_Mul_Clamp", 2},
    {"BiasNormalizeInInferClamp", 5}};

enum class ConvSpec {
  Other,
  Default,
  Filter1x1Pad0,
  Filter1x1Stride1Pad0,
  OddC,
  Filter3x3
};
inline constexpr std::string_view ConvSpecNames[] = {
    "",     "Default",  "Filter1x1Pad0", "Filter1x1Stride1Pad0",
    "OddC", "Filter3x3"};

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
inline constexpr std::string_view GemmSpecNames[] = {
    "",          "Default",   "MPadding",  "NPadding",  "KPadding",
    "MNPadding", "MKPadding", "NKPadding", "MNKPadding"};

enum class Scheduler { Other, Intrawave, Interwave };
inline constexpr std::string_view SchedulerNames[] = {"", "Intrawave",
                                                      "Interwave"};

enum class LoopScheduler { Other, Default, Interwave };
inline constexpr std::string_view LoopSchedulerNames[] = {"", "Default",
                                                          "Interwave"};

/// BlockGemmPipelineVersion, and also PipelineVersion, which has no v3 or v5.
enum class Pipeline { Other, V1, V2, V3, V4, V5 };
inline constexpr std::string_view PipelineNames[] = {"",   "v1", "v2",
                                                     "v3", "v4", "v5"};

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
  /// A type of which rules know at most the length, if it is a tuple.
  Opaque,
};

constexpr bool isNumeric(Kind K) { return K <= Kind::Flag; }
constexpr bool isSequence(Kind K) {
  return K == Kind::Lengths || K == Kind::Order;
}
constexpr bool isEnumeration(Kind K) {
  return K >= Kind::ConvSpec && K <= Kind::GridPipeline;
}

namespace detail {
constexpr Span<std::string_view> tagNames(Kind K) {
  switch (K) {
  case Kind::Layout:
    return LayoutNames;
  case Kind::DataType:
    return DataTypeNames;
  case Kind::ConvSpec:
    return ConvSpecNames;
  case Kind::GemmSpec:
    return GemmSpecNames;
  case Kind::Scheduler:
    return SchedulerNames;
  case Kind::LoopScheduler:
    return LoopSchedulerNames;
  case Kind::BlockPipeline:
  case Kind::GridPipeline:
    return PipelineNames;
  default:
    return {};
  }
}
} // namespace detail

/// The number of tags of \p K, `Other` included.
constexpr Int tagCount(Kind K) {
  return K == Kind::Operation ? Span<OperationInfo>(Operations).size()
                              : detail::tagNames(K).size();
}

/// CK's unqualified name for a tag. Empty for `Other`.
constexpr std::string_view tagName(Kind K, Int Tag) {
  if (Tag <= 0 || Tag >= tagCount(K))
    return {};
  return K == Kind::Operation ? Operations[Tag].Name : detail::tagNames(K)[Tag];
}

/// The tag with this unqualified name, or 0 for `Other`.
constexpr Int tagNamed(Kind K, std::string_view Name) {
  for (Int Tag = 1, Count = tagCount(K); Tag < Count; ++Tag)
    if (tagName(K, Tag) == Name)
      return Tag;
  return 0;
}

/// The namespace or enumeration in which CK declares the tags of \p K.
constexpr std::string_view scopeOf(Kind K) {
  switch (K) {
  case Kind::Layout:
    return "ck::tensor_layout::convolution";
  case Kind::Operation:
    return "ck::tensor_operation::element_wise";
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
  default:
    return "ck";
  }
}

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_TAGS_H
