// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Files with some edits applied: the very bytes that would be written.

#ifndef TILELINT_DRIVER_FIX_DRAFT_H
#define TILELINT_DRIVER_FIX_DRAFT_H

#include "driver/files/FileView.h"
#include "driver/fix/Fixes.h"
#include <set>

namespace tilelint {

struct ByPosition {
  bool operator()(const Edit &A, const Edit &B) const {
    return A.key() < B.key();
  }
};
using EditSet = std::set<Edit, ByPosition>;

/// Whether \p E overlaps another edit in \p Taken.
bool conflicts(const Edit &E, const EditSet &Taken);

class Draft {
public:
  Draft() = default;
  Draft(const EditSet &Edits, const Overlay &Originals);

  const std::vector<FileChange> &changes() const { return Files; }
  Overlay texts() const;
  /// The place in the original that \p Where, in the draft, comes from.
  Place undo(Place Where) const;

private:
  struct Step {
    uint64_t OldBegin, OldEnd, NewBegin, NewEnd;
  };

  std::vector<FileChange> Files;
  std::map<std::string, std::vector<Step>> Steps;
};

} // namespace tilelint

#endif // TILELINT_DRIVER_FIX_DRAFT_H
