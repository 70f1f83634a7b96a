// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The words of a file that someone has changed since an earlier version.

#ifndef TILELINT_CORE_TEXTCHANGES_H
#define TILELINT_CORE_TEXTCHANGES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace tilelint {

/// A changed line is compared with the one that it replaces or, if it is new,
/// with a neighbour that it was copied from. A line that resembles neither has
/// no changed words: nothing in it is more deliberate than the rest.
class TextChanges {
public:
  /// Both texts must outlive this object.
  TextChanges(llvm::StringRef Old, llvm::StringRef New);

  /// Whether these bytes of the new text hold a changed word.
  bool touches(size_t Begin, size_t End);
  /// The new text, with the old lines wherever \c touches has found a change.
  std::string withTouchedUndone() const;

private:
  /// Neighbouring lines that differ.
  struct Passage {
    llvm::StringRef Old, New;
    bool WasTouched = false;
  };
  struct Word {
    size_t Begin, End, InPassage;
  };

  void compareWords(llvm::StringRef Line,
                    llvm::ArrayRef<llvm::StringRef> Models);

  llvm::StringRef Text;
  std::vector<Passage> Passages;
  /// In the order of the text.
  std::vector<Word> Words;
};

} // namespace tilelint

#endif // TILELINT_CORE_TEXTCHANGES_H
