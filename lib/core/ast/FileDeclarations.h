// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The declarations that each file has at namespace scope, so that a search
/// need not walk a library's whole AST.

#ifndef TILELINT_CORE_AST_FILEDECLARATIONS_H
#define TILELINT_CORE_AST_FILEDECLARATIONS_H

#include "clang/AST/DeclBase.h"
#include <map>

namespace tilelint {

class FileDeclarations {
public:
  explicit FileDeclarations(const clang::ASTContext &Context)
      : Context(Context) {}

  /// As far as they are parsed, and without the namespaces of system headers.
  /// What the caller erases stays erased.
  std::map<clang::FileID, std::vector<const clang::Decl *>> &all();
  /// Those of one file, also if it lies in a precompiled header, as in clangd.
  llvm::ArrayRef<const clang::Decl *> of(clang::FileID File);
  /// The one whose text holds \p Loc, or null.
  const clang::Decl *around(clang::SourceLocation Loc);

private:
  /// The declarations of a namespace that are indexed so far.
  struct Indexed {
    const clang::DeclContext *Scope;
    const clang::Decl *First = nullptr, *Last = nullptr;
  };

  const clang::ASTContext &Context;
  std::vector<Indexed> Scopes;
  std::map<clang::FileID, std::vector<const clang::Decl *>> ByFile, Precompiled;
};

} // namespace tilelint

#endif // TILELINT_CORE_AST_FILEDECLARATIONS_H
