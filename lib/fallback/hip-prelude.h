// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the compiler of one ROCm release or another predefines, and this Clang
/// may not. It is read before every HIP file.

#ifndef TILELINT_FALLBACK_HIP_PRELUDE_H
#define TILELINT_FALLBACK_HIP_PRELUDE_H

// HIP 5 and 6 need these.
#ifndef __AMDGCN_WAVEFRONT_SIZE__
#if defined(__GFX10__) || defined(__GFX11__) || defined(__GFX12__) ||          \
    defined(__GFX13__)
#define __AMDGCN_WAVEFRONT_SIZE__ 32
#else
#define __AMDGCN_WAVEFRONT_SIZE__ 64
#endif
#endif
#ifndef __AMDGCN_WAVEFRONT_SIZE
#define __AMDGCN_WAVEFRONT_SIZE __AMDGCN_WAVEFRONT_SIZE__
#endif

// The HIP of 2026 needs these. Only code generation would read their values.
#if !__has_builtin(__builtin_amdgcn_is_invocable)
#define __builtin_amdgcn_is_invocable(Builtin) true
#define __builtin_amdgcn_processor_is(Name) false
#endif

// Later CK needs these, and HIP 5 lacks them. A later HIP redefines the macro,
// and lookup follows the directive only where HIP has no such name of its own.
#define __hip_assert(Condition) static_cast<void>(0)
namespace __tilelint_hip {
template <class A, class B> struct is_same {
  static constexpr bool value = __is_same(A, B);
};
} // namespace __tilelint_hip
namespace __hip_internal {
using namespace __tilelint_hip;
}

#endif // TILELINT_FALLBACK_HIP_PRELUDE_H
