// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/files/Progress.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/raw_ostream.h"
#include <cmath>

using namespace llvm;
using namespace std::chrono_literals;

namespace tilelint {

void Progress::draw() {
  static const bool IsTerminal = errs().is_displayed();
  if (!IsTerminal)
    return;
  Clock::time_point Now = Clock::now();
  if (IsDrawn && Now - LastDrawn < 100ms)
    return;
  // The shares of a file's passes may add up to a little less than 1.
  auto Whole = static_cast<size_t>(Done + 1e-6);
  std::string Line = Total == 0
                         ? formatv("{0}: {1} {2}", Step, Whole, Unit).str()
                         : formatv("{0}: {1} of {2} {3}", Step,
                                   std::min(Whole, Total), Total, Unit)
                               .str();
  if (Whole != 0 && Whole < Total && Now - Start > 30s)
    Line +=
        formatv(", about {0:F0} min left",
                std::ceil(std::chrono::duration<double>(Now - Start).count() /
                          60 * (Total - Done) / Done));
  errs() << "\r" + Line + "\033[K";
  IsDrawn = true;
  LastDrawn = Now;
}

void Progress::clear() {
  if (std::exchange(IsDrawn, false))
    errs() << "\r\033[K";
}

} // namespace tilelint
