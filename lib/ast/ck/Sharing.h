// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Which uses of a row share a piece of text, and so would share an edit.

#ifndef TILELINT_AST_CK_SHARING_H
#define TILELINT_AST_CK_SHARING_H

#include "ast/ck/Origin.h"

namespace tilelint::ck {

class Sharing {
public:
  Sharing(const Row &In, Tracer &Origins) : In(In), Origins(Origins) {}

  const Row &row() const { return In; }
  const Origin &originOf(const Use &Of, Param P) const {
    return Origins.originOf(In, Of, P);
  }

  /// The uses whose value of \p P is written where that of \p Of is.
  llvm::ArrayRef<const Use *> sharers(const Use &Of, Param P);

  /// Whether \p Special is \p General, at most with more arguments known.
  bool generalizes(const Use &General, const Use &Special) const;

private:
  const Row &In;
  Tracer &Origins;
  size_t Indexed = 0;
  llvm::DenseMap<std::pair<clang::SourceLocation, unsigned>,
                 std::vector<const Use *>>
      ByText;
};

} // namespace tilelint::ck

#endif // TILELINT_AST_CK_SHARING_H
