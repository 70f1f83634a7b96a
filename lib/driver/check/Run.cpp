// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/check/Run.h"
#include "driver/check/MissingHeaders.h"
#include "driver/check/Scheduler.h"
#include "driver/parse/Reads.h"

using namespace llvm;

namespace tilelint {

CheckRun::CheckRun(const SourceSet &Files, RunShare Chosen, CheckSettings Given)
    : Files(Files), Chosen(Chosen), Settings(std::move(Given)) {
  Settings.View = Files.View;
  for (const Source &File : Chosen.of(Files.Loose))
    watch(canonicalPath(File.Path));
}

void CheckRun::watch(const std::string &Path) {
  if (ErrorOr<vfs::Status> Found = Settings.View.Open()->status(Path))
    Settings.Watched.emplace(Found->getUniqueID(), Path);
}

void CheckRun::addHeadersOfOtherParts() {
  std::vector<const Source *> Others;
  for (const Source &S : Files.Sources)
    if (!Chosen.of(Files.Loose).empty() &&
        (&S < sources().begin() || &S >= sources().end()))
      Others.push_back(&S);
  scanReads(Others, Settings.View, Settings.Jobs,
            [&](auto, const Reads &Found) { Found.addUserHeadersTo(Read); });
}

/// Of \p Loose, those that none of the others includes, or else all.
std::vector<const Source *>
CheckRun::outermost(const std::vector<const Source *> &Loose) const {
  StringSet<> Included;
  if (Loose.size() > 1)
    scanReads(
        Loose, Settings.View, Settings.Jobs,
        [&](auto, const Reads &Found) { Found.addUserHeadersTo(Included); });
  std::vector<const Source *> Outer;
  copy_if(Loose, std::back_inserter(Outer), [&](const Source *File) {
    return !Included.contains(canonicalPath(File->Path));
  });
  return Outer.empty() ? Loose : Outer;
}

/// Why a failure to parse \p File is only a skip, or an empty string.
static StringRef excuseFor(const Source &File, const FileResult &Result,
                           const CheckSettings &Settings) {
  if (File.IsLoose)
    return isSourceName(File.Path)
               ? "the compilation database lacks the file, and it cannot be "
                 "parsed with borrowed flags"
               : "the header cannot be parsed by itself";
  return Settings.SkipsUnresolved && !Result.MissingHeader.empty()
             ? "the file includes a header that is not found"
             : "";
}

void CheckRun::take(const Source &File, FileResult Result) {
  // What a header that cannot be parsed includes deserves its own try.
  if (!File.IsLoose || Result.Failure.empty())
    Read.insert(Result.Read.begin(), Result.Read.end());
  if (!Result.Findings.empty())
    WithFindings.insert(&File);
  if (Settings.WantsMarks)
    Before[&File].add(Result);
  StringRef Excuse = excuseFor(File, Result, Settings);
  All.add(File.Path, std::move(Result), Excuse);
}

void CheckRun::checkEach(std::vector<const Source *> Sources,
                         function_ref<void()> Pause) {
  for (const auto &Lacking : takeThoseLackingAlike(Sources, Settings)) {
    // One of them fails for all.
    ArrayRef<const Source *> Alike = Lacking.second;
    FileResult Failed;
    checkAll(Alike.front(), Settings,
             [&](const Source &File, FileResult Result) {
               if (Result.MissingHeader == Lacking.first && !Failed.IsParsed) {
                 Failed.Failure = Result.Failure;
                 Failed.MissingHeader = Result.MissingHeader;
                 Failed.IsParsed = true;
               }
               take(File, std::move(Result));
             });
    for (const Source *File : Alike.drop_front())
      if (Failed.Failure.empty())
        Sources.push_back(File);
      else
        take(*File, Failed);
  }
  checkAll(
      Sources, Settings,
      [&](const Source &File, FileResult Result) {
        take(File, std::move(Result));
      },
      Pause);
}

void CheckRun::check(function_ref<void()> Pause) {
  addHeadersOfOtherParts();
  std::vector<const Source *> Next, Unread;
  append_range(Next, make_pointer_range(sources()));
  append_range(Unread, make_pointer_range(Chosen.of(Files.Loose)));
  do {
    checkEach(Next, Pause);
    DenseSet<const Source *> Done(Next.begin(), Next.end());
    erase_if(Unread, [&](const Source *File) {
      return Done.contains(File) || Read.contains(canonicalPath(File->Path));
    });
    Next = outermost(Unread);
  } while (!Next.empty());

  for (const auto &[Path, Reason] : Chosen.of(Files.LeftOut))
    All.skipFile(Path, Reason.str());
  for (const auto &[Path, Reason] : Files.Refused)
    All.add(Path, failedResult(createStringError(Reason)));
}

Expected<ProvenFixes> CheckRun::proveFixes() {
  Settings.Watched.clear();
  return tilelint::proveFixes(All.findings(), Before, Files, Settings);
}

} // namespace tilelint
