// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/check/Collect.h"
#include "core/ast/Analysis.h"
#include "driver/parse/Render.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/xxhash.h"

using namespace clang;

namespace tilelint {
namespace {

class Collector : public Sink {
public:
  Collector(const Preprocessor &PP, bool AsErrors,
            const CheckSettings &Settings)
      : SM(PP.getSourceManager()), Language(PP.getLangOpts()),
        AsErrors(AsErrors), Settings(Settings) {}

  void emit(const Finding &F) override {
    ReportedFinding Out{std::string(F.Broken->Name),
                        AsErrors,
                        {spanOf(F.Range), F.Message, editsOf(F.Edits)},
                        {},
                        placeOf(F.Use),
                        "",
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
      Result.Checked.push_back(placeOf(Loc));
  }

  bool wantsLegalUses() const override { return Settings.WantsMarks; }
  void legal(SourceLocation Loc, uint64_t Values) override {
    Result.Legal.push_back({placeOf(Loc), Values});
  }

  void skipped(const Skip &Unjudged) override {
    if (Skipped.insert(Unjudged.Loc).second)
      Result.Skipped.push_back({spanOf(Unjudged.Loc), Unjudged.Reason,
                                Unjudged.Subject, Unjudged.IsPartial});
  }

  void cannotCheck(SourceLocation, StringRef Why) override {
    Result.Failure = Why;
  }

  Place placeOf(SourceLocation Loc) {
    if (Loc.isInvalid())
      return {};
    auto [File, Offset] = SM.getDecomposedLoc(SM.getFileLoc(Loc));
    return {pathOfFile(File), Offset};
  }

  FileResult Result;

private:
  const std::string &pathOfFile(FileID File) {
    auto [Path, IsNew] = Paths.try_emplace(File);
    if (IsNew)
      Path->second = pathOf(File, SM);
    return Path->second;
  }

  std::string textOf(DiagnosticsEngine::Level Level, SourceLocation Loc,
                     StringRef Message, ArrayRef<CharSourceRange> Ranges,
                     const EditList &Edits) {
    return render(
        {Level, /*ID=*/0, Message, FullSourceLoc(Loc, SM), Ranges, Edits},
        Language, Settings.Color);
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
    return {pathOfFile(File), positionOf(File, Begin), positionOf(File, End)};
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
  bool AsErrors;
  const CheckSettings &Settings;
  llvm::DenseSet<SourceLocation> Checked, Skipped;
  llvm::DenseMap<FileID, std::string> Paths;
  llvm::DenseMap<FileID, FileVersion> Versions;
};

} // namespace

static std::vector<std::string> filesRead(const Preprocessor &PP,
                                          const llvm::StringSet<> &Watched) {
  std::vector<std::string> Read;
  for (StringRef Path : Watched.keys())
    if (OptionalFileEntryRef File =
            PP.getFileManager().getOptionalFileRef(Path);
        File && PP.alreadyIncluded(*File))
      Read.push_back(Path.str());
  return Read;
}

FileResult collect(const ParsedFile &File, const Options &Opts, const Pass &P,
                   const CheckSettings &Settings) {
  Collector Host(File.PP, Opts.failFast(), Settings);
  Reporter Out(File.PP.getSourceManager(), Opts, Host);
  analyze(unitOf(File, P, Out));
  Host.Result.IsParsed = true;
  Host.Result.Read = filesRead(File.PP, Settings.Watched);
  if (Settings.WantsMarks)
    for (auto [Loc, ID] : File.Errors.All)
      Host.Result.Errors.push_back({Host.placeOf(Loc), ID});

  // The library's own assertions fail for most findings.
  const CompileErrors &Errors = File.Errors;
  if (!Errors.All.empty() && !(Errors.OnlyInTemplates && Out.hasReported()))
    Host.Result.Failure = (Twine(Errors.All.size()) + " compile error" +
                           (Errors.All.size() == 1 ? "" : "s") + "\n" +
                           StringRef(Errors.Text).rtrim())
                              .str();
  return std::move(Host.Result);
}

} // namespace tilelint
