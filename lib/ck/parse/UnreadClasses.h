// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Keeps Clang from reading the class templates that turn a convolution into a
/// GEMM. Their functions return `auto`, so Clang refuses to skip those, and
/// they take a third of the time that the headers of an instance file take.

#ifndef TILELINT_CK_PARSE_UNREADCLASSES_H
#define TILELINT_CK_PARSE_UNREADCLASSES_H

#include "clang/Basic/TokenKinds.h"

namespace clang {
class ASTContext;
class CompilerInstance;
class Decl;
class Sema;
class Token;
} // namespace clang

namespace tilelint::ck {

/// Other files run their operations, and would have to be parsed twice.
bool onlyListsInstances(clang::ASTContext &Context);

class UnreadClasses {
public:
  /// Watches the tokens of \p CI, until another watcher takes its place.
  void install(clang::CompilerInstance &CI);

  /// Call before Clang instantiates \p D.
  void instantiating(const clang::Decl &D);

  bool empty() const { return !HasSkipped; }
  /// Whether one has been instantiated. The file must then be parsed again.
  bool wasNeeded() const { return WasNeeded; }

private:
  void read(const clang::Token &Next, clang::Sema &Parser);

  clang::tok::TokenKind Last = clang::tok::unknown,
                        BeforeLast = clang::tok::unknown;
  bool HasSkipped = false, WasNeeded = false;
};

} // namespace tilelint::ck

#endif // TILELINT_CK_PARSE_UNREADCLASSES_H
