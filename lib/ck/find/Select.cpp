// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/find/Select.h"
#include "ck/Library.h"
#include "ck/find/Inventory.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace tilelint::ck {

Error selectInstances(Inventory &Parsed, StringRef Path,
                      std::optional<unsigned> Line,
                      std::vector<Selected> &Out) {
  const Unit &TU = Parsed.TU;
  const clang::SourceManager &SM = TU.PP.getSourceManager();
  std::vector<WrittenInstance> All = instancesIn(Parsed);
  auto IsOwn = [&](const WrittenInstance &W) {
    return SM.isWrittenInMainFile(W.Loc);
  };
  bool OwnOnly = Line || any_of(All, IsOwn);
  SmallSetVector<unsigned, 8> OtherLines;
  for (const WrittenInstance &W : All) {
    if (OwnOnly ? !IsOwn(W) : SM.isInSystemHeader(W.Loc))
      continue;
    unsigned First = SM.getSpellingLineNumber(W.Loc);
    if (Line && (*Line < SM.getSpellingLineNumber(W.Extent.getBegin()) ||
                 *Line > SM.getSpellingLineNumber(W.Extent.getEnd())))
      OtherLines.insert(First);
    else
      Out.push_back(
          {W, TU.Out.options().revision(ckLibrary()).has_value(),
           ((IsOwn(W) ? Path : SM.getFilename(W.Loc)) + ":" + Twine(First))
               .str()});
  }
  if (!Out.empty())
    return Error::success();
  if (OtherLines.empty())
    return createStringError(
        "'" + Path + "' has no CK instance that tilelint has rules for");
  constexpr size_t MaxListed = 12;
  return createStringError(
      "line " + Twine(*Line) + " of '" + Path +
      "' is in no CK instance that tilelint has rules for; try line " +
      join(map_range(OtherLines.getArrayRef().take_front(MaxListed),
                     [](unsigned N) { return utostr(N); }),
           ", ") +
      (OtherLines.size() > MaxListed ? ", ..." : ""));
}

} // namespace tilelint::ck
