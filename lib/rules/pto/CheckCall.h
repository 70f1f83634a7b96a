// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Judges a call against a row of an operation table.

#ifndef TILELINT_RULES_PTO_CHECKCALL_H
#define TILELINT_RULES_PTO_CHECKCALL_H

#include "AscendMatrix.h"
#include "AscendTile.h"
#include "AscendTransfer.h"
#include "AscendVector.h"
#include "Matrix.h"
#include "Memory.h"
#include "TEPL.h"

namespace tilelint::pto {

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

inline constexpr Table SpecTables[] = {
    {"TEPL", spec::TEPL}, {"TLSU", spec::TLSU}, {"CUBE", spec::CUBE}};

/// An operation has a row here for each of its overloads.
inline constexpr Table AscendTables[] = {{"Vector", ascend::Vector},
                                         {"Transfer", ascend::Transfer},
                                         {"Matrix", ascend::Matrix}};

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

/// Passes each independent fault of \p C to \p Report: one for each tile that
/// is wrong by itself, and then the first of each rule.
template <typename Callback>
constexpr void checkCall(const Operation &Op, const Call &C, Target For,
                         Callback Report) {
  if (!spec::Older.contains(For) && !Op.Targets.contains(For)) {
    Report(Violation{&UnavailableRule, C.Operands[0].For,
                     formatText("does not exist {} {}",
                                Ascend.contains(For) ? "on" : "in", For)});
    return;
  }

  // Physical shapes follow from everything else, so they are compared last.
  bool Sound = true;
  for (const Operand &O : C.Operands) {
    if (Verdict Fault =
            isTile(O.For) ? checkTile(O.Shape, For) : std::nullopt) {
      Fault->Culprit = O.For;
      Sound = false;
      Report(*Fault);
    }
  }

  List<const Rule *, std::size(Rules)> Broken;
  auto IsNew = [&](const Rule *R) {
    for (const Rule *Earlier : Broken)
      if (Earlier == R)
        return false;
    Broken.push(R);
    return true;
  };
  for (bool Storage : {false, true}) {
    if (Storage && !Sound)
      break;
    for (const Requirement &Need : Op.Needs) {
      if (!Op.applies(Need, For) || comparesStorage(Need) != Storage)
        continue;
      Verdict Fault = check(Need, C, For);
      if (!Fault)
        continue;
      if (Specification.contains(For) &&
          (Storage || Fault->Broken == &LayoutRule)) {
        if (Verdict Firm = check(Need, asBuiltByMachine(Op, C), For))
          Fault = Firm->Culprit == Fault->Culprit ? Fault : Firm;
        else
          Fault->Broken = &StrictLayoutRule;
      }
      Sound = Sound && Fault->Broken == &StrictLayoutRule;
      if (IsNew(Fault->Broken))
        Report(*Fault);
    }
  }
}

} // namespace tilelint::pto

#endif // TILELINT_RULES_PTO_CHECKCALL_H
