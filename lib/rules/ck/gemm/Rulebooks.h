// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The rules of every template but the grouped forward convolutions.
/// <tilelint/validation.hpp> includes nothing from this folder.

#ifndef TILELINT_RULES_CK_GEMM_RULEBOOKS_H
#define TILELINT_RULES_CK_GEMM_RULEBOOKS_H

#include "../Rules.h"
#include "ChannelRules.h"
#include "CopyRules.h"
#include "EpilogueRules.h"
#include "ExpertRules.h"
#include "LayoutRules.h"
#include "LoopRules.h"
#include "MicroscaleRules.h"
#include "OperandRules.h"
#include "OutputDirectionRules.h"
#include "OutputRules.h"
#include "PreshuffleRules.h"
#include "ScaleIndexRules.h"
#include "ScaleRules.h"
#include "SplitRules.h"

namespace tilelint::ck {

/// Causes come before their consequences, as in ConvFwdRules.
inline constexpr const ArgumentRule *GemmRules[] = {
    &TargetRule,
    // One argument by itself.
    &SizeRangeRule, &SequenceLengthRule, &DimensionOrderRule,
    // What is computed.
    &SpatialRankRule, &BackwardLayoutRule, &OutputLayoutRule, &SharedLayoutRule,
    &DTensorsRule, &OperationArityRule, &OperationStateRule,
    &UnusedOperationRule, &ExpertTensorsRule, &ExpertLayoutRule,
    &WidthCountRule, &TupleOperandRule, &OperandTypesRule, &GroupCountRule,
    &ReductionCountRule,
    // The instruction.
    &MxTypesRule, &XdlTypesRule, &XdlShapeRule, &WmmaShapeRule, &WmmaTypesRule,
    &DppShapeRule, &AccumulatorRule, &ScaleTypesRule, &PreshuffledOperandRule,
    &PaddingRule, &K1WidthRule, &KSplitRule, &KpackRule, &WmmaK1Rule,
    // The GPU.
    &TargetTypeRule, &Wave32ShapeRule, &K1LimitRule,
    // The waves.
    &BlockTileRule, &BlockSizeRule, &ShuffleRule, &MxPairsRule,
    // The K loop.
    &PrefetchStagesRule, &GridPipelineRule, &PipelineRule, &ScaleBlockRule,
    &DirectLoadOperationRule, &DirectLoadVectorRule,
    // The DL templates.
    &DlOperationRule, &DlBlockTileRule, &DlTwoPassesRule, &DlBlockSizeRule,
    &DlKPerThreadRule, &DlThreadTileRule, &DlSliceRule, &DlVectorRule,
    &DlOutputVectorRule, &DlInnerProductRule, &DlVectorRunRule,
    &DlAccessOrderRule,
    // The copies.
    &VectorLayoutRule, &ClusterSizeRule, &ClusterTileRule, &VectorWidthRule,
    &SourceVectorRule, &LdsVectorRule, &LdsFoldRule, &LdsRowsRule,
    &WaveCopyRule, &OutputVectorRule, &RegisterVectorRule, &AtomicVectorRule,
    &ReductionVectorRule, &ReductionClusterRule, &TransposeVectorRule,
    &OutputDirectionRule, &DWidthRule, &GroupVectorRule, &PixelVectorRule,
    // CK's errors in the copies come before these.
    &DirectLoadCoverRule, &PipelineLoadsRule, &PreshuffledPipelineRule,
    &ExpertScheduleRule,
    // What fails after the front end.
    &LaunchBoundRule, &LdsSizeRule, &ConversionRule, &LdsSwizzleRule,
    &TupleCopyRule, &RaisedK1Rule, &PreshuffledK1Rule, &ScaleIndexRule,
    &ExpertGatherRule, &AtomicOutputRule, &LayernormRule, &ComplexOutputRule,
    &MxCopyRule, &IgnoredRepeatRule};

inline constexpr const ProblemRule *GemmProblemRules[] = {
    // The kind of problem.
    &ProblemKindRule, &ProblemTypeRule, &ProblemMatrixLayoutRule,
    &ProblemGpuRule,
    // Its sizes.
    &ProblemMatrixTileRule, &ProblemMatrixDepthRule, &ProblemMatrixVectorRule,
    &ProblemSplitKRule, &ProblemPackedOutputRule, &ProblemExpertsRule,
    &ProblemEpilogueRule, &ProblemReductionRule, &ProblemKLoopRule,
    &ProblemMatrixSizeRule};

inline constexpr const ProblemRule *ConvolutionProblemRules[] = {
    // The kind of problem.
    &ProblemKindRule, &ProblemRankRule, &ProblemTypeRule, &ProblemLayoutRule,
    &ProblemGpuRule,
    // Its filter and channels.
    &ProblemSpecializationRule, &ProblemDepthwiseRule, &ProblemChannelsRule,
    &ProblemBackwardTransposeRule,
    // Its GEMMs.
    &ProblemMatrixTileRule, &ProblemMatrixDepthRule, &ProblemSplitKRule,
    &ProblemKLoopRule, &ProblemBackwardSizeRule, &ProblemOneGroupRule,
    &ProblemPhasesRule};

inline constexpr Rulebook GemmRulebook = {GemmRules, GemmProblemRules},
                          ConvolutionRulebook = {GemmRules,
                                                 ConvolutionProblemRules};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_GEMM_RULEBOOKS_H
