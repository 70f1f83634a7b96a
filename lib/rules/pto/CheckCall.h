// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Judges a call against a row of an operation table.

#ifndef TILELINT_RULES_PTO_CHECKCALL_H
#define TILELINT_RULES_PTO_CHECKCALL_H

#include "ascend/Matrix.h"
#include "ascend/Memory.h"
#include "ascend/Pipes.h"
#include "ascend/Placement.h"
#include "ascend/Rearrange.h"
#include "ascend/Transfer.h"
#include "ascend/Vector.h"
#include "spec/Additions.h"
#include "spec/Matrix.h"
#include "spec/Memory.h"
#include "spec/TEPL.h"

namespace tilelint::pto {

inline constexpr Rule StrictLayoutRule = {
    .Name = "tilelint-pto-strict-layout",
    .Summary = "A tile that an operation writes should be declared as the "
               "machine lays it out",
    .Consequence = "Another declaration is harmless where an operation wrote "
                   "the tile, and faults where `TLOAD` did.",
    .Details =
        "The specification wants exactly one physical column, in RowMajor, "
        "for the result of a row reduction and for a row broadcast. Many Linx "
        "kernels declare such a tile wider or as ColMajor, and some declare "
        "other intermediate results as ColMajor. The machine builds the "
        "descriptor of a tile that it writes, so such findings are doubtful, "
        "and the rule is off by default.",
    .Upstream = "TileOperandsLegal_ExecuteTileReduction, "
                "TileOperandsLegal_ExecuteTileExpand",
    .AppliesTo = "tiles that operations of Linx-TileOP-API write",
    .Options = "enable=tilelint-pto-strict-layout",
    .Given = "Tile<Location::Vec, float, 32, 32> a;",
    .Illegal = "Tile<Location::Vec, float, 32, 8, BLayout::RowMajor, 32, 1> "
               "sum;\nTROWSUM(sum, a);",
    .Legal = "Tile<Location::Vec, float, 32, 1> sum;\nTROWSUM(sum, a);",
    .OnByDefault = false};

/// A table, whatever its length.
struct Table {
  std::string_view Title;
  const Operation *First, *End;

  template <std::size_t Size>
  constexpr Table(std::string_view Title, const Operation (&Rows)[Size])
      : Title(Title), First(Rows), End(Rows + Size) {}
  constexpr const Operation *begin() const { return First; }
  constexpr const Operation *end() const { return End; }
};

inline constexpr Table SpecTables[] = {{"TEPL", spec::TEPL},
                                       {"TLSU", spec::TLSU},
                                       {"CUBE", spec::CUBE},
                                       {"Added TEPL", spec::AddedTEPL},
                                       {"Added TLSU", spec::AddedTLSU}};

/// An operation has a row here for each of its overloads.
inline constexpr Table AscendTables[] = {
    {"Placement", ascend::Placement},
    {"Vector", ascend::Vector},
    {"Rearranging", ascend::Rearranging},
    {"Memory", ascend::Memory},
    {"Communication", ascend::Communication},
    {"Transfer", ascend::Transfer},
    {"Matrix", ascend::Matrix},
    {"Synchronization", ascend::Synchronization}};

/// The row of the specification that has \p Name, or null.
constexpr const Operation *findSpecOperation(std::string_view Name) {
  for (const Table &Rows : SpecTables)
    for (const Operation &Op : Rows)
      if (Op.isNamed(Name))
        return &Op;
  return nullptr;
}

/// The first thing that is wrong with \p T, whatever it is used for.
constexpr Verdict checkTile(const Tile &T, Target For) {
  if (Ascend.contains(For))
    return ascend::checkTile(T, For);
  return Specification.contains(For) ? checkDescriptor(T, For) : std::nullopt;
}

constexpr bool comparesStorage(const Requirement &Need) {
  auto IsStorage = [](Measure Quantity) {
    return Quantity == Measure::StoredRows || Quantity == Measure::StoredCols ||
           Quantity == Measure::Capacity;
  };
  if (const auto *What = std::get_if<Same>(&Need.What))
    return IsStorage(What->Quantity);
  if (const auto *What = std::get_if<Extent>(&Need.What))
    return IsStorage(What->Quantity);
  const auto *What = std::get_if<ExtentFrom>(&Need.What);
  return What && IsStorage(What->Quantity);
}

/// Whether \p T holds one value for each row of another tile.
constexpr bool isRowVector(const Operation &Op, const Operand &O) {
  const Tile &T = O.Shape;
  if (T.ValidCols == 1 && T.ValidRows != 1)
    return true;
  for (const Requirement &Need : Op.Needs)
    if (const auto *What = std::get_if<Extent>(&Need.What))
      if (What->Who == O.For && What->Quantity == Measure::ValidCols &&
          What->Bound == 1)
        return true;
  return false;
}

/// \p C as the machine sees it if operations wrote its row vectors, which are
/// then one column wide. Whatever an operation writes is RowMajor.
constexpr Call asBuiltByMachine(const Operation &Op, Call C) {
  for (Operand &O : C.Operands) {
    Tile &T = O.Shape;
    if (!isTile(O.For) ||
        (T.Order != Layout::RowMajor && T.Order != Layout::ColMajor))
      continue;
    bool IsVector = isRowVector(Op, O) && T.ValidCols <= 1;
    if (IsVector || O.IsComputed)
      T.Order = Layout::RowMajor;
    if (IsVector && T.Cols > 1) {
      T.Cols = 1;
      // Its capacity stays, so its rows are no longer those declared.
      T.Rows = Dynamic;
    }
  }
  return C;
}

/// Whether \p Need counts on everything else being right.
constexpr bool followsFromOthers(const Requirement &Need) {
  return comparesStorage(Need) || std::holds_alternative<InStep>(Need.What) ||
         std::holds_alternative<Apart>(Need.What) ||
         std::holds_alternative<Scratch>(Need.What);
}

/// What is wrong with \p C by \p Need, as a doubtful finding if the machine
/// may lay the tile out as \p Need wants.
constexpr Verdict judgeRequirement(const Operation &Op, const Requirement &Need,
                                   const Call &C, Target For) {
  Verdict Fault = check(Need, C, For);
  if (!Fault || !Specification.contains(For) ||
      (!comparesStorage(Need) && Fault->Broken != &LayoutRule))
    return Fault;
  if (Verdict Firm = check(Need, asBuiltByMachine(Op, C), For))
    return Firm->Culprit == Fault->Culprit ? Fault : Firm;
  Fault->Broken = &StrictLayoutRule;
  return Fault;
}

/// Passes each independent fault of \p C to \p Report: one for each tile that
/// is wrong by itself, one for each operand with a type, layout or buffer that
/// is never allowed, and otherwise the first of each rule.
template <typename Callback>
constexpr void checkCall(const Operation &Op, const Call &C, Target For,
                         Callback Report) {
  if (!spec::OlderLibraries.contains(For) && !Op.Targets.contains(For)) {
    Report(Violation{&UnavailableRule, C.Operands[0].For,
                     formatText("does not exist {} {}",
                                Ascend.contains(For) ? "on" : "in", For)});
    return;
  }

  bool Sound = true;
  for (const Operand &O : C.Operands) {
    if (Verdict Fault =
            isTile(O.For) ? checkTile(O.Shape, For) : std::nullopt) {
      Fault->Culprit = O.For;
      Sound = false;
      Report(*Fault);
    }
  }

  struct Blame {
    const Rule *Broken = nullptr;
    RoleSet Culprits = {};
  };
  // More than PTO has rules.
  Blame Blamed[32] = {};
  for (bool Late : {false, true}) {
    if (Late && !Sound)
      break;
    for (const Requirement &Whole : Op.Needs) {
      if (!Op.applies(Whole, For) || followsFromOthers(Whole) != Late)
        continue;
      Requirement Need = Whole;
      RoleSet *Subjects = subjectsOf(Need);
      while (Verdict Fault = judgeRequirement(Op, Need, C, For)) {
        Sound = Sound && Fault->Broken == &StrictLayoutRule;
        Blame *Own = Blamed;
        while (Own->Broken && Own->Broken != Fault->Broken)
          ++Own;
        Own->Broken = Fault->Broken;
        RoleSet &Earlier = Own->Culprits;
        if (Subjects ? !Earlier.contains(Fault->Culprit) : Earlier.empty())
          Report(*Fault);
        Earlier.insert(Fault->Culprit);
        if (!Subjects)
          break;
        *Subjects = *Subjects - Fault->Culprit;
      }
    }
  }
}

} // namespace tilelint::pto

#endif // TILELINT_RULES_PTO_CHECKCALL_H
