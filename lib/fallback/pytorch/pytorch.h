// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The names of PyTorch that the host code around a kernel commonly has, as
/// declarations. Each header in this folder is a link to this one.
///
/// A function here takes any arguments, so an error on PyTorch always names one
/// of its scopes or types, and can be told from the user's own.

// IWYU pragma: always_keep

#ifndef TILELINT_FALLBACK_PYTORCH_H
#define TILELINT_FALLBACK_PYTORCH_H

// Extensions count on PyTorch to include these.
#include <algorithm>
#include <array>
#include <cassert>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <mutex>
#include <numeric>
#include <optional>
#include <set>
#include <sstream>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <variant>
#include <vector>
#if __has_include(<hip/hip_runtime.h>)
#include <hip/hip_runtime.h>
#endif

struct ihipStream_t;

#define TILELINT_ANY                                                           \
  ::c10::Anything = {}, ::c10::Anything = {}, ::c10::Anything = {},            \
  ::c10::Anything = {}, ::c10::Anything = {}, ::c10::Anything = {},            \
  ::c10::Anything = {}, ::c10::Anything = {}

namespace c10 {

struct Anything {
  Anything();
  template <class T> Anything(const T &);
  Anything(std::initializer_list<Anything>);
};
template <class... Ts> void ignore(const Ts &...);
template <class... Ts> std::string str(const Ts &...);

using std::make_optional;
using std::nullopt;
using std::optional;
using string_view = std::string_view;
using DeviceIndex = int8_t;
using SymInt = int64_t;

// clang-format off
#define TILELINT_SCALAR_TYPES(X)                                               \
  X(Byte) X(Char) X(Short) X(Int) X(Long) X(Half) X(Float) X(Double) X(Bool)   \
  X(BFloat16) X(Float8_e5m2) X(Float8_e4m3fn) X(Float8_e5m2fnuz)               \
  X(Float8_e4m3fnuz) X(Float8_e8m0fnu) X(Float4_e2m1fn_x2) X(UInt16)           \
  X(UInt32) X(UInt64) X(Undefined)
// clang-format on
#define TILELINT_ENUMERATOR(Name) Name,
#define TILELINT_CONSTANT(Name) constexpr ScalarType k##Name = ScalarType::Name;
enum class ScalarType : int8_t { TILELINT_SCALAR_TYPES(TILELINT_ENUMERATOR) };
TILELINT_SCALAR_TYPES(TILELINT_CONSTANT)
#undef TILELINT_CONSTANT
#undef TILELINT_ENUMERATOR
#undef TILELINT_SCALAR_TYPES
const char *toString(ScalarType);
size_t elementSize(ScalarType);
std::ostream &operator<<(std::ostream &, ScalarType);

template <class Bits, int Kind> struct NarrowFloat {
  NarrowFloat() = default;
  constexpr NarrowFloat(float) : x() {}
  constexpr operator float() const { return 0; }
  Bits x;
};
using Half = NarrowFloat<uint16_t, 0>;
using BFloat16 = NarrowFloat<uint16_t, 1>;
using Float8_e4m3fn = NarrowFloat<uint8_t, 0>;
using Float8_e4m3fnuz = NarrowFloat<uint8_t, 1>;
using Float8_e5m2 = NarrowFloat<uint8_t, 2>;
using Float8_e5m2fnuz = NarrowFloat<uint8_t, 3>;

enum class DeviceType : int8_t { CPU, CUDA, HIP, Meta };
constexpr DeviceType kCPU = DeviceType::CPU, kCUDA = DeviceType::CUDA,
                     kHIP = DeviceType::HIP, kMeta = DeviceType::Meta;
enum class Layout : int8_t { Strided };
constexpr Layout kStrided = Layout::Strided;

struct Device {
  Device(DeviceType, DeviceIndex = -1);
  DeviceIndex index() const;
  DeviceType type() const;
  bool is_cpu() const, is_cuda() const;
  bool operator==(const Device &) const, operator!=(const Device &) const;
};

template <class T> struct ArrayRef {
  ArrayRef();
  ArrayRef(const T &);
  ArrayRef(const T *, size_t);
  ArrayRef(const std::vector<T> &);
  ArrayRef(std::initializer_list<T>);
  const T *begin() const, *end() const, *data() const;
  const T &operator[](size_t) const, &at(size_t) const, &front() const,
      &back() const;
  size_t size() const;
  bool empty() const;
  std::vector<T> vec() const;
  bool operator==(ArrayRef) const, operator!=(ArrayRef) const;
};
using IntArrayRef = ArrayRef<int64_t>;
int64_t size_to_dim_(TILELINT_ANY), size_from_dim_(TILELINT_ANY);

struct Guard {
  explicit Guard(TILELINT_ANY);
  ~Guard();
};
using DeviceGuard = Guard;
using OptionalDeviceGuard = Guard;

namespace cuda {
struct CUDAStream {
  ihipStream_t *stream() const;
  operator ihipStream_t *() const;
  void synchronize() const;
};
using HIPStream = CUDAStream;
using HIPStreamMasqueradingAsCUDA = CUDAStream;
CUDAStream getCurrentCUDAStream(TILELINT_ANY),
    getCurrentHIPStream(TILELINT_ANY),
    getCurrentHIPStreamMasqueradingAsCUDA(TILELINT_ANY),
    getStreamFromPool(TILELINT_ANY);
DeviceIndex current_device();
using CUDAGuard = Guard;
using CUDAStreamGuard = Guard;
using HIPGuard = Guard;
using HIPGuardMasqueradingAsCUDA = Guard;
using OptionalCUDAGuard = Guard;
using OptionalHIPGuard = Guard;
using OptionalHIPGuardMasqueradingAsCUDA = Guard;
} // namespace cuda
namespace hip {
using namespace cuda;
} // namespace hip

} // namespace c10

namespace caffe2 {
struct TypeMeta {
  c10::ScalarType toScalarType() const;
  size_t itemsize() const;
  std::string_view name() const;
  bool operator==(c10::Anything) const, operator!=(c10::Anything) const;
};
} // namespace caffe2

namespace at {
using namespace c10;

namespace cuda {
using namespace c10::cuda;
#if __has_include(<hip/hip_runtime.h>)
hipDeviceProp_t *getCurrentDeviceProperties(),
    *getDeviceProperties(TILELINT_ANY);
#endif
} // namespace cuda
namespace hip {
using namespace at::cuda;
} // namespace hip

struct TensorOptions {
  TensorOptions(TILELINT_ANY);
  TensorOptions device(TILELINT_ANY) const, dtype(TILELINT_ANY) const,
      layout(TILELINT_ANY) const, pinned_memory(TILELINT_ANY) const;
};
TensorOptions device(TILELINT_ANY), dtype(TILELINT_ANY);

struct Tensor {
  int64_t dim() const, element_size() const, get_device() const, nbytes() const,
      numel() const, size(TILELINT_ANY) const, stride(TILELINT_ANY) const,
      sym_size(TILELINT_ANY) const;
  IntArrayRef sizes() const, strides() const;
  bool defined() const, is_contiguous(TILELINT_ANY) const, is_cpu() const,
      is_cuda() const, is_sparse() const;
  Device device() const;
  caffe2::TypeMeta dtype() const;
  ScalarType scalar_type() const;
  TensorOptions options() const;

  template <class T = void> T *data_ptr() const;
  template <class T = void> T *mutable_data_ptr() const;
  template <class T = void> const T *const_data_ptr() const;
  template <class T> T item() const;

  Tensor clone(TILELINT_ANY) const, contiguous(TILELINT_ANY) const,
      copy_(TILELINT_ANY) const, cpu() const, fill_(TILELINT_ANY) const,
      narrow(TILELINT_ANY) const, permute(TILELINT_ANY) const,
      reshape(TILELINT_ANY) const, select(TILELINT_ANY) const,
      slice(TILELINT_ANY) const, squeeze(TILELINT_ANY) const, t() const,
      to(TILELINT_ANY) const, transpose(TILELINT_ANY) const,
      unsqueeze(TILELINT_ANY) const, view(TILELINT_ANY) const,
      zero_() const, operator[](Anything) const;
  std::vector<Tensor> split(TILELINT_ANY) const;
};
using TensorList = ArrayRef<Tensor>;

std::optional<Device> device_of(TILELINT_ANY);
Tensor cat(TILELINT_ANY), empty(TILELINT_ANY), empty_like(TILELINT_ANY),
    empty_strided(TILELINT_ANY), from_blob(TILELINT_ANY), full(TILELINT_ANY),
    ones(TILELINT_ANY), zeros(TILELINT_ANY), zeros_like(TILELINT_ANY);
} // namespace at

namespace pybind11 {
struct arg {
  explicit arg(const char *);
  arg operator=(c10::Anything) const;
};
struct module_ {
  template <class... Ts> module_ &def(Ts &&...);
};
using module = module_;
} // namespace pybind11
namespace py = pybind11;

namespace torch {
using namespace at;
using Dtype = ScalarType;
constexpr ScalarType kUInt8 = kByte, kInt8 = kChar, kInt16 = kShort,
                     kInt32 = kInt, kInt64 = kLong, kFloat16 = kHalf,
                     kFloat32 = kFloat, kFloat64 = kDouble;
struct Library {
  template <class... Ts> Library &def(Ts &&...);
  template <class... Ts> Library &impl(Ts &&...);
};
} // namespace torch

#undef TILELINT_ANY

// It needs no semicolon.
#define TORCH_CHECK(Condition, ...)                                            \
  if (!(Condition)) {                                                          \
    throw ::c10::str(__VA_ARGS__);                                             \
  }
#define TORCH_INTERNAL_ASSERT TORCH_CHECK
#define TORCH_CHECK_EQ(Left, Right) (::c10::ignore(Left, Right), std::cerr)
#define TORCH_WARN(...) ::c10::ignore(__VA_ARGS__)
#define AT_ERROR(...) throw ::c10::str(__VA_ARGS__)
#define AT_CUDA_CHECK(...) ::c10::ignore(__VA_ARGS__)
#define C10_CUDA_CHECK AT_CUDA_CHECK
#define C10_HIP_CHECK AT_CUDA_CHECK
#define C10_CUDA_KERNEL_LAUNCH_CHECK() ::c10::ignore()
#define C10_HIP_KERNEL_LAUNCH_CHECK() ::c10::ignore()
#define TORCH_API
#define C10_EXPORT

// A dispatch instantiates its lambda once for each type.
#define AT_DISPATCH_SWITCH(Type, Name, ...)                                    \
  [&] {                                                                        \
    switch (::c10::ScalarType(Type)) {                                         \
      __VA_ARGS__                                                              \
    default:                                                                   \
      throw Name;                                                              \
    }                                                                          \
  }()
#define AT_DISPATCH_CASE(Type, ...)                                            \
  case Type: {                                                                 \
    using scalar_t [[maybe_unused]] = ::c10::TypeOf<Type>;                     \
    return __VA_ARGS__();                                                      \
  }
#define AT_DISPATCH_CASE_FLOATING_TYPES(...)                                   \
  AT_DISPATCH_CASE(::c10::kDouble, __VA_ARGS__)                                \
  AT_DISPATCH_CASE(::c10::kFloat, __VA_ARGS__)
#define AT_DISPATCH_FLOATING_TYPES(Type, Name, ...)                            \
  AT_DISPATCH_SWITCH(Type, Name, AT_DISPATCH_CASE_FLOATING_TYPES(__VA_ARGS__))
#define AT_DISPATCH_FLOATING_TYPES_AND(First, Type, Name, ...)                 \
  AT_DISPATCH_SWITCH(Type, Name,                                               \
                     AT_DISPATCH_CASE_FLOATING_TYPES(__VA_ARGS__)              \
                         AT_DISPATCH_CASE(First, __VA_ARGS__))
#define AT_DISPATCH_FLOATING_TYPES_AND2(First, Second, Type, Name, ...)        \
  AT_DISPATCH_SWITCH(Type, Name,                                               \
                     AT_DISPATCH_CASE_FLOATING_TYPES(__VA_ARGS__)              \
                         AT_DISPATCH_CASE(First, __VA_ARGS__)                  \
                             AT_DISPATCH_CASE(Second, __VA_ARGS__))
#define AT_DISPATCH_FLOATING_TYPES_AND_HALF(...)                               \
  AT_DISPATCH_FLOATING_TYPES_AND(::c10::kHalf, __VA_ARGS__)
#define AT_DISPATCH_REDUCED_FLOATING_TYPES(Type, Name, ...)                    \
  AT_DISPATCH_SWITCH(Type, Name,                                               \
                     AT_DISPATCH_CASE(::c10::kHalf, __VA_ARGS__)               \
                         AT_DISPATCH_CASE(::c10::kBFloat16, __VA_ARGS__))
namespace c10 {
template <ScalarType Type>
using TypeOf = std::tuple_element_t<
    size_t(Type), std::tuple<uint8_t, int8_t, int16_t, int, int64_t, Half,
                             float, double, bool, BFloat16, Float8_e5m2,
                             Float8_e4m3fn, Float8_e5m2fnuz, Float8_e4m3fnuz>>;
} // namespace c10

#define TILELINT_PASTE(Left, Right) Left##Right
#define TILELINT_REGISTRATION(Number, Parameter)                               \
  [[maybe_unused]] static void TILELINT_PASTE(registration, Number)(Parameter)
#define TORCH_LIBRARY(Namespace, Name)                                         \
  TILELINT_REGISTRATION(__COUNTER__, ::torch::Library &Name)
#define TORCH_LIBRARY_FRAGMENT TORCH_LIBRARY
#define TORCH_LIBRARY_IMPL(Namespace, Key, Name) TORCH_LIBRARY(Namespace, Name)
#define PYBIND11_MODULE(Module, Name)                                          \
  TILELINT_REGISTRATION(__COUNTER__, ::pybind11::module_ &Name)
#define TORCH_FN(...) (__VA_ARGS__)
#define TORCH_SELECTIVE_NAME(Name) Name
#define TORCH_SELECTIVE_SCHEMA(Schema) Schema

#endif // TILELINT_FALLBACK_PYTORCH_H
