// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Lists the CK instances of a translation unit, for commands that show them.

#ifndef TILELINT_CK_FIND_INSTANCES_H
#define TILELINT_CK_FIND_INSTANCES_H

#include "core/ast/Finder.h"
#include "rules/ck/Judge.h"
#include <vector>

namespace tilelint::ck {

class Inventory;
struct Use;
struct WrittenList;

struct WrittenInstance {
  Instance Set;
  Setting Build;
  /// It is an element of a list.
  bool IsListed;
  /// The template's name, in a file.
  clang::SourceLocation Loc;
  /// The text that a line number may point into to mean this instance.
  clang::SourceRange Extent;
  /// These last as long as the inventory.
  const WrittenList *List;
  const Use *Named;
};

/// Each distinct instance of each written argument list, headers included. A
/// list whose template is never used appears once, with unknown arguments.
std::vector<WrittenInstance> instancesIn(Inventory &All);

/// The alias in whose definition \p Written stands. May be empty.
llvm::StringRef aliasAround(const WrittenInstance &Written,
                            const clang::SourceManager &SM);

} // namespace tilelint::ck

#endif // TILELINT_CK_FIND_INSTANCES_H
