// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Requirements that an operand's type, layout or location be one of a set.

#ifndef TILELINT_RULES_PTO_MEMBERSHIP_H
#define TILELINT_RULES_PTO_MEMBERSHIP_H

#include "Call.h"

namespace tilelint::pto {

inline constexpr Rule DTypeRule = {
    .Name = "tilelint-pto-dtype",
    .Summary = "Operands must have element types that the operation accepts",
    .Consequence = "With another type, the operation faults on Linx and fails "
                   "in the device build on Ascend.",
    .Details =
        "Each operation takes a set of element types, and most need the same "
        "type in every operand. The libraries compile `TEXP` on integers, for "
        "example, and the operation then faults. Where the specification's "
        "prose and its executable handlers differ, the handlers decide. "
        "Ascend's simulator accepts many types that the device build refuses: "
        "`TADD` takes 4 on A2/A3 and 11 on A5. Convert with `TCVT`.",
    .Upstream = "TileBinaryDataTypeSupported and the other predicates of "
                "dtype-layout.asl",
    .AppliesTo = "PTO tile operations",
    .Illegal = "Tile<Location::Vec, int, 16, 16> a, b;\nTEXP(a, b);",
    .Legal = "Tile<Location::Vec, float, 16, 16> a, b;\nTEXP(a, b);"};

inline constexpr Rule LayoutRule = {
    .Name = "tilelint-pto-layout",
    .Summary = "Operands must have layouts that the operation accepts",
    .Consequence =
        "With another layout, the operation faults on Linx. On Ascend it runs "
        "in the simulator and fails in the device build.",
    .Details = "Elementwise operations take RowMajor, CubeM16 or CubeM32 "
               "tiles, all in the same layout, and most other operations take "
               "RowMajor alone. A matrix product takes a CubeM16 or CubeM32 "
               "left operand and a CubeN8 right one.",
    .Upstream = "TileElementwiseLayoutSupported",
    .AppliesTo = "PTO tile operations",
    .Illegal = "Tile<Location::Vec, float, 16, 16, BLayout::ColMajor> a, "
               "b;\nTEXP(a, b);",
    .Legal = "Tile<Location::Vec, float, 16, 16, BLayout::RowMajor> a, "
             "b;\nTEXP(a, b);"};

inline constexpr Rule LocationRule = {
    .Name = "tilelint-pto-location",
    .Summary = "Operands must be in buffers that the operation can reach",
    .Consequence = "With an operand in another buffer, the operation fails in "
                   "the device build.",
    .Details = "A tile's first template argument places it in one of the "
               "core's buffers. Vector operations take Vec tiles, `TMATMUL` "
               "takes Left, Right and Acc, and each move has its own routes. "
               "Ascend's simulator accepts more than the device build. On "
               "Linx, since release 0.58.7, a product takes a Left and a "
               "Right tile, and some of its inputs must be Shared together.",
    .Upstream = "CheckMadValid and its peers in pto-isa",
    .AppliesTo = "PTO tile operations",
    .Options = "target=a2a3",
    .Illegal = "Tile<TileType::Mat, float, 16, 16> a, b;\nTEXP(a, b);",
    .Legal = "Tile<TileType::Vec, float, 16, 16> a, b;\nTEXP(a, b);"};

/// Says \p What of those of \p Who that are \p Present, if there are \p Enough.
constexpr Text say(RoleSet Who, RoleSet Present, int Enough, const Text &What) {
  Who = Who & Present;
  if (Who.size() < Enough)
    return {};
  if (Who.size() > 1 && Who == (Present & AllTiles))
    return formatText("all: {}", What);
  return formatText("{}: {}", listMembers(Who, "and"), What);
}

struct TypeIn {
  RoleSet Who;
  TypeSet Allowed;

  constexpr Verdict check(const Call &C, Target For) const {
    for (const Operand &O : C.Operands)
      if (Who.contains(O.For) && !O.Shape.Type.overlaps(Allowed))
        return Violation{&DTypeRule,
                         O.For,
                         formatText("has element type {}, but {} allows {}",
                                    typeOf(O), For, pto::describe(Allowed)),
                         {Allowed}};
    return std::nullopt;
  }
  constexpr Text describe(RoleSet Present) const {
    return say(Who, Present, 1, pto::describe(Allowed));
  }
};

struct LayoutIn {
  RoleSet Who;
  LayoutSet Allowed;

  constexpr Verdict check(const Call &C, Target For) const {
    for (const Operand &O : C.Operands)
      if (Who.contains(O.For) && !Allowed.contains(O.Shape.Order))
        return Violation{&LayoutRule,
                         O.For,
                         formatText("has layout {}, but {} allows {}",
                                    layoutOf(O), For, Allowed),
                         {{}, Allowed}};
    return std::nullopt;
  }
  constexpr Text describe(RoleSet Present) const {
    return say(Who, Present, 1, formatText("{}", Allowed));
  }
};

struct LocationIn {
  RoleSet Who;
  LocationSet Allowed;

  constexpr Verdict check(const Call &C, Target For) const {
    for (const Operand &O : C.Operands)
      if (Who.contains(O.For) && O.Shape.Place != Location::Other &&
          !Allowed.contains(O.Shape.Place))
        return Violation{&LocationRule, O.For,
                         formatText("is a {} tile, but {} allows {}",
                                    O.Shape.Place, For, Allowed)};
    return std::nullopt;
  }
  constexpr Text describe(RoleSet Present) const {
    return say(Who, Present, 1, formatText("in {}", Allowed));
  }
};

/// One operand's type follows from another's.
struct TypeFrom {
  Role Who, From;
  TypeSet (*Allowed)(DataType);
  std::string_view Description;

  constexpr Verdict check(const Call &C, Target For) const {
    const Tile *Mine = C.tile(Who), *Other = C.tile(From);
    if (!Mine || !Other)
      return std::nullopt;
    TypeSet Wanted;
    for (DataType Type : Other->Type)
      Wanted = Wanted | Allowed(Type);
    if (Wanted.empty() || Mine->Type.overlaps(Wanted))
      return std::nullopt;
    return Violation{
        &DTypeRule,
        Who,
        formatText("has element type {}, but with {} in {}, {} allows {}",
                   typeOf(*C.find(Who)), pto::describe(Other->Type), From, For,
                   pto::describe(Wanted)),
        {Wanted}};
  }
  constexpr Text describe(RoleSet) const {
    return formatText("{}: {}", Who, Description);
  }
};

} // namespace tilelint::pto

#endif // TILELINT_RULES_PTO_MEMBERSHIP_H
