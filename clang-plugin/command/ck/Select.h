// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Picks the instances that `FILE[:LINE]` means.

#ifndef TILELINT_COMMAND_CK_SELECT_H
#define TILELINT_COMMAND_CK_SELECT_H

#include "command/ParseFile.h"
#include "rules/ck/Judge.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace tilelint::ck {

struct Selected {
  Instance Set;
  Setting Build;
  bool IsListed;
  /// The option `ck` is set, so the headers were not asked.
  bool IsReleaseChosen;
  /// `file:line` of the template's name.
  std::string Where;
};

/// Without a line, those of the file itself or, if it has none, of its headers.
/// Never empty.
llvm::Expected<std::vector<Selected>> selectInstances(llvm::StringRef Place);
/// The same in a file that is parsed already.
llvm::Error selectInstances(const Unit &TU, const FilePlace &Place,
                            std::vector<Selected> &Out);

} // namespace tilelint::ck

#endif // TILELINT_COMMAND_CK_SELECT_H
