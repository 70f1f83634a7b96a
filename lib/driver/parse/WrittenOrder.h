// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Headers that are parsed ahead of a file must mean what they would where the
/// file includes them. This replays their use of macros in that order, and sees
/// whether any test or expansion would have gone another way.

#ifndef TILELINT_DRIVER_PARSE_WRITTENORDER_H
#define TILELINT_DRIVER_PARSE_WRITTENORDER_H

#include "clang/Lex/MacroInfo.h"
#include "clang/Lex/PPCallbacks.h"
#include "llvm/ADT/DenseMap.h"

namespace tilelint {

class WrittenOrder : public clang::PPCallbacks {
public:
  explicit WrittenOrder(clang::Preprocessor &PP) : PP(PP) {}

  /// Says whether the headers that follow are read ahead of their place.
  void setAhead(bool Ahead) { IsAhead = Ahead; }
  bool hasDiffered() const { return Differs; }
  /// Whether a header was read ahead that nothing has included since.
  bool hasUnreachedHeaders() const { return !Unreached.empty(); }

private:
  /// What a header did: it included a file, or set or read a macro.
  struct Step {
    const clang::FileEntry *Included = nullptr;
    const clang::IdentifierInfo *Name = nullptr;
    const clang::MacroInfo *Value = nullptr;
    bool Sets = false;
  };
  struct Header {
    llvm::StringRef Text;
    std::vector<Step> Steps;
  };

  void note(const Step &Next, clang::SourceLocation Loc);
  void take(const Step &Next);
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
  void MacroUndefined(const clang::Token &Name, const clang::MacroDefinition &,
                      const clang::MacroDirective *) override {
    set(Name, nullptr);
  }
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
  llvm::DenseMap<const clang::FileEntry *, Header> Unreached;
  /// The macros as they would be in the written order.
  llvm::DenseMap<const clang::IdentifierInfo *, const clang::MacroInfo *>
      Macros;
  bool IsAhead = false, Differs = false;
};

} // namespace tilelint

#endif // TILELINT_DRIVER_PARSE_WRITTENORDER_H
