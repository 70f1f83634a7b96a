// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Communication between devices, without the collectives that a host starts.

#pragma once

#include "hccl_comm.h"
