// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ast/pto/Survey.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclFriend.h"
#include "clang/AST/ExprConcepts.h"
#include "clang/Basic/SourceManager.h"
#include <deque>

using namespace clang;

namespace tilelint::pto {

const UnresolvedLookupExpr *failedCallee(const RecoveryExpr &Failed) {
  ArrayRef<const Expr *> Parts = Failed.subExpressions();
  return Parts.empty() ? nullptr : dyn_cast<UnresolvedLookupExpr>(Parts[0]);
}

static bool isWithinPTONamespace(const Decl &D) {
  for (const Decl *Scope = &D; !isa<TranslationUnitDecl>(Scope);
       Scope = cast<Decl>(Scope->getDeclContext()))
    if (isInPTONamespace(*Scope))
      return true;
  return false;
}

namespace {

/// Walks by hand: a matcher over the translation unit would visit the library's
/// instantiations, which are most of it, and none from a preamble.
class Surveyor {
public:
  Surveyor(Headers &Lib, ASTContext &Context)
      : Lib(Lib), Context(Context), SM(Context.getSourceManager()) {}

  Survey run(const Decl &Root) {
    Result.Complete = isa<TranslationUnitDecl>(Root);
    collect(Root);
    // Only now is it known which headers are the library's.
    llvm::erase_if(Pending, [&](const Decl *D) { return Lib.ownsFileOf(*D); });
    Seen.insert(Pending.begin(), Pending.end());
    Collecting = false;
    for (; !Pending.empty(); Pending.pop_front())
      inspect(*Pending.front());
    return std::move(Result);
  }

private:
  void enqueue(const Decl &D) {
    if (Collecting ? Roots.insert(&D).second : Seen.insert(&D).second)
      Pending.push_back(&D);
  }

  bool implementsOperation(const NamedDecl &D) {
    if (Lib.isOperation(D))
      return true;
    return D.getIdentifier() && D.getAsFunction() &&
           D.getName().ends_with_insensitive("_impl") &&
           isUppercase(D.getName().front()) && Lib.isInOperationScope(D) &&
           D.getName().drop_back(5).upper() == D.getName().drop_back(5);
  }

  /// Finds the functions and variables under \p D.
  void collect(const Decl &D) {
    if (isa<TranslationUnitDecl, NamespaceDecl, LinkageSpecDecl, ExportDecl>(
            D)) {
      // What a precompiled header holds is reached through its uses.
      if (!SM.isInSystemHeader(D.getLocation()))
        for (const Decl *Member : cast<DeclContext>(D).noload_decls())
          collect(*Member);
      return;
    }
    if (!isa<DeclaratorDecl, TemplateDecl, CXXRecordDecl, FriendDecl>(D) ||
        SM.isInSystemHeader(D.getLocation()) || Lib.ownsFileOf(D))
      return;
    if (const auto *Named = dyn_cast<NamedDecl>(&D);
        Named && implementsOperation(*Named))
      return Lib.claimFileOf(D);

    if (const auto *Friend = dyn_cast<FriendDecl>(&D)) {
      if (const NamedDecl *Befriended = Friend->getFriendDecl();
          isa_and_nonnull<FunctionDecl>(Befriended))
        collect(*Befriended);
    } else if (const auto *Function = dyn_cast<FunctionTemplateDecl>(&D)) {
      collectTemplate(*Function);
    } else if (const auto *Class = dyn_cast<ClassTemplateDecl>(&D)) {
      collectTemplate(*Class);
    } else if (const auto *Record = dyn_cast<CXXRecordDecl>(&D)) {
      // A lambda is reached through its expression, which may be discarded.
      if (Record->isThisDeclarationADefinition() && !Record->isLambda() &&
          Roots.insert(&D).second)
        for (const Decl *Member : Record->decls())
          collect(*Member);
    } else if (isa<DeclaratorDecl>(D) && !D.isImplicit()) {
      enqueue(D);
    }
  }

  template <typename Template> void collectTemplate(const Template &D) {
    bool IsInstantiated = false;
    for (const auto *Instance : D.specializations()) {
      IsInstantiated = true;
      if constexpr (std::is_same_v<Template, FunctionTemplateDecl>)
        Instance =
            Instance->getDefinition() ? Instance->getDefinition() : Instance;
      collect(*Instance);
    }
    // In an editor, a kernel is often not instantiated yet.
    if (!IsInstantiated && Result.Complete &&
        SM.isWrittenInMainFile(SM.getExpansionLoc(D.getLocation())))
      collect(*D.getTemplatedDecl());
  }

  void inspect(const Decl &D) {
    In = dyn_cast<FunctionDecl>(&D);
    if (!In) {
      declare(cast<DeclaratorDecl>(D));
      const auto *Variable = dyn_cast<VarDecl>(&D);
      return walk(Variable ? Variable->getInit() : nullptr);
    }
    if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(In))
      for (const CXXCtorInitializer *Init : Constructor->inits())
        walk(Init->isWritten() ? Init->getInit() : nullptr);
    if (In->doesThisDeclarationHaveABody())
      return walk(In->getBody());
    // An error discards the body of an instantiation, but not its variables.
    for (const Decl *Local : In->decls())
      if (isa<VarDecl>(Local) && !isa<ParmVarDecl>(Local) &&
          In->isInvalidDecl())
        declare(*cast<VarDecl>(Local));
  }

  void walk(const Stmt *Root) {
    SmallVector<const Stmt *, 32> Stack = {Root};
    SmallVector<const Stmt *, 8> Children;
    while (!Stack.empty()) {
      const Stmt *S = Stack.pop_back_val();
      if (!S || isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr, RequiresExpr>(S))
        continue;
      Children.clear();
      if (const auto *If = dyn_cast<IfStmt>(S)) {
        liveParts(*If, Children);
      } else if (const auto *Lambda = dyn_cast<LambdaExpr>(S)) {
        visitLambda(*Lambda);
        llvm::append_range(Children, Lambda->capture_inits());
      } else {
        visit(*S);
        llvm::append_range(Children, S->children());
      }
      llvm::append_range(Stack, llvm::reverse(Children));
    }
  }

  /// A plain `if` on a constant guards an operation as well as `if constexpr`.
  void liveParts(const IfStmt &If, SmallVectorImpl<const Stmt *> &Parts) {
    const Expr *Condition = If.getCond();
    Parts.append({If.getInit(), If.getConditionVariableDeclStmt(), Condition});
    if (Condition && Condition->isInstantiationDependent() &&
        (If.isConstexpr() || !Condition->containsErrors()))
      return;
    bool Taken = false;
    if (Condition && !Condition->isInstantiationDependent() &&
        Condition->EvaluateAsBooleanCondition(Taken, Context))
      Parts.push_back(Taken ? If.getThen() : If.getElse());
    else
      Parts.append({If.getThen(), If.getElse()});
  }

  void visitLambda(const LambdaExpr &Lambda) {
    const FunctionTemplateDecl *Generic = Lambda.getDependentCallOperator();
    if (!Generic)
      return enqueue(*Lambda.getCallOperator());
    for (const FunctionDecl *Instance : Generic->specializations())
      enqueue(*Instance);
  }

  void visit(const Stmt &S) {
    if (const auto *Call = dyn_cast<CallExpr>(&S)) {
      visitCall(*Call);
    } else if (const auto *Failed = dyn_cast<RecoveryExpr>(&S)) {
      if (const UnresolvedLookupExpr *Callee = failedCallee(*Failed))
        addUnresolved(*Failed, *Callee, Failed->subExpressions().drop_front());
    } else if (const auto *Construct = dyn_cast<CXXConstructExpr>(&S)) {
      use(*Construct->getConstructor(), Construct->getLocation(),
          {Construct->getArgs(), Construct->getNumArgs()});
    } else if (const auto *Reference = dyn_cast<DeclRefExpr>(&S)) {
      visitName(*Reference->getDecl(), Reference->getLocation());
    } else if (const auto *Member = dyn_cast<MemberExpr>(&S)) {
      visitName(*Member->getMemberDecl(), Member->getMemberLoc());
    } else if (const auto *Statement = dyn_cast<DeclStmt>(&S)) {
      for (const Decl *Local : Statement->decls()) {
        if (const auto *Variable = dyn_cast<VarDecl>(Local))
          declare(*Variable);
        else if (isa<CXXRecordDecl>(Local))
          collect(*Local);
      }
    }
  }

  void visitName(const ValueDecl &D, SourceLocation Loc) {
    if (const auto *Function = dyn_cast<FunctionDecl>(&D))
      use(*Function, Loc, {});
    const auto *Owner =
        dyn_cast<ClassTemplateSpecializationDecl>(D.getDeclContext());
    if (Owner && D.getIdentifier() && !D.getName().contains("Valid") &&
        Owner->getSpecializedTemplate()->getCanonicalDecl() ==
            &Lib.tileTemplate())
      Result.Exposed.insert(
          cast<ClassTemplateSpecializationDecl>(Owner->getCanonicalDecl()));
  }

  void visitCall(const CallExpr &Call) {
    ArrayRef<const Expr *> Arguments(Call.getArgs(), Call.getNumArgs());
    const FunctionDecl *Callee = Call.getDirectCallee();
    if (!Callee) {
      if (const auto *Name = dyn_cast<UnresolvedLookupExpr>(Call.getCallee()))
        addUnresolved(Call, *Name, Arguments);
    } else if (Lib.isOperation(*Callee)) {
      addSite(Call, Callee->getName(), Arguments);
    } else if (Callee->getOverloadedOperator() == OO_Equal &&
               Arguments.size() == 2 && Lib.tileType(Arguments[0]->getType())) {
      Result.Ties.emplace_back(Arguments[0], Arguments[1]);
    } else {
      bool PassesObject = isa<CXXOperatorCallExpr>(Call) &&
                          isa<CXXMethodDecl>(Callee) && !Arguments.empty() &&
                          Arguments.size() > Callee->getNumParams();
      use(*Callee, Call.getExprLoc(), Arguments.drop_front(PassesObject));
    }
  }

  void addUnresolved(const Expr &Whole, const UnresolvedLookupExpr &Callee,
                     ArrayRef<const Expr *> Arguments) {
    auto IsOperation = [&](const NamedDecl *D) {
      return Lib.isOperation(*D->getUnderlyingDecl());
    };
    const IdentifierInfo *Name = Callee.getName().getAsIdentifierInfo();
    if (Name && llvm::all_of(Callee.decls(), IsOperation) &&
        Callee.getNumDecls() > 0)
      addSite(Whole, Name->getName(), Arguments);
  }

  void addSite(const Expr &Whole, StringRef Name,
               ArrayRef<const Expr *> Arguments) {
    while (!Arguments.empty() && isa<CXXDefaultArgExpr>(Arguments.back()))
      Arguments = Arguments.drop_back();
    Result.Sites.push_back(
        {&Whole, Name, {Arguments.begin(), Arguments.end()}, In});
  }

  /// Follows a use of a function that is not an operation.
  void use(const FunctionDecl &Function, SourceLocation Loc,
           ArrayRef<const Expr *> Arguments) {
    const FunctionDecl *Definition = Function.getDefinition();
    bool IsFollowed =
        Definition && !Definition->isImplicit() && isUsersOwn(*Definition);
    bool IsTraced = false;
    if (IsFollowed) {
      IsTraced = Result.Requests
                     .try_emplace(Function.getCanonicalDecl(),
                                  Request{In, Loc, Arguments})
                     .second;
      if (Result.Complete)
        enqueue(*Definition);
    }
    const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function);
    // Placing a tile does not depend on its shape, and copies are tied by name.
    if ((Function.getIdentifier() && Function.getName() == "TASSIGN") ||
        (Constructor && Constructor->isCopyOrMoveConstructor()))
      return;
    for (auto [Position, Argument] : llvm::enumerate(Arguments)) {
      TileType Type = Lib.tileTypeWithin(Argument->getType());
      if (Type && !IsTraced)
        Result.Untraced.push_back(Argument);
      if (Type && IsFollowed && Position < Definition->getNumParams())
        Result.Ties.emplace_back(Argument, Definition->getParamDecl(Position));
      else if (Type)
        Result.Exposed.insert(Type);
    }
  }

  bool isUsersOwn(const FunctionDecl &Function) {
    if (SM.isInSystemHeader(Function.getLocation()) ||
        implementsOperation(Function))
      return false;
    if (!Lib.ownsFileOf(Function))
      return true;
    // A header may hold both the library and a kernel.
    bool IsInCapitals = Function.getIdentifier() &&
                        Function.getName().upper() == Function.getName();
    return !IsInCapitals && !isWithinPTONamespace(Function);
  }

  void declare(const DeclaratorDecl &D) {
    QualType Type = D.getType();
    if (Type.isNull() || D.isImplicit())
      return;
    if (!Lib.tileTypeWithin(Type))
      return exposeArgumentsOf(Type);
    if (!Type->isReferenceType() && !Type->isPointerType())
      Result.Declarations.push_back({&D, In});

    const auto *Variable = dyn_cast<VarDecl>(&D);
    const Expr *Init = Variable && Variable->getInit()
                           ? Variable->getInit()->IgnoreImplicit()
                           : nullptr;
    if (const auto *Construct = dyn_cast_or_null<CXXConstructExpr>(Init))
      Init = Construct->getNumArgs() == 1 ? Construct->getArg(0) : nullptr;
    if (Init && !isa<InitListExpr>(Init) && Lib.tileTypeWithin(Init->getType()))
      Result.Ties.emplace_back(Init, &D);
  }

  void exposeArgumentsOf(QualType Type) {
    const auto *Wrapper = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
        Type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl());
    if (!Wrapper || Wrapper->isInStdNamespace())
      return;
    for (const TemplateArgument &Argument :
         Wrapper->getTemplateArgs().asArray())
      if (Argument.getKind() == TemplateArgument::Type)
        if (TileType Inner = Lib.tileType(Argument.getAsType()))
          Result.Exposed.insert(Inner);
  }

  Headers &Lib;
  ASTContext &Context;
  const SourceManager &SM;
  Survey Result;
  std::deque<const Decl *> Pending;
  llvm::DenseSet<const Decl *> Roots, Seen;
  bool Collecting = true;
  const FunctionDecl *In = nullptr;
};

} // namespace

Survey survey(const Decl &Root, Headers &Lib, ASTContext &Context) {
  return Surveyor(Lib, Context).run(Root);
}

} // namespace tilelint::pto
