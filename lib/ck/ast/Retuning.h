// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Writes a tuning that the user has asked for into its row.

#ifndef TILELINT_CK_AST_RETUNING_H
#define TILELINT_CK_AST_RETUNING_H

#include "ck/ast/Instances.h"

namespace tilelint::ck {

/// The arguments whose text can change for all of \p Uses and for nothing else.
ParamSet writableArguments(Inventory &All,
                           llvm::ArrayRef<WrittenInstance> Uses);

/// \pre \p Result differs from \p Written only in writable arguments.
EditList editsTowards(Inventory &All, const WrittenInstance &Written,
                      const Instance &Result);

} // namespace tilelint::ck

#endif // TILELINT_CK_AST_RETUNING_H
