// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Runs HIP kernels on the CPU, by interpreting amdgcn LLVM IR. There is one
/// emulated GPU in a process, and one thread may use it at a time.

#ifndef TILELINT_TEST_ORACLE_ORACLE_H
#define TILELINT_TEST_ORACLE_ORACLE_H

#include <cstddef>
#include <cstdint>
#include <string>

#pragma GCC visibility push(default)
namespace tilelint::oracle {

/// What happened since the last reset(). Accesses are counted for each lane.
struct Events {
  uint64_t Launches, Steps, Multiplies;
  uint64_t LdsOutOfBounds, LdsUnwritten, LdsRaces;
  uint64_t WildReads, WildWrites, Straddles;
  /// Why a launch was refused or stopped. It starts with "launch:", "fault:",
  /// "unsupported:" or "undefined:".
  std::string Error;
};
Events &events();
void reset();

/// Reads the device pass's bitcode from the file \p Bitcode, in place of any
/// earlier one. If that fails, every launch is refused with the reason.
void load(const std::string &Bitcode, const std::string &Gpu);
const std::string &gpu();
unsigned waveSize();

/// Device memory, or null. It starts as bytes of 0xFF, and kernels can reach
/// nothing else.
void *allocate(size_t Bytes);
void release(void *Address);

/// Runs the kernel with this mangled name, and says whether it reached its end.
bool launch(const std::string &Kernel, const unsigned Grid[3],
            const unsigned Block[3], void **Arguments,
            size_t DynamicLdsBytes = 0);

} // namespace tilelint::oracle
#pragma GCC visibility pop

#endif // TILELINT_TEST_ORACLE_ORACLE_H
