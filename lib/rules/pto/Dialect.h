// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The C++ libraries that spell PTO, and the order of their arguments.

#ifndef TILELINT_RULES_PTO_DIALECT_H
#define TILELINT_RULES_PTO_DIALECT_H

#include "Call.h"

namespace tilelint::pto {

enum class Dialect : std::uint8_t {
  /// Linx-TileOP-API, the only one for the specification's instruction set.
  Linx,
  /// Its predecessor, which SuperNPUBench carries.
  OldLinx,
  /// PTO-Kernel.
  Kernel,
  /// pto-isa.
  Ascend
};

/// A way to call an operation. It is tried before the order of the table.
struct OperandOrder {
  Dialect API;
  std::string_view Name;
  std::string_view Operation;
  Roles Order;
};

// clang-format off
inline constexpr OperandOrder OperandOrders[] = {
  // The destination is also the false source.
  {Dialect::Linx, "TSEL", "TSEL", {Role::Dst, Role::Mask, Role::SrcTrue}},
  // From 0.59 a mask may be an integer, and a call may give the valid shape.
  {Dialect::Linx, "TSEL", "TSEL", {Role::Dst, Role::Counts, Role::SrcTrue}},
  {Dialect::Linx, "TSEL", "TSEL",
   {Role::Dst, Role::Counts, Role::SrcTrue, Role::SrcFalse}},
  {Dialect::Linx, "TADD", "TADD",
   {Role::Dst, Role::Src0, Role::Src1, Role::Cols, Role::Rows, Role::Width}},
  {Dialect::Linx, "TMUL", "TMUL",
   {Role::Dst, Role::Src0, Role::Src1, Role::Cols, Role::Rows, Role::Width}},
  {Dialect::Linx, "TEXPANDS", "TEXPANDS",
   {Role::Dst, Role::Scalar, Role::Cols, Role::Rows, Role::Width}},
  // The copy in pto-isa takes Ascend's scratch tiles.
  {Dialect::Linx, "TSEL", "TSEL",
   {Role::Dst, Role::Mask, Role::SrcTrue, Role::SrcFalse, Role::Tmp}},
  {Dialect::Linx, "TTRANS", "TTRANS", {Role::Dst, Role::Src, Role::Tmp}},
  {Dialect::Linx, "TSELS", "TSELS",
   {Role::Dst, Role::Mask, Role::Scalar, Role::SrcTrue}},
  {Dialect::Linx, "TINSERT", "TINSERT",
   {Role::Dst, Role::Src, Role::RowOffset, Role::ColOffset}},
  {Dialect::Linx, "GMOV", "GMOV", {Role::Dst, Role::Peer, Role::Src}},
  // The matrix, which is the right operand, comes before the vector.
  {Dialect::Linx, "TGEMV", "TGEMV",
   {Role::Dst, Role::Right, Role::Left, Role::Option}},
  {Dialect::Linx, "TGEMV_BIAS", "TGEMV_BIAS",
   {Role::Dst, Role::Right, Role::Left, Role::Bias, Role::Option}},
  {Dialect::Linx, "TGEMV_ACC", "TGEMV_ACC",
   {Role::Dst, Role::Acc, Role::Right, Role::Left, Role::Option}},
  {Dialect::Linx, "TGEMV_MX", "TGEMV_MX",
   {Role::Dst, Role::Right, Role::RightScale, Role::Left, Role::LeftScale,
    Role::Option}},
  {Dialect::Linx, "TGEMV_MX_BIAS", "TGEMV_MX_BIAS",
   {Role::Dst, Role::Right, Role::RightScale, Role::Left, Role::LeftScale,
    Role::Bias, Role::Option}},
  {Dialect::Linx, "TGEMV_MX_ACC", "TGEMV_MX_ACC",
   {Role::Dst, Role::Acc, Role::Right, Role::RightScale, Role::Left,
    Role::LeftScale, Role::Option}},
  {Dialect::OldLinx, "MATMUL", "TMATMUL", {Role::Dst, Role::Left, Role::Right}},
  {Dialect::OldLinx, "MATMACC", "TMATMUL",
   {Role::Dst, Role::Left, Role::Right}},
  {Dialect::Kernel, "MATMACC", "TMATMUL", {Role::Dst, Role::Left, Role::Right}},
  {Dialect::OldLinx, "TEXPANDCOL", "TROWEXPAND", {Role::Dst, Role::Bcast}},
  {Dialect::OldLinx, "TEXPANDROW", "TCOLEXPAND", {Role::Dst, Role::Bcast}},
};
// clang-format on

} // namespace tilelint::pto

#endif // TILELINT_RULES_PTO_DIALECT_H
