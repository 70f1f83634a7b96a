// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Findings that are known, and so need not be reported.

#ifndef TILELINT_DRIVER_CHECK_BASELINE_H
#define TILELINT_DRIVER_CHECK_BASELINE_H

#include "driver/files/Results.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"
#include <map>

namespace tilelint {

/// Each entry answers only once.
class Baseline {
public:
  /// In the file, paths are relative to its folder.
  static llvm::Expected<Baseline> read(llvm::StringRef Path);
  static llvm::Expected<Baseline> parse(llvm::StringRef Text,
                                        llvm::StringRef Folder);
  /// What writing to \p Path would replace. Fails if that is no baseline.
  static llvm::Expected<Baseline> readToReplace(llvm::StringRef Path);
  llvm::Error write(llvm::StringRef Path) const;

  void add(const ReportedFinding &F);
  void add(llvm::StringRef File, const ExcusedError &Excused);
  /// Adds what it lacks of the entries that \p Other has for some files.
  void keep(const Baseline &Other,
            llvm::function_ref<bool(llvm::StringRef File)> IsKept);
  /// Gives the entries of each file to the one that \p NewPathOf names, or to
  /// any file if that is empty.
  void move(llvm::function_ref<std::string(llvm::StringRef)> NewPathOf);
  std::vector<std::string> files() const;

  bool take(const ReportedFinding &F);
  /// The same for an entry of format 1, which stands for all faults of a line.
  bool takeByLine(const ReportedFinding &F);
  bool take(llvm::StringRef File, const ExcusedError &Excused);

private:
  struct Key {
    std::string File, Rule;
    uint64_t Hash;
    bool IsOfLine = false;
    bool operator<(const Key &Other) const {
      return std::tie(File, Rule, Hash, IsOfLine) <
             std::tie(Other.File, Other.Rule, Other.Hash, Other.IsOfLine);
    }
  };

  bool take(Key Wanted);

  std::map<Key, uint64_t> Counts;
  bool KnowsLines = false;
};

/// As baselines and SARIF spell it.
std::string hashText(uint64_t Hash);

} // namespace tilelint

#endif // TILELINT_DRIVER_CHECK_BASELINE_H
