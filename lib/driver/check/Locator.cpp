// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/check/Locator.h"
#include "driver/parse/Render.h"
#include "clang/Lex/Lexer.h"
#include "llvm/Support/xxhash.h"

using namespace clang;

namespace tilelint {

Place Locator::placeOf(SourceLocation Loc) {
  if (Loc.isInvalid())
    return {};
  auto [File, Offset] = SM.getDecomposedLoc(SM.getFileLoc(Loc));
  return {pathOfFile(File), Offset};
}

const std::string &Locator::pathOfFile(FileID File) {
  auto [Path, IsNew] = Paths.try_emplace(File);
  if (IsNew)
    Path->second = pathOf(File, SM);
  return Path->second;
}

Position Locator::positionOf(FileID File, unsigned Offset) const {
  unsigned Column = SM.getColumnNumber(File, Offset);
  StringRef Before = SM.getBufferData(File).slice(Offset + 1 - Column, Offset);
  Before.consume_front("\uFEFF");
  size_t Characters = llvm::count_if(
      Before, [](unsigned char Byte) { return (Byte & 0xC0) != 0x80; });
  return {Offset, SM.getLineNumber(File, Offset), Column, Characters + 1};
}

Span Locator::spanOf(SourceLocation Loc) {
  return spanOf(CharSourceRange::getCharRange(Loc, Loc));
}

Span Locator::spanOf(CharSourceRange Range) {
  if (Range.getBegin().isInvalid())
    return {};
  auto [File, Begin] = SM.getDecomposedLoc(SM.getFileLoc(Range.getBegin()));
  unsigned End = Begin;
  if (CharSourceRange InFile = Lexer::makeFileCharRange(Range, SM, Language);
      InFile.isValid() && SM.getFileID(InFile.getEnd()) == File)
    End = std::max(End, SM.getFileOffset(InFile.getEnd()));
  return {pathOfFile(File), positionOf(File, Begin), positionOf(File, End)};
}

std::vector<Edit> Locator::editsOf(const EditList &Hints) {
  std::vector<Edit> Edits;
  for (const FixItHint &Hint : Hints) {
    FileID File = SM.getFileID(Hint.RemoveRange.getBegin());
    Span Where = spanOf(Hint.RemoveRange);
    if (!SM.getFileEntryRefForID(File))
      return {};
    auto [Version, IsNew] = Versions.try_emplace(File);
    if (IsNew)
      Version->second = llvm::xxh3_64bits(SM.getBufferData(File));
    Edits.push_back({std::move(Where), Hint.CodeToInsert, Version->second});
  }
  return Edits;
}

} // namespace tilelint
