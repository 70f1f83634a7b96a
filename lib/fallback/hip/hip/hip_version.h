// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The release of HIP that these declarations resemble.

#ifndef TILELINT_FALLBACK_HIP_VERSION_H
#define TILELINT_FALLBACK_HIP_VERSION_H

#define HIP_VERSION_MAJOR 7
#define HIP_VERSION_MINOR 0
#define HIP_VERSION_PATCH 0
#define HIP_VERSION (HIP_VERSION_MAJOR * 10000000)

#endif // TILELINT_FALLBACK_HIP_VERSION_H
