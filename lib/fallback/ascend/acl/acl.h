// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The part of CANN's host runtime that launches kernels and feeds them.

#pragma once

#include <cstddef>
#include <cstdint>

using aclError = int;
using aclFloat16 = uint16_t;
using aclrtContext = void *;
using aclrtEvent = void *;
using aclrtStream = void *;

constexpr aclError ACL_SUCCESS = 0, ACL_ERROR_NONE = 0,
                   ACL_ERROR_REPEAT_INITIALIZE = 100002;
constexpr uint32_t ACL_STREAM_FAST_LAUNCH = 1, ACL_STREAM_FAST_SYNC = 2,
                   ACL_STREAM_DEVICE_USE_ONLY = 32;

enum aclrtMemcpyKind {
  ACL_MEMCPY_HOST_TO_HOST,
  ACL_MEMCPY_HOST_TO_DEVICE,
  ACL_MEMCPY_DEVICE_TO_HOST,
  ACL_MEMCPY_DEVICE_TO_DEVICE
};
enum aclrtMemMallocPolicy {
  ACL_MEM_MALLOC_HUGE_FIRST,
  ACL_MEM_MALLOC_HUGE_ONLY,
  ACL_MEM_MALLOC_NORMAL_ONLY
};
enum aclrtCmoType {
  ACL_RT_CMO_TYPE_PREFETCH,
  ACL_RT_CMO_TYPE_WRITEBACK,
  ACL_RT_CMO_TYPE_INVALID
};
enum aclrtDevAttr {
  ACL_DEV_ATTR_AICORE_CORE_NUM,
  ACL_DEV_ATTR_CUBE_CORE_NUM,
  ACL_DEV_ATTR_VECTOR_CORE_NUM
};
enum aclrtStreamAttr { ACL_STREAM_ATTR_FAILURE_MODE };
union aclrtStreamAttrValue {
  uint64_t failureMode;
};
enum aclDataType {
  ACL_FLOAT,
  ACL_FLOAT16,
  ACL_INT8,
  ACL_INT32,
  ACL_UINT8,
  ACL_INT16 = 6,
  ACL_UINT16,
  ACL_UINT32,
  ACL_INT64,
  ACL_UINT64
};
enum aclFormat { ACL_FORMAT_NCHW, ACL_FORMAT_NHWC, ACL_FORMAT_ND };

extern "C" {
aclError aclInit(const char *Configuration);
aclError aclFinalize();
const char *aclGetRecentErrMsg();
float aclFloat16ToFloat(aclFloat16);
aclFloat16 aclFloatToFloat16(float);

aclError aclrtSetDevice(int32_t Device);
aclError aclrtResetDevice(int32_t Device);
aclError aclrtGetDevice(int32_t *Device);
aclError aclrtGetDeviceCount(uint32_t *Count);
aclError aclrtGetDeviceInfo(uint32_t Device, aclrtDevAttr, int64_t *Value);
aclError aclrtSynchronizeDevice();
const char *aclrtGetSocName();

aclError aclrtCreateContext(aclrtContext *, int32_t Device);
aclError aclrtDestroyContext(aclrtContext);
aclError aclrtGetCurrentContext(aclrtContext *);
aclError aclrtSetCurrentContext(aclrtContext);

aclError aclrtCreateStream(aclrtStream *);
aclError aclrtCreateStreamWithConfig(aclrtStream *, uint32_t Priority,
                                     uint32_t Flags);
aclError aclrtDestroyStream(aclrtStream);
aclError aclrtSetStreamAttribute(aclrtStream, aclrtStreamAttr,
                                 aclrtStreamAttrValue *);
aclError aclrtStreamGetId(aclrtStream, int32_t *);
aclError aclrtStreamWaitEvent(aclrtStream, aclrtEvent);
aclError aclrtSynchronizeStream(aclrtStream);
aclError aclrtSynchronizeStreamWithTimeout(aclrtStream, int32_t Milliseconds);

aclError aclrtCreateEvent(aclrtEvent *);
aclError aclrtDestroyEvent(aclrtEvent);
aclError aclrtRecordEvent(aclrtEvent, aclrtStream);
aclError aclrtSynchronizeEvent(aclrtEvent);
aclError aclrtEventElapsedTime(float *Milliseconds, aclrtEvent Start,
                               aclrtEvent End);

aclError aclrtMalloc(void **, size_t, aclrtMemMallocPolicy);
aclError aclrtMallocHost(void **, size_t);
aclError aclrtFree(void *);
aclError aclrtFreeHost(void *);
aclError aclrtMemcpy(void *To, size_t Room, const void *From, size_t Count,
                     aclrtMemcpyKind);
aclError aclrtMemcpyAsync(void *To, size_t Room, const void *From, size_t Count,
                          aclrtMemcpyKind, aclrtStream);
aclError aclrtMemset(void *To, size_t Room, int32_t Value, size_t Count);
aclError aclrtMemsetAsync(void *To, size_t Room, int32_t Value, size_t Count,
                          aclrtStream);
aclError aclrtCmoAsync(void *, size_t, aclrtCmoType, aclrtStream);
}
