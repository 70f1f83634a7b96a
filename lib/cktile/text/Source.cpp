// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cktile/text/Source.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace tilelint::cktile {

static std::string spellValue(Field F, Int Value) {
  std::string Name = display(F, Value);
  switch (infoOf(F).Holds) {
  case Kind::Type:
    return is_contained({"float", "double"}, Name) ? Name : "ck_tile::" + Name;
  case Kind::Pipeline:
    return "ck_tile::" + Name + "<Problem>";
  case Kind::Layout:
    return "ck_tile::tensor_layout::gemm::" + Name;
  case Kind::Scheduler:
    return "ck_tile::GemmPipelineScheduler::" + Name;
  default:
    return Name;
  }
}

std::string spellMember(const Config &Set, Field F) {
  Kind Holds = infoOf(F).Holds;
  return formatv("{0} {1} = {2};",
                 Holds == Kind::Number ? "static constexpr ck_tile::index_t"
                 : Holds == Kind::Flag ? "static constexpr bool"
                 : Holds == Kind::Scheduler ? "static constexpr auto"
                                            : "using",
                 nameOf(F), spellValue(F, Set[F]));
}

static FieldSet membersOf(const Config &Set) {
  return Set.given() - FieldSet{Kernel, Pipeline, Epilogue};
}

std::string spellConfig(const Config &Set, StringRef Name) {
  std::string Out = "struct " + Name.str() + " {\n";
  for (Field F : membersOf(Set))
    Out += "  " + spellMember(Set, F) + "\n";
  return Out + "};\n";
}

/// In these, `$NAME` stands for a field and `@` for the namespace.
static constexpr StringLiteral
    GemmShape = R"(using Shape = @TileGemmShape<
    @sequence<$M_Tile, $N_Tile, $K_Tile>,
    @sequence<$M_Warp, $N_Warp, $K_Warp>,
    @sequence<$M_Warp_Tile, $N_Warp_Tile, $K_Warp_Tile>>;
using Partitioner = @GemmTile1DPartitioner<Shape>;
using Same = @element_wise::PassThrough;
)",
    GemmTraits = R"(using Traits = @TileGemmUniversalTraits<
    $kPadM, $kPadN, $kPadK, $DoubleSmemBuffer,
    $ALayout, $BLayout, $CLayout,
    $TransposeC, $UseStructuredSparsity, false, $NumWaveGroups, $Preshuffle>;
)",
    GemmProblem = R"(using Problem = @UniversalGemmPipelineProblem<
    $ADataType, $BDataType, $AccDataType, Shape, Traits, $Scheduler)",
    FixedVectors = R"(,
    Same, Same, $ADataType, true, $VectorSizeA, $VectorSizeB)",
    FlatmmProblem = R"(using Problem = @FlatmmPipelineProblem<
    $ADataType, $BDataType, $AccDataType, Shape, Traits,
    $Scheduler, true, @TailNumber::Even)",
    QuantizedProblem = R"(constexpr auto Mode = @QuantType::BQuantGrouped;
using Traits = @TileGemmQuantTraits<
    $kPadM, $kPadN, $kPadK, false, false,
    $ALayout, $BLayout, $CLayout, Mode, $ALayout, $BLayout>;
using Problem = @GemmBQuantPipelineProblem<
    $ADataType, $BDataType, float, $AccDataType, Shape, Traits,
    @QuantGroupShape<@sequence<1, $QuantGroupN, $QuantGroupK>>,
    $ADataType, $Scheduler, true, @TailNumber::Odd)",
    GemmEpilogue = R"(>;
using Epilogue = @CShuffleEpilogue<@CShuffleEpilogueProblem<
    $ADataType, $BDataType, @tuple<>, $AccDataType, $CDataType,
    @tuple<>, $CLayout, Same,
    $Epilogue_M_Tile, $Epilogue_N_Tile, $Epilogue_M_Warp, $Epilogue_N_Warp,
    $Epilogue_M_Warp_Tile, $Epilogue_N_Warp_Tile, $Epilogue_K_Warp_Tile,
    $Epilogue_TransposeC, $Epilogue_NumWaveGroups, )",
    ConvolutionTraits = R"(namespace layouts = @tensor_layout::convolution;
using Conv = @GroupedConvTraits<
    2, @ConvolutionSpecialization::Default,
    layouts::NHWGC, layouts::GKYXC, @tuple<>, layouts::NHWGK,
    $VectorSizeA, $VectorSizeB, $VectorSizeC>;
)",
    AttentionProblem = R"(using Shape = @TileFmhaShape<
    @sequence<$bm0, $bn0, $bk0, $bn1, $bk1, $bk0max>,
    @sequence<$rm0, $rn0, $rk0>, @sequence<$wm0, $wn0, $wk0>,
    @sequence<$rm1, $rn1, $rk1>, @sequence<$wm1, $wn1, $wk1>,
    $IsVLayoutRowMajor>;
using Traits = @TileFmhaTraits<
    $kPadSeqLenQ, $kPadSeqLenK, $kPadHeadDimQ, $kPadHeadDimV, false,
    @BlockAttentionBiasEnum::NO_BIAS, false, false, false,
    @BlockAttentionQuantScaleEnum::NO_SCALE>;
using Problem = @BlockFmhaPipelineProblem<
    $DataType, $DataType, $DataType, float, float, $ODataType,
    unsigned char, float, $DataType, float, $ODataType, Shape, false,
    @ComposedAttention<0, true>,
    @SimplifiedGenericAttentionMask<false>, false, Traits>;
using Epilogue = @Default2DEpilogue<@Default2DEpilogueProblem<
    float, $ODataType, $kPadSeqLenQ, $kPadHeadDimV>>;
)";

static std::string patternOf(const Config &Set) {
  Family Kin = Set.family();
  std::string Parts = "@" + Set.pipeline().Name.str() + "<Problem>, Epilogue",
              Head = "using Kernel = @" + Set.kernel().Name.str() + "<\n    ";
  if (Kin == Family::Attention)
    return AttentionProblem.str() + Head + Parts + ">;\n";
  bool IsConvolution = Convolutions.contains(Kin);
  std::string Out = GemmShape.str();
  if (Kin == Family::Quantized)
    Out += QuantizedProblem;
  else
    Out += GemmTraits.str() +
           (Kin == Family::Flatmm ? FlatmmProblem : GemmProblem).str();
  if (Set.has(VectorA) && Set.has(VectorB))
    Out += FixedVectors;
  Out += GemmEpilogue.str() +
         (Set.has(VectorC) ? "true, $VectorSizeC" : "false, 1") +
         ",\n    $TiledMMAPermuteN, $BlockedXDLN_PerWarp, "
         "$Epilogue_DoubleSmemBuffer>>;\n";
  return Out +
         (IsConvolution ? ConvolutionTraits.str() + Head + "Conv, " : Head) +
         "Partitioner, " + Parts +
         (Kin == Family::Quantized ? ", Mode>;\n" : ">;\n");
}

std::string spellKernel(const Config &Set, StringRef Name) {
  // The first kernel of each family is its plain one.
  if (Set.family() == Family::AttentionBackward || Set[Pipeline] == 0 ||
      Set[Epilogue] != CShuffle ||
      (Set[Kernel] > 1 && kernels()[Set[Kernel] - 1].Kin == Set.family()))
    return "";
  std::string Out, Pattern = patternOf(Set);
  for (StringRef Rest = Pattern; !Rest.empty();) {
    char Next = Rest.front();
    Rest = Rest.drop_front();
    if (Next != '$') {
      Out += Next == '@' ? "ck_tile::" : std::string(1, Next);
      continue;
    }
    StringRef Word =
        Rest.take_while([](char C) { return isAlnum(C) || C == '_'; });
    Rest = Rest.drop_front(Word.size());
    Field F = Set.sourceOf(FieldSet::where([&](Field Each) {
                             return nameOf(Each) == Word;
                           }).front());
    Out += Set.has(F) ? (Name + "::" + nameOf(F)).str() : spellValue(F, Set[F]);
  }
  return Out;
}

} // namespace tilelint::cktile
