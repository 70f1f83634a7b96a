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

#endif // TILELINT_FALLBACK_HIP_PRELUDE_H
