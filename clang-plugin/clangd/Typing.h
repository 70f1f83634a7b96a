// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Remembers, from one parse of a file to the next, what the user has typed.

#ifndef TILELINT_CLANGD_TYPING_H
#define TILELINT_CLANGD_TYPING_H

#include "core/TextChanges.h"

namespace tilelint::editor {

/// A change counts as just typed until the code around it is legal.
class Typing {
public:
  /// \p Text must outlive this object.
  Typing(llvm::StringRef Path, llvm::StringRef Text);

  bool touches(size_t Begin, size_t End) { return Changes.touches(Begin, End); }
  /// Forgets the changes that no finding has asked about.
  void settle() const;

private:
  std::string Path, Settled;
  TextChanges Changes;
};

} // namespace tilelint::editor

#endif // TILELINT_CLANGD_TYPING_H
