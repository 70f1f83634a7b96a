// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/parse/WrittenOrder.h"
#include "core/ast/Directives.h"
#include "driver/parse/NamedDeclarations.h"
#include "clang/AST/Decl.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/xxhash.h"

using namespace clang;

namespace tilelint {

static const FileEntry *fileAround(SourceLocation Loc,
                                   const SourceManager &SM) {
  return SM.getFileEntryForID(SM.getFileID(SM.getExpansionLoc(Loc)));
}

void WrittenOrder::note(const Step &Next, SourceLocation Loc) {
  if (!IsAhead)
    return take(Next, Loc);
  const SourceManager &SM = PP.getSourceManager();
  // The list of the headers to read ahead is none of them.
  auto In = Headers.find(fileAround(Loc, SM));
  if (In == Headers.end())
    return;
  if (Next.Sets || Next.Included)
    ReadSinceChange.clear();
  else if (!ReadSinceChange.insert({In->first, Next.Name}).second)
    return;
  In->second.Steps.push_back(Next);
}

void WrittenOrder::take(const Step &Next, SourceLocation Loc) {
  if (Next.Sets) {
    Next.Name->second = Next.Value;
  } else if (Next.Name) {
    Differs |= Next.Name->second != Next.Value;
  } else if (Unreached.erase(Next.Included)) {
    Header &Reached = Headers.find(Next.Included)->second;
    Reached.IncludedAt = LastReach = Loc;
    for (const Step &Each : std::exchange(Reached.Steps, {}))
      take(Each, Loc);
  }
}

uint64_t WrittenOrder::hashOf(const MacroInfo *Definition) {
  if (!Definition)
    return 0;
  uint64_t &Hash = Hashes[Definition];
  if (Hash != 0)
    return Hash;
  SmallString<256> Text, Buffer;
  llvm::raw_svector_ostream OS(Text);
  OS << Definition->isFunctionLike() << Definition->isVariadic()
     << Definition->getNumParams();
  for (const Token &Each : Definition->tokens()) {
    int Parameter = Definition->getParameterNum(Each.getIdentifierInfo());
    OS << '\n'
       << Each.hasLeadingSpace() << Parameter << ' '
       << (Parameter < 0 ? PP.getSpelling(Each, Buffer) : "");
  }
  return Hash = llvm::xxh3_64bits(Text) | 1;
}

WrittenOrder::Macro *WrittenOrder::macroNamed(StringRef Name) {
  return &*Macros.try_emplace(Name).first;
}

void WrittenOrder::set(const Token &Name, const MacroInfo *Value) {
  StringRef Word = Name.getIdentifierInfo()->getName();
  note({nullptr, macroNamed(Word), hashOf(Value), /*Sets=*/true},
       Name.getLocation());
  // No callback tells of a name that was not a macro when code used it.
  SourceManager &SM = PP.getSourceManager();
  if (IsAhead || SM.isInSystemHeader(Name.getLocation()))
    return;
  for (const FileEntry *Later : Unreached) {
    auto Text =
        SM.getMemoryBufferForFileOrNone(Headers.find(Later)->second.File);
    Differs |= !Text || Text->getBuffer().contains(Word);
  }
}

void WrittenOrder::read(const IdentifierInfo *Name, SourceLocation Loc) {
  const MacroInfo *Value = PP.getMacroInfo(Name);
  // The system's headers settle their own macros in any order.
  if (Unreached.empty() || (Value && Value->isBuiltinMacro()) ||
      PP.getSourceManager().isInSystemHeader(Loc))
    return;
  note({nullptr, macroNamed(Name->getName()), hashOf(Value)}, Loc);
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

void WrittenOrder::MacroUndefined(const Token &Name, const MacroDefinition &Old,
                                  const MacroDirective *) {
  if (IsAhead || Old || Macros.lookup(Name.getIdentifierInfo()->getName()) != 0)
    set(Name, nullptr);
}

void WrittenOrder::FileSkipped(const FileEntryRef &File, const Token &Name,
                               SrcMgr::CharacteristicKind) {
  note({&File.getFileEntry()}, Name.getLocation());
}

void WrittenOrder::LexedFileChanged(FileID File, LexedFileChangeReason Reason,
                                    SrcMgr::CharacteristicKind, FileID,
                                    SourceLocation) {
  const SourceManager &SM = PP.getSourceManager();
  OptionalFileEntryRef Entry = SM.getFileEntryRefForID(File);
  if (Reason != LexedFileChangeReason::EnterFile || !Entry)
    return;
  note({*Entry}, SM.getIncludeLoc(File));
  bool IsFirst = Entered.insert(*Entry).second;
  if (!IsAhead)
    return;
  Headers.try_emplace(*Entry, Header{*Entry, IsFirst});
  Unreached.insert(*Entry);
}

bool WrittenOrder::isYetToCome(const Decl &D, SourceLocation At) const {
  const SourceManager &SM = PP.getSourceManager();
  return llvm::all_of(D.redecls(), [&](const Decl *Each) {
    auto In = Headers.find(fileAround(Each->getLocation(), SM));
    return In != Headers.end() && In->second.WasFirstReadAhead &&
           (Unreached.contains(In->first) ||
            SM.isBeforeInTranslationUnit(At, In->second.IncludedAt));
  });
}

void WrittenOrder::parsed(const Decl &D) {
  const SourceManager &SM = PP.getSourceManager();
  SourceLocation At = SM.getExpansionLoc(D.getLocation());
  if (IsAhead || Headers.empty() || At.isInvalid() || SM.isInSystemHeader(At) ||
      Headers.contains(fileAround(At, SM)) ||
      (Unreached.empty() && SM.isBeforeInTranslationUnit(LastReach, At)))
    return;
  Differs |=
      namesAny(D, [&](const Decl &Named) { return isYetToCome(Named, At); });
}

} // namespace tilelint
