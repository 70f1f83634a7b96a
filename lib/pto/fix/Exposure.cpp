// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/fix/Exposure.h"
#include "clang/AST/RecursiveASTVisitor.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace tilelint::pto {

static constexpr StringRef Callers =
    "the other declarations and callers of the function that takes it";

/// Padding keeps the element type and the valid shape.
static bool survivesPadding(StringRef Member) {
  return Member == "DType" || Member.contains("Valid");
}

/// Whether another tile type could keep a call from choosing \p Template.
static bool isSelective(const FunctionTemplateDecl &Template) {
  return Template.hasAssociatedConstraints() ||
         llvm::any_of(*Template.getTemplateParameters(), [](const Decl *D) {
           if (const auto *Value = dyn_cast<NonTypeTemplateParmDecl>(D))
             return Value->getType()->isInstantiationDependentType() ||
                    (Value->hasDefaultArgument() &&
                     Value->getDefaultArgument().getArgument().isDependent());
           const auto *Type = dyn_cast<TemplateTypeParmDecl>(D);
           return Type && Type->hasDefaultArgument();
         });
}

/// Whether calls of \p Function still reach it, and only they, when the type
/// of a parameter changes.
static bool standsAlone(const FunctionDecl &Function) {
  const FunctionTemplateDecl *Template = Function.getPrimaryTemplate();
  if (Template
          ? isSelective(*Template) ||
                Function.getTemplateSpecializationKind() !=
                    TSK_ImplicitInstantiation
          : Function.getFirstDecl() != Function.getMostRecentDecl() ||
                // Another file may declare it, and the type is in its name.
                (Function.isExternallyVisible() && !Function.isInlined()))
    return false;
  return (Function.isDefined() || Template) && !Function.isExternC() &&
         !Function.isVirtualAsWritten() &&
         Function.getDeclContext()
             ->getRedeclContext()
             ->lookup(Function.getDeclName())
             .isSingleResult();
}

namespace {

class UseFinder : public RecursiveASTVisitor<UseFinder> {
public:
  UseFinder(Headers &Lib, Visibility &Text)
      : Lib(Lib), Text(Text), Context(Lib.tileTemplate().getASTContext()),
        SM(Context.getSourceManager()) {}

  Exposures run(const Survey &Code, ArrayRef<FoldedCall> Calls) {
    const FoldedCall *Next = Calls.begin();
    for (const Site &Where : Code.Sites) {
      bool IsChecked = Next != Calls.end() && Next->Where == &Where;
      Next += IsChecked;
      for (const Expr *Argument : Where.Arguments) {
        if (placesTile(Where.Name))
          expose(Argument->getType(), "the addresses that TASSIGN gives to it "
                                      "and to the tiles after it");
        else if (IsChecked)
          understand(Argument);
      }
    }
    for (const Declaration &D : Code.Declarations)
      if (D.Named->isInvalidDecl() ||
          (D.Enclosing && D.Enclosing->isInvalidDecl()) ||
          Lib.tileTypeWithin(D.Named->getType())->isInvalidDecl())
        expose(D.Named->getType(), "its uses that compile errors hide");
    for (auto [First, Second] : Code.Ties)
      for (TileReference Side : {First, Second})
        understand(dyn_cast<const Expr *>(Side));

    TraverseDecl(const_cast<Decl *>(Code.Root));
    // The visitor reaches neither a generic lambda's instantiations nor a PCH.
    for (const FunctionDecl *Function : Code.Functions)
      if (!Functions.contains(Function))
        TraverseDecl(const_cast<FunctionDecl *>(Function));
    exposeWhatIsNotUnderstood();
    exposeUnseenNames();
    return std::move(Result);
  }

  // NOLINTBEGIN(bugprone-derived-method-shadowing-base-method)
  bool shouldVisitTemplateInstantiations() const { return true; }

  bool TraverseDecl(Decl *D) {
    if (!D || SM.isInSystemHeader(D->getLocation()))
      return true;
    if (!isa<TranslationUnitDecl, NamespaceDecl, LinkageSpecDecl>(D))
      return Lib.code().isForeign(*D) || RecursiveASTVisitor::TraverseDecl(D);
    for (Decl *Member : cast<DeclContext>(D)->noload_decls())
      TraverseDecl(Member);
    return true;
  }

  bool VisitNamedDecl(NamedDecl *D) { return see(D->getLocation()); }

  bool VisitTypedefNameDecl(TypedefNameDecl *D) {
    if (hold(*D, D->getUnderlyingType()) && D->isFirstDecl())
      understand(D->getTypeSourceInfo());
    return true;
  }

  bool VisitFieldDecl(FieldDecl *D) {
    return expose(D->getType(), "the code that relies on its class's layout");
  }

  bool VisitVarDecl(VarDecl *D) {
    if (!hold(*D, D->getType()) || isa<ParmVarDecl>(D))
      return true;
    if (D->isFileVarDecl() ? D->isExternallyVisible() : D->hasExternalStorage())
      expose(D->getType(), "the other files that may declare it");
    const AutoType *Deduced = D->getType()->getContainedAutoType();
    if (Deduced && Deduced->isConstrained())
      expose(D->getType(), OtherUses);
    understand(D->getTypeSourceInfo());
    if (const Expr *Init = D->getInit();
        Init && isa<CXXConstructExpr, InitListExpr>(Init->IgnoreImplicit()))
      understand(Init);
    return true;
  }

  bool VisitFunctionDecl(FunctionDecl *D) {
    Functions.insert(D);
    expose(D->getReturnType(), "the code to which it is returned");
    for (const ParmVarDecl *Parameter : D->parameters()) {
      if (!hold(*D, Parameter->getType()))
        continue;
      understand(Parameter->getTypeSourceInfo());
      if (!standsAlone(*D))
        expose(Parameter->getType(), Callers);
    }
    return true;
  }

  bool VisitLambdaExpr(LambdaExpr *Lambda) {
    for (const Expr *Capture : Lambda->capture_inits())
      if (!isa_and_nonnull<CXXConstructExpr>(Capture))
        understand(Capture);
    return VisitFunctionDecl(Lambda->getCallOperator());
  }

  bool VisitCompoundStmt(CompoundStmt *Block) {
    // The value of a statement is not used, but for that of the last in ({ }).
    for (const Stmt *Statement : Block->body()) {
      const auto *E = dyn_cast<Expr>(Statement);
      if (const auto *Cast = dyn_cast_or_null<ExplicitCastExpr>(E);
          Cast && Cast->getCastKind() == CK_ToVoid)
        understand(Cast->getSubExpr());
      else if (E && isa<CXXOperatorCallExpr>(E->IgnoreImplicit()))
        understand(E);
    }
    return true;
  }

  bool VisitCallExpr(CallExpr *Call) {
    Callees.insert(Call->getCallee()->IgnoreParenImpCasts());
    return true;
  }

  bool VisitMemberExpr(MemberExpr *Member) {
    const ValueDecl &D = *Member->getMemberDecl();
    if (D.getIdentifier() && survivesPadding(D.getName()))
      understand(Member->getBase());
    return see(Member->getMemberLoc());
  }

  bool VisitOverloadExpr(OverloadExpr *Name) { return see(Name->getNameLoc()); }

  bool VisitDeclRefExpr(DeclRefExpr *Name) {
    if (Name->isTypeDependent())
      DependentNames.push_back(Name);
    const auto *Function = dyn_cast<FunctionDecl>(Name->getDecl());
    if (Function && !Callees.contains(Name))
      for (const ParmVarDecl *Parameter : Function->parameters())
        expose(Parameter->getType(), Callers);
    return see(Name->getLocation());
  }

  bool VisitExpr(Expr *E) {
    if (TileType Type = Lib.tileTypeWithin(E->getType()))
      Uses.emplace_back(E->getBeginLoc(), E->getEndLoc(), Type);
    return true;
  }

  bool VisitTypeLoc(TypeLoc Written) {
    TileType Type = Lib.tileType(Written.getType());
    if (Type && !qualifiesSurvivor(Written))
      Uses.emplace_back(Written.getBeginLoc(), Written.getEndLoc(), Type);
    return see(Written.getEndLoc());
  }
  // NOLINTEND(bugprone-derived-method-shadowing-base-method)

private:
  /// By place, so that what holds for an instantiation covers its template.
  using Use = std::tuple<SourceLocation, SourceLocation, TileType>;

  bool expose(QualType Type, StringRef Caveat) {
    if (TileType Tile = Lib.tileTypeWithin(Type))
      Result.try_emplace(Tile, Caveat);
    return true;
  }

  bool see(SourceLocation Name) {
    SeenNames.insert(SM.getSpellingLoc(Name));
    return true;
  }

  /// Notes that the name of \p D stands for \p Type, if that is a tile.
  bool hold(const NamedDecl &D, QualType Type) {
    TileType Tile = Lib.tileTypeWithin(Type);
    if (Tile && D.getIdentifier())
      Holders.emplace_back(&D, Tile);
    return Tile;
  }

  void understand(const Expr *E) {
    while (E) {
      Understood.insert(
          {E->getBeginLoc(), E->getEndLoc(), Lib.tileTypeWithin(E->getType())});
      E = E->IgnoreImplicit();
      if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(E))
        E = Subscript->getBase();
      else
        E = isa<ParenExpr, UnaryOperator>(E) ? cast<Expr>(*E->child_begin())
                                             : nullptr;
    }
  }

  void understand(const TypeSourceInfo *Declared) {
    for (TypeLoc Part = Declared ? Declared->getTypeLoc() : TypeLoc(); Part;
         Part = Part.getNextTypeLoc())
      Understood.insert(
          {Part.getBeginLoc(), Part.getEndLoc(), Lib.tileType(Part.getType())});
  }

  bool qualifiesSurvivor(TypeLoc Written) const {
    auto After = [&](SourceLocation Loc) {
      return Lexer::findNextToken(Loc, SM, Context.getLangOpts());
    };
    std::optional<Token> Next = After(Written.getEndLoc());
    if (!Next || Next->isNot(tok::coloncolon))
      return false;
    Next = After(Next->getLocation());
    return Next && Next->is(tok::raw_identifier) &&
           survivesPadding(Next->getRawIdentifier());
  }

  void exposeWhatIsNotUnderstood() {
    // A branch that every instantiation discards is still in the template.
    llvm::DenseMap<SourceLocation, TileType> Declared;
    for (auto [D, Type] : Holders)
      Declared.try_emplace(D->getLocation(), Type);
    for (const DeclRefExpr *Name : DependentNames)
      if (TileType Type = Declared.lookup(Name->getDecl()->getLocation()))
        Uses.emplace_back(Name->getBeginLoc(), Name->getEndLoc(), Type);
    for (const Use &Each : Uses)
      if (!Understood.contains(Each))
        Result.try_emplace(std::get<TileType>(Each), OtherUses);
  }

  /// A name may stand where the AST has nothing: in a skipped branch, or in an
  /// argument that a macro such as `assert` drops.
  void exposeUnseenNames() {
    FileID Main = SM.getMainFileID();
    SourceLocation Start = SM.getLocForStartOfFile(Main);
    llvm::StringMap<std::vector<SourceLocation>> Unseen;
    forEachIdentifier(SM.getBufferData(Main), [&](StringRef Word, unsigned At) {
      if (!SeenNames.contains(Start.getLocWithOffset(At)))
        Unseen[Word].push_back(Start.getLocWithOffset(At));
    });
    for (auto [D, Type] : Holders) {
      SourceLocation Begin = SM.getFileLoc(D->getLocation()),
                     End = SM.getLocForEndOfFile(Main);
      if (Result.contains(Type) || SM.getFileID(Begin) != Main)
        continue;
      const auto *Scope = cast_or_null<Decl>(D->getParentFunctionOrMethod());
      if (Scope)
        End = SM.getExpansionRange(Scope->getEndLoc()).getEnd();
      ArrayRef<SourceLocation> Places = Unseen[D->getName()];
      const SourceLocation *Next = llvm::upper_bound(Places, Begin);
      if ((Next != Places.end() && *Next < End) ||
          (!Scope && Text.isNamedInSkippedText(D->getName(), Begin)))
        Result.try_emplace(Type,
                           "its uses in the code that this build leaves out");
    }
  }

  Headers &Lib;
  Visibility &Text;
  const ASTContext &Context;
  const SourceManager &SM;
  Exposures Result;
  std::vector<Use> Uses;
  llvm::DenseSet<Use> Understood;
  std::vector<std::pair<const NamedDecl *, TileType>> Holders;
  std::vector<const DeclRefExpr *> DependentNames;
  llvm::DenseSet<SourceLocation> SeenNames;
  llvm::DenseSet<const Expr *> Callees;
  llvm::DenseSet<const FunctionDecl *> Functions;
};

} // namespace

Exposures findExposures(const Survey &Code, ArrayRef<FoldedCall> Calls,
                        Headers &Lib, Visibility &Text) {
  return UseFinder(Lib, Text).run(Code, Calls);
}

} // namespace tilelint::pto
