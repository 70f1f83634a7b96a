// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Analyses a parsed file for `check`.

#ifndef TILELINT_COMMAND_CHECK_COLLECT_H
#define TILELINT_COMMAND_CHECK_COLLECT_H

#include "command/check/Results.h"
#include "command/parse/Parse.h"

namespace tilelint {

FileResult collect(const ParsedFile &File, const Options &Opts,
                   bool DevicePassesRun, bool Color);

} // namespace tilelint

#endif // TILELINT_COMMAND_CHECK_COLLECT_H
