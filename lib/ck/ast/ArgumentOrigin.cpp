// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/ast/ArgumentOrigin.h"
#include "core/ast/ArgumentList.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/TypeLoc.h"
#include "clang/ASTMatchers/ASTMatchFinder.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace tilelint::ck {

using Access = ArgumentOrigin::Access;

struct Tracer::TemplateParameter {
  /// An alias template, or the specialization of a class or function.
  const Decl *Owner;
  unsigned Position;
  const NamedDecl *Declared;
};

/// Strips what Clang adds, but not the mark of a substitution.
static const Expr *asWritten(const Expr *E) {
  while (isa<ImplicitCastExpr, ParenExpr, ConstantExpr>(E))
    E = cast<Expr>(*E->child_begin());
  return E;
}

/// Whether \p Text is a number or a list of them, and names nothing else.
static bool isPlain(StringRef Text) {
  if (Text.ends_with(">"))
    Text = Text.drop_until([](char C) { return C == '<'; })
               .drop_front()
               .drop_back();
  if (Text == "true" || Text == "false")
    return true;
  auto CountOthers = [](StringRef Part) {
    return llvm::count_if(Part, [](char C) {
      return !StringRef("0123456789-, \t\r\n").contains(C);
    });
  };
  return CountOthers(Text) == CountOthers(commentsIn(Text));
}

bool Tracer::hasConditionalParts(const TemplateId &Id, SourceLocation Start) {
  const SourceManager &SM = TU.Context.getSourceManager();
  for (const TemplateArgument &Arg : llvm::reverse(Id.Written)) {
    if (Arg.getKind() != TemplateArgument::Expression || Start.isInvalid())
      continue;
    // The arguments of a pack are written elsewhere.
    SourceLocation Last = SM.getExpansionLoc(Arg.getAsExpr()->getBeginLoc());
    if (!SM.isWrittenInSameFile(Start, Last))
      continue;
    return Text.hasConditionalParts({Start, Last}) ||
           lexArguments(Last, SM, TU.Context.getLangOpts()).StopsAtDirective;
  }
  return false;
}

const Tracer::Listing &Tracer::listingOf(const TemplateId &Id) {
  std::unique_ptr<Listing> &Entry = Listings[{Id.anchor(), Id.Written.size()}];
  if (!Entry) {
    Entry = std::make_unique<Listing>(Listing{Source.argumentRanges(Id), {}});
    SourceLocation Name = Source.nameOf(Id);
    Entry->Starts.push_back(
        Name.isValid()
            ? Name
            : TU.Context.getSourceManager().getExpansionLoc(Id.anchor()));
    auto ExtendTo = [&Starts = Entry->Starts, this](StringRef Mark) {
      if (Starts.back().isInvalid())
        return;
      if (SourceLocation Earlier = Source.markBefore(Starts.back(), Mark);
          Earlier.isValid())
        Starts.push_back(Earlier);
    };
    // A macro may hide the name, but not where the list opens.
    if (Name.isInvalid())
      ExtendTo("<");
    Entry->HasConditionalParts = hasConditionalParts(Id, Entry->Starts.back());
    ExtendTo("=");
  }
  return *Entry;
}

const ArgumentOrigin &Tracer::originOf(const WrittenList &List, const Use &U,
                                       Param P) {
  const ArgumentOrigin *&Known = Traced[{&U, static_cast<unsigned>(P)}];
  if (Known)
    return *Known;
  Uses.indexNewTypes();
  ArgumentOrigin &O = Origins.emplace_back();
  Known = &O;
  O.Editable = Access::Literal;
  follow(U.Id, List.Bound->positionOf(P), P, O);
  if (!MayEdit || O.Edited.isInvalid() ||
      TU.Context.getSourceManager().isInSystemHeader(O.Edited.getBegin()))
    O.Editable = Access::Locked;
  return O;
}

static void limit(ArgumentOrigin &O, Access Most) {
  O.Editable = std::min(O.Editable, Most);
}

/// Clang substitutes into a signature before it has made the function, and so
/// records only the template.
static const Decl *ownerOf(const SubstNonTypeTemplateParmExpr &Value,
                           const ASTContext &Context) {
  const auto *Template =
      dyn_cast<FunctionTemplateDecl>(Value.getAssociatedDecl());
  if (!Template || Value.isValueDependent())
    return Value.getAssociatedDecl();
  std::optional<llvm::APSInt> Number = Value.getIntegerConstantExpr(Context);
  for (const FunctionDecl *Each : Template->specializations())
    if (const TemplateArgument &Given =
            Each->getTemplateSpecializationArgs()->get(Value.getIndex());
        Number && Given.getKind() == TemplateArgument::Integral &&
        llvm::APSInt::isSameValue(Given.getAsIntegral(), *Number) &&
        Each->getPointOfInstantiation().isValid())
      return Each;
  return Template;
}

void Tracer::follow(const TemplateId &Id, unsigned Position, Param P,
                    ArgumentOrigin &O) {
  const SourceManager &SM = TU.Context.getSourceManager();
  const Listing &List = listingOf(Id);
  llvm::append_range(O.Enclosing, List.Starts);
  O.List = List.Starts.front();
  O.HasConditionalParts |= List.HasConditionalParts;
  if (Position >= Id.Written.size()) {
    O.Shown = CharSourceRange::getTokenRange(List.Starts.front());
    return limit(O, Access::Locked);
  }
  const TemplateArgument &Arg = O.Argument = Id.Written[Position];
  const Expr *E = Arg.getKind() == TemplateArgument::Expression
                      ? asWritten(Arg.getAsExpr())
                      : nullptr;
  O.Shown = O.Edited = List.Ranges[Position];
  if (O.Shown.isInvalid()) {
    // Every expansion of a macro's body shows the same place, to be one
    // finding.
    SourceLocation Spelled =
        E ? SM.getSpellingLoc(E->getBeginLoc()) : SourceLocation();
    bool IsInFile =
        Spelled.isValid() && SM.getFileEntryRefForID(SM.getFileID(Spelled));
    O.Shown = CharSourceRange::getTokenRange(IsInFile ? Spelled
                                                      : List.Starts.front());
    if (IsInFile)
      O.Trail.push_back(
          {List.Starts.front(), "in the macro that is expanded here"});
    limit(O, Access::Locked);
  }

  if (const auto *Value = dyn_cast_or_null<SubstNonTypeTemplateParmExpr>(E))
    return followParameter(
        {ownerOf(*Value, TU.Context), Value->getIndex(), Value->getParameter()},
        Id.Order, P, O);
  if (Arg.getKind() == TemplateArgument::Type)
    if (const auto *Type = dyn_cast<SubstTemplateTypeParmType>(Arg.getAsType()))
      return followParameter({Type->getAssociatedDecl(), Type->getIndex(),
                              Type->getReplacedParameter()},
                             Id.Order, P, O);
  if (Uses.isDependentAsWritten(Id, Position))
    return followFormula(Arg, Id.Order, O);
  if (E)
    classifyExpression(*E, O);
  else if (Arg.getKind() == TemplateArgument::Type && isSequence(kindOf(P)))
    classifyType(Arg.getAsType(), O);
}

/// All the text of the template that \p Owner is or comes from.
static SourceRange templateText(const Decl &Owner) {
  const Decl *Template = &Owner;
  if (const auto *Function = dyn_cast<FunctionDecl>(&Owner)) {
    const FunctionDecl *Pattern = Function->getTemplateInstantiationPattern();
    Template = Pattern ? Pattern->getDescribedFunctionTemplate() : nullptr;
  } else if (const auto *Class = dyn_cast<CXXRecordDecl>(&Owner)) {
    const CXXRecordDecl *Pattern = Class->getTemplateInstantiationPattern();
    Template = Pattern ? Pattern->getDescribedClassTemplate() : nullptr;
  }
  return Template ? Template->getSourceRange() : SourceRange();
}

/// The definition of the constant that \p Formula names, through any members
/// and locals of a template that merely pass it on.
static const VarDecl *constantNamedBy(const TemplateArgument &Formula) {
  const VarDecl *Constant = nullptr;
  const Expr *E = Formula.getKind() == TemplateArgument::Expression
                      ? Formula.getAsExpr()
                      : nullptr;
  while (const auto *Name = E ? dyn_cast<DeclRefExpr>(asWritten(E)) : nullptr) {
    const auto *Next = dyn_cast<VarDecl>(Name->getDecl());
    if (!Next || Next == Constant)
      break;
    Constant = Next;
    E = Constant->getAnyInitializer();
  }
  return Constant;
}

/// The alias template, class or function whose arguments \p Formula uses.
static const Decl *substitutedTemplate(const TemplateArgument &Formula,
                                       ASTContext &Context) {
  using namespace ast_matchers;
  auto Substituted =
      anyOf(hasDescendant(substNonTypeTemplateParmExpr().bind("value")),
            hasDescendant(qualType(substTemplateTypeParmType().bind("type"))));
  SmallVector<BoundNodes, 1> Found;
  if (Formula.getKind() == TemplateArgument::Expression)
    Found = match(expr(Substituted), *Formula.getAsExpr(), Context);
  else if (Formula.getKind() == TemplateArgument::Type)
    Found = match(qualType(Substituted), Formula.getAsType(), Context);
  for (const BoundNodes &Nodes : Found) {
    if (const auto *Value =
            Nodes.getNodeAs<SubstNonTypeTemplateParmExpr>("value"))
      return Value->getAssociatedDecl();
    return Nodes.getNodeAs<SubstTemplateTypeParmType>("type")
        ->getAssociatedDecl();
  }
  // A member or a local of the template has worked it out.
  if (Formula.getKind() == TemplateArgument::Expression)
    for (const BoundNodes &Nodes : match(findAll(declRefExpr().bind("name")),
                                         *Formula.getAsExpr(), Context))
      if (const auto *Scope = cast<Decl>(Nodes.getNodeAs<DeclRefExpr>("name")
                                             ->getDecl()
                                             ->getDeclContext());
          isa<ClassTemplateSpecializationDecl, FunctionDecl>(Scope))
        return Scope;
  return nullptr;
}

void Tracer::followFormula(const TemplateArgument &Formula, unsigned Order,
                           ArgumentOrigin &O) {
  limit(O, Access::Locked);
  O.IsComputed = true;
  if (const VarDecl *Constant = constantNamedBy(Formula))
    O.Trail.push_back(
        {Constant->getLocation(),
         "'" + Constant->getNameAsString() + "' is defined here"});

  const Decl *Template = substitutedTemplate(Formula, TU.Context);
  if (const auto *Function = dyn_cast_or_null<FunctionDecl>(Template)) {
    O.ComputedFrom = Function->getPointOfInstantiation();
  } else if (Template) {
    O.ComputedFrom = Uses.placeOfUse(*Template, Order);
    O.AwaitsRest |= O.ComputedFrom.isInvalid() && !IsFinished;
    if (isa<TypeAliasTemplateDecl>(Template) && O.ComputedFrom.isValid())
      O.AliasUses.push_back(O.ComputedFrom);
  }
}

std::optional<std::vector<SourceLocation>>
Tracer::mentionsOf(StringRef Name, SourceLocation Declared, bool IsMember,
                   ArgumentOrigin &O) {
  if (IsFinished)
    return MayEdit ? Names.of(Name, Declared, IsMember) : std::nullopt;
  O.AwaitsRest = true;
  return std::nullopt;
}

/// Other arguments make another class or function, so whatever else names this
/// one would be left behind.
void Tracer::doubtOtherNamings(const NamedDecl &Specialization,
                               unsigned Position, ArgumentOrigin &O) {
  const SourceManager &SM = TU.Context.getSourceManager();
  StringRef Name =
      Specialization.getIdentifier() ? Specialization.getName() : "";
  auto IsAnother = [&](SourceLocation Mention) {
    ArgumentList List =
        lexArgumentsAfterName(Mention, SM, TU.Context.getLangOpts());
    if (Position >= List.Arguments.size())
      return templateText(Specialization).fullyContains(Mention);
    StringRef Given = Source.text(List.Arguments[Position]);
    return List.Arguments[Position].getBegin() == O.Shown.getBegin() ||
           (isPlain(Given) && Given != Source.text(O.Shown));
  };
  const auto *Function = dyn_cast<FunctionDecl>(&Specialization);
  TemplateSpecializationKind Kind =
      Function
          ? Function->getTemplateSpecializationKind()
          : cast<CXXRecordDecl>(Specialization).getTemplateSpecializationKind();
  auto Others = mentionsOf(Name, Specialization.getLocation(),
                           Specialization.isCXXClassMember(), O);
  // An explicit instantiation is there for other files to name.
  if (Kind != TSK_ImplicitInstantiation || !Others ||
      Text.mayHaveOtherIncluders(O.Shown.getBegin()) ||
      !llvm::all_of(*Others, IsAnother))
    O.Doubt = ("what else names '" + Name + "' with these arguments").str();
}

void Tracer::followParameter(const TemplateParameter &From, unsigned Order,
                             Param P, ArgumentOrigin &O) {
  CharSourceRange Parameter = O.Shown;
  O.Edited = {};
  if (!From.Declared || From.Declared->isParameterPack())
    return;
  // What else the parameter decides is not known, so such a change is not safe.
  if (MayEdit &&
      Names.countIn(From.Declared->getName(), templateText(*From.Owner)) != 2U)
    limit(O, Access::Locked);

  constexpr size_t MaxDepth = 64;
  if (const auto *Function = dyn_cast<FunctionDecl>(From.Owner)) {
    followCall(*Function, From.Position, O);
  } else if (std::optional<TemplateId> Outer = Uses.useOf(*From.Owner, Order);
             Outer && Outer->anchor().isValid() &&
             O.Enclosing.size() <= MaxDepth) {
    if (isa<TypeAliasTemplateDecl>(From.Owner))
      O.AliasUses.push_back(Outer->anchor());
    follow(*Outer, From.Position, P, O);
  }
  if (isa<FunctionDecl, CXXRecordDecl>(From.Owner) && isTuning(P) &&
      O.Editable != Access::Locked && O.Edited.isValid())
    doubtOtherNamings(*cast<NamedDecl>(From.Owner), From.Position, O);
  if (O.Shown.getBegin() == Parameter.getBegin()) {
    // The value cannot be shown, as in an explicit instantiation. The use can.
    if (const auto *Class =
            dyn_cast<ClassTemplateSpecializationDecl>(From.Owner))
      O.ComputedFrom = Class->getPointOfInstantiation();
    return;
  }
  O.IsPassedIn = true;
  O.Trail.push_back({Parameter.getBegin(), "the value is passed on here"});
}

void Tracer::followCall(const FunctionDecl &Callee, unsigned Position,
                        ArgumentOrigin &O) {
  SourceLocation Name = Callee.getPointOfInstantiation();
  ArgumentList List = lexArgumentsAfterName(Name, TU.Context.getSourceManager(),
                                            TU.Context.getLangOpts());
  if (Position >= List.Arguments.size())
    return;
  O.Shown = List.Arguments[Position];
  O.Argument = {};
  O.Enclosing.push_back(O.List = Name);
  // Only the text is known, and a name in it may be another parameter.
  if (isPlain(Source.text(O.Shown)))
    O.Edited = O.Shown;
}

void Tracer::noteDefinition(StringRef Name, SourceLocation Declared,
                            CharSourceRange Definition, bool IsMember,
                            ArgumentOrigin &O) {
  O.Trail.push_back({Declared, ("'" + Name + "' is defined here").str()});
  if (Definition.isValid() && isPlain(Source.text(Definition)) &&
      !Text.mayHaveOtherIncluders(Declared))
    if (auto Mentioned = mentionsOf(Name, Declared, IsMember, O);
        Mentioned && Mentioned->size() == 1) {
      O.Edited = Definition;
      return;
    }
  limit(O, Access::Symbolic);
}

void Tracer::classifyMacro(SourceLocation Loc, ArgumentOrigin &O) {
  const SourceManager &SM = TU.Context.getSourceManager();
  auto Definition = [&](SourceLocation InBody) {
    StringRef Name =
        Lexer::getImmediateMacroName(InBody, SM, TU.Context.getLangOpts());
    return std::pair(Name,
                     TU.PP
                         .getMacroDefinitionAtLoc(TU.PP.getIdentifierInfo(Name),
                                                  SM.getExpansionLoc(InBody))
                         .getMacroInfo());
  };
  for (; SM.isMacroArgExpansion(Loc); Loc = SM.getImmediateSpellingLoc(Loc)) {
    SourceLocation Parameter = SM.getImmediateExpansionRange(Loc).getBegin();
    const MacroInfo *Macro = Definition(Parameter).second;
    StringRef Name = Source.text(
        CharSourceRange::getTokenRange(SM.getSpellingLoc(Parameter)));
    auto IsParameter = [&](const Token &Tok) {
      return Tok.getIdentifierInfo() &&
             Tok.getIdentifierInfo()->getName() == Name;
    };
    if (!Macro || Macro->isVariadic() ||
        llvm::count_if(Macro->tokens(), IsParameter) != 1)
      limit(O, Access::Locked);
  }
  if (!Loc.isMacroID())
    return;
  auto [Name, Macro] = Definition(Loc);
  if (!Macro || Macro->tokens_empty() || O.Edited.isInvalid())
    return limit(O, Access::Locked);
  if (!SM.getFileEntryRefForID(SM.getFileID(Macro->getDefinitionLoc()))) {
    O.Trail.push_back(
        {O.Shown.getBegin(),
         ("'" + Name + "' is defined on the command line").str()});
    return limit(O, Access::Locked);
  }
  CharSourceRange Body = Source.fileRange(
      {Macro->tokens().front().getLocation(), Macro->getDefinitionEndLoc()});
  noteDefinition(Name, Macro->getDefinitionLoc(),
                 Source.text(O.Shown) == Name ? Body : CharSourceRange(),
                 /*IsMember=*/false, O);
}

void Tracer::classifyExpression(const Expr &E, ArgumentOrigin &O) {
  if (E.getBeginLoc().isMacroID()) {
    size_t Steps = O.Trail.size();
    classifyMacro(E.getBeginLoc(), O);
    if (O.Trail.size() != Steps)
      return;
  }
  const auto *Name = dyn_cast<DeclRefExpr>(&E);
  const auto *Constant = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
  if (Constant && Constant->getInit() && Constant->getIdentifier()) {
    bool IsShared = Constant->getTemplateInstantiationPattern() ||
                    Constant->getInit()->getBeginLoc().isMacroID();
    noteDefinition(
        Constant->getName(), Constant->getLocation(),
        IsShared ? CharSourceRange()
                 : Source.fileRange(Constant->getInit()->getSourceRange()),
        Constant->isCXXClassMember(), O);
  } else if (!(Name && E.getType()->isScopedEnumeralType()) &&
             !isPlain(Source.text(O.Shown))) {
    limit(O, Access::Symbolic);
  }
}

void Tracer::classifyType(QualType T, ArgumentOrigin &O) {
  if (isPlain(Source.text(O.Shown)))
    return;
  const auto *Alias = T->getAs<TypedefType>();
  if (!Alias || Source.text(O.Shown).ends_with(">"))
    return limit(O, Access::Symbolic);
  const TypedefNameDecl *Declared = Alias->getDecl();
  noteDefinition(
      Declared->getName(), Declared->getLocation(),
      Source.fileRange(
          Declared->getTypeSourceInfo()->getTypeLoc().getSourceRange()),
      Declared->isCXXClassMember(), O);
}

} // namespace tilelint::ck
