// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "dialects/AscendSyntax.h"
#include "core/ast/ClangInternals.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace tilelint::ascend {
namespace {

class ExtensionSkipper {
public:
  explicit ExtensionSkipper(Preprocessor &PP) : PP(PP) {}

  /// The preprocessor shows a watcher the parser's own token, so lexing into
  /// that token hides what it held.
  void operator()(const Token &Shown) {
    Token &Next = const_cast<Token &>(Shown);
    bool NamesOperator =
        std::exchange(AfterOperator, Next.is(tok::kw_operator));
    // Where something is named aicore, this is a subscript or a capture.
    if (starts(Next, tok::l_square, "[aicore]") &&
        !PP.getIdentifierInfo("aicore")->getFETokenInfo())
      skip(Next, 3);
    else if (!NamesOperator && starts(Next, tok::lessless, "<<<"))
      skipConfiguration(Next);
  }

private:
  bool starts(const Token &Next, tok::TokenKind Kind, StringRef Text) const {
    return Next.is(Kind) && std::strncmp(PP.getSourceManager().getCharacterData(
                                             Next.getLocation()),
                                         Text.begin(), Text.size()) == 0;
  }

  void skip(Token &Next, unsigned Count) {
    while (Count-- > 0)
      PP.Lex(Next);
  }

  /// What remains is a call, which instantiates the kernel just the same.
  void skipConfiguration(Token &Next) {
    for (int Depth = 0; !Next.isOneOf(tok::semi, tok::eof); PP.Lex(Next)) {
      Depth += Next.is(tok::l_paren) - Next.is(tok::r_paren);
      if (Depth == 0 && starts(Next, tok::greatergreater, ">>>"))
        return skip(Next, 2);
    }
    PP.Diag(Next, diag::err_expected) << tok::greatergreatergreater;
  }

  Preprocessor &PP;
  bool AfterOperator = false;
};

} // namespace

void acceptDeviceSyntax(Preprocessor &PP) {
  addTokenWatcher(PP, ExtensionSkipper(PP));
}

} // namespace tilelint::ascend
