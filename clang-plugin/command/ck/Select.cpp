// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "command/ck/Select.h"
#include "ck/Library.h"
#include "ck/ast/Instances.h"
#include "command/ParseFile.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace tilelint::ck {

static Error pick(const Unit &TU, StringRef Path, std::optional<unsigned> Line,
                  std::vector<Selected> &Out) {
  const clang::SourceManager &SM = TU.PP.getSourceManager();
  std::vector<WrittenInstance> All = instancesIn(TU);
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
          {W.Set, W.Build, W.IsListed,
           TU.Out.options().revision(ckLibrary()).has_value(),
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

Expected<std::vector<Selected>> selectInstances(StringRef Place) {
  // A diagnostic's `file:line:column` can be pasted as it is.
  std::optional<unsigned> Line;
  StringRef Path = Place.rtrim(':');
  for (unsigned Number = 0; !sys::fs::exists(Path) &&
                            !Path.rsplit(':').second.getAsInteger(10, Number);
       Line = Number)
    Path = Path.rsplit(':').first;

  std::vector<Selected> Found;
  if (Error E = parseFile(
          Path, [&](const Unit &TU) { return pick(TU, Path, Line, Found); }))
    return E;
  return Found;
}

} // namespace tilelint::ck
