// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Any bytes as an entry of the cache cost only time, even under a sound seal.

#include "core/Archive.h"
#include "driver/cache/Cache.h"
#include "driver/cache/ProgramID.h"
#include "driver/check/Summary.h"
#include "driver/parse/Precompiled.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace tilelint;

static FileSystemRef fewFiles() {
  auto Files = makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
  Files->addFile("/a/b", 0, MemoryBuffer::getMemBuffer("text"));
  Files->addHardLink("/c", "/a/b");
  return Files;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  static const std::string Folder = [] {
    SmallString<128> Path;
    if (sys::fs::createUniqueDirectory("tilelint-fuzz-cache", Path))
      __builtin_trap();
    return std::string(Path);
  }();
  StringRef Bytes(reinterpret_cast<const char *>(Data), Size);
  Store Entries(Folder);
  std::error_code Failure;
  const std::string Raw = Folder + "/llvmcache-41";
  std::ignore = sys::fs::remove(Raw);
  raw_fd_ostream(Raw, Failure) << Bytes;
  if (sys::fs::setPermissions(Raw, sys::fs::owner_read) || Entries.read("A"))
    __builtin_trap();

  // As the index of a key, and as the list of questions that it may name.
  Entries.write(digestOf(programID() + "key"), Bytes);
  Entries.write("A", Bytes);
  Cache Kept(Entries, {{}, fewFiles});
  if (Kept.find("key"))
    __builtin_trap();
  Kept.files().adopt(Bytes);
  Footprint Adopted = Kept.files().footprint();
  if (!Adopted.State.empty() &&
      Adopted.State != Kept.files().stateOf(Adopted.Questions))
    __builtin_trap();

  orderIn(Bytes);
  if (std::optional<FileResult> Result = decode<FileResult>(Bytes))
    Summary().add("/a/b", std::move(*Result));
  return 0;
}
