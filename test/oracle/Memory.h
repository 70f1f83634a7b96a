// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Global memory, LDS and private memory, and the faults in using them.

#ifndef TILELINT_TEST_ORACLE_MEMORY_H
#define TILELINT_TEST_ORACLE_MEMORY_H

#include "Lanes.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace tilelint::oracle {

constexpr unsigned LdsSpace = 3, PrivateSpace = 5;

/// A flat pointer's high word says where it points. With any other, it is an
/// address of the host.
constexpr uint32_t LdsTag = 0xFFFF0003, PrivateTag = 0xFFFF0005;
inline uint32_t tagOf(unsigned Space) {
  return Space == PrivateSpace ? PrivateTag : Space == LdsSpace ? LdsTag : 0;
}

/// A flat pointer for each lane.
struct Pointer {
  /// \p Tag is that of a 32-bit pointer's address space, and otherwise 0.
  Pointer(const Cell *Value, uint32_t Tag)
      : Words{Value[0], Tag ? Tag : Value[1]} {
    // The active lanes may agree where all lanes do not.
    for (Cell &C : Words)
      if (varies(C) && !AllActive)
        C = makeCell([C](unsigned L) { return lanesOf(C)[L]; });
  }
  bool isUniform() const { return !varies(Words[0] | Words[1]); }
  bool isStack() const { return isUniform() && Words[1] == PrivateTag; }
  uint64_t at(unsigned L) const { return peek(Words, L, 8); }

  Cell Words[2];
};

/// Set by each write to global memory.
inline bool WroteGlobal;

enum class Access { Read, Write, AtomicRead, AtomicWrite };

void accessMemory(uint64_t Address, void *Data, unsigned Size, unsigned L,
                  Access Kind);
void loadValue(Cell *To, Pointer From, unsigned Size);
void storeValue(Pointer To, const Cell *From, unsigned Size);

/// Gives the old value, of at most 8 bytes.
uint64_t updateAtomically(uint64_t Address, unsigned Size, unsigned L,
                          llvm::function_ref<uint64_t(uint64_t)> Update);
/// Stops a kernel that keeps reading one value at one address.
void notePoll(uint64_t Address, uint64_t Value);
void forgetPolls();

/// The address of a new variable. All dynamic ones are the same.
uint32_t addLdsVariable(unsigned Size, bool IsDynamic);
/// A kernel with one variable may count on its lying at address 0.
uint32_t placeLdsAddress(uint32_t Address);
void forgetLdsVariables();
/// Poisons LDS for the next workgroup.
void resetLds(size_t DynamicBytes);
void accessLds(uint32_t Address, void *Data, unsigned Size, unsigned L,
               Access Kind);
/// What follows cannot race with what came before.
void synchronizeLds();

} // namespace tilelint::oracle

#endif // TILELINT_TEST_ORACLE_MEMORY_H
