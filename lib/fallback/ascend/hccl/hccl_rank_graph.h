// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The links between devices, as far as pto-isa's declarations name them.

#pragma once

#include "hccl_res.h"

struct CommLink;
