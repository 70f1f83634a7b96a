// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cktile/rules/Config.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace tilelint::cktile {

const FieldInfo &infoOf(Field F) {
  static constexpr FieldInfo Table[] = {
#define FIELD(Key, ...) {__VA_ARGS__},
#include "cktile/rules/Fields.def"
  };
  return Table[static_cast<size_t>(F)];
}

ArrayRef<KernelInfo> kernels() {
  static constexpr KernelInfo Table[] = {
      {"", Family::Gemm},
      {"GemmKernel", Family::Gemm},
      {"UniversalGemmKernel", Family::Gemm},
      {"GemmKernelMultiD", Family::Gemm},
      {"GemmKernelMultiABD", Family::Gemm},
      {"BatchedGemmKernel", Family::Gemm},
      {"GroupedGemmKernel", Family::Gemm},
      {"StreamKKernel", Family::Gemm},
      {"BatchedContractionKernel", Family::Gemm},
      {"FlatmmKernel", Family::Flatmm},
      {"GroupedFlatmmKernel", Family::Flatmm},
      {"MoeFlatmmKernel", Family::Flatmm},
      {"MXFlatmmKernel", Family::Flatmm},
      {"F16xMXF4FlatmmKernel", Family::Flatmm},
      {"QuantGemmKernel", Family::Quantized},
      {"QuantGroupedGemmKernel", Family::Quantized},
      {"GroupedConvolutionForwardKernel", Family::Forward},
      {"GroupedConvolutionBackwardDataKernel", Family::BackwardData},
      {"GroupedConvolutionBackwardWeightKernel", Family::BackwardWeight},
      {"FmhaFwdKernel", Family::Attention},
      {"FmhaFwdV3Kernel", Family::Attention},
      {"FmhaFwdSplitKVKernel", Family::Attention},
      {"FmhaFwdPagedKVKernel", Family::Attention},
      {"FmhaBatchPrefillWithPagedKVCacheKernel", Family::Attention},
      {"FmhaBwdDQDKDVKernel", Family::AttentionBackward}};
  return Table;
}

ArrayRef<PipelineInfo> pipelines() {
  using T = Trait;
  constexpr FamilySet Any = Gemms - Family::Flatmm, Scaled = Family::Quantized,
                      Fmha = Family::Attention;
  // clang-format off
  static constexpr PipelineInfo Table[] = {
      {"", "", "", {}, {}},
      {"GemmPipelineAgBgCrCompV3", "UniversalGemmPipelineAgBgCrPolicy", "COMPUTE_V3 CompV3", Any,
       {T::Universal, T::OnlyIntrawave, T::CountsLoads}},
      {"GemmPipelineAgBgCrCompV4", "GemmPipelineAgBgCrCompV4DefaultPolicy", "COMPUTE_V4 CompV4", Any,
       {T::Universal, T::OnlyIntrawave, T::NeedsDoubleBuffer}},
      {"GemmPipelineAgBgCrCompV5", "GemmPipelineAgBgCrCompV5DefaultPolicy", "COMPUTE_V5 CompV5", Any,
       {T::Universal, T::OnlyIntrawave, T::PingPong}},
      {"GemmPipelineAgBgCrCompV6", "GemmPipelineAgBgCrCompV6DefaultPolicy", "COMPUTE_V6 CompV6", Any,
       {T::Universal, T::OnlyIntrawave, T::CountsLoads, T::NotForConvolution}, 1},
      {"GemmPipelineAgBgCrCompAsync", "GemmPipelineAgBgCrCompAsyncDefaultPolicy", "COMPUTE_ASYNC CompAsync", Any,
       {T::Universal, T::Async, T::OnlyIntrawave, T::NeedsDoubleBuffer, T::NotForConvolution}, 3},
      {"GemmPipelineAgBgCrMem", "UniversalGemmPipelineAgBgCrPolicy", "MEMORY Mem", Any,
       {T::Universal, T::NeedsScheduler}},
      {"GemmPipelineAGmemBGmemCRegV1", "UniversalGemmPipelineAgBgCrPolicy", "BASIC_V1", Any,
       {T::Universal, T::Basic}},
      {"WeightPreshufflePipelineAGmemBGmemCRegV2", "UniversalWeightPreshufflePipelineAgBgCrPolicy", "PRESHUFFLE_V2 PreshuffleV2", Any,
       {T::Preshuffled, T::NeedsDoubleBuffer, T::NotForConvolution}},
      {"FlatmmPipelineAGmemBGmemCRegV1", "UniversalFlatmmPipelineAgBgCrPolicy", "FLATMM_V1", Family::Flatmm,
       {T::Preshuffled, T::Flatmm}},
      {"MoeFlatmmPipelineAGmemBGmemCRegV1", "UniversalFlatmmPipelineAgBgCrPolicy", "", Family::Flatmm,
       {T::Preshuffled, T::Flatmm}},
      {"BQuantGemmPipelineAgBgCrCompV3", "GemmBQuantPipelineAgBgCrDefaultPolicy", "BQUANT_V3", Scaled,
       {T::Universal, T::OnlyIntrawave}},
      {"AQuantGemmPipelineAgBgCrCompV3", "GemmAQuantPipelineAgBgCrDefaultPolicy", "AQUANT_V3", Scaled,
       {T::Universal, T::OnlyIntrawave}},
      {"AQuantGemmPipelineAgBgCrMem", "GemmAQuantPipelineAgBgCrDefaultPolicy", "", Scaled,
       {T::Universal}},
      {"ABQuantGemmPipelineAgBgCrCompV3", "GemmABQuantPipelineAgBgCrDefaultPolicy", "ABQUANT_V3", Scaled,
       {T::Universal, T::OnlyIntrawave}},
      {"WPQuantBPipelineAgBgCrV2", "GemmWPQuantPipelineAgBgCrPolicy", "", Scaled, {T::Preshuffled}},
      {"WPABQuantBPipelineAgBgCrV2", "GemmWPABQuantPipelineAgBgCrPolicy", "", Scaled, {T::Preshuffled}},
      {"BlockFmhaPipelineQRKSVS", "BlockFmhaPipelineQXKSVSCustomPolicy", "QRKSVS qr", Fmha,
       {T::QxKsVs, T::TwoHeadSteps, T::CountsLoads}},
      {"BlockFmhaPipelineQRKSVSAsync", "BlockFmhaPipelineQXKSVSCustomPolicy", "QRKSVS_ASYNC qr_async", Fmha,
       {T::QxKsVs, T::Async}},
      {"BlockFmhaFwdSplitKVPipelineQRKSVS", "BlockFmhaFwdSplitKVPipelineQRKSVSDefaultPolicy", "", Fmha,
       {T::QxKsVs, T::TwoHeadSteps}},
      {"BlockFmhaFwdPagedKVPipelineQRKSVS", "BlockFmhaFwdPagedKVPipelineQRKSVSDefaultPolicy", "qr_pagedkv", Fmha,
       {T::QxKsVs, T::TwoHeadSteps}},
      {"BlockFmhaBatchPrefillPipelineQRKSVSAsync", "BlockFmhaPipelineQXKSVSCustomPolicy", "", Fmha,
       {T::QxKsVs, T::Async}}};
  // clang-format on
  return Table;
}

FieldSet Config::differences(const Config &Other) const {
  FieldSet Found;
  for (Field F : Given | Other.Given)
    if (get(F) != Other.get(F))
      Found.insert(F);
  return Found;
}

uint64_t Config::hash() const {
  return xxh3_64bits(ArrayRef(reinterpret_cast<const uint8_t *>(Values.data()),
                              sizeof(Values)));
}

ArrayRef<StringRef> tagNames(Kind K) {
  auto NameOf = [](const auto &Row) { return Row.Name; };
  static const auto Kernels = to_vector(map_range(kernels(), NameOf)),
                    Pipelines = to_vector(map_range(pipelines(), NameOf));
  // In the order of DataType.
  static constexpr StringRef Types[] = {
      "",      "double", "float",   "tf32_t", "half_t",    "bf16_t",
      "fp8_t", "bf8_t",  "int32_t", "int8_t", "pk_int4_t", "pk_fp4_t"};
  static constexpr StringRef Layouts[] = {"", "RowMajor", "ColumnMajor"},
                             Epilogues[] = {"", "CShuffle", "Default"},
                             Schedulers[] = {"", "Default", "Intrawave",
                                             "Interwave"};
  switch (K) {
  case Kind::Kernel:
    return Kernels;
  case Kind::Pipeline:
    return Pipelines;
  case Kind::Epilogue:
    return Epilogues;
  case Kind::Type:
    return Types;
  case Kind::Layout:
    return Layouts;
  case Kind::Scheduler:
    return Schedulers;
  default:
    return {};
  }
}

Int tagNamed(Kind K, StringRef Name) {
  ArrayRef<StringRef> Names = tagNames(K);
  const StringRef *Found = find(Names, Name);
  return Found == Names.end() ? 0 : Found - Names.begin();
}

std::string display(Field F, Int Value) {
  Kind K = infoOf(F).Holds;
  if (K == Kind::Number)
    return itostr(Value);
  if (K == Kind::Flag)
    return Value ? "true" : "false";
  return Value ? tagNames(K)[Value].str() : "?";
}

} // namespace tilelint::cktile
