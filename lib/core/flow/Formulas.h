// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The inputs of a run, the formulas that it computes from them, and a search
/// for inputs that give a formula another value.

#ifndef TILELINT_CORE_FLOW_FORMULAS_H
#define TILELINT_CORE_FLOW_FORMULAS_H

#include "core/flow/Arithmetic.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"
#include <vector>

namespace tilelint::flow {

/// A number that only run time knows, and that a search may choose.
struct Input {
  enum Kind : std::uint8_t {
    Data = 1,
    /// It says which of the parallel copies of the code is running.
    Position = 2,
    /// It lies far from every other, or is null.
    Pointer = 4
  };
  /// Inputs of one name are one input, in any translation unit.
  std::string Name;
  Kind Is = Data;
  std::int64_t First = 256, Least = 0, Most = 1 << 24;
  /// It stays less than this input, unless that is 0.
  Term Below = 0;
};

/// A formula, and whether it has to differ from 0.
struct Condition {
  Term Test;
  bool Holds;
};

class Formulas {
public:
  /// No two pointers that are inputs come closer than this.
  static constexpr std::int64_t PointerSpacing = std::int64_t{1} << 36;

  Value input(const Input &Wanted);
  Term combine(clang::BinaryOperatorKind Operator, Value Left, Value Right,
               Width Type);
  Term convert(Term Number, Width Type);

  /// The \c Input::Kind of each input that \p Formula has, as bits.
  unsigned kindsIn(Term Formula) const { return Nodes[Formula].Kinds; }
  /// The addends of a sum that have data in them. Two sums with the same
  /// \c Hash differ by their \c Rest, whatever the data is.
  struct Split {
    unsigned Hash;
    std::int64_t Rest;
  };
  Split splitData(Value Sum);
  /// "table[8]", for the bytes at an address that a pointer leads to.
  std::string nameOfAddress(std::int64_t Address, std::int64_t Size) const;
  /// "rows = 384, columns = 1", for the inputs that \p Conditions depend on.
  std::string describe(llvm::ArrayRef<Condition> Conditions) const;

  /// The value of each input that is known so far.
  using Assignment = std::vector<std::int64_t>;
  const Assignment &assignment() const { return Values; }
  void assign(const Assignment &Earlier);
  /// Changes one input so that \p Goal and \p Kept hold, if it finds how. It
  /// prefers round numbers, since code often requires them without saying so.
  bool solve(Condition Goal, llvm::ArrayRef<Condition> Kept);

private:
  struct Node {
    enum Kind : std::uint8_t { Constant, Variable, Operation } Is = Constant;
    std::uint8_t Kinds = 0;
    Width Type = {};
    clang::BinaryOperatorKind Operator = clang::BO_Comma;
    Term Left = 0, Right = 0;
    /// A constant, or the position of an input.
    std::int64_t Number = 0;
    /// A bit for each input in it, by its position modulo 64.
    std::uint64_t Reads = 0;
    /// Its value, while \c Epoch is current.
    Known Cached = {};
    unsigned Epoch = 0;
  };
  Term intern(const Node &New);
  Known evaluate(Term Formula);
  /// The constants and inputs at the ends of \p Roots.
  std::vector<Term> leavesOf(std::vector<Term> Roots) const;
  std::vector<std::int64_t> candidates(size_t Position,
                                       llvm::ArrayRef<Term> Leaves) const;
  bool isInRange();

  std::vector<Node> Nodes = {{}};
  llvm::DenseMap<std::tuple<unsigned, Term, Term, std::int64_t>, Term> Interned;
  std::vector<Input> Inputs;
  /// The pointers among them, in the order of their addresses.
  std::vector<std::string> Pointers;
  llvm::StringMap<Term> ByName;
  Assignment Values;
  unsigned Epoch = 1;
};

} // namespace tilelint::flow

#endif // TILELINT_CORE_FLOW_FORMULAS_H
