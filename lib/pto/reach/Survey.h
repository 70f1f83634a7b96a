// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Collects what the user's code does with tiles. Calls that cannot run are
/// left out.

#ifndef TILELINT_PTO_REACH_SURVEY_H
#define TILELINT_PTO_REACH_SURVEY_H

#include "pto/library/Headers.h"
#include "pto/reach/UserCode.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/PointerUnion.h"
#include "llvm/ADT/SetVector.h"

namespace tilelint::pto {

/// A use of an operation.
struct Site {
  /// A \c CallExpr, or a \c RecoveryExpr if no overload matched. With an
  /// obstacle, it may be the name alone.
  const clang::Expr *Whole;
  llvm::StringRef Name;
  /// Without defaulted arguments.
  llvm::SmallVector<const clang::Expr *, 4> Arguments;
  /// Null outside functions.
  const clang::FunctionDecl *Enclosing;
  /// Why it cannot be judged whatever its arguments are, or empty.
  llvm::StringRef Obstacle;
};

/// A variable or member that holds tiles.
struct Declaration {
  const clang::DeclaratorDecl *Named;
  const clang::FunctionDecl *Enclosing;
  bool MayRun;
};

/// The first use of a function.
struct Request {
  const clang::FunctionDecl *From;
  clang::SourceLocation Loc;
  /// Empty unless the use is a call.
  llvm::ArrayRef<const clang::Expr *> Arguments;
};

using TileReference =
    llvm::PointerUnion<const clang::Expr *, const clang::ValueDecl *>;

struct Survey {
  std::vector<Site> Sites;
  std::vector<Declaration> Declarations;
  /// By canonical declaration.
  llvm::DenseMap<const clang::FunctionDecl *, Request> Requests;
  /// Tiles that C++ needs to be of one type: an expression and the variable or
  /// parameter that it initializes, or the two sides of an assignment.
  std::vector<std::pair<TileReference, TileReference>> Ties;
  /// Tiles passed to a function in which \c originOf does not lead back to
  /// them.
  std::vector<const clang::Expr *> Untraced;
  /// The functions that were surveyed.
  std::vector<const clang::FunctionDecl *> Functions;
  /// Those of them that can run and that lead to tiles.
  llvm::SetVector<const clang::FunctionDecl *> TileFunctions;
  /// The translation unit, or the declaration that has just been parsed.
  const clang::Decl *Root = nullptr;

  bool isComplete() const {
    return llvm::isa<clang::TranslationUnitDecl>(Root);
  }
};

/// Surveys \p Bodies, which were found from \p Root.
Survey survey(const clang::Decl &Root, llvm::ArrayRef<Body> Bodies,
              Headers &Lib);

/// Those that are written in \p Call, which may have failed.
llvm::ArrayRef<clang::TemplateArgumentLoc>
templateArgumentsOf(const clang::Expr &Call);

/// The overload set that \p Failed tried to call, or null.
const clang::UnresolvedLookupExpr *
failedCallee(const clang::RecoveryExpr &Failed);

} // namespace tilelint::pto

#endif // TILELINT_PTO_REACH_SURVEY_H
