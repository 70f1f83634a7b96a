// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Runs Clang's front end as far as the finders need.

#ifndef TILELINT_DRIVER_PARSE_PARSE_H
#define TILELINT_DRIVER_PARSE_PARSE_H

#include "core/ast/Finder.h"
#include "core/ast/Shortcuts.h"
#include "driver/parse/Pass.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <variant>

namespace tilelint {

struct CompileErrors {
  struct One {
    /// \c Cause is where the outermost instantiation around it was asked for.
    clang::SourceLocation Loc, Cause;
    unsigned Number;
    /// As Clang prints it. Empty far down a long list.
    std::string Text;
  };
  std::vector<One> All;
  /// The texts of the first few.
  std::string Text;
  /// With an empty name for one that a macro was to give.
  std::vector<std::string> MissingHeaders;
  /// Where Clang may have dropped code for an error that is none of these.
  std::vector<clang::SourceLocation> Damage;
  /// They start inside a template instantiation and none is about syntax, so an
  /// illegal instance or call could be their cause.
  bool OnlyInTemplates = true;
};

struct ParsedFile {
  clang::ASTContext &Context;
  clang::Preprocessor &PP;
  const CompileErrors &Errors;
  const TemplateIdIndex *SharedIds = nullptr;
};

Unit unitOf(const ParsedFile &File, const Pass &P, Reporter &Out);

using ParseHandler = llvm::function_ref<void(const ParsedFile &)>;

/// Parses \p Path, from \p Start on to greater depths until one is enough, and
/// calls \p Use once. Fails if Clang cannot start on the file.
llvm::Error parse(const Pass &P, llvm::StringRef Path, Depth Start,
                  ParseHandler Use);

struct SharedHeaders {
  /// Of the file that would include them.
  std::string Directory;
  /// With their quotes or angle brackets.
  std::vector<std::string> Headers;
  /// #define lines that come before them.
  std::vector<std::string> Macros = {};
  /// The files include them somewhere, and not just in this order at the start.
  bool AreAhead = false;
  /// If not empty, it stands for the first headers of a parse.
  llvm::StringRef Precompiled = {};
};

/// A file that starts with the very headers that were parsed last.
struct NextFile {
  std::string Path;
  Depth Level;
};

/// A file that exists nowhere.
struct NextText {
  std::string Text;
  Depth Level;
};

using Continuation = std::variant<SharedHeaders, NextFile, NextText>;

struct ParsedHeaders {
  clang::Sema &Semantics;
  /// Only for headers that were read ahead. See \c precompile.
  llvm::function_ref<std::string()> Precompile;
};
using Chooser = llvm::function_ref<Continuation(const ParsedHeaders &)>;

/// Parses \p First, and then whatever \p Choose gives, until that is a file.
/// Forking in \p Choose lets many files share the work.
///
/// \p Use is not called after errors in the headers, where the file needs a
/// greater depth, or where a header that was read ahead would have meant
/// something else.
void parseAfterHeaders(const Pass &P, const SharedHeaders &First, Depth Start,
                       Chooser Choose, ParseHandler Use);

} // namespace tilelint

#endif // TILELINT_DRIVER_PARSE_PARSE_H
