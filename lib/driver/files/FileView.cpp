// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/files/FileView.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace tilelint {
namespace {

class Recorder : public vfs::ProxyFileSystem {
public:
  Recorder(FileSystemRef Files, std::function<void(StringRef)> Note)
      : ProxyFileSystem(std::move(Files)), Note(std::move(Note)) {}

  ErrorOr<vfs::Status> status(const Twine &Path) override {
    SmallString<256> Absolute;
    Path.toVector(Absolute);
    if (!makeAbsolute(Absolute))
      Note(Absolute);
    return ProxyFileSystem::status(Path);
  }

  bool exists(const Twine &Path) override { return bool(status(Path)); }

  ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &Path) override {
    ErrorOr<vfs::Status> Found = status(Path);
    if (!Found)
      return Found.getError();
    // Whoever only asks what is read must not empty a pipe, or wait for one.
    if (Found->isOther())
      return std::make_error_code(std::errc::not_supported);
    return ProxyFileSystem::openFileForRead(Path);
  }

private:
  std::function<void(StringRef)> Note;
};

class KeptFile : public vfs::File {
public:
  KeptFile(vfs::Status Found, MemoryBufferRef Text)
      : Found(std::move(Found)), Text(Text) {}

  ErrorOr<vfs::Status> status() override { return Found; }
  ErrorOr<std::unique_ptr<MemoryBuffer>> getBuffer(const Twine &, int64_t, bool,
                                                   bool) override {
    return MemoryBuffer::getMemBuffer(Text);
  }
  std::error_code close() override { return {}; }

private:
  vfs::Status Found;
  MemoryBufferRef Text;
};

class Rememberer : public vfs::ProxyFileSystem {
public:
  using ProxyFileSystem::ProxyFileSystem;

  ErrorOr<vfs::Status> status(const Twine &Path) override {
    const ErrorOr<vfs::Status> &Found = entryOf(Path).Found;
    return Found ? vfs::Status::copyWithNewName(*Found, Path) : Found;
  }

  ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &Path) override {
    Entry &Known = entryOf(Path);
    if (!Known.Found)
      return Known.Found.getError();
    if (!Known.Text) {
      auto Text = getUnderlyingFS().getBufferForFile(Path);
      if (!Text)
        return Text.getError();
      Known.Text = std::move(*Text);
    }
    return std::make_unique<KeptFile>(
        vfs::Status::copyWithNewName(*Known.Found, Path), *Known.Text);
  }

private:
  struct Entry {
    ErrorOr<vfs::Status> Found = std::error_code();
    std::unique_ptr<MemoryBuffer> Text;
  };

  Entry &entryOf(const Twine &Path) {
    SmallString<256> Absolute;
    Path.toVector(Absolute);
    std::ignore = makeAbsolute(Absolute);
    auto [Known, IsNew] = Entries.try_emplace(Absolute);
    if (IsNew)
      Known->second.Found = ProxyFileSystem::status(Absolute);
    return Known->second;
  }

  StringMap<Entry> Entries;
};

} // namespace

std::string FileView::textOf(StringRef Path) const {
  if (auto Text = Texts.find(Path.str()); Text != Texts.end())
    return Text->second;
  // The buffer may be the file system's own.
  FileSystemRef Files = recording(Open(), [](StringRef) {});
  auto Buffer = Files->getBufferForFile(Path);
  return Buffer ? (*Buffer)->getBuffer().str() : "";
}

FileSystemRef recording(FileSystemRef Files,
                        std::function<void(StringRef)> Note) {
  return makeIntrusiveRefCnt<Recorder>(std::move(Files), std::move(Note));
}

FileSystemRef remembering(FileSystemRef Files) {
  return makeIntrusiveRefCnt<Rememberer>(std::move(Files));
}

} // namespace tilelint
