// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The part of HIP's host interface that kernel code commonly names. It is
/// enough to parse such code, and defines no function.

#ifndef TILELINT_FALLBACK_HIP_RUNTIME_API_H
#define TILELINT_FALLBACK_HIP_RUNTIME_API_H

#include "hip_version.h"
#include <stddef.h>
#include <stdint.h>

#ifndef __HIP__
#define __host__
#define __device__
#define __global__
#define __shared__
#define __constant__
#elif !defined(__device__)
#include <__clang_hip_runtime_wrapper.h>
#endif

struct dim3 {
  uint32_t x, y, z;
  constexpr dim3(uint32_t X = 1, uint32_t Y = 1, uint32_t Z = 1)
      : x(X), y(Y), z(Z) {}
};

enum hipError_t {
  hipSuccess,
  hipErrorAlreadyMapped,
  hipErrorInvalidConfiguration,
  hipErrorInvalidDevice,
  hipErrorInvalidValue,
  hipErrorNoDevice,
  hipErrorNotMapped,
  hipErrorNotReady,
  hipErrorNotSupported,
  hipErrorOutOfMemory,
  hipErrorUnknown
};
enum hipMemcpyKind {
  hipMemcpyHostToHost,
  hipMemcpyHostToDevice,
  hipMemcpyDeviceToHost,
  hipMemcpyDeviceToDevice,
  hipMemcpyDefault
};
enum hipMemoryType { hipMemoryTypeHost, hipMemoryTypeDevice };
enum hipDeviceAttribute_t {
  hipDeviceAttributeMaxSharedMemoryPerBlock,
  hipDeviceAttributeMaxThreadsPerBlock,
  hipDeviceAttributeMultiprocessorCount,
  hipDeviceAttributePciChipId,
  hipDeviceAttributeWarpSize
};

using hipDevice_t = int;
using hipDeviceptr_t = void *;
using hipEvent_t = struct ihipEvent_t *;
using hipFunction_t = struct ihipModuleSymbol_t *;
using hipModule_t = struct ihipModule_t *;
using hipStream_t = struct ihipStream_t *;

#define hipStreamDefault 0
#define hipStreamNonBlocking 1
#define hipHostMallocDefault 0
#define HIP_LAUNCH_PARAM_BUFFER_POINTER ((void *)1)
#define HIP_LAUNCH_PARAM_BUFFER_SIZE ((void *)2)
#define HIP_LAUNCH_PARAM_END ((void *)3)

struct hipDeviceProp_t {
  char name[256], gcnArchName[256];
  size_t totalGlobalMem, sharedMemPerBlock, maxSharedMemoryPerMultiProcessor;
  int warpSize, multiProcessorCount, maxThreadsPerBlock,
      maxThreadsPerMultiProcessor, regsPerBlock, l2CacheSize, clockRate, major,
      minor, asicRevision, maxThreadsDim[3], maxGridSize[3];
};
struct hipPointerAttribute_t {
  hipMemoryType type;
  int device;
  void *devicePointer, *hostPointer;
};

const char *hipGetErrorName(hipError_t);
const char *hipGetErrorString(hipError_t);
hipError_t hipGetLastError();
hipError_t hipPeekAtLastError();

hipError_t hipDeviceGetAttribute(int *, hipDeviceAttribute_t, int);
hipError_t hipDeviceReset();
hipError_t hipDeviceSynchronize();
hipError_t hipGetDevice(int *);
hipError_t hipGetDeviceCount(int *);
hipError_t hipGetDeviceProperties(hipDeviceProp_t *, int);
hipError_t hipSetDevice(int);

hipError_t hipEventCreate(hipEvent_t *);
hipError_t hipEventDestroy(hipEvent_t);
hipError_t hipEventElapsedTime(float *, hipEvent_t, hipEvent_t);
hipError_t hipEventRecord(hipEvent_t, hipStream_t = nullptr);
hipError_t hipEventSynchronize(hipEvent_t);
hipError_t hipExtStreamGetCUMask(hipStream_t, uint32_t, uint32_t *);
hipError_t hipStreamCreate(hipStream_t *);
hipError_t hipStreamCreateWithFlags(hipStream_t *, unsigned);
hipError_t hipStreamDestroy(hipStream_t);
hipError_t hipStreamSynchronize(hipStream_t);
hipError_t hipStreamWaitEvent(hipStream_t, hipEvent_t, unsigned = 0);

template <class T> hipError_t hipMalloc(T **, size_t);
template <class T> hipError_t hipMallocAsync(T **, size_t, hipStream_t);
template <class T> hipError_t hipMallocManaged(T **, size_t, unsigned = 0);
template <class T> hipError_t hipHostMalloc(T **, size_t, unsigned = 0);
hipError_t hipFree(void *);
hipError_t hipFreeAsync(void *, hipStream_t);
hipError_t hipHostFree(void *);
hipError_t hipMemGetInfo(size_t *, size_t *);
hipError_t hipMemcpy(void *, const void *, size_t, hipMemcpyKind);
hipError_t hipMemcpyAsync(void *, const void *, size_t, hipMemcpyKind,
                          hipStream_t = nullptr);
hipError_t hipMemcpyWithStream(void *, const void *, size_t, hipMemcpyKind,
                               hipStream_t);
hipError_t hipMemset(void *, int, size_t);
hipError_t hipMemsetAsync(void *, int, size_t, hipStream_t = nullptr);
hipError_t hipPointerGetAttributes(hipPointerAttribute_t *, const void *);

hipError_t hipGetFuncBySymbol(hipFunction_t *, const void *);
hipError_t hipLaunchHostFunc(hipStream_t, void (*)(void *), void *);
hipError_t hipModuleLaunchKernel(hipFunction_t, unsigned, unsigned, unsigned,
                                 unsigned, unsigned, unsigned, unsigned,
                                 hipStream_t, void **, void **);
hipError_t hipModuleGetFunction(hipFunction_t *, hipModule_t, const char *);
hipError_t hipModuleLoad(hipModule_t *, const char *);
hipError_t hipModuleLoadData(hipModule_t *, const void *);
hipError_t hipModuleUnload(hipModule_t);
template <class Kernel>
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int *, Kernel, int,
                                                        size_t);

// Clang turns <<<...>>> into a call of one of these.
extern "C" hipError_t __hipPushCallConfiguration(dim3, dim3, size_t = 0,
                                                 hipStream_t = nullptr);
extern "C" hipError_t hipConfigureCall(dim3, dim3, size_t = 0,
                                       hipStream_t = nullptr);

#endif // TILELINT_FALLBACK_HIP_RUNTIME_API_H
