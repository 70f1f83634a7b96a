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

inline constexpr const ArgumentRule *GemmRules[] = {
#define TILELINT_FORWARD(Name)
#define TILELINT_OTHERS(Name) &(Name),
#include "../RuleOrder.def"
};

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
