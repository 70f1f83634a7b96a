// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/check/Preamble.h"
#include "core/Archive.h"
#include "driver/parse/LeadingIncludes.h"
#include "driver/parse/PreambleHeaders.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Sema/Sema.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace tilelint {

Preamble::Preamble(const Pass &P, ArrayRef<StringRef> Paths, Depth Start,
                   Cache &Kept)
    : P(P), Shared{"", preambleHeaders(P, Paths), {}, /*AreAhead=*/true},
      Start(Start), Kept(Kept),
      Key(encode(
          std::tuple(std::string("preamble"), P.key(), Start, Shared.Headers))),
      Stored(Kept.find(Key)) {}

/// Not if the headers would hide that a watched or replaced file is read.
bool Preamble::mayKeep(const clang::SourceManager &SM) const {
  bool HasOverlay = false;
  forEachFileRead(SM, [&](clang::FileEntryRef File, bool) {
    HasOverlay |= SM.isFileOverridden(File) &&
                  File != SM.getFileEntryRefForID(SM.getMainFileID());
  });
  return !HasOverlay && !Kept.files().hasReadMark();
}

void Preamble::parse(Chooser Choose, ParseHandler Use) {
  Kept.files().restart();
  bool IsSettled = Stored.has_value();
  if (Stored) {
    Kept.files().adopt(Stored->Questions);
    Shared.Precompiled = Stored->Bytes;
  }
  parseAfterHeaders(
      P, Shared, Start,
      [&](const ParsedHeaders &SoFar) {
        if (!std::exchange(IsSettled, true) &&
            mayKeep(SoFar.Semantics.getSourceManager()) &&
            Maker.emplace(Child::fork()).isThisProcess()) {
          Footprint Inputs = Kept.files().footprint();
          Kept.keep(Key, Inputs, SoFar.Precompile());
          Child::exit();
        }
        return Choose(SoFar);
      },
      Use);
  // They do not compile by themselves.
  if (!IsSettled && P.View->Texts.empty())
    Kept.keep(Key, Kept.files().footprint(), "");
}

void Preamble::finish() {
  if (Maker)
    consumeError(std::exchange(Maker, std::nullopt)->wait());
}

Error parseWithPreamble(const Pass &P, StringRef Path,
                        const std::optional<Store> &Entries, ParseHandler Use) {
  LeadingIncludes Includes = scanLeadingIncludes(P.View->textOf(Path));
  if (!Entries || !Includes.Macros.empty())
    return parse(P, Path, Depth::Names, Use);
  Cache Kept(*Entries, *P.View);
  Pass Observed = P;
  Observed.View = &Kept.files().view();
  SharedHeaders Leading{sys::path::parent_path(Path).str(), Includes.Headers};
  for (Depth Level : {Depth::Names, Depth::Classes}) {
    Preamble Start(Observed, Path, Depth::Names, Kept);
    if (!Start.isReady() && !Start.canBeMade())
      break;
    bool HasLeading = false, IsParsed = false, IsUsed = false;
    Start.parse(
        [&](const ParsedHeaders &) -> Continuation {
          if (!std::exchange(HasLeading, true))
            return Leading;
          return NextFile{Path.str(), Level};
        },
        [&](const ParsedFile &Parsed) {
          IsParsed = true;
          // An error may come of reading the headers in another order.
          IsUsed = Parsed.Errors.OnlyInTemplates;
          if (IsUsed)
            Use(Parsed);
        });
    Start.finish();
    if (IsUsed)
      return Error::success();
    if (IsParsed)
      break;
  }
  return parse(P, Path, Depth::Names, Use);
}

} // namespace tilelint
