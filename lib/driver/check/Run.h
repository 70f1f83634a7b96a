// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// One run of `check`: the sources, then the loose files that they left unread.

#ifndef TILELINT_DRIVER_CHECK_RUN_H
#define TILELINT_DRIVER_CHECK_RUN_H

#include "driver/check/Proof.h"
#include "llvm/ADT/SetVector.h"

namespace tilelint {

/// RunShare \c Index of \c Count, counted from 1.
struct RunShare {
  uint32_t Index = 1, Count = 1;

  /// Deals out whole runs of neighbours, which tend to share their headers.
  template <typename T> llvm::ArrayRef<T> of(const std::vector<T> &All) const {
    uint64_t Size = All.size();
    return llvm::ArrayRef(All)
        .take_front(Size * Index / Count)
        .drop_front(Size * (Index - 1) / Count);
  }
};

class CheckRun {
public:
  CheckRun(const SourceSet &Files, RunShare Chosen, CheckSettings Settings);

  llvm::ArrayRef<Source> sources() const { return Chosen.of(Files.Sources); }
  const Summary &summary() const { return All; }

  /// \p Pause may print what the summary has so far.
  void check(llvm::function_ref<void()> Pause);
  void hide(std::vector<Baseline> Known) { All.hide(std::move(Known)); }
  llvm::ArrayRef<const Source *> sourcesWithFindings() const {
    return WithFindings.getArrayRef();
  }
  /// Before the check: asks to learn whether the canonical \p Path is read.
  void watch(const std::string &Path);
  bool hasRead(llvm::StringRef Path) const { return Read.contains(Path); }
  llvm::Expected<ProvenFixes> proveFixes();

private:
  void take(const Source &File, FileResult Result);
  void checkEach(std::vector<const Source *> Sources,
                 llvm::function_ref<void()> Pause);
  void addHeadersOfOtherParts();
  std::vector<const Source *>
  outermost(const std::vector<const Source *> &Loose) const;

  const SourceSet &Files;
  RunShare Chosen;
  CheckSettings Settings;
  Summary All;
  llvm::StringSet<> Read;
  ObservedMap Before;
  llvm::SetVector<const Source *> WithFindings;
};

} // namespace tilelint

#endif // TILELINT_DRIVER_CHECK_RUN_H
