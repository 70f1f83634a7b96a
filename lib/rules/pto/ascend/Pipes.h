// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The pipes of an Ascend core, and what each operation does on them.

#ifndef TILELINT_RULES_PTO_ASCEND_PIPES_H
#define TILELINT_RULES_PTO_ASCEND_PIPES_H

#include "Terms.h"

namespace tilelint::pto::ascend {

enum class Pipe : std::uint8_t { S, MTE2, MTE1, M, FIX, V, MTE3, Last = MTE3 };

using PipeSet = EnumSet<Pipe>;

/// As the compiler's enumerators are named after "PIPE_".
constexpr std::string_view name(Pipe P) {
  constexpr std::string_view Names[] = {"S",   "MTE2", "MTE1", "M",
                                        "FIX", "V",    "MTE3"};
  return Names[static_cast<int>(P)];
}

constexpr void append(Text &Out, Pipe P) { tilelint::append(Out, name(P)); }

inline constexpr PipeSet CubePipes = PipeSet::all() - Pipe::V,
                         VectorPipes = {Pipe::S, Pipe::MTE2, Pipe::V,
                                        Pipe::MTE3};

/// How many flags there are between two pipes, and between cores.
inline constexpr int FlagNumbers = 8, SignalNumbers = 16;

constexpr bool startsWith(std::string_view Name, std::string_view Prefix) {
  return Name.substr(0, Prefix.size()) == Prefix;
}

/// Nothing where pto-isa and its assembler disagree.
constexpr std::optional<Pipe> pipeOf(const Call &C) {
  const Tile *Src = C.tile(R::Src), *Dst = C.tile(R::Dst);
  if (C.find(R::Left))
    return Pipe::M;
  if (C.Name == "TIMG2COL")
    return Pipe::MTE1;
  if (Src && Src->Place == L::Acc)
    return Pipe::FIX;
  if (C.find(R::Memory))
    return Dst ? Pipe::MTE2 : Pipe::MTE3;
  if (Dst && Dst->Place == L::Mat)
    return Src && Src->Place == L::Vec ? Pipe::MTE3 : Pipe::MTE2;
  if (Src && Src->Place == L::Mat)
    return Dst && Dst->Place != L::Scaling && Dst->Place != L::Vec
               ? std::optional(Pipe::MTE1)
               : std::nullopt;
  if (C.Name == "SET_QUANT_VECTOR")
    return std::nullopt;
  return C.Name == "TCI" && !C.find(R::Tmp) ? Pipe::S : Pipe::V;
}

/// The flags that the library's code for an operation may have.
enum class InnerFlags : std::uint8_t {
  None,
  /// V waits for S before the work.
  AfterScalar,
  /// S and V wait for each other before the work.
  Before,
  /// Also after it, since S computes the result.
  Around,
  /// They involve other pipes too.
  Everywhere
};

constexpr InnerFlags innerFlagsOf(const Call &C, Target For) {
  const Tile *Src = C.tile(R::Src);
  bool HasInts = Src && Src->Type.overlaps(Ints | Ints64),
       IsInVec = Src && Src->Place == L::Vec;
  auto Is = [&](std::string_view Names) { return isAmong(C.Name, Names); };
  if (Is("MGATHER MSCATTER TPRINT"))
    return InnerFlags::Everywhere;
  if (Is("TMRGSORT") && !Src)
    return InnerFlags::Around;
  if (For == Target::A5)
    return (Is("TDIVS") && HasInts) || (Is("TEXTRACT TINSERT") && IsInVec &&
                                        C.tile(R::Dst)->Place == L::Vec)
               ? InnerFlags::Around
               : InnerFlags::None;
  if (Is("TCONCAT") || (Is("TCMPS") && !Src))
    return InnerFlags::Everywhere;
  if (Is("TSCATTER TROWPROD TROWARGMAX TROWARGMIN TSHL TSHR TPOW TPOWS") ||
      (Is("TROWSUM TROWMAX TROWMIN TDIVS") && HasInts))
    return InnerFlags::Around;
  if (Is("TROWEXPAND TTRANS TDEQUANT") ||
      (IsInVec && (Is("TEXTRACT TINSERT") || (startsWith(C.Name, "TFILLPAD") &&
                                              commonBytes(Src->Type) <= 1))))
    return InnerFlags::Before;
  return Is("TSELS") ? InnerFlags::AfterScalar : InnerFlags::None;
}

constexpr bool writes(const Call &C, Role Who) {
  if (Who == R::Mask)
    return startsWith(C.Name, "TCMP");
  return RoleSet{R::Dst, R::Dst1, R::DstIndex, R::Tmp}.contains(Who) ||
         (Who == R::Memory && !C.find(R::Dst));
}

constexpr bool reads(const Call &C, Role Who) {
  return !writes(C, Who) ||
         (Who == R::Dst && !C.find(R::Acc) &&
          isAmong(C.Name, "TAXPY TMULADDDST TFUSEDMULADD TFUSEDMULADDRELU "
                          "TMATMUL_ACC"));
}

// clang-format off
inline constexpr Operation Synchronization[] = {
  {"TSYNC SYNCALL", {R::Option, R::Counts}, {}, Ascend},
  {"TPUSH", {R::Option, R::Src, R::Scalar}, {}, Ascend},
  {"TPUSH", {R::Src, R::Option}, {}, Ascend},
  {"TPOP", {R::Option, R::Dst, R::Scalar}, {}, Ascend},
  {"TPOP", {R::Dst, R::Option}, {}, Ascend},
  {"TALLOC TPUSH TPOP TFREE", {R::Option, R::Memory}, {}, Ascend},
  {"TFREE", {R::Option}, {}, Ascend},
};
// clang-format on

} // namespace tilelint::pto::ascend

#endif // TILELINT_RULES_PTO_ASCEND_PIPES_H
