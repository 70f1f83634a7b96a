// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The resources of a communicator, as far as pto-isa's declarations name them.

#pragma once

#include "hccl_types.h"

using ChannelHandle = uint64_t;

enum CommEngine : int {};
enum CommProtocol : int {};

struct CommAbiHeader {};
struct CommMem;
struct HcclChannelDesc;
