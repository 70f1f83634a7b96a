// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// One line of the output of `tilelint validate`.

#ifndef TILELINT_CK_ROWS_ANSWER_H
#define TILELINT_CK_ROWS_ANSWER_H

#include "ck/rows/Row.h"
#include "core/Options.h"

namespace tilelint::rows {

enum class Outcome { Blank, Legal, Illegal, Malformed };

/// Writes one line in answer to \p Line, the input's line \p Number, unless it
/// is blank.
Outcome answer(llvm::StringRef Line, uint64_t Number, const Question &Defaults,
               const Options &Opts, llvm::raw_ostream &OS);

} // namespace tilelint::rows

#endif // TILELINT_CK_ROWS_ANSWER_H
