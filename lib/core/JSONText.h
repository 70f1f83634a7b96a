// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Guards for LLVM's JSON, which trusts its input.

#ifndef TILELINT_CORE_JSONTEXT_H
#define TILELINT_CORE_JSONTEXT_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace tilelint {

/// Of arrays and objects. Our own formats need 6.
inline constexpr int MaxNesting = 64;

/// LLVM's parser recurses without a limit.
bool nestsTooDeeply(llvm::StringRef JSON);

/// \p Bytes as a string of JSON may hold them.
std::string jsonText(llvm::StringRef Bytes);

} // namespace tilelint

#endif // TILELINT_CORE_JSONTEXT_H
