// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Draws a run of a kernel: a column for each pipe, and the flags between them.

#ifndef TILELINT_PTO_REPORT_TIMELINE_H
#define TILELINT_PTO_REPORT_TIMELINE_H

#include "pto/sync/Evidence.h"

namespace tilelint::pto {

/// Of the run that shows the first hazard. Empty if it has no steps.
std::string timelineOf(const Evidence &Found);

} // namespace tilelint::pto

#endif // TILELINT_PTO_REPORT_TIMELINE_H
