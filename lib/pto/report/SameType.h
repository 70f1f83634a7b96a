// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Explains a call that fails because the library deduces one tile type from
/// operands that have two.

#ifndef TILELINT_PTO_REPORT_SAMETYPE_H
#define TILELINT_PTO_REPORT_SAMETYPE_H

#include "pto/operands/Arguments.h"

namespace tilelint::pto {

inline constexpr Rule SameTypeRule = {
    .Name = "tilelint-pto-same-type",
    .Summary =
        "Operands that the library declares with one tile type must have one",
    .Consequence =
        "Clang finds no matching function, and prints both types in full.",
    .Details = "Many operations deduce a single C++ type from several "
               "operands. The tiles must then agree in every template "
               "argument, even in one that the machine would not mind. This "
               "rule names the operand and the argument that differ.",
    .Upstream = "The library's own declaration of the operation",
    .AppliesTo = "calls of PTO tile operations that do not compile",
    .Illegal = "Tile<Location::Vec, float, 4, 32, BLayout::RowMajor, 3> "
               "a;\nTile<Location::Vec, float, 3, 32> b;\nTEXP(a, b);",
    .Legal = "Tile<Location::Vec, float, 4, 32, BLayout::RowMajor, 3> a, "
             "b;\nTEXP(a, b);"};

/// Nothing unless overload resolution failed for that reason, for the call
/// itself or for the function to which the operation forwards its operands.
Verdict checkSameType(const FoldedCall &Folded, const Headers &Lib,
                      const clang::ASTContext &Context);

} // namespace tilelint::pto

#endif // TILELINT_PTO_REPORT_SAMETYPE_H
