// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The few names of Ascend C that PTO kernels borrow.

#pragma once

#include <cstdint>

#define GM_ADDR __gm__ uint8_t *
#define KERNEL_TASK_TYPE_DEFAULT(Type)

namespace AscendC {
constexpr int32_t MIX = 0, AIC = 1, AIV = 2;
template <class Element> class GlobalTensor;
int64_t GetBlockIdx(), GetBlockNum(), GetSubBlockIdx(), GetSubBlockNum();
} // namespace AscendC

#ifdef __DAV_CUBE__
constexpr int32_t g_coreType = AscendC::AIC;
#else
constexpr int32_t g_coreType = AscendC::AIV;
#endif
#define ASCEND_IS_AIC constexpr(g_coreType == AscendC::AIC)
#define ASCEND_IS_AIV constexpr(g_coreType == AscendC::AIV)
