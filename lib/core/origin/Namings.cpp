// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/origin/Namings.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/TypeLoc.h"
#include "clang/ASTMatchers/ASTMatchFinder.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace tilelint {

static bool findPath(ArrayRef<TemplateArgument> Patterns,
                     const TemplateParameter &Wanted, SelectorPath &Steps);

/// Whether Clang can deduce \p Wanted from \p Pattern. Adds the way to it.
static bool findPath(const TemplateArgument &Pattern,
                     const TemplateParameter &Wanted, SelectorPath &Steps) {
  if (Pattern.getKind() == TemplateArgument::Expression) {
    const auto *Name =
        dyn_cast<DeclRefExpr>(Pattern.getAsExpr()->IgnoreParenImpCasts());
    const auto *Found =
        Name ? dyn_cast<NonTypeTemplateParmDecl>(Name->getDecl()) : nullptr;
    const auto *Declared = dyn_cast<NonTypeTemplateParmDecl>(Wanted.Declared);
    return Found && Declared && Found->getDepth() == Declared->getDepth() &&
           Found->getIndex() == Wanted.Position;
  }
  if (Pattern.getKind() != TemplateArgument::Type)
    return false;
  QualType Named = Pattern.getAsType().getNonReferenceType();
  if (const auto *Found = Named->getAs<TemplateTypeParmType>()) {
    const auto *Declared = dyn_cast<TemplateTypeParmDecl>(Wanted.Declared);
    return Declared && Found->getDepth() == Declared->getDepth() &&
           Found->getIndex() == Wanted.Position;
  }
  const auto *Id = Named->getAs<TemplateSpecializationType>();
  while (Id && Id->isTypeAlias())
    Id = Id->getAliasedType()->getAs<TemplateSpecializationType>();
  return Id && findPath(Id->template_arguments(), Wanted, Steps);
}

static bool findPath(ArrayRef<TemplateArgument> Patterns,
                     const TemplateParameter &Wanted, SelectorPath &Steps) {
  for (auto [Position, Each] : llvm::enumerate(Patterns)) {
    bool IsPack = Each.isPackExpansion();
    if (!findPath(IsPack ? Each.getPackExpansionPattern() : Each, Wanted,
                  Steps))
      continue;
    Steps.push_back(
        {IsPack ? Wanted.FromEnd.value_or(0) : static_cast<unsigned>(Position),
         IsPack});
    return true;
  }
  return false;
}

std::optional<ParameterSource> sourceOf(const TemplateParameter &Parameter,
                                        const TemplateId &Use) {
  ParameterSource From;
  if (const auto *Class =
          dyn_cast<ClassTemplateSpecializationDecl>(Parameter.Owner))
    if (const auto *Partial =
            dyn_cast<ClassTemplatePartialSpecializationDecl *>(
                Class->getSpecializedTemplateOrPartial())) {
      SmallVector<TemplateArgument> Patterns;
      for (const TemplateArgumentLoc &Each :
           Partial->getTemplateArgsAsWritten()->arguments())
        Patterns.push_back(Each.getArgument());
      From.IsDeduced = true;
      return findPath(Patterns, Parameter, From.Steps) ? std::optional(From)
                                                       : std::nullopt;
    }
  const auto *Function = dyn_cast<FunctionTemplateDecl>(Use.Template);
  if (Function && Parameter.Position >= Use.Written.size())
    for (auto [Declared, Given] : llvm::zip(
             Function->getTemplatedDecl()->parameters(), Use.CallArguments))
      if (findPath(TemplateArgument(Declared->getType()), Parameter,
                   From.Steps)) {
        From.Deduced = Given->IgnoreUnlessSpelledInSource();
        From.IsDeduced = true;
        return From;
      }
  if (Parameter.FromEnd &&
      Parameter.Position + *Parameter.FromEnd >= Use.Written.size())
    return std::nullopt;
  From.Steps = {{Parameter.FromEnd.value_or(Parameter.Position),
                 Parameter.FromEnd.has_value()}};
  return From;
}

void Namings::forgetCode() {
  IndexedFiles.clear();
  References.clear();
  FunctionUses.clear();
}

void Namings::indexNewTypes() {
  const auto &Types = Context.getTypes();
  for (; Indexed < Types.size(); ++Indexed) {
    std::optional<TemplateId> Id = asTemplateId(*Types[Indexed], Indexed);
    if (!Id)
      continue;
    if (Id->Specialization)
      NamedAt[Id->Specialization->getCanonicalDecl()].push_back(Indexed);
    else if (isa<TypeAliasTemplateDecl>(Id->Template))
      NamedAt[Id->Template->getCanonicalDecl()].push_back(Indexed);
    if (Types[Indexed]->isInstantiationDependentType() &&
        Id->anchor().isValid())
      Patterns.try_emplace(Id->anchor(), Indexed);
  }
}

bool Namings::isDependentAsWritten(const TemplateId &Id, unsigned Position) {
  indexNewTypes();
  auto Found = Patterns.find(Id.anchor());
  if (Found == Patterns.end() || isa<FunctionTemplateDecl>(Id.Template))
    return false;
  ArrayRef<TemplateArgument> Pattern =
      asTemplateId(*Context.getTypes()[Found->second], 0)->Written;
  auto IsPack = [](const TemplateArgument &A) { return A.isPackExpansion(); };
  // What follows the packs is counted from the end.
  size_t Left = Id.Written.size() - Position;
  if (llvm::any_of(Pattern.take_front(Position), IsPack))
    return Left > Pattern.size() ||
           llvm::any_of(Pattern.take_back(Left), IsPack) ||
           Pattern.take_back(Left).front().isInstantiationDependent();
  return Position >= Pattern.size() ||
         Pattern[Position].isInstantiationDependent();
}

std::optional<TemplateId> Namings::useOf(const Decl &Owner, unsigned Order) {
  if (const auto *Function = dyn_cast<FunctionDecl>(&Owner)) {
    ArrayRef<TemplateId> All = usesOf(*Function);
    return All.empty() ? std::nullopt : std::optional(All.front());
  }
  indexNewTypes();
  auto Uses = NamedAt.find(Owner.getCanonicalDecl());
  if (Uses == NamedAt.end())
    return std::nullopt;
  // A class is named before it is instantiated, and an alias's type is made
  // just after what it stands for.
  auto At = isa<TypeAliasTemplateDecl>(Owner)
                ? llvm::upper_bound(Uses->second, Order)
                : Uses->second.begin();
  if (At == Uses->second.end())
    return std::nullopt;
  return asTemplateId(*Context.getTypes()[*At], *At);
}

ArrayRef<TemplateId> Namings::usesOf(const FunctionDecl &Function) {
  const SourceManager &SM = Context.getSourceManager();
  indexCode(
      SM.getFileID(SM.getExpansionLoc(Function.getPointOfInstantiation())));
  indexCode(SM.getMainFileID());
  return FunctionUses[Function.getCanonicalDecl()];
}

bool Namings::locate(TemplateId &Id) {
  auto Found = TypePlaces.find(Id.Written.data());
  // The main file is the likeliest, and the headers that come late.
  if (Found == TypePlaces.end()) {
    SmallVector<FileID> Files(llvm::make_first_range(Declarations.all()));
    Files.push_back(Context.getSourceManager().getMainFileID());
    while (Found == TypePlaces.end() && !Files.empty()) {
      indexCode(Files.pop_back_val());
      Found = TypePlaces.find(Id.Written.data());
    }
  }
  if (Found == TypePlaces.end())
    return false;
  Id.Name = Found->second.Name;
  Id.Ranges = Found->second.Ranges;
  return true;
}

void Namings::addPlaces(TemplateId &Id, SourceLocation Name,
                        ArrayRef<TemplateArgumentLoc> Arguments) {
  SmallVector<SourceRange, 32> Ranges;
  for (const TemplateArgumentLoc &Each : Arguments)
    Ranges.push_back(Each.getSourceRange());
  Id.Name = Name;
  Id.Ranges = ArrayRef(Ranges).copy(Storage);
}

void Namings::addUse(const Expr &Reference, const CallExpr *Call) {
  const auto *Name = dyn_cast<DeclRefExpr>(&Reference);
  const auto *Member = dyn_cast<MemberExpr>(&Reference);
  const auto *Function =
      dyn_cast_or_null<FunctionDecl>(Name     ? Name->getDecl()
                                     : Member ? Member->getMemberDecl()
                                              : nullptr);
  if (!Function || !Function->getPrimaryTemplate() ||
      !References.insert(&Reference).second)
    return;
  SourceLocation Loc = Name ? Name->getLocation() : Member->getMemberLoc();
  // The point of a member's instantiation is its name, and else its qualifier.
  bool IsFirst = llvm::is_contained({Loc, Reference.getBeginLoc()},
                                    Function->getPointOfInstantiation());
  if (!IsFirst && Name && Name->isNonOdrUse() == NOUR_Unevaluated)
    return;
  ArrayRef<TemplateArgumentLoc> Arguments =
      Name ? Name->template_arguments() : Member->template_arguments();
  SmallVector<TemplateArgument, 32> Written;
  for (const TemplateArgumentLoc &Each : Arguments)
    Written.push_back(Each.getArgument());
  TemplateId Id{Function->getPrimaryTemplate(),
                ArrayRef(Written).copy(Storage)};
  addPlaces(Id, Loc, Arguments);
  if (Call)
    Id.CallArguments =
        ArrayRef<const Expr *>(Call->getArgs(), Call->getNumArgs())
            .drop_front(isa<CXXOperatorCallExpr>(Call) &&
                        isa<CXXMethodDecl>(Function));
  std::vector<TemplateId> &All = FunctionUses[Function->getCanonicalDecl()];
  All.push_back(Id);
  if (IsFirst && All.front().Name != Loc)
    std::swap(All.front(), All.back());
}

/// The matchers also visit the instantiations of a template.
void Namings::indexCode(FileID File) {
  using namespace ast_matchers;
  const SourceManager &SM = Context.getSourceManager();
  if (File.isInvalid() || !IndexedFiles.insert(File).second ||
      SM.isInSystemHeader(SM.getLocForStartOfFile(File)))
    return;
  // A call comes before its callee.
  static const DeclarationMatcher Namers = decl(eachOf(
      forEachDescendant(expr(anyOf(callExpr(), declRefExpr(to(functionDecl()))))
                            .bind("code")),
      forEachDescendant(templateSpecializationTypeLoc().bind("type"))));
  for (const Decl *D : Declarations.of(File)) {
    if (IsLibrary(*D))
      continue;
    SmallVector<BoundNodes, 1> Found = match(Namers, *D, Context);
    if (isa<TemplateDecl>(D) && D != D->getCanonicalDecl())
      llvm::append_range(Found, match(Namers, *D->getCanonicalDecl(), Context));
    for (const BoundNodes &Nodes : Found) {
      if (const auto *Call = Nodes.getNodeAs<CallExpr>("code")) {
        addUse(*Call->getCallee()->IgnoreParenImpCasts(), Call);
      } else if (const auto *Name = Nodes.getNodeAs<Expr>("code")) {
        addUse(*Name, nullptr);
      } else if (auto List = Nodes.getNodeAs<TypeLoc>("type")
                                 ->castAs<TemplateSpecializationTypeLoc>();
                 TemplateId{nullptr, List.getTypePtr()->template_arguments()}
                     .anchor()
                     .isInvalid()) {
        SmallVector<TemplateArgumentLoc> Arguments;
        for (unsigned I = 0; I < List.getNumArgs(); ++I)
          Arguments.push_back(List.getArgLoc(I));
        addPlaces(TypePlaces[List.getTypePtr()->template_arguments().data()],
                  List.getTemplateNameLoc(), Arguments);
      }
    }
  }
}

} // namespace tilelint
