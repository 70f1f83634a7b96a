// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What `suggest` is asked for, and what it will write.

#ifndef TILELINT_COMMAND_WISHES_H
#define TILELINT_COMMAND_WISHES_H

#include "driver/files/Results.h"
#include "rules/ck/problem/Problem.h"
#include "llvm/Support/Error.h"

namespace tilelint {

struct Wishes {
  /// NAME=VALUE, and NAME.
  std::vector<std::string> ToSet, ToKeep;
  bool AsRows, WritesFile;
  /// What the answer should be the fastest for.
  std::optional<ck::Problem> Sizes = {};
};

/// What is to be written, once it is proved.
struct Rewriting {
  std::vector<Edit> Edits;
  std::vector<Place> Rows;
};

/// Proves \p Change for the compiles of \p Path, and writes it or prints it as
/// a patch.
llvm::Error rewrite(llvm::StringRef Path, const Rewriting &Change,
                    bool AsPatch = false);

} // namespace tilelint

#endif // TILELINT_COMMAND_WISHES_H
