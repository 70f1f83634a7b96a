// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The options that every host takes.

#ifndef TILELINT_REPORT_OPTIONS_H
#define TILELINT_REPORT_OPTIONS_H

#include "report/Library.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <optional>
#include <string>
#include <vector>

namespace tilelint {

class Options {
public:
  /// Sets one option from its spelling on a command line.
  llvm::Error set(llvm::StringRef Key, llvm::StringRef Value);

  /// The configured targets of \p Lib, in lower case. Empty if not configured.
  std::vector<std::string> targets(const Library &Lib) const;
  /// One of \c Lib.Revisions, or nothing where it is to be detected.
  std::optional<llvm::StringRef> revision(const Library &Lib) const;
  bool isEnabled(const Rule &R) const;
  bool failFast() const { return FailFast; }

private:
  std::vector<std::string> Targets, Enable, Disable;
  llvm::StringMap<std::string> Revisions;
  bool FailFast = false;
};

} // namespace tilelint

#endif // TILELINT_REPORT_OPTIONS_H
