// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// An instance as text for another process of the same tilelint. Unlike a row,
/// it keeps exactly what is known about the release and the GPUs.

#ifndef TILELINT_CK_TEXT_PACKED_H
#define TILELINT_CK_TEXT_PACKED_H

#include "rules/ck/Judge.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>

namespace tilelint::ck {

struct BuiltInstance {
  Instance Set;
  Setting Build;
};

std::string pack(const BuiltInstance &Built);
std::optional<BuiltInstance> unpack(llvm::StringRef Text);

} // namespace tilelint::ck

#endif // TILELINT_CK_TEXT_PACKED_H
