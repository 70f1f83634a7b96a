// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/fix/Draft.h"

using namespace llvm;

namespace tilelint {

bool conflicts(const Edit &E, const EditSet &Taken) {
  auto Overlap = [](const Span &First, const Span &Second) {
    return First.File == Second.File &&
           (Second.Begin.Offset < First.End.Offset ||
            Second.Begin.Offset == First.Begin.Offset);
  };
  auto After = Taken.lower_bound(E);
  if (After != Taken.end() && *After == E)
    return false;
  return (After != Taken.end() && Overlap(E.Where, After->Where)) ||
         (After != Taken.begin() && Overlap(std::prev(After)->Where, E.Where));
}

Draft::Draft(const EditSet &Edits, const Overlay &Originals) {
  std::map<std::string, std::vector<TextEdit>> ByFile;
  for (const Edit &E : Edits)
    ByFile[E.Where.File].push_back(
        {E.Where.Begin.Offset, E.Where.End.Offset, E.Text});
  for (const auto &[Path, Plain] : ByFile) {
    const std::string &Old = Originals.at(Path);
    std::vector<TextEdit> Final = fitToLayout(Old, Plain);
    Files.push_back({Path, Old, changeLines(Old, Final)});
    Step Last = {};
    for (const TextEdit &E : Final) {
      uint64_t Begin = Last.NewEnd + E.Begin - Last.OldEnd;
      Last = {E.Begin, E.End, Begin, Begin + E.Text.size()};
      Steps[Path].push_back(Last);
    }
  }
}

Overlay Draft::texts() const {
  Overlay Texts;
  for (const FileChange &File : Files)
    Texts[File.Path] = applyChanges(File.Old, File.Changes);
  return Texts;
}

Place Draft::undo(Place Where) const {
  auto OfFile = Steps.find(Where.File);
  if (OfFile == Steps.end())
    return Where;
  auto After = partition_point(OfFile->second, [&](const Step &S) {
    return S.NewBegin <= Where.Offset;
  });
  if (After != OfFile->second.begin()) {
    const Step &Last = *std::prev(After);
    Where.Offset = Where.Offset < Last.NewEnd
                       ? Last.OldBegin
                       : Where.Offset - Last.NewEnd + Last.OldEnd;
  }
  return Where;
}

} // namespace tilelint
