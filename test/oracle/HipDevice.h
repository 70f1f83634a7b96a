// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Bodies for the device functions and templates that lib/fallback/hip only
/// declares. Force-include it in both passes.

#ifndef TILELINT_TEST_ORACLE_HIPDEVICE_H
#define TILELINT_TEST_ORACLE_HIPDEVICE_H

#include <hip/hip_bf16.h>
#include <hip/hip_bfloat16.h>
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

extern "C" hipError_t hipLaunchKernel(const void *, dim3, dim3, void **, size_t,
                                      hipStream_t);

template <> hipError_t hipMalloc(void **, size_t);
template <class T> hipError_t hipMalloc(T **Address, size_t Bytes) {
  return hipMalloc(reinterpret_cast<void **>(Address), Bytes);
}
template <class T>
hipError_t hipMallocAsync(T **Address, size_t Bytes, hipStream_t) {
  return hipMalloc(Address, Bytes);
}
template <class T>
hipError_t hipMallocManaged(T **Address, size_t Bytes, unsigned) {
  return hipMalloc(Address, Bytes);
}
template <class T>
hipError_t hipHostMalloc(T **Address, size_t Bytes, unsigned) {
  return hipMalloc(Address, Bytes);
}

template <class Kernel>
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int *Blocks, Kernel,
                                                        int, size_t) {
  *Blocks = 1;
  return hipSuccess;
}

// The position of a thread.

#define TILELINT_AXES(Name, X, Y, Z)                                           \
  struct Name {                                                                \
    __declspec(property(get = getX)) unsigned x;                               \
    __declspec(property(get = getY)) unsigned y;                               \
    __declspec(property(get = getZ)) unsigned z;                               \
    static __device__ unsigned getX() { return X; }                            \
    static __device__ unsigned getY() { return Y; }                            \
    static __device__ unsigned getZ() { return Z; }                            \
    __device__ operator dim3() const { return {X, Y, Z}; }                     \
  }
#define TILELINT_HIDDEN(Type, Index)                                           \
  ((const Type *)__builtin_amdgcn_implicitarg_ptr())[Index]
namespace tilelint_hip {
TILELINT_AXES(ThreadIdx, __builtin_amdgcn_workitem_id_x(),
              __builtin_amdgcn_workitem_id_y(),
              __builtin_amdgcn_workitem_id_z());
TILELINT_AXES(BlockIdx, __builtin_amdgcn_workgroup_id_x(),
              __builtin_amdgcn_workgroup_id_y(),
              __builtin_amdgcn_workgroup_id_z());
TILELINT_AXES(GridDim, TILELINT_HIDDEN(uint32_t, 0),
              TILELINT_HIDDEN(uint32_t, 1), TILELINT_HIDDEN(uint32_t, 2));
TILELINT_AXES(BlockDim, TILELINT_HIDDEN(uint16_t, 6),
              TILELINT_HIDDEN(uint16_t, 7), TILELINT_HIDDEN(uint16_t, 8));
} // namespace tilelint_hip
#undef TILELINT_HIDDEN
#undef TILELINT_AXES
// Names, not expressions: a kernel may give a parameter one of these names.
constexpr tilelint_hip::ThreadIdx tilelint_threadIdx;
constexpr tilelint_hip::BlockIdx tilelint_blockIdx;
constexpr tilelint_hip::GridDim tilelint_gridDim;
constexpr tilelint_hip::BlockDim tilelint_blockDim;
#define threadIdx tilelint_threadIdx
#define blockIdx tilelint_blockIdx
#define gridDim tilelint_gridDim
#define blockDim tilelint_blockDim

__device__ inline unsigned __lane_id() {
  return __builtin_amdgcn_mbcnt_hi(~0u, __builtin_amdgcn_mbcnt_lo(~0u, 0));
}
__device__ inline unsigned __smid() { return 0; }
__device__ inline long long clock64() { return __builtin_readcyclecounter(); }
__device__ inline long long wall_clock64() { return clock64(); }
__device__ inline void abort() { __builtin_trap(); }

// Memory.

__device__ inline void *memcpy(void *To, const void *From, size_t Bytes) {
  return __builtin_memcpy(To, From, Bytes);
}
__device__ inline void *memset(void *To, int Byte, size_t Bytes) {
  return __builtin_memset(To, Byte, Bytes);
}
template <class T> __device__ T __ldg(const T *Address) { return *Address; }

#define TILELINT_ATOMIC(Name, Builtin)                                         \
  template <class T, class U> __device__ T Name(T *Address, U Value) {         \
    return Builtin(Address, T(Value), __ATOMIC_RELAXED,                        \
                   __HIP_MEMORY_SCOPE_AGENT);                                  \
  }
TILELINT_ATOMIC(atomicAdd, __hip_atomic_fetch_add)
TILELINT_ATOMIC(atomicAnd, __hip_atomic_fetch_and)
TILELINT_ATOMIC(atomicExch, __hip_atomic_exchange)
TILELINT_ATOMIC(atomicMax, __hip_atomic_fetch_max)
TILELINT_ATOMIC(atomicMin, __hip_atomic_fetch_min)
TILELINT_ATOMIC(atomicOr, __hip_atomic_fetch_or)
TILELINT_ATOMIC(atomicSub, __hip_atomic_fetch_sub)
TILELINT_ATOMIC(atomicXor, __hip_atomic_fetch_xor)
TILELINT_ATOMIC(unsafeAtomicAdd, __hip_atomic_fetch_add)
#undef TILELINT_ATOMIC

template <class T, class U> __device__ T atomicInc(T *Address, U Limit) {
  return __builtin_amdgcn_atomic_inc32(Address, Limit, __ATOMIC_RELAXED,
                                       "agent");
}

template <class T, class U, class V>
__device__ T atomicCAS(T *Address, U Expected, V Desired) {
  T Old = Expected;
  __hip_atomic_compare_exchange_strong(Address, &Old, T(Desired),
                                       __ATOMIC_RELAXED, __ATOMIC_RELAXED,
                                       __HIP_MEMORY_SCOPE_AGENT);
  return Old;
}

// Barriers, votes and shuffles.

__device__ inline void __syncthreads() { __builtin_amdgcn_s_barrier(); }
__device__ inline void __threadfence() {}
__device__ inline void __threadfence_block() {}
__device__ inline void __threadfence_system() {}

__device__ inline int __syncthreads_or(int Vote) {
  __shared__ int Any;
  Any = 0;
  __syncthreads();
  atomicOr(&Any, Vote != 0);
  __syncthreads();
  int Result = Any;
  __syncthreads();
  return Result;
}
__device__ inline int __syncthreads_and(int Vote) {
  return !__syncthreads_or(!Vote);
}

__device__ inline unsigned long long __ballot(int Vote) {
  return __builtin_amdgcn_ballot_w64(Vote);
}
__device__ inline int __any(int Vote) { return __ballot(Vote) != 0; }
__device__ inline int __all(int Vote) { return !__any(!Vote); }

template <class T> __device__ T __shfl(T Value, int From, int Width) {
  int Words[(sizeof(T) + 3) / 4] = {};
  __builtin_memcpy(Words, &Value, sizeof(T));
  for (int &Word : Words)
    Word = __builtin_amdgcn_ds_bpermute(
        4 * ((__lane_id() & -Width) + (From & (Width - 1))), Word);
  __builtin_memcpy(&Value, Words, sizeof(T));
  return Value;
}
template <class T>
__device__ T __shfl_down(T Value, unsigned Distance, int Width) {
  unsigned Lane = __lane_id() % Width;
  return __shfl(
      Value, Lane + Distance < unsigned(Width) ? Lane + Distance : Lane, Width);
}
template <class T>
__device__ T __shfl_up(T Value, unsigned Distance, int Width) {
  unsigned Lane = __lane_id() % Width;
  return __shfl(Value, Lane >= Distance ? Lane - Distance : Lane, Width);
}
template <class T> __device__ T __shfl_xor(T Value, int Bits, int Width) {
  unsigned Lane = __lane_id(), From = Lane ^ Bits;
  return __shfl(Value, From <= (Lane | (Width - 1)) ? From : Lane, warpSize);
}

// Bits.

__device__ inline unsigned __brev(unsigned X) {
  return __builtin_bitreverse32(X);
}
__device__ inline int __clz(int X) { return X ? __builtin_clz(X) : 32; }
__device__ inline int __clzll(long long X) {
  return X ? __builtin_clzll(X) : 64;
}
__device__ inline unsigned __ffs(unsigned X) { return __builtin_ffs(X); }
__device__ inline unsigned __ffsll(unsigned long long X) {
  return __builtin_ffsll(X);
}
__device__ inline unsigned __popc(unsigned X) { return __builtin_popcount(X); }
__device__ inline unsigned __popcll(unsigned long long X) {
  return __builtin_popcountll(X);
}
__device__ inline int __mulhi(int A, int B) { return (long long)A * B >> 32; }
__device__ inline unsigned __umulhi(unsigned A, unsigned B) {
  return (unsigned long long)A * B >> 32;
}
__device__ inline unsigned long long __umul64hi(unsigned long long A,
                                                unsigned long long B) {
  return (unsigned __int128)A * B >> 64;
}
__device__ inline unsigned __byte_perm(unsigned Low, unsigned High,
                                       unsigned Nibbles) {
  unsigned Selectors = 0;
  for (unsigned K = 0; K < 4; ++K)
    Selectors |= (Nibbles >> 4 * K & 7) << 8 * K;
  return __builtin_amdgcn_perm(High, Low, Selectors);
}
__device__ inline int __float_as_int(float X) {
  return __builtin_bit_cast(int, X);
}
__device__ inline unsigned __float_as_uint(float X) {
  return __builtin_bit_cast(unsigned, X);
}
__device__ inline float __int_as_float(int X) {
  return __builtin_bit_cast(float, X);
}
__device__ inline float __uint_as_float(unsigned X) {
  return __builtin_bit_cast(float, X);
}
__device__ inline int __float2int_rn(float X) { return __builtin_rintf(X); }

// Small vectors and 16-bit numbers.

#define TILELINT_ANYWHERE __host__ __device__ inline

#define TILELINT_MAKE(Name, T)                                                 \
  TILELINT_ANYWHERE Name##2 make_##Name##2(T X, T Y) { return {X, Y}; }        \
  TILELINT_ANYWHERE Name##3 make_##Name##3(T X, T Y, T Z) {                    \
    return {X, Y, Z};                                                          \
  }                                                                            \
  TILELINT_ANYWHERE Name##4 make_##Name##4(T X, T Y, T Z, T W) {               \
    return {X, Y, Z, W};                                                       \
  }
TILELINT_MAKE(char, signed char)
TILELINT_MAKE(uchar, unsigned char)
TILELINT_MAKE(short, short)
TILELINT_MAKE(ushort, unsigned short)
TILELINT_MAKE(int, int)
TILELINT_MAKE(uint, unsigned)
TILELINT_MAKE(float, float)
TILELINT_MAKE(double, double)
#undef TILELINT_MAKE

template <class T, class> TILELINT_ANYWHERE __half::__half(T X) : data(X) {}
TILELINT_ANYWHERE __half::operator float() const { return data; }
TILELINT_ANYWHERE __half __float2half(float X) { return X; }
TILELINT_ANYWHERE __half __float2half_rn(float X) { return X; }
TILELINT_ANYWHERE float __half2float(__half X) { return X; }
TILELINT_ANYWHERE __half __int2half_rn(int X) { return X; }
TILELINT_ANYWHERE __half __uint2half_rn(unsigned X) { return X; }
TILELINT_ANYWHERE __half __habs(__half X) { return __builtin_fabsf(X); }
TILELINT_ANYWHERE __half __hneg(__half X) { return -X.data; }
TILELINT_ANYWHERE __half __hadd(__half A, __half B) { return A.data + B.data; }
TILELINT_ANYWHERE __half __hdiv(__half A, __half B) { return A.data / B.data; }
TILELINT_ANYWHERE __half __hmul(__half A, __half B) { return A.data * B.data; }
TILELINT_ANYWHERE __half __hsub(__half A, __half B) { return A.data - B.data; }
TILELINT_ANYWHERE __half __hfma(__half A, __half B, __half C) {
  return __builtin_fmaf(A, B, C);
}
TILELINT_ANYWHERE bool __heq(__half A, __half B) { return A.data == B.data; }
TILELINT_ANYWHERE bool __hge(__half A, __half B) { return A.data >= B.data; }
TILELINT_ANYWHERE bool __hgt(__half A, __half B) { return A.data > B.data; }
TILELINT_ANYWHERE bool __hle(__half A, __half B) { return A.data <= B.data; }
TILELINT_ANYWHERE bool __hlt(__half A, __half B) { return A.data < B.data; }
TILELINT_ANYWHERE bool __hne(__half A, __half B) {
  return __hlt(A, B) || __hgt(A, B);
}
__device__ inline __half hceil(__half X) { return __builtin_ceilf(X); }
__device__ inline __half hcos(__half X) { return __builtin_cosf(X); }
__device__ inline __half hexp(__half X) { return __builtin_expf(X); }
__device__ inline __half hfloor(__half X) { return __builtin_floorf(X); }
__device__ inline __half hlog(__half X) { return __builtin_logf(X); }
__device__ inline __half hsin(__half X) { return __builtin_sinf(X); }
__device__ inline __half hsqrt(__half X) { return __builtin_sqrtf(X); }

TILELINT_ANYWHERE __hip_bfloat16::__hip_bfloat16(float X) {
  unsigned Bits = __builtin_bit_cast(unsigned, X);
  data = X != X ? 0x7FC0 : (Bits + 0x7FFF + (Bits >> 16 & 1)) >> 16;
}
TILELINT_ANYWHERE __hip_bfloat16::operator float() const {
  return __builtin_bit_cast(float, unsigned(data) << 16);
}
TILELINT_ANYWHERE float __bfloat162float(__hip_bfloat16 X) { return X; }
TILELINT_ANYWHERE __hip_bfloat16 __float2bfloat16(float X) { return X; }
TILELINT_ANYWHERE hip_bfloat16::hip_bfloat16(float X)
    : data(__hip_bfloat16(X).data) {}
TILELINT_ANYWHERE hip_bfloat16::operator float() const {
  return __builtin_bit_cast(float, unsigned(data) << 16);
}

#undef TILELINT_ANYWHERE

#endif // TILELINT_TEST_ORACLE_HIPDEVICE_H
