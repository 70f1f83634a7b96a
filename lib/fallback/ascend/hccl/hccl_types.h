// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The types with which a host sets up communication between devices.

#pragma once

#include <cstdint>

using HcclComm = void *;

enum HcclResult { HCCL_SUCCESS };
enum HcclReduceOp {
  HCCL_REDUCE_SUM,
  HCCL_REDUCE_PROD,
  HCCL_REDUCE_MAX,
  HCCL_REDUCE_MIN
};
enum HcclDataType {
  HCCL_DATA_TYPE_INT8,
  HCCL_DATA_TYPE_INT16,
  HCCL_DATA_TYPE_INT32,
  HCCL_DATA_TYPE_FP16,
  HCCL_DATA_TYPE_FP32
};

constexpr uint32_t HCCL_ROOT_INFO_BYTES = 4108;
struct HcclRootInfo {
  char internal[HCCL_ROOT_INFO_BYTES];
};
