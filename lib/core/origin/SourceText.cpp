// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/origin/SourceText.h"
#include "core/ast/Directives.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/Expr.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace tilelint {

SourceText::SourceText(const ASTContext &Context)
    : SM(Context.getSourceManager()), LangOpts(Context.getLangOpts()),
      Idents(Context.Idents) {}

CharSourceRange SourceText::fileRange(SourceRange Tokens) const {
  return Lexer::makeFileCharRange(CharSourceRange::getTokenRange(Tokens), SM,
                                  LangOpts);
}

StringRef SourceText::text(CharSourceRange Range) const {
  return Lexer::getSourceText(Range, SM, LangOpts);
}

bool SourceText::isPlain(CharSourceRange Range) const {
  StringRef Text = text(Range);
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

SourceLocation SourceText::nameOf(const TemplateId &Id) const {
  if (Id.Name.isValid())
    return Id.Name.isFileID() ? Id.Name : SourceLocation();
  SourceLocation Anchor = SM.getExpansionLoc(Id.anchor());
  if (Anchor.isInvalid())
    return {};
  // Room for leading type arguments and a table's heading comments.
  constexpr size_t MaxDistance = 4096;
  auto [File, Offset] = SM.getDecomposedLoc(Anchor);
  StringRef Before =
      SM.getBufferData(File).take_front(Offset).take_back(MaxDistance);
  size_t At = Before.rfind(Id.Template->getName());
  if (At == StringRef::npos ||
      !Before.substr(At + Id.Template->getName().size())
           .ltrim()
           .starts_with("<"))
    return {};
  SourceLocation Name = Anchor.getLocWithOffset(
      static_cast<int>(At) - static_cast<int>(Before.size()));
  ArgumentList List = lexArgumentsAfterName(Name, SM, LangOpts);
  return List.Close.isValid() && List.Close < Anchor ? SourceLocation() : Name;
}

SourceLocation SourceText::markBefore(SourceLocation Loc,
                                      StringRef Mark) const {
  auto [File, Offset] = SM.getDecomposedLoc(Loc);
  StringRef Before = SM.getBufferData(File).take_front(Offset);
  Before = Before.take_front(Before.rfind('\n'));
  size_t LineStart = Before.rfind('\n') + 1;
  StringRef Line = Before.substr(LineStart).split("//").first.rtrim();
  return Line.ends_with(Mark)
             ? SM.getComposedLoc(File, LineStart + Line.size() - 1)
             : SourceLocation();
}

bool SourceText::startsWithMacro(CharSourceRange Range) const {
  StringRef Name = text(Range).take_while(
      [](char C) { return isAsciiIdentifierContinue(C); });
  return !Name.empty() && Idents.get(Name).hadMacroDefinition();
}

std::vector<CharSourceRange>
SourceText::argumentRanges(const TemplateId &Id) const {
  int Count = static_cast<int>(Id.Written.size());
  auto IsExpression = [&](int I) {
    return Id.Written[I].getKind() == TemplateArgument::Expression;
  };
  std::vector<CharSourceRange> Ranges(Count);
  if (Id.Name.isValid()) {
    llvm::transform(Id.Ranges, Ranges.begin(),
                    [&](SourceRange Tokens) { return fileRange(Tokens); });
    return Ranges;
  }
  for (int I = 0; I < Count; ++I)
    if (IsExpression(I))
      Ranges[I] = fileRange(Id.Written[I].getAsExpr()->getSourceRange());

  // Types are located by counting commas from an expression or an end of the
  // list, as far as a macro or a pack, which may stand for several arguments.
  ArgumentList List;
  auto Spread = [&](int I, int Item, int Step) {
    int Items = static_cast<int>(List.Arguments.size());
    for (; I >= 0 && I < Count && Item >= 0 && Item < Items && !IsExpression(I);
         I += Step, Item += Step) {
      if (Items != Count && (startsWithMacro(List.Arguments[Item]) ||
                             text(List.Arguments[Item]).ends_with("...")))
        return;
      Ranges[I] = List.Arguments[Item];
    }
  };

  List = lexArgumentsAfterName(nameOf(Id), SM, LangOpts);
  Spread(0, 0, 1);
  for (int I = 0; I < Count; ++I) {
    if (!IsExpression(I) || Ranges[I].isInvalid() ||
        (Id.Written[I].getAsExpr()->getBeginLoc().isMacroID() &&
         !startsWithMacro(Ranges[I])))
      continue;
    auto IsThis = [&](CharSourceRange Item) {
      return Item.getAsRange() == Ranges[I].getAsRange();
    };
    // Lexing stops at a directive, so it may have to start again.
    if (llvm::none_of(List.Arguments, IsThis))
      List = lexArguments(Ranges[I].getBegin(), SM, LangOpts);
    if (auto Found = llvm::find_if(List.Arguments, IsThis);
        Found != List.Arguments.end()) {
      int Item = static_cast<int>(Found - List.Arguments.begin());
      Spread(I + 1, Item + 1, 1);
      Spread(I - 1, Item - 1, -1);
    }
  }
  if (List.Close.isValid())
    Spread(Count - 1, static_cast<int>(List.Arguments.size()) - 1, -1);

  // A sequence between two macros still has expressions of its own.
  for (int I = 0; I < Count; ++I)
    if (Ranges[I].isInvalid() &&
        Id.Written[I].getKind() == TemplateArgument::Type)
      Ranges[I] = itemAround(Id.Written[I].getAsType(), List);
  return Ranges;
}

CharSourceRange SourceText::itemAround(QualType T,
                                       const ArgumentList &List) const {
  const auto *Inner = T->getAs<TemplateSpecializationType>();
  SourceLocation Entry =
      Inner ? TemplateId{nullptr, Inner->template_arguments()}.anchor()
            : SourceLocation();
  for (CharSourceRange Item : List.Arguments)
    if (Entry.isFileID() && Item.getBegin() < Entry && Entry < Item.getEnd() &&
        !startsWithMacro(Item))
      return Item;
  return {};
}

void SourceText::forEachIdentifier(
    llvm::function_ref<void(StringRef, SourceLocation)> Visit) const {
  FileID Main = SM.getMainFileID();
  tilelint::forEachIdentifier(SM.getBufferData(Main),
                              [&](StringRef Word, unsigned Offset) {
                                Visit(Word, SM.getComposedLoc(Main, Offset));
                              });
}

} // namespace tilelint
