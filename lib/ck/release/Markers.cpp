// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/release/Markers.h"
#include "rules/ck/ResourceRules.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace tilelint::ck {
namespace {

constexpr StringRef Device = "ck::tensor_operation::device",
                    LaunchBounds = "__launch_bounds__(";

/// A declaration that came with a feature.
struct NameMarker {
  Feature Shows;
  StringRef Namespace, Name;
  /// Where this is declared, the lack of the other shows the lack of the
  /// feature. Otherwise its header may just not be included.
  StringRef Witness;
};

constexpr NameMarker NameMarkers[] = {
    {Feature::Gfx12, "ck", "is_gfx12_supported", "get_device_name"},
    {Feature::ChannelsFirstImages, "ck::tensor_layout::convolution", "NGCHW",
     "G_NDHW_C"},
    {Feature::PackedInt4, "ck", "pk_i4_t", ""},
    {Feature::OcpFloats, "ck", "f8_ocp_t", "Sequence"},
    {Feature::ChannelsFirstWeights, Device, "is_NGCHW_GKCYX_NGKHW",
     "is_NHWGC_GKYXC_NHWGK"},
    {Feature::DerivedRepeat, Device, "IsValidGemmCompilationParameter",
     "BaseInvoker"},
    {Feature::DerivedRepeat, Device, "GetNXdlPerWave2", ""},
    {Feature::DerivedM, Device, "GetXdlPerWave2", "GetNXdlPerWave2"},
    {Feature::Gfx1250, "ck", "is_gfx125_supported", "is_gfx12_supported"}};

/// Words in the header of a class, for a change that brought no name which
/// lookup could find.
struct TextMarker {
  Feature Shows;
  StringRef Namespace, Class, Words;
  /// Words of every release of that header, and of no mere declaration.
  StringRef Witness;
  /// The words went away with the feature.
  bool IsInverse = false;
};

constexpr StringRef
    Operations = "ck::tensor_operation::element_wise",
    Transforms = "ck::tensor_operation", Transform = "TransformConvFwdToGemm",
    Xdl = "DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle",
    XdlV3 = "DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle_V3",
    XdlLarge = "DeviceGroupedConvFwdMultipleD_Xdl_CShuffle_Large_Tensor",
    XdlReduce = "DeviceGroupedConvFwdMultipleDMultipleR_Xdl_CShuffle",
    GridV3 = "GridwiseGemmMultiD_xdl_cshuffle_v3";

constexpr TextMarker TextMarkers[] = {
    {Feature::SplitBatches, Transforms, Transform, "GetSplitedNSize",
     "MakeADescriptor_M_K"},
    {Feature::SingleImages, Transforms, Transform, "divide the image as well",
     "MakeADescriptor_M_K"},
    {Feature::InPlaceLayouts, Transforms, Transform, "CTranspose",
     "MakeADescriptor_M_K"},
    {Feature::MergedByGroup, Transforms, Transform,
     "make_merge_transform(make_tuple(NumGroupsToMerge, K_))",
     "MakeADescriptor_M_K"},
    {Feature::Int8Builtin, "ck", "intrin_mfma_i32_16x16x32i8",
     "__builtin_amdgcn_mfma_i32_16x16x32i8", "__builtin_amdgcn_mfma_i32_32x32x",
     /*IsInverse=*/true},
    {Feature::Gfx950, "ck", "MfmaInstr", "mfma_f32_32x32x16f16",
     "mfma_f32_32x32x8f16"},
    {Feature::Tf32OnGfx950, "ck", "MfmaInstr", "mfma_f32_32x32x16xf32",
     "mfma_f32_32x32x8f16"},
    {Feature::Float8Wmma, "ck", "WmmaInstr", "wmma_f32_16x16x16_f8f8_gfx12",
     "wmma_f32_16x16x16_f16"},
    {Feature::SplitWidths, "ck", "ThreadwiseTensorSliceTransfer_v3r1",
     "VectorSizeLookupTable", "RunRead"},
    {Feature::ScalarDReads, "ck", "ThreadwiseTensorSliceTransfer_v7r3",
     "reduce_on_sequence", "RunRead"},
    {Feature::VectorsOverTaps, Device,
     "DeviceGroupedConvBwdWeightTwoStage_Xdl_CShuffle", "XC_access_allowed",
     "IsSupportedArgument"},
    {Feature::FlatBackwardData, Device,
     "DeviceGroupedConvBwdDataMultipleD_Xdl_CShuffle_v1", "used_flat_desc",
     "IsSupportedArgument"},
    {Feature::ShallowV4, "ck", "BlockwiseGemmXdlops_pipeline_v4",
     "ScheduleGroup", "PrefetchStages", true},
    {Feature::NarrowK1, "ck", GridV3, "is_gfx950_build", "CheckValidity"},
    {Feature::IntegerToFloat, Operations, "PassThrough", "<float, int32_t>",
     "<float, float>"},
    {Feature::GeneralPassThrough, Operations, "PassThrough",
     "Unsupported PassThrough types", "<float, float>"},
    {Feature::SoundXdlSplit, Device, Xdl, "num_blocks_per_n", Transform, true},
    {Feature::AnyLayout3x3, Device, Xdl, "!is_NSpatialGC_GKSpatial_NSpatialGK",
     "Filter3x3)", true},
    {Feature::MergedChannels, Device, Xdl,
     "(C == 1) && CDEBlockTransferScalarPerVector", Transform},
    {Feature::SizeChecks, Device, Xdl, "TwoGB", Transform},
    {Feature::SizeChecks, Device, XdlV3, "TwoGB", Transform},
    {Feature::SoundV3Split, Device, XdlV3, "num_blocks_per_n", Transform, true},
    {Feature::DTensorsEverywhere, Device, XdlV3, "static_assert(!isMultiABD",
     Transform, true},
    {Feature::MultipleDV3, Device, XdlV3, "DsGridDesc_M_N", Transform},
    {Feature::AnyGemmSize, Device, XdlV3, "SkipGemmSizeCheck", Transform},
    {Feature::DTensorsEverywhere, Device, XdlLarge, "DsPointer", Transform},
    {Feature::PaddedReductions, Device, XdlReduce,
     "make_right_pad_transform(MRaw, MPad)", Transform}};

/// The same in the gridwise GEMM of each template that a feature gives a trait.
struct GridMarker {
  Feature Shows;
  Trait Gives;
  StringRef Words;
  bool IsInverse = false;
};

constexpr GridMarker GridMarkers[] = {
    {Feature::NarrowK1, Trait::LimitsK1, "is_gfx950_build"},
    {Feature::UnswizzledV4, Trait::PlainLdsInV4,
     "ABlockLdsExtraM || BlkGemmPipelineVer"},
    {Feature::RowScales, Trait::SwizzlesSingleRows, "MLdsLayer", true}};

} // namespace

/// The text of the file that defines a class or an enumeration, or nothing.
static StringRef headerOf(ASTContext &Context, StringRef Namespace,
                          StringRef Name) {
  const NamedDecl *Found = lookUp(Context, Namespace, Name);
  if (const auto *Template = dyn_cast_or_null<ClassTemplateDecl>(Found)) {
    Found = Template->getTemplatedDecl();
    // An instruction's template is defined only for the shapes that exist.
    if (!Template->getTemplatedDecl()->hasDefinition() &&
        !Template->specializations().empty())
      Found = *Template->specializations().begin();
  }
  const auto *Tag = dyn_cast_or_null<TagDecl>(Found);
  if (!Tag || !Tag->getDefinition())
    return "";
  const SourceManager &SM = Context.getSourceManager();
  return SM
      .getBufferDataOrNone(
          SM.getFileID(SM.getExpansionLoc(Tag->getDefinition()->getLocation())))
      .value_or("");
}

/// The value of the macro \p Word, or of the number that it spells.
static std::optional<Int> numberCalled(StringRef Word, Preprocessor &PP) {
  std::string Spelled = Word.str();
  if (const MacroInfo *Macro = PP.getMacroInfo(PP.getIdentifierInfo(Word))) {
    Spelled.clear();
    for (const Token &Each : Macro->tokens())
      Spelled += PP.getSpelling(Each);
  }
  Int Number = 0;
  if (StringRef(Spelled).trim("()").getAsInteger(0, Number))
    return std::nullopt;
  return Number;
}

/// The attribute is read as text, as HIP defines it away in a plain C++ build.
static void readLaunchBound(StringRef Header, Preprocessor &PP,
                            Evidence &Read) {
  StringRef Bound =
      Header.split(LaunchBounds)
          .second.take_until([](char C) { return C == ',' || C == ')'; })
          .trim();
  std::optional<Int> Threads =
      numberCalled(Bound.empty() ? "CK_MAX_THREAD_PER_BLOCK" : Bound, PP);
  if (!Bound.empty())
    Read.add(Feature::OwnLaunchBound,
             !Threads && Bound != "CK_MAX_THREAD_PER_BLOCK");
  if (Threads > 2 * MaxThreadsPerBlock ||
      numberCalled("CK_USE_LAUNCH_BOUNDS", PP) == 0)
    Read.Present.insert(Feature::LiftedLaunchBound);
  else if (Threads > MaxThreadsPerBlock)
    Read.Present.insert(Feature::RaisedLaunchBound);
}

Evidence readFeatures(const Unit &TU, Templates &Known,
                      const TemplateInfo &Info) {
  ASTContext &Context = TU.Context;
  Evidence Read;
  for (const ClassTemplateDecl *D : Known.declared()) {
    const BoundTemplate &Bound = *Known.bind(*D);
    Read.Present.insert(Bound.Info->Since);
    for (const Slot *Each : Bound.Info->Parameters.slots())
      Read.add(Each->Since, llvm::is_contained(Bound.Params, Each->Holds));
  }
  for (const NameMarker &M : NameMarkers)
    if (bool IsThere = lookUp(Context, M.Namespace, M.Name);
        IsThere ||
        (!M.Witness.empty() && lookUp(Context, M.Namespace, M.Witness)))
      Read.add(M.Shows, IsThere);
  auto ReadText = [&](const TextMarker &M) {
    if (StringRef Header = headerOf(Context, M.Namespace, M.Class);
        Header.contains(M.Witness))
      Read.add(M.Shows, Header.contains(M.Words) != M.IsInverse);
  };
  llvm::for_each(TextMarkers, ReadText);
  // The GEMMs learned these one by one.
  if (!Info.Grid.empty())
    ReadText({Feature::SkippedKernels, "ck", Info.Grid,
              "GetSharedMemoryNumberOfByteOnHost", "CheckValidity"});
  if (!Info.traitsIn(DefaultRelease | Feature::ReshapedGemms)
           .within(Info.traitsIn(DefaultRelease)))
    ReadText({Feature::ReshapedGemms, Device, Info.Name, "WarpTileConfig32",
              "IsSupportedArgument"});
  for (const GridMarker &M : GridMarkers)
    if (Info.traitsIn(DefaultRelease).contains(M.Gives))
      ReadText(
          {M.Shows, "ck", Info.Grid, M.Words, "CheckValidity", M.IsInverse});

  // A kernel is declared beside its template, or else beside its GEMM.
  StringRef Kernels = headerOf(Context, Device, Info.Name);
  if (!Kernels.contains(LaunchBounds) && !Info.Grid.empty())
    Kernels = headerOf(Context, "ck", Info.Grid);
  readLaunchBound(Kernels, TU.PP, Read);
  return Read;
}

} // namespace tilelint::ck
