// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The cache's folder: bytes by key. Whatever goes wrong there, the caller sees
/// only that an entry is missing.

#ifndef TILELINT_DRIVER_CACHE_STORE_H
#define TILELINT_DRIVER_CACHE_STORE_H

#include "llvm/Support/MemoryBuffer.h"
#include <optional>
#include <string>

namespace tilelint {

/// 16 bytes that stand for \p Bytes.
std::string digestOf(llvm::StringRef Bytes);

struct StoredBytes {
  std::unique_ptr<llvm::MemoryBuffer> File;
  llvm::StringRef Bytes;
};

class Store {
public:
  static constexpr uint64_t SizeLimit = uint64_t{2} << 30;

  explicit Store(std::string Folder) : Folder(std::move(Folder)) {}

  /// $TILELINT_CACHE_DIR, or else one in the user's cache folder.
  static std::optional<Store> ofUser();

  /// Nothing if the entry is damaged, or is not what this user's tilelint wrote
  /// for \p Key.
  std::optional<StoredBytes> read(llvm::StringRef Key) const;
  /// Readers see the old entry or the new one. The oldest ones make room.
  void write(llvm::StringRef Key, llvm::StringRef Bytes);

  /// False if writing is sure to fail, so that nothing is prepared in vain.
  bool isWritable() const;

private:
  std::string pathOf(llvm::StringRef Key) const;
  void prune(uint64_t Written);

  std::string Folder;
  uint64_t Unpruned = 0;
};

} // namespace tilelint

#endif // TILELINT_DRIVER_CACHE_STORE_H
