// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Ascend C's own matrix product, which PTO kernels include and do not use.

#pragma once

#include <kernel_operator.h>
