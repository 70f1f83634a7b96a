// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The builtins of the Linx compiler that its library calls.

#pragma once

unsigned __builtin_linx_get_thread_idx();
