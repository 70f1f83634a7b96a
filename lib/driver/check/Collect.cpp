// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/check/Collect.h"
#include "core/TextChanges.h"
#include "core/ast/Analysis.h"
#include "driver/check/Declarations.h"
#include "driver/check/Locator.h"
#include "driver/check/LostUses.h"
#include "driver/parse/Render.h"
#include "driver/toolchains/Toolchain.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"
#include <set>

using namespace clang;

namespace tilelint {
namespace {

class Collector : public Sink, public Locator {
public:
  Collector(const ParsedFile &File, bool AsErrors,
            const CheckSettings &Settings)
      : Locator(File.PP.getSourceManager(), File.PP.getLangOpts()),
        Names(File.Context), AsErrors(AsErrors), Settings(Settings) {}

  void emit(const Finding &F) override {
    ReportedFinding Out{std::string(F.Broken->Name),
                        AsErrors,
                        {spanOf(F.Range), F.Message, editsOf(F.Edits)},
                        {},
                        placeOf(F.Use),
                        render(F, AsErrors, SM, Language, Settings.Style),
                        identityOf(F),
                        hashOfLines(F.location(), F.Use),
                        /*IsRepeat=*/false,
                        ""};
    Out.IsRepeat = !Emitted.insert(Out.key()).second;
    for (const Note &N : F.Notes)
      Out.Notes.push_back({spanOf(N.Loc), N.Message, editsOf(N.Edits)});
    Result.Findings.push_back(std::move(Out));
  }

  bool wantsRepeats() const override { return Settings.WantsRepeats; }
  bool wantsCounts() const override { return true; }
  void checked(SourceLocation Loc) override {
    if (Checked.insert(Loc).second)
      Result.Checked.push_back(placeOf(Loc));
  }

  void runs(SourceLocation Loc, StringRef Target, bool HasKernel) override {
    Result.Reaches.push_back({placeOf(Loc), Target.str(), HasKernel});
  }

  void instantiated(SourceLocation Template) override {
    if (Instantiated.insert(Template).second)
      Result.Instantiated.push_back(placeOf(Template));
  }

  bool wantsLegalUses() const override { return Settings.WantsMarks; }
  void legal(SourceLocation Loc, uint64_t Values) override {
    Result.Legal.push_back({placeOf(Loc), Values});
  }

  void skipped(const Skip &Unjudged) override {
    if (Skipped.insert(Unjudged.Loc).second)
      Result.Skipped.push_back({spanOf(Unjudged.Loc), Unjudged.Reason,
                                Unjudged.Subject, Unjudged.IsPartial,
                                placeOf(Unjudged.Template)});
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

  void excuse(const CompileErrors &Errors) {
    std::map<uint64_t, uint64_t> Seen;
    for (const CompileErrors::One &Each : Errors.All) {
      uint64_t Lines = hashOfLines(Each.Loc, Each.Cause);
      Result.Excused.push_back(
          {Lines + Seen[Lines]++,
           Each.Loc.isValid() && !SM.isInMainFile(Each.Loc), Each.Text});
    }
  }

  FileResult Result;
  Declarations Names;

private:
  uint64_t identityOf(const Finding &F) {
    return llvm::xxh3_64bits(F.Values + "\n" + Names.nameAround(F.location()) +
                             "\n" + Names.nameAround(F.Use));
  }

  uint64_t hashOfLines(SourceLocation First, SourceLocation Second) const {
    std::string Code = (lineAround(First, SM) + lineAround(Second, SM)).str();
    llvm::erase_if(Code, llvm::isSpace);
    return llvm::xxh3_64bits(Code);
  }

  bool AsErrors;
  const CheckSettings &Settings;
  std::set<FindingKey> Emitted;
  llvm::DenseSet<SourceLocation> Checked, Instantiated, Skipped;
  llvm::DenseMap<FileID, TextChanges> Changes;
};

} // namespace

/// Nothing is reported in a system header, so that does not count as read.
static std::vector<std::string> filesRead(const SourceManager &SM,
                                          const CheckSettings &Settings) {
  std::vector<std::string> Read;
  if (!Settings.Watched.empty())
    forEachFileRead(SM, [&](FileEntryRef File, bool IsSystem) {
      if (!IsSystem)
        llvm::append_range(
            Read, llvm::make_second_range(llvm::make_range(
                      Settings.Watched.equal_range(File.getUniqueID()))));
    });
  return Read;
}

static bool isForHost(const ParsedFile &File, const Pass &P,
                      const FileResult &Result) {
  const SourceManager &SM = File.PP.getSourceManager();
  return P.MayBeForHost && Result.Checked.empty() && Result.Skipped.empty() &&
         Result.Findings.empty() &&
         P.Vendor->isForHost(SM.getBufferData(SM.getMainFileID()),
                             File.Errors.MissingHeaders);
}

FileResult collect(const ParsedFile &File, const Options &Opts, const Pass &P,
                   const CheckSettings &Settings) {
  Collector Host(File, Opts.failFast(), Settings);
  Reporter Out(File.PP.getSourceManager(), Opts, Host);
  if (Settings.Inspect.Run)
    Host.Result.Records = Settings.Inspect.Run(unitOf(File, P, Out));
  else
    analyze(unitOf(File, P, Out));
  Host.Result.HasLostUses =
      countLostUses(unitOf(File, P, Out), File.Errors.Damage);
  Host.Result.IsParsed = true;
  if (ArrayRef<std::string> Missing = File.Errors.MissingHeaders;
      !Missing.empty())
    Host.Result.MissingHeader =
        Missing.front().empty() ? "of a macro" : Missing.front();
  Host.Result.Read = filesRead(File.PP.getSourceManager(), Settings);
  if (Settings.WantsMarks) {
    for (const CompileErrors::One &Each : File.Errors.All)
      Host.Result.Errors.push_back({Host.placeOf(Each.Loc), Each.Number});
    Host.Result.Symbols = Host.Names.linkedSymbols();
  }

  // The library's own assertions fail for most findings.
  const CompileErrors &Errors = File.Errors;
  bool IsExcused =
      Errors.OnlyInTemplates && (Out.hasReported() || Settings.Inspect.Run);
  if (IsExcused)
    Host.excuse(Errors);
  else if (!Errors.All.empty() && !isForHost(File, P, Host.Result))
    Host.Result.Failure = (Twine(Errors.All.size()) + " compile error" +
                           (Errors.All.size() == 1 ? "" : "s") + "\n" +
                           StringRef(Errors.Text).rtrim())
                              .str();
  return std::move(Host.Result);
}

} // namespace tilelint
