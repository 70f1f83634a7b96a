// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/text/Packed.h"
#include "ck/Templates.h"
#include "core/Archive.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace tilelint::ck {
namespace {

struct PackedValue {
  bool IsOmitted = false, IsList = false;
  /// Empty for a value that is not known, unless it is a list.
  std::vector<Int> Items;
  auto fields() { return std::tie(IsOmitted, IsList, Items); }
};

struct PackedInstance {
  size_t Template = 0;
  std::vector<Feature> Oldest, Newest;
  std::vector<Target> Targets, WholeList;
  std::vector<PackedValue> Values;
  auto fields() {
    return std::tie(Template, Oldest, Newest, Targets, WholeList, Values);
  }
};

} // namespace

template <typename Enum> static std::vector<Enum> listOf(EnumSet<Enum> Set) {
  std::vector<Enum> Members;
  for (Enum Member : Set)
    Members.push_back(Member);
  return Members;
}

template <typename Enum>
static EnumSet<Enum> setOf(const std::vector<Enum> &Members) {
  return EnumSet<Enum>::where(
      [&](Enum Each) { return is_contained(Members, Each); });
}

std::string pack(const BuiltInstance &Built) {
  const auto &[Set, Build] = Built;
  PackedInstance Out{static_cast<size_t>(find(allTemplates(), &Set.info()) -
                                         allTemplates().begin()),
                     listOf(Build.CK.Oldest),
                     listOf(Build.CK.Newest),
                     listOf(Build.Targets),
                     listOf(Build.WholeList),
                     {}};
  for (Param P : Set.params()) {
    const Value &V = Set[P];
    Out.Values.push_back({V.isOmitted(), V.isList(), {V.begin(), V.end()}});
    Out.Values.back().Items.resize(V.size());
  }
  return toHex(encode(std::move(Out)));
}

static Value valueFrom(const PackedValue &Packed) {
  if (!Packed.IsList && Packed.Items.empty())
    return Packed.IsOmitted ? Value() : Value::unknown();
  if (!Packed.IsList)
    return Value::of(Packed.Items.front());
  Value List = Value::list();
  for (Int Item : Packed.Items)
    List.push(Item);
  return List;
}

std::optional<BuiltInstance> unpack(StringRef Text) {
  std::string Bytes;
  std::optional<PackedInstance> Read =
      Text.size() % 2 == 0 && tryGetFromHex(Text, Bytes)
          ? decode<PackedInstance>(Bytes)
          : std::nullopt;
  if (!Read || Read->Template >= allTemplates().size())
    return std::nullopt;
  BuiltInstance Built{Instance(*allTemplates()[Read->Template]), {}};
  Built.Build.CK = {setOf(Read->Oldest), setOf(Read->Newest)};
  Built.Build.Targets = setOf(Read->Targets);
  Built.Build.WholeList = setOf(Read->WholeList);
  std::vector<Param> Params = listOf(Built.Set.params());
  if (Params.size() != Read->Values.size() ||
      !Built.Build.CK.Oldest.within(Built.Build.CK.Newest))
    return std::nullopt;
  for (auto [P, Packed] : zip(Params, Read->Values))
    Built.Set[P] = valueFrom(Packed);
  return Built;
}

} // namespace tilelint::ck
