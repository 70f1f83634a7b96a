// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// CK Tile's kernels as the rows of `tilelint validate`.

#ifndef TILELINT_CKTILE_ROWS_ROWS_H
#define TILELINT_CKTILE_ROWS_ROWS_H

#include "ck/rows/Answer.h"
#include "ck/rows/Assessment.h"
#include "cktile/rules/Judge.h"

namespace tilelint::cktile {

/// Nothing unless \p Fields names a kernel of CK Tile, or is such an operation
/// of ck4inductor.
llvm::Expected<std::optional<Config>>
parseRow(const llvm::json::Object &Fields);

/// As rows::OtherRows.
llvm::Expected<std::optional<rows::Outcome>>
answerRow(const llvm::json::Object &Fields, rows::Question Asked,
          const Options &Opts, llvm::json::OStream &Out);

/// Writes the keys of an answer that follow `line`.
rows::Outcome writeVerdict(llvm::json::OStream &Out, const Config &Set,
                           Judge Rules, const rows::Question &Asked,
                           FieldSet Kept = {});

rows::Assessment assessmentOf(const std::optional<Violation> &V);
/// Writes `repair`: the new values, or null.
void writeRepair(llvm::json::OStream &Out, const Config &Set,
                 const Judge &Rules, FieldSet Kept = {});

/// One line that \c parseRow reads back.
void writeRow(llvm::raw_ostream &OS, llvm::StringRef Id, const Config &Set,
              const Judge &Rules);
/// What \c writeRow was given, even if that is less than a whole kernel.
std::optional<std::pair<Config, Judge>> readBack(llvm::StringRef Line,
                                                 const Options &Opts);

} // namespace tilelint::cktile

#endif // TILELINT_CKTILE_ROWS_ROWS_H
