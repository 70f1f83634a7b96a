// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A call as plain values, and what can be wrong with one.

#ifndef TILELINT_RULES_PTO_CALL_H
#define TILELINT_RULES_PTO_CALL_H

#include "../Rule.h"
#include "Tensor.h"

namespace tilelint::pto {

inline constexpr Rule UnavailableRule = {
    .Name = "tilelint-pto-unavailable",
    .Summary = "The operation must exist on the target",
    .Consequence = "The call is an illegal instruction on Linx, and does not "
                   "compile for the device on Ascend.",
    .Details = "By release 0.58.6 the specification had retired 14 operations "
               "without replacement, and their encodings are illegal "
               "instructions. On Ascend, A2/A3 lacks some operations that A5 "
               "and the simulator have.",
    .Upstream = "ADR-CUBE-0013 and ADR-TILE-0013 of pto-spec",
    .AppliesTo = "PTO tile operations",
    .Options = "pto=0.58.6",
    .Given = "Tile<Location::Vec, int, 16, 16> a, b;",
    .Illegal = "TPARTADD(a, a, b);",
    .Legal = "TADD(a, a, b);"};

/// Whose rules apply.
enum class Target : std::uint8_t {
  Spec0583,
  Spec0586,
  Spec0587,
  Spec059,
  OldLinx,
  Kernel,
  A2A3,
  A5,
  Last = A5
};

using TargetSet = EnumSet<Target>;

inline constexpr TargetSet Since0587 = {Target::Spec0587, Target::Spec059},
                           Since0586 = Since0587 | Target::Spec0586,
                           Specification = Since0586 | Target::Spec0583;

inline constexpr TargetSet Ascend = {Target::A2A3, Target::A5};

constexpr void append(Text &Out, Target Value) {
  constexpr std::string_view Names[] = {
      "PTO 0.58.3", "PTO 0.58.6", "PTO 0.58.7", "PTO 0.59",
      "Linx",       "PTO-Kernel", "A2/A3",      "A5"};
  tilelint::append(Out, Names[static_cast<int>(Value)]);
}

/// What an operand is for.
// clang-format off
enum class Role : std::uint8_t {
  // Tiles. Where operands disagree, the first one here is taken to be right.
  Src, Src0, Src1, Src2, Src3, SrcTrue, SrcFalse, Old, Left, Right, Dst, Dst1,
  Src0Index, Src1Index, DstIndex, Acc, Bias, LeftScale, RightScale, Bcast, Mask,
  Index, Filter, Expected, Replacement, Scales, Offsets, Tmp,
  // A tensor or an address in global memory.
  Memory,
  // The tensor of another device. Only its type and its layout are read.
  Remote,
  // Numbers, flags and modes.
  Scalar, RowOffset, ColOffset, Start, Diagonal, Byte, Scale, ZeroPoint, Width,
  Peer, Cols, Rows, Address, Counts, Mode, Option,
  Last = Option
};
// clang-format on

using RoleSet = EnumSet<Role>;

constexpr bool isTile(Role R) { return R < Role::Memory; }

inline constexpr RoleSet AllTiles = RoleSet::where(isTile);

constexpr std::string_view name(Role R) {
  constexpr std::string_view Names[] = {
      "src",      "src0",       "src1",       "src2",        "src3",
      "src_true", "src_false",  "old",        "left",        "right",
      "dst",      "dst1",       "src0_index", "src1_index",  "dst_index",
      "acc",      "bias",       "left_scale", "right_scale", "bcast",
      "mask",     "index",      "filter",     "expected",    "replacement",
      "scales",   "offsets",    "tmp",        "memory",      "remote",
      "scalar",   "row_offset", "col_offset", "start",       "diagonal",
      "byte",     "scale",      "zero_point", "width",       "peer",
      "cols",     "rows",       "address",    "counts",      "mode",
      "option"};
  static_assert(std::size(Names) == static_cast<int>(Role::Last) + 1);
  return Names[static_cast<int>(R)];
}

constexpr void append(Text &Out, Role R) { appendFormat(Out, "'{}'", name(R)); }

/// A short list that can be built in a constant expression.
template <typename T, std::size_t Capacity> class List {
public:
  constexpr List() = default;
  constexpr List(std::initializer_list<T> Values) {
    for (const T &Value : Values)
      push(Value);
  }
  /// \pre The list is not full.
  constexpr void push(const T &Value) { Items[Size++] = Value; }
  constexpr std::size_t size() const { return Size; }
  constexpr bool empty() const { return Size == 0; }
  constexpr T &operator[](std::size_t I) { return Items[I]; }
  constexpr const T &operator[](std::size_t I) const { return Items[I]; }
  constexpr T *begin() { return Items; }
  constexpr T *end() { return Items + Size; }
  constexpr const T *begin() const { return Items; }
  constexpr const T *end() const { return Items + Size; }

  friend constexpr List operator+(List A, const List &B) {
    for (const T &Value : B)
      A.push(Value);
    return A;
  }

private:
  T Items[Capacity] = {};
  std::size_t Size = 0;
};

inline constexpr std::size_t MaxOperands = 8;

using Roles = List<Role, MaxOperands>;

struct Operand {
  Role For = Role::Option;
  /// Of a tile, or of as much of a tensor as its type gives.
  Tile Shape = {};
  /// Of a scalar operand that is a constant. At most one is set.
  Known Integer = {};
  std::optional<double> Real = {};
  /// An operation may write this tile before any reads it, and nothing loads
  /// it.
  bool IsComputed = false;
  /// Where `TASSIGN` has put a tile in its buffer.
  Known Address = {};
  /// If not 0, \c Address counts from a place that only run time knows, and
  /// that is the same for the operands with this number.
  unsigned Base = 0;
  /// Operands that name one variable share a number other than 0.
  int Variable = 0;
  /// An operation has written the tile at its present address.
  bool IsWritten = false;
  /// The valid shape is not in the tile's type, even if it is known.
  bool HasDynamicShape = false;
  /// The tile holds the transpose of the matrix that is multiplied. Nothing if
  /// options that could not be read decide that.
  std::optional<bool> IsTransposed = false;
  /// The element type and the layout as the source has them, or empty.
  std::string_view WrittenType = {}, WrittenLayout = {};

  constexpr Known absoluteAddress() const {
    return Base == 0 ? Address : std::nullopt;
  }
};

struct Call {
  /// The operation's name as written.
  std::string_view Name;
  /// Those that the call passes. Requirements on any other are not checked.
  List<Operand, MaxOperands> Operands;
  /// More of the operand \c Role::Memory.
  Tensor Global = {};

  constexpr const Operand *find(Role R) const {
    for (const Operand &O : Operands)
      if (O.For == R)
        return &O;
    return nullptr;
  }
  constexpr const Tile *tile(Role R) const {
    const Operand *O = find(R);
    return O ? &O->Shape : nullptr;
  }
  constexpr RoleSet roles() const {
    RoleSet Result;
    for (const Operand &O : Operands)
      Result = Result | O.For;
    return Result;
  }
};

/// "FP16 (half)".
template <typename Word>
constexpr Text withSpelling(Word Official, std::string_view Written) {
  return Written.empty() ? formatText("{}", Official)
                         : formatText("{} ({})", Official, Written);
}

constexpr Text typeOf(const Operand &O) {
  return withSpelling(O.Shape.Type, O.WrittenType);
}

constexpr Text layoutOf(const Operand &O) {
  return withSpelling(O.Shape.Order, O.WrittenLayout);
}

/// The values that would satisfy a requirement. Empty where it names none.
struct Remedy {
  TypeSet Types = {};
  LayoutSet Layouts = {};
  Known ValidRows = {}, ValidCols = {};
  /// A larger physical extent, which leaves the valid shape as it is.
  Known PaddedRows = {}, PaddedCols = {};
};

struct Violation {
  const Rule *Broken = nullptr;
  Role Culprit = Role::Dst;
  /// Continues "OP operand 'ROLE' ": what it is, and what is allowed.
  Text Complaint = {};
  Remedy Wanted = {};
  /// Other operands that the user must see to understand it.
  RoleSet Related = {};
};

using Verdict = std::optional<Violation>;

/// The whole message for \p Fault.
constexpr Text message(const Call &C, const Violation &Fault) {
  if (Fault.Broken == &UnavailableRule)
    return formatText("{} {}", C.Name, Fault.Complaint);
  return formatText("{} operand {} {}", C.Name, Fault.Culprit, Fault.Complaint);
}

} // namespace tilelint::pto

#endif // TILELINT_RULES_PTO_CALL_H
