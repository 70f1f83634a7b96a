// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What earlier runs have worked out, for as long as the files that went into
/// it are the same. As in ccache, a key leads to lists of questions to the file
/// system, and today's answers to those lead to the value.

#ifndef TILELINT_DRIVER_CACHE_CACHE_H
#define TILELINT_DRIVER_CACHE_CACHE_H

#include "driver/cache/Observer.h"
#include "driver/cache/Store.h"
#include "llvm/ADT/StringSet.h"

namespace tilelint {

struct CachedValue : StoredBytes {
  /// Those of its footprint.
  llvm::StringRef Questions;
};

/// It lives no longer than its files may be taken to stand still.
class Cache {
public:
  Cache(Store Entries, FileView View)
      : Entries(std::move(Entries)), Files(std::move(View)) {}

  /// \p Key has all but the files and this program that the value depends on.
  std::optional<CachedValue> find(llvm::StringRef Key);
  void keep(llvm::StringRef Key, const Footprint &Inputs,
            llvm::StringRef Value);

  bool isWritable() const { return Entries.isWritable(); }
  Observer &files() { return Files; }

private:
  /// Many files share one.
  struct QuestionList {
    /// \c State is empty if the store lacks the list.
    std::string Questions, State;
  };

  std::vector<std::string> listsFor(llvm::StringRef Index) const;
  const QuestionList &listNamed(llvm::StringRef Name);

  Store Entries;
  Observer Files;
  llvm::StringMap<QuestionList> Lists;
  llvm::StringSet<> Written;
};

} // namespace tilelint

#endif // TILELINT_DRIVER_CACHE_CACHE_H
