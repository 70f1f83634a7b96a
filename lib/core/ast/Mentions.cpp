// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/ast/Mentions.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace tilelint {

bool Mentions::isInSomeMacro(StringRef Name) const {
  const IdentifierInfo *Wanted = PP.getIdentifierInfo(Name);
  for (const auto &Entry : PP.macros())
    for (const MacroDirective *Step =
             PP.getLocalMacroDirectiveHistory(Entry.first);
         Step; Step = Step->getPrevious())
      if (const auto *Definition = dyn_cast<DefMacroDirective>(Step)) {
        const MacroInfo &Macro = *Definition->getInfo();
        if (Macro.getParameterNum(Wanted) < 0 &&
            llvm::any_of(Macro.tokens(), [&](const Token &Tok) {
              return Tok.getIdentifierInfo() == Wanted;
            }))
          return true;
      }
  return false;
}

/// The buffer in which the preprocessor pastes tokens is one of them.
ArrayRef<FileID> Mentions::files(bool WithPreamble) {
  const SourceManager &SM = PP.getSourceManager();
  auto Add = [&](const SrcMgr::SLocEntry &Entry) {
    if (Entry.isFile())
      Files.push_back(
          SM.getFileID(SourceLocation::getFromRawEncoding(Entry.getOffset())));
  };
  if (Files.empty()) {
    for (unsigned I = 1; I < SM.local_sloc_entry_size(); ++I)
      Add(SM.getLocalSLocEntry(I));
    NumParsed = Files.size();
  }
  if (!WithPreamble)
    return ArrayRef(Files).take_front(NumParsed);
  if (Files.size() == NumParsed)
    for (unsigned I = SM.loaded_sloc_entry_size(); I-- > 0;)
      Add(SM.getLoadedSLocEntry(I));
  return Files;
}

ArrayRef<unsigned> Mentions::offsetsIn(FileID File, StringRef Name) {
  StringRef Buffer =
      PP.getSourceManager().getBufferDataOrNone(File).value_or("");
  if (!Identifiers.count(File) && !Buffer.contains(Name))
    return {};
  auto [Entry, IsNew] = Identifiers.try_emplace(File);
  auto &Offsets = Entry->second;
  if (IsNew)
    forEachIdentifier(Buffer, [&](StringRef Word, unsigned Offset) {
      Offsets[Word].push_back(Offset);
    });
  return Offsets[Name];
}

std::optional<std::vector<SourceLocation>>
Mentions::of(StringRef Name, SourceLocation Declared, bool IsMember) {
  const SourceManager &SM = PP.getSourceManager();
  bool IsPrecompiled = PP.getIdentifierInfo(Name)->isFromAST();
  if (Declared.isMacroID() || isInSomeMacro(Name) ||
      Text.isNamedInSkippedText(Name, Declared) ||
      (IsMember && IsPrecompiled && hasForeignAST(PP)))
    return std::nullopt;
  std::vector<SourceLocation> Found;
  for (FileID File : files(/*WithPreamble=*/(IsMember || IsPrecompiled) &&
                           !hasForeignAST(PP))) {
    SourceLocation Start = SM.getLocForStartOfFile(File);
    bool IsPasted = SM.isWrittenInScratchSpace(Start);
    if (!IsMember && !IsPasted &&
        SM.isBeforeInTranslationUnit(SM.getLocForEndOfFile(File), Declared))
      continue;
    for (unsigned Offset : offsetsIn(File, Name))
      if (SourceLocation Loc = Start.getLocWithOffset(Offset);
          Loc != Declared &&
          (IsMember || IsPasted || SM.isBeforeInTranslationUnit(Declared, Loc)))
        Found.push_back(Loc);
  }
  return Found;
}

std::optional<std::vector<SourceLocation>>
Mentions::in(StringRef Name, SourceRange Scope) const {
  const SourceManager &SM = PP.getSourceManager();
  if (Scope.isInvalid() || Scope.getBegin().isMacroID() ||
      !SM.isWrittenInSameFile(Scope.getBegin(), Scope.getEnd()) ||
      isInSomeMacro(Name))
    return std::nullopt;
  std::string Spelled =
      Lexer::getSourceText(CharSourceRange::getTokenRange(Scope), SM,
                           PP.getLangOpts())
          .str();
  std::vector<SourceLocation> Found;
  forEachIdentifier(Spelled, [&](StringRef Word, unsigned Offset) {
    if (Word == Name)
      Found.push_back(Scope.getBegin().getLocWithOffset(Offset));
  });
  return Found;
}

} // namespace tilelint
