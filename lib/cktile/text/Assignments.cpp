// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cktile/text/Assignments.h"
#include "ck/text/ValueText.h"
#include "core/NearestName.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace tilelint::cktile {

Expected<Field> parseField(Family Kin, StringRef Name) {
  static constexpr std::pair<StringRef, Field> OfInductor[] = {
      {"layout_a", ALayout},      {"layout_b", BLayout},
      {"layout_c", CLayout},      {"datatype_a", AType},
      {"datatype_b", BType},      {"datatype_c", CType},
      {"tile_m", TileM},          {"tile_n", TileN},
      {"tile_k", TileK},          {"warp_m", WarpsM},
      {"warp_n", WarpsN},         {"warp_k", WarpsK},
      {"warp_tile_m", WarpTileM}, {"warp_tile_n", WarpTileN},
      {"warp_tile_k", WarpTileK}, {"m_is_padded", PadM},
      {"n_is_padded", PadN},      {"k_is_padded", PadK}};
  SmallVector<StringRef, 64> Valid;
  for (Field F : FieldSet::all()) {
    if (!infoOf(F).Of.contains(Kin))
      continue;
    if (Name.equals_insensitive(nameOf(F)))
      return F;
    Valid.push_back(nameOf(F));
  }
  for (auto [Other, F] : OfInductor)
    if (Name == Other && infoOf(F).Of.contains(Kin))
      return F;
  return unknownName("parameter", Name, Valid,
                     "'tilelint templates KERNEL' shows a config");
}

static Int otherTagNamed(Kind Holds, StringRef Name) {
  if (Holds == Kind::Pipeline)
    for (auto [Tag, Info] : enumerate(pipelines()))
      for (StringRef Alias : split(Info.Aliases, ' '))
        if (Name.equals_insensitive(Alias))
          return static_cast<Int>(Tag);
  if (Holds == Kind::Layout)
    return Name.equals_insensitive("row")   ? RowMajor
           : Name.equals_insensitive("col") ? ColumnMajor
                                            : 0;
  if (Holds == Kind::Type)
    if (std::optional<ck::Value> Type =
            expectedToOptional(ck::parseValue(ck::Param::ADataType, Name));
        Type && !Type->isList() && (*Type)[0] <= Int(DataType::F4))
      return (*Type)[0];
  return 0;
}

Expected<Int> parseValue(Field F, StringRef Text) {
  Kind Holds = infoOf(F).Holds;
  Text = Text.trim();
  if (int Number = 0; Holds == Kind::Number) {
    if (to_integer(Text, Number, 10))
      return Number;
    return createStringError(nameOf(F) + " is '" + Text + "', not a number");
  }
  if (Holds == Kind::Flag) {
    std::string Lower = Text.lower();
    if (is_contained({"true", "t", "1", "false", "f", "0"}, Lower))
      return Lower.front() == 't' || Lower == "1";
    return createStringError(nameOf(F) + " is '" + Text +
                             "', not true or false");
  }
  if (Text == "?" && Holds != Kind::Kernel)
    return 0;
  StringRef Name = Text.substr(Text.rfind(':') + 1);
  ArrayRef<StringRef> Names = tagNames(Holds);
  for (size_t Tag = 1; Tag < Names.size(); ++Tag)
    if (Name.equals_insensitive(Names[Tag]))
      return static_cast<Int>(Tag);
  if (Int Tag = otherTagNamed(Holds, Name))
    return Tag;
  return unknownName(nameOf(F), Text, Names.drop_front());
}

Expected<Field> assign(Config &Set, StringRef Assignment) {
  auto [Name, Text] = Assignment.split('=');
  Expected<Field> F = parseField(Set.family(), Name.trim());
  if (!F)
    return F;
  Expected<Int> Value = parseValue(*F, Text);
  if (!Value)
    return Value.takeError();
  Set.set(*F, *Value);
  return F;
}

Int kernelNamed(StringRef Name) {
  return tagNamed(Kind::Kernel, Name.substr(Name.rfind(':') + 1));
}

void setElementType(Config &Set, DataType Type) {
  bool IsInteger = Type == DataType::I8;
  Int Bytes = ck::bytesOf(Type),
      Before = ck::bytesOf(static_cast<DataType>(Set[AType]));
  Set.set(AType, Int(Type));
  Set.set(BType, Int(Type));
  Set.set(AccType, Int(IsInteger ? DataType::I32 : DataType::F32));
  Set.set(CType, Int(IsInteger    ? DataType::I32
                     : Bytes == 1 ? DataType::F16
                                  : Type));
  for (Field F : FieldSet{WarpTileK, VectorA, VectorB} & Set.given())
    Set.set(F, Set[F] * Before / Bytes);
  if (Set.has(VectorC))
    Set.set(VectorC, 16 / ck::bytesOf(static_cast<DataType>(Set[CType])));
}

void addImplied(Config &Set) {
  auto Imply = [&](Field F, Int Value) {
    if (!Set.has(F))
      Set.set(F, Value);
  };
  if (Attentions.contains(Set.family()))
    return;
  Imply(AccType,
        Int(Set[AType] == Int(DataType::I8) ? DataType::I32 : DataType::F32));
  // Generators set these two from the pipeline.
  EnumSet<Trait> Traits = Set.pipeline().Traits;
  Imply(DoubleBuffer, Traits.contains(Trait::NeedsDoubleBuffer));
  Imply(Preshuffle, Traits.contains(Trait::Preshuffled));
  // Only the example of plain GEMMs tells its epilogue about the second buffer.
  if (Set.family() != Family::Gemm)
    Imply(OutDoubleBuffer, 0);
  if (!Convolutions.contains(Set.family()))
    return;
  Imply(Rank, 2);
  for (int Axis : {0, 1, 2}) {
    Imply(PadM + Axis, 1);
    Imply(ALayout + Axis, layoutIn(Set.family(), ALayout + Axis));
  }
}

Config typicalConfig(Int KernelTag) {
  Config Set;
  Set.set(Kernel, KernelTag);
  auto Apply = [&](StringRef Assignments) {
    for (StringRef Each : split(Assignments, ' '))
      cantFail(assign(Set, Each));
  };
  Family Kin = Set.family();
  if (Kin == Family::AttentionBackward)
    Apply("Pipeline=? DataType=half_t bm0=32 bn0=128 bk0=64 bk1=32 bk2=64 "
          "bk3=32 bk4=32 "
          "bhdq=64 bhdv=64 rm0=1 rn0=4 rk0=1 rm1=4 rn1=1 rk1=1 rm2=1 rn2=4 "
          "rk2=1 wm0=16 wn0=16 wk0=32 wm1=16 wn1=16 wk1=16");
  if (Kin == Family::Attention)
    Apply("Pipeline=qr DataType=half_t ODataType=half_t bm0=128 bn0=64 bk0=32 "
          "bn1=64 bk1=32 "
          "bk0max=64 rm0=4 rn0=1 rk0=1 rm1=4 rn1=1 rk1=1 wm0=32 wn0=32 wk0=16 "
          "wm1=32 wn1=32 wk1=16");
  if (Attentions.contains(Kin))
    return Set;
  Apply(
      "Pipeline=COMPUTE_V3 ADataType=half_t BDataType=half_t CDataType=half_t "
      "M_Tile=128 N_Tile=128 K_Tile=64 M_Warp=2 N_Warp=2 K_Warp=1 "
      "M_Warp_Tile=16 N_Warp_Tile=16 K_Warp_Tile=32 Scheduler=Intrawave");
  Apply(Convolutions.contains(Kin) ? "VectorSizeA=8 VectorSizeB=8 VectorSizeC=8"
                                   : "ALayout=Row BLayout=Col CLayout=Row");
  if (Kin == Family::Flatmm)
    Apply("Pipeline=FLATMM_V1 Scheduler=Default M_Warp=1 N_Warp=4");
  if (Kin == Family::Quantized)
    Apply("Pipeline=BQUANT_V3 ADataType=fp8_t BDataType=fp8_t K_Tile=128 "
          "QuantGroupN=1 QuantGroupK=128");
  addImplied(Set);
  return Set;
}

Config exampleOf(const Rule &R, StringRef Assignments) {
  StringRef Given = R.Given, Name = "GemmKernel";
  if (Given.consume_front("Kernel="))
    std::tie(Name, Given) = Given.split(' ');
  Config Set = typicalConfig(tagNamed(Kind::Kernel, Name));
  SmallVector<StringRef> Words;
  SplitString(Given, Words);
  SplitString(Assignments, Words);
  for (StringRef Each : Words)
    cantFail(assign(Set, Each));
  return Set;
}

} // namespace tilelint::cktile
