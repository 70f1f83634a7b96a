// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Requirements on operands that may share bytes.

#ifndef TILELINT_RULES_PTO_OVERLAP_H
#define TILELINT_RULES_PTO_OVERLAP_H

#include "AscendTile.h"
#include "Membership.h"

namespace tilelint::pto {

inline constexpr Rule PlacementRule = {
    .Name = "tilelint-pto-placement",
    .Summary =
        "A tile must be placed inside its buffer, at a multiple of 32 bytes",
    .Consequence = "The kernel compiles and passes in the simulator. On the "
                   "device it hangs, traps or overwrites another tile.",
    .Details =
        "`TASSIGN(tile, address)` checks nothing. Addresses are often sums of "
        "tile sizes, so a larger tile can push a later one past the end; the "
        "notes lead to the constants that decide it. Only the valid part has "
        "to fit, except with `TASSIGN<address>(tile)`, which asserts that the "
        "declared shape does. `tilelint show` prints a map of each buffer.",
    .Upstream = "tassign_static_check in pto-isa",
    .AppliesTo = "TASSIGN on Ascend, with an address that constants decide",
    .Options = "target=a2a3",
    .Given = "Tile<TileType::Vec, float, 32, 32> a;",
    .Illegal = "TASSIGN(a, 189 * 1024);",
    .Legal = "TASSIGN(a, 188 * 1024);"};

inline constexpr Rule OverlapRule = {
    .Name = "tilelint-pto-overlap",
    .Summary = "An operation must not overwrite an operand that it still needs",
    .Consequence = "The call compiles and gives wrong results.",
    .Details = "Most operations work in place, but not on operands that "
               "overlap in part. A2/A3 builds some operations, such as "
               "`TFMOD`, `TRECIP` and `TXOR`, from several instructions, and "
               "these cannot work in place at all. Only the operands of one "
               "call are compared, byte by byte, so reusing a buffer later "
               "and interleaving the rows of two tiles are both fine.",
    .Upstream = "The instruction sequences in pto-isa's device headers",
    .AppliesTo = "Vec tiles on Ascend whose addresses are known, or that are "
                 "one variable",
    .Options = "target=a2a3",
    .Given = "Tile<TileType::Vec, float, 32, 32> a, b;\nTASSIGN(a, 0);",
    .Illegal = "TASSIGN(b, 1024);\nTADD(a, a, b);",
    .Legal = "TASSIGN(b, 4096);\nTADD(a, a, b);"};

inline constexpr Rule ScratchRule = {
    .Name = "tilelint-pto-scratch",
    .Summary = "A scratch tile must hold what the operation writes to it",
    .Consequence = "The operation overwrites whatever follows the tile, or "
                   "its own partial results.",
    .Details = "The operand `tmp` is little more than an address: few "
               "operations look at its shape. How much they write depends on "
               "the other operands, and the page of operations gives the "
               "amount for each. A5 ignores most scratch tiles.",
    .Upstream = "TRowReduceInstr, TTransOperation and their peers in pto-isa",
    .AppliesTo = "Ascend operations that take `tmp`",
    .Options = "target=a2a3",
    .Given = "Tile<TileType::Vec, float, 16, 256> a;\nTile<TileType::Vec, "
             "float, 16, 1, BLayout::ColMajor> sum;",
    .Illegal = "Tile<TileType::Vec, float, 16, 64> tmp;\nTROWSUM(sum, a, tmp);",
    .Legal = "Tile<TileType::Vec, float, 16, 128> tmp;\nTROWSUM(sum, a, tmp);"};

/// What one operand writes and what the call needs of another, in one buffer.
struct Neighbourhood {
  const Operand *Writer, *Other;
  Footprint Written, Needed;

  /// Both follow the same path, so they can only coincide or be out of step.
  constexpr bool isAlike() const {
    return Written.Lines == Needed.Lines &&
           Written.LineBytes == Needed.LineBytes &&
           (Written.Lines == 1 || Written.Pitch == Needed.Pitch);
  }

  /// Whether going through both from the start overwrites what is still to be
  /// read.
  constexpr bool overtakes() const {
    bool Widens =
        commonBytes(Writer->Shape.Type) > commonBytes(Other->Shape.Type);
    bool OutrunsLine =
        Needed.LineBytes > RepeatBytes &&
        Needed.touches(Written.Start, Written.Start + Written.LineBytes) &&
        (Written.Start > Needed.Start ||
         (Widens &&
          Written.Start + Written.LineBytes > Needed.Start + Needed.LineBytes));
    return OutrunsLine || Written.meets(Needed, /*Ahead=*/true);
  }

  constexpr Violation fault(const Text &Why) const {
    Text Where =
        Writer->Address && Other->Address
            ? formatText("at {} overlaps {} at {}", Written, Other->For, Needed)
            : formatText("is the same tile as {}", Other->For);
    if (Writer->Base != 0)
      append(Where, ", counted from the same unknown address");
    Violation Fault{&OverlapRule, Writer->For,
                    formatText("{}, but {}", Where, Why)};
    Fault.Related = Other->For;
    return Fault;
  }
};

/// Nothing unless \p Writer and \p Other are known to share a byte. \p Written
/// replaces the footprint of the writer's valid part.
constexpr std::optional<Neighbourhood>
sharing(const Call &C, Role Writer, Role Other,
        std::optional<Footprint> Written = {}) {
  const Operand *A = C.find(Writer), *B = C.find(Other);
  if (!A || !B || A == B || A->Shape.Place != Location::Vec ||
      B->Shape.Place != Location::Vec ||
      !((A->Address && B->Address && A->Base == B->Base) ||
        (A->Variable != 0 && A->Variable == B->Variable)))
    return std::nullopt;
  Neighbourhood Pair{
      A, B, Written.value_or(footprintOf(A->Shape)).at(A->Address.value_or(0)),
      footprintOf(B->Shape).at(B->Address.value_or(0))};
  return Pair.Written.meets(Pair.Needed) ? std::optional(Pair) : std::nullopt;
}

/// The operation reads its sources as it goes, so it can work in place.
struct InStep {
  Role Writer;
  RoleSet Sources;

  constexpr Verdict check(const Call &C, Target For) const {
    for (Role Source : Sources) {
      std::optional<Neighbourhood> Pair = sharing(C, Writer, Source);
      if (!Pair)
        continue;
      if (Pair->isAlike() && Pair->Written.Start != Pair->Needed.Start)
        return Pair->fault(
            formatText("{} requires them to coincide or lie apart", For));
      if (!Pair->isAlike() && Pair->overtakes())
        return Pair->fault(
            formatText("{} then overwrites elements of {} before it reads them",
                       For, Source));
    }
    return checkSources(C);
  }
  /// Sources may be shifted views of one array, unless each has its own data.
  constexpr Verdict checkSources(const Call &C) const {
    for (Role Later : (Sources & C.roles()) - Writer)
      for (Role Earlier : (Sources & C.roles()) - Writer)
        if (auto Pair =
                Earlier < Later ? sharing(C, Later, Earlier) : std::nullopt;
            Pair && Pair->Writer->IsWritten && Pair->Other->IsWritten &&
            Pair->isAlike() && Pair->Written.Start != Pair->Needed.Start)
          return Pair->fault(
              formatText("both were written, so one has lost some elements"));
    return std::nullopt;
  }
  constexpr Text describe(RoleSet Present) const {
    RoleSet Others = (Sources & Present) - Writer;
    return Others.empty() ? Text()
                          : formatText("{}: in place or apart from {}", Writer,
                                       listMembers(Others, "and"));
  }
};

/// The operation writes one operand while it still needs the others.
struct Apart {
  Role Writer;
  RoleSet Others;

  constexpr Verdict check(const Call &C, Target For,
                          std::optional<Footprint> Written = {}) const {
    for (Role Other : Others)
      if (auto Pair = sharing(C, Writer, Other, Written))
        return Pair->fault(formatText("{} writes {} while it still needs {}",
                                      For, Writer, Other));
    return std::nullopt;
  }
  constexpr Text describe(RoleSet Present) const {
    RoleSet Rest = (Others & Present) - Writer;
    return Rest.empty() ? Text()
                        : formatText("{}: apart from {}", Writer,
                                     listMembers(Rest, "and"));
  }
};

/// A source that is declared with several rows is meant to have them.
constexpr bool hasRowsAtRunTime(const Call &C) {
  const Tile *Src = C.tile(Role::Src);
  return Src && Src->ValidRows == Dynamic && Src->Rows > 1;
}

/// What an operation does with the operand \c Role::Tmp.
struct Scratch {
  /// The bytes that it writes. Nothing if there are none, or they are unknown.
  std::optional<Footprint> (*Use)(const Call &, Target);
  std::string_view Description;
  /// The operands that must lie clear of those bytes.
  RoleSet Clear = {};

  constexpr Verdict check(const Call &C, Target For) const {
    const Tile *Tmp = C.tile(Role::Tmp);
    std::optional<Footprint> Bytes = Tmp ? Use(C, For) : std::nullopt;
    if (!Bytes || declaredBytes(*Tmp) == 0)
      return std::nullopt;
    if (Bytes->Pitch > 0 && Bytes->Pitch < Bytes->LineBytes &&
        (Bytes->Lines > 1 || (Tmp->Rows > 1 && hasRowsAtRunTime(C))))
      return Violation{&ScratchRule, Role::Tmp,
                       formatText("has rows that are {} bytes apart, but {} "
                                  "writes {} bytes to each",
                                  Bytes->Pitch, For, Bytes->LineBytes)};
    if (Bytes->end() > declaredBytes(*Tmp))
      return Violation{&ScratchRule, Role::Tmp,
                       formatText("has {} bytes, but {} needs {} for this call",
                                  declaredBytes(*Tmp), For, Bytes->end())};
    Known Address = C.find(Role::Tmp)->absoluteAddress(),
          Room = ascend::bufferBytes(*Tmp, For);
    if (Address && Room && *Address + Bytes->end() > *Room)
      return Violation{&PlacementRule, Role::Tmp,
                       formatText("is written from {}, but the {} buffer of {} "
                                  "ends at {}",
                                  Bytes->at(*Address), Tmp->Place, For,
                                  Hex{*Room})};
    return Apart{Role::Tmp, Clear}.check(C, For, Bytes);
  }
  constexpr Text describe(RoleSet Present) const {
    RoleSet Rest = (Clear & Present) - Role::Tmp;
    Text Out = formatText("{}: room for {}", Role::Tmp, Description);
    if (!Rest.empty())
      appendFormat(Out, ", apart from {}", listMembers(Rest, "and"));
    return Out;
  }
};

} // namespace tilelint::pto

#endif // TILELINT_RULES_PTO_OVERLAP_H
