// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/check/Changes.h"
#include "core/ast/Visibility.h"
#include "driver/parse/Reads.h"
#include "driver/toolchains/Toolchain.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace tilelint {

static std::vector<const Source *> everyFileOf(const SourceSet &Files) {
  std::vector<const Source *> All;
  append_range(All, make_pointer_range(Files.Sources));
  append_range(All, make_pointer_range(Files.Loose));
  return All;
}

static std::vector<std::string> pathsOf(const SourceSet &Files) {
  std::vector<std::string> Paths = Files.named();
  for (const Source *File : everyFileOf(Files))
    Paths.push_back(canonicalPath(File->Path));
  return Paths;
}

Changes::Changes(StringRef Revision, const SourceSet &Files)
    : Past(Revision, pathsOf(Files)) {
  // A database that is not tracked is the build's, and not a new file.
  for (const std::string &Path : Files.databasePaths()) {
    Past.ignore(Path);
    Past.ignore(canonicalPath(Path));
  }
}

bool Changes::touch(StringRef Path) {
  return Past.former(absolutePath(Path)).Differs;
}

void Changes::noteConsulted(StringRef Path, Exposure &Seen, Overlay &OldTexts) {
  if (!Past.former(Path).Differs)
    return;
  Seen.HasChanged = true;
  if (std::string Canonical = canonicalPath(Path);
      Consulted.insert(Canonical).second && sys::fs::is_regular_file(Canonical))
    OldTexts[Canonical] = Past.oldTextOf(Canonical);
}

void Changes::noteRead(StringRef Path, bool IsSystem, Exposure &Seen) {
  auto [Entry, IsNew] = GeneratedAt.try_emplace(Path);
  if (sys::fs::file_status Status;
      IsNew && Past.isUnversioned(Path) &&
      (!IsSystem || Past.isInCheckout(Path)) &&
      !isInside(Path, canonicalPath(fallbackDirectory(""))) &&
      !sys::fs::status(Path, Status) && sys::fs::is_regular_file(Status))
    Entry->second = Status.getLastModificationTime();
  if (Entry->second &&
      (!Seen.Generated || Seen.Generated->Time < *Entry->second))
    Seen.Generated = {*Entry->second, Path.str()};
}

/// A changed file that no compile reads may be what the build makes others of.
std::optional<Changes::Stamp>
Changes::earliestUnreadChange(const SourceSet &Files) {
  std::optional<Stamp> Earliest;
  for (const std::string &Path : Past.changedFiles()) {
    if (Consulted.contains(Path) || Files.isInDatabase(Path) ||
        is_contained({".md", ".rst"}, sys::path::extension(Path)))
      continue;
    // Deleting a file changes its folder.
    sys::fs::file_status Status;
    for (StringRef Up = Path; !Up.empty() && sys::fs::status(Up, Status);)
      Up = sys::path::parent_path(Up);
    if (!Earliest || Status.getLastModificationTime() < Earliest->Time)
      Earliest = {Status.getLastModificationTime(), Path};
  }
  return Earliest;
}

Error Changes::narrow(SourceSet &Files, CheckSettings &Settings) {
  for (const std::string &Given : Files.named())
    if (std::string Path = Given.empty() ? canonicalPath(".") : Given;
        !Past.isInCheckout(Path) &&
        (!Given.empty() || none_of(Files.Sources, [&](const Source &File) {
          return Past.isInCheckout(canonicalPath(File.Path));
        }))) {
      if (Error E = Past.takeError())
        return E;
      return createStringError(displayPath(Path) +
                               " is not in a git repository");
    }

  Exposure OfBuild;
  for (StringRef Path : Files.Consulted.keys()) {
    noteConsulted(Path, OfBuild, Settings.OldTexts);
    noteRead(canonicalPath(Path), /*IsSystem=*/false, OfBuild);
  }
  DenseMap<const Source *, Exposure> Exposures;
  StringSet<> Included;
  scanReads(everyFileOf(Files), Files.View, Settings.Jobs,
            [&](ArrayRef<const Source *> Alike, const Reads &Found) {
              Exposure Common = OfBuild;
              Common.HasChanged |= Found.IsOpen;
              for (StringRef Path : Found.Consulted.keys())
                noteConsulted(Path, Common, Settings.OldTexts);
              for (const auto &Header : Found.Headers)
                noteRead(Header.first(), Header.second, Common);
              for (const Source *File : Alike) {
                Exposure &Own = Exposures[File] = Common;
                noteConsulted(File->Path, Own, Settings.OldTexts);
                noteRead(canonicalPath(File->Path), /*IsSystem=*/false, Own);
                if (!File->IsLoose)
                  Found.addUserHeadersTo(Included);
              }
            });

  std::optional<Stamp> Cause = earliestUnreadChange(Files);
  auto Narrow = [&](std::vector<Source> &List) {
    std::vector<Source> Affected;
    for (const Source &File : List) {
      const Exposure &Seen = Exposures[&File];
      std::string Path = canonicalPath(File.Path);
      bool MayBeRemade =
          Cause && Seen.Generated && Cause->Time <= Seen.Generated->Time;
      bool IsUnknown =
          Past.isUnversioned(Path) && is_contained(Files.named(), Path);
      if (MayBeRemade && Doubt.empty())
        Doubt = "every finding counts as new where " +
                displayPath(Seen.Generated->Path) +
                " is read: git does not know it, and it was written after " +
                displayPath(Cause->Path) + " changed";
      if (!MayBeRemade && !IsUnknown)
        Repeatable.insert(File.Path);
      if ((Seen.HasChanged || MayBeRemade || IsUnknown) &&
          !(File.IsLoose && Included.contains(Path)))
        Affected.push_back(File);
    }
    List = std::move(Affected);
  };
  Narrow(Files.Sources);
  Narrow(Files.Loose);
  erase_if(Files.LeftOut, [&](const LeftOutFile &File) {
    return !touch(File.first) &&
           none_of(Past.changedFiles(),
                   [&](StringRef Path) { return isInside(Path, File.first); });
  });
  return Past.takeError();
}

Expected<Baseline> Changes::oldFindings(const CheckRun &Now,
                                        const SourceSet &Files,
                                        CheckSettings Settings) {
  Settings.OldTexts.clear();
  Settings.WantsMarks = false;
  auto IsGone = [](StringRef Path) { return !sys::fs::exists(Path); };
  auto FindingsOf = [&](const SourceSet &Then) {
    CheckRun Old(Then, {}, Settings);
    Old.check([] {});
    Baseline Found = Old.summary().baseline();
    // git sees no move until the new file is added.
    Found.move([&](StringRef Path) {
      return IsGone(Path) ? Past.newPathOf(Path) : Path.str();
    });
    return Found;
  };
  std::vector<std::string> Paths;
  for (const Source *File : Now.sourcesWithFindings())
    if (Repeatable.erase(File->Path))
      Paths.push_back(File->Path);
  Baseline Known = FindingsOf(Files.seenThrough(Past.view(), Paths));
  std::set<std::string> Open = Now.summary().filesBeyond(Known);
  if (Open.empty())
    return Known;

  // Another source may have shown those, or they were in a file that has moved.
  std::vector<std::string> Others(Repeatable.begin(), Repeatable.end());
  for (const std::string &Path : Past.changedFiles())
    if ((isSourceName(Path) || isHeaderName(Path)) && IsGone(Path)) {
      Open.insert(Path);
      if (Files.covers(Path) || !Past.newPathOf(Path).empty() ||
          is_contained(Files.named(), "") ||
          none_of(Files.named(),
                  [](StringRef Given) { return sys::fs::is_directory(Given); }))
        Others.push_back(Path);
    }
  SourceSet Rest = Files.seenThrough(Past.view(), Others);
  size_t NumFirst = Paths.size();
  scanReads(everyFileOf(Rest), Rest.View, Settings.Jobs,
            [&](ArrayRef<const Source *> Alike, const Reads &Found) {
              bool Shows = any_of(
                  Open, [&](StringRef Path) { return Found.mayInclude(Path); });
              for (const Source *File : Alike)
                if (Shows || Open.count(canonicalPath(File->Path)))
                  Paths.push_back(File->Path);
            });
  if (Paths.size() > NumFirst)
    Known = FindingsOf(Files.seenThrough(Past.view(), Paths));
  if (Error E = Past.takeError())
    return E;
  return Known;
}

} // namespace tilelint
