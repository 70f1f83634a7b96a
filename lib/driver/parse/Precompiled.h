// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Turns the headers that a parse has read ahead into bytes, from which another
/// parse can go on. They are Clang's precompiled header, and the order's notes.

#ifndef TILELINT_DRIVER_PARSE_PRECOMPILED_H
#define TILELINT_DRIVER_PARSE_PRECOMPILED_H

#include "driver/files/FileView.h"

namespace clang {
class CompilerInstance;
class CompilerInvocation;
} // namespace clang

namespace tilelint {

class WrittenOrder;

/// Empty if the headers declare anything that the finders must see: they look
/// only at what Clang has loaded. \p CI is of no use afterwards.
std::string precompile(clang::CompilerInstance &CI, const WrittenOrder &Order);

/// Makes \p Compile start after \p Precompiled, which must outlive it. Returns
/// \p Files, with that among them.
FileSystemRef startAfter(llvm::StringRef Precompiled,
                         clang::CompilerInvocation &Compile,
                         const FileSystemRef &Files);

/// What \c WrittenOrder::restore takes.
llvm::StringRef orderIn(llvm::StringRef Precompiled);

} // namespace tilelint

#endif // TILELINT_DRIVER_PARSE_PRECOMPILED_H
