// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/origin/Tracer.h"
#include "core/origin/TraceProgress.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace tilelint {

using Access = Origin::Access;
using Next = Definitions::Next;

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
  SourceLocation Key = Id.Name.isValid() ? Id.Name : Id.anchor();
  std::unique_ptr<Listing> &Entry = Listings[{Key, Id.Written.size()}];
  if (!Entry) {
    Entry = std::make_unique<Listing>(Listing{Source.argumentRanges(Id), {}});
    SourceLocation Name = Source.nameOf(Id);
    Entry->Starts.push_back(
        Name.isValid() ? Name
                       : TU.Context.getSourceManager().getExpansionLoc(Key));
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

void Tracer::finish() {
  Safety.IsFinished = true;
  Known.Uses.forgetCode();
}

/// Reading the user's code again for each finding would cost quadratic time.
bool Tracer::mayReadCode(Origin &O) const {
  bool MayRead = isFinished() || TU.Out.options().failFast();
  O.AwaitsRest |= !MayRead;
  return MayRead;
}

Origin Tracer::trace(const Question &Asked) {
  Progress Now{&Asked};
  Origin &O = Now.O;
  if (!Asked.IsForEdit)
    O.limit(Access::Locked);
  Now.Steps.assign(Asked.Within.begin(), Asked.Within.end());
  Now.Steps.push_back({Asked.Position});
  followArgument(Asked.Id, Now);
  if (!Now.Steps.empty() && Asked.IsOfConfig)
    O = {};
  if (O.Edited.isInvalid() ||
      TU.Context.getSourceManager().isInSystemHeader(O.Edited.getBegin()))
    O.limit(Access::Locked);
  return std::move(Now.O);
}

void Tracer::followArgument(TemplateId Id, Progress &Now) {
  const SourceManager &SM = TU.Context.getSourceManager();
  Origin &O = Now.O;
  // Finding the text of a list is costly, and the value is not in this one.
  if (unsigned At = Now.Steps.back().positionIn(Id);
      Now.Asked->IsOfConfig && Now.Steps.size() > 1 && At < Id.Written.size()) {
    Now.Steps.pop_back();
    Now.Qualifier = nullptr;
    O.Order = Id.Order;
    return follow(termOf(Id.Written[At]), /*IsDependent=*/false, Now);
  }
  if (Id.Name.isInvalid() && Id.anchor().isInvalid() &&
      !(mayReadCode(O) && Known.Uses.locate(Id)))
    return;
  unsigned Position = Now.Steps.pop_back_val().positionIn(Id);
  Now.IsOfMember &= !Now.Steps.empty();
  const Listing &List = listingOf(Id);
  llvm::append_range(O.Enclosing, List.Starts);
  O.List = List.Starts.front();
  O.HasConditionalParts |= List.HasConditionalParts;
  O.Order = Id.Order;
  Now.Inner = Now.Depth > 0 ? Id.Template : nullptr;
  Now.Qualifier = nullptr;
  if (Position >= Id.Written.size()) {
    O.Shown = CharSourceRange::getTokenRange(List.Starts.front());
    O.Value = nullptr;
    return O.limit(Access::Locked);
  }
  Term T = O.Value = termOf(Id.Written[Position]);
  O.Shown = O.Edited = List.Ranges[Position];
  if (O.Shown.isInvalid()) {
    // Every expansion of a macro's body shows the same place, to be one
    // finding.
    const Expr *E = expressionOf(asWritten(T));
    SourceLocation Spelled =
        E ? SM.getSpellingLoc(E->getBeginLoc()) : SourceLocation();
    bool IsInFile =
        Spelled.isValid() && SM.getFileEntryRefForID(SM.getFileID(Spelled));
    O.Shown = CharSourceRange::getTokenRange(IsInFile ? Spelled
                                                      : List.Starts.front());
    if (IsInFile)
      O.Trail.push_back(
          {List.Starts.front(), "in the macro that is expanded here"});
    // The types of a pack have no text of their own either.
    if (std::optional<Definition> Named = definitionOf(T);
        !Named || !Named->Parameter || !Named->Parameter->FromEnd)
      O.limit(Access::Locked);
  }
  if (Now.Asked->IsOfConfig)
    return follow(T, /*IsDependent=*/false, Now);
  follow(T,
         Id.Name.isValid() ? namesParameter(T)
                           : Known.Uses.isDependentAsWritten(Id, Position),
         Now);
}

/// Locals and a class's own members count for what they are defined as.
bool Tracer::namesParameter(Term T) {
  return Known.walk(T, 0, [](Term Part, const Definition *Named) {
    const auto *Name =
        dyn_cast_or_null<DeclRefExpr>(expressionOf(asWritten(Part)));
    if ((Named && Named->Parameter) ||
        (Name && isa<ParmVarDecl>(Name->getDecl())) ||
        isa_and_nonnull<SizeOfPackExpr>(expressionOf(asWritten(Part))))
      return Next::Stop;
    return Named && !qualifierOf(Part) && !isa<FunctionDecl>(Named->Name) &&
                   !Named->Name->getDeclContext()->isFileContext()
               ? Next::Enter
               : Next::Pass;
  });
}

/// \p IsDependent says that the use of a template decides what \p T means.
void Tracer::follow(Term T, bool IsDependent, Progress &Now) {
  // Clang allows as many nested instantiations.
  constexpr unsigned MaxDepth = 1024;
  std::optional<Definition> Named = definitionOf(T);
  if (++Now.Depth > MaxDepth) {
    Now.O.IsComputed = true;
    return Now.O.limit(Access::Locked);
  }
  if (Now.Asked->IsOfConfig)
    return followConfig(T, Now);
  if (Named && Named->Parameter)
    return followParameter(*Named->Parameter, Now);
  if (!Now.Steps.empty())
    return followInto(T, Now);

  // The member of `Config<256>` is chosen there, whoever names it.
  std::optional<Definition> Inner =
      Named ? definitionOf(Named->Value) : std::nullopt;
  if (IsDependent || (Inner && Inner->Parameter && qualifierOf(T))) {
    if (Named || isa_and_nonnull<MemberExpr>(expressionOf(asWritten(T)))) {
      Progress Tried = Now;
      followInto(T, Tried);
      Now.O.AwaitsRest |= Tried.O.AwaitsRest;
      if (Tried.hasArrived()) {
        Now = std::move(Tried);
        return;
      }
    }
    if (IsDependent)
      return followEntries(T, Now) ? void() : followFormula(T, Now);
  }
  if (const Expr *E = expressionOf(asWritten(T)))
    Safety.classify(*E, Now.O);
  else if (T && Now.Asked->IsTuning)
    Safety.classify(*cast<const Type *>(T), Now.O);
}

/// Leaves the steps as they are, or says that the value is computed, if \p T is
/// nothing that it can go into.
void Tracer::followInto(Term T, Progress &Now) {
  Origin &O = Now.O;
  if (std::optional<Definition> Named = definitionOf(T)) {
    if (Named->Parameter)
      return followParameter(*Named->Parameter, Now);
    return followName(T, *Named, Now);
  }
  if (const auto *Named = dyn_cast_if_present<const Type *>(asWritten(T))) {
    const auto *List = dyn_cast<TemplateSpecializationType>(Named);
    std::optional<TemplateId> Id = asTemplateId(*Named, O.Order);
    if (Id && !Now.Steps.back().Field)
      return List->isTypeAlias() ? followAlias(*List, Now)
                                 : followArgument(*Id, Now);
    return;
  }
  const Expr *E = expressionOf(asWritten(T));
  if (const auto *Member = dyn_cast_or_null<MemberExpr>(E)) {
    const auto *Field = dyn_cast<FieldDecl>(Member->getMemberDecl());
    O.IsComputed = !Field;
    if (!Field)
      return;
    Safety.requireSoleUse(*Field, O);
    Now.Steps.push_back({Field->getFieldIndex(), false, Field});
    Now.IsOfMember = true;
    return follow(Member->getBase(), /*IsDependent=*/true, Now);
  }
  if (const auto *Made = dyn_cast_or_null<CXXFunctionalCastExpr>(E))
    return followInto(Made->getSubExpr(), Now);
  const auto *List = dyn_cast_or_null<InitListExpr>(E);
  const FieldDecl *Field = Now.Steps.back().Field;
  const CXXRecordDecl *Class =
      List ? E->getType()->getAsCXXRecordDecl() : nullptr;
  if (!Class || !Field || Field->getParent() != Class || Class->isUnion() ||
      Class->getNumBases() > 0 || Field->getFieldIndex() >= List->getNumInits())
    return;
  const Expr *Init = List->getInit(Now.Steps.pop_back_val().Index);
  Now.IsOfMember &= !Now.Steps.empty();
  if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(Init)) {
    Init = Default->getExpr();
    O.Caveat = "the other objects that take this default";
  }
  O.Shown = O.Edited = Source.fileRange(Init->getSourceRange());
  O.Value = Init;
  O.IsComputed = O.Shown.isInvalid();
  if (!O.IsComputed)
    follow(Init, namesParameter(Init), Now);
}

/// An alias such as `S<4, 64, 1>` passes its arguments on to the class in which
/// the next step is counted. That is not worth a note.
void Tracer::followAlias(const TemplateSpecializationType &Alias,
                         Progress &Now) {
  SmallVector<const TemplateSpecializationType *, 2> Lists = {&Alias};
  while (Lists.back() && Lists.back()->isTypeAlias())
    Lists.push_back(
        Lists.back()->getAliasedType()->getAs<TemplateSpecializationType>());
  std::optional<TemplateId> Id =
      Lists.back() ? asTemplateId(*Lists.pop_back_val(), Now.O.Order)
                   : std::nullopt;
  Selector Step = Now.Steps.back();
  while (Id && !Lists.empty()) {
    unsigned Position = Step.positionIn(*Id);
    std::optional<Definition> Named =
        Position < Id->Written.size()
            ? definitionOf(termOf(Id->Written[Position]))
            : std::nullopt;
    Id = asTemplateId(*Lists.pop_back_val(), Now.O.Order);
    if (!Id || !Named || !Named->Parameter ||
        !declaresSameEntity(Named->Parameter->Owner, Id->Template))
      return;
    const TemplateParameter &Parameter = *Named->Parameter;
    if (!Known.IsLibrary(*Id->Template))
      Safety.requirePassingOn(Parameter, /*Inner=*/nullptr,
                              /*IsDeduced=*/false, Now.O);
    Step = {Parameter.FromEnd.value_or(Parameter.Position),
            Parameter.FromEnd.has_value()};
  }
  if (!Id)
    return;
  Now.Steps.back() = Step;
  followArgument(*Id, Now);
}

void Tracer::followName(Term T, const Definition &Named, Progress &Now) {
  Origin &O = Now.O;
  CharSourceRange Value = Source.fileRange(Named.Text);
  if (isa<FunctionDecl>(Named.Name) || Known.IsLibrary(*Named.Name) ||
      Value.isInvalid()) {
    O.IsComputed = true;
    return;
  }
  if (!Now.IsOfMember)
    Safety.requireSoleUse(*Named.Name, O);
  // The member of a template only passes on what the use has written.
  if (!namesParameter(Named.Value) &&
      Text.mayHaveOtherIncluders(Value.getBegin()))
    O.Caveat = "the other files that include this header";
  // The member says nothing of the use that has chosen its class.
  SourceLocation Chosen;
  if (!namesParameter(Named.Value))
    Known.walk(qualifierOf(T), O.Order, [&](Term, const Definition *Class) {
      if (!Class || !Class->Parameter)
        return Next::Enter;
      Chosen = inputOf(*Class->Parameter, Now);
      return Next::Stop;
    });
  SourceLocation Before = O.Shown.getBegin();
  if (Chosen.isValid())
    O.Enclosing.push_back(Chosen);
  O.Shown = O.Edited = Value;
  O.Value = Named.Value;
  O.List = TU.Context.getSourceManager().getFileLoc(Named.Name->getLocation());
  O.Enclosing.push_back(O.List);
  const DeclContext *Scope = Named.Name->getDeclContext()->getRedeclContext();
  if (const auto *Class = dyn_cast<CXXRecordDecl>(Scope))
    O.Enclosing.push_back(Class->getLocation());
  Now.Qualifier = qualifierOf(T);
  Now.Inner = nullptr;
  follow(Named.Value, namesParameter(Named.Value), Now);
  if (Chosen.isValid())
    O.Trail.push_back({Chosen, "its class is chosen here"});
  Now.passedOnAt(Before);
}

void Tracer::followParameter(const TemplateParameter &Parameter,
                             Progress &Now) {
  Origin &O = Now.O;
  SourceLocation Before = O.Shown.getBegin();
  O.Edited = {};
  bool IsOfMember = Now.IsOfMember;
  if (!followQualifier(Parameter, Now))
    followUse(Parameter, Now);
  if (Now.Asked->IsTuning && !IsOfMember)
    Safety.requireNoOtherNaming(Parameter, O);
  Now.passedOnAt(Before);
  if (O.Shown.getBegin() != Before || !O.Inputs.empty())
    return;
  // The value cannot be shown, as in an explicit instantiation. The use can.
  if (SourceLocation Use = pointOfInstantiation(*Parameter.Owner);
      Use.isValid())
    O.Inputs.push_back(Use);
}

/// A class may have many namings, and the qualifier says which one is meant.
bool Tracer::followQualifier(const TemplateParameter &Parameter,
                             Progress &Now) {
  const auto *Class = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      Now.Qualifier ? Now.Qualifier->getAsCXXRecordDecl() : nullptr);
  if (!Class || !declaresSameEntity(Class, Parameter.Owner) ||
      isa<ClassTemplatePartialSpecializationDecl *>(
          Class->getSpecializedTemplateOrPartial()))
    return false;
  Progress Tried = Now;
  if (!Now.Asked->IsOfConfig || !Now.IsOfMember)
    Safety.requirePassingOn(Parameter, /*Inner=*/nullptr, /*IsDeduced=*/false,
                            Tried.O);
  Tried.Steps.push_back({Parameter.FromEnd.value_or(Parameter.Position),
                         Parameter.FromEnd.has_value()});
  Tried.IsOfMember = true;
  Tried.O.Trail.clear();
  if (Term Named = std::exchange(Tried.Qualifier, nullptr);
      Now.Asked->IsOfConfig)
    follow(Named, /*IsDependent=*/false, Tried);
  else
    followInto(Named, Tried);
  Now.O.AwaitsRest |= Tried.O.AwaitsRest;
  if (Now.Asked->IsOfConfig ? !Tried.Steps.empty() : !Tried.hasArrived())
    return false;
  // Passing the whole class on says nothing of the value.
  llvm::erase_if(Tried.O.Trail, [](const Note &Step) {
    return StringRef(Step.Message).starts_with("the value is passed");
  });
  Tried.O.Trail.insert(Tried.O.Trail.begin(), Now.O.Trail.begin(),
                       Now.O.Trail.end());
  Now = std::move(Tried);
  return true;
}

void Tracer::followUse(const TemplateParameter &Parameter, Progress &Now) {
  Origin &O = Now.O;
  std::optional<TemplateId> Use;
  if (const auto *Function = dyn_cast<FunctionDecl>(Parameter.Owner)) {
    auto IsOfFunction = [&](CallChoice C) { return C.Callee == Function; };
    if (!mayReadCode(O))
      return;
    ArrayRef<TemplateId> All = Known.Uses.usesOf(*Function);
    if (All.empty())
      return followText(Parameter, Now);
    const CallChoice *Chosen = llvm::find_if(Now.Asked->Route, IsOfFunction);
    // A function that calls itself is left by its first use.
    bool IsChosen = Chosen != Now.Asked->Route.end() &&
                    llvm::none_of(O.Forks, IsOfFunction);
    Use = All[IsChosen ? Chosen->Number : 0];
    if (IsChosen)
      O.TemplateUses.push_back(Use->Name);
    if (All.size() > 1)
      O.Forks.push_back({Function, static_cast<unsigned>(All.size() - 1)});
  } else {
    Use = Known.Uses.useOf(*Parameter.Owner, O.Order);
  }
  std::optional<ParameterSource> From =
      Use ? sourceOf(Parameter, *Use) : std::nullopt;
  if (!From)
    return;
  if (!Now.IsOfMember)
    Safety.requirePassingOn(Parameter, Now.Inner, From->IsDeduced, O);

  Progress Tried = Now;
  llvm::append_range(Tried.Steps, From->Steps);
  size_t Lists = O.Enclosing.size();
  if (From->Deduced) {
    // An object has uses that its type does not show.
    if (isa<DeclRefExpr, MemberExpr, CallExpr>(From->Deduced))
      Tried.O.Caveat = "the other uses of this object";
    Tried.O.Shown = Source.fileRange(From->Deduced->getSourceRange());
    Tried.O.Enclosing.push_back(Use->Name);
    Tried.Inner = nullptr;
    follow(From->Deduced->getType().getTypePtr(), /*IsDependent=*/false, Tried);
  } else {
    followArgument(*Use, Tried);
  }
  O.AwaitsRest |= Tried.O.AwaitsRest;
  if (isa<TypeAliasTemplateDecl>(Parameter.Owner) &&
      Tried.O.Enclosing.size() > Lists)
    Tried.O.TemplateUses.push_back(
        Use->anchor().isValid() ? Use->anchor() : Tried.O.Enclosing[Lists]);
  if (Tried.Steps.empty() && Tried.O.Shown.isValid())
    Now = std::move(Tried);
}

/// What the macro in whose body \p Name stands is given for \p Item of that
/// body. Invalid unless \p Item is one of its parameters.
static CharSourceRange macroArgumentFor(CharSourceRange Item,
                                        SourceLocation Name, Preprocessor &PP) {
  const SourceManager &SM = PP.getSourceManager();
  SourceLocation Call = SM.getImmediateExpansionRange(Name).getBegin();
  if (!SM.isMacroBodyExpansion(Name) || Call.isMacroID())
    return {};
  const MacroInfo *Macro =
      PP.getMacroDefinitionAtLoc(
            PP.getIdentifierInfo(PP.getImmediateMacroName(Name)), Call)
          .getMacroInfo();
  const IdentifierInfo *Word = PP.getIdentifierInfo(
      Lexer::getSourceText(Item, SM, PP.getLangOpts()).ltrim("\\\r\n"));
  int Number =
      Macro && !Macro->isVariadic() ? Macro->getParameterNum(Word) : -1;
  std::vector<CharSourceRange> Given =
      lexMacroArguments(Call, SM, PP.getLangOpts());
  if (Number < 0 || Given.size() != Macro->getNumParams())
    return {};
  return Given[Number];
}

/// The AST has no node for the explicit instantiation of a function.
void Tracer::followText(const TemplateParameter &Parameter, Progress &Now) {
  Origin &O = Now.O;
  SourceLocation Name = pointOfInstantiation(*Parameter.Owner);
  const SourceManager &SM = TU.Context.getSourceManager();
  ArgumentList List = lexArgumentsAfterName(SM.getSpellingLoc(Name), SM,
                                            TU.Context.getLangOpts());
  size_t Position = Parameter.FromEnd
                        ? List.Arguments.size() - 1 - *Parameter.FromEnd
                        : Parameter.Position;
  if (Position >= List.Arguments.size() || !Now.Steps.empty())
    return;
  CharSourceRange Written = List.Arguments[Position];
  if (Name.isMacroID())
    Written = macroArgumentFor(Written, Name, TU.PP);
  if (Written.isInvalid())
    return;
  Safety.requirePassingOn(Parameter, Now.Inner, /*IsDeduced=*/false, O);
  O.Shown = Written;
  O.Value = nullptr;
  O.Enclosing.push_back(O.List = SM.getExpansionLoc(Name));
  // Only the text is known. A name in it may be another parameter, and a macro
  // may do more with it.
  if (Source.isPlain(O.Shown) && Name.isFileID())
    O.Edited = O.Shown;
}

/// For a list such as `S<4, Rows, 1>`. Returns whether each entry has an
/// origin.
bool Tracer::followEntries(Term T, Progress &Now) {
  const auto *Named = dyn_cast_if_present<const Type *>(T);
  const auto *Class = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      Named ? Named->getAsCXXRecordDecl() : nullptr);
  if (!Class || !Now.Asked->IsTuning || Class->getTemplateArgs().size() != 1 ||
      Class->getTemplateArgs()[0].getKind() != TemplateArgument::Pack)
    return false;
  std::vector<Origin> Entries;
  for (unsigned I = 0; I < Class->getTemplateArgs()[0].pack_size(); ++I) {
    Progress Entry = Now;
    Entry.O.IsPassedIn = false;
    Entry.Steps = {{I}};
    followInto(T, Entry);
    Now.O.AwaitsRest |= Entry.O.AwaitsRest;
    if (!Entry.hasArrived())
      return false;
    // The others are shared by all uses.
    if (!Entry.O.IsPassedIn || Entry.O.Edited.isInvalid())
      Entry.O.limit(Access::Locked);
    Entries.push_back(std::move(Entry.O));
  }
  auto First = llvm::find_if(
      Entries, [](const Origin &Entry) { return Entry.IsPassedIn; });
  if (First == Entries.end())
    return false;
  Origin Whole = *First;
  for (const Origin &Entry : Entries) {
    Whole.AwaitsRest |= Entry.AwaitsRest;
    if (Whole.Caveat.empty())
      Whole.Caveat = Entry.Caveat;
  }
  Whole.Entries = std::move(Entries);
  Now.O = std::move(Whole);
  return true;
}

/// Where \p Parameter gets its value, without moving the trace there.
SourceLocation Tracer::inputOf(const TemplateParameter &Parameter,
                               Progress &Now) {
  Origin &O = Now.O;
  Question OfInput = *Now.Asked;
  OfInput.IsForEdit = false;
  Progress Input{&OfInput};
  Input.O.limit(Access::Locked);
  Input.O.Shown = O.Shown;
  Input.O.Order = O.Order;
  Input.O.Forks = O.Forks;
  Input.Depth = Now.Depth;
  followParameter(Parameter, Input);
  O.AwaitsRest |= Input.O.AwaitsRest;
  llvm::append_range(O.TemplateUses, Input.O.TemplateUses);
  if (O.Inputs.empty())
    O.Forks = Input.O.Forks;
  return Input.O.chosenAt();
}

void Tracer::followFormula(Term T, Progress &Now) {
  Origin &O = Now.O;
  O.limit(Access::Locked);
  O.IsComputed = true;
  // Members and locals may merely pass the formula on.
  const NamedDecl *Constant = nullptr;
  for (std::optional<Definition> Named = definitionOf(T);
       Named && isa<VarDecl>(Named->Name) && Named->Name != Constant;
       Named = definitionOf(Named->Value))
    Constant = Named->Name;
  if (Constant)
    O.Trail.push_back(
        {Constant->getLocation(),
         "'" + Constant->getNameAsString() + "' is defined here"});

  SourceLocation Around;
  // Each level of a recursion such as `f<N - 1, M + N>` would double the work.
  bool IsInput = !Now.Asked->IsForEdit;
  Known.walk(T, O.Order, [&](Term Part, const Definition *Named) {
    if (!Named || !Named->Parameter) {
      const auto *Name =
          dyn_cast_or_null<DeclRefExpr>(expressionOf(asWritten(Part)));
      if (Name && Around.isInvalid())
        Around = pointOfInstantiation(
            *cast<Decl>(Name->getDecl()->getDeclContext()));
      return Named && !isa<FunctionDecl>(Named->Name) &&
                     !Known.IsLibrary(*Named->Name)
                 ? Next::Enter
                 : Next::Pass;
    }
    if (SourceLocation Input = inputOf(*Named->Parameter, Now); Input.isValid())
      O.Inputs.push_back(Input);
    return IsInput ? Next::Stop : Next::Skip;
  });
  if (O.Inputs.empty() && Around.isValid())
    O.Inputs.push_back(Around);
}

} // namespace tilelint
