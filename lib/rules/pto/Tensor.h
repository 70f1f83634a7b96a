// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What is known of pto-isa's view of global memory.

#ifndef TILELINT_RULES_PTO_TENSOR_H
#define TILELINT_RULES_PTO_TENSOR_H

#include "Tile.h"
#include <array>

namespace tilelint::pto {

enum class TensorLayout : std::uint8_t {
  ND,
  DN,
  NZ,
  LeftScaleND,
  LeftScaleDN,
  LeftScaleZZ,
  RightScaleND,
  RightScaleDN,
  RightScaleNN,
  Other,
  Last = Other
};

/// As pto-isa's enumerators are named.
constexpr void append(Text &Out, TensorLayout Value) {
  constexpr std::string_view Names[] = {
      "ND",      "DN",      "NZ",      "MX_A_ND", "MX_A_DN",
      "MX_A_ZZ", "MX_B_ND", "MX_B_DN", "MX_B_NN", "unknown"};
  tilelint::append(Out, Names[static_cast<int>(Value)]);
}

inline constexpr int TensorRank = 5;

struct Tensor {
  TensorLayout Order = TensorLayout::Other;
  /// Outermost first. Strides count elements.
  std::array<Known, TensorRank> Extents = {}, Strides = {};

  constexpr bool isEmpty() const {
    bool HasZero = false;
    for (Known Extent : Extents)
      HasZero |= Extent == 0;
    return HasZero;
  }

  /// The product of the extents at \p Positions. \c Dynamic if one is unknown.
  constexpr int product(std::initializer_list<int> Positions) const {
    constexpr std::int64_t Limit = std::int64_t{1} << 30;
    std::int64_t Result = 1;
    for (int Position : Positions) {
      Known Extent = Extents[Position];
      if (!Extent || *Extent <= 0 || *Extent > Limit / Result)
        return Dynamic;
      Result *= *Extent;
    }
    return static_cast<int>(Result);
  }

  /// The tensor as the matrix that a load or a store sees.
  constexpr Tile asTile(TypeSet Type) const {
    auto Matrix = [Type](Layout Order, int Rows, int Cols) {
      return Tile{Type,  std::max(Rows, 1), std::max(Cols, 1), Rows, Cols,
                  Order, Location::Other};
    };
    switch (Order) {
    case TensorLayout::ND:
      return Matrix(Layout::RowMajor, product({0, 1, 2, 3}), product({4}));
    case TensorLayout::DN:
      return Matrix(Layout::ColMajor, product({3}), product({0, 1, 2, 4}));
    case TensorLayout::NZ:
      return Matrix(Layout::NZ, product({2, 3}), product({0, 1, 4}));
    case TensorLayout::LeftScaleZZ:
      return Matrix(Layout::Other, product({0, 1, 3}), product({2, 4}));
    case TensorLayout::RightScaleNN:
      return Matrix(Layout::Other, product({2, 4}), product({0, 1, 3}));
    default:
      return Matrix(Layout::Other, Dynamic, Dynamic);
    }
  }
};

} // namespace tilelint::pto

#endif // TILELINT_RULES_PTO_TENSOR_H
