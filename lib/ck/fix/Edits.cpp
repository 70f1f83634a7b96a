// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/fix/Edits.h"
#include "ck/text/ValueText.h"
#include "core/ast/ArgumentList.h"
#include "core/ast/Directives.h"
#include "clang/AST/ASTContext.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace tilelint::ck {

static FixItHint replaceKeepingComments(CharSourceRange Range, StringRef New,
                                        const ASTContext &Context) {
  StringRef Old = Lexer::getSourceText(Range, Context.getSourceManager(),
                                       Context.getLangOpts());
  return FixItHint::CreateReplacement(Range, New.str() + commentsIn(Old));
}

/// Edits the entries of a sequence that is written as plain numbers.
static void editSequence(CharSourceRange Range, StringRef Text,
                         const Value &Old, const Value &New,
                         const ASTContext &Context, EditList &Out) {
  SourceLocation First =
      Range.getBegin().getLocWithOffset(static_cast<int>(Text.find('<')) + 1);
  std::vector<CharSourceRange> Entries =
      lexArguments(First, Context.getSourceManager(), Context.getLangOpts())
          .Arguments;
  if (Entries.empty())
    Entries.push_back(CharSourceRange::getCharRange(First, First));
  // The last entry that stays also takes up what is missing or left over.
  Int Last = std::min<Int>(Entries.size(), New.size()) - 1;
  Entries[Last].setEnd(Entries.back().getEnd());
  for (Int I = 0; I <= Last; ++I) {
    std::string Entry = llvm::itostr(New[I]);
    for (Int More = I + 1; I == Last && More < New.size(); ++More)
      Entry += ", " + llvm::itostr(New[More]);
    if (Old[I] != New[I] || (I == Last && Old.size() != New.size()))
      Out.push_back(replaceKeepingComments(Entries[I], Entry, Context));
  }
}

bool canWrite(const Origin &O, const Value &Old, const Value &New) {
  if (O.Entries.empty())
    return O.Editable != Origin::Access::Locked;
  for (auto [I, Entry] : llvm::enumerate(O.Entries))
    if (Old[I] != New[I] && Entry.Editable == Origin::Access::Locked)
      return false;
  return Old.size() == New.size();
}

void appendEdits(const Origin &O, const TemplateInfo &Info, Param P,
                 const Value &Old, const Value &New, const ASTContext &Context,
                 EditList &Out) {
  for (auto [I, Entry] : llvm::enumerate(O.Entries))
    if (Old[I] != New[I])
      Out.push_back(
          replaceKeepingComments(Entry.Edited, llvm::itostr(New[I]), Context));
  if (!O.Entries.empty())
    return;
  StringRef Text = Lexer::getSourceText(O.Edited, Context.getSourceManager(),
                                        Context.getLangOpts());
  if (isSequence(kindOf(P)) && O.Editable == Origin::Access::Literal)
    return editSequence(O.Edited, Text, Old, New, Context, Out);

  std::string Replacement = spell(Info, P, New);
  StringRef OldName = tagName(kindOf(P), Old[0]);
  if (isNumeric(kindOf(P)) && llvm::all_of(Text, llvm::isDigit))
    Replacement = llvm::itostr(New[0]);
  // The author's qualifier reaches the old name's neighbours too.
  else if (kindOf(P) != Kind::DataType && !OldName.empty() &&
           Text.consume_back(OldName) && Text.ends_with("::"))
    Replacement = Text.str() + std::string(tagName(kindOf(P), New[0]));
  Out.push_back(replaceKeepingComments(O.Edited, Replacement, Context));
}

} // namespace tilelint::ck
