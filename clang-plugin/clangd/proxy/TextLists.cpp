// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "clangd/proxy/TextLists.h"
#include "ck/Templates.h"
#include "core/ast/ArgumentList.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace tilelint::editor {

/// Whether \p Text is plainly not an argument for \p P.
static bool clashes(ck::Param P, StringRef Text) {
  if (!Text.empty() && llvm::isDigit(Text.front()))
    return !isNumeric(kindOf(P));
  return Text.starts_with("S<") && !isSequence(kindOf(P));
}

static std::optional<AnnotatedList> name(const ArgumentList &Written,
                                         const ck::TemplateInfo &Info,
                                         ck::Release CK,
                                         const SourceManager &SM) {
  SmallVector<ck::Param, 64> Order = paramsInOrder(Info, CK);
  if (Written.Arguments.size() > Order.size() ||
      Written.Arguments.size() < requiredParams(Info).size())
    return std::nullopt;
  AnnotatedList List{&Info, {}, {}};
  for (auto [Range, P] : llvm::zip(Written.Arguments, Order)) {
    auto [File, Begin] = SM.getDecomposedLoc(Range.getBegin());
    unsigned End = SM.getFileOffset(Range.getEnd());
    if (clashes(P, SM.getBufferData(File).slice(Begin, End)))
      return std::nullopt;
    List.Arguments.push_back({Begin, End, P});
  }
  return List;
}

static std::optional<AnnotatedList>
name(const Token &Word, const SourceManager &SM, const LangOptions &Language) {
  for (const ck::TemplateInfo *Info :
       ck::templatesNamed(Word.getRawIdentifier())) {
    ArgumentList Written =
        lexArgumentsAfterName(Word.getLocation(), SM, Language);
    for (ck::Release CK : {ck::DefaultRelease, ck::Release::all(),
                           ck::Revisions[0].releases().Oldest})
      if (auto List = name(Written, *Info, CK, SM);
          List && Written.Close.isValid())
        return List;
  }
  return std::nullopt;
}

std::vector<AnnotatedList> listsInText(StringRef Text) {
  // Clang would report it, and there is nobody to report to.
  if (SrcMgr::ContentCache::getInvalidBOM(Text))
    return {};
  // The lexer needs a zero at the end.
  std::string Terminated = Text.str();
  SourceManagerForFile Files("open.cpp", Terminated);
  const SourceManager &SM = Files.get();
  LangOptions Language;
  Language.CPlusPlus = Language.CPlusPlus11 = Language.CPlusPlus14 =
      Language.LineComment = true;
  Lexer Raw(SM.getMainFileID(), SM.getBufferOrFake(SM.getMainFileID()), SM,
            Language);
  std::vector<AnnotatedList> Lists;
  for (Token Word; !Raw.LexFromRawLexer(Word);)
    if (Word.is(tok::raw_identifier) &&
        Word.getRawIdentifier().starts_with("Device"))
      if (std::optional<AnnotatedList> List = name(Word, SM, Language))
        Lists.push_back(std::move(*List));
  return Lists;
}

} // namespace tilelint::editor
