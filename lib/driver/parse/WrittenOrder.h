// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Headers that are parsed ahead of a file must mean what they would where the
/// file includes them. This replays their use of macros in that order, and sees
/// whether any test or expansion would have gone another way, or any code uses
/// what is not yet declared.

#ifndef TILELINT_DRIVER_PARSE_WRITTENORDER_H
#define TILELINT_DRIVER_PARSE_WRITTENORDER_H

#include "clang/Lex/MacroInfo.h"
#include "clang/Lex/PPCallbacks.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringMap.h"

namespace clang {
class Decl;
} // namespace clang

namespace tilelint {

class WrittenOrder : public clang::PPCallbacks {
public:
  explicit WrittenOrder(clang::Preprocessor &PP) : PP(PP) {}

  /// Says whether the headers that follow are read ahead of their place.
  /// Returns whether those before were.
  bool setAhead(bool Ahead) { return std::exchange(IsAhead, Ahead); }
  /// Call for each top-level declaration.
  void parsed(const clang::Decl &D);
  bool hasDiffered() const { return Differs; }
  /// Whether a header was read ahead that nothing has included since.
  bool hasUnreachedHeaders() const { return !Unreached.empty(); }

  /// For another parse, which loads the headers that were read ahead.
  std::string save() const;
  bool restore(llvm::StringRef Saved);

private:
  /// With a hash of its definition in the written order, or 0 for none.
  using Macro = llvm::StringMapEntry<uint64_t>;
  /// What a header did: it included a file, or set or read a macro.
  struct Step {
    const clang::FileEntry *Included = nullptr;
    Macro *Name = nullptr;
    uint64_t Value = 0;
    bool Sets = false;
  };
  struct Header {
    clang::FileEntryRef File;
    bool WasFirstReadAhead;
    std::vector<Step> Steps = {};
    /// The directive in the user's code that leads to it.
    clang::SourceLocation IncludedAt = {};
  };

  void note(const Step &Next, clang::SourceLocation Loc);
  void take(const Step &Next, clang::SourceLocation Loc);
  uint64_t hashOf(const clang::MacroInfo *Definition);
  Macro *macroNamed(llvm::StringRef Name);
  bool isYetToCome(const clang::Decl &D, clang::SourceLocation At) const;
  void set(const clang::Token &Name, const clang::MacroInfo *Value);
  void read(const clang::IdentifierInfo *Name, clang::SourceLocation Loc);
  void read(const clang::Token &Name);
  void readCondition(clang::SourceRange Condition);

  void FileSkipped(const clang::FileEntryRef &File, const clang::Token &Name,
                   clang::SrcMgr::CharacteristicKind) override;
  void LexedFileChanged(clang::FileID File, LexedFileChangeReason Reason,
                        clang::SrcMgr::CharacteristicKind, clang::FileID,
                        clang::SourceLocation) override;
  void MacroDefined(const clang::Token &Name,
                    const clang::MacroDirective *Directive) override;
  void MacroUndefined(const clang::Token &Name,
                      const clang::MacroDefinition &Old,
                      const clang::MacroDirective *) override;
  void MacroExpands(const clang::Token &Name, const clang::MacroDefinition &,
                    clang::SourceRange, const clang::MacroArgs *) override {
    read(Name);
  }
  void Defined(const clang::Token &Name, const clang::MacroDefinition &,
               clang::SourceRange) override {
    read(Name);
  }
  void Ifdef(clang::SourceLocation, const clang::Token &Name,
             const clang::MacroDefinition &) override {
    read(Name);
  }
  void Ifndef(clang::SourceLocation, const clang::Token &Name,
              const clang::MacroDefinition &) override {
    read(Name);
  }
  using PPCallbacks::Elifdef, PPCallbacks::Elifndef;
  void Elifdef(clang::SourceLocation, const clang::Token &Name,
               const clang::MacroDefinition &) override {
    read(Name);
  }
  void Elifndef(clang::SourceLocation, const clang::Token &Name,
                const clang::MacroDefinition &) override {
    read(Name);
  }
  void If(clang::SourceLocation, clang::SourceRange Condition,
          ConditionValueKind) override {
    readCondition(Condition);
  }
  void Elif(clang::SourceLocation, clang::SourceRange Condition,
            ConditionValueKind, clang::SourceLocation) override {
    readCondition(Condition);
  }

  clang::Preprocessor &PP;
  /// Those that were read ahead.
  llvm::DenseMap<const clang::FileEntry *, Header> Headers;
  llvm::DenseSet<const clang::FileEntry *> Unreached, Entered;
  clang::SourceLocation LastReach;
  llvm::StringMap<uint64_t> Macros;
  llvm::DenseMap<const clang::MacroInfo *, uint64_t> Hashes;
  /// A header need not note again what it has just read.
  llvm::DenseSet<std::pair<const clang::FileEntry *, Macro *>> ReadSinceChange;
  bool IsAhead = false, Differs = false;
};

} // namespace tilelint

#endif // TILELINT_DRIVER_PARSE_WRITTENORDER_H
