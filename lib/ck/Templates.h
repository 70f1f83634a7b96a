// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Every template of CK that has rules.

#ifndef TILELINT_CK_TEMPLATES_H
#define TILELINT_CK_TEMPLATES_H

#include "rules/ck/Checker.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <optional>

namespace tilelint::ck {

llvm::ArrayRef<const TemplateInfo *> allTemplates();

/// The rules that any of them has.
llvm::ArrayRef<const ArgumentRule *> allArgumentRules();
llvm::ArrayRef<const ProblemRule *> allProblemRules();

/// What a template computes.
enum class Family {
  ConvFwd,
  PlainConvFwd,
  BackwardData,
  BackwardWeight,
  Gemm,
  Contraction,
  Last = Contraction
};
Family familyOf(const TemplateInfo &Info);
/// As in "backward-data convolution".
llvm::StringRef nameOf(Family Kin);

/// The templates that have had this name, qualified or not, newest first.
llvm::SmallVector<const TemplateInfo *, 2> templatesNamed(llvm::StringRef Name);

/// The first of those, or null.
const TemplateInfo *templateNamed(llvm::StringRef Name);

/// Says that no template is called \p Name, and which may have been meant.
llvm::Error unknownTemplate(llvm::StringRef Name);

/// The parameter of \p Info with exactly this name.
std::optional<Param> paramNamed(const TemplateInfo &Info, llvm::StringRef Name);

/// The parameters that \p Info has in \p CK, in their order.
llvm::SmallVector<Param, 64> paramsInOrder(const TemplateInfo &Info,
                                           Release CK = DefaultRelease);

/// Those that have no default.
llvm::SmallVector<Param, 64> requiredParams(const TemplateInfo &Info);

} // namespace tilelint::ck

#endif // TILELINT_CK_TEMPLATES_H
