// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The libraries and rules that this build knows.

#ifndef TILELINT_CORE_CATALOG_H
#define TILELINT_CORE_CATALOG_H

#include "core/Library.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace tilelint {

inline constexpr llvm::StringLiteral RulePrefix = "tilelint-";

/// Defined in lib/Libraries.cpp, so that the core names no library.
llvm::ArrayRef<const Library *> libraries();

/// Whether the header at the canonical \p Path implements a library, and holds
/// nothing to check.
bool implementsLibrary(llvm::StringRef Path);

/// Every library's rules, in order of declaration.
std::vector<const Rule *> allRules();

/// \p Name in lower case and with the prefix, which users may leave out.
std::string fullRuleName(llvm::StringRef Name);

/// The rules that a name or glob selects. Selecting none is an error.
llvm::Expected<std::vector<const Rule *>> selectRules(llvm::StringRef Pattern);

} // namespace tilelint

#endif // TILELINT_CORE_CATALOG_H
