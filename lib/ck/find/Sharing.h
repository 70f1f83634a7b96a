// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Which uses of a row share a piece of text, and so would share an edit.

#ifndef TILELINT_CK_FIND_SHARING_H
#define TILELINT_CK_FIND_SHARING_H

#include "ck/find/Origins.h"

namespace tilelint::ck {

class Sharing {
public:
  Sharing(const WrittenList &List, Origins &Traced)
      : List(List), Traced(Traced) {}

  const WrittenList &list() const { return List; }
  const Origin &originOf(const Use &U, Param P) const {
    return Traced.originOf(U, P);
  }

  /// The uses whose value of \p P is written where that of \p U is.
  llvm::ArrayRef<const Use *> sharers(const Use &U, Param P);

  /// Whether \p Special is \p General, at most with more arguments known.
  bool generalizes(const Use &General, const Use &Special) const;

  /// Whether a dispatcher has made both from the same sizes, as it may for each
  /// padding or type.
  bool areTwins(const Use &One, const Use &Other) const;

private:
  const WrittenList &List;
  Origins &Traced;
  bool WasFinished = false;
  size_t Indexed = 0;
  llvm::DenseMap<std::pair<clang::SourceLocation, unsigned>,
                 std::vector<const Use *>>
      ByText;
};

} // namespace tilelint::ck

#endif // TILELINT_CK_FIND_SHARING_H
