// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Tells the files of CK's implementation from those in which people tune.

#ifndef TILELINT_CK_RELEASE_IMPLEMENTATION_H
#define TILELINT_CK_RELEASE_IMPLEMENTATION_H

#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/StringRef.h"

namespace clang {
class Decl;
} // namespace clang

namespace tilelint::ck {

/// Whether \p Path lies in a folder of headers that has ck/ck.hpp, or among the
/// helpers of CK's library. A folder's name alone shows nothing.
bool isImplementationFile(llvm::StringRef Path);
bool isImplementation(clang::FileID File, const clang::SourceManager &SM);

/// Whether \p Code names a template that has rules, with arguments.
bool namesCheckedTemplate(llvm::StringRef Code);

/// Whether \p D is CK's or the system's, and so not for the user to tune.
bool isLibraryCode(const clang::Decl &D);

} // namespace tilelint::ck

#endif // TILELINT_CK_RELEASE_IMPLEMENTATION_H
