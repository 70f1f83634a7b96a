// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// An operand's element type and layout in the words of the source.

#ifndef TILELINT_PTO_REPORT_SPELLING_H
#define TILELINT_PTO_REPORT_SPELLING_H

#include "pto/operands/Arguments.h"
#include "llvm/Support/StringSaver.h"

namespace tilelint::pto {

/// Fills in the written names of the tiles of \p Values, which are those of
/// \p Folded. Only a faulty call pays for this.
void addSpellings(Call &Values, const FoldedCall &Folded, const Survey &Code,
                  Headers &Lib, llvm::UniqueStringSaver &Strings);

} // namespace tilelint::pto

#endif // TILELINT_PTO_REPORT_SPELLING_H
