// Stands in for pto-isa as its device compiler sees it: the same layout, names
// and demands on that compiler.
#pragma once
#include <pto/common/type.hpp>
#if defined(__CCE_AICORE__) || defined(__CPU_SIM)
#include <pto/npu/operations.hpp>
#endif
