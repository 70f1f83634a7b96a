// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/cache/Observer.h"
#include "core/Archive.h"
#include "driver/cache/Store.h"

using namespace llvm;

namespace tilelint {
namespace {

constexpr char AsksStatus = 's', AsksText = 't';
/// Clang refuses a huge file without reading it.
constexpr uint64_t MaxObservedSize = uint64_t{256} << 20;

/// Sorted paths start much as their neighbours do.
struct PackedQuestion {
  uint64_t Shared = 0;
  std::string Rest;
  auto fields() { return std::tie(Shared, Rest); }
};

/// A file whose text is the very one that was hashed.
class HashedFile : public vfs::File {
public:
  HashedFile(vfs::Status Found, std::string RealPath,
             std::unique_ptr<MemoryBuffer> Text)
      : Found(std::move(Found)), RealPath(std::move(RealPath)),
        Text(std::move(Text)) {}

  ErrorOr<vfs::Status> status() override { return Found; }
  ErrorOr<std::string> getName() override { return RealPath; }
  ErrorOr<std::unique_ptr<MemoryBuffer>> getBuffer(const Twine &, int64_t, bool,
                                                   bool) override {
    if (!Text)
      return std::make_error_code(std::errc::bad_file_descriptor);
    return std::move(Text);
  }
  std::error_code close() override { return {}; }

private:
  vfs::Status Found;
  std::string RealPath;
  std::unique_ptr<MemoryBuffer> Text;
};

/// Reading a pipe would empty it.
bool canReadAgain(const vfs::Status &Found) {
  return !Found.isOther() && Found.getSize() <= MaxObservedSize;
}

} // namespace

class Observer::Files : public vfs::ProxyFileSystem {
public:
  Files(FileSystemRef Underlying, Observer &Told)
      : ProxyFileSystem(std::move(Underlying)), Told(Told) {}

  ErrorOr<vfs::Status> status(const Twine &Path) override {
    ErrorOr<vfs::Status> Found = ProxyFileSystem::status(Path);
    Told.note(question(AsksStatus, Path), answerFor(Found));
    return Found;
  }

  bool exists(const Twine &Path) override { return bool(status(Path)); }

  ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &Path) override {
    Answer Seen;
    auto File = Told.open(getUnderlyingFS(), Path, Seen);
    bool IsLeftClosed = Seen.Digest.empty();
    Told.note(question(AsksText, Path), std::move(Seen));
    return IsLeftClosed ? ProxyFileSystem::openFileForRead(Path)
                        : std::move(File);
  }

  vfs::directory_iterator dir_begin(const Twine &Folder,
                                    std::error_code &Failure) override {
    Told.IsRepeatable = false;
    return ProxyFileSystem::dir_begin(Folder, Failure);
  }

private:
  std::string question(char Kind, const Twine &Path) const {
    SmallString<256> Absolute;
    Path.toVector(Absolute);
    Told.IsRepeatable &= !makeAbsolute(Absolute);
    return Kind + std::string(Absolute);
  }

  Observer &Told;
};

Observer::Observer(FileView Given)
    : Plain(Given.Open()),
      Observed{std::move(Given.Texts), [this, Open = Given.Open] {
                 return makeIntrusiveRefCnt<Files>(Open(), *this);
               }} {
  for (const auto &[Path, Text] : Observed.Texts)
    if (ErrorOr<vfs::Status> Found = Plain->status(Path))
      mark(Found->getUniqueID(), Text);
}

void Observer::mark(sys::fs::UniqueID File, StringRef Fact) {
  Marks[File] += digestOf(Fact);
}

Observer::Answer Observer::answerFor(const ErrorOr<vfs::Status> &Found) {
  if (!Found)
    return {"error " + std::to_string(Found.getError().value())};
  if (Found->isDirectory())
    return {"folder"};
  return {"file " + std::to_string(static_cast<int>(Found->getType())),
          Found->getUniqueID()};
}

/// Leaves \p Seen empty, and the file closed, if that can be read only once.
ErrorOr<std::unique_ptr<vfs::File>>
Observer::open(vfs::FileSystem &In, const Twine &Path, Answer &Seen) const {
  auto Fail = [&](std::error_code Why) {
    Seen = answerFor(Why);
    return Why;
  };
  ErrorOr<vfs::Status> Found = In.status(Path);
  if (!Found)
    return Fail(Found.getError());
  if (!canReadAgain(*Found))
    return std::make_error_code(std::errc::not_supported);
  ErrorOr<std::unique_ptr<vfs::File>> File = In.openFileForRead(Path);
  if (!File)
    return Fail(File.getError());
  if (Found = (*File)->status(); !Found || Found->isDirectory()) {
    Seen = answerFor(Found);
    return File;
  }
  // A mapped file could change after it is hashed.
  auto Text = (*File)->getBuffer(Path, static_cast<int64_t>(Found->getSize()),
                                 /*RequiresNullTerminator=*/true,
                                 /*IsVolatile=*/true);
  if (!Text)
    return Fail(Text.getError());
  // Findings name a file by where its links lead.
  ErrorOr<std::string> Name = (*File)->getName();
  std::string RealPath = Name ? *Name : Path.str();
  Seen = {digestOf(encode(std::vector{digestOf((*Text)->getBuffer()), RealPath,
                                      Marks.lookup(Found->getUniqueID())})),
          Found->getUniqueID()};
  return std::make_unique<HashedFile>(*Found, RealPath, std::move(*Text));
}

void Observer::note(StringRef Question, Answer Seen) {
  const Entry &First = *Known.try_emplace(Question, Seen).first;
  IsRepeatable &= First.second.Digest == Seen.Digest;
  Asked.insert(&First);
}

const Observer::Entry &Observer::ask(StringRef Question) {
  auto [Found, IsNew] = Known.try_emplace(Question);
  if (IsNew && Question.front() == AsksText)
    std::ignore = open(*Plain, Question.drop_front(), Found->second);
  else if (IsNew)
    Found->second = answerFor(Plain->status(Question.drop_front()));
  return *Found;
}

std::optional<std::vector<const Observer::Entry *>>
Observer::askAll(StringRef Questions) {
  auto Packed = decode<std::vector<PackedQuestion>>(Questions);
  if (!Packed)
    return std::nullopt;
  std::vector<const Entry *> Entries;
  std::string Question;
  for (const PackedQuestion &Next : *Packed) {
    Question.erase(std::min<uint64_t>(Next.Shared, Question.size()));
    Question += Next.Rest;
    if (Question.empty())
      return std::nullopt;
    Entries.push_back(&ask(Question));
  }
  return Entries;
}

std::string Observer::digestOfAll(ArrayRef<const Entry *> Entries) {
  // `#pragma once` cares which of the paths are one file.
  DenseMap<sys::fs::UniqueID, uint32_t> Numbers(Entries.size());
  std::string All;
  for (const Entry *Each : Entries) {
    const auto &[Digest, File] = Each->second;
    if (Digest.empty())
      return "";
    uint32_t Number = Numbers.try_emplace(File, Numbers.size()).first->second;
    All.append(reinterpret_cast<const char *>(&Number), sizeof(Number));
    All += Digest;
  }
  return digestOf(All);
}

std::string Observer::stateOf(StringRef Questions) {
  auto Entries = askAll(Questions);
  return Entries ? digestOfAll(*Entries) : "";
}

std::string Observer::stateOfFile(StringRef Path) {
  if (!Observed.Texts.count(Path.str()))
    return ask(AsksText + Path.str()).second.Digest;
  // Clang does not read a file that has an overlay text.
  const Answer &Found = ask(AsksStatus + Path.str()).second;
  return Found.Digest + Marks.lookup(Found.File);
}

void Observer::adopt(StringRef Questions) {
  if (auto Entries = askAll(Questions))
    Asked.insert(Entries->begin(), Entries->end());
  else
    IsRepeatable = false;
}

Footprint Observer::footprint(StringRef Except) const {
  std::vector<const Entry *> Entries;
  copy_if(Asked, std::back_inserter(Entries), [&](const Entry *Each) {
    return Each->first().drop_front() != Except;
  });
  sort(Entries,
       [](const Entry *A, const Entry *B) { return A->first() < B->first(); });
  std::vector<PackedQuestion> Packed;
  StringRef Last;
  for (const Entry *Each : Entries) {
    StringRef Next = Each->first();
    size_t Shared =
        std::mismatch(Last.begin(), Last.end(), Next.begin(), Next.end())
            .first -
        Last.begin();
    Packed.push_back({Shared, Next.drop_front(Shared).str()});
    Last = Next;
  }
  return {encode(std::move(Packed)), IsRepeatable ? digestOfAll(Entries) : ""};
}

bool Observer::hasReadMark() const {
  return any_of(Asked, [&](const Entry *Each) {
    return Each->first().front() == AsksText &&
           Marks.contains(Each->second.File);
  });
}

void Observer::restart() {
  Asked.clear();
  IsRepeatable = true;
}

} // namespace tilelint
