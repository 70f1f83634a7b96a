// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The headers of a library and of the standard library that a file seems to
/// read before it has touched a macro. They can be parsed ahead of it, and
/// their guards then skip its own includes. This only proposes them: \c
/// WrittenOrder decides.

#ifndef TILELINT_DRIVER_PARSE_LIBRARYHEADERS_H
#define TILELINT_DRIVER_PARSE_LIBRARYHEADERS_H

#include "core/ast/Directives.h"
#include "driver/parse/Sources.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"

namespace tilelint {

class LibraryHeaders {
public:
  LibraryHeaders(const StockCommand &Command, const FileView &View)
      : Command(Command), View(View) {}

  /// Names without quotes or brackets, in the order in which the compiler opens
  /// them: CK's includes have cycles. They live as long as this object.
  llvm::SetVector<llvm::StringRef> readBy(llvm::StringRef Path);
  llvm::StringRef textOf(llvm::StringRef Path) { return scan(Path).Text; }

private:
  struct Scanned {
    std::string Text;
    /// Without the include guard.
    std::vector<Directive> Directives;
    bool IsGuarded = false;
  };
  struct Walk {
    llvm::SetVector<llvm::StringRef> Found;
    llvm::StringSet<> Seen;
  };

  const Scanned &scan(llvm::StringRef Path);
  llvm::StringRef find(llvm::StringRef Name);
  void addLibraryHeader(llvm::StringRef Name, Walk &State);
  bool addIncludesOfUser(llvm::StringRef Path, bool IsRead, Walk &State,
                         size_t NumShared = 0);

  const StockCommand &Command;
  const FileView &View;
  llvm::StringMap<Scanned> Files;
  llvm::StringMap<std::string> Paths;
};

} // namespace tilelint

#endif // TILELINT_DRIVER_PARSE_LIBRARYHEADERS_H
