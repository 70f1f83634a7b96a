// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Words the findings about races, hangs and unwritten data.

#ifndef TILELINT_PTO_REPORT_HAZARDS_H
#define TILELINT_PTO_REPORT_HAZARDS_H

#include "pto/reach/Survey.h"
#include "pto/sync/Evidence.h"

namespace tilelint::pto {

/// Reports the hazards of \p Kernel, and what could not be checked in it.
void reportHazards(const clang::FunctionDecl &Kernel, const Evidence &Found,
                   const Survey &Code, const Unit &TU);

/// The call of the outermost helper around \p Where that is no more than a few
/// statements, or \p Where itself.
const Spot *outsideWrappers(const Spot *Where);

/// "the cube".
std::string nameOfCore(const Trace &Run);

/// The operand of \p Touch, as the source has it.
std::string textOf(const Access &Touch, const Trace &Run);

} // namespace tilelint::pto

#endif // TILELINT_PTO_REPORT_HAZARDS_H
