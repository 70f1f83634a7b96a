// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/text/ValueText.h"
#include "core/NearestName.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace tilelint::ck {

static StringRef unqualified(StringRef Name) {
  size_t Scope = Name.rfind("::");
  return (Scope == StringRef::npos ? Name : Name.substr(Scope + 2)).trim();
}

static std::string squeezed(StringRef Name) {
  std::string Letters = Name.lower();
  erase(Letters, '_');
  return Letters;
}

/// ck4inductor writes most names in snake case, and these otherwise.
static std::optional<Param> inductorField(const TemplateInfo &Info,
                                          StringRef Name) {
  static constexpr std::pair<StringLiteral, Param> Fields[] = {
      {"ds_layouts", Param::DsLayout},
      {"c_layout", Param::ELayout},
      {"a_element_dtype", Param::ADataType},
      {"b_element_dtype", Param::BDataType},
      {"c_element_dtype", Param::EDataType},
      {"e_element_dtype", Param::EDataType},
      {"ds_element_dtype", Param::DsDataType},
      {"ds_element_dtypes", Param::DsDataType},
      {"acc_dtype", Param::AccDataType},
      {"c_shuffle_dtype", Param::CShuffleDataType},
      {"a_compute_dtype", Param::ACompute},
      {"b_compute_dtype", Param::BCompute},
      {"a_elementwise_op", Param::AOperation},
      {"b_elementwise_op", Param::BOperation},
      {"c_elementwise_op", Param::CDEOperation},
      {"cde_elementwise_op", Param::CDEOperation},
      {"gemm_specialization", Param::GemmSpec},
      {"c_shuffle_block_transfer_scalar_per_vector_n_per_block",
       Param::EWidths},
      {"block_gemm_pipeline_scheduler", Param::Scheduler},
      {"block_gemm_pipeline_version", Param::BlockPipeline}};
  for (auto [Field, P] : Fields)
    if (Name == Field && Info.has(P))
      return P;
  std::string Letters = squeezed(Name);
  for (Param P : Info.Parameters.members())
    if (Letters == squeezed(Info.nameOf(P)))
      return P;
  return std::nullopt;
}

Expected<Param> parseParam(const TemplateInfo &Info, StringRef Name) {
  if (std::optional<Param> Exact = paramNamed(Info, Name))
    return *Exact;
  if (std::optional<Param> Field = inductorField(Info, Name))
    return *Field;
  std::vector<StringRef> Valid;
  for (Param P : Info.Parameters.members())
    Valid.emplace_back(Info.nameOf(P));
  StringRef Offer = nearestName(Name, Valid);
  return createStringError(
      formatv("{0} has no parameter '{1}'{2}", StringRef(Info.Name), Name,
              Offer.empty() ? "" : ("; did you mean '" + Offer + "'?").str()));
}

static Int dataTypeNamed(StringRef Name) {
  static constexpr std::pair<StringLiteral, DataType> Aliases[] = {
      {"f64", DataType::F64},       {"fp64", DataType::F64},
      {"f32", DataType::F32},       {"fp32", DataType::F32},
      {"tf32", DataType::TF32},     {"f16", DataType::F16},
      {"fp16", DataType::F16},      {"half", DataType::F16},
      {"_Float16", DataType::F16},  {"bf16", DataType::BF16},
      {"bhalf", DataType::BF16},    {"unsigned short", DataType::BF16},
      {"ushort", DataType::BF16},   {"f8", DataType::F8},
      {"fp8", DataType::F8},        {"f8_ocp_t", DataType::F8},
      {"f8_fnuz_t", DataType::F8},  {"bf8", DataType::BF8},
      {"bf8_ocp_t", DataType::BF8}, {"bf8_fnuz_t", DataType::BF8},
      {"i32", DataType::I32},       {"int32", DataType::I32},
      {"int", DataType::I32},       {"i8", DataType::I8},
      {"i4", DataType::I4},         {"int4", DataType::I4},
      {"f4", DataType::F4},         {"fp4", DataType::F4},
      {"s8", DataType::I8},         {"s32", DataType::I32},
      {"int8", DataType::I8},       {"signed char", DataType::I8}};
  for (auto [Alias, Type] : Aliases)
    if (Name.equals_insensitive(Alias))
      return static_cast<Int>(Type);
  return 0;
}

static Int tagSpelled(Kind K, StringRef Text) {
  StringRef Name =
      unqualified(Text.take_until([](char C) { return C == '<'; }));
  if (Int Exact = tagNamed(K, Name))
    return Exact;
  // A user's own operation may differ from one of CK's by case alone.
  for (Int Tag = 1; K != Kind::Operation && !isOpen(K) && Tag < tagCount(K);
       ++Tag)
    if (Name.equals_insensitive(tagName(K, Tag)))
      return Tag;
  if (K == Kind::Layout && (Name == "Row" || Name == "Col"))
    return tagNamed(K, Name == "Row" ? "RowMajor" : "ColumnMajor");
  return K == Kind::DataType ? dataTypeNamed(Name) : 0;
}

static Expected<Int> parseNumber(StringRef Text) {
  std::int32_t Number = 0;
  if (Text.trim().getAsInteger(10, Number))
    return createStringError("'" + Text.trim() + "' is not a 32-bit integer");
  return Number;
}

SmallVector<StringRef> splitItems(StringRef Text) {
  SmallVector<StringRef> Items;
  size_t Start = 0;
  int Depth = 0;
  for (auto [I, C] : enumerate(Text)) {
    Depth += (C == '<') - (C == '>');
    if (C == ',' && Depth == 0) {
      Items.push_back(Text.slice(Start, I));
      Start = I + 1;
    }
  }
  if (!Items.empty() || !Text.trim().empty())
    Items.push_back(Text.substr(Start));
  return Items;
}

static Expected<Value> parseSequence(StringRef Text) {
  StringRef Items = Text;
  if (size_t Open = Text.find_first_of("<[({"); Open != StringRef::npos) {
    StringRef Name = unqualified(Text.take_front(Open));
    if ((!Name.empty() && !is_contained({"S", "Seq", "Sequence"}, Name)) ||
        !StringRef(">])}").contains(Text.back()))
      return createStringError("'" + Text +
                               "' is not a sequence such as S<4, 64, 1>");
    Items = Text.slice(Open + 1, Text.size() - 1);
  }
  Value List = Value::list();
  for (StringRef Item : splitItems(Items)) {
    Expected<Int> Number = parseNumber(Item);
    if (!Number)
      return Number.takeError();
    List.push(*Number);
  }
  return List;
}

static Expected<Value> parseEnumerator(Kind K, StringRef Text) {
  if (Int Tag = tagSpelled(K, Text))
    return Value::of(Tag);
  // CK has more of these two than the rules tell apart.
  if ((K == Kind::GemmSpec && Text.ends_with("OPadding")) ||
      (K == Kind::GridPipeline && Text.ends_with("weight_only")))
    return Value::of(0);
  SmallVector<StringRef> Names;
  for (Int Tag = 1; Tag < tagCount(K); ++Tag)
    Names.push_back(tagName(K, Tag));
  return createStringError("'" + Text + "' is not one of " + join(Names, ", "));
}

Expected<Value> parseValue(Param P, StringRef Text) {
  Text = Text.trim();
  Kind K = kindOf(P);
  if (Text.empty())
    return createStringError("the value is empty");
  if (isSequence(K))
    return parseSequence(Text);
  if (isEnumeration(K))
    return parseEnumerator(K, Text);
  if (isNumeric(K)) {
    if (Text.equals_insensitive("true") || Text.equals_insensitive("false"))
      return Value::of(Text.equals_insensitive("true"));
    Expected<Int> Number = parseNumber(Text);
    if (!Number)
      return Number.takeError();
    return Value::of(*Number);
  }
  auto [Name, Rest] = Text.split('<');
  if (K == Kind::Operation)
    return Value::of(tagSpelled(K, Text));
  if (squeezed(unqualified(Name)) == "emptytuple")
    return Value::list();
  if (unqualified(Name) != "Tuple")
    return Value::of(tagSpelled(K, Text));
  if (!Rest.consume_back(">"))
    return createStringError("'" + Text + "' lacks its closing '>'");
  Value List = Value::list();
  for (StringRef Item : splitItems(Rest))
    List.push(tagSpelled(K, Item));
  return List;
}

Expected<Param> assign(Instance &Set, StringRef Assignment) {
  if (!Assignment.contains('='))
    return createStringError("'" + Assignment +
                             "' is not of the form NAME=VALUE");
  auto [Name, Text] = Assignment.split('=');
  Expected<Param> P = parseParam(Set.info(), Name.trim());
  if (!P)
    return P;
  Expected<Value> V = parseValue(*P, Text);
  if (!V)
    return createStringError(Name.trim() + ": " + toString(V.takeError()));
  Set[*P] = *V;
  return P;
}

std::string display(Param P, const Value &V) {
  return std::string(formatText("{}", Shown{kindOf(P), V}).view());
}

static std::string spellItem(Kind K, Int Item) {
  if (K == Kind::Flag)
    return Item != 0 ? "true" : "false";
  if (isNumeric(K) || isSequence(K))
    return itostr(Item);
  std::string Name(tagName(K, Item));
  if (Name.empty())
    return UnknownType.str();
  bool IsCKs =
      K != Kind::DataType || !EnumSet<DataType>{DataType::F64, DataType::F32,
                                                DataType::I32, DataType::I8}
                                  .contains(static_cast<DataType>(Item));
  return IsCKs ? std::string(scopeOf(K, Item)) + "::" + Name : Name;
}

std::string spell(const TemplateInfo &Info, Param P, const Value &V) {
  Kind K = Info.declaredKind(P);
  if (K == Kind::ConvSpec && V[0] != 0 && Info.nameOf(P) != infoOf(P).Name)
    return formatv("{0}::Convolution{1}::{2}", StringRef(TemplateScope),
                   StringRef(Info.nameOf(P)).drop_front(strlen("Conv")),
                   StringRef(tagName(K, V[0])));
  if (!V.isList())
    return spellItem(K, V[0]);
  SmallVector<std::string> Items;
  for (Int Item : V)
    Items.push_back(spellItem(K, Item));
  return (isSequence(K) ? "ck::Sequence<" : "ck::Tuple<") + join(Items, ", ") +
         ">";
}

std::string knownValues(const Instance &Set) {
  std::string All(Set.info().Name);
  for (Param P : paramsInOrder(Set.info(), Release::all()))
    // Later versions will know more operations by name.
    if (Set[P].isKnown() && kindOf(P) != Kind::Operation && !isOpen(kindOf(P)))
      All += " " + display(P, Set[P]);
  return All;
}

std::string spell(const Instance &Set) {
  const TemplateInfo &Info = Set.info();
  // A parameter of a later release shows that the set is for that release.
  Release CK = DefaultRelease;
  for (const Slot *Each : Info.Parameters.slots())
    if (!Set[Each->Holds].isOmitted())
      CK.insert(Each->Since);
  SmallVector<Param> Written = paramsInOrder(Info, CK);
  while (Set[Written.back()].isOmitted() && Written.size() > 1)
    Written.pop_back();

  std::string Out =
      formatv("{0}::{1}<", StringRef(TemplateScope), StringRef(Info.Name));
  for (Param P : Written)
    Out += formatv("\n    {0,-27} // {1}",
                   spell(Info, P, valueOf(Set, P)) +
                       (P == Written.back() ? "" : ","),
                   StringRef(Info.nameOf(P)));
  return Out + "\n    >";
}

} // namespace tilelint::ck
