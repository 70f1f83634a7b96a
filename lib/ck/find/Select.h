// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Picks the instances that `FILE[:LINE]` means.

#ifndef TILELINT_CK_FIND_SELECT_H
#define TILELINT_CK_FIND_SELECT_H

#include "ck/find/Instances.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace tilelint::ck {

struct Selected : WrittenInstance {
  /// The option `ck` is set, so the headers were not asked.
  bool IsReleaseChosen;
  /// `file:line` of the template's name.
  std::string Where;
};

/// Without a line, those of the file itself or, if it has none, of its headers.
/// Never empty.
llvm::Error selectInstances(Inventory &Parsed, llvm::StringRef Path,
                            std::optional<unsigned> Line,
                            std::vector<Selected> &Out);

} // namespace tilelint::ck

#endif // TILELINT_CK_FIND_SELECT_H
