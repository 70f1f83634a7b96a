// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Inline assembly, parsed.

#ifndef TILELINT_TEST_ORACLE_ASSEMBLY_H
#define TILELINT_TEST_ORACLE_ASSEMBLY_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <optional>
#include <vector>

namespace tilelint::oracle {

/// An instruction of the vector ALU that gives one word for each lane.
struct VectorOpcode {
  enum Form {
    Plain,
    Accumulates,  ///< The destination is also the last source.
    PackedHalves, ///< Takes op_sel, op_sel_hi, neg_lo and neg_hi.
    WritesHalf,   ///< Keeps half of the destination, as op_sel says.
  };

  llvm::StringRef Name;
  unsigned Sources;
  Form Is;
  uint32_t (*Apply)(uint32_t, uint32_t, uint32_t);
};
const VectorOpcode *findVectorOpcode(llvm::StringRef Name);

struct AsmOperand {
  enum Kind { Numbered, M0, Literal };

  Kind Is;
  uint32_t Value;
  /// The part of the word that SDWA selects.
  unsigned Shift = 0, Width = 32;
};

struct AsmStatement {
  enum Kind {
    Barrier,
    Vector,
    BufferToLds,
    BufferLoad,
    BufferStore,
    /// Leaves on the lanes in which the first operand is at most the second.
    MaskLanes,
    RestoreLanes
  };

  Kind Is = Vector;
  const VectorOpcode *Opcode = nullptr;
  llvm::SmallVector<AsmOperand, 4> Operands;
  /// A bit for each source, and in OpSel then one for the destination.
  uint32_t OpSel = 0, OpSelHigh = 7, NegateLow = 0, NegateHigh = 0;
  std::optional<uint32_t> Dpp8;
  uint32_t Bytes = 0;
  AsmOperand Offset = {AsmOperand::Literal, 0};
};

/// Leaves out waits, and stops the launch at a line that it does not know.
std::vector<AsmStatement> parseAssembly(llvm::StringRef Text,
                                        unsigned Operands);

} // namespace tilelint::oracle

#endif // TILELINT_TEST_ORACLE_ASSEMBLY_H
