// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Keeps Clang from reading the class templates that turn a convolution into a
/// GEMM. Their functions return `auto`, so Clang refuses to skip those, and
/// they take a third of the time that the headers of an instance file take.

#ifndef TILELINT_CK_PARSE_UNREADCLASSES_H
#define TILELINT_CK_PARSE_UNREADCLASSES_H

#include "clang/Basic/SourceLocation.h"
#include "clang/Basic/TokenKinds.h"
#include "llvm/ADT/DenseSet.h"

namespace clang {
class CompilerInstance;
class Decl;
class Sema;
class Token;
} // namespace clang

namespace tilelint::ck {

class UnreadClasses {
public:
  /// Watches the tokens of \p CI, until another watcher takes its place.
  void install(clang::CompilerInstance &CI);

  /// Call before Clang instantiates \p D.
  void instantiating(const clang::Decl &D);

  bool empty() const { return Bodies.empty(); }
  /// Whether one has been instantiated. The file must then be parsed again.
  bool wasNeeded() const { return WasNeeded; }

private:
  void read(const clang::Token &Next, clang::Sema &Parser);

  clang::tok::TokenKind Last = clang::tok::unknown,
                        BeforeLast = clang::tok::unknown;
  /// The opening brace of each.
  llvm::DenseSet<clang::SourceLocation> Bodies;
  bool WasNeeded = false;
};

} // namespace tilelint::ck

#endif // TILELINT_CK_PARSE_UNREADCLASSES_H
