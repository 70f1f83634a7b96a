// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/flow/Memory.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

using llvm::SmallVector;

namespace tilelint::flow {

Object Objects::part(Object Whole, const void *Key, std::int64_t Index) {
  auto [It, IsNew] = ByName.try_emplace({Whole, Key, Index}, Nodes.size());
  if (IsNew) {
    Nodes.push_back({Whole, Key, Index});
    Nodes[Whole].Parts.push_back(It->second);
  }
  return It->second;
}

Value Objects::advance(Object Element, Known Count) {
  if (Count == 0)
    return Value::at(Element);
  const Node &Here = Nodes[Element];
  if (Here.Key)
    return Value::within(Element);
  if (!Count || !llvm::isInt<32>(*Count) || !llvm::isInt<32>(Here.Index))
    return Value::within(Here.Whole);
  return Value::at(part(Here.Whole, nullptr, Here.Index + *Count));
}

Known Objects::distance(Object Element, Object Other) const {
  const Node &A = Nodes[Element], &B = Nodes[Other];
  return Element == Other || (!A.Key && !B.Key && A.Whole == B.Whole)
             ? Known(A.Index - B.Index)
             : std::nullopt;
}

bool Objects::isExposed(Object O) const {
  while (O != 0 && !Nodes[O].IsExposed)
    O = Nodes[O].Whole;
  return O != 0;
}

bool Objects::contains(Object Whole, Object Part) const {
  while (Part != 0 && Part != Whole)
    Part = Nodes[Part].Whole;
  return Part != 0;
}

/// A pointer to an element leads to the rest of its array.
static Object reachOf(Objects &All, Value Pointer) {
  return Pointer.Is == Value::At
             ? All.advance(Pointer.target(), std::nullopt).target()
             : Pointer.target();
}

void Objects::expose(Value Pointer) {
  if (Object Reached = reachOf(*this, Pointer))
    Nodes[Reached].IsExposed = true;
}

Value Memory::load(Value Place) const {
  if (Place.Is == Value::At)
    return Values.lookup(Place.target());
  // The result may be any of the pointers in there.
  if (Place.Is == Value::Within)
    exposePointersIn(Place.target());
  return {};
}

void Memory::exposePointersIn(Object O) const {
  All->expose(Values.lookup(O));
  for (Object Part : All->Nodes[O].Parts)
    exposePointersIn(Part);
}

void Memory::store(Value Place, Value New) {
  if (Place.Is != Value::At) {
    All->expose(New);
    forget(Place);
  } else if (New.Is == Value::Unknown) {
    Values.erase(Place.target());
  } else {
    Values[Place.target()] = New;
  }
}

void Memory::copy(Value To, Value From) {
  if (To.Is != Value::At || From.Is != Value::At) {
    if (From.target())
      exposePointersIn(From.target());
    return forget(To);
  }
  if (To != From) {
    destroy(To.target());
    copyParts(To.target(), From.target());
  }
}

void Memory::copyParts(Object To, Object From) {
  if (All->contains(From, To) || All->contains(To, From))
    return forget(Value::at(To));
  SmallVector<std::pair<Object, Object>> Stack = {{To, From}};
  while (!Stack.empty()) {
    auto [Copy, Original] = Stack.pop_back_val();
    Value Held = Values.lookup(Original);
    // The original may be a temporary that stands for the copy.
    if (All->contains(From, Held.target()))
      All->expose(Value::within(To));
    else if (Held.Is != Value::Unknown)
      Values[Copy] = Held;
    for (size_t I = 0; I < All->Nodes[Original].Parts.size(); ++I) {
      Object Part = All->Nodes[Original].Parts[I];
      Stack.emplace_back(
          All->part(Copy, All->Nodes[Part].Key, All->Nodes[Part].Index), Part);
    }
  }
}

void Memory::forget(Value Place) {
  if (!Place.target())
    return forgetExposed();
  exposePointersIn(Place.target());
  destroy(Place.target());
}

void Memory::destroy(Object O) {
  Values.erase(O);
  for (Object Part : All->Nodes[O].Parts)
    destroy(Part);
}

void Memory::forgetExposed() {
  for (bool ExposesMore = true; std::exchange(ExposesMore, false);) {
    SmallVector<std::pair<Object, Value>> Lost;
    llvm::copy_if(Values, std::back_inserter(Lost), [&](const auto &Entry) {
      return All->isExposed(Entry.first);
    });
    for (auto [Holder, Held] : Lost) {
      Values.erase(Holder);
      All->expose(Held);
      ExposesMore |= Held.target() != 0;
    }
  }
}

bool Memory::join(const Memory &Other) {
  for (auto [Holder, Held] : Other.Values)
    if (Held.target() && Values.lookup(Holder) != Held)
      All->expose(Held);
  SmallVector<Object> Lost;
  for (auto [Holder, Held] : Values) {
    if (Other.Values.lookup(Holder) != Held) {
      All->expose(Held);
      Lost.push_back(Holder);
    }
  }
  for (Object Holder : Lost)
    Values.erase(Holder);
  return !Lost.empty();
}

} // namespace tilelint::flow
