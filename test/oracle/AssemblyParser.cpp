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

/// The words after "buffer_load_dword OFFSET, RESOURCE, WAVE_OFFSET".
static bool parseLoadModifiers(StringRef Line, AsmStatement &S) {
  bool HasOffsets = false, GoesToLds = false;
  for (StringRef Word; !(Word = takeAsmWord(Line)).empty();) {
    if (Word == "offen")
      HasOffsets = true;
    else if (Word == "lds")
      GoesToLds = true;
    else if (!Word.consume_front("offset:") || Word.getAsInteger(0, S.Offset))
      return false;
  }
  return HasOffsets && GoesToLds && S.Operands[1].Is == AsmOperand::Numbered;
}

static bool parseStatement(StringRef Mnemonic, StringRef Line,
                           unsigned Operands, AsmStatement &S) {
  if (Mnemonic == "s_barrier" || Mnemonic == "s_barrier_wait") {
    S.Is = AsmStatement::Barrier;
    return true;
  }
  for (StringRef Encoding : {"_e32", "_e64", "_dpp", "_sdwa"})
    Mnemonic.consume_back(Encoding);
  S.Opcode = findVectorOpcode(Mnemonic);
  S.Bytes = StringSwitch<unsigned>(Mnemonic)
                .Case("buffer_load_dword", 4)
                .Case("buffer_load_dwordx3", 12)
                .Case("buffer_load_dwordx4", 16)
                .Default(0);
  if (!S.Opcode && !S.Bytes)
    return false;
  for (unsigned K = 0, Count = S.Opcode ? S.Opcode->Sources + 1 : 3; K < Count;
       ++K) {
    std::optional<AsmOperand> Operand = parseAsmOperand(
        takeAsmWord(Line), Operands, !Mnemonic.ends_with("f16"));
    if (!Operand)
      return false;
    S.Operands.push_back(*Operand);
  }
  if (S.Bytes) {
    S.Is = AsmStatement::BufferToLds;
    return parseLoadModifiers(Line, S);
  }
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
        is_contained(
            {"", "s_nop", "v_nop", "s_setprio", "s_sleep", "s_barrier_signal"},
            Mnemonic))
      continue;
    if (!parseStatement(Mnemonic, Rest, Operands, Statements.emplace_back()))
      stop("unsupported: asm " + Line);
  }
  return Statements;
}

} // namespace tilelint::oracle
