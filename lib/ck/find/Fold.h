// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Turns template arguments into plain values.

#ifndef TILELINT_CK_FIND_FOLD_H
#define TILELINT_CK_FIND_FOLD_H

#include "ck/release/Binding.h"
#include "core/origin/TemplateId.h"
#include "rules/ck/Instance.h"

namespace tilelint::ck {

/// The arguments of \p T, if it is CK's variadic template \p Name.
std::optional<llvm::ArrayRef<clang::TemplateArgument>>
itemsOf(clang::QualType T, llvm::StringRef Name);

Instance fold(const TemplateId &Id, const BoundTemplate &Bound,
              const clang::ASTContext &Context);

} // namespace tilelint::ck

#endif // TILELINT_CK_FIND_FOLD_H
