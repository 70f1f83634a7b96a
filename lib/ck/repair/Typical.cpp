// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/repair/Typical.h"
#include "ck/Templates.h"

namespace tilelint::ck {

Value usualOrder(const TemplateInfo &Info, Param P) {
  if (P == Param::EAccessOrder)
    return Value::list({0, 1, 2, 3, 4, 5});
  return Info.has(Trait::Dl) ? Value::list({1, 2, 0, 3})
                             : Value::list({1, 0, 2});
}

static Value layoutValue(LayoutKind Kind) {
  return Value::of(Layout{Kind, 2}.tag());
}

static Value typicalTensorValue(Param P) {
  switch (P) {
  case Param::NDimSpatial:
    return Value::of(2);
  case Param::ALayout:
    return layoutValue(LayoutKind::NHWGC);
  case Param::BLayout:
    return layoutValue(LayoutKind::GKYXC);
  case Param::ELayout:
    return layoutValue(LayoutKind::NHWGK);
  case Param::RLayout:
    return layoutValue(LayoutKind::NHWG);
  case Param::DsLayout:
  case Param::DsDataType:
    return Value::list();
  case Param::RsDataType:
    return Value::list({static_cast<Int>(DataType::F32)});
  case Param::AccDataType:
  case Param::ReduceAccDataType:
    return Value::of(DataType::F32);
  case Param::ConvSpec:
    return Value::of(ConvSpec::Default);
  case Param::GemmSpec:
    return Value::of(GemmSpec::MNKPadding);
  default:
    break;
  }
  if (kindOf(P) == Kind::DataType)
    return Value::of(DataType::F16);
  return Value::of(kindOf(P) == Kind::Operation ? Operation::PassThrough
                                                : Operation::Other);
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
  setTwins(Set, Param::ASlice, Value::list({8, 1, 1, 2}));
  setTwins(Set, Param::ACluster, Value::list({2, 1, 128, 1}));
  setTwins(Set, Param::ASrcLengths, Value::list({4, 1, 1, 2}));
  setTwins(Set, Param::ADstLengths, Value::list({1, 1, 1, 2}));
}

static void setMatrixTuning(Instance &Set) {
  // Two by two waves of two by two instructions.
  Int Instruction = Set.info().has(Trait::Xdl) ? 32 : 16;
  bool Reduces = Set.info().has(Param::RWidth);
  Set[Param::BlockSize] = Value::of(8 * Instruction);
  if (Set.info().has(Param::LoadThreads))
    Set[Param::LoadThreads] = Set[Param::BlockSize];
  if (Set.info().has(Param::K0PerBlock))
    Set[Param::K0PerBlock] = Value::of(4);
  else
    Set[Param::KPerBlock] = Value::of(32);
  if (Reduces)
    Set[Param::GemmSpec] = Value::of(GemmSpec::Default);
  Set[Param::ECluster] =
      Reduces ? Value::list({64, 4}) : Value::list({1, 32, 1, Instruction / 4});
  Set[Param::EWidth] = Value::of(8);
  setTwins(Set, Param::MPerBlock, Value::of(4 * Instruction));
  setTwins(Set, Param::MPerInstr, Value::of(Instruction));
  setTwins(Set, Param::MRepeat, Value::of(2));
  setTwins(Set, Param::ACluster, Value::list({4, 2 * Instruction, 1}));
  setTwins(Set, Param::ASrcVectorDim, Value::of(2));
  for (Param P : {Param::AK1, Param::ASrcWidth, Param::ADstWidth})
    setTwins(Set, P, Value::of(8));
}

Instance typicalSet(const TemplateInfo &Info) {
  Instance Set(Info);
  for (Param P : requiredParams(Info)) {
    if (!isTuning(P))
      Set[P] = typicalTensorValue(P);
    else
      Set[P] = kindOf(P) == Kind::Order ? usualOrder(Info, P) : Value::of(1);
  }
  if (Info.has(Trait::Dl))
    setDlTuning(Set);
  else
    setMatrixTuning(Set);
  return Set;
}

} // namespace tilelint::ck
