// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The options that every host takes.

#ifndef TILELINT_CORE_OPTIONS_H
#define TILELINT_CORE_OPTIONS_H

#include "core/Library.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <optional>
#include <string>
#include <vector>

namespace llvm::vfs {
class FileSystem;
} // namespace llvm::vfs

namespace tilelint {

struct OptionKey {
  llvm::StringRef Name;
  /// What the value is called in help. Empty for a switch.
  llvm::StringRef Value;
  llvm::StringRef Help;
  bool IsList;
};

llvm::ArrayRef<OptionKey> optionKeys();

/// The key that \p Spelling names, whatever its case and punctuation. It is
/// one of \c optionKeys() or of \p Others.
llvm::Expected<const OptionKey &>
findOptionKey(llvm::StringRef Spelling, llvm::ArrayRef<OptionKey> Others = {});

/// The items of a list, whichever of the usual separators it has.
llvm::SmallVector<llvm::StringRef> splitList(llvm::StringRef Value);

class Options {
public:
  /// Reads settings of the form KEY=VALUE. A repeated list grows.
  static llvm::Expected<Options> fromFlags(llvm::ArrayRef<std::string> Flags);

  /// Sets one option from its spelling on a command line, replacing its
  /// earlier value. After an error, nothing has changed.
  llvm::Error set(llvm::StringRef Key, llvm::StringRef Value);

  /// Takes from \p Weaker the options that are not set here.
  void inherit(const Options &Weaker);

  /// Switches one rule on or off, whatever `enable` and `disable` say.
  void force(const Rule &R, bool Enabled) { Forced[R.Name] = Enabled; }

  /// These options, completed by the .tilelint nearest to the file \p Path.
  /// \p Files defaults to the real file system.
  llvm::Expected<Options> forFile(llvm::StringRef Path,
                                  llvm::vfs::FileSystem *Files = nullptr) const;

  /// The configured targets of \p Lib, in lower case. Empty if not configured.
  std::vector<std::string> targets(const Library &Lib) const;
  /// One of \c Lib.Revisions, or nothing where it is to be detected.
  std::optional<llvm::StringRef> revision(const Library &Lib) const;
  bool isEnabled(const Rule &R) const;
  bool failFast() const { return FailFast.value_or(false); }

  /// Equal for two sets of options only if they have the same effect.
  std::string key() const;

private:
  /// For each rule that a list selects, how firmly: a name outranks a glob, a
  /// longer glob a shorter one, and a flag a file.
  using Selection = llvm::StringMap<int>;

  llvm::Error setTargets(llvm::StringRef Value);
  llvm::Error setRevision(const Library &Lib, llvm::StringRef Value);
  llvm::Error setFailFast(llvm::StringRef Value);
  static llvm::Error select(llvm::StringRef Value,
                            std::optional<Selection> &Rules);

  std::optional<std::vector<std::string>> Targets;
  std::optional<Selection> Enable, Disable;
  llvm::StringMap<bool> Forced;
  /// An empty revision is to be detected.
  llvm::StringMap<llvm::StringRef> Revisions;
  std::optional<bool> FailFast;
};

} // namespace tilelint

#endif // TILELINT_CORE_OPTIONS_H
