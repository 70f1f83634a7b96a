// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/repair/Typical.h"
#include "ck/Templates.h"
#include "rules/ck/gemm/Rulebooks.h"

namespace tilelint::ck {

Value usualOrder(const TemplateInfo &Info, Param P) {
  if (P == Param::EAccessOrder)
    return Value::list({0, 1, 2, 3, 4, 5});
  if (Info.has(Trait::CopiesKBatch))
    return Info.has(Trait::Dl) ? Value::list({0, 2, 3, 1, 4})
                               : Value::list({0, 2, 1, 3});
  return Info.has(Trait::Dl) ? Value::list({1, 2, 0, 3})
                             : Value::list({1, 0, 2});
}

static Int typicalRank(const Reader &R) { return R.has(Trait::Only3D) ? 3 : 2; }

static Layout typicalLayout(const Reader &R, Param P) {
  if (R.has(Trait::Gemm))
    return {P == Param::BLayout ? LayoutKind::ColumnMajor
                                : LayoutKind::RowMajor,
            1};
  return {P == inputLayout(R)    ? LayoutKind::NHWGC
          : P == weightLayout(R) ? LayoutKind::GKYXC
          : P == Param::RLayout  ? LayoutKind::GNHW
                                 : LayoutKind::NHWGK,
          typicalRank(R)};
}

static Value typicalTensorValue(const Reader &R, Param P) {
  switch (P) {
  case Param::DsLayout:
  case Param::DsDataType:
    return Value::list();
  case Param::RsDataType:
    return Value::list({static_cast<Int>(DataType::F32)});
  case Param::AccDataType:
  case Param::ReduceAccDataType:
    return Value::of(DataType::F32);
  case Param::OtherType1:
  case Param::OtherType2:
    // The type of an MX scale is not one that tilelint knows.
    return Value::of(R.has(Trait::Microscaled)   ? DataType::Other
                     : R.has(Param::ScaleBlockM) ? DataType::F32
                                                 : DataType::F16);
  case Param::GemmSpec:
    return Value::of(R.has(Trait::ReducesOutput) ||
                             R.has(Trait::PreshufflesB) ||
                             R.has(Param::ScaleBlockK)
                         ? GemmSpec::Default
                         : GemmSpec::MNKPadding);
  case Param::ScaleBlockM:
    return Value::of(R.has(Trait::Xdl) && !R.has(Trait::ScalesRows) ? 128 : 1);
  case Param::NDimSpatial:
    return Value::of(typicalRank(R));
  case Param::ScaleBlockN:
    return Value::of(R.has(Param::ScaleBlockM) ? 128 : 1);
  case Param::ScaleBlockK:
    // With scales for both operands, XDL needs whole blocks in a tile.
    return Value::of(R.has(Trait::Microscaled) ||
                             (R.has(Trait::Xdl) && R.has(Param::ScaleBlockM))
                         ? 32
                         : 128);
  default:
    break;
  }
  switch (kindOf(P)) {
  case Kind::Layout:
    return Value::of(typicalLayout(R, P).tag());
  case Kind::DataType:
    return Value::of(DataType::F16);
  case Kind::Integer:
    return Value::of(2);
  case Kind::Reduction:
  case Kind::Opaque:
    return Value::of(0);
  default:
    // PassThrough, Default and true.
    return Value::of(1);
  }
}

void setOperandTypes(Instance &Set, DataType Type) {
  Int Tag = static_cast<Int>(Type);
  // The GEMMs that take tuples take nothing else.
  bool IsTuple = Set.info().has(Trait::TakesTuples) &&
                 familyOf(Set.info()) != Family::ConvFwd;
  for (Side S : {SideA, SideB})
    Set[onSide(Param::ADataType, S)] =
        IsTuple ? Value::list({Tag}) : Value::of(Tag);
  if (scalesOnlyB(Reader(Set, {})))
    Set[Param::BDataType] = Value::of(DataType::I4);
}

void setOutputWidth(Instance &Set, Int Width) {
  if (!Set.info().has(Param::EWidths)) {
    Set[Param::EWidth] = Value::of(Width);
    return;
  }
  Value Widths = Value::list();
  while (Widths.size() <= Set[Param::DsDataType].size())
    Widths.push(Width);
  Set[Param::EWidths] = Widths;
}

/// \p Lengths with the leading 1 that some templates have for the batch of K.
static Value copyLengths(const Instance &Set,
                         std::initializer_list<Int> Lengths) {
  Value All =
      Set.info().has(Trait::CopiesKBatch) ? Value::list({1}) : Value::list();
  for (Int Length : Lengths)
    All.push(Length);
  return All;
}

static void setTwins(Instance &Set, Param OfA, const Value &V) {
  for (Side S : {SideA, SideB})
    if (Set.params().contains(onSide(OfA, S)))
      Set[onSide(OfA, S)] = V;
}

static void setDlTuning(Instance &Set) {
  Set[Param::BlockSize] = Value::of(256);
  Set[Param::K0PerBlock] = Value::of(16);
  Set[Param::EVectorDim] = Value::of(5);
  Set[Param::EWidth] = Value::of(4);
  setTwins(Set, Param::MPerBlock, Value::of(128));
  setTwins(Set, Param::AK1, Value::of(2));
  setTwins(Set, Param::M1PerThread, Value::of(4));
  setTwins(Set, Param::M1Cluster, Value::list({8, 2}));
  setTwins(Set, Param::ASlice, copyLengths(Set, {8, 1, 1, 2}));
  setTwins(Set, Param::ACluster, copyLengths(Set, {2, 1, 128, 1}));
  // Only the forward convolutions are sure to be contiguous along K.
  Int Wide =
      familyOf(Set.info()) == Family::ConvFwd || Set.info().has(Trait::Gemm)
          ? 2
          : 1;
  setTwins(Set, Param::ASrcLengths,
           copyLengths(Set, {Wide * Wide, 1, 1, Wide}));
  setTwins(Set, Param::ADstLengths, copyLengths(Set, {1, 1, 1, 2}));
}

static void setMatrixOutput(Instance &Set, Int Threads) {
  const TemplateInfo &Info = Set.info();
  Reader R(Set, {});
  if (!Info.has(Param::ECluster)) {
    Set[Param::EVectorDim] = Value::of(lastRegisterDim(R));
    return;
  }
  Value Flat = Value::list({Threads / 4, 4});
  Set[Param::ECluster] = Info.OutputRank == 2 ? Flat
                         : Info.OutputRank == 4
                             ? Value::list({1, 32, 1, Threads / 32})
                             : Value::list({1, 1, 32, 1, 1, Threads / 32});
  setTwins(Set, Param::RCluster, Flat);
  setTwins(Set, Param::NormCluster, Flat);
  setOutputWidth(
      Set, Info.has(Trait::AddsAtomically) ? 16 / bytesOf(storedType(R)) : 8);
}

static void setMatrixTuning(Instance &Set) {
  const TemplateInfo &Info = Set.info();
  // Two by two waves of two by two instructions.
  Int Instruction = Info.has(Trait::Xdl) ? 32 : 16, Threads = 8 * Instruction;
  bool IsMX = Info.has(Trait::Microscaled);
  Int K0 = IsMX ? 8 : 4, K1 = IsMX ? 16 : 8;
  setTwins(Set, Param::BlockSize, Value::of(Threads));
  setTwins(Set, Param::LoadThreads, Value::of(Threads));
  setTwins(Set, Param::K0PerBlock, Value::of(K0));
  setTwins(Set, Param::KPerBlock, Value::of(K0 * K1));
  setTwins(Set, Param::MPerBlock, Value::of(4 * Instruction));
  setTwins(Set, Param::MPerInstr, Value::of(Instruction));
  setTwins(Set, Param::MRepeat, Value::of(2));
  setTwins(Set, Param::ACluster, copyLengths(Set, {K0, Threads / K0, 1}));
  for (Param P : {Param::AK1, Param::ADstWidth})
    setTwins(Set, P, Value::of(K1));
  for (Side S : {SideA, SideB}) {
    Reader R(Set, {});
    Int Dim =
        S == SideA && R.has(Trait::AssumesBypassOfA) ? 1 : contiguousDim(R, S);
    Set[onSide(Param::ASrcVectorDim, S)] = Value::of(Dim);
    Set[onSide(Param::ASrcWidth, S)] = Value::of(Dim == k1Dim(R) ? K1 : 2);
  }
  if (IsMX) {
    setOperandTypes(Set, DataType::F8);
    setTwins(Set, Param::MShuffle, Value::of(2));
  }
  if (PipelineSet Versions = Info.Pipelines.Versions;
      !Versions.empty() && !Versions.contains(Pipeline::V1))
    Set[Param::BlockPipeline] = Value::of(Versions.front());
  if (Info.has(Trait::Xdl) && scalesOnlyB(Reader(Set, {})))
    Set[Param::BlockPipeline] = Value::of(Pipeline::V3);
  setMatrixOutput(Set, Threads);
}

/// The fewest D tensors with which an MoE GEMM compiles.
static void setExpertTensors(Instance &Set) {
  Set[Param::MulRoutedWeight] = Value::of(0);
  if (Set.info().has(Trait::Microscaled))
    Set[Param::IsInputGemm] = Value::of(0);
  if (Set.info().has(Param::ScaleBlockK))
    return;
  Int Scale = static_cast<Int>(DataType::F32);
  Set[Param::DsDataType] = Value::list({Scale, Scale});
  Set[Param::DsLayout] =
      Value::list({Set[Param::ALayout][0], Set[Param::BLayout][0]});
  Set[Param::CDEOperation] = Value::of(Operation::Other);
}

Instance typicalSet(const TemplateInfo &Info, Release CK) {
  Instance Set(Info);
  for (Param P : requiredParams(Info)) {
    if (!isTuning(P))
      Set[P] = typicalTensorValue(Reader(Set, {CK}), P);
    else
      Set[P] = kindOf(P) == Kind::Order ? usualOrder(Info, P) : Value::of(1);
  }
  setOperandTypes(Set, DataType::F16);
  if (Info.has(Trait::Gemm) && Set[Param::ADataType].isList())
    for (Param P : {Param::ALayout, Param::BLayout})
      Set[P] = Value::list({Set[P][0]});
  if (Info.has(Trait::MixtureOfExperts))
    setExpertTensors(Set);
  if (Info.has(Trait::Dl))
    setDlTuning(Set);
  else
    setMatrixTuning(Set);
  return Set;
}

} // namespace tilelint::ck
