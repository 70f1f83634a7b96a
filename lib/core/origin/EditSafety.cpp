// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/origin/EditSafety.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/TypeLoc.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace tilelint {

using Access = Origin::Access;

/// All the text of the template that \p Owner is or comes from.
static SourceRange templateText(const Decl &Owner) {
  const Decl *Template = &Owner;
  if (const auto *Function = dyn_cast<FunctionDecl>(&Owner)) {
    const FunctionDecl *Pattern = Function->getTemplateInstantiationPattern();
    Template = Pattern ? Pattern->getDescribedFunctionTemplate() : nullptr;
  } else if (const auto *Class = dyn_cast<CXXRecordDecl>(&Owner)) {
    Template = Class = Class->getTemplateInstantiationPattern();
    if (Class && !isa<ClassTemplatePartialSpecializationDecl>(Class))
      Template = Class->getDescribedClassTemplate();
  }
  return Template ? Template->getSourceRange() : SourceRange();
}

static bool isFollowedBy(SourceLocation Loc, tok::TokenKind Kind,
                         const Preprocessor &PP) {
  std::optional<Token> Next =
      Lexer::findNextToken(Loc, PP.getSourceManager(), PP.getLangOpts());
  return Next && Next->is(Kind);
}

std::optional<std::vector<SourceLocation>>
EditSafety::mentionsOf(StringRef Name, SourceLocation Declared, bool IsMember,
                       Origin &O) {
  if (O.Editable == Access::Locked)
    return std::nullopt;
  O.AwaitsRest |= !IsFinished;
  return IsFinished ? Names.of(Name, Declared, IsMember) : std::nullopt;
}

void EditSafety::requirePassingOn(const TemplateParameter &Parameter,
                                  const TemplateDecl *Inner, bool IsDeduced,
                                  Origin &O) {
  if (O.Editable == Access::Locked)
    return;
  auto ArgumentsAt = [&](SourceLocation Name) {
    return lexArgumentsAfterName(Name, PP.getSourceManager(), PP.getLangOpts())
        .Arguments;
  };
  SourceRange Scope = templateText(*Parameter.Owner);
  StringRef Name = Parameter.Declared->getName();
  // A dispatcher passes it to the same parameter in each of its branches.
  size_t Passed = 0;
  std::vector<CharSourceRange> Own = ArgumentsAt(O.List);
  size_t Position =
      llvm::find_if(Own,
                    [&](CharSourceRange Item) {
                      return Item.getBegin() == O.Shown.getBegin();
                    }) -
      Own.begin();
  if (Inner && Inner->getIdentifier() && Position < Own.size())
    for (SourceLocation Use : Names.in(Inner->getName(), Scope)
                                  .value_or(std::vector<SourceLocation>()))
      if (std::vector<CharSourceRange> Items = ArgumentsAt(Use);
          Position < Items.size())
        Passed += Source.text(Items[Position]).rtrim(". ") == Name;

  auto Mentioned = Names.in(Name, Scope);
  if (Mentioned &&
      Mentioned->size() == 1 + IsDeduced + std::max<size_t>(Passed, 1))
    return;
  // A function may use it for its own sizes, which are then meant to follow.
  if (Mentioned && isa<FunctionDecl>(Parameter.Owner))
    O.Caveat = ("what else '" + Name + "' decides").str();
  else
    O.limit(Access::Locked);
}

/// A token says nothing of what it names, so this rules out what it can.
bool EditSafety::mayMeanMember(SourceLocation Mention,
                               const NamedDecl &Member) {
  const SourceManager &SM = PP.getSourceManager();
  if (isFollowedBy(Mention, tok::equal, PP) || SM.isInSystemHeader(Mention))
    return false;
  auto [File, Offset] = SM.getDecomposedLoc(Mention);
  StringRef Before = SM.getBufferData(File).take_front(Offset).rtrim();
  bool IsQualified =
      Before.ends_with("::") || Before.ends_with(".") || Before.ends_with("->");
  if (!IsQualified && !SM.isWrittenInScratchSpace(Mention) &&
      SM.isBeforeInTranslationUnit(
          Mention, cast<Decl>(Member.getDeclContext()->getRedeclContext())
                       ->getBeginLoc()))
    return false;
  const Decl *Around = Known.Uses.Declarations.around(Mention);
  if (Around && Known.IsLibrary(*Around))
    return false;
  // Another config has a member of this name too.
  if (const auto *Template = dyn_cast_or_null<ClassTemplateDecl>(Around))
    Around = Template->getTemplatedDecl();
  const auto *Class = dyn_cast_or_null<CXXRecordDecl>(Around);
  const NamedDecl *Own =
      Class ? Class->lookup(Member.getDeclName()).find_first<NamedDecl>()
            : nullptr;
  return IsQualified || !Own || Own->getLocation() == Member.getLocation();
}

void EditSafety::requireSoleUse(const NamedDecl &Name, Origin &O) {
  requireOfUses(Name, O, [&](SourceLocation Mention) {
    return O.Shown.getBegin() <= Mention && Mention <= O.Shown.getEnd();
  });
}

void EditSafety::requireUseAsArgument(const NamedDecl &Name, Origin &O) {
  requireOfUses(Name, O, [&](SourceLocation Mention) {
    return (O.Shown.getBegin() <= Mention && Mention <= O.Shown.getEnd()) ||
           lexArguments(Mention, PP.getSourceManager(), PP.getLangOpts())
               .Close.isValid();
  });
}

void EditSafety::requireOfUses(
    const NamedDecl &Name, Origin &O,
    llvm::function_ref<bool(SourceLocation)> IsMeant) {
  if (!Name.getIdentifier())
    return O.limit(Access::Locked);
  const DeclContext *Scope = Name.getDeclContext()->getRedeclContext();
  std::optional<std::vector<SourceLocation>> Others;
  if (!Scope->isFunctionOrMethod())
    Others =
        mentionsOf(Name.getName(), Name.getLocation(), Scope->isRecord(), O);
  else if (O.Editable != Access::Locked)
    Others = Names.in(Name.getName(),
                      {Name.getLocation(), cast<Decl>(Scope)->getEndLoc()});
  auto IsOtherUse = [&](SourceLocation Mention) {
    return Mention != Name.getLocation() && !IsMeant(Mention) &&
           (!Scope->isRecord() || mayMeanMember(Mention, Name));
  };
  if (!Others || llvm::any_of(*Others, IsOtherUse))
    O.Caveat = ("the other uses of '" + Name.getName() + "'").str();
}

void EditSafety::requireNoOtherNaming(const TemplateParameter &Parameter,
                                      Origin &O) {
  const auto *Function = dyn_cast<FunctionDecl>(Parameter.Owner);
  const auto *Class = dyn_cast<CXXRecordDecl>(Parameter.Owner);
  if ((!Function && !Class) || O.Editable == Access::Locked ||
      O.Edited.isInvalid())
    return;
  const auto &Owner = *cast<NamedDecl>(Parameter.Owner);
  StringRef Name = Owner.getIdentifier() ? Owner.getName() : "";
  auto IsHarmless = [&](SourceLocation Mention) {
    ArgumentList List =
        lexArgumentsAfterName(Mention, PP.getSourceManager(), PP.getLangOpts());
    // Another call stays as it is, and gets a finding of its own.
    if (llvm::is_contained(O.Enclosing, Mention) ||
        (Function && isFollowedBy(List.Close.isValid() ? List.Close : Mention,
                                  tok::l_paren, PP)))
      return true;
    if (List.Arguments.empty() || templateText(Owner).fullyContains(Mention))
      return templateText(Owner).fullyContains(Mention) &&
             (List.Arguments.empty() || Mention == Owner.getLocation());
    size_t Position = Parameter.FromEnd
                          ? List.Arguments.size() - 1 - *Parameter.FromEnd
                          : Parameter.Position;
    return Position < List.Arguments.size() &&
           Source.isPlain(List.Arguments[Position]) &&
           Source.text(List.Arguments[Position]) != Source.text(O.Shown);
  };
  TemplateSpecializationKind Kind =
      Function ? Function->getTemplateSpecializationKind()
               : Class->getTemplateSpecializationKind();
  auto Others =
      mentionsOf(Name, Owner.getLocation(), Owner.isCXXClassMember(), O);
  // An explicit instantiation is there for other files to name.
  if (Kind != TSK_ImplicitInstantiation || !Others ||
      Text.mayHaveOtherIncluders(O.Shown.getBegin()) ||
      !llvm::all_of(*Others, IsHarmless))
    O.Caveat = ("what else names '" + Name + "' with these arguments").str();
}

void EditSafety::noteDefinition(StringRef Name, SourceLocation Declared,
                                CharSourceRange Value, bool IsMember,
                                Origin &O) {
  O.Trail.push_back({Declared, ("'" + Name + "' is defined here").str()});
  if (Value.isValid() && Source.isPlain(Value) &&
      !Text.mayHaveOtherIncluders(Declared))
    if (auto Mentioned = mentionsOf(Name, Declared, IsMember, O);
        Mentioned && Mentioned->size() == 1) {
      O.Edited = Value;
      return;
    }
  O.limit(Access::Symbolic);
}

void EditSafety::classifyMacro(SourceLocation Loc, Origin &O) {
  const SourceManager &SM = PP.getSourceManager();
  auto MacroAt = [&](SourceLocation InBody) {
    StringRef Name = Lexer::getImmediateMacroName(InBody, SM, PP.getLangOpts());
    return std::pair(Name,
                     PP.getMacroDefinitionAtLoc(PP.getIdentifierInfo(Name),
                                                SM.getExpansionLoc(InBody))
                         .getMacroInfo());
  };
  for (; SM.isMacroArgExpansion(Loc); Loc = SM.getImmediateSpellingLoc(Loc)) {
    SourceLocation Parameter = SM.getImmediateExpansionRange(Loc).getBegin();
    const MacroInfo *Macro = MacroAt(Parameter).second;
    StringRef Name = Source.text(
        CharSourceRange::getTokenRange(SM.getSpellingLoc(Parameter)));
    auto IsParameter = [&](const Token &Tok) {
      return Tok.getIdentifierInfo() &&
             Tok.getIdentifierInfo()->getName() == Name;
    };
    if (!Macro || Macro->isVariadic() ||
        llvm::count_if(Macro->tokens(), IsParameter) != 1)
      O.limit(Access::Locked);
  }
  if (!Loc.isMacroID())
    return;
  auto [Name, Macro] = MacroAt(Loc);
  if (!Macro || Macro->tokens_empty() || O.Edited.isInvalid())
    return O.limit(Access::Locked);
  if (!SM.getFileEntryRefForID(SM.getFileID(Macro->getDefinitionLoc()))) {
    O.Trail.push_back(
        {O.Shown.getBegin(),
         ("'" + Name + "' is defined on the command line").str()});
    return O.limit(Access::Locked);
  }
  CharSourceRange Body = Source.fileRange(
      {Macro->tokens().front().getLocation(), Macro->getDefinitionEndLoc()});
  noteDefinition(Name, Macro->getDefinitionLoc(),
                 Source.text(O.Shown) == Name ? Body : CharSourceRange(),
                 /*IsMember=*/false, O);
}

void EditSafety::classify(const Expr &E, Origin &O) {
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
             !Source.isPlain(O.Shown)) {
    O.limit(Access::Symbolic);
  }
}

void EditSafety::classify(const Type &Numbers, Origin &O) {
  if (Source.isPlain(O.Shown))
    return;
  const auto *Alias = Numbers.getAs<TypedefType>();
  if (!Alias || Source.text(O.Shown).ends_with(">"))
    return O.limit(Access::Symbolic);
  const TypedefNameDecl *Declared = Alias->getDecl();
  noteDefinition(
      Declared->getName(), Declared->getLocation(),
      Source.fileRange(
          Declared->getTypeSourceInfo()->getTypeLoc().getSourceRange()),
      Declared->isCXXClassMember(), O);
}

} // namespace tilelint
