// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/parse/NamedDeclarations.h"
#include "clang/ASTMatchers/ASTMatchFinder.h"

using namespace clang;
using namespace clang::ast_matchers;

namespace tilelint {
namespace {

using DeclTest = llvm::function_ref<bool(const Decl &)>;

AST_MATCHER_P(Decl, passes, DeclTest, Test) { return Test(Node); }

AST_MATCHER_P(OverloadExpr, allCandidatesPass, DeclTest, Test) {
  return Node.getNumDecls() != 0 &&
         llvm::all_of(Node.decls(),
                      [&](const NamedDecl *Each) { return Test(*Each); });
}

} // namespace

bool namesAny(const Decl &Code, DeclTest Test) {
  llvm::DenseMap<const Decl *, bool> Known;
  auto Remembered = [&](const Decl &D) {
    auto [Answer, IsNew] = Known.try_emplace(&D);
    if (IsNew)
      Answer->second = Test(D);
    return Answer->second;
  };
  DeclarationMatcher Wanted = passes(Remembered);
  auto Using = usingDecl(hasAnyUsingShadowDecl(hasTargetDecl(Wanted)));
  auto Names =
      decl(anyOf(Using, hasDescendant(Using),
                 hasDescendant(typeLoc(loc(qualType(hasDeclaration(Wanted))))),
                 hasDescendant(expr(anyOf(
                     declRefExpr(to(Wanted)),
                     unresolvedLookupExpr(allCandidatesPass(Remembered)))))));
  return !match(traverse(TK_IgnoreUnlessSpelledInSource, Names), Code,
                Code.getASTContext())
              .empty();
}

} // namespace tilelint
