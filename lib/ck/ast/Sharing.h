// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Which uses of a row share a piece of text, and so would share an edit.

#ifndef TILELINT_CK_AST_SHARING_H
#define TILELINT_CK_AST_SHARING_H

#include "ck/ast/ArgumentOrigin.h"

namespace tilelint::ck {

class Sharing {
public:
  Sharing(const WrittenList &List, Tracer &Origins)
      : List(List), Origins(Origins) {}

  const WrittenList &list() const { return List; }
  const ArgumentOrigin &originOf(const Use &U, Param P) const {
    return Origins.originOf(List, U, P);
  }

  /// The uses whose value of \p P is written where that of \p U is.
  llvm::ArrayRef<const Use *> sharers(const Use &U, Param P);

  /// Whether \p Special is \p General, at most with more arguments known.
  bool generalizes(const Use &General, const Use &Special) const;

private:
  const WrittenList &List;
  Tracer &Origins;
  size_t Indexed = 0;
  llvm::DenseMap<std::pair<clang::SourceLocation, unsigned>,
                 std::vector<const Use *>>
      ByText;
};

} // namespace tilelint::ck

#endif // TILELINT_CK_AST_SHARING_H
