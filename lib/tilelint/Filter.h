// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Keeps some of the types of a list. It does not recurse, as lists of
/// instances can be longer than a compiler's limit on nesting.

#ifndef TILELINT_FILTER_H
#define TILELINT_FILTER_H

#include <cstddef>
#include <type_traits>
#include <utility>

namespace tilelint::reflect {

template <std::size_t I, typename T> struct Numbered {
  using Type = T;
};

template <typename Indices, typename... Ts> struct AllNumbered;
template <std::size_t... Is, typename... Ts>
struct AllNumbered<std::index_sequence<Is...>, Ts...> : Numbered<Is, Ts>... {};

template <std::size_t I, typename T>
Numbered<I, T> numbered(const Numbered<I, T> *);

template <bool... Keep> struct Selection {
  struct Positions {
    std::size_t At[sizeof...(Keep) + 1] = {};
    std::size_t Count = 0;
  };
  static constexpr Positions Kept = [] {
    constexpr bool Flags[] = {Keep..., false};
    Positions Found;
    for (std::size_t I = 0; I != sizeof...(Keep); ++I)
      if (Flags[I])
        Found.At[Found.Count++] = I;
    return Found;
  }();
};

template <template <typename...> class List, typename Chosen, typename All,
          typename = std::make_index_sequence<Chosen::Kept.Count>>
struct Selected;
template <template <typename...> class List, typename Chosen, typename All,
          std::size_t... Is>
struct Selected<List, Chosen, All, std::index_sequence<Is...>> {
  // The call is qualified, as argument-dependent lookup would instantiate the
  // types.
  using Type = List<typename decltype(reflect::numbered<Chosen::Kept.At[Is]>(
      static_cast<All *>(nullptr)))::Type...>;
};

/// The `List` of those of its types for which `Test<T>::value` holds.
template <template <typename> class Test, typename List> struct Filtered {
  static_assert(!std::is_same_v<List, List>,
                "tilelint: expected a std::tuple of device operations");
};
template <template <typename> class Test, template <typename...> class List,
          typename... Ts>
struct Filtered<Test, List<Ts...>>
    : Selected<List, Selection<Test<Ts>::value...>,
               AllNumbered<std::index_sequence_for<Ts...>, Ts...>> {};

} // namespace tilelint::reflect

#endif // TILELINT_FILTER_H
