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

/// Writes the keys of an answer that follow `line`.
Outcome writeVerdict(llvm::json::OStream &Out, const Row &R,
                     const ck::Setting &Build, const Options &Opts);

/// Writes the verdict on a row that is not of CK's device operations. Gives
/// nothing for any other row.
using OtherRows = llvm::function_ref<llvm::Expected<std::optional<Outcome>>(
    const llvm::json::Object &, llvm::json::OStream &)>;

/// Writes one line in answer to \p Line, the input's line \p Number, unless it
/// is blank.
Outcome answer(llvm::StringRef Line, uint64_t Number, const Question &Defaults,
               const Options &Opts, llvm::raw_ostream &OS,
               OtherRows AnswerOther = {});

} // namespace tilelint::rows

#endif // TILELINT_CK_ROWS_ANSWER_H
