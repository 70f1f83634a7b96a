// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ast/ck/Edits.h"
#include "ast/ArgumentList.h"
#include "report/ck/ValueText.h"
#include "clang/AST/ASTContext.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace tilelint::ck {

/// Edits the entries of a sequence that is written as plain numbers.
static void editSequence(CharSourceRange Range, StringRef Text,
                         const Value &Old, const Value &New,
                         const ASTContext &Context, EditList &Out) {
  SourceLocation First =
      Range.getBegin().getLocWithOffset(static_cast<int>(Text.find('<')) + 1);
  ArgumentList List =
      lexArguments(First, Context.getSourceManager(), Context.getLangOpts());
  if (static_cast<Int>(List.Arguments.size()) != New.size()) {
    std::string Entries = display(Param::ACluster, New).substr(1);
    return Out.push_back(FixItHint::CreateReplacement(
        CharSourceRange::getCharRange(First, Range.getEnd()), Entries));
  }
  for (Int I = 0; I < New.size(); ++I)
    if (Old[I] != New[I])
      Out.push_back(FixItHint::CreateReplacement(List.Arguments[I],
                                                 llvm::itostr(New[I])));
}

void appendEdits(const Origin &O, Family F, Param P, const Value &Old,
                 const Value &New, const ASTContext &Context, EditList &Out) {
  StringRef Text = Lexer::getSourceText(O.Edited, Context.getSourceManager(),
                                        Context.getLangOpts());
  if (isSequence(kindOf(P)) && O.Editable == Origin::Access::Literal)
    return editSequence(O.Edited, Text, Old, New, Context, Out);

  std::string Replacement = spell(F, P, New);
  StringRef OldName = tagName(kindOf(P), Old[0]);
  if (isNumeric(kindOf(P)) && llvm::all_of(Text, llvm::isDigit))
    Replacement = llvm::itostr(New[0]);
  // The author's qualifier reaches the old name's neighbours too.
  else if (kindOf(P) != Kind::DataType && !OldName.empty() &&
           Text.consume_back(OldName) && Text.ends_with("::"))
    Replacement = Text.str() + std::string(tagName(kindOf(P), New[0]));
  Out.push_back(FixItHint::CreateReplacement(O.Edited, Replacement));
}

} // namespace tilelint::ck
