// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/check/Run.h"
#include "driver/check/Scheduler.h"
#include "driver/parse/IncludeGraph.h"

using namespace llvm;

namespace tilelint {

CheckRun::CheckRun(const SourceSet &Files, Part Chosen, CheckSettings Given)
    : Files(Files), Chosen(Chosen), Settings(std::move(Given)) {
  Settings.Texts = Files.Piped;
  for (const Source &Header : Chosen.of(Files.Headers))
    Settings.Watched.insert(canonicalPath(Header.Path));
}

/// What another machine's sources read can only be told from their text.
StringSet<> CheckRun::headersOfOtherParts() const {
  StringSet<> Read;
  IncludeGraph Graph;
  for (const Source &S : Files.Sources) {
    if (Settings.Watched.empty() ||
        (&S >= sources().begin() && &S < sources().end()))
      continue;
    IncludeClosure Closure = Graph.closureOf(S.Path, S.Command);
    for (StringRef Header : Closure.Files.keys())
      Read.insert(Header);
  }
  return Read;
}

/// Of \p Headers, those that none of the others includes, or else all.
static std::vector<const Source *>
outermost(const std::vector<const Source *> &Headers) {
  IncludeGraph Graph;
  StringSet<> Included;
  for (const Source *Header : Headers) {
    std::string Own = canonicalPath(Header->Path);
    IncludeClosure Closure = Graph.closureOf(Own, Header->Command);
    for (StringRef File : Closure.Files.keys())
      if (File != Own)
        Included.insert(File);
  }
  std::vector<const Source *> Outer;
  copy_if(Headers, std::back_inserter(Outer), [&](const Source *Header) {
    return !Included.contains(canonicalPath(Header->Path));
  });
  return Outer.empty() ? Headers : Outer;
}

void CheckRun::check(function_ref<void()> Pause) {
  StringSet<> Read = headersOfOtherParts();
  auto Take = [&](const Source &File, FileResult Result) {
    // What a header that cannot be parsed includes deserves its own try.
    if (!File.IsLoose || Result.Failure.empty())
      Read.insert(Result.Read.begin(), Result.Read.end());
    if (!Result.Findings.empty())
      WithFindings.insert(&File);
    if (Settings.WantsMarks)
      Before[&File].add(Result);
    All.add(File.Path, std::move(Result), File.IsLoose);
  };

  std::vector<const Source *> Next, Unread;
  append_range(Next, make_pointer_range(sources()));
  append_range(Unread, make_pointer_range(Chosen.of(Files.Headers)));
  do {
    checkAll(Next, Settings, Take, Pause);
    erase_if(Unread, [&](const Source *Header) {
      return is_contained(Next, Header) ||
             Read.contains(canonicalPath(Header->Path));
    });
    Next = outermost(Unread);
  } while (!Next.empty());

  for (const auto &[Path, Reason] : Chosen.of(Files.LeftOut))
    All.skipFile(Path, Reason.str());
}

Baseline CheckRun::findingsOfOldTexts() const {
  CheckSettings Earlier = Settings;
  Earlier.Texts.merge(std::exchange(Earlier.OldTexts, {}));
  Summary Old;
  checkAll(WithFindings.getArrayRef(), Earlier,
           [&](const Source &File, FileResult Result) {
             Old.add(File.Path, std::move(Result));
           });
  return Baseline(Old.findings());
}

Expected<ProvenFixes> CheckRun::proveFixes() {
  Settings.Watched.clear();
  return tilelint::proveFixes(All.findings(), Before, Files, Settings);
}

} // namespace tilelint
