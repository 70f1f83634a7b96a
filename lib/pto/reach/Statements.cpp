// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/reach/Statements.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/ExprConcepts.h"

using namespace clang;

namespace tilelint::pto {

const Stmt *codeOf(const DeclaratorDecl &D) {
  if (const auto *Function = dyn_cast<FunctionDecl>(&D))
    return Function->doesThisDeclarationHaveABody() ? Function->getBody()
                                                    : nullptr;
  if (const auto *Field = dyn_cast<FieldDecl>(&D))
    return Field->getInClassInitializer();
  const auto *Variable = dyn_cast<VarDecl>(&D);
  return Variable ? Variable->getInit() : nullptr;
}

static bool isUnevaluated(const Stmt &S) {
  if (const auto *Id = dyn_cast<CXXTypeidExpr>(&S))
    return Id->isInstantiationDependent() || !Id->isPotentiallyEvaluated();
  return isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr, RequiresExpr>(S);
}

static void appendParts(const Stmt &S, SmallVectorImpl<const Stmt *> &Parts) {
  if (const auto *Lambda = dyn_cast<LambdaExpr>(&S))
    return llvm::append_range(Parts, Lambda->capture_inits());
  llvm::append_range(Parts, S.children());
  if (const auto *Call = dyn_cast<CallExpr>(&S)) {
    if (Call->getDirectCallee() &&
        isa<DeclRefExpr>(Call->getCallee()->IgnoreParenImpCasts()))
      llvm::erase(Parts, Call->getCallee());
  } else if (const auto *Region = dyn_cast<CapturedStmt>(&S)) {
    Parts.push_back(Region->getCapturedStmt());
  } else if (const auto *Block = dyn_cast<BlockExpr>(&S)) {
    Parts.push_back(Block->getBlockDecl()->getBody());
  } else if (const auto *List = dyn_cast<InitListExpr>(&S)) {
    Parts.push_back(List->getArrayFiller());
  }
}

std::vector<const Stmt *> statementsOf(const DeclaratorDecl &D) {
  SmallVector<const Stmt *, 32> Stack = {codeOf(D)}, Parts;
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&D))
    for (const CXXCtorInitializer *Init : llvm::reverse(Constructor->inits()))
      Stack.push_back(Init->getInit());
  std::vector<const Stmt *> Result;
  while (!Stack.empty()) {
    const Stmt *S = Stack.pop_back_val();
    if (!S || isUnevaluated(*S))
      continue;
    if (isa<CallExpr, RecoveryExpr, CXXConstructExpr, CXXInheritedCtorInitExpr,
            DeclRefExpr, MemberExpr, CXXDefaultArgExpr, CXXDefaultInitExpr,
            LambdaExpr, DeclStmt>(S))
      Result.push_back(S);
    Parts.clear();
    appendParts(*S, Parts);
    llvm::append_range(Stack, llvm::reverse(Parts));
  }
  return Result;
}

using UseHandler = llvm::function_ref<void(const DeclaratorDecl &)>;

/// Code that is not explored may call a function object that it is given.
static void useAsCallable(const Expr &Object, LibraryCode &Library,
                          UseHandler Use) {
  const CXXRecordDecl *Class = Object.getType()->getAsCXXRecordDecl();
  if (Class && Class->hasDefinition() && !Library.isForeign(*Class))
    for (const FunctionDecl *Call : callOperators(*Class->getDefinition()))
      if (Class->isLambda() || !Call->isTemplated())
        Use(*Call);
}

static void useCall(const FunctionDecl *Callee,
                    ArrayRef<const Expr *> Arguments, LibraryCode &Library,
                    UseHandler Use) {
  if (Callee)
    Use(*Callee);
  if (!Callee || Library.isForeign(*Callee) ||
      (!Callee->isDefaulted() && !writtenBody(*Callee)))
    for (const Expr *Argument : Arguments)
      useAsCallable(*Argument, Library, Use);
}

static void useName(const ValueDecl &D, UseHandler Use) {
  const auto *Variable = dyn_cast<VarDecl>(&D);
  if (isa<FunctionDecl>(D) || (Variable && Variable->isFileVarDecl()))
    Use(cast<DeclaratorDecl>(D));
}

void forEachUse(const Stmt &S, LibraryCode &Library, UseHandler Use) {
  if (const auto *Call = dyn_cast<CallExpr>(&S)) {
    useCall(Call->getDirectCallee(), {Call->getArgs(), Call->getNumArgs()},
            Library, Use);
  } else if (const auto *Construct = dyn_cast<CXXConstructExpr>(&S)) {
    const CXXConstructorDecl *Constructor = Construct->getConstructor();
    useCall(Constructor, {Construct->getArgs(), Construct->getNumArgs()},
            Library, Use);
    // No expression names these when they run.
    if (!Library.isForeign(*Constructor))
      for (const CXXMethodDecl *Method : Constructor->getParent()->methods())
        if (Method->isVirtual() || isa<CXXDestructorDecl>(Method))
          Use(*Method);
  } else if (const auto *Inherited = dyn_cast<CXXInheritedCtorInitExpr>(&S)) {
    Use(*Inherited->getConstructor());
  } else if (const auto *Name = dyn_cast<DeclRefExpr>(&S)) {
    useName(*Name->getDecl(), Use);
  } else if (const auto *Member = dyn_cast<MemberExpr>(&S)) {
    useName(*Member->getMemberDecl(), Use);
    if (isa<CXXConversionDecl>(Member->getMemberDecl()))
      useAsCallable(*Member->getBase(), Library, Use);
  } else if (const auto *Argument = dyn_cast<CXXDefaultArgExpr>(&S)) {
    Use(*Argument->getParam());
  } else if (const auto *Init = dyn_cast<CXXDefaultInitExpr>(&S)) {
    Use(*Init->getField());
  }
}

bool concernsTiles(const Stmt &S, LibraryCode &Library) {
  auto IsOperation = [&](const NamedDecl *D) {
    return D && Library.classify(*D) != FunctionKind::Ordinary;
  };
  if (const auto *Call = dyn_cast<CallExpr>(&S))
    return isa<UnresolvedLookupExpr>(Call->getCallee()->IgnoreParens()) ||
           IsOperation(Call->getDirectCallee());
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(&S))
    return isDeclaredIn(*Construct->getConstructor()->getParent(), "pto");
  if (const auto *Name = dyn_cast<DeclRefExpr>(&S))
    return IsOperation(Name->getDecl());
  return isa<RecoveryExpr>(S);
}

} // namespace tilelint::pto
