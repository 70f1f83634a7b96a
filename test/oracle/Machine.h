// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The emulated GPU, and the launch that it runs.

#ifndef TILELINT_TEST_ORACLE_MACHINE_H
#define TILELINT_TEST_ORACLE_MACHINE_H

#include "Oracle.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"

namespace llvm {
class DataLayout;
} // namespace llvm

namespace tilelint::oracle {

inline Events Seen;
inline unsigned WaveSize = 64;
inline const llvm::DataLayout *Layout;

inline unsigned GroupId[3], BlockSize[3];
inline uint64_t HiddenArguments, DispatchPacket;

inline bool gpuIs(llvm::StringRef Family) {
  return llvm::StringRef(gpu()).starts_with(Family);
}

/// Unwinds the interpreter, from any depth of calls, to launch().
struct Stop {
  std::string Why;
};
[[noreturn]] void stop(const llvm::Twine &Why);

} // namespace tilelint::oracle

#endif // TILELINT_TEST_ORACLE_MACHINE_H
