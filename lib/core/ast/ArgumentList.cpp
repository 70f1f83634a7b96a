// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/ast/ArgumentList.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace tilelint {

ArgumentList lexArguments(SourceLocation First, const SourceManager &SM,
                          const LangOptions &LangOpts) {
  ArgumentList List;
  if (First.isInvalid() || First.isMacroID())
    return List;
  auto [File, Offset] = SM.getDecomposedLoc(First);
  std::optional<StringRef> Buffer = SM.getBufferDataOrNone(File);
  if (!Buffer)
    return List;
  Lexer Raw(SM.getLocForStartOfFile(File), LangOpts, Buffer->begin(),
            Buffer->begin() + Offset, Buffer->end());

  SourceLocation Begin, End;
  auto EndArgument = [&] {
    if (Begin.isValid())
      List.Arguments.push_back(CharSourceRange::getCharRange(Begin, End));
    Begin = {};
  };
  int Parentheses = 0, Angles = 0;
  while (true) {
    Token Tok;
    Raw.LexFromRawLexer(Tok);
    List.StopsAtDirective = Tok.is(tok::hash);
    if (Tok.isOneOf(tok::eof, tok::semi, tok::hash))
      return List;
    if (Tok.isOneOf(tok::l_paren, tok::l_brace, tok::l_square)) {
      ++Parentheses;
    } else if (Tok.isOneOf(tok::r_paren, tok::r_brace, tok::r_square)) {
      if (--Parentheses < 0)
        return List;
    } else if (Parentheses == 0 && Tok.is(tok::less)) {
      ++Angles;
    } else if (Parentheses == 0 && Angles == 0 && Tok.is(tok::comma)) {
      EndArgument();
      continue;
    } else if (Parentheses == 0 &&
               Tok.isOneOf(tok::greater, tok::greatergreater,
                           tok::greatergreatergreater)) {
      int Closed = Tok.getLength();
      if (Closed > Angles) {
        List.Close = Tok.getLocation().getLocWithOffset(Angles);
        if (Angles > 0)
          End = List.Close;
        EndArgument();
        return List;
      }
      Angles -= Closed;
    }
    if (Begin.isInvalid())
      Begin = Tok.getLocation();
    End = Tok.getEndLoc();
  }
}

ArgumentList lexArgumentsAfterName(SourceLocation Name, const SourceManager &SM,
                                   const LangOptions &LangOpts) {
  if (Name.isInvalid() || Name.isMacroID())
    return {};
  std::optional<Token> Open = Lexer::findNextToken(Name, SM, LangOpts);
  if (!Open || Open->isNot(tok::less))
    return {};
  return lexArguments(Open->getEndLoc(), SM, LangOpts);
}

std::vector<CharSourceRange> lexMacroArguments(SourceLocation Name,
                                               const SourceManager &SM,
                                               const LangOptions &LangOpts) {
  std::vector<CharSourceRange> Arguments;
  std::optional<Token> Tok = Lexer::findNextToken(Name, SM, LangOpts);
  if (!Tok || Tok->isNot(tok::l_paren))
    return {};
  CharSourceRange Current = CharSourceRange::getCharRange({}, {});
  for (int Parentheses = 1; Parentheses > 0;) {
    Tok = Lexer::findNextToken(Tok->getLocation(), SM, LangOpts);
    if (!Tok || Tok->isOneOf(tok::eof, tok::hash))
      return {};
    Parentheses += Tok->is(tok::l_paren) - Tok->is(tok::r_paren);
    if (Parentheses == 0 || (Parentheses == 1 && Tok->is(tok::comma))) {
      Arguments.push_back(Current);
      Current.setBegin({});
    } else if (Current.getBegin().isInvalid()) {
      Current.setBegin(Tok->getLocation());
    }
    Current.setEnd(Tok->getEndLoc());
  }
  return Arguments;
}

} // namespace tilelint
