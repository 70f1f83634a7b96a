// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// HIP's host interface, on the emulated GPU. Every call is finished when it
/// returns, so streams and events hold nothing.

#include "Oracle.h"
#include <cstdio>
#include <cstring>
#include <map>
#include <utility>

#pragma GCC visibility push(default)
#include <hip/hip_runtime_api.h>

namespace oracle = tilelint::oracle;

namespace {

struct Configuration {
  dim3 Grid, Block;
  size_t LdsBytes = 0;
};

} // namespace

constexpr int ComputeUnits = 4, MaxThreads = 1024;
static Configuration Pushed;
static hipError_t LastError;

/// Kernels are registered before main(), so this cannot be a plain variable.
static std::map<const void *, std::string> &kernelNames() {
  static std::map<const void *, std::string> Names;
  return Names;
}

static int ldsCapacity() {
  return oracle::gpu().rfind("gfx950", 0) == 0 ? 160 << 10 : 64 << 10;
}

// HIP chooses these names.
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" {

void **__hipRegisterFatBinary(void *) {
  static void *Handle;
  return &Handle;
}
void __hipUnregisterFatBinary(void **) {}
void __hipRegisterVar(void **, void *, char *, const char *, int, size_t, int,
                      int) {}
int __hipRegisterFunction(void **, const void *Stub, char *, const char *Name,
                          int, void *, void *, void *, void *, int *) {
  kernelNames()[Stub] = Name;
  return 0;
}

hipError_t __hipPushCallConfiguration(dim3 Grid, dim3 Block, size_t LdsBytes,
                                      hipStream_t) {
  Pushed = {Grid, Block, LdsBytes};
  return hipSuccess;
}

hipError_t __hipPopCallConfiguration(dim3 *Grid, dim3 *Block, size_t *LdsBytes,
                                     hipStream_t *Stream) {
  *Grid = Pushed.Grid;
  *Block = Pushed.Block;
  *LdsBytes = Pushed.LdsBytes;
  *Stream = nullptr;
  return hipSuccess;
}

hipError_t hipLaunchKernel(const void *Stub, dim3 Grid, dim3 Block,
                           void **Arguments, size_t LdsBytes, hipStream_t) {
  unsigned Groups[] = {Grid.x, Grid.y, Grid.z},
           Threads[] = {Block.x, Block.y, Block.z};
  if (oracle::launch(kernelNames()[Stub], Groups, Threads, Arguments, LdsBytes))
    return hipSuccess;
  return LastError = hipErrorUnknown;
}

} // extern "C"
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

hipError_t hipGetLastError() { return std::exchange(LastError, hipSuccess); }
hipError_t hipPeekAtLastError() { return LastError; }
const char *hipGetErrorName(hipError_t Error) {
  return Error == hipSuccess ? "hipSuccess" : "hipError";
}
const char *hipGetErrorString(hipError_t Error) {
  return Error == hipErrorUnknown ? oracle::events().Error.c_str()
                                  : hipGetErrorName(Error);
}

hipError_t hipGetDevice(int *Device) {
  *Device = 0;
  return hipSuccess;
}

hipError_t hipGetDeviceCount(int *Count) {
  *Count = 1;
  return hipSuccess;
}

hipError_t hipSetDevice(int Device) {
  return Device ? hipErrorInvalidDevice : hipSuccess;
}

hipError_t hipDeviceGetAttribute(int *Value, hipDeviceAttribute_t Attribute,
                                 int) {
  if (Attribute == hipDeviceAttributeMaxSharedMemoryPerBlock)
    *Value = ldsCapacity();
  else if (Attribute == hipDeviceAttributeMaxThreadsPerBlock)
    *Value = MaxThreads;
  else if (Attribute == hipDeviceAttributeMultiprocessorCount)
    *Value = ComputeUnits;
  else if (Attribute == hipDeviceAttributeWarpSize)
    *Value = oracle::waveSize();
  else
    return hipErrorInvalidValue;
  return hipSuccess;
}

hipError_t hipGetDeviceProperties(hipDeviceProp_t *Device, int) {
  *Device = {};
  snprintf(Device->gcnArchName, sizeof(Device->gcnArchName), "%s",
           oracle::gpu().c_str());
  // The last two digits of a GPU's name are its minor number and stepping.
  Device->major = std::stoi(oracle::gpu().substr(3, oracle::gpu().size() - 5));
  Device->warpSize = oracle::waveSize();
  Device->multiProcessorCount = ComputeUnits;
  Device->maxThreadsPerBlock = MaxThreads;
  Device->sharedMemPerBlock = Device->maxSharedMemoryPerMultiProcessor =
      ldsCapacity();
  return hipSuccess;
}

hipError_t hipExtStreamGetCUMask(hipStream_t, uint32_t Words, uint32_t *Mask) {
  for (uint32_t W = 0; W < Words; ++W)
    Mask[W] = W ? 0 : (1 << ComputeUnits) - 1;
  return hipSuccess;
}

hipError_t hipDeviceSynchronize() { return hipSuccess; }
hipError_t hipStreamCreate(hipStream_t *Stream) {
  *Stream = nullptr;
  return hipSuccess;
}
hipError_t hipStreamDestroy(hipStream_t) { return hipSuccess; }
hipError_t hipStreamSynchronize(hipStream_t) { return hipSuccess; }
hipError_t hipStreamWaitEvent(hipStream_t, hipEvent_t, unsigned) {
  return hipSuccess;
}

hipError_t hipEventCreate(hipEvent_t *Event) {
  *Event = nullptr;
  return hipSuccess;
}
hipError_t hipEventDestroy(hipEvent_t) { return hipSuccess; }
hipError_t hipEventRecord(hipEvent_t, hipStream_t) { return hipSuccess; }
hipError_t hipEventSynchronize(hipEvent_t) { return hipSuccess; }
hipError_t hipEventElapsedTime(float *Milliseconds, hipEvent_t, hipEvent_t) {
  *Milliseconds = 0;
  return hipSuccess;
}

template <> hipError_t hipMalloc(void **Address, size_t Bytes) {
  *Address = oracle::allocate(Bytes);
  return *Address ? hipSuccess : hipErrorOutOfMemory;
}

hipError_t hipFree(void *Address) {
  oracle::release(Address);
  return hipSuccess;
}
hipError_t hipFreeAsync(void *Address, hipStream_t) { return hipFree(Address); }
hipError_t hipHostFree(void *Address) { return hipFree(Address); }

hipError_t hipMemcpy(void *To, const void *From, size_t Bytes, hipMemcpyKind) {
  if (Bytes)
    memmove(To, From, Bytes);
  return hipSuccess;
}
hipError_t hipMemcpyAsync(void *To, const void *From, size_t Bytes,
                          hipMemcpyKind Kind, hipStream_t) {
  return hipMemcpy(To, From, Bytes, Kind);
}
hipError_t hipMemcpyWithStream(void *To, const void *From, size_t Bytes,
                               hipMemcpyKind Kind, hipStream_t) {
  return hipMemcpy(To, From, Bytes, Kind);
}

hipError_t hipMemset(void *To, int Byte, size_t Bytes) {
  if (Bytes)
    memset(To, Byte, Bytes);
  return hipSuccess;
}
hipError_t hipMemsetAsync(void *To, int Byte, size_t Bytes, hipStream_t) {
  return hipMemset(To, Byte, Bytes);
}

#pragma GCC visibility pop
