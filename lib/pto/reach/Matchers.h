// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What a use of a tile operation is. These run on each statement of the user's
/// reachable code.

#ifndef TILELINT_PTO_REACH_MATCHERS_H
#define TILELINT_PTO_REACH_MATCHERS_H

#include "pto/library/Headers.h"
#include "clang/ASTMatchers/ASTMatchers.h"

namespace tilelint::pto::matchers {

using namespace clang::ast_matchers;

/// A function that the library offers as an operation, or that stands in for
/// one. LibraryCode tells that from its name, its file and its body.
AST_MATCHER_P2(clang::NamedDecl, isOperationOfKind, Headers *, Lib,
               FunctionKind, Kind) {
  return Lib->code().classify(*Node.getUnderlyingDecl()) == Kind;
}

AST_MATCHER_P(clang::NamedDecl, isLibraryOwn, Headers *, Lib) {
  const clang::NamedDecl &Function = *Node.getUnderlyingDecl();
  return Lib->code().ownsFileOf(Function) && Lib->code().isForeign(Function);
}

/// Of the library, with rules.
inline DeclarationMatcher knownOperation(Headers &Lib) {
  return namedDecl(isOperationOfKind(&Lib, FunctionKind::KnownOperation));
}
/// Named as an operation is, without rules.
inline DeclarationMatcher lookAlike(Headers &Lib) {
  return namedDecl(isOperationOfKind(&Lib, FunctionKind::UnknownOperation));
}
/// Of the library, without rules.
inline DeclarationMatcher unknownOperation(Headers &Lib) {
  return namedDecl(lookAlike(Lib), isLibraryOwn(&Lib));
}

AST_MATCHER_P(clang::Expr, isTile, Headers *, Lib) {
  return Lib->tileType(Node.getType()) != nullptr;
}

/// A template may find an operation only through its operands.
AST_MATCHER_P(clang::UnresolvedLookupExpr, awaitsKnownOperation, Headers *,
              Lib) {
  const clang::IdentifierInfo *Name = Node.getName().getAsIdentifierInfo();
  return Name && Node.getNumDecls() == 0 &&
         Lib->code().isKnownName(Name->getName());
}

inline const clang::ast_matchers::internal::VariadicDynCastAllOfMatcher<
    clang::Stmt,
    clang::RecoveryExpr>
    recoveryExpr; // NOLINT(readability-identifier-naming)

/// Clang keeps a call that matched no overload as its callee and arguments.
AST_MATCHER_P(clang::RecoveryExpr, failedToCall, StatementMatcher, Inner) {
  llvm::ArrayRef<const clang::Expr *> Parts = Node.subExpressions();
  return !Parts.empty() && Inner.matches(*Parts.front(), Finder, Builder);
}

AST_MATCHER_P(clang::RecoveryExpr, hasAnyPart, StatementMatcher, Inner) {
  return llvm::any_of(Node.subExpressions(), [&](const clang::Expr *Part) {
    return Inner.matches(*Part, Finder, Builder);
  });
}

/// A call of \p Function in any of its three forms: resolved, dependent, or
/// failed. It binds "function" in the first, and otherwise "name".
inline StatementMatcher callOf(const DeclarationMatcher &Function) {
  StatementMatcher Name =
      unresolvedLookupExpr(hasAnyDeclaration(Function)).bind("name");
  return anyOf(callExpr(callee(functionDecl(Function).bind("function"))),
               callExpr(callee(expr(ignoringParens(Name)))),
               recoveryExpr(failedToCall(Name)));
}

/// `TADD(Dst, A, B)`.
inline StatementMatcher knownCall(Headers &Lib) {
  return anyOf(
      callOf(knownOperation(Lib)),
      callExpr(callee(expr(ignoringParens(
          unresolvedLookupExpr(awaitsKnownOperation(&Lib)).bind("name"))))));
}

/// Outside the library, a name in capitals makes an operation only if it is
/// given a tile.
inline StatementMatcher unknownCall(Headers &Lib) {
  StatementMatcher Tile = expr(isTile(&Lib));
  StatementMatcher TakesTile =
      anyOf(callExpr(hasAnyArgument(Tile)), recoveryExpr(hasAnyPart(Tile)));
  return anyOf(callOf(unknownOperation(Lib)),
               allOf(callOf(lookAlike(Lib)), TakesTile));
}

/// An operation that is named and not called, as in `&TADD<...>`.
inline StatementMatcher operationPointer(Headers &Lib) {
  return declRefExpr(
      to(functionDecl(anyOf(knownOperation(Lib), unknownOperation(Lib)))
             .bind("function")));
}

} // namespace tilelint::pto::matchers

#endif // TILELINT_PTO_REACH_MATCHERS_H
