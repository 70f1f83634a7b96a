// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The instance that a device operation's type stands for.

#ifndef TILELINT_REFLECTION_H
#define TILELINT_REFLECTION_H

#include "ArgumentLists.h"
#include "rules/ck/templates/ConvFwd.h"

namespace tilelint::reflect {

/// The index in ck::ConvFwdTemplates of the template called \p Name, or -1.
constexpr int templateCalled(std::string_view Name) {
  Name = memberOf(ck::TemplateScope, Name);
  int Index = 0;
  for (const ck::TemplateInfo &Info : ck::ConvFwdTemplates) {
    if (Name == Info.Name)
      return Index;
    ++Index;
  }
  return -1;
}

template <typename Op>
using Plain = std::remove_cv_t<std::remove_reference_t<Op>>;

template <typename Op>
inline constexpr int TemplateOf = templateCalled(NameOf<Plain<Op>>);

/// False for any type that is not one of CK's forward convolutions.
template <typename Op> constexpr bool hasTrait(ck::Trait T) {
  if constexpr (TemplateOf<Op> < 0)
    return false;
  else
    return ck::ConvFwdTemplates[TemplateOf<Op>].has(T);
}

struct Reflection {
  /// Whether the type is a known template with a known order of parameters.
  bool IsKnown = false;
  ck::Instance Set{ck::ConvFwdTemplates[0]};
  ck::Evidence Shows = {};
};

constexpr bool isType(ck::Kind K) {
  return !ck::isNumeric(K) && !ck::isEnumeration(K);
}

/// Whether \p Arg can stand for a parameter of kind \p K.
constexpr bool suits(const Argument &Arg, ck::Kind K) {
  if (isType(K))
    return isType(Arg.Is);
  return Arg.Is == (ck::isNumeric(K) ? ck::Kind::Integer : K) ||
         !Arg.V.isKnown();
}

constexpr ck::Value valueFor(const Argument &Arg, ck::Kind K) {
  if (ck::isSequence(K))
    return Arg.Is == ck::Kind::Lengths ? Arg.V : ck::Value::unknown();
  if (!isType(K) || Arg.Is == K)
    return Arg.V;
  // A type that is not of this kind, or a tuple of such.
  if (!Arg.V.isList() || Arg.Is == ck::Kind::Lengths ||
      K == ck::Kind::Operation)
    return ck::Value::of(0);
  ck::Value Others = ck::Value::list();
  while (Others.size() < Arg.V.size())
    Others.push(0);
  return Others;
}

/// Parameter names cannot be read from a type, so arguments are bound by their
/// order and kind. An optional parameter that its argument does not suit is one
/// that this release lacks. A value that is left over is one of a later
/// release.
constexpr Reflection bind(const ck::TemplateInfo &Info,
                          ck::Span<const Argument *> Args) {
  ck::Span<const ck::Slot *> Slots = Info.Parameters.slots();
  std::size_t Required = Info.Parameters.required().size(), Next = 0;
  Reflection Result = {false, ck::Instance(Info)};
  for (const Argument *Arg : Args) {
    Result.Shows.add(Arg->Shows);
    while (Next < Slots.size() && Slots[Next]->Since != ck::Feature::Base &&
           !suits(*Arg, ck::kindOf(Slots[Next]->Holds)))
      Result.Shows.Absent.insert(Slots[Next++]->Since);
    if (Next < Slots.size() && suits(*Arg, ck::kindOf(Slots[Next]->Holds))) {
      const ck::Slot &Bound = *Slots[Next++];
      Result.Set[Bound.Holds] = valueFor(*Arg, ck::kindOf(Bound.Holds));
      Result.Shows.Present.insert(Bound.Since);
    } else if (Next < Required) {
      return Result;
    }
  }
  Result.IsKnown = Next >= Required;
  for (; Next < Slots.size(); ++Next)
    if (Slots[Next]->Since != ck::Feature::Base)
      Result.Shows.Absent.insert(Slots[Next]->Since);
  Result.Shows.Present.insert(Info.Since);
  return Result;
}

template <typename... Args>
constexpr Reflection reflect(int Template, ArgumentList<Args...> *) {
  const Argument *All[] = {&ArgumentFor<Args>::Result...};
  return Template < 0 ? Reflection()
                      : bind(ck::ConvFwdTemplates[Template], All);
}
constexpr Reflection reflect(int, void *) { return {}; }

// The calls are qualified, as argument-dependent lookup would instantiate Op's
// arguments.
template <typename Op>
inline constexpr Reflection ReflectionOf = reflect::reflect(
    TemplateOf<Op>,
    static_cast<typename ArgumentsOf<Plain<Op>>::List *>(nullptr));

} // namespace tilelint::reflect

#endif // TILELINT_REFLECTION_H
