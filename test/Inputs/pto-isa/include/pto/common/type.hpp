#pragma once

#ifdef __CPU_SIM
#define AICORE
#define __global__
#define __gm__
typedef _Float16 half;
typedef _Float16 bfloat16_t;
#else
#define AICORE [aicore]
#endif

namespace pto {
enum class TileType { Vec, Mat, Left, Right, Acc };
enum class BLayout : uint8_t { RowMajor, ColMajor };
enum class SLayout { NoneBox, RowMajor, ColMajor };
enum class PadValue { Null };
enum class CompactMode { Null };
} // namespace pto
