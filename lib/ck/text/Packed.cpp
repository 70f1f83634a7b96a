// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/text/Packed.h"
#include "ck/Templates.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace tilelint::ck {

/// In place of the length of a list.
enum : Int { Omitted = -1, Unknown = -2, Single = -3 };

std::string pack(const BuiltInstance &Built) {
  const auto &[Set, Build] = Built;
  std::string Text;
  auto Put = [&](Int Number) { Text.append(itostr(Number)).push_back(' '); };
  auto PutSet = [&](auto Members) {
    Put(Members.size());
    for (auto Member : Members)
      Put(static_cast<Int>(Member));
  };
  Put(find(allTemplates(), &Set.info()) - allTemplates().begin());
  PutSet(Build.CK.Oldest);
  PutSet(Build.CK.Newest);
  PutSet(Build.Targets);
  PutSet(Build.WholeList);
  for (Param P : Set.params()) {
    const Value &V = Set[P];
    Put(V.isList()      ? V.size()
        : V.isKnown()   ? Single
        : V.isOmitted() ? Omitted
                        : Unknown);
    for (Int Item : V)
      Put(Item);
  }
  return Text;
}

namespace {

class Unpacker {
public:
  explicit Unpacker(StringRef Text) : Rest(Text) {}

  bool isSound() const { return IsSound && Rest.empty(); }

  Int number(Int Least, Int Most) {
    Int Number = 0;
    IsSound = IsSound && !Rest.consumeInteger(10, Number) &&
              Rest.consume_front(" ") && Least <= Number && Number <= Most;
    return IsSound ? Number : 0;
  }

  template <typename Enum> void read(EnumSet<Enum> &Members) {
    constexpr auto Last = static_cast<Int>(Enum::Last);
    Members = {};
    for (Int Left = number(0, Last + 1); Left > 0; --Left)
      Members.insert(static_cast<Enum>(number(0, Last)));
  }

  Value value() {
    Int Size = number(Single, MaxSize);
    if (Size == Single)
      return Value::of(number(INT32_MIN, INT32_MAX));
    if (Size < 0)
      return Size == Omitted ? Value() : Value::unknown();
    Value List = Value::list();
    while (List.size() < Size)
      List.push(List.size() < Value::Capacity ? number(INT32_MIN, INT32_MAX)
                                              : 0);
    return List;
  }

private:
  StringRef Rest;
  bool IsSound = true;
};

} // namespace

std::optional<BuiltInstance> unpack(StringRef Text) {
  Unpacker Input(Text);
  Int Index = Input.number(0, static_cast<Int>(allTemplates().size()) - 1);
  BuiltInstance Built{Instance(*allTemplates()[Index]), {}};
  Input.read(Built.Build.CK.Oldest);
  Input.read(Built.Build.CK.Newest);
  Input.read(Built.Build.Targets);
  Input.read(Built.Build.WholeList);
  for (Param P : Built.Set.params())
    Built.Set[P] = Input.value();
  return Input.isSound() && Built.Build.CK.Oldest.within(Built.Build.CK.Newest)
             ? std::optional(Built)
             : std::nullopt;
}

} // namespace tilelint::ck
