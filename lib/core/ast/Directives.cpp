// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/ast/Directives.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace tilelint {

/// Calls \p Visit with each token of \p Text, its spelling and its offset.
template <typename Visitor>
static void forEachToken(StringRef Text, const Visitor &Visit,
                         bool KeepComments = false, bool StopsAtCode = false) {
  LangOptions Language;
  Language.CPlusPlus = Language.CPlusPlus11 = Language.CPlusPlus14 = true;
  Language.LineComment = Language.RawStringLiterals = true;
  Lexer Raw(SourceLocation(), Language, Text.begin(), Text.begin(), Text.end());
  Raw.SetCommentRetentionState(KeepComments);
  Token Tok;
  for (Raw.LexFromRawLexer(Tok); Tok.isNot(tok::eof);
       Raw.LexFromRawLexer(Tok)) {
    if (StopsAtCode && Tok.isAtStartOfLine() && Tok.isNot(tok::hash))
      return;
    unsigned Offset = Raw.getCurrentBufferOffset() - Tok.getLength();
    Visit(Tok, Text.substr(Offset, Tok.getLength()), Offset);
  }
}

std::vector<Directive> scanDirectives(StringRef Text, bool StopsAtCode) {
  std::vector<Directive> Found;
  bool InDirective = false;
  forEachToken(
      Text,
      [&](const Token &Tok, StringRef Word, unsigned Offset) {
        unsigned End = Offset + Word.size();
        if (Tok.isAtStartOfLine()) {
          InDirective = Tok.is(tok::hash);
          if (InDirective)
            Found.push_back({"", "", Offset, End});
        } else if (InDirective) {
          Directive &Last = Found.back();
          Last.End = End;
          if (Last.Name.empty())
            Last.Name = Word;
          else if (Last.Operand.empty())
            Last.Operand = Word;
          else
            Last.Operand = Text.slice(Last.Operand.begin() - Text.begin(), End);
        }
      },
      /*KeepComments=*/false, StopsAtCode);
  return Found;
}

ArrayRef<Directive> withoutGuard(ArrayRef<Directive> All) {
  bool HasGuard = All.size() > 2 && All[0].Name.starts_with("if") &&
                  All[1].Name == "define" && !All[1].Operand.contains(' ') &&
                  All[0].Operand.contains(All[1].Operand) &&
                  All.back().Name == "endif";
  return HasGuard ? All.drop_front(2).drop_back() : All;
}

std::vector<Branch> findBranches(ArrayRef<Directive> Directives) {
  std::vector<Branch> Found;
  // The branches so far of each conditional that is open.
  std::vector<std::vector<Branch>> Open;
  for (const Directive &D : withoutGuard(Directives)) {
    bool IsIf = D.Name.starts_with("if"), IsEnd = D.Name == "endif";
    if (!IsIf && (Open.empty() || !(IsEnd || D.Name.starts_with("el"))))
      continue;
    if (IsIf)
      Open.emplace_back();
    else
      Open.back().back().End = IsEnd ? D.End : D.Begin;
    std::vector<Branch> &Chain = Open.back();
    if (!IsEnd) {
      Chain.push_back({D.Begin, D.End,
                       D.Operand.contains_insensitive("__gfx") ||
                           D.Operand.contains("__AMDGCN_WAVEFRONT_SIZE")});
      continue;
    }
    bool TestsGPU =
        llvm::any_of(Chain, [](const Branch &Arm) { return Arm.TestsGPU; });
    for (const Branch &Arm : Chain)
      Found.push_back({Arm.Begin, Arm.End, TestsGPU});
    Open.pop_back();
  }
  return Found;
}

void forEachIdentifier(StringRef Text,
                       llvm::function_ref<void(StringRef, unsigned)> Visit) {
  forEachToken(Text, [&](const Token &Tok, StringRef Word, unsigned Offset) {
    if (Tok.is(tok::raw_identifier))
      Visit(Word, Offset);
  });
}

void forEachTokenOrComment(
    StringRef Text, llvm::function_ref<void(StringRef, unsigned)> Visit) {
  forEachToken(
      Text.str(),
      [&](const Token &, StringRef Word, unsigned At) { Visit(Word, At); },
      /*KeepComments=*/true);
}

std::string commentsIn(StringRef Text) {
  std::string Comments;
  forEachToken(
      Text.str(),
      [&](const Token &Tok, StringRef Word, unsigned) {
        if (Tok.is(tok::comment))
          Comments += (" " + Word + (Word.starts_with("//") ? "\n" : "")).str();
      },
      /*KeepComments=*/true);
  return Comments;
}

bool isGuarded(ArrayRef<Directive> All) {
  return withoutGuard(All).size() < All.size() ||
         (!All.empty() && All.front().Name == "pragma" &&
          All.front().Operand == "once");
}

bool isStandardHeader(StringRef Name) {
  return !Name.empty() && Name.find_first_of("./") == StringRef::npos;
}

} // namespace tilelint
