// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Ordinary legal sets, as a starting point for suggestions and examples.

#ifndef TILELINT_CK_REPAIR_TYPICAL_H
#define TILELINT_CK_REPAIR_TYPICAL_H

#include "rules/ck/Instance.h"

namespace tilelint::ck {

/// A 2-D NHWGC convolution of half_t that is legal in every revision.
Instance typicalSet(const TemplateInfo &Info, Release CK = DefaultRelease);

/// The order that CK's own instances give the sequence \p P.
Value usualOrder(const TemplateInfo &Info, Param P);

/// Gives both operands this type, as a tuple of one where the template needs
/// that.
void setOperandTypes(Instance &Set, DataType Type);

/// Sets the output's width, and those of the D tensors if they have their own.
void setOutputWidth(Instance &Set, Int Width);

} // namespace tilelint::ck

#endif // TILELINT_CK_REPAIR_TYPICAL_H
