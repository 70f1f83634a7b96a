// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the rest of tilelint knows about a library that it checks.

#ifndef TILELINT_CORE_LIBRARY_H
#define TILELINT_CORE_LIBRARY_H

#include "rules/Rule.h"
#include "llvm/ADT/SmallVector.h"
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace clang {
class FunctionDecl;
} // namespace clang

namespace tilelint {

class Finder;
class Shortcuts;
struct Unit;

/// The parts of a rule's page that are computed from its declaration.
struct RulePage {
  /// The templates or operations that the rule covers, as a sentence fragment.
  std::string AppliesTo;
  /// C++ that breaks the rule, and its nearest legal neighbour, as excerpts.
  std::string Illegal, Legal;
  /// All of the illegal example but its includes.
  std::string Source;
  /// For a query, the problem that is asked about.
  std::string Problem = {};
};

struct Library {
  /// The option that selects the library's revision, if it has any.
  std::string_view Key;
  std::string_view Title;
  std::string_view Namespace;
  llvm::SmallVector<const Rule *> Rules;
  /// The values of the option \c Key.
  std::vector<std::string_view> Revisions;
  /// The targets to list in an error message.
  std::vector<std::string_view> Targets;
  /// Whether a lower-case value of `target` names one of this library's.
  bool (*IsTarget)(std::string_view Name);
  RulePage (*Describe)(const Rule &);
  std::unique_ptr<Finder> (*CreateFinder)(const Unit &);

  /// Whether the header at this canonical path implements the library, and
  /// holds nothing to check.
  bool (*IsImplementation)(std::string_view Path);
  /// May be null.
  std::unique_ptr<Shortcuts> (*CreateShortcuts)() = nullptr;
  /// How #include names those of its headers that files may share a parse of.
  std::vector<std::string_view> SharedFolders = {};
  /// A file by which to know the root of its checkout. May be empty.
  std::string_view Landmark = {};
  /// Whether this specialization is given a whole instance, and is unlikely to
  /// make another. May be null.
  bool (*OnlyRunsInstance)(const clang::FunctionDecl &) = nullptr;
};

} // namespace tilelint

#endif // TILELINT_CORE_LIBRARY_H
