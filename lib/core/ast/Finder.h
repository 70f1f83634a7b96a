// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Finds one library's instances or calls in a translation unit.

#ifndef TILELINT_CORE_AST_FINDER_H
#define TILELINT_CORE_AST_FINDER_H

#include "core/Reporter.h"
#include <functional>
#include <memory>

namespace clang {
class ASTContext;
class Decl;
class Preprocessor;
class Sema;
} // namespace clang

namespace tilelint {

class TemplateIdIndex;

/// The translation unit under analysis.
struct Unit {
  clang::ASTContext &Context;
  clang::Preprocessor &PP;
  Reporter &Out;
  /// This is a HIP host pass, and the same compile also runs device passes.
  bool DevicePassesRun = false;
  /// Set while Clang is still parsing.
  clang::Sema *Parser = nullptr;
  /// The GPUs of all the passes of this compile, where the host knows them.
  llvm::ArrayRef<std::string> GPUsOfCompile = {};
  /// The host has excused every error that Clang gave, if any.
  bool IsSound = false;
  /// Where a file is compiled for two kinds of core that run together, and the
  /// host can: parses it for the other kind. Calls nothing if that fails.
  std::function<void(llvm::function_ref<void(const Unit &)>)> ReadPeer = {};
  /// Of the headers that many files share. May be null.
  const TemplateIdIndex *SharedIds = nullptr;
};

/// The two early hooks exist so that a finding can precede the library's own
/// errors. clang-tidy calls neither, so \c finish alone must find everything.
/// Each must cost next to nothing where the library is not declared.
class Finder {
public:
  virtual ~Finder() = default;
  /// \p D, a top-level declaration, has been parsed.
  virtual void parsed(clang::Decl & /*D*/) {}
  /// Whether \c instantiating must be called from now on.
  virtual bool needsInstantiations() const { return false; }
  /// Clang is about to instantiate the definition of the class or function
  /// \p D. May be called twice.
  virtual void instantiating(clang::Decl & /*D*/) {}
  virtual void finish() = 0;
};

} // namespace tilelint

#endif // TILELINT_CORE_AST_FINDER_H
