// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The preprocessor directives of a file, whichever of them a build skips.

#ifndef TILELINT_CORE_AST_DIRECTIVES_H
#define TILELINT_CORE_AST_DIRECTIVES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include <vector>

namespace tilelint {

struct Directive {
  /// Such as "include" or "ifdef".
  llvm::StringRef Name;
  /// From the first token after the name to the last one.
  llvm::StringRef Operand;
  unsigned Begin, End;
};

/// \p Text is followed by a null byte, as the buffer of a file is. Clang's
/// dependency scanner does not serve: it drops conditionals around plain code.
std::vector<Directive> scanDirectives(llvm::StringRef Text,
                                      bool StopsAtCode = false);

/// \p All, less the three directives of an include guard.
llvm::ArrayRef<Directive> withoutGuard(llvm::ArrayRef<Directive> All);
/// Whether a file with these has an include guard or `#pragma once`.
bool isGuarded(llvm::ArrayRef<Directive> All);

/// Whether an #include of \p Name looks like one of the C++ library.
bool isStandardHeader(llvm::StringRef Name);

/// One arm of a conditional, with the directives that open and close it.
struct Branch {
  unsigned Begin, End;
  /// The conditions of its whole `#if` chain test for a GPU.
  bool TestsGPU;

  bool contains(unsigned Offset) const {
    return Begin <= Offset && Offset < End;
  }
};

/// An include guard is not a conditional.
std::vector<Branch> findBranches(llvm::ArrayRef<Directive> Directives);

/// Calls \p Visit with each identifier of \p Text and its offset.
void forEachIdentifier(
    llvm::StringRef Text,
    llvm::function_ref<void(llvm::StringRef, unsigned)> Visit);

/// Calls \p Visit with each token and comment of \p Text, and its offset.
void forEachTokenOrComment(
    llvm::StringRef Text,
    llvm::function_ref<void(llvm::StringRef, unsigned)> Visit);

/// The comments of \p Text, each after a space and fit to be followed by code.
std::string commentsIn(llvm::StringRef Text);

} // namespace tilelint

#endif // TILELINT_CORE_AST_DIRECTIVES_H
