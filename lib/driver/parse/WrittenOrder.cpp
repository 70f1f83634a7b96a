// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/parse/WrittenOrder.h"
#include "core/ast/Directives.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace tilelint {

void WrittenOrder::note(const Step &Next, SourceLocation Loc) {
  if (!IsAhead)
    return take(Next);
  const SourceManager &SM = PP.getSourceManager();
  // The list of the headers to read ahead is none of them.
  if (auto In = Unreached.find(
          SM.getFileEntryForID(SM.getFileID(SM.getExpansionLoc(Loc))));
      In != Unreached.end())
    In->second.Steps.push_back(Next);
}

void WrittenOrder::take(const Step &Next) {
  if (Next.Sets) {
    Macros[Next.Name] = Next.Value;
  } else if (Next.Name) {
    const MacroInfo *Due = Macros.lookup(Next.Name);
    Differs |= Due != Next.Value &&
               !(Due && Next.Value &&
                 Due->isIdenticalTo(*Next.Value, PP, /*Syntactically=*/true));
  } else if (auto Reached = Unreached.find(Next.Included);
             Reached != Unreached.end()) {
    std::vector<Step> Steps = std::move(Reached->second.Steps);
    Unreached.erase(Reached);
    for (const Step &Each : Steps)
      take(Each);
  }
}

void WrittenOrder::set(const Token &Name, const MacroInfo *Value) {
  const IdentifierInfo *Identifier = Name.getIdentifierInfo();
  note({nullptr, Identifier, Value, /*Sets=*/true}, Name.getLocation());
  // No callback tells of a name that was not a macro when code used it.
  if (!IsAhead && !PP.getSourceManager().isInSystemHeader(Name.getLocation()))
    for (const Header &Later : llvm::make_second_range(Unreached))
      Differs |= Later.Text.contains(Identifier->getName());
}

void WrittenOrder::read(const IdentifierInfo *Name, SourceLocation Loc) {
  const MacroInfo *Value = PP.getMacroInfo(Name);
  // The system's headers settle their own macros in any order.
  if (Unreached.empty() || (Value && Value->isBuiltinMacro()) ||
      PP.getSourceManager().isInSystemHeader(Loc))
    return;
  note({nullptr, Name, Value}, Loc);
}

void WrittenOrder::read(const Token &Name) {
  read(Name.getIdentifierInfo(), Name.getLocation());
}

/// In a condition, a name that is no macro counts as 0.
void WrittenOrder::readCondition(SourceRange Condition) {
  const SourceManager &SM = PP.getSourceManager();
  if (Unreached.empty() || SM.isInSystemHeader(Condition.getBegin()))
    return;
  forEachIdentifier(Lexer::getSourceText(SM.getExpansionRange(Condition), SM,
                                         PP.getLangOpts())
                        .str(),
                    [&](StringRef Word, unsigned) {
                      read(PP.getIdentifierInfo(Word), Condition.getBegin());
                    });
}

void WrittenOrder::MacroDefined(const Token &Name,
                                const MacroDirective *Directive) {
  set(Name, Directive->getMacroInfo());
}

void WrittenOrder::FileSkipped(const FileEntryRef &File, const Token &Name,
                               SrcMgr::CharacteristicKind) {
  note({&File.getFileEntry()}, Name.getLocation());
}

void WrittenOrder::LexedFileChanged(FileID File, LexedFileChangeReason Reason,
                                    SrcMgr::CharacteristicKind, FileID,
                                    SourceLocation) {
  const SourceManager &SM = PP.getSourceManager();
  const FileEntry *Entry = SM.getFileEntryForID(File);
  if (Reason != LexedFileChangeReason::EnterFile || !Entry)
    return;
  note({Entry}, SM.getIncludeLoc(File));
  if (IsAhead)
    Unreached[Entry].Text = SM.getBufferDataOrNone(File).value_or("");
}

} // namespace tilelint
