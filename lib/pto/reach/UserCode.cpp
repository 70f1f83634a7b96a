// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/reach/UserCode.h"
#include "pto/reach/Statements.h"
#include "pto/reach/TileMentions.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclFriend.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include <deque>

using namespace clang;

namespace tilelint::pto {

/// The declaration of \p D that has its code.
static const DeclaratorDecl &definitionOf(const DeclaratorDecl &D) {
  const DeclaratorDecl *Definition = nullptr;
  if (const auto *Function = dyn_cast<FunctionDecl>(&D))
    Definition = Function->getDefinition();
  else if (const auto *Variable = dyn_cast<VarDecl>(&D))
    Definition = Variable->getInitializingDeclaration();
  return Definition ? *Definition : D;
}

static bool isImplicitInstantiation(const Decl &D) {
  if (const auto *Function = dyn_cast<FunctionDecl>(&D))
    return Function->getTemplateSpecializationKind() ==
           TSK_ImplicitInstantiation;
  const auto *Class = dyn_cast<CXXRecordDecl>(D.getDeclContext());
  return Class &&
         Class->getTemplateSpecializationKind() == TSK_ImplicitInstantiation;
}

/// Whether \p D runs only if this translation unit uses it.
static bool needsUser(const DeclaratorDecl &D) {
  const auto *Function = dyn_cast<FunctionDecl>(&D);
  if (!Function)
    return isa<FieldDecl, ParmVarDecl>(D);
  if (Function->getTemplateSpecializationKind() ==
      TSK_ExplicitInstantiationDefinition)
    return false;
  return Function->isInlined() || Function->isTemplateInstantiation() ||
         Function->isTemplated() || !Function->isExternallyVisible();
}

namespace {

struct Node : Body {
  struct Use {
    const Stmt *At;
    Node *Target;
  };
  std::vector<Use> Uses = {};
  std::vector<Node *> Users = {};
};

/// Walks by hand: a matcher over the translation unit would visit the library's
/// instantiations, which are most of it, and none from a preamble.
class Explorer {
public:
  Explorer(ASTContext &Context, LibraryCode &Library, UsedDeclarations *Used)
      : SM(Context.getSourceManager()), Library(Library), Used(Used) {}

  std::vector<Body> run(const Decl &Root) {
    collect(Root);
    for (size_t I = 0; addCandidates(), I < Nodes.size(); ++I)
      explore(Nodes[I]);
    // A lambda that nothing is seen to call runs where it is written.
    for (auto [Writer, Lambda] : Lambdas)
      if (Lambda.Target->Users.empty() &&
          (Writer->Owner->isTemplated() ||
           !Mentioned.isOnlyMentioned(*Lambda.Target->Owner)))
        link(*Writer, Lambda);
    traceControlFlow();
    enterRoots();

    std::vector<Body> Result;
    for (Node &N : Nodes) {
      if (Used && N.Entered != Reach::Possible)
        continue;
      if (Used)
        Used->insert(N.Owner->getCanonicalDecl());
      Result.push_back(std::move(N));
    }
    return Result;
  }

private:
  /// Finds the functions and variables under \p D.
  void collect(const Decl &D) {
    if (SM.isInSystemHeader(D.getLocation()))
      return;
    if (isa<TranslationUnitDecl, NamespaceDecl, LinkageSpecDecl, ExportDecl>(
            D)) {
      // What a precompiled header holds is reached through its uses.
      for (const Decl *Member : cast<DeclContext>(D).noload_decls())
        collect(*Member);
      return;
    }
    if (const auto *Named = dyn_cast<NamedDecl>(&D))
      Library.notice(*Named);
    if (!isa<DeclaratorDecl, TemplateDecl, CXXRecordDecl, FriendDecl>(D) ||
        Library.isForeign(D) || !Collected.insert(&D).second)
      return;

    if (const auto *Friend = dyn_cast<FriendDecl>(&D)) {
      if (const NamedDecl *Befriended = Friend->getFriendDecl();
          Befriended && Befriended->getAsFunction())
        collect(*Befriended);
    } else if (const auto *Function = dyn_cast<FunctionTemplateDecl>(&D)) {
      collectTemplate(*Function);
    } else if (const auto *Class = dyn_cast<ClassTemplateDecl>(&D)) {
      collectTemplate(*Class);
    } else if (const auto *Variable = dyn_cast<VarTemplateDecl>(&D)) {
      collectTemplate(*Variable);
    } else if (const auto *Record = dyn_cast<CXXRecordDecl>(&D)) {
      // A lambda is reached through its expression, which may be discarded.
      if (Record->isThisDeclarationADefinition() && !Record->isLambda())
        for (const Decl *Member : Record->decls())
          collect(*Member);
    } else if (isa<DeclaratorDecl>(D) && !D.isImplicit()) {
      collectDeclarator(cast<DeclaratorDecl>(D));
    }
  }

  template <typename Template> void collectTemplate(const Template &D) {
    for (const auto *Instance : D.specializations())
      collect(*Instance);
    collect(*D.getTemplatedDecl());
  }

  void collectDeclarator(const DeclaratorDecl &D) {
    Candidates.push_back(D.isTemplated() ? &D : &definitionOf(D));
    if (const auto *Function = dyn_cast<FunctionDecl>(&D))
      for (const ParmVarDecl *Parameter : Function->parameters())
        if (codeOf(*Parameter) && !Parameter->hasInheritedDefaultArg())
          Candidates.push_back(Parameter);
  }

  /// Only after collecting is it known which headers are the library's, and
  /// which templates have been instantiated.
  void addCandidates() {
    if (Candidates.empty())
      return;
    llvm::DenseMap<SourceLocation, bool> InstanceHasCode;
    llvm::DenseSet<SourceLocation> Failed;
    for (const DeclaratorDecl *D : Candidates) {
      if (D->isTemplated())
        continue;
      InstanceHasCode[D->getLocation()] |= codeOf(*D) != nullptr;
      if (D->isInvalidDecl())
        Failed.insert(D->getLocation());
    }
    for (const DeclaratorDecl *D : std::exchange(Candidates, {})) {
      bool IsGeneric = D->isTemplated() || isImplicitInstantiation(*D);
      if (Library.isForeign(*D) || (IsGeneric && Library.ownsFileOf(*D)))
        continue;
      auto Instance = InstanceHasCode.find(D->getLocation());
      if (D->isTemplated() && Instance != InstanceHasCode.end() &&
          (Instance->second || !codeOf(*D))) {
        Mentioned.addTemplate(*D);
        continue;
      }
      if (!Used || (!D->isTemplated() && isKnownToRun(*D)))
        nodeOf(*D).FailsToInstantiate =
            D->isTemplated() && Failed.contains(D->getLocation());
    }
  }

  bool isKnownToRun(const DeclaratorDecl &D) const {
    return !needsUser(D) || (isa<FieldDecl>(D) && !codeOf(D)) ||
           Used->contains(D.getCanonicalDecl());
  }

  Node &nodeOf(const DeclaratorDecl &D) {
    Node *&Slot = ByOwner[&D];
    if (!Slot)
      Slot = &Nodes.emplace_back(Node{{&D}});
    return *Slot;
  }

  static void link(Node &User, Node::Use Edge) {
    User.Uses.push_back(Edge);
    if (Edge.Target != &User)
      Edge.Target->Users.push_back(&User);
  }

  void explore(Node &N) {
    N.Statements = statementsOf(*N.Owner);
    Mentioned.addClosuresOf(*N.Owner);
    for (const Stmt *S : N.Statements) {
      N.LeadsToTiles = N.LeadsToTiles || concernsTiles(*S, Library);
      forEachUse(*S, Library, [&](const DeclaratorDecl &D) {
        if (!Library.isForeign(D) &&
            !(Used && Used->contains(D.getCanonicalDecl())))
          link(N, {S, &nodeOf(definitionOf(D))});
      });
      if (const auto *Lambda = dyn_cast<LambdaExpr>(S))
        for (const FunctionDecl *Call :
             callOperators(*Lambda->getLambdaClass()))
          Lambdas.push_back({&N, {S, &nodeOf(*Call)}});
      if (const auto *Statement = dyn_cast<DeclStmt>(S))
        for (const Decl *Local : Statement->decls()) {
          Mentioned.addClosuresOf(*Local);
          if (isa<CXXRecordDecl>(Local))
            collect(*Local);
        }
    }
  }

  /// Builds a graph only for the bodies that lead to tiles.
  void traceControlFlow() {
    std::vector<Node *> Stack;
    for (Node &N : Nodes) {
      // What a function that is yet to be instantiated holds is not known.
      N.LeadsToTiles |= Used && !codeOf(*N.Owner);
      if (N.LeadsToTiles)
        Stack.push_back(&N);
    }
    while (!Stack.empty()) {
      Node &N = *Stack.back();
      Stack.pop_back();
      if (const Stmt *Code = codeOf(*N.Owner))
        N.Flow = ControlFlow(*N.Owner, *Code);
      for (Node *User : N.Users)
        if (!std::exchange(User->LeadsToTiles, true))
          Stack.push_back(User);
    }
  }

  /// What nothing is seen to use may be for another file, or its user may have
  /// been discarded after an error.
  void enterRoots() {
    for (Node &N : Nodes)
      if (!needsUser(*N.Owner))
        enter(N, Reach::Possible);
      else if (N.Users.empty())
        enter(N, N.LeadsToTiles && Mentioned.isOnlyMentioned(*N.Owner)
                     ? Reach::Never
                     : Reach::Possible);
    // Functions that only use each other are left.
    for (Node &N : Nodes)
      if (!Visited.contains(&N))
        enter(N, Reach::Possible);
  }

  void enter(Node &Root, Reach Start) {
    SmallVector<std::pair<Node *, Reach>> Stack = {{&Root, Start}};
    while (!Stack.empty()) {
      auto [N, Level] = Stack.pop_back_val();
      if (!Visited.insert(N).second && Level <= N->Entered)
        continue;
      N->Entered = Level;
      for (auto [At, Target] : N->Uses)
        Stack.emplace_back(Target, N->reachOf(*At));
    }
  }

  const SourceManager &SM;
  LibraryCode &Library;
  /// Null if the whole translation unit is explored.
  UsedDeclarations *Used;
  llvm::DenseSet<const Decl *> Collected;
  std::vector<const DeclaratorDecl *> Candidates;
  std::deque<Node> Nodes;
  llvm::DenseMap<const Decl *, Node *> ByOwner;
  std::vector<std::pair<Node *, Node::Use>> Lambdas;
  llvm::DenseSet<const Node *> Visited;
  TileMentions Mentioned;
};

} // namespace

std::vector<Body> findUserCode(ASTContext &Context, LibraryCode &Library) {
  return Explorer(Context, Library, nullptr)
      .run(*Context.getTranslationUnitDecl());
}

std::vector<Body> findNewUserCode(const Decl &Parsed, LibraryCode &Library,
                                  UsedDeclarations &Used) {
  return Explorer(Parsed.getASTContext(), Library, &Used).run(Parsed);
}

} // namespace tilelint::pto
