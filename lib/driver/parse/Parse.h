// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Runs Clang's front end as far as the finders need.

#ifndef TILELINT_DRIVER_PARSE_PARSE_H
#define TILELINT_DRIVER_PARSE_PARSE_H

#include "ck/ast/Shortcuts.h"
#include "core/ast/Finder.h"
#include "driver/parse/Pass.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace tilelint {

struct CompileErrors {
  /// The place and the number of each.
  std::vector<std::pair<clang::SourceLocation, unsigned>> All;
  /// The first few, as Clang prints them.
  std::string Text;
  /// They start inside a template instantiation and none is about syntax, so an
  /// illegal instance or call could be their cause.
  bool OnlyInTemplates = true;
};

struct ParsedFile {
  clang::ASTContext &Context;
  clang::Preprocessor &PP;
  const CompileErrors &Errors;
};

inline Unit unitOf(const ParsedFile &File, const Pass &P, Reporter &Out) {
  return {File.Context,       File.PP,  Out, P.DevicePassesRun,
          /*Parser=*/nullptr, P.Targets};
}

using ParseHandler = llvm::function_ref<void(const ParsedFile &)>;

/// Parses \p Path, from \p Start on to greater depths until one is enough, and
/// calls \p Use once. Fails if Clang cannot start on the file.
llvm::Error parse(const Pass &P, llvm::StringRef Path, Depth Start,
                  ParseHandler Use);

/// The file with which a parse of shared headers goes on.
struct Continuation {
  std::string Path;
  Depth Level;
};

/// Parses \p Headers as if included from a file in \p Directory, and then asks
/// \p Choose for a file that starts with those includes, or with one include of
/// a file beside it that does. Forking in \p Choose lets many files share the
/// work.
///
/// \p Use is called only if the result is what \c parse would give. It is not
/// after errors in the headers, or where the file needs a greater depth.
void parseAfterHeaders(const Pass &P, llvm::StringRef Directory,
                       llvm::ArrayRef<std::string> Headers, Depth Start,
                       llvm::function_ref<Continuation()> Choose,
                       ParseHandler Use);

} // namespace tilelint

#endif // TILELINT_DRIVER_PARSE_PARSE_H
