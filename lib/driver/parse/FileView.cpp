// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/parse/FileView.h"
#include "llvm/ADT/SmallString.h"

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

} // namespace

std::string FileView::textOf(StringRef Path) const {
  if (auto Text = Texts.find(Path.str()); Text != Texts.end())
    return Text->second;
  auto Buffer = recording(Open(), [](StringRef) {})->getBufferForFile(Path);
  return Buffer ? (*Buffer)->getBuffer().str() : "";
}

FileSystemRef recording(FileSystemRef Files,
                        std::function<void(StringRef)> Note) {
  return makeIntrusiveRefCnt<Recorder>(std::move(Files), std::move(Note));
}

} // namespace tilelint
