// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/fix/Fixes.h"
#include "driver/files/Paths.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/xxhash.h"
#include <csignal>
#include <unistd.h>

using namespace llvm;

namespace tilelint {
namespace {

/// Holds back signals, and turns a file size limit into a failed write.
class Uninterrupted {
public:
  Uninterrupted() : OldHandler(std::signal(SIGXFSZ, SIG_IGN)) {
    sigset_t Held;
    sigemptyset(&Held);
    for (int Signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM})
      sigaddset(&Held, Signal);
    sigprocmask(SIG_BLOCK, &Held, &OldMask);
  }
  Uninterrupted(const Uninterrupted &) = delete;
  Uninterrupted &operator=(const Uninterrupted &) = delete;
  ~Uninterrupted() {
    std::signal(SIGXFSZ, OldHandler);
    sigprocmask(SIG_SETMASK, &OldMask, nullptr);
  }

private:
  void (*OldHandler)(int);
  sigset_t OldMask;
};

} // namespace

static Error cannotFix(StringRef Path, const Twine &Why) {
  return createStringError("cannot change " + displayPath(Path) + ": " + Why);
}

static Error changedMeanwhile(StringRef Path) {
  return cannotFix(Path, "it changed while it was being checked");
}

static Expected<std::string> readFile(StringRef Path) {
  auto Buffer = MemoryBuffer::getFileAsStream(Path);
  if (!Buffer)
    return cannotFix(Path, Buffer.getError().message());
  return (*Buffer)->getBuffer().str();
}

Expected<std::string> textBefore(const Edit &E) {
  const std::string &Path = E.Where.File;
  sys::fs::file_status Status;
  if (std::error_code Failure = sys::fs::status(Path, Status))
    return cannotFix(Path, Failure.message());
  if (!sys::fs::is_regular_file(Status))
    return cannotFix(Path, "it is not a regular file");
  Expected<std::string> Text = readFile(Path);
  if (Text && E.Version != xxh3_64bits(*Text))
    return changedMeanwhile(Path);
  return Text;
}

void writeDiff(ArrayRef<FileChange> Files, raw_ostream &OS) {
  for (const FileChange &File : Files) {
    std::string Path = displayPath(File.Path);
    bool IsRelative = Path != File.Path;
    // The tab tells `patch` where a name with spaces ends.
    StringRef End = StringRef(Path).contains(' ') ? "\t\n" : "\n";
    OS << "--- " << (IsRelative ? "a/" : "") << Path << End << "+++ "
       << (IsRelative ? "b/" : "") << Path << End
       << diffHunks(File.Old, File.Changes);
  }
}

/// Writes the new text to a file beside the old one, and names it in \p Drafts.
static Error writeDraft(const FileChange &File,
                        std::vector<std::string> &Drafts) {
  sys::fs::file_status Status;
  if (std::error_code E = sys::fs::status(File.Path, Status))
    return cannotFix(File.Path, E.message());
  if (!(Status.permissions() & sys::fs::all_write) ||
      !sys::fs::can_write(File.Path))
    return cannotFix(File.Path, "it is read-only");

  std::string Draft = File.Path + ".tilelint-XXXXXX";
  int Descriptor = ::mkstemp(Draft.data());
  if (Descriptor < 0)
    return cannotFix(File.Path, errnoAsErrorCode().message());
  Drafts.push_back(Draft);
  // Only root may give a file away; anyone may keep it in their own group.
  if (sys::fs::changeFileOwnership(Descriptor, Status.getUser(),
                                   Status.getGroup()))
    std::ignore = sys::fs::changeFileOwnership(Descriptor, ::geteuid(),
                                               Status.getGroup());
  std::error_code Failure =
      sys::fs::setPermissions(Descriptor, Status.permissions());

  raw_fd_ostream Out(Descriptor, /*shouldClose=*/true, /*unbuffered=*/true);
  Out << applyChanges(File.Old, File.Changes);
  if (::fsync(Descriptor) != 0)
    Failure = errnoAsErrorCode();
  Out.close();
  if (Out.has_error())
    Failure = Out.error();
  Out.clear_error();
  return Failure ? cannotFix(File.Path, Failure.message()) : Error::success();
}

static Error replaceFiles(ArrayRef<FileChange> Files,
                          std::vector<std::string> &Drafts) {
  for (const FileChange &File : Files)
    if (Error E = writeDraft(File, Drafts))
      return E;
  for (const FileChange &File : Files) {
    Expected<std::string> Now = readFile(File.Path);
    if (!Now)
      return Now.takeError();
    if (*Now != File.Old)
      return changedMeanwhile(File.Path);
  }
  for (auto [File, Draft] : zip_equal(Files, Drafts))
    if (std::error_code E = sys::fs::rename(Draft, File.Path))
      return cannotFix(File.Path, E.message());
  return Error::success();
}

Error applyFixes(ArrayRef<FileChange> Files) {
  Uninterrupted Guard;
  std::vector<std::string> Drafts;
  Error Outcome = replaceFiles(Files, Drafts);
  for (const std::string &Draft : Drafts)
    ::unlink(Draft.c_str());
  return Outcome;
}

Error replaceFile(const std::string &Path, const std::string &Text) {
  Expected<std::string> Old = readFile(Path);
  if (!Old)
    return Old.takeError();
  return applyFixes({{Path, *Old, {{0, Old->size(), Text}}}});
}

} // namespace tilelint
