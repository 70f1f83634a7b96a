// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the user's declarations are called, here and in other files.

#ifndef TILELINT_DRIVER_CHECK_DECLARATIONS_H
#define TILELINT_DRIVER_CHECK_DECLARATIONS_H

#include "clang/Basic/SourceLocation.h"
#include <map>
#include <string>
#include <vector>

namespace clang {
class ASTContext;
} // namespace clang

namespace tilelint {

class Declarations {
public:
  explicit Declarations(const clang::ASTContext &Context) : Context(Context) {}

  /// The qualified name of the innermost declaration around \p Loc.
  std::string nameAround(clang::SourceLocation Loc);

  /// Hashes of the functions and variables that the main file declares by
  /// itself for the linker, with their types. Another file may repeat them.
  std::vector<uint64_t> linkedSymbols() const;

private:
  struct Extent {
    unsigned Begin, End;
    std::string Name;
  };

  const clang::ASTContext &Context;
  std::map<clang::FileID, std::vector<Extent>> ByFile;
};

} // namespace tilelint

#endif // TILELINT_DRIVER_CHECK_DECLARATIONS_H
