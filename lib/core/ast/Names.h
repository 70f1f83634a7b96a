// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Declarations by their qualified names.

#ifndef TILELINT_CORE_AST_NAMES_H
#define TILELINT_CORE_AST_NAMES_H

#include "clang/AST/DeclCXX.h"
#include "clang/AST/TemplateBase.h"

namespace tilelint {

/// What \p Name means in the namespace with this qualified name, or null. The
/// empty name is that of the global namespace.
clang::NamedDecl *lookUp(clang::ASTContext &Context, llvm::StringRef Namespace,
                         llvm::StringRef Name);

/// Whether \p D is declared in the namespace with this qualified name.
bool isDeclaredIn(const clang::Decl &D, llvm::StringRef Namespace);

/// The same for that namespace or any scope inside it.
bool isDeclaredUnder(const clang::Decl &D, llvm::StringRef Namespace);

/// The name of the enumerator of \p Type that equals \p Number, or nothing.
llvm::StringRef enumeratorName(clang::QualType Type,
                               const llvm::APSInt &Number);
llvm::StringRef enumeratorName(const clang::TemplateArgument &Argument);

/// Each `operator()` of \p Class: a template's instantiations, or else its
/// pattern.
llvm::SmallVector<const clang::FunctionDecl *>
callOperators(const clang::CXXRecordDecl &Class);

} // namespace tilelint

#endif // TILELINT_CORE_AST_NAMES_H
