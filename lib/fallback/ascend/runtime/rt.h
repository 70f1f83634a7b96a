// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The part of CANN's low-level runtime that launchers of kernels call.

#pragma once

#include "rt_ffts.h"

using rtStream_t = void *;

#define RT_STREAM_PRIORITY_DEFAULT 0

extern "C" {
rtError_t rtSetDevice(int32_t Device);
rtError_t rtGetAiCoreCount(uint32_t *Count);
rtError_t rtStreamCreate(rtStream_t *, int32_t Priority);
rtError_t rtStreamDestroy(rtStream_t);
rtError_t rtStreamSynchronize(rtStream_t);
}
