// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/ast/Visibility.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace tilelint {

bool hasForeignAST(const Preprocessor &PP) {
  return PP.getSourceManager().loaded_sloc_entry_size() != 0 &&
         PP.getPreprocessorOpts().ImplicitPCHInclude != LibraryPreamble;
}

bool isHeaderName(StringRef Path) {
  return llvm::is_contained({".h", ".hh", ".hpp", ".hxx", ".h++", ".cuh",
                             ".inc", ".inl", ".ipp", ".tpp", ".def"},
                            llvm::sys::path::extension(Path).lower());
}

bool Visibility::mayHaveOtherIncluders(SourceLocation Loc) const {
  Loc = SM.getFileLoc(Loc);
  FileID File = SM.getFileID(Loc);
  return (File != SM.getMainFileID() && File != SM.getPreambleFileID()) ||
         isHeaderName(SM.getFilename(Loc));
}

Visibility::FileText &Visibility::textOf(FileID File) {
  auto [Entry, IsNew] = Files.try_emplace(File);
  FileText &Text = Entry->second;
  if (IsNew) {
    Text.Directives = scanDirectives(SM.getBufferDataOrNone(File).value_or(""));
    Text.Branches = findBranches(Text.Directives);
  }
  return Text;
}

ArrayRef<Branch> Visibility::branches(FileID File) {
  return textOf(File).Branches;
}

bool Visibility::hasConditionalParts(SourceRange Range) {
  auto [File, Begin] = SM.getDecomposedExpansionLoc(Range.getBegin());
  auto [EndFile, End] =
      SM.getDecomposedLoc(SM.getExpansionRange(Range.getEnd()).getEnd());
  if (File != EndFile)
    return true;
  ArrayRef<Directive> All = textOf(File).Directives;
  const auto *Next = llvm::partition_point(
      All, [Begin = Begin](const Directive &D) { return D.Begin < Begin; });
  return Next != All.end() && Next->Begin < End;
}

ArrayRef<unsigned> Visibility::conditionalUses(FileID File, StringRef Name) {
  FileText &Text = textOf(File);
  if (Text.Branches.empty())
    return {};
  if (!Text.Conditional) {
    Text.Conditional.emplace();
    forEachIdentifier(SM.getBufferData(File), [&](StringRef Word, unsigned At) {
      if (llvm::any_of(Text.Branches,
                       [&](const Branch &Arm) { return Arm.contains(At); }))
        (*Text.Conditional)[Word].push_back(At);
    });
  }
  return (*Text.Conditional)[Name];
}

bool Visibility::isNamedInSkippedText(StringRef Name, SourceLocation Declared) {
  Declared = SM.getFileLoc(Declared);
  FileID Home = SM.getFileID(Declared);
  unsigned Start = SM.getFileOffset(Declared);
  auto MayBeSkipped = [&](unsigned Offset) {
    return llvm::any_of(branches(Home), [&](const Branch &Arm) {
      return Offset > Start && Arm.contains(Offset) && !Arm.contains(Start);
    });
  };
  if (llvm::any_of(conditionalUses(Home, Name), MayBeSkipped))
    return true;

  for (const Directive &D : textOf(Home).Directives)
    if (D.Name == "include" && !D.Operand.starts_with("<") &&
        MayBeSkipped(D.Begin))
      return true;

  // Only a file that is entered after the declaration can name it.
  for (unsigned I = SM.local_sloc_entry_size(); I-- > 1;) {
    const SrcMgr::SLocEntry &Entry = SM.getLocalSLocEntry(I);
    if (!Entry.isFile())
      continue;
    SourceLocation Included = Entry.getFile().getIncludeLoc();
    if (Included.isInvalid())
      continue;
    if (SM.isBeforeInTranslationUnit(Included, Declared))
      break;
    FileID File =
        SM.getFileID(SourceLocation::getFromRawEncoding(Entry.getOffset()));
    if (!SrcMgr::isSystem(Entry.getFile().getFileCharacteristic()) &&
        !conditionalUses(File, Name).empty())
      return true;
  }
  return false;
}

} // namespace tilelint
