// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/reach/Survey.h"
#include "pto/reach/Matchers.h"
#include "clang/AST/ASTContext.h"
#include "clang/ASTMatchers/ASTMatchFinder.h"

using namespace clang;

namespace tilelint::pto {

const UnresolvedLookupExpr *failedCallee(const RecoveryExpr &Failed) {
  ArrayRef<const Expr *> Parts = Failed.subExpressions();
  return Parts.empty() ? nullptr : dyn_cast<UnresolvedLookupExpr>(Parts[0]);
}

ArrayRef<TemplateArgumentLoc> templateArgumentsOf(const Expr &Call) {
  const auto *Failed = dyn_cast<RecoveryExpr>(&Call);
  const Expr *Callee =
      Failed ? failedCallee(*Failed)
             : cast<CallExpr>(Call).getCallee()->IgnoreParenImpCasts();
  if (const auto *Name = dyn_cast<DeclRefExpr>(Callee))
    return Name->template_arguments();
  if (const auto *Member = dyn_cast<MemberExpr>(Callee))
    return Member->template_arguments();
  const auto *Name = dyn_cast<OverloadExpr>(Callee);
  return Name ? Name->template_arguments() : ArrayRef<TemplateArgumentLoc>();
}

namespace {

class Surveyor {
public:
  Surveyor(Headers &Lib, ASTContext &Context)
      : Lib(Lib), Library(Lib.code()), Context(Context),
        Operations{{matchers::knownCall(Lib), FunctionKind::KnownOperation},
                   {matchers::unknownCall(Lib), FunctionKind::UnknownOperation},
                   {matchers::operationPointer(Lib),
                    FunctionKind::UnknownOperation}} {}

  Survey run(const Decl &Root, ArrayRef<Body> Bodies) {
    Result.Root = &Root;
    for (const Body &Code : Bodies)
      inspect(Code);
    return std::move(Result);
  }

private:
  void inspect(const Body &Code) {
    Current = &Code;
    const DeclaratorDecl *Owner = Code.Owner;
    Level = Code.Entered;
    Enclosing = dyn_cast<FunctionDecl>(Owner);
    if (Enclosing)
      Result.Functions.push_back(Enclosing);
    else if (!isa<ParmVarDecl>(Owner))
      declare(*Owner);
    if (Enclosing && Code.LeadsToTiles && Level == Reach::Possible &&
        !Enclosing->isTemplated())
      Result.TileFunctions.insert(Enclosing);
    // An error discards the body of an instantiation, but not its variables.
    if (Enclosing && Enclosing->isInvalidDecl() &&
        !Enclosing->doesThisDeclarationHaveABody())
      for (const Decl *Local : Enclosing->decls())
        if (isa<VarDecl>(Local) && !isa<ParmVarDecl>(Local))
          declare(*cast<VarDecl>(Local));

    for (const Stmt *S : Code.Statements) {
      Level = Code.reachOf(*S);
      if (const auto *Statement = dyn_cast<DeclStmt>(S)) {
        for (const Decl *Local : Statement->decls())
          if (const auto *Variable = dyn_cast<VarDecl>(Local))
            declare(*Variable);
      } else if (Level != Reach::Never) {
        visit(*S);
      }
    }
  }

  void visit(const Stmt &S) {
    if (!visitOperation(S))
      visitOtherUse(S);
  }

  /// Returns whether \p S uses an operation.
  bool visitOperation(const Stmt &S) {
    const auto *Name = dyn_cast<DeclRefExpr>(&S);
    if (Name ? !isa<FunctionDecl>(Name->getDecl())
             : !isa<CallExpr, RecoveryExpr>(S))
      return false;
    for (const auto &[Matcher, Kind] : Operations) {
      auto Matches = ast_matchers::match(Matcher, S, Context);
      if (Matches.empty())
        continue;
      const auto *Function = Matches[0].getNodeAs<FunctionDecl>("function");
      StringRef Called = Function ? Function->getName()
                                  : Matches[0]
                                        .getNodeAs<UnresolvedLookupExpr>("name")
                                        ->getName()
                                        .getAsIdentifierInfo()
                                        ->getName();
      if (const auto *Call = dyn_cast<CallExpr>(&S))
        addSite(*Call, Called, Kind, {Call->getArgs(), Call->getNumArgs()});
      else if (const auto *Failed = dyn_cast<RecoveryExpr>(&S))
        addSite(*Failed, Called, Kind, Failed->subExpressions().drop_front());
      else
        Result.Sites.push_back({Name,
                                Called,
                                {},
                                Enclosing,
                                "the operation is called through a pointer"});
      return true;
    }
    return false;
  }

  void visitOtherUse(const Stmt &S) {
    if (const auto *Call = dyn_cast<CallExpr>(&S)) {
      visitCall(*Call);
    } else if (const auto *Construct = dyn_cast<CXXConstructExpr>(&S)) {
      use(*Construct->getConstructor(), Construct->getLocation(),
          {Construct->getArgs(), Construct->getNumArgs()});
    } else if (const auto *Reference = dyn_cast<DeclRefExpr>(&S)) {
      visitName(*Reference, *Reference->getDecl());
    } else if (const auto *Member = dyn_cast<MemberExpr>(&S)) {
      visitName(*Member, *Member->getMemberDecl());
    }
  }

  void visitName(const Expr &Name, const ValueDecl &D) {
    if (const auto *Function = dyn_cast<FunctionDecl>(&D))
      use(*Function, Name.getExprLoc(), {});
  }

  void visitCall(const CallExpr &Call) {
    ArrayRef<const Expr *> Arguments(Call.getArgs(), Call.getNumArgs());
    const FunctionDecl *Callee = Call.getDirectCallee();
    if (!Callee)
      return;
    if (Callee->getOverloadedOperator() == OO_Equal && Arguments.size() == 2 &&
        Lib.tileType(Arguments[0]->getType())) {
      Result.Ties.emplace_back(Arguments[0], Arguments[1]);
      return;
    }
    bool PassesObject = isa<CXXOperatorCallExpr>(Call) &&
                        isa<CXXMethodDecl>(Callee) && !Arguments.empty() &&
                        Arguments.size() > Callee->getNumParams();
    use(*Callee, Call.getExprLoc(), Arguments.drop_front(PassesObject));
  }

  void addSite(const Expr &Whole, StringRef Name, FunctionKind Kind,
               ArrayRef<const Expr *> Arguments) {
    while (!Arguments.empty() && isa<CXXDefaultArgExpr>(Arguments.back()))
      Arguments = Arguments.drop_back();
    StringRef Obstacle;
    if (Kind == FunctionKind::UnknownOperation) {
      // It is a helper of the library, and no operation on tiles or tensors.
      if (Lib.dialect() == Dialect::Ascend &&
          llvm::all_of(Arguments, [](const Expr *Argument) {
            return Argument->getType()->isScalarType();
          }))
        return;
      Obstacle = "the operation is not known";
      llvm::append_range(Result.Untraced, Arguments);
    } else if (Current->FailsToInstantiate) {
      Obstacle = "the instantiation has errors";
    } else if (Level == Reach::Undecided) {
      Obstacle = Current->Owner->isTemplated()
                     ? "the template is never instantiated"
                     : "it is not known whether the call runs";
    }
    Result.Sites.push_back({&Whole,
                            Name,
                            {Arguments.begin(), Arguments.end()},
                            Enclosing,
                            Obstacle});
  }

  /// Follows a use of a function that is not an operation.
  void use(const FunctionDecl &Function, SourceLocation Loc,
           ArrayRef<const Expr *> Arguments) {
    const FunctionDecl *Definition = Function.getDefinition();
    bool IsFollowed = Definition && !Definition->isImplicit() &&
                      !Library.isForeign(*Definition);
    bool IsTraced =
        IsFollowed && Result.Requests
                          .try_emplace(Function.getCanonicalDecl(),
                                       Request{Enclosing, Loc, Arguments})
                          .second;
    // Copies are tied by name.
    if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function);
        Constructor && Constructor->isCopyOrMoveConstructor())
      return;
    for (auto [Position, Argument] : llvm::enumerate(Arguments)) {
      if (!Lib.tileTypeWithin(Argument->getType()))
        continue;
      if (!IsTraced)
        Result.Untraced.push_back(Argument);
      if (IsFollowed && Position < Definition->getNumParams())
        Result.Ties.emplace_back(Argument, Definition->getParamDecl(Position));
    }
  }

  void declare(const DeclaratorDecl &D) {
    QualType Type = D.getType();
    if (D.isImplicit() || !Lib.tileTypeWithin(Type))
      return;
    if (!Type->isReferenceType() && !Type->isPointerType())
      Result.Declarations.push_back({&D, Enclosing, Level == Reach::Possible});

    const auto *Variable = dyn_cast<VarDecl>(&D);
    const Expr *Init = Variable && Variable->getInit()
                           ? Variable->getInit()->IgnoreImplicit()
                           : nullptr;
    if (const auto *Construct = dyn_cast_or_null<CXXConstructExpr>(Init))
      Init = Construct->getNumArgs() == 1 ? Construct->getArg(0) : nullptr;
    if (Init && !isa<InitListExpr>(Init) && Lib.tileTypeWithin(Init->getType()))
      Result.Ties.emplace_back(Init, &D);
  }

  Headers &Lib;
  LibraryCode &Library;
  ASTContext &Context;
  std::pair<ast_matchers::StatementMatcher, FunctionKind> Operations[3];
  Survey Result;
  /// Of the statement that is being visited.
  const Body *Current = nullptr;
  const FunctionDecl *Enclosing = nullptr;
  Reach Level = Reach::Possible;
};

} // namespace

Survey survey(const Decl &Root, ArrayRef<Body> Bodies, Headers &Lib) {
  return Surveyor(Lib, Root.getASTContext()).run(Root, Bodies);
}

} // namespace tilelint::pto
