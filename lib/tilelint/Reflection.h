// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The instance that a device operation's type stands for.

#ifndef TILELINT_REFLECTION_H
#define TILELINT_REFLECTION_H

#include "ArgumentLists.h"
#include "rules/ck/Target.h"

namespace tilelint::reflect {

/// Empty if \p Name is not one of CK's forward convolutions.
constexpr ck::FamilySet familyCalled(std::string_view Name) {
  Name = memberOf(ck::TemplateScope, Name);
  for (ck::Family F : ck::AllFamilies)
    if (Name == ck::templateName(F))
      return {F};
  return {};
}

template <typename Op>
using Plain = std::remove_cv_t<std::remove_reference_t<Op>>;

template <typename Op>
inline constexpr ck::FamilySet FamilyOf = familyCalled(NameOf<Plain<Op>>);

struct Reflection {
  /// Whether the type is a known template with a known order of parameters.
  bool IsKnown = false;
  ck::Instance Set{ck::Family::Xdl};
  Age Release = Age::Unknown;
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
/// order and kind. A value among the optional ones that suits no parameter
/// there, or that follows them, is one that a later release adds.
constexpr Reflection bind(ck::Family F, ck::Span<const Argument *> Args) {
  const ck::Signature &Declared = ck::signatureOf(F);
  ck::Span<ck::Param> Order = Declared.inOrder();
  ck::ParamSet Later = Declared.members();
  for (ck::Param P : Order)
    Later = Later - ck::ParamSet{P};

  Reflection Result = {false, ck::Instance(F)};
  std::size_t Next = 0;
  for (const Argument *Arg : Args) {
    if (Arg->Shows > Result.Release)
      Result.Release = Arg->Shows;
    if (Next < Order.size() && suits(*Arg, ck::kindOf(Order[Next]))) {
      ck::Param P = Order[Next++];
      Result.Set[P] = valueFor(*Arg, ck::kindOf(P));
    } else if (Next < Declared.required().size()) {
      return Result;
    } else if (!Later.empty() && Arg->Is == ck::Kind::Integer) {
      Result.Set[*Later.begin()] = Arg->V;
      Later = Later - ck::ParamSet{*Later.begin()};
    }
  }
  if (F == ck::Family::WmmaV3 || F == ck::Family::WmmaLarge ||
      !Result.Set[ck::Param::DirectLoad].isOmitted())
    Result.Release = Age::Since2026;
  else if (F == ck::Family::XdlV3 && Result.Release == Age::Unknown)
    Result.Release = Age::Before2026;
  Result.IsKnown = Next >= Declared.required().size();
  return Result;
}

template <typename... Args>
constexpr Reflection reflect(ck::FamilySet Family, ArgumentList<Args...> *) {
  const Argument *All[] = {&ArgumentFor<Args>::Result...};
  return Family.empty() ? Reflection() : bind(*Family.begin(), All);
}
constexpr Reflection reflect(ck::FamilySet, void *) { return {}; }

// The calls are qualified, as argument-dependent lookup would instantiate Op's
// arguments.
template <typename Op>
inline constexpr Reflection ReflectionOf = reflect::reflect(
    FamilyOf<Op>,
    static_cast<typename ArgumentsOf<Plain<Op>>::List *>(nullptr));

} // namespace tilelint::reflect

#endif // TILELINT_REFLECTION_H
