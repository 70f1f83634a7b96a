// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Every template of CK that has rules.

#ifndef TILELINT_CK_TEMPLATES_H
#define TILELINT_CK_TEMPLATES_H

#include "rules/ck/Template.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <optional>

namespace tilelint::ck {

llvm::ArrayRef<const TemplateInfo *> allTemplates();

/// The templates that have had this name, qualified or not, newest first.
llvm::SmallVector<const TemplateInfo *, 2> templatesNamed(llvm::StringRef Name);

/// The first of those, or null.
const TemplateInfo *templateNamed(llvm::StringRef Name);

/// The parameter of \p Info with exactly this name.
std::optional<Param> paramNamed(const TemplateInfo &Info, llvm::StringRef Name);

/// The parameters that \p Info has in \p CK, in their order.
llvm::SmallVector<Param, 64> paramsInOrder(const TemplateInfo &Info,
                                           Release CK = DefaultRelease);

/// Those that have no default.
llvm::SmallVector<Param, 64> requiredParams(const TemplateInfo &Info);

} // namespace tilelint::ck

#endif // TILELINT_CK_TEMPLATES_H
