// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Checks that CK defines the output's operation for an instance's types. Each
/// release defines more, so this is read from the headers.

#ifndef TILELINT_CK_REPORT_OUTPUTOPERATION_H
#define TILELINT_CK_REPORT_OUTPUTOPERATION_H

#include "ck/find/Inventory.h"

namespace tilelint::ck {

inline constexpr Rule OperationTypesRule = {
    .Name = "tilelint-ck-operation-types",
    .Summary = "CK defines the output's operation for the types that it joins.",
    .Consequence = "The set compiles and then fails to link, since CK declares "
                   "most operations for all types and defines them for a few.",
    .Details = "The operation takes `EDataType`, `CShuffleDataType` and each "
               "of `DsDataType`. Its definitions are read from the headers, so "
               "`validate` does not have this rule.",
    .Upstream = "the call operators in ck::tensor_operation::element_wise",
    .AppliesTo = "the templates that shuffle their output and take D tensors",
    .Given = "Xdl CDEElementwiseOperation=AddRelu DsLayout=Tuple<NHWGK> "
             "DsDataType=Tuple<half_t>",
    .Illegal = "EDataType=float",
    .Legal = "EDataType=half_t"};

/// Reports \p U, an otherwise legal use of \p List, if it breaks that rule.
void checkOutputOperation(Inventory &All, const WrittenList &List,
                          const Use &U);

} // namespace tilelint::ck

#endif // TILELINT_CK_REPORT_OUTPUTOPERATION_H
