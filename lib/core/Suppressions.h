// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// NOLINT comments, with clang-tidy's syntax.

#ifndef TILELINT_CORE_SUPPRESSIONS_H
#define TILELINT_CORE_SUPPRESSIONS_H

#include "llvm/ADT/StringRef.h"
#include <optional>
#include <vector>

namespace tilelint {

/// The NOLINT comments of one file.
class Suppressions {
public:
  /// \p Text must outlive this object.
  explicit Suppressions(llvm::StringRef Text);

  bool covers(size_t Offset, llvm::StringRef RuleName) const;

private:
  struct Region {
    size_t Begin, End;
    /// What is in the parentheses. Without them, every rule is covered.
    std::optional<llvm::StringRef> Rules;
  };

  /// Single lines, sorted; and what lies between NOLINTBEGIN and NOLINTEND.
  std::vector<Region> Lines, Blocks;
};

} // namespace tilelint

#endif // TILELINT_CORE_SUPPRESSIONS_H
