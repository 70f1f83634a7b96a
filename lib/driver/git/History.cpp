// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/git/History.h"
#include "driver/files/Paths.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <filesystem>

using namespace llvm;

namespace tilelint {
namespace {

class FormerFiles : public vfs::ProxyFileSystem {
public:
  explicit FormerFiles(History &Past)
      : ProxyFileSystem(vfs::createPhysicalFileSystem()), Past(Past) {}

  ErrorOr<vfs::Status> status(const Twine &Path) override {
    auto [Holder, Where] = find(Path);
    ErrorOr<vfs::Status> Found = Holder->status(Where);
    return Found ? vfs::Status::copyWithNewName(*Found, Path) : Found;
  }

  bool exists(const Twine &Path) override { return bool(status(Path)); }

  ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &Path) override {
    auto [Holder, Where] = find(Path);
    return vfs::File::getWithPath(Holder->openFileForRead(Where), Path);
  }

private:
  /// Where to look for what was at \p Path.
  std::pair<vfs::FileSystem *, std::string> find(const Twine &Path) {
    SmallString<256> Absolute;
    Path.toVector(Absolute);
    std::ignore = makeAbsolute(Absolute);
    History::Former Then = Past.former(Absolute);
    if (!Then.Differs)
      return {&getUnderlyingFS(), Path.str()};
    if (Then.Is == History::Former::OnDisk)
      return {&getUnderlyingFS(), Then.Path};
    if (Then.Is != History::Former::Absent && !Restored.exists(Then.Path))
      Restored.addFile(Then.Path, /*ModificationTime=*/0,
                       MemoryBuffer::getMemBufferCopy(Then.Text), std::nullopt,
                       std::nullopt,
                       Then.Is == History::Former::Folder
                           ? sys::fs::file_type::directory_file
                           : sys::fs::file_type::regular_file);
    return {&Restored, Then.Path};
  }

  History &Past;
  vfs::InMemoryFileSystem Restored;
};

} // namespace

static bool isCheckoutRoot(StringRef Folder) {
  return sys::fs::exists(Folder + "/.git");
}

History::History(StringRef Revision, ArrayRef<std::string> Paths)
    : Revision(Revision) {
  std::string Here = repositoryRoot();
  StringSet<> Seen;
  for (StringRef Up : Paths) {
    // A superproject counts only if the user is working in it.
    if (isInside(Up, Here))
      Wanted.insert(Here);
    for (; !Up.empty() && Seen.insert(Up).second;
         Up = sys::path::parent_path(Up))
      if (isCheckoutRoot(Up)) {
        Wanted.insert(Up);
        break;
      }
  }
}

Error History::takeError() {
  return Failure.empty() ? Error::success() : createStringError(Failure);
}

Expected<Checkout> History::open(StringRef Root) {
  auto [Outer, Name] = placeOf(Root);
  bool IsOfWanted = Outer && Wanted.contains(Outer->Root);
  if (IsOfWanted &&
      (Outer->Tree.contains(Name) || Outer->Changed.contains(Name))) {
    Wanted.insert(Root);
    // A shallow submodule lacks its earlier commit, and is then all new.
    if (std::optional<Checkout> Known = expectedToOptional(
            Checkout::compare(Root, Outer->Tree.lookup(Name).Hash)))
      return std::move(*Known);
    return Checkout::compare(Root, "");
  }
  if (Wanted.contains(Root)) {
    Expected<std::string> Commit = baseCommit(Root, Revision);
    if (!Commit && !IsOfWanted)
      return Commit.takeError();
    return Checkout::compare(
        Root, expectedToOptional(std::move(Commit)).value_or(""));
  }
  // The revision says nothing of another project, such as a clone of CK.
  Checkout Other;
  Other.Root = Root;
  for (const std::string &Path : expectedToOptional(trackedFiles(Root))
                                     .value_or(std::vector<std::string>()))
    Other.Tree[Path] = {};
  return Other;
}

Checkout *History::checkoutAt(StringRef Folder) {
  if (Folder.empty())
    return nullptr;
  if (auto Known = ByFolder.find(Folder); Known != ByFolder.end())
    return Known->second;
  Checkout *Found = nullptr;
  if (!isCheckoutRoot(Folder))
    Found = checkoutAt(sys::path::parent_path(Folder));
  else if (Expected<Checkout> Opened = open(Folder))
    Found = &(Checkouts[Folder.str()] = std::move(*Opened));
  else if (std::string Why = toString(Opened.takeError()); Failure.empty())
    Failure = Why;
  return ByFolder[Folder] = Found;
}

History::Place History::placeOf(StringRef Path) {
  Checkout *In = checkoutAt(sys::path::parent_path(Path));
  return {In, In ? Path.drop_front(In->Root.size()).ltrim('/') : ""};
}

bool History::isInCheckout(StringRef Path) {
  std::lock_guard Guard(Lock);
  return checkoutAt(Path) != nullptr;
}

StringRef History::textOf(const Checkout &In, StringRef Hash) {
  auto [Entry, IsNew] = Blobs.try_emplace(Hash);
  if (IsNew)
    if (Error E =
            git(In.Root, {"cat-file", "blob", Hash}).moveInto(Entry->second))
      Failure = toString(std::move(E));
  return Entry->second;
}

/// The folder of \p Path has no link in it.
History::Former History::step(const std::string &Path, int LinksLeft) {
  auto Follow = [&](StringRef Target) {
    if (LinksLeft == 0)
      return Former{Former::Absent, Path};
    return resolve(sys::path::is_absolute(Target)
                       ? Target.str()
                       : (sys::path::parent_path(Path) + "/" + Target).str(),
                   LinksLeft - 1);
  };
  auto [In, Name] = placeOf(Path);
  if (In && In->Folders.contains(Name) &&
      (In->Changed.contains(Name) || In->Untracked.contains(Name) ||
       !sys::fs::is_directory(Path)))
    return {Former::Folder, Path, true};
  if (In && !isCheckoutRoot(Path) &&
      (In->Changed.contains(Name) || In->Untracked.contains(Name))) {
    auto Old = In->Tree.find(Name);
    if (Old == In->Tree.end() || Old->second.Is == Checkout::Entry::Submodule)
      return {Former::Absent, Path, true};
    StringRef Text = textOf(*In, Old->second.Hash);
    Former Then = Old->second.Is == Checkout::Entry::Link
                      ? Follow(Text)
                      : Former{Former::File, Path, true, Text};
    Then.Differs = true;
    return Then;
  }
  std::error_code NoLink;
  std::string Target = std::filesystem::read_symlink(Path, NoLink);
  return NoLink ? Former{Former::OnDisk, Path} : Follow(Target);
}

History::Former History::resolve(StringRef Path, int LinksLeft) {
  if (Path.rtrim('/').empty())
    return {Former::OnDisk, "/"};
  if (auto Known = Resolved.find(Path); Known != Resolved.end())
    return Known->second;
  auto [Folder, Name] = Path.rtrim('/').rsplit('/');
  Former Up = resolve(Folder, LinksLeft), Then = Up;
  std::string Joined = (StringRef(Up.Path).rtrim('/') + "/" + Name).str();
  if (Up.Is == Former::Absent || Up.Is == Former::File)
    Then = {Former::Absent, Joined};
  else if (Name == "..")
    Then = resolve(sys::path::parent_path(Up.Path), LinksLeft);
  else if (Name != ".")
    Then = step(Joined, LinksLeft);
  Then.Differs |= Up.Differs;
  return Resolved[Path] = Then;
}

History::Former History::former(StringRef Path) {
  constexpr int MaxLinks = 40;
  std::lock_guard Guard(Lock);
  return resolve(Path, MaxLinks);
}

StringRef History::oldTextOf(StringRef Path) {
  std::lock_guard Guard(Lock);
  auto [In, Name] = placeOf(Path);
  if (!In)
    return "";
  auto Old = In->Tree.find(In->Changed.lookup(Name));
  return Old == In->Tree.end() ? "" : textOf(*In, Old->second.Hash);
}

std::string History::newPathOf(StringRef Path) {
  std::lock_guard Guard(Lock);
  auto [In, Name] = placeOf(Path);
  return In && In->Moved.contains(Name)
             ? absolutePath(In->Moved[Name], In->Root)
             : "";
}

bool History::isUnversioned(StringRef Path) {
  std::lock_guard Guard(Lock);
  auto [In, Name] = placeOf(Path);
  return !In || !(In->Tree.contains(Name) || In->Changed.contains(Name) ||
                  In->Untracked.contains(Name));
}

void History::ignore(StringRef Path) {
  std::lock_guard Guard(Lock);
  if (auto [In, Name] = placeOf(Path); In)
    In->Untracked.erase(Name);
}

std::vector<std::string> History::changedFiles() {
  std::lock_guard Guard(Lock);
  std::vector<std::string> Paths;
  for (const auto &[Root, Each] : Checkouts)
    for (StringRef Name : Each.Changed.keys())
      Paths.push_back(absolutePath(Name, Root));
  sort(Paths);
  return Paths;
}

FileView History::view() {
  return {{}, [this] { return makeIntrusiveRefCnt<FormerFiles>(*this); }};
}

} // namespace tilelint
