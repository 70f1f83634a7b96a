// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Analyses a parsed file for `check`.

#ifndef TILELINT_DRIVER_CHECK_COLLECT_H
#define TILELINT_DRIVER_CHECK_COLLECT_H

#include "driver/check/Results.h"
#include "driver/parse/Parse.h"
#include "driver/parse/Sources.h"
#include "llvm/ADT/StringSet.h"

namespace tilelint {

struct CheckSettings {
  Options Flags;
  Depth Start = Depth::Names;
  bool Color = false;
  unsigned Jobs = 1;
  /// In seconds, for one pass over one file. 0 for none.
  unsigned Timeout = 0;
  Overlay Texts = {};
  /// Canonical paths of the files for \c FileResult::Read.
  llvm::StringSet<> Watched = {};
  /// Whether results are to have what proves a fix.
  bool WantsMarks = false;
};

FileResult collect(const ParsedFile &File, const Options &Opts, const Pass &P,
                   const CheckSettings &Settings);

} // namespace tilelint

#endif // TILELINT_DRIVER_CHECK_COLLECT_H
