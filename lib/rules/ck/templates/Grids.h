// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the templates that build on one gridwise GEMM have in common, and what
/// those do that compute the same thing.

#ifndef TILELINT_RULES_CK_TEMPLATES_GRIDS_H
#define TILELINT_RULES_CK_TEMPLATES_GRIDS_H

#include "../gemm/Rulebooks.h"
#include "GemmRuns.h"

namespace tilelint::ck::runs {

/// The fields of a TemplateInfo that several templates share.
struct Common {
  TraitSet Traits = {};
  DatedTraits Dated[6] = {};
  ParamSet Ignored = {};
  PipelineChoice Pipelines = {};
  Literal Grid = {};
  const Rulebook *Rules = nullptr;
};

/// \p Row, with what it has in common with others.
constexpr TemplateInfo row(std::initializer_list<Common> Bases,
                           TemplateInfo Row) {
  DatedTraits *Free = Row.Dated;
  while (!Free->Traits.empty())
    ++Free;
  for (const Common &Base : Bases) {
    Row.Traits = Row.Traits | Base.Traits;
    for (const DatedTraits &Each : Base.Dated)
      if (!Each.Traits.empty())
        *Free++ = Each;
    Row.Ignored = Row.Ignored | Base.Ignored;
    if (!Base.Pipelines.Versions.empty())
      Row.Pipelines = Base.Pipelines;
    if (!Base.Grid.empty())
      Row.Grid = Base.Grid;
    if (Base.Rules)
      Row.Rules = Base.Rules;
  }
  return Row;
}

// What is computed.
inline constexpr Common Gemm = {.Traits = Trait::Gemm, .Rules = &GemmRulebook},
                        Moe = {.Traits = {Trait::Gemm, Trait::MixtureOfExperts},
                               .Rules = &GemmRulebook},
                        Contraction = {.Traits = Trait::Contraction,
                                       .Rules = &GemmRulebook},
                        PlainConvFwd = {.Traits = Trait::PlainConvFwd,
                                        .Rules = &ConvolutionRulebook},
                        BackwardData = {.Traits = Trait::BackwardData,
                                        .Rules = &ConvolutionRulebook},
                        BackwardWeight = {.Traits = Trait::BackwardWeight,
                                          .Rules = &ConvolutionRulebook};

// What multiplies.
inline constexpr Common XdlOfOneShape = {
    .Traits = {Trait::Xdl, Trait::Matrix},
    .Dated = {{{Trait::AnyWaveSize, Trait::DerivesN}, Feature::DerivedRepeat},
              {Trait::SkipsUnfit, Feature::SkippedKernels}}};
inline constexpr Common Xdl = {
    .Traits = XdlOfOneShape.Traits,
    .Dated = {XdlOfOneShape.Dated[0],
              XdlOfOneShape.Dated[1],
              {Trait::ReshapesForWave32, Feature::ReshapedGemms}}};
/// With block pipelines.
inline constexpr Common XdlV3 = {
    .Traits = {Trait::Xdl, Trait::Matrix},
    .Dated = {{{Trait::AnyWaveSize, Trait::DerivesN, Trait::SelectsOnHost},
               Feature::DerivedRepeat},
              {Trait::SkipsUnfit, Feature::SkippedKernels},
              {Trait::ReshapesForWave32, Feature::ReshapedGemms}},
    .Pipelines = XdlPipelines};

// The gridwise GEMMs.
inline constexpr Common OnMultipleD = {
    .Traits = {Trait::AssertsKSplit, Trait::StoresComputeTypes,
               Trait::ConvertsOperands, HostCheck::ChecksGemmSize},
    .Grid = MultipleDGrid};
inline constexpr Common OnMultipleABD = {
    .Traits = {Trait::AssertsKSplit, Trait::StoresComputeTypes,
               Trait::TakesTuples, HostCheck::ChecksGemmSize},
    .Grid = "GridwiseGemmMultipleABD_xdl_cshuffle"};
inline constexpr Common OnCShuffle = {
    .Traits = {Trait::StoresComputeTypes, Trait::ConvertsOperands,
               HostCheck::ChecksOnlyK1},
    .Grid = "GridwiseGemm_k0mk1_k0nk1_mn_xdl_cshuffle_v1"};
/// The GEMMs that take one type for A and B.
inline constexpr Common OfOneType = {
    .Traits = {Trait::OperandsFromA, Trait::OneOperandType}};

inline constexpr Common OnUniversal = {
    .Traits = {Trait::OperandsFromA, Trait::DoublesFloat8ByDepth,
               Trait::SwizzlesLds, HostCheck::TakesRaggedRows, Trait::SplitsK},
    .Dated = {{Trait::PlainLdsInV4, Feature::UnswizzledV4},
              {Trait::LimitsK1, Feature::NarrowK1}},
    .Grid = "GridwiseGemm_xdl_cshuffle_v3"};
inline constexpr Common OnMultiD = {
    .Traits = {Trait::DoublesFloat8ByDepth, Trait::SwizzlesLds,
               Trait::ForcesLdsPadding, HostCheck::TakesRaggedRows},
    .Dated = {{Trait::OperandsFromA, Feature::Base, Feature::MultipleDV3},
              {Trait::PlainLdsInV4, Feature::UnswizzledV4},
              {Trait::SkipsUnevenShuffle, Feature::DerivedRepeat},
              {HostCheck::ChecksGemmSize, Feature::SizeChecks},
              {Trait::LimitsK1, Feature::NarrowK1}},
    .Grid = MultiDV3Grid};
inline constexpr Common Clamping = {
    .Dated = {{Trait::ClampsShuffle, Feature::DerivedRepeat}}};

/// The K0 forms, whose output leaves the registers directly, or through LDS.
inline constexpr Common OnV2R3 = {
    .Traits = {Trait::OperandsFromA, Trait::OneOperandType},
    .Dated = {{Trait::KPackIsK1, Feature::Base, Feature::Gfx950},
              {Trait::RaisesK1, Feature::Gfx950}},
    .Grid = "GridwiseGemm_k0mk1_k0nk1_mn_xdlops_v2r3"};
inline constexpr Common OnSplitK = {
    .Traits = {Trait::OperandsFromA, Trait::StoresComputeTypes,
               Trait::KPackIsK1, Trait::CopiesKBatch, Trait::CopiesOneTile,
               Trait::NarrowsLdsPadding, Trait::AddsAtomically, Trait::SplitsK,
               Trait::PadsKOfOneOperand},
    .Ignored = {Param::BK1, Param::CShuffleDataType},
    .Grid = "GridwiseGemm_bk0mk1_bk0nk1_mn_xdlops_v2r4r2"};

inline constexpr Common OnWmma = {
    .Traits = {Trait::Wmma, Trait::Matrix, Trait::PacksByK1,
               Trait::PacksTwoSteps, Trait::FixedLaunchBound,
               HostCheck::DropsPartialK1, HostCheck::ChecksGemmSize}};
inline constexpr Common OnWmmaV3 = {
    .Traits = {Trait::Wmma, Trait::Matrix, Trait::HalfAccumulator,
               Trait::SwizzlesLds, HostCheck::TakesRaggedRows,
               HostCheck::RefusesDoubleSplit},
    .Dated = {{Trait::SkipsUnfit, Feature::SkippedKernels}},
    .Pipelines = WmmaPipelines,
    .Grid = WmmaV3Grid};
inline constexpr Common OnDl = {
    .Traits = {Trait::Dl, Trait::OneOperandType, HostCheck::DropsPartialK1},
    .Grid = "GridwiseGemmDl_km_kn_mn_v1r3"};

} // namespace tilelint::ck::runs

#endif // TILELINT_RULES_CK_TEMPLATES_GRIDS_H
