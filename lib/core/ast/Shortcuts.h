// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The parts of a library that `check` need not parse or instantiate, because
/// no rule looks at them.

#ifndef TILELINT_CORE_AST_SHORTCUTS_H
#define TILELINT_CORE_AST_SHORTCUTS_H

namespace clang {
class CompilerInstance;
class Decl;
class FunctionDecl;
} // namespace clang

namespace tilelint {

/// How much of a library's classes is instantiated.
enum class Depth {
  /// A class with its bases and no members. Code that looks for a member must
  /// be parsed again at the next depth.
  Names,
  /// The class, but neither its member functions nor its kernels.
  Classes,
  Everything
};

/// One object serves one parse.
class Shortcuts {
public:
  virtual ~Shortcuts() = default;

  /// Called when the preprocessor exists. No file of this parse will need less
  /// than \p Least.
  virtual void prepare(clang::CompilerInstance &, Depth Least) = 0;
  /// For what is parsed from now on.
  virtual void setDepth(Depth) = 0;

  /// Called before Clang instantiates \p D.
  virtual void instantiating(clang::Decl &D) = 0;
  /// Whether the body of this specialization need not be instantiated.
  virtual bool canSkipBody(const clang::FunctionDecl &Function) = 0;
  /// Whether the body of this function or template need not even be parsed.
  virtual bool canSkipParsing(const clang::Decl &Function) = 0;

  /// Whether members were left out, so that an error may be of our making.
  virtual bool hasHiddenMembers() const = 0;
  /// Whether the code has looked for one of those.
  virtual bool hasMissedMember() const = 0;
  /// Undoes what would mislead the finders.
  virtual void restore() = 0;
};

} // namespace tilelint

#endif // TILELINT_CORE_AST_SHORTCUTS_H
