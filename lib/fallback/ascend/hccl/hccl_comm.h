// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The calls with which a host sets up communication between devices.

#pragma once

#include "hccl_types.h"
#include <acl/acl.h>

extern "C" {
HcclResult HcclGetRootInfo(HcclRootInfo *);
HcclResult HcclCommInitRootInfo(uint32_t Ranks, const HcclRootInfo *,
                                uint32_t Rank, HcclComm *);
HcclResult HcclCommDestroy(HcclComm);
HcclResult HcclGetCommName(HcclComm, char *Name);
HcclResult HcclBarrier(HcclComm, aclrtStream);
}
