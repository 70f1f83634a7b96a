// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/report/Labels.h"
#include "ck/Templates.h"
#include "ck/text/ValueText.h"
#include "core/ast/ArgumentList.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;

namespace tilelint::ck {
namespace {
struct Label {
  unsigned Position;
  Param Names;
  CharSourceRange Word;
};
} // namespace

/// The comment after the argument at \p Position, if the argument has its line
/// to itself and the comment is nothing but a parameter's name.
static std::optional<Label> labelOf(const ArgumentList &List, unsigned Position,
                                    const TemplateInfo &Info,
                                    const SourceManager &SM) {
  CharSourceRange Argument = List.Arguments[Position];
  auto [File, End] = SM.getDecomposedLoc(Argument.getEnd());
  StringRef Buffer = SM.getBufferData(File);
  if (Position > 0 &&
      !Buffer
           .slice(SM.getFileOffset(List.Arguments[Position - 1].getEnd()),
                  SM.getFileOffset(Argument.getBegin()))
           .contains('\n'))
    return std::nullopt;
  StringRef Word = Buffer.substr(End).ltrim(" \t,>;");
  if (!Word.consume_front("//") && !Word.consume_front("/*"))
    return std::nullopt;
  Word = Word.take_until([](char C) { return C == '\n'; }).trim(" \t\r/*,");
  for (Param P : Info.Parameters.members()) {
    if (!Word.equals_insensitive(Info.nameOf(P)))
      continue;
    SourceLocation Begin = SM.getComposedLoc(File, Word.data() - Buffer.data());
    return Label{
        Position, P,
        CharSourceRange::getCharRange(
            Begin, Begin.getLocWithOffset(static_cast<int>(Word.size())))};
  }
  return std::nullopt;
}

void checkLabels(const Unit &TU, SourceLocation Name,
                 const BoundTemplate &Bound, size_t ArgumentCount) {
  const SourceManager &SM = TU.Context.getSourceManager();
  ArgumentList List = lexArgumentsAfterName(Name, SM, TU.Context.getLangOpts());
  if (List.Close.isInvalid() ||
      (ArgumentCount != 0 && List.Arguments.size() != ArgumentCount))
    return;
  std::vector<Label> Labels;
  for (unsigned I = 0; I < std::min(List.Arguments.size(), Bound.Params.size());
       ++I)
    if (std::optional<Label> One = labelOf(List, I, *Bound.Info, SM);
        One && llvm::is_contained(Bound.Params, One->Names))
      Labels.push_back(*One);
  auto IsWrong = [&](const Label &L) {
    return Bound.Params[L.Position] && Bound.Params[L.Position] != L.Names;
  };
  auto Wrong = llvm::find_if(Labels, IsWrong);
  if (Wrong == Labels.end())
    return;

  StringRef Actual = Bound.Info->nameOf(*Bound.Params[Wrong->Position]);
  Finding F{&ArgumentCommentRule,
            List.Arguments[Wrong->Position],
            llvm::formatv("this argument is {0}, but its comment says {1}",
                          Actual, StringRef(Bound.Info->nameOf(Wrong->Names))),
            {},
            {},
            {Name}};
  F.Values = (Actual + " " + Bound.Info->nameOf(Wrong->Names)).str();
  auto ShiftOf = [&](const Label &L) {
    return static_cast<int>(Bound.positionOf(L.Names)) -
           static_cast<int>(L.Position);
  };
  int Shift = ShiftOf(*Wrong);
  if (auto Next = std::next(Wrong);
      Next != Labels.end() && ShiftOf(*Next) == Shift)
    F.Notes.push_back(
        {F.location(),
         llvm::formatv("the list has shifted: it has {0} argument{1} too {2} "
                       "before this one",
                       std::abs(Shift), std::abs(Shift) == 1 ? "" : "s",
                       Shift > 0 ? "few" : "many")});
  else
    F.Notes.push_back(
        {Wrong->Word.getBegin(),
         "if the argument is in the right place, correct the comment",
         {FixItHint::CreateReplacement(Wrong->Word, Actual)}});
  TU.Out.report(F);
}

} // namespace tilelint::ck
