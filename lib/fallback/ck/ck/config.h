// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Stands in for the header that configuring CK writes. It switches on every
/// data type and kind of kernel, so that no instance is hidden. The command
/// defines the macros that depend on the GPUs.

#ifndef TILELINT_FALLBACK_CK_CONFIG_H
#define TILELINT_FALLBACK_CK_CONFIG_H

// A build that chooses its types also names them on the command line.
#ifndef DTYPES
#define CK_ENABLE_BF16 1
#define CK_ENABLE_BF8 1
#define CK_ENABLE_FP16 1
#define CK_ENABLE_FP32 1
#define CK_ENABLE_FP64 1
#define CK_ENABLE_FP8 1
#define CK_ENABLE_INT8 1
#define CK_ENABLE_TF32 1
#endif

#define CK_ENABLE_DL_KERNELS 1
#define CK_ENABLE_DPP_KERNELS 1
#define DL_KERNELS 1
#define DPP_KERNELS 1
#define CK_USE_WMMA 1
#define CK_USE_XDL 1

#endif // TILELINT_FALLBACK_CK_CONFIG_H
