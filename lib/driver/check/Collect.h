// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Analyses a parsed file for `check`.

#ifndef TILELINT_DRIVER_CHECK_COLLECT_H
#define TILELINT_DRIVER_CHECK_COLLECT_H

#include "driver/cache/Store.h"
#include "driver/files/Results.h"
#include "driver/parse/Parse.h"
#include "driver/parse/Render.h"
#include "driver/parse/Sources.h"
#include "llvm/ADT/StringSet.h"

namespace tilelint {

/// What a command other than `check` runs in place of the rules.
struct Inspection {
  /// Tells its records from others in the cache.
  llvm::StringRef Name;
  std::vector<Record> (*Run)(const Unit &) = nullptr;
};

struct CheckSettings {
  Options Flags;
  Depth Start = Depth::Names;
  TextStyle Style = {};
  unsigned Jobs = 1;
  /// In seconds, for one pass over one file. 0 for none.
  unsigned Timeout = 0;
  FileView View = {};
  /// The files for \c FileResult::Read, with their canonical paths.
  std::multimap<llvm::sys::fs::UniqueID, std::string> Watched = {};
  /// Whether results are to have what proves a fix.
  bool WantsMarks = false;
  /// Whether they are to have each fault that one finding stands for.
  bool WantsRepeats = false;
  /// Whether a file that lacks a header is skipped, and no failure.
  bool SkipsUnresolved = false;
  /// Fixes keep the arguments of these parameters, and what has changed since
  /// these texts.
  std::vector<std::string> Kept = {};
  Overlay OldTexts = {};
  Inspection Inspect = {};
  std::optional<Store> Cached = std::nullopt;
};

FileResult collect(const ParsedFile &File, const Options &Opts, const Pass &P,
                   const CheckSettings &Settings);

} // namespace tilelint

#endif // TILELINT_DRIVER_CHECK_COLLECT_H
