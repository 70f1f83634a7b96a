// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/parse/PreambleHeaders.h"
#include "core/Catalog.h"
#include "core/ast/ClangInternals.h"
#include "core/ast/Directives.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/MapVector.h"

using namespace clang;

namespace tilelint {
namespace {

/// For each header, whether it is a library's.
using Proposal = llvm::MapVector<std::string, bool, llvm::StringMap<unsigned>>;

class Proposer : public PPCallbacks {
public:
  Proposer(Preprocessor &PP, Proposal &Headers) : PP(PP), Headers(Headers) {}

private:
  void InclusionDirective(SourceLocation Loc, const Token &, StringRef Name,
                          bool, CharSourceRange, OptionalFileEntryRef File,
                          StringRef, StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind Kind) override {
    SkipsNext = File && (HasChangedMacro || SrcMgr::isSystem(Kind));
    if (!File || HasChangedMacro || !IsInSource)
      return;
    SmallString<256> Path(File->getName());
    PP.getFileManager().makeAbsolutePath(Path);
    bool IsOfLibrary = implementsLibrary(canonicalPath(Path));
    if ((IsOfLibrary || SrcMgr::isSystem(Kind)) &&
        canBeReadAhead(*File, Name, Loc)) {
      Headers.insert({("<" + Name + ">").str(), IsOfLibrary});
      SkipsNext = true;
    }
  }

  bool canBeReadAhead(FileEntryRef File, StringRef Name, SourceLocation Loc) {
    auto Text = PP.getSourceManager().getMemoryBufferForFileOrNone(File);
    return Text &&
           (isStandardHeader(Name) ||
            isGuarded(scanDirectives(Text->getBuffer()))) &&
           PP.LookupFile(Loc, Name, /*isAngled=*/true, nullptr, nullptr,
                         nullptr, nullptr, nullptr, nullptr, nullptr,
                         nullptr) == File;
  }

  void LexedFileChanged(FileID, LexedFileChangeReason Reason,
                        SrcMgr::CharacteristicKind, FileID Left,
                        SourceLocation) override {
    if (Reason == LexedFileChangeReason::ExitFile)
      IsInSource |= Left == PP.getPredefinesFileID();
    else if (std::exchange(SkipsNext, false))
      skipRestOfFile(PP);
  }

  void Ifndef(SourceLocation, const Token &Name,
              const MacroDefinition &) override {
    Tested = Name.getIdentifierInfo();
  }
  void MacroDefined(const Token &Name, const MacroDirective *New) override {
    bool IsGuard = Name.getIdentifierInfo() == Tested &&
                   New->getMacroInfo()->tokens_empty();
    HasChangedMacro |= IsInSource && !IsGuard;
  }
  void MacroUndefined(const Token &, const MacroDefinition &Old,
                      const MacroDirective *) override {
    HasChangedMacro |= IsInSource && Old;
  }

  Preprocessor &PP;
  Proposal &Headers;
  const IdentifierInfo *Tested = nullptr;
  /// What the command defines and includes comes first.
  bool IsInSource = false;
  bool HasChangedMacro = false, SkipsNext = false;
};

} // namespace

static Proposal proposalFor(const Pass &P, StringRef Path) {
  Proposal Headers;
  P.preprocess(P.invocationFor(Path),
               recording(P.View->Open(), [](StringRef) {}),
               [&](Preprocessor &PP) {
                 PP.SetMacroExpansionOnlyInDirectives();
                 PP.addPPCallbacks(std::make_unique<Proposer>(PP, Headers));
               });
  return Headers;
}

std::vector<std::string> preambleHeaders(const Pass &P,
                                         ArrayRef<StringRef> Paths) {
  Proposal Common = proposalFor(P, Paths.front());
  for (StringRef Path : Paths.drop_front())
    Common.remove_if([Own = proposalFor(P, Path)](const auto &Header) {
      return !Own.contains(Header.first);
    });
  std::vector<std::string> Names;
  if (llvm::is_contained(llvm::make_second_range(Common), true))
    llvm::append_range(Names, llvm::make_first_range(Common));
  return Names;
}

} // namespace tilelint
