// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Ascend's matrix products.

#ifndef TILELINT_RULES_PTO_ASCENDMATRIX_H
#define TILELINT_RULES_PTO_ASCENDMATRIX_H

#include "AscendTerms.h"

namespace tilelint::pto::ascend {

inline constexpr TypeSet Floats8 = {E4M3, E5M2}, Floats4 = {E2M1X2, E1M2X2};

constexpr TypeSet partnersOf(DataType Left) {
  return Floats8.contains(Left)   ? Floats8
         : Floats4.contains(Left) ? Floats4
                                  : Left;
}

constexpr TypeSet productOf(DataType Left) { return Left == S8 ? S32 : FP32; }

inline constexpr int MaxLength = 4095;

/// The device takes M and K from the left operand, and N from the right.
inline constexpr Requirements Product = {
    TypeFrom{
        R::Right, R::Left, partnersOf,
        "the type of 'left', or its peer among the 8 or 4-bit E-M formats"},
    TypeFrom{R::Dst, R::Left, productOf, "S32 for S8, else FP32"},
    SameType{{R::Dst, R::Acc, R::Bias}},
    LocationIn{R::Left, L::Left},
    LocationIn{R::Right, L::Right},
    LocationIn{{R::Dst, R::Acc}, L::Acc},
    LocationIn{R::Bias, L::Bias},
    {LayoutIn{{R::Left, R::Dst}, Layout::NZ}, A5},
    {LayoutIn{R::Right, Layout::ZN}, A5},
    // Both have one tile type, or the call binds to another overload.
    SameLayout{{R::Dst, R::Acc}},
    Same{{R::Dst, R::Acc}, M::Rows},
    Same{{R::Dst, R::Acc}, M::Cols},
    ExtentFrom{R::Right, M::Rows, R::Left, M::ValidCols, Relation::AtLeast},
    Extent{R::Left, M::ValidCols, MaxLength, Relation::AtMost},
    Extent{R::Right, M::ValidCols, MaxLength, Relation::AtMost}};

inline constexpr Requirements Ordinary =
    types({R::Left, R::Right}, Floats3 | S8,
          Floats3 | Floats8 | TypeSet{S8, HiF8}) +
    Product;
inline constexpr Requirements Microscaled =
    Requirements{TypeIn{{R::Left, R::Right}, Floats8 | Floats4}} + Product;
inline constexpr Requirements Biased = {Extent{R::Bias, M::Rows, 1}};

// clang-format off
inline constexpr Operation Matrix[] = {
  {"TMATMUL TGEMV", {R::Dst, R::Left, R::Right}, Ordinary, Ascend},
  {"TMATMUL_ACC TGEMV_ACC", {R::Dst, R::Acc, R::Left, R::Right}, Ordinary,
   Ascend},
  {"TMATMUL_ACC", {R::Dst, R::Left, R::Right}, Ordinary, Ascend},
  {"TMATMUL_BIAS", {R::Dst, R::Left, R::Right, R::Bias},
   Ordinary + Biased + on(A5, rowOuter(R::Bias)), Ascend},
  {"TGEMV_BIAS", {R::Dst, R::Left, R::Right, R::Bias}, Ordinary + Biased,
   Ascend},
  {"TMATMUL_MX TGEMV_MX",
   {R::Dst, R::Left, R::LeftScale, R::Right, R::RightScale}, Microscaled, A5},
  {"TMATMUL_MX TGEMV_MX",
   {R::Dst, R::Left, R::LeftScale, R::Right, R::RightScale, R::Bias},
   Microscaled + Biased, A5},
  {"TMATMUL_MX TGEMV_MX",
   {R::Dst, R::Acc, R::Left, R::LeftScale, R::Right, R::RightScale},
   Microscaled, A5},
};
// clang-format on

} // namespace tilelint::pto::ascend

#endif // TILELINT_RULES_PTO_ASCENDMATRIX_H
