// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Reads the text of inline assembly.

#include "Assembly.h"
#include "Machine.h"
#include "Numbers.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace tilelint::oracle {

/// Takes the next word of \p Line. Brackets keep a list together.
static StringRef takeAsmWord(StringRef &Line) {
  Line = Line.ltrim(", \t");
  size_t End = Line.find_first_of(", \t[");
  if (End != StringRef::npos && Line[End] == '[')
    End = Line.find_first_of(", \t", Line.find(']'));
  StringRef Word = Line.take_front(End);
  Line = Line.substr(End);
  return Word;
}

static std::optional<AsmOperand>
parseAsmOperand(StringRef Word, unsigned Operands, bool TakesFloats) {
  if (Word == "m0")
    return AsmOperand{AsmOperand::M0, 0};
  if (unsigned Number = 0; Word.consume_front("$")) {
    if (Word.trim("{}").getAsInteger(10, Number) || Number >= Operands)
      return std::nullopt;
    return AsmOperand{AsmOperand::Numbered, Number};
  }
  if (int64_t Integer = 0; !Word.getAsInteger(0, Integer))
    return AsmOperand{AsmOperand::Literal, uint32_t(Integer)};
  if (double Real = 0; TakesFloats && !Word.getAsDouble(Real))
    return AsmOperand{AsmOperand::Literal, bitsOf(Real)};
  return std::nullopt;
}

/// Packs a list such as [0, 1, 1] into fields of \p Bits, the first lowest.
static bool parseAsmList(StringRef List, unsigned Bits, uint32_t &Packed) {
  if (!List.consume_front("[") || !List.consume_back("]"))
    return false;
  unsigned Shift = 0;
  Packed = 0;
  for (StringRef Item : split(List, ',')) {
    uint32_t Value = 0;
    if (Item.trim().getAsInteger(10, Value) || Value >> Bits || Shift >= 24)
      return false;
    Packed |= Value << Shift;
    Shift += Bits;
  }
  return true;
}

static bool parseSelection(StringRef Part, AsmOperand &Source) {
  if (Part == "DWORD")
    return true;
  Source.Width = Part.consume_front("BYTE_")   ? 8
                 : Part.consume_front("WORD_") ? 16
                                               : 0;
  if (!Source.Width || Part.getAsInteger(10, Source.Shift))
    return false;
  Source.Shift *= Source.Width;
  return Source.Shift < 32;
}

static bool parseVectorModifier(StringRef Word, AsmStatement &S) {
  auto [Key, Value] = Word.split(':');
  if (Key == "dpp8")
    return parseAsmList(Value, 3, S.Dpp8.emplace());
  if (Key == "src0_sel" || Key == "src1_sel") {
    unsigned K = Key[3] - '0' + 1;
    return K < S.Operands.size() && parseSelection(Value, S.Operands[K]);
  }
  if (Key == "dst_sel" || Key == "dst_unused")
    return Value == "DWORD" || Value == "UNUSED_PAD";
  if (S.Opcode->Is == VectorOpcode::WritesHalf)
    return Key == "op_sel" && parseAsmList(Value, 1, S.OpSel);
  uint32_t *Flags = StringSwitch<uint32_t *>(Key)
                        .Case("op_sel", &S.OpSel)
                        .Case("op_sel_hi", &S.OpSelHigh)
                        .Case("neg_lo", &S.NegateLow)
                        .Case("neg_hi", &S.NegateHigh)
                        .Default(nullptr);
  return Flags && S.Opcode->Is == VectorOpcode::PackedHalves &&
         parseAsmList(Value, 1, *Flags);
}

static bool parseOperands(StringRef &Line, unsigned Count, unsigned Operands,
                          bool TakesFloats, AsmStatement &S) {
  while (S.Operands.size() < Count) {
    std::optional<AsmOperand> Operand =
        parseAsmOperand(takeAsmWord(Line), Operands, TakesFloats);
    if (!Operand)
      return false;
    S.Operands.push_back(*Operand);
  }
  return true;
}

/// "OFFSET, RESOURCE, WAVE_OFFSET offen", after a register unless it ends in
/// "lds".
static bool parseBufferAccess(StringRef Mnemonic, StringRef Line,
                              unsigned Operands, AsmStatement &S) {
  bool GoesToLds = Line.consume_back(" lds"), HasOffsets = false;
  S.Is = Mnemonic.starts_with("buffer_store_") ? AsmStatement::BufferStore
         : GoesToLds                           ? AsmStatement::BufferToLds
                                               : AsmStatement::BufferLoad;
  S.Bytes = StringSwitch<unsigned>(Mnemonic.split('_').second.split('_').second)
                .Case("short", S.Is == AsmStatement::BufferStore ? 2 : 0)
                .Case("dword", 4)
                .Case("dwordx2", 8)
                .Case("dwordx3", 12)
                .Case("dwordx4", 16)
                .Default(0);
  if (!S.Bytes || !parseOperands(Line, GoesToLds ? 3 : 4, Operands, false, S))
    return false;
  if (!GoesToLds)
    std::rotate(S.Operands.begin(), S.Operands.begin() + 1, S.Operands.end());
  for (StringRef Word; !(Word = takeAsmWord(Line)).empty();) {
    std::optional<AsmOperand> Offset =
        Word.consume_front("offset:") ? parseAsmOperand(Word, Operands, false)
                                      : std::nullopt;
    if (!Offset && Word != "offen")
      return false;
    HasOffsets |= !Offset;
    S.Offset = Offset.value_or(S.Offset);
  }
  return HasOffsets && S.Operands[1].Is == AsmOperand::Numbered &&
         (GoesToLds || S.Operands[3].Is == AsmOperand::Numbered);
}

static bool parseStatement(StringRef Mnemonic, StringRef Line,
                           unsigned Operands, AsmStatement &S) {
  if (Mnemonic == "s_barrier" || Mnemonic == "s_barrier_wait") {
    S.Is = AsmStatement::Barrier;
    return true;
  }
  if (Mnemonic.starts_with("buffer_load_") ||
      Mnemonic.starts_with("buffer_store_"))
    return parseBufferAccess(Mnemonic, Line, Operands, S);
  if (Mnemonic == "v_cmpx_le_u32" || Mnemonic == "s_mov_b64") {
    bool Masks = Mnemonic.starts_with("v");
    S.Is = Masks ? AsmStatement::MaskLanes : AsmStatement::RestoreLanes;
    return takeAsmWord(Line) == "exec" &&
           parseOperands(Line, Masks ? 2 : 1, Operands, false, S);
  }
  for (StringRef Encoding : {"_e32", "_e64", "_dpp", "_sdwa"})
    Mnemonic.consume_back(Encoding);
  S.Opcode = findVectorOpcode(Mnemonic);
  if (!S.Opcode || !parseOperands(Line, S.Opcode->Sources + 1, Operands,
                                  !Mnemonic.ends_with("f16"), S))
    return false;
  for (StringRef Word; !(Word = takeAsmWord(Line)).empty();)
    if (!parseVectorModifier(Word, S))
      return false;
  return S.Operands[0].Is != AsmOperand::Literal;
}

std::vector<AsmStatement> parseAssembly(StringRef Text, unsigned Operands) {
  std::vector<AsmStatement> Statements;
  for (StringRef Line : split(Text, '\n')) {
    Line = Line.split(';').first.split("//").first.trim();
    StringRef Rest = Line, Mnemonic = takeAsmWord(Rest);
    if (Mnemonic.starts_with("s_wait") ||
        is_contained({"", "s_nop", "v_nop", "s_setprio", "s_sleep",
                      "s_icache_inv", "s_barrier_signal"},
                     Mnemonic))
      continue;
    if (!parseStatement(Mnemonic, Rest, Operands, Statements.emplace_back()))
      stop("unsupported: asm " + Line);
  }
  return Statements;
}

} // namespace tilelint::oracle
