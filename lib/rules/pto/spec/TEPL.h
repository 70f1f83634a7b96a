// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The specification's 87 TEPL operations, as its executable handlers judge
/// them, and the little of that which holds for the two older libraries.

#ifndef TILELINT_RULES_PTO_SPEC_TEPL_H
#define TILELINT_RULES_PTO_SPEC_TEPL_H

#include "../Match.h"
#include "Predicates.h"
#include "SpecialCases.h"

namespace tilelint::pto::spec {

using R = Role;
using M = Measure;

inline constexpr TargetSet Baseline = Target::Spec0583;
/// For what the library asserts in 0.58.7 beyond the specification. Its later
/// releases may have dropped such a limit.
inline constexpr TargetSet Library0587 = Target::Spec0587;
inline constexpr TargetSet OlderLibraries = {Target::OldLinx, Target::Kernel};
inline constexpr TargetSet WithOldLinx = Specification | Target::OldLinx;

constexpr TypeSet binaryTypes(BinaryOperation Op) {
  return TypeSet::where(
      [Op](DataType Type) { return tileBinaryDataTypeSupported(Op, Type); });
}

inline constexpr TypeSet Arithmetic =
    TypeSet::where(tileVecArithmeticDataTypeSupported);
inline constexpr TypeSet Integer =
    TypeSet::where(tileVecScalarIntegerDataTypeSupported);
inline constexpr TypeSet Movable =
    TypeSet::where(tileCarrierOrMove24BaselineDataTypeSupported);
inline constexpr TypeSet Carrier =
    TypeSet::where(tileCarrierOnlyDataTypeSupported);

inline constexpr LayoutSet Elementwise =
    LayoutSet::where(tileElementwiseLayoutSupported);
inline constexpr LayoutSet CubeM = {Layout::CubeM16, Layout::CubeM32};
inline constexpr LayoutSet Indexable = {Layout::RowMajor, Layout::ColMajor,
                                        Layout::ZN, Layout::NZ};

inline constexpr Requirements RowMajor = {LayoutIn{AllTiles, Layout::RowMajor}};
inline constexpr Requirements AnyOrdinaryLayout = {
    LayoutIn{AllTiles, Indexable}};

/// A mask's C++ element type means nothing: it is a predicate because a
/// comparison wrote it.
inline constexpr RoleSet Data = AllTiles - R::Mask;

constexpr Requirements oneTypeOf(TypeSet Allowed, RoleSet Who = Data) {
  return {TypeIn{Who, Allowed}, SameType{Who}};
}

/// Later releases read the other operands as the type of \p Decisive, if they
/// are as wide.
constexpr Requirements computesIn(TypeSet Allowed, Role Decisive = R::Dst) {
  return on(Baseline, oneTypeOf(Allowed)) +
         on(Since0586, {TypeIn{Decisive, Allowed}, Same{Data, M::ElementBits}});
}

inline constexpr Requirements RowMajorOrLaterCube =
    on(Baseline, RowMajor) +
    on(Since0586, {LayoutIn{Data, Elementwise}, SameLayout{Data}});

inline constexpr Requirements ElementwiseShape =
    Requirements{LayoutIn{AllTiles, Elementwise}} + logicalShapeMatch(AllTiles);

/// The older libraries read every source as the destination's type.
constexpr Requirements elementwise(TypeSet Allowed) {
  return computesIn(Allowed) + on(OlderLibraries, {SameType{AllTiles}}) +
         ElementwiseShape;
}

/// Later releases have other kinds of predicate, so masks are left alone there.
constexpr Requirements masked(Role Decisive) {
  return computesIn(Arithmetic, Decisive) + RowMajorOrLaterCube +
         on(Since0586, sameValidShape(Data)) +
         on(Baseline, sameValidShape(AllTiles) +
                          Requirements{Same{AllTiles, M::StoredCols},
                                       Same{Data, M::StoredRows}});
}

inline constexpr Requirements RowReduction =
    RowMajorOrLaterCube +
    Requirements{{Extent{R::Dst, M::ValidCols, 1}, WithOldLinx},
                 Same{AllTiles, M::ValidRows},
                 Extent{R::Dst, M::StoredCols, 1}};

inline constexpr Requirements ColReduction =
    RowMajorOrLaterCube + Requirements{Extent{R::Dst, M::ValidRows, 1},
                                       Same{AllTiles, M::ValidCols},
                                       Same{AllTiles, M::StoredCols}};

inline constexpr Requirements ArgTypes = {
    TypeIn{R::Src, TypeSet::where(tileArgReductionSourceDataTypeSupported)},
    {TypeIn{R::Dst, {S32, U32}}, Baseline},
    {TypeIn{R::Dst, U32}, Since0586}};

inline constexpr RoleSet FullSized = {R::Dst, R::Src};

inline constexpr Requirements Expansion =
    RowMajorOrLaterCube + sameValidShape(FullSized) +
    on(Baseline,
       {Same{FullSized, M::StoredCols}, Same{FullSized, M::StoredRows}});

inline constexpr Requirements RowExpansion =
    Expansion +
    Requirements{
        {Extent{R::Bcast, M::ValidCols, 1}, Baseline},
        {ExtentFrom{R::Bcast, M::ValidRows, R::Dst, M::ValidRows}, WithOldLinx},
        {Extent{R::Bcast, M::StoredCols, 1}, Baseline}} +
    on(Library0587,
       when(is(R::Bcast, Layout::RowMajor),
            {Extent{R::Bcast, M::ValidCols, 1}}) +
           when(is(R::Bcast, CubeM),
                {Special{"'bcast': at most 8 valid row bytes in "
                         "CubeM16, and 4 or one element in CubeM32",
                         checkBroadcastCell}}));

inline constexpr Requirements ColExpansion =
    Expansion +
    Requirements{
        {Extent{R::Bcast, M::ValidRows, 1}, Baseline | Library0587},
        {ExtentFrom{R::Bcast, M::ValidCols, R::Dst, M::ValidCols}, WithOldLinx},
        {ExtentFrom{R::Bcast, M::StoredCols, R::Dst, M::StoredCols}, Baseline}};

constexpr TypeSet expDifResults(DataType Source) { return {Source, FP32}; }

inline constexpr TypeSet ExpDifFloats = TypeSet::where(tileF3DataTypeSupported);

inline constexpr Requirements ExpDifTypes =
    on(Baseline, oneTypeOf(ExpDifFloats, {R::Src, R::Bcast}) +
                     Requirements{TypeFrom{R::Dst, R::Src, expDifResults,
                                           "the type of 'src', or FP32"}}) +
    Requirements{TypeIn{R::Dst, ExpDifFloats},
                 {Same{{R::Src, R::Bcast}, M::ElementBits}, Since0586}};

constexpr TypeSet conversionResults(DataType Source) {
  return tileF3DataTypeSupported(Source) ? AnyType : AnyType - E8M0;
}

/// A conversion neither enters nor leaves a CUBE layout.
inline constexpr Requirements ConversionLayouts =
    when(is(R::Src, CubeM), {SameLayout{AllTiles}}) +
    when(is(R::Src, Indexable), {LayoutIn{R::Dst, Indexable}});

inline constexpr TypeSet Counters = {S32, S16, U32, U16};

inline constexpr Requirements SequenceTypes = {
    {TypeIn{R::Dst, Counters}, Specification - Target::Spec059},
    {TypeIn{R::Dst, Counters | TypeSet{S64, U64}}, Target::Spec059}};

inline constexpr Special StaticDestination{"'dst': a static valid shape",
                                           checkStaticShape<R::Dst>};

inline constexpr Requirements Indexed =
    oneTypeOf(AnyType - PackedTypes, FullSized) +
    Requirements{TypeIn{R::Index, Integer - TypeSet{S8, U8}}} +
    AnyOrdinaryLayout;

inline constexpr Requirements Divisor = {{NonzeroDivisor, WithOldLinx},
                                         ExactScalar};

inline constexpr Requirements Quantization =
    RowMajor + sameValidShape(AllTiles) + Requirements{QuantizationScalars};

inline constexpr Roles Unary = {R::Dst, R::Src},
                       Binary = {R::Dst, R::Src0, R::Src1},
                       WithScalar = {R::Dst, R::Src, R::Scalar},
                       Broadcast = {R::Dst, R::Src, R::Bcast},
                       Quantized = {R::Dst, R::Src, R::Scale, R::ZeroPoint,
                                    R::Option};

// clang-format off
/// A row for the baseline alone was retired by release 0.58.6.
inline constexpr Operation TEPL[] = {
  {"TADD TSUB TMUL TDIV TREM TMAX TMIN", Binary,
   elementwise(binaryTypes(BinaryOperation::Add))},
  {"TAND TOR TXOR", Binary, elementwise(binaryTypes(BinaryOperation::And))},
  {"TSHL TSHR", Binary,
   elementwise(binaryTypes(BinaryOperation::Shl)) +
   on(Since0586, {TypeIn{R::Src1, Integer}})},
  {"TABS", Unary, elementwise(Arithmetic)},
  {"TNEG", Unary, elementwise(TypeSet::where(tileTNegDataTypeSupported))},
  {"TRELU", Unary, elementwise(TypeSet::where(tileTReluDataTypeSupported))},
  {"TNOT", Unary, oneTypeOf(Integer) + ElementwiseShape},
  {"TEXP TLOG TRECIP TSQRT TRSQRT", Unary,
   elementwise(TypeSet::where(tileFloatingElementwiseDataTypeSupported))},
  {"TFMA", {R::Dst, R::Src0, R::Src1, R::Src2},
   elementwise(TypeSet::where(tileFusedMultiplyAddDataTypeSupported))},

  {"TADDS TSUBS TMULS TMAXS TMINS", WithScalar,
   elementwise(binaryTypes(BinaryOperation::Add)) + Requirements{ExactScalar}},
  {"TDIVS TREMS", WithScalar,
   elementwise(binaryTypes(BinaryOperation::Div)) + Divisor},
  {"TANDS TORS TXORS TSHLS TSHRS", WithScalar,
   elementwise(binaryTypes(BinaryOperation::And))},

  {"TCMP", {R::Mask, R::Src0, R::Src1, R::Mode},
   masked(R::Src0) + Requirements{ScalarIn{R::Mode, 0, 5}}},
  {"TCMPS", {R::Mask, R::Src, R::Scalar, R::Mode},
   masked(R::Src) + Requirements{ExactScalar, ScalarIn{R::Mode, 0, 5}}},
  {"TSEL", {R::Dst, R::Mask, R::SrcTrue, R::SrcFalse}, masked(R::Dst)},
  {"TSELS", {R::Dst, R::Mask, R::SrcTrue, R::Scalar}, masked(R::Dst)},
  {"TEXPANDS", {R::Dst, R::Scalar},
   Requirements{TypeIn{R::Dst, TypeSet::where(tileFillPadDataTypeSupported)}} +
   RowMajorOrLaterCube},
  {"TCVT", {R::Dst, R::Src, R::Option},
   on(Baseline, AnyOrdinaryLayout + Requirements{
     TypeFrom{R::Dst, R::Src, conversionResults,
              "any type, but E8M0 only from FP32, FP16 or BF16"}}) +
   on(Since0586, {LayoutIn{AllTiles, Indexable | Elementwise}}) +
   on(Since0587, ConversionLayouts) + sameValidShape(AllTiles) +
   Requirements{{Same{AllTiles, M::StoredCols}, Baseline},
                {Same{AllTiles, M::StoredRows}, Baseline | Since0587}}},

  {"TROWSUM TROWPROD TROWMAX TROWMIN", Unary,
   computesIn(Arithmetic) + RowReduction},
  {"TCOLSUM TCOLPROD TCOLMAX TCOLMIN", Unary,
   computesIn(Arithmetic) + ColReduction},
  {"TROWARGMAX TROWARGMIN", Unary, ArgTypes + RowReduction},
  {"TCOLARGMAX TCOLARGMIN", Unary, ArgTypes + ColReduction},

  {"TROWEXPAND", {R::Dst, R::Bcast}, computesIn(Arithmetic) + RowExpansion},
  {"TCOLEXPAND", {R::Dst, R::Bcast}, computesIn(Arithmetic) + ColExpansion},
  {"TROWEXPANDADD TROWEXPANDSUB TROWEXPANDMUL TROWEXPANDDIV TROWEXPANDMAX "
   "TROWEXPANDMIN", Broadcast, computesIn(Arithmetic) + RowExpansion},
  {"TCOLEXPANDADD TCOLEXPANDSUB TCOLEXPANDMUL TCOLEXPANDDIV TCOLEXPANDMAX "
   "TCOLEXPANDMIN", Broadcast, computesIn(Arithmetic) + ColExpansion},
  {"TROWEXPANDEXPDIF", Broadcast, ExpDifTypes + RowExpansion},
  {"TCOLEXPANDEXPDIF", Broadcast, ExpDifTypes + ColExpansion},

  {"TCONCAT", Binary,
   oneTypeOf(Movable) + AnyOrdinaryLayout + Requirements{
     Same{AllTiles, M::ValidRows},
     ExtentFrom{R::Dst, M::ValidCols, {R::Src0, R::Src1}, M::ValidCols}},
   Baseline},
  {"TEXTRACT", {R::Dst, R::Src, R::RowOffset, R::ColOffset},
   oneTypeOf(Movable) + AnyOrdinaryLayout + window<R::Dst, R::Src>(),
   Baseline},
  {"TINSERT", {R::Dst, R::Old, R::Src, R::RowOffset, R::ColOffset},
   oneTypeOf(Movable) + AnyOrdinaryLayout +
   logicalShapeMatch({R::Dst, R::Old}) + window<R::Src, R::Dst>(),
   Baseline},
  {"TTRANS", Unary,
   oneTypeOf(Movable) + AnyOrdinaryLayout + Requirements{
     ExtentFrom{R::Dst, M::ValidRows, R::Src, M::ValidCols},
     ExtentFrom{R::Dst, M::ValidCols, R::Src, M::ValidRows}},
   Baseline},
  {"TFILLPAD", WithScalar,
   oneTypeOf(Carrier) + AnyOrdinaryLayout + Requirements{
     ExtentFrom{R::Dst, M::ValidRows, R::Src, M::ValidRows, Relation::AtLeast},
     ExtentFrom{R::Dst, M::ValidCols, R::Src, M::ValidCols, Relation::AtLeast},
     ExtentFrom{R::Dst, M::StoredCols, R::Src, M::StoredCols,
                Relation::AtLeast},
     ExtentFrom{R::Dst, M::StoredRows, R::Src, M::StoredRows,
                Relation::AtLeast}},
   Baseline},
  // The later release gives this name to a different operation.
  {"TIMG2COL", {R::Dst, R::Src, R::RowOffset, R::ColOffset},
   on(Baseline, oneTypeOf(Carrier) + RowMajor)},

  {"TCI", {R::Dst, R::Start, R::Option},
   SequenceTypes +
   on(Library0587, RowMajor + Requirements{LocationIn{R::Dst, Location::Vec},
                                        StaticDestination}) +
   RowMajorOrLaterCube +
   when(is(R::Dst, Layout::RowMajor), {Extent{R::Dst, M::ValidRows, 1}})},
  {"TTRI", {R::Dst, R::Option, R::Diagonal},
   Requirements{TypeIn{R::Dst, {FP32, FP16, S32, S16, U32, U16}}} + RowMajor +
   Requirements{ScalarIn{R::Diagonal, -MaxExtent, MaxExtent}}},
  {"THISTOGRAM", {R::Dst, R::Src, R::Filter, R::Byte},
   {TypeIn{R::Src, {U32, U16}}, TypeIn{R::Dst, U32}, TypeIn{R::Filter, U8},
    LayoutIn{FullSized, Layout::RowMajor}, LayoutIn{R::Filter, Indexable},
    Same{FullSized, M::ValidRows}, Extent{R::Dst, M::ValidCols, 256},
    HistogramFilter, HistogramByte},
   Baseline},
  {"TQUANT", Quantized,
   Requirements{TypeIn{R::Dst, {S8, U8}}, TypeIn{R::Src, FP32}} + Quantization,
   Baseline},
  {"TDEQUANT", Quantized,
   Requirements{TypeIn{R::Dst, FP32}, TypeIn{R::Src, {S8, U8}}} + Quantization,
   Baseline},
  {"TSORT", {R::Dst, R::DstIndex, R::Src, R::Width, R::Option},
   oneTypeOf({FP32, FP16}, FullSized) + Requirements{TypeIn{R::DstIndex, U32}} +
   RowMajor + logicalShapeMatch(AllTiles) +
   // A width of 0 encodes 32.
   Requirements{ScalarIn{R::Width, 0, 64}},
   Baseline},
  {"TMRGSORT", {R::Dst, R::Src0, R::Src1, R::Option},
   oneTypeOf({FP32, FP16}) + RowMajor + Requirements{
     Extent{R::Dst, M::ValidRows, 1}, Extent{R::Src0, M::ValidRows, 1},
     Extent{R::Src1, M::ValidRows, 1},
     ExtentFrom{R::Dst, M::ValidCols, {R::Src0, R::Src1}, M::ValidCols}},
   Baseline},
  {"TGATHER", {R::Dst, R::Src, R::Index},
   on(Baseline, Indexed) + sameValidShape({R::Dst, R::Index}) + Requirements{
     ExtentFrom{R::Dst, M::ValidCols, R::Src, M::ValidCols, Relation::AtMost}}},
  {"TSCATTER", {R::Dst, R::Src, R::Index},
   on(Baseline, Indexed) + sameValidShape({R::Src, R::Index}) +
   Requirements{Same{FullSized, M::ValidCols}}},
  {"TPARTADD TPARTMUL TPARTMAX TPARTMIN", Binary,
   oneTypeOf(TypeSet::where(tileA9DataTypeSupported)) + RowMajor +
   PartialCoverage,
   Baseline},
};
// clang-format on

} // namespace tilelint::pto::spec

#endif // TILELINT_RULES_PTO_SPEC_TEPL_H
