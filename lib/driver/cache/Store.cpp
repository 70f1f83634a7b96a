// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/cache/Store.h"
#include "driver/files/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/BLAKE3.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"
#include <csignal>
#include <unistd.h>

using namespace llvm;

namespace tilelint {

static constexpr size_t DigestSize = 16;
/// LLVM prunes only files whose names start so.
static constexpr llvm::StringLiteral EntryPrefix = "/llvmcache-";

/// git checks out no file with this mode, so a project cannot bring entries of
/// its own, wherever the folder lies.
static constexpr sys::fs::perms EntryMode = sys::fs::owner_read;

std::string digestOf(StringRef Bytes) {
  return toStringRef(BLAKE3::hash<DigestSize>(arrayRefFromStringRef(Bytes)))
      .str();
}

/// Ends each entry. The bytes may be 40 MB, so they get the quicker hash.
static std::string sealOf(StringRef Key, StringRef Bytes) {
  return digestOf(utohexstr(xxh3_64bits(Bytes)) + " " + Key.str());
}

std::optional<Store> Store::ofUser() {
  if (const char *Named = std::getenv("TILELINT_CACHE_DIR"); Named && *Named)
    return Store(absolutePath(Named));
  // A relative one would lie in the project.
  SmallString<128> Caches;
  if (!sys::path::cache_directory(Caches) || !sys::path::is_absolute(Caches))
    return std::nullopt;
  return Store((Caches + "/tilelint").str());
}

std::string Store::pathOf(StringRef Key) const {
  return Folder + EntryPrefix.str() + toHex(Key, /*LowerCase=*/true);
}

std::optional<StoredBytes> Store::read(StringRef Key) const {
  std::string Path = pathOf(Key);
  sys::fs::file_status Status;
  if (sys::fs::status(Path, Status, /*Follow=*/false) ||
      !sys::fs::is_regular_file(Status) || Status.getUser() != ::geteuid() ||
      Status.permissions() != EntryMode || Status.getSize() > SizeLimit)
    return std::nullopt;
  auto File = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                    /*RequiresNullTerminator=*/false);
  if (!File || (*File)->getBufferSize() < DigestSize)
    return std::nullopt;
  StringRef All = (*File)->getBuffer(), Bytes = All.drop_back(DigestSize);
  if (!All.ends_with(sealOf(Key, Bytes)))
    return std::nullopt;
  return StoredBytes{std::move(*File), Bytes};
}

bool Store::isWritable() const {
  return !sys::fs::create_directories(Folder, /*IgnoreExisting=*/true,
                                      sys::fs::owner_all) &&
         sys::fs::is_directory(Folder) && sys::fs::can_write(Folder);
}

// llvm::localCache can neither replace an entry nor give it a mode.
void Store::write(StringRef Key, StringRef Bytes) {
  int Descriptor = -1;
  SmallString<128> Draft;
  if (!isWritable() ||
      sys::fs::createUniqueFile(pathOf(Key) + "-%%%%%%%%", Descriptor, Draft,
                                sys::fs::OF_None, EntryMode))
    return;
  auto OnQuota = std::signal(SIGXFSZ, SIG_IGN);
  raw_fd_ostream Out(Descriptor, /*shouldClose=*/true);
  Out << Bytes << sealOf(Key, Bytes);
  Out.close();
  std::signal(SIGXFSZ, OnQuota);
  if (Out.has_error() || sys::fs::rename(Draft, pathOf(Key)))
    std::ignore = sys::fs::remove(Draft);
  Out.clear_error();
  prune(Bytes.size());
}

/// Pruning looks at every entry, so small writes seldom pay for it.
void Store::prune(uint64_t Written) {
  using namespace std::chrono_literals;
  bool IsFirst = Unpruned == 0;
  Unpruned += Written + DigestSize;
  bool IsDue = Unpruned > SizeLimit / 256;
  if (!IsFirst && !IsDue)
    return;
  if (IsDue)
    Unpruned = 0;
  CachePruningPolicy Policy;
  Policy.Interval = IsDue ? 0s : 20min;
  Policy.Expiration = 30 * 24h;
  Policy.MaxSizeBytes = SizeLimit;
  Policy.MaxSizeFiles = 100'000;
  pruneCache(Folder, Policy);
}

} // namespace tilelint
