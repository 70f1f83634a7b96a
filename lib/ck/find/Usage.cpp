// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/find/Usage.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/ASTMatchers/ASTMatchFinder.h"

using namespace clang;

namespace tilelint::ck {

/// The class template-id that \p Element stands for, through any aliases.
static std::optional<TemplateId> namedBy(const TemplateArgument &Element) {
  if (Element.getKind() != TemplateArgument::Type)
    return std::nullopt;
  QualType Named = Element.getAsType();
  if (const auto *Expansion = Named->getAs<PackExpansionType>())
    Named = Expansion->getPattern();
  const auto *Id = Named->getAs<TemplateSpecializationType>();
  while (Id && Id->isTypeAlias())
    Id = Id->getAliasedType()->getAs<TemplateSpecializationType>();
  return Id ? asTemplateId(*Id, 0) : std::nullopt;
}

void Usage::noteElementsOf(const Type &T) {
  const auto *List = dyn_cast<TemplateSpecializationType>(&T);
  const TemplateDecl *Template =
      List && !List->isCanonicalUnqualified()
          ? List->getTemplateName().getAsTemplateDecl()
          : nullptr;
  // The standard library packs any type into lists of its own.
  if (!Template || !Template->getIdentifier() ||
      !Template->getTemplateParameters()->hasParameterPack() ||
      Template->getName().starts_with("_"))
    return;
  for (const TemplateArgument &Element : List->template_arguments())
    if (std::optional<TemplateId> Id = namedBy(Element);
        Id && mayBeTunable(*Id->Template))
      ListedAnchors.insert(Id->anchor());
}

bool Usage::isListed(const WrittenList &Written) {
  const TemplateId &Row = Written.Uses.front()->Id;
  const auto &Types = Context.getTypes();
  if (ScannedFrom == ScannedTo)
    ScannedFrom = ScannedTo = Row.Order;
  // A list is made after its elements.
  while (ScannedFrom > Row.Order)
    noteElementsOf(*Types[--ScannedFrom]);
  while (ScannedTo < Types.size())
    noteElementsOf(*Types[ScannedTo++]);
  return ListedAnchors.contains(Row.anchor());
}

static bool isInstantiated(const Use &U) {
  return U.Id.Specialization &&
         U.Id.Specialization->getPointOfInstantiation().isValid();
}

bool Usage::isScreened(const Use &U) {
  if (!Screened) {
    Screened.emplace();
    for (StringRef Name :
         {"TemplateParameterValidator", "RuntimeParameterValidator"})
      if (const auto *Validator = dyn_cast_or_null<ClassTemplateDecl>(
              lookUp(Context, "ck::validation", Name)))
        for (const auto *Each : Validator->specializations())
          if (const TemplateArgument &Op = Each->getTemplateArgs()[0];
              Op.getKind() == TemplateArgument::Type)
            if (const Decl *Class = Op.getAsType()->getAsCXXRecordDecl())
              Screened->insert(Class->getCanonicalDecl());
  }
  return U.Id.Specialization && !isInstantiated(U) &&
         Screened->contains(U.Id.Specialization->getCanonicalDecl());
}

/// Returns whether \p D has any.
bool Usage::collectRegions(const Decl &D, Regions &Found) {
  using namespace ast_matchers;
  const SourceManager &SM = Context.getSourceManager();
  auto InFile = [&](SourceRange Range) {
    return SourceRange(SM.getExpansionLoc(Range.getBegin()),
                       SM.getExpansionRange(Range.getEnd()).getEnd());
  };
  // The branch that an instantiation discards is not discarded for all.
  auto Branches =
      match(decl(forEachDescendant(
                ifStmt(isConstexpr(), unless(isInTemplateInstantiation()))
                    .bind("if"))),
            D, Context);
  for (const BoundNodes &Nodes : Branches) {
    const auto *If = Nodes.getNodeAs<IfStmt>("if");
    if (!If->getCond() || If->getCond()->isValueDependent())
      continue;
    std::optional<const Stmt *> Taken = If->getNondiscardedCase(Context);
    for (const Stmt *Arm : {If->getThen(), If->getElse()})
      if (Taken && Arm && Arm != *Taken)
        Found.Discarded.push_back(InFile(Arm->getSourceRange()));
  }
  auto Functions =
      match(findAll(functionTemplateDecl().bind("template")), D, Context);
  for (const BoundNodes &Nodes : Functions) {
    const auto *Function = Nodes.getNodeAs<FunctionTemplateDecl>("template");
    const FunctionDecl *Pattern = Function->getTemplatedDecl();
    SourceRange Range = Function->getSourceRange();
    if (Pattern->doesThisDeclarationHaveABody() && Pattern->getBody())
      Range.setEnd(Pattern->getBody()->getBeginLoc());
    Found.Signatures.push_back({InFile(Range), Function});
  }
  return !Branches.empty() || !Functions.empty();
}

/// Whether the parser may still add to \p D.
static bool mayGrow(const Decl &D) {
  const auto *Template = dyn_cast<TemplateDecl>(&D);
  const Decl *Inner = Template ? Template->getTemplatedDecl() : &D;
  const auto *Class = dyn_cast_or_null<CXXRecordDecl>(Inner);
  const auto *Function = dyn_cast_or_null<FunctionDecl>(Inner);
  return !D.getNextDeclInContext() || (Function && Function->willHaveBody()) ||
         (Class && Class->isThisDeclarationADefinition() &&
          (Class->isBeingDefined() ||
           llvm::any_of(Class->methods(), [](const CXXMethodDecl *Member) {
             return Member->willHaveBody();
           })));
}

const Usage::Regions &Usage::regionsOf(FileID File) {
  auto [Entry, IsNew] = Files.try_emplace(File);
  Regions &Found = Entry->second;
  if (!IsNew)
    return Found;
  // Each finding of a long table asks again.
  llvm::erase_if(Holders.all()[File], [&](const Decl *D) {
    return !collectRegions(*D, Found) && !mayGrow(*D);
  });
  return Found;
}

static bool mentions(QualType T, const Decl &Class);

static bool mentions(ArrayRef<TemplateArgument> Arguments, const Decl &Class) {
  return llvm::any_of(Arguments, [&](const TemplateArgument &Each) {
    if (Each.getKind() == TemplateArgument::Pack)
      return mentions(Each.getPackAsArray(), Class);
    return Each.getKind() == TemplateArgument::Type &&
           mentions(Each.getAsType(), Class);
  });
}

static bool mentions(QualType T, const Decl &Class) {
  if (const auto *Function = T->getAs<FunctionProtoType>())
    return mentions(Function->getReturnType(), Class) ||
           llvm::any_of(Function->getParamTypes(),
                        [&](QualType Each) { return mentions(Each, Class); });
  if (QualType Pointee = T->getPointeeType(); !Pointee.isNull())
    return mentions(Pointee, Class);
  const auto *Record = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      T->getAsCXXRecordDecl());
  return Record && (declaresSameEntity(Record, &Class) ||
                    mentions(Record->getTemplateArgs().asArray(), Class));
}

bool Usage::isDroppedAt(SourceLocation Loc, const Use &U) {
  const SourceManager &SM = Context.getSourceManager();
  Loc = SM.getExpansionLoc(Loc);
  auto Contains = [&](SourceRange Range) {
    return Range.getBegin() <= Loc && Loc <= Range.getEnd();
  };
  const Regions &Around = regionsOf(SM.getFileID(Loc));
  if (llvm::any_of(Around.Discarded, Contains))
    return true;
  if (!U.Id.Specialization || isInstantiated(U))
    return false;
  // Clang substitutes into every candidate, and calls at most one.
  bool IsInSignature = false;
  for (const Signature &Each : Around.Signatures) {
    if (!Contains(Each.Range))
      continue;
    IsInSignature = true;
    for (const FunctionDecl *Instance : Each.Function->specializations())
      if ((Instance->isReferenced() || Instance->isDefined()) &&
          (mentions(Instance->getType(), *U.Id.Specialization) ||
           mentions(Instance->getTemplateSpecializationArgs()->asArray(),
                    *U.Id.Specialization)))
        return false;
  }
  return IsInSignature;
}

bool Usage::isNeverBuilt(const Use &U, const Sharing &Text) {
  if (isScreened(U) || isDroppedAt(U.Id.anchor(), U))
    return true;
  if (U.Id.Specialization) {
    for (Param P : U.Set.params())
      if (U.Set[P].isKnown())
        for (SourceLocation Loc : Text.originOf(U, P).TemplateUses)
          if (isDroppedAt(Loc, U))
            return true;
    return false;
  }
  // A table is judged as it is written, unless all that is made of it is idle.
  bool HasInstance = false;
  for (const Use *Other : Text.list().Uses) {
    if (!Other->Id.Specialization || !Text.generalizes(U, *Other))
      continue;
    if (!isNeverBuilt(*Other, Text))
      return false;
    HasInstance = true;
  }
  return HasInstance;
}

} // namespace tilelint::ck
