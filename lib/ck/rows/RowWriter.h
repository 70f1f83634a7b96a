// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Writes instances as `validate` reads them.

#ifndef TILELINT_CK_ROWS_ROWWRITER_H
#define TILELINT_CK_ROWS_ROWWRITER_H

#include "rules/ck/Judge.h"
#include "llvm/Support/JSON.h"

namespace tilelint::rows {

/// An argument, spelled as a row takes it.
llvm::json::Value argumentJSON(const ck::Instance &Set, ck::Param P);

/// Writes `derived`, with an entry for each GPU.
void writeDerived(llvm::json::OStream &Out, const ck::Instance &Set,
                  const ck::Setting &Build);

/// Writes a whole line.
void writeRow(llvm::raw_ostream &OS, llvm::StringRef Id,
              const ck::Instance &Set, const ck::Setting &Build);

} // namespace tilelint::rows

#endif // TILELINT_CK_ROWS_ROWWRITER_H
