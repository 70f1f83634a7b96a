// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "command/check/Collect.h"
#include "ast/Analysis.h"
#include "command/parse/Render.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/xxhash.h"

using namespace clang;

namespace tilelint {
namespace {

class Collector : public Sink {
public:
  Collector(const Preprocessor &PP, bool AsErrors, bool Color)
      : SM(PP.getSourceManager()), Language(PP.getLangOpts()),
        AsErrors(AsErrors), Color(Color) {}

  void emit(const Finding &F) override {
    ReportedFinding Out{std::string(F.Broken->Name),
                        AsErrors,
                        {spanOf(F.Range), F.Message, editsOf(F.Edits)},
                        {},
                        ""};
    Out.Text =
        textOf(AsErrors ? DiagnosticsEngine::Error : DiagnosticsEngine::Warning,
               F.location(), F.messageWithRule(), F.Range, F.Edits);
    for (const Note &N : F.Notes) {
      Out.Notes.push_back({spanOf(N.Loc), N.Message, editsOf(N.Edits)});
      Out.Text +=
          textOf(DiagnosticsEngine::Note, N.Loc, N.Message, {}, N.Edits);
    }
    Result.Findings.push_back(std::move(Out));
  }

  void checked(SourceLocation Loc) override {
    if (Checked.insert(Loc).second)
      Result.Checked.push_back({spanOf(Loc), "", {}});
  }

  void skipped(const Skip &Unjudged) override {
    std::string Subject =
        Unjudged.Subject.empty() ? "" : " (" + Unjudged.Subject + ")";
    if (Skipped.insert(Unjudged.Loc).second)
      Result.Skipped.push_back(
          {spanOf(Unjudged.Loc), Unjudged.Reason + Subject, {}});
  }

  void cannotCheck(SourceLocation, StringRef Why) override {
    Result.Failure = Why;
  }

  FileResult Result;

private:
  std::string textOf(DiagnosticsEngine::Level Level, SourceLocation Loc,
                     StringRef Message, ArrayRef<CharSourceRange> Ranges,
                     const EditList &Edits) {
    return render(
        {Level, /*ID=*/0, Message, FullSourceLoc(Loc, SM), Ranges, Edits},
        Language, Color);
  }

  Position positionOf(FileID File, unsigned Offset) const {
    unsigned Column = SM.getColumnNumber(File, Offset);
    StringRef Before =
        SM.getBufferData(File).slice(Offset + 1 - Column, Offset);
    Before.consume_front("\uFEFF");
    size_t Characters = llvm::count_if(
        Before, [](unsigned char Byte) { return (Byte & 0xC0) != 0x80; });
    return {Offset, SM.getLineNumber(File, Offset), Column, Characters + 1};
  }

  Span spanOf(SourceLocation Loc) {
    return spanOf(CharSourceRange::getCharRange(Loc, Loc));
  }

  Span spanOf(CharSourceRange Range) {
    if (Range.getBegin().isInvalid())
      return {};
    auto [File, Begin] = SM.getDecomposedLoc(SM.getFileLoc(Range.getBegin()));
    unsigned End = Begin;
    if (CharSourceRange InFile = Lexer::makeFileCharRange(Range, SM, Language);
        InFile.isValid() && SM.getFileID(InFile.getEnd()) == File)
      End = std::max(End, SM.getFileOffset(InFile.getEnd()));
    auto [Path, IsNew] = Paths.try_emplace(File);
    if (IsNew)
      Path->second = pathOf(File, SM);
    return {Path->second, positionOf(File, Begin), positionOf(File, End)};
  }

  std::vector<Edit> editsOf(const EditList &Hints) {
    std::vector<Edit> Edits;
    for (const FixItHint &Hint : Hints) {
      FileID File = SM.getFileID(Hint.RemoveRange.getBegin());
      Span Where = spanOf(Hint.RemoveRange);
      OptionalFileEntryRef Entry = SM.getFileEntryRefForID(File);
      if (!Entry)
        return {};
      auto [Version, IsNew] = Versions.try_emplace(File);
      if (IsNew)
        Version->second = {llvm::xxh3_64bits(SM.getBufferData(File)),
                           static_cast<uint64_t>(Entry->getModificationTime())};
      Edits.push_back({std::move(Where), Hint.CodeToInsert, Version->second});
    }
    return Edits;
  }

  const SourceManager &SM;
  const LangOptions &Language;
  bool AsErrors, Color;
  llvm::DenseSet<SourceLocation> Checked, Skipped;
  llvm::DenseMap<FileID, std::string> Paths;
  llvm::DenseMap<FileID, FileVersion> Versions;
};

} // namespace

FileResult collect(const ParsedFile &File, const Options &Opts,
                   bool DevicePassesRun, bool Color) {
  Collector Host(File.PP, Opts.failFast(), Color);
  Reporter Out(File.PP.getSourceManager(), Opts, Host);
  analyze({File.Context, File.PP, Out, DevicePassesRun});

  // The library's own assertions fail for most findings.
  const CompileErrors &Errors = File.Errors;
  if (Errors.Count != 0 && !(Errors.OnlyInTemplates && Out.hasReported()))
    Host.Result.Failure =
        (Twine(Errors.Count) + " compile error" +
         (Errors.Count == 1 ? "" : "s") + "\n" + StringRef(Errors.Text).rtrim())
            .str();
  return std::move(Host.Result);
}

} // namespace tilelint
