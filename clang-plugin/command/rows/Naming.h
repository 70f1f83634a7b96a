// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Writes the C++ that names a header's template with the arguments of a row.

#ifndef TILELINT_COMMAND_ROWS_NAMING_H
#define TILELINT_COMMAND_ROWS_NAMING_H

#include "llvm/Support/Error.h"
#include "llvm/Support/JSON.h"

namespace clang {
class ASTContext;
} // namespace clang

namespace tilelint::rows {

struct Naming {
  struct Argument {
    /// Of its parameter.
    std::string Name;
    /// Offsets in \c Text.
    unsigned Begin, End;
  };
  std::string Text;
  std::vector<Argument> Arguments;
};

/// \p Arguments is an array, or an object by the names of the parameters.
llvm::Expected<Naming> nameTemplate(llvm::StringRef Name,
                                    const llvm::json::Value &Arguments,
                                    clang::ASTContext &Context);

/// \p Text as the kind of JSON that \p Like is, where it can be.
llvm::json::Value argumentLike(const llvm::json::Value &Like,
                               llvm::StringRef Text);

} // namespace tilelint::rows

#endif // TILELINT_COMMAND_ROWS_NAMING_H
