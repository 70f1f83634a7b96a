// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The vocabulary of the operation tables. Each kind of requirement checks a
/// call and describes itself, so messages and pages cannot disagree with it.

#ifndef TILELINT_RULES_PTO_REQUIREMENT_H
#define TILELINT_RULES_PTO_REQUIREMENT_H

#include "Call.h"
#include <variant>

namespace tilelint::pto {

/// A number that a requirement reads from an operand.
enum class Measure : std::uint8_t {
  ValidRows,
  ValidCols,
  Rows,
  Cols,
  /// The specification's physical shape, which a CUBE tile does not declare.
  StoredRows,
  StoredCols,
  ElementBits,
  ElementBytes,
  Capacity
};

constexpr Known measure(const Tile &T, Measure Of) {
  if (Of == Measure::ElementBits)
    return commonBits(T.Type) != 0 ? Known(commonBits(T.Type)) : std::nullopt;
  if (Of == Measure::ElementBytes)
    return commonBytes(T.Type) != 0 ? Known(commonBytes(T.Type)) : std::nullopt;
  if (!hasKnownShape(T))
    return std::nullopt;
  switch (Of) {
  case Measure::ValidRows:
    return T.ValidRows > 0 ? Known(T.ValidRows) : std::nullopt;
  case Measure::ValidCols:
    return T.ValidCols > 0 ? Known(T.ValidCols) : std::nullopt;
  case Measure::Rows:
    return T.Rows;
  case Measure::Cols:
    return T.Cols;
  case Measure::StoredRows:
    return storedRows(T);
  case Measure::StoredCols:
    return CubeLayouts.contains(T.Order) ? std::nullopt : Known(T.Cols);
  default:
    return capacity(T);
  }
}

constexpr Known measure(const Call &C, Role Who, Measure Of) {
  const Tile *T = C.tile(Who);
  return T ? measure(*T, Of) : std::nullopt;
}

constexpr void append(Text &Out, Measure Of) {
  constexpr std::string_view Names[] = {
      "valid rows",       "valid columns",     "rows",
      "columns",          "physical rows",     "columns",
      "bits per element", "bytes per element", "bytes of capacity"};
  tilelint::append(Out, Names[static_cast<int>(Of)]);
}

/// "1 valid row", "2 valid rows".
constexpr Text count(std::int64_t N, Measure Of) {
  if (N == 1 && Of == Measure::ElementBytes)
    return formatText("1 byte per element");
  Text Plural = formatText("{} {}", N, Of);
  return N == 1 ? formatText("{}",
                             Plural.view().substr(0, Plural.view().size() - 1))
                : Plural;
}

constexpr Remedy remedyFor(Measure Of, std::int64_t Value) {
  Remedy Wanted;
  if (Of == Measure::ValidRows)
    Wanted.ValidRows = Known(Value);
  if (Of == Measure::ValidCols)
    Wanted.ValidCols = Known(Value);
  return Wanted;
}

/// Says \p What of those of \p Who that are \p Present, if there are \p Enough.
constexpr Text say(RoleSet Who, RoleSet Present, int Enough, const Text &What) {
  Who = Who & Present;
  if (Who.size() < Enough)
    return {};
  if (Who.size() > 1 && Who == (Present & AllTiles))
    return formatText("all: {}", What);
  return formatText("{}: {}", join(Who, "and"), What);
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
                                    O.Shape.Type, For, pto::describe(Allowed)),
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
                                    O.Shape.Order, For, Allowed),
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

struct Disagreement {
  const Operand *Odd, *Model;
};

/// Finds the operand that differs from most others, and one of those others.
template <typename Differs>
constexpr std::optional<Disagreement> oddOneOut(const Call &C, RoleSet Who,
                                                Differs Differ) {
  std::optional<Disagreement> Result;
  int Most = 0;
  for (const Operand &Candidate : C.Operands) {
    if (!Who.contains(Candidate.For))
      continue;
    int Conflicts = 0;
    const Operand *Model = nullptr;
    for (const Operand &Other : C.Operands) {
      if (Who.contains(Other.For) && Differ(Candidate.Shape, Other.Shape)) {
        ++Conflicts;
        Model = Model && Model->For < Other.For ? Model : &Other;
      }
    }
    if (Conflicts > Most ||
        (Result && Conflicts == Most && Candidate.For > Result->Odd->For)) {
      Most = Conflicts;
      Result = std::optional(Disagreement{&Candidate, Model});
    }
  }
  return Result;
}

struct SameType {
  RoleSet Who;

  constexpr Verdict check(const Call &C, Target For) const {
    auto Found = oddOneOut(C, Who, [](const Tile &A, const Tile &B) {
      return !A.Type.overlaps(B.Type);
    });
    if (!Found)
      return std::nullopt;
    TypeSet Wanted = Found->Model->Shape.Type;
    return Violation{
        &DTypeRule,
        Found->Odd->For,
        formatText("has element type {}, but {} requires {}, as in {}",
                   Found->Odd->Shape.Type, For, Wanted, Found->Model->For),
        {Wanted}};
  }
  constexpr Text describe(RoleSet Present) const {
    return say(Who, Present, 2, formatText("one type"));
  }
};

struct SameLayout {
  RoleSet Who;

  constexpr Verdict check(const Call &C, Target For) const {
    auto Found = oddOneOut(C, Who, [](const Tile &A, const Tile &B) {
      return A.Order != B.Order;
    });
    if (!Found)
      return std::nullopt;
    Layout Wanted = Found->Model->Shape.Order;
    return Violation{&LayoutRule,
                     Found->Odd->For,
                     formatText("has layout {}, but {} requires {}, as in {}",
                                Found->Odd->Shape.Order, For, Wanted,
                                Found->Model->For),
                     {{}, Wanted}};
  }
  constexpr Text describe(RoleSet Present) const {
    return say(Who, Present, 2, formatText("one layout"));
  }
};

struct Same {
  RoleSet Who;
  Measure Of;

  constexpr Verdict check(const Call &C, Target For) const {
    auto Found = oddOneOut(C, Who, [this](const Tile &A, const Tile &B) {
      Known First = measure(A, Of), Second = measure(B, Of);
      return First && Second && *First != *Second;
    });
    if (!Found)
      return std::nullopt;
    const Tile &Odd = Found->Odd->Shape, &Model = Found->Model->Shape;
    Violation Fault{&ShapeRule, Found->Odd->For,
                    formatText("has {}, but {} requires {}, as in {}",
                               count(*measure(Odd, Of), Of), For,
                               *measure(Model, Of), Found->Model->For),
                    remedyFor(Of, *measure(Model, Of))};
    if (Of == Measure::ElementBits || Of == Measure::ElementBytes) {
      Fault.Broken = &DTypeRule;
      Fault.Wanted.Types = Model.Type;
    }
    if (Of == Measure::StoredRows &&
        (storedRows(Odd) != Odd.Rows || storedRows(Model) != Model.Rows))
      appendFormat(Fault.Complaint,
                   " (rows fill the tile's capacity, a power of two of at "
                   "least {} bytes)",
                   CellBytes);
    return Fault;
  }
  constexpr Text describe(RoleSet Present) const {
    return say(Who, Present, 2, formatText("equal {}", Of));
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
                   Mine->Type, pto::describe(Other->Type), From, For,
                   pto::describe(Wanted)),
        {Wanted}};
  }
  constexpr Text describe(RoleSet) const {
    return formatText("{}: {}", Who, Description);
  }
};

enum class Relation : std::uint8_t { Exactly, AtLeast, AtMost };

constexpr bool holds(std::int64_t Value, Relation How, std::int64_t Bound) {
  return How == Relation::Exactly   ? Value == Bound
         : How == Relation::AtLeast ? Value >= Bound
                                    : Value <= Bound;
}

constexpr void append(Text &Out, Relation How) {
  if (How != Relation::Exactly)
    tilelint::append(Out, How == Relation::AtLeast ? "at least " : "at most ");
}

/// An extent against a constant.
struct Extent {
  Role Who;
  Measure Of;
  int Bound;
  Relation How = Relation::Exactly;

  constexpr Verdict check(const Call &C, Target For) const {
    Known Value = measure(C, Who, Of);
    if (!Value || holds(*Value, How, Bound))
      return std::nullopt;
    return Violation{&ShapeRule, Who,
                     formatText("has {}, but {} requires {}{}",
                                count(*Value, Of), For, How, Bound),
                     remedyFor(Of, Bound)};
  }
  constexpr Text describe(RoleSet) const {
    return formatText("{}: {}{}", Who, How, count(Bound, Of));
  }
};

/// An extent against the sum of other operands' extents; usually of one.
struct ExtentFrom {
  Role Who;
  Measure Of;
  RoleSet From;
  Measure FromOf;
  Relation How = Relation::Exactly;

  constexpr Verdict check(const Call &C, Target For) const {
    std::int64_t Bound = 0;
    for (Role Other : From) {
      Known Part = measure(C, Other, FromOf);
      if (!Part)
        return std::nullopt;
      Bound += *Part;
    }
    Known Value = measure(C, Who, Of);
    if (!Value || holds(*Value, How, Bound))
      return std::nullopt;
    return Violation{&ShapeRule, Who,
                     formatText("has {}, but {} requires {}{}, the {} of {}",
                                count(*Value, Of), For, How, Bound, FromOf,
                                join(From, "plus")),
                     remedyFor(Of, Bound)};
  }
  constexpr Text describe(RoleSet) const {
    return formatText("{}: {} {}the {} of {}", Who, Of,
                      How == Relation::Exactly ? formatText("equal to ")
                                               : formatText("{}", How),
                      FromOf, join(From, "plus"));
  }
};

/// The range of a constant integer operand.
struct ScalarIn {
  Role Who;
  int Min, Max;

  constexpr Verdict check(const Call &C, Target For) const {
    const Operand *O = C.find(Who);
    if (!O || !O->Integer || (*O->Integer >= Min && *O->Integer <= Max))
      return std::nullopt;
    return Violation{&ScalarRule, Who,
                     formatText("is {}, but {} allows {} to {}", *O->Integer,
                                For, Min, Max)};
  }
  constexpr Text describe(RoleSet) const {
    return formatText("{}: {} to {}", Who, Min, Max);
  }
};

/// Whatever only one or two operations need.
struct Special {
  std::string_view Description;
  Verdict (*Check)(const Call &, Target) = nullptr;

  constexpr Verdict check(const Call &C, Target For) const {
    return Check(C, For);
  }
  constexpr Text describe(RoleSet) const {
    return formatText("{}", Description);
  }
};

/// Limits a requirement to some calls.
struct Condition {
  Role Who = Role::Dst;
  LayoutSet Layouts = LayoutSet::all();
  LocationSet Places = LocationSet::all();
  TypeSet Types = AnyType;
  bool IsAbsent = false;

  constexpr bool holds(const Call &C) const {
    const Tile *T = C.tile(Who);
    if (IsAbsent)
      return !T;
    return T && Layouts.contains(T->Order) && Places.contains(T->Place) &&
           T->Type.within(Types);
  }

  constexpr Text describe() const {
    if (IsAbsent)
      return formatText("no {} is given", Who);
    if (Layouts != LayoutSet::all())
      return formatText("{} is {}", Who, Layouts);
    if (Places != LocationSet::all())
      return formatText("{} is in {}", Who, Places);
    return formatText("{} has {}", Who, pto::describe(Types));
  }
};

constexpr Condition without(Role Who) {
  return {Who, LayoutSet::all(), LocationSet::all(), AnyType, true};
}

constexpr Condition is(Role Who, LayoutSet Layouts) { return {Who, Layouts}; }
constexpr Condition is(Role Who, LocationSet Places) {
  return {Who, LayoutSet::all(), Places};
}
constexpr Condition is(Role Who, TypeSet Types) {
  return {Who, LayoutSet::all(), LocationSet::all(), Types};
}

struct Requirement {
  std::variant<Special, TypeIn, SameType, TypeFrom, LayoutIn, SameLayout,
               LocationIn, Same, Extent, ExtentFrom, ScalarIn>
      What;
  /// Empty for those that the operation's row names.
  TargetSet Targets = {};
  List<Condition, 3> If = {};

  constexpr Requirement() = default;
  template <typename Kind>
  constexpr Requirement(Kind What, TargetSet Targets = {})
      : What(What), Targets(Targets) {}
};

using Requirements = List<Requirement, 36>;

constexpr Requirements on(TargetSet Targets, Requirements Needs) {
  for (Requirement &Need : Needs)
    Need.Targets = Targets;
  return Needs;
}

/// May be nested three deep.
constexpr Requirements when(const Condition &If, Requirements Needs) {
  for (Requirement &Need : Needs)
    Need.If.push(If);
  return Needs;
}

/// A row of a table: operations with the same operands and requirements.
struct Operation {
  /// Separated by spaces.
  std::string_view Names;
  Roles Operands;
  /// In the order in which they are checked: types, layouts, shapes, scalars.
  Requirements Needs;
  /// The targets that have the operation. Its requirements apply to them,
  /// unless they name their own.
  TargetSet Targets = Specification;

  constexpr bool applies(const Requirement &Need, Target For) const {
    return (Need.Targets.empty() ? Targets : Need.Targets).contains(For);
  }

  constexpr bool isNamed(std::string_view Name) const {
    for (std::string_view Rest = Names; !Rest.empty();) {
      std::size_t End = std::min(Rest.find(' '), Rest.size());
      if (Rest.substr(0, End) == Name)
        return true;
      Rest.remove_prefix(std::min(End + 1, Rest.size()));
    }
    return false;
  }
};

} // namespace tilelint::pto

#endif // TILELINT_RULES_PTO_REQUIREMENT_H
