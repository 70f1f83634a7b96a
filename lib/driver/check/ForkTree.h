// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Plans which files share the parse of which headers.

#ifndef TILELINT_DRIVER_CHECK_FORKTREE_H
#define TILELINT_DRIVER_CHECK_FORKTREE_H

#include "driver/check/Collect.h"

namespace tilelint {

/// Headers to parse on top of those of the parent.
struct ForkTree {
  /// A leaf has the very includes with which its files start. Any other node
  /// has library headers that all its files read.
  SharedHeaders Shared;
  /// Indices into the group, of all files at or below this node.
  std::vector<size_t> Files;
  std::vector<ForkTree> Branches;
};

/// Files that have the same flags and leading macros.
struct ForkGroup {
  /// Never empty.
  std::vector<const Source *> Files;
  /// The #define lines with which each of them starts.
  std::vector<std::string> Macros;
  ForkTree Tree;
};

/// No group has more than \p Limit files, so that all jobs can be busy.
std::vector<ForkGroup> formGroups(llvm::ArrayRef<const Source *> Sources,
                                  size_t Limit, const CheckSettings &Settings);

} // namespace tilelint

#endif // TILELINT_DRIVER_CHECK_FORKTREE_H
