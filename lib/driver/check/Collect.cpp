// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/check/Collect.h"
#include "core/TextChanges.h"
#include "core/ast/Analysis.h"
#include "driver/check/Locator.h"
#include "driver/parse/Render.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

using namespace clang;

namespace tilelint {
namespace {

class Collector : public Sink, public Locator {
public:
  Collector(const Preprocessor &PP, bool AsErrors,
            const CheckSettings &Settings)
      : Locator(PP.getSourceManager(), PP.getLangOpts()), AsErrors(AsErrors),
        Settings(Settings) {}

  void emit(const Finding &F) override {
    ReportedFinding Out{std::string(F.Broken->Name),
                        AsErrors,
                        {spanOf(F.Range), F.Message, editsOf(F.Edits)},
                        {},
                        placeOf(F.Use),
                        render(F, AsErrors, SM, Language, Settings.Style),
                        fingerprintOf(F),
                        ""};
    for (const Note &N : F.Notes)
      Out.Notes.push_back({spanOf(N.Loc), N.Message, editsOf(N.Edits)});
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

  ArrayRef<std::string> keptNames() const override { return Settings.Kept; }

  bool isChanged(FileID File, unsigned Begin, unsigned End) override {
    auto Old = Settings.OldTexts.find(pathOfFile(File));
    return Old != Settings.OldTexts.end() &&
           Changes.try_emplace(File, Old->second, SM.getBufferData(File))
               .first->second.touches(Begin, End);
  }

  FileResult Result;

private:
  uint64_t fingerprintOf(const Finding &F) const {
    std::string Code =
        (lineAround(F.location(), SM) + lineAround(F.Use, SM)).str();
    llvm::erase_if(Code, llvm::isSpace);
    return llvm::xxh3_64bits(Code);
  }

  bool AsErrors;
  const CheckSettings &Settings;
  llvm::DenseSet<SourceLocation> Checked, Skipped;
  llvm::DenseMap<FileID, TextChanges> Changes;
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
  if (Settings.Inspect)
    Host.Result.Records = Settings.Inspect(unitOf(File, P, Out));
  else
    analyze(unitOf(File, P, Out));
  Host.Result.IsParsed = true;
  Host.Result.Read = filesRead(File.PP, Settings.Watched);
  if (Settings.WantsMarks)
    for (auto [Loc, ID] : File.Errors.All)
      Host.Result.Errors.push_back({Host.placeOf(Loc), ID});

  // The library's own assertions fail for most findings.
  const CompileErrors &Errors = File.Errors;
  bool IsExcused =
      Errors.OnlyInTemplates && (Out.hasReported() || Settings.Inspect);
  if (!Errors.All.empty() && !IsExcused)
    Host.Result.Failure = (Twine(Errors.All.size()) + " compile error" +
                           (Errors.All.size() == 1 ? "" : "s") + "\n" +
                           StringRef(Errors.Text).rtrim())
                              .str();
  return std::move(Host.Result);
}

} // namespace tilelint
