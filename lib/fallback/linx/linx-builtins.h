// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The builtins of the Linx compiler that its libraries call.

#pragma once

unsigned __builtin_linx_get_thread_idx();

// Those of the earlier instruction set, which PTO-Kernel targets.
typedef int __LinxTile_t __attribute__((vector_size(4096)));
__LinxTile_t __builtin_linx_cube_mamulb(...),
    __builtin_linx_cube_mamulb_acc(...), __builtin_linx_tepl_binary(...),
    __builtin_linx_tepl_binary_scalar(...), __builtin_linx_tepl_splat(...),
    __builtin_linx_tepl_unary(...), __builtin_linx_tile_tload(...),
    __builtin_linx_tile_tmov(...), __builtin_linx_vpar_tadd(...),
    __builtin_linx_vpar_tsub(...);
void __builtin_linx_tile_tstore(...);
