// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The address through which cores synchronize.

#pragma once

#include <cstdint>

using rtError_t = int32_t;

constexpr rtError_t RT_ERROR_NONE = 0;

extern "C" rtError_t rtGetC2cCtrlAddr(uint64_t *Address, uint32_t *Length);
