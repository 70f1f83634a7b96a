// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The element types of the PTO instruction set.

#ifndef TILELINT_RULES_PTO_DATATYPE_H
#define TILELINT_RULES_PTO_DATATYPE_H

#include "../EnumSet.h"

namespace tilelint::pto {

/// A message lists alternatives: "A, B or C".
template <typename Enum> constexpr void append(Text &Out, EnumSet<Enum> Set) {
  tilelint::append(Out, listMembers(Set, "or"));
}

// clang-format off
enum DataType : std::uint8_t {
  FP64, FP32, TF32, HF32, FP16, BF16,
  HiF8, E4M3, E5M2, E3M2, E2M3, E2M1X2, E1M2X2, E8M0, HiF4X2,
  S64, S32, S16, S8, S4X2,
  U64, U32, U16, U8, U4X2,
  Last = U4X2
};
// clang-format on

using TypeSet = EnumSet<DataType>;

struct DataTypeInfo {
  std::string_view Name;
  int Bits;
  /// The number by which instructions name the type.
  int Encoding;
};

inline constexpr DataTypeInfo DataTypes[] = {
    {"FP64", 64, 0},   {"FP32", 32, 1}, {"TF32", 32, 2},   {"HF32", 32, 3},
    {"FP16", 16, 4},   {"BF16", 16, 5}, {"HiF8", 8, 6},    {"E4M3", 8, 7},
    {"E5M2", 8, 8},    {"E3M2", 8, 9},  {"E2M3", 8, 10},   {"E2M1X2", 4, 11},
    {"E1M2X2", 4, 12}, {"E8M0", 8, 13}, {"HiF4X2", 4, 14}, {"S64", 64, 16},
    {"S32", 32, 17},   {"S16", 16, 18}, {"S8", 8, 19},     {"S4X2", 4, 20},
    {"U64", 64, 24},   {"U32", 32, 25}, {"U16", 16, 26},   {"U8", 8, 27},
    {"U4X2", 4, 28}};

constexpr void append(Text &Out, DataType Type) {
  tilelint::append(Out, DataTypes[Type].Name);
}

constexpr int tileElementBits(DataType Type) { return DataTypes[Type].Bits; }

/// Two such elements share a byte.
constexpr bool tileDataTypeIsFourBit(DataType Type) {
  return tileElementBits(Type) == 4;
}

constexpr int tileElementBytes(DataType Type) {
  return tileDataTypeIsFourBit(Type) ? 1 : tileElementBits(Type) / 8;
}

constexpr TypeSet typesOfWidth(int Bits) {
  return TypeSet::where(
      [Bits](DataType Type) { return tileElementBits(Type) == Bits; });
}

inline constexpr TypeSet AnyType = TypeSet::all();
inline constexpr TypeSet PackedTypes = typesOfWidth(4);
inline constexpr TypeSet ByteTypes = PackedTypes | typesOfWidth(8);
inline constexpr TypeSet SignedTypes = {S64, S32, S16, S8, S4X2};
inline constexpr TypeSet UnsignedTypes = {U64, U32, U16, U8, U4X2};
inline constexpr TypeSet IntegerTypes = SignedTypes | UnsignedTypes;
inline constexpr TypeSet FloatingTypes = AnyType - IntegerTypes;

/// The width that all of \p Types have, or 0.
constexpr int commonBits(TypeSet Types) {
  int Bits = 0;
  for (DataType Type : Types) {
    if (Bits != 0 && Bits != tileElementBits(Type))
      return 0;
    Bits = tileElementBits(Type);
  }
  return Bits;
}

/// The `sizeof` that all of \p Types have, or 0.
constexpr int commonBytes(TypeSet Types) {
  return Types.within(ByteTypes) ? 1 : commonBits(Types) / 8;
}

/// Lists a set by what it holds or by what it lacks, whichever reads better.
constexpr Text describe(TypeSet Types) {
  TypeSet Missing = AnyType - Types;
  if (Missing.empty())
    return formatText("any type");
  if (Missing.size() < 8)
    return formatText("any type but {}", Missing);
  return formatText("{}", Types);
}

} // namespace tilelint::pto

#endif // TILELINT_RULES_PTO_DATATYPE_H
