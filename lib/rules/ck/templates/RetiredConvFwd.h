// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The forward convolutions of ROCm 5.7 to 6.1 that CK has since renamed or
/// given other parameters.

#ifndef TILELINT_RULES_CK_TEMPLATES_RETIREDCONVFWD_H
#define TILELINT_RULES_CK_TEMPLATES_RETIREDCONVFWD_H

#include "ConvFwd.h"

namespace tilelint::ck {
namespace runs {

/// ROCm 5.7 lacks the first.
inline constexpr Slot OneComputeType[] = {{Param::ACompute, "ComputeDataType"},
                                          {Param::LoopScheduler}};

inline constexpr Slot K0Tensors[] = {
    {Param::NDimSpatial}, {Param::ALayout},         {Param::BLayout},
    {Param::DsLayout},    {Param::ELayout},         {Param::ADataType},
    {Param::BDataType},   {Param::DsDataType},      {Param::EDataType},
    {Param::AccDataType}, {Param::CShuffleDataType}};
inline constexpr Slot K0WmmaTile[] = {{Param::BlockSize},
                                      {Param::MPerBlock},
                                      {Param::NPerBlock},
                                      {Param::K0PerBlock},
                                      {Param::AK1, "K1"},
                                      {Param::MPerInstr, "MPerWMMA"},
                                      {Param::NPerInstr, "NPerWMMA"},
                                      {Param::MRepeat, "MRepeat"},
                                      {Param::NRepeat, "NRepeat"}};
inline constexpr Slot K0WmmaDefaults[] = {
    {Param::PrefetchStages}, {Param::LoopScheduler}, {Param::GridPipeline}};

inline constexpr TemplateInfo RetiredConvFwdTemplates[] = {
    {.Name = "DeviceGroupedConvFwdMultipleD_Xdl_CShuffle",
     .ShortName = "Xdl60",
     .Parameters = {{ConvTensors, Operations, ConvSpecs, Prefetch, BlockTile,
                     TwoK1s, XdlWaves, CopyOfA, PadOfA, CopyOfB, PadOfB,
                     XdlShuffle, Output},
                    {OneComputeType}},
     .Traits = {Trait::Xdl, Trait::Matrix, Trait::OperandsFromA,
                Trait::StoresComputeTypes, Trait::ConvertsOperands,
                Trait::FixedLaunchBound, HostCheck::ChecksFilterSize,
                Trait::Retired}},

    {.Name = "DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle",
     .ShortName = "Xdl61",
     .Parameters = {{ConvTensors, Operations, ConvSpecs, Prefetch, BlockTile,
                     TwoK1s, XdlWaves, CopyOfA, PadOfA, CopyOfB, PadOfB,
                     XdlShuffle, Output},
                    {OneComputeType}},
     .Traits = {Trait::Xdl, Trait::Matrix, Trait::AssertsKSplit,
                Trait::OperandsFromA, Trait::StoresComputeTypes,
                Trait::ConvertsOperands, Trait::TakesTuples,
                Trait::FixedLaunchBound, HostCheck::ChecksFilterSize,
                Trait::Retired}},

    {.Name = "DeviceGroupedConvFwdMultipleD_Wmma_CShuffle",
     .ShortName = "Wmma61",
     .Parameters = {{K0Tensors, Operations, ConvSpecs, K0WmmaTile, CopyOfA,
                     FlagOfA, CopyOfB, FlagOfB, WmmaShuffle, ShuffledOutput},
                    {K0WmmaDefaults}},
     .Traits = {Trait::Wmma, Trait::Matrix, Trait::PacksByK1,
                Trait::FixedLaunchBound, HostCheck::ChecksFilterSize,
                Trait::Retired}}};

} // namespace runs

using runs::RetiredConvFwdTemplates;

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_TEMPLATES_RETIREDCONVFWD_H
