// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Turns one template argument into a plain value. CK's types and enumerators
/// are recognised by the names that the compiler gives them, so nothing of
/// CK's is declared here, and their numbers may change between releases.

#ifndef TILELINT_ARGUMENT_H
#define TILELINT_ARGUMENT_H

#include "rules/ck/Instance.h"
#include <type_traits>

namespace tilelint::reflect {

template <typename T> constexpr const char *signatureWith() {
  return __PRETTY_FUNCTION__;
}

/// The qualified name of the first template argument in \p Signature, up to
/// any argument list of its own.
constexpr std::string_view nameIn(const char *Signature) {
  while (*Signature != '=')
    ++Signature;
  const char *First = Signature + 2;
  std::size_t Size = 0;
  while (First[Size] != '<' && First[Size] != ']' && First[Size] != '\0')
    ++Size;
  return {First, Size};
}

template <auto V> constexpr const char *signatureWithValue() {
  return __PRETTY_FUNCTION__;
}

/// What follows "<Scope>::" in \p Name. Empty if it is declared elsewhere.
constexpr std::string_view memberOf(std::string_view Scope,
                                    std::string_view Name) {
  if (Name.size() <= Scope.size() + 2 || Name[Scope.size()] != ':' ||
      Name.substr(0, Scope.size()) != Scope)
    return {};
  return Name.substr(Scope.size() + 2);
}

template <typename T>
inline constexpr std::string_view NameOf = nameIn(signatureWith<T>());

struct Argument {
  /// Opaque for a type that is not CK's, and Integer for any number.
  ck::Kind Is = ck::Kind::Opaque;
  ck::Value V = ck::Value::of(0);
  /// What a type shows of the release of CK that declares it.
  ck::Evidence Shows = {};
};

/// The second parameter keeps it from looking like a sequence.
template <auto V, typename = void> struct Constant;

// A layout inherits the names of its bases.
template <typename Layout, typename = typename Layout::BaseConvolutionLayout>
constexpr ck::Evidence evidenceOfLayout(int) {
  return {.Present = ck::Feature::DerivedRepeat};
}
template <typename Layout, typename = typename Layout::BaseTensorLayout>
constexpr ck::Evidence evidenceOfLayout(long) {
  return {.Absent = ck::Feature::DirectLoad};
}
template <typename> constexpr ck::Evidence evidenceOfLayout(...) { return {}; }

// A sequence lets lookup into namespace ck, even if that is declared later.
template <typename Sequence,
          typename = decltype(fp8_is_nan(static_cast<Sequence *>(nullptr)))>
constexpr ck::Evidence evidenceOfSequence(int) {
  return {.Present = ck::Feature::OcpFloats};
}
template <typename> constexpr ck::Evidence evidenceOfSequence(long) {
  return {};
}

constexpr ck::DataType dataTypeCalled(std::string_view Name) {
  using ck::DataType;
  constexpr struct {
    std::string_view Name;
    DataType Type;
  } Known[] = {{"_Float16", DataType::F16},
               {"float", DataType::F32},
               {"double", DataType::F64},
               {"unsigned short", DataType::BF16},
               {"short unsigned int", DataType::BF16},
               {"int", DataType::I32},
               {"signed char", DataType::I8},
               {"_BitInt(19)", DataType::TF32},
               {"_BitInt(8)", DataType::F8},
               {"unsigned _BitInt(8)", DataType::BF8},
               {"ck::f8_ocp_t", DataType::F8},
               {"ck::f8_fnuz_t", DataType::F8},
               {"ck::bf8_ocp_t", DataType::BF8},
               {"ck::bf8_fnuz_t", DataType::BF8}};
  for (const auto &Each : Known)
    if (Each.Name == Name)
      return Each.Type;
  return DataType::Other;
}

/// The tag called \p Name, if one of \p Kinds has it in its scope.
constexpr Argument tagCalled(std::string_view Name,
                             std::initializer_list<ck::Kind> Kinds) {
  for (ck::Kind K : Kinds)
    if (std::string_view Tag = memberOf(ck::scopeOf(K), Name); !Tag.empty())
      return {K, ck::Value::of(ck::tagNamed(K, Tag))};
  return {};
}

template <typename T> constexpr Argument plainType() {
  constexpr Argument Tag = tagCalled(
      NameOf<T>, {ck::Kind::Layout, ck::Kind::Operation, ck::Kind::Reduction});
  if constexpr (Tag.Is == ck::Kind::Layout)
    return {Tag.Is, Tag.V, evidenceOfLayout<T>(0)};
  else if (ck::DataType Type = dataTypeCalled(NameOf<T>);
           Type != ck::DataType::Other)
    return {ck::Kind::DataType, ck::Value::of(Type)};
  return Tag;
}

/// A value is passed as a Constant.
template <typename T> struct ArgumentFor {
  static constexpr Argument Result = plainType<T>();
};

template <auto V> struct ArgumentFor<Constant<V>> {
  static constexpr Argument Result = [] {
    using ck::Kind;
    if constexpr (std::is_integral_v<decltype(V)>) {
      return Argument{Kind::Integer, ck::Value::of(V)};
    } else {
      Argument Tag = tagCalled(nameIn(signatureWithValue<V>()),
                               {Kind::ConvSpec, Kind::GemmSpec, Kind::Scheduler,
                                Kind::LoopScheduler, Kind::BlockPipeline,
                                Kind::GridPipeline});
      return Tag.Is == Kind::Opaque
                 ? Argument{Kind::Integer, ck::Value::unknown()}
                 : Tag;
    }
  }();
};

template <template <std::int32_t...> class List, std::int32_t... Items>
struct ArgumentFor<List<Items...>> {
  static constexpr Argument Result =
      NameOf<List<Items...>> == "ck::Sequence"
          ? Argument{ck::Kind::Lengths, ck::Value::list({Items...}),
                     evidenceOfSequence<List<Items...>>(0)}
          : Argument{};
};

/// A tuple is of the kind of its first known item.
constexpr Argument tupleOf(std::initializer_list<Argument> Items) {
  Argument Tuple = {ck::Kind::Opaque, ck::Value::list()};
  for (Argument Item : Items) {
    if (Item.Is == ck::Kind::Operation)
      Item = {ck::Kind::Reduction,
              ck::Value::of(ck::tagNamed(ck::Kind::Reduction,
                                         ck::tagName(Item.Is, Item.V[0])))};
    if (Tuple.Is == ck::Kind::Opaque &&
        (Item.Is == ck::Kind::Layout || Item.Is == ck::Kind::DataType ||
         Item.Is == ck::Kind::Reduction))
      Tuple.Is = Item.Is;
    Tuple.V.push(Item.Is == Tuple.Is && !Item.V.isList() ? Item.V[0] : 0);
  }
  return Tuple;
}

template <template <typename...> class List, typename... Items>
struct ArgumentFor<List<Items...>> {
  static constexpr Argument Result = [] {
    if constexpr (NameOf<List<Items...>> == "ck::Tuple")
      return tupleOf({ArgumentFor<Items>::Result...});
    else
      return plainType<List<Items...>>();
  }();
};

} // namespace tilelint::reflect

#endif // TILELINT_ARGUMENT_H
