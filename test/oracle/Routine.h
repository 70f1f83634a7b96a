// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A function as a flat list of operations on the cells of its frame.

#ifndef TILELINT_TEST_ORACLE_ROUTINE_H
#define TILELINT_TEST_ORACLE_ROUTINE_H

#include "Site.h"

namespace tilelint::oracle {

/// A cell of the frame, or if negative the complement of an index into
/// ConstantCells.
using Slot = int;
inline std::vector<Cell> ConstantCells;

Slot slotOfConstant(const llvm::Constant *C);
/// Also frees the module's variables.
void forgetConstants();

struct Routine;
/// Those whose addresses are taken, by those.
inline llvm::DenseMap<uint64_t, Routine *> TakenRoutines;

struct Operation {
  enum Kind : uint8_t {
    Move,         ///< Size cells from A.
    MaskedMove,   ///< The same, but inactive lanes keep their values.
    FrameAddress, ///< The flat address of byte Size of the frame.
    Load,         ///< Size bytes at the pointer A.
    Store,        ///< Size bytes of B, at the pointer A.
    Offset,       ///< The pointer A, of Size bytes, plus the number B.
    Call,         ///< Callee or else the pointer A, with Size operands.
    Other,        ///< Run, with Size operands.
    Return,       ///< Size cells from A.
    Jump,         ///< To the operation To.
    Branch, ///< On Size bytes of A. Its operands are the operations to go to.
  };

  Kind Is;
  Slot To = 0, A = 0, B = 0;
  unsigned Size = 0;
  /// The tag of a pointer's address space.
  uint32_t Tag = 0;
  /// Where its operands start in Routine::Slots.
  unsigned Operands = 0;
  llvm::Instruction *Source = nullptr;
  union {
    Routine *Callee = nullptr;
    Handler Run;
  };
};

struct Routine {
  struct Parameter {
    Slot To;
    unsigned Cells;
  };

  llvm::Function *Source = nullptr;
  /// Empty until the first call, since most of a module never runs.
  std::vector<Operation> Operations;
  std::vector<Slot> Slots;
  std::vector<Parameter> Parameters;
  unsigned Cells = 0;
};

Routine &routineOf(llvm::Function &F);
void decode(Routine &R);
void forgetRoutines();

/// Runs a kernel for the active lanes.
void runKernel(Routine &Kernel,
               llvm::ArrayRef<std::vector<uint32_t>> Arguments);
/// Runs the workgroup GroupId, of which \p Body runs the active lanes.
void runWorkgroup(llvm::function_ref<void()> Body, size_t DynamicLdsBytes);

} // namespace tilelint::oracle

#endif // TILELINT_TEST_ORACLE_ROUTINE_H
