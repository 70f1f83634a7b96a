// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The type and layout predicates of the specification's unit `dtype-layout`,
/// under their own names.

#ifndef TILELINT_RULES_PTO_SPEC_PREDICATES_H
#define TILELINT_RULES_PTO_SPEC_PREDICATES_H

#include "../Tile.h"

namespace tilelint::pto {

enum class BinaryOperation : std::uint8_t {
  Add,
  Sub,
  Mul,
  Div,
  Rem,
  Max,
  Min,
  And,
  Or,
  Xor,
  Shl,
  Shr,
  Last = Shr
};

constexpr bool tileTeplRawCarrierTypeSupported(DataType Type) {
  return AnyType.contains(Type);
}

constexpr bool tileCarrierOnlyDataTypeSupported(DataType Type) {
  return !tileDataTypeIsFourBit(Type) && tileElementBytes(Type) <= 4;
}

constexpr bool tileCarrierOrPackedBaselineDataTypeSupported(DataType Type) {
  return tileCarrierOnlyDataTypeSupported(Type) || tileDataTypeIsFourBit(Type);
}

constexpr bool tileMove24DataTypeSupported(DataType Type) {
  return Type != HiF4X2;
}

constexpr bool tileCarrierOrMove24BaselineDataTypeSupported(DataType Type) {
  return tileMove24DataTypeSupported(Type);
}

constexpr bool tileRegularTLSUDataTypeSupported(DataType Type) {
  return tileTeplRawCarrierTypeSupported(Type);
}

constexpr bool tileF3DataTypeSupported(DataType Type) {
  return TypeSet{FP32, FP16, BF16}.contains(Type);
}

constexpr bool tileI6DataTypeSupported(DataType Type) {
  return TypeSet{S32, S16, S8, U32, U16, U8}.contains(Type);
}

constexpr bool tileA9DataTypeSupported(DataType Type) {
  return tileF3DataTypeSupported(Type) || tileI6DataTypeSupported(Type);
}

constexpr bool tileA7DataTypeSupported(DataType Type) {
  return tileA9DataTypeSupported(Type) && tileElementBits(Type) > 8;
}

constexpr bool tileFloatingElementwiseDataTypeSupported(DataType Type) {
  return tileF3DataTypeSupported(Type) ||
         TypeSet{FP64, TF32, HF32, E4M3, E5M2}.contains(Type);
}

constexpr bool tileVecScalarIntegerDataTypeSupported(DataType Type) {
  return IntegerTypes.contains(Type) && !tileDataTypeIsFourBit(Type);
}

constexpr bool tileVecArithmeticDataTypeSupported(DataType Type) {
  return tileFloatingElementwiseDataTypeSupported(Type) ||
         tileVecScalarIntegerDataTypeSupported(Type);
}

constexpr bool tileTNegDataTypeSupported(DataType Type) {
  return tileVecArithmeticDataTypeSupported(Type);
}

constexpr bool tileTReluDataTypeSupported(DataType Type) {
  return tileVecArithmeticDataTypeSupported(Type);
}

constexpr bool tileFusedMultiplyAddDataTypeSupported(DataType Type) {
  return tileVecArithmeticDataTypeSupported(Type);
}

/// Despite its name, this decides TEXPANDS and not TFILLPAD.
constexpr bool tileFillPadDataTypeSupported(DataType Type) {
  return tileVecArithmeticDataTypeSupported(Type);
}

constexpr bool tileArgReductionSourceDataTypeSupported(DataType Type) {
  return tileA9DataTypeSupported(Type);
}

/// TIMG2COL's written contract. Its handler accepts more.
constexpr bool tileImg2ColDataTypeSupported(DataType Type) {
  return tileA9DataTypeSupported(Type);
}

constexpr bool tileBinaryUsesClosedElementwiseContract(BinaryOperation Op) {
  return EnumSet<BinaryOperation>::all().contains(Op);
}

constexpr bool tileBinaryDataTypeSupported(BinaryOperation Op, DataType Type) {
  bool OnBits = Op >= BinaryOperation::And;
  return OnBits ? tileVecScalarIntegerDataTypeSupported(Type)
                : tileVecArithmeticDataTypeSupported(Type);
}

constexpr bool tileElementwiseLayoutSupported(Layout Order) {
  return LayoutSet{Layout::RowMajor, Layout::CubeM16, Layout::CubeM32}.contains(
      Order);
}

} // namespace tilelint::pto

#endif // TILELINT_RULES_PTO_SPEC_PREDICATES_H
