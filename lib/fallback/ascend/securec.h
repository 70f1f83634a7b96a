// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The bounds-checked string functions that come with CANN.

#pragma once

#include <stdlib.h>
#include <string.h>

using errno_t = int;

#define EOK 0

extern "C" {
errno_t memcpy_s(void *To, size_t Room, const void *From, size_t Count);
errno_t memset_s(void *To, size_t Room, int Value, size_t Count);
errno_t strcpy_s(char *To, size_t Room, const char *From);
errno_t strncpy_s(char *To, size_t Room, const char *From, size_t Count);
}
