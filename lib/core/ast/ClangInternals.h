// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Everything that leans on what Clang does not offer to plugins and tools.
/// This is the first place to look when a new LLVM breaks the build. Each
/// function names the test that shows whether it still works.

#ifndef TILELINT_CORE_AST_CLANGINTERNALS_H
#define TILELINT_CORE_AST_CLANGINTERNALS_H

#include "clang/Basic/SourceLocation.h"
#include "clang/Sema/SemaConsumer.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <functional>

namespace clang {
class ASTContext;
class CXXRecordDecl;
class Decl;
class DeclContext;
class DeclarationName;
class Diagnostic;
class FunctionDecl;
class NamedDecl;
class Preprocessor;
class Sema;
class Token;
} // namespace clang

namespace tilelint {

/// A consumer that is told before Clang instantiates a class or a function.
///
/// LLVM 24 has no callback for that. There, it is told of each class once that
/// or a class which it needs is complete, and so a little late. A finding may
/// then follow the library's first error, but none is lost. (ck/order.cpp)
class InstantiationConsumer : public clang::SemaConsumer {
public:
  void HandleTagDeclDefinition(clang::TagDecl *Complete) override;

  virtual void instantiating(clang::Decl &D) = 0;

protected:
  /// Nothing is told before this. From then on, Clang does a little more for
  /// each type that must be complete.
  void watchInstantiations(clang::Sema &S);
  bool isWatching() const { return Parser != nullptr; }

private:
  clang::Sema *Parser = nullptr;
  llvm::DenseSet<const clang::Decl *> Announced;
};

/// Whether \p S is reading a branch that `if constexpr` discards.
/// (ck/never-built.cpp)
bool isInDiscardedBranch(const clang::Sema &S);

/// Takes back the instantiation of \p Function if \p S has just queued it and
/// \p IsNeedless holds. (command/shortcuts.test)
void dropQueuedInstantiation(clang::Sema &S,
                             const clang::FunctionDecl &Function,
                             llvm::function_ref<bool()> IsNeedless);

/// Takes back all that \p S has queued, so that the next use queues it again.
/// (validation/header-rows.test)
void forgetQueuedInstantiations(clang::Sema &S);

/// Keeps HIP from walking each function that \p S has seen so far, in search of
/// calls from the wrong side. (validation/header-rows.test)
void forgetDeferredChecks(clang::Sema &S);

/// The members that instantiation walks.
struct MemberList {
  clang::Decl *First = nullptr;
  /// More are yet to be read from a precompiled header.
  bool HasStored = false;
};

/// Returns the members that \p Class had. Clang's public ways to take members
/// out of a class cannot be undone. (command/shortcuts.test)
MemberList exchangeMembers(clang::DeclContext &Class, MemberList New);

/// The same for the number of its bases. (command/hollow-tuples.test)
unsigned exchangeNumBases(clang::CXXRecordDecl &Class, unsigned New);

/// Makes room for as many types as CK has. A table that grows writes to each of
/// its types, and so makes a fork copy most of the AST. (utils/bench)
void reserveTypes(clang::ASTContext &Context);

/// Gives what the name is to mean there, or null.
using LookupHook = std::function<clang::NamedDecl *(const clang::DeclContext &,
                                                    clang::DeclarationName)>;

/// Calls \p Hook for each name that is looked up in a scope which is marked as
/// having external storage. A trait that looks for a missing member gets no
/// error, only another answer, so nothing else shows that it looked. Not for a
/// parse that has read a module. (command/emptied-classes.test)
void watchLookups(clang::ASTContext &Context, LookupHook Hook);

/// Makes \p PP read \p File next, from \p Offset on, as if it were included at
/// \p From. Returns false if it cannot. (command/shortcuts.test)
bool enterFileAt(clang::Preprocessor &PP, clang::FileID File, unsigned Offset,
                 clang::SourceLocation From);

/// Makes \p PP, which has just read the brace \p Open from a file, go on at the
/// brace that closes it. Returns false, and skips nothing, if a directive lies
/// between them. (command/unread-classes.test)
bool skipToClosingBrace(clang::Preprocessor &PP, const clang::Token &Open);

/// Makes \p PP leave the file that it has just entered.
/// (unit/driver/PreambleTest.cpp)
void skipRestOfFile(clang::Preprocessor &PP);

/// Shows \p Watcher each token after the watcher that \p PP already has, such
/// as clangd's. (hosts/set-up.test)
void addTokenWatcher(clang::Preprocessor &PP,
                     std::function<void(const clang::Token &)> Watcher);

/// Makes \p File the main file in the middle of a parse.
/// (command/shortcuts.test)
void replaceMainFile(clang::Preprocessor &PP, clang::FileID File);

/// Only the name of the diagnostic's category says so. (command/check.test)
bool isAboutInlineAssembly(const clang::Diagnostic &D);

} // namespace tilelint

#endif // TILELINT_CORE_AST_CLANGINTERNALS_H
