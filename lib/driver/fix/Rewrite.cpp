// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/fix/Rewrite.h"
#include "core/ast/Directives.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/raw_ostream.h"
#include <map>

using namespace llvm;

namespace tilelint {

/// The start of the line that holds \p Offset.
static size_t lineStart(StringRef Text, size_t Offset) {
  return Text.rfind('\n', Offset) + 1;
}

/// The start of the line after the one that holds \p Offset.
static size_t nextLine(StringRef Text, size_t Offset) {
  size_t Newline = Text.find('\n', Offset);
  return Newline == StringRef::npos ? Text.size() : Newline + 1;
}

namespace {

/// Padding is two or more spaces after a token that is a comma or `<`.
class Columns {
public:
  Columns(StringRef Text, ArrayRef<TextEdit> Edits) : Text(Text) {
    forEachTokenOrComment(Text, [&](StringRef Word, unsigned At) {
      StringRef Spaces =
          Text.substr(At + 1).take_while([](char C) { return C == ' '; });
      if ((Word == "," || Word == "<") && Spaces.size() > 1)
        Pads[At + 1] = {Spaces.size(), Spaces.size()};
    });
    for (const TextEdit &E : Edits) {
      auto First = Pads.lower_bound(E.Begin);
      if (First != Pads.begin() &&
          std::prev(First)->first + std::prev(First)->second.Old > E.Begin)
        --First;
      Pads.erase(First, Pads.lower_bound(E.End));
    }
  }

  void keep(size_t Begin, size_t End) {
    size_t LineEnd = std::min(End, Text.find('\n', Begin));
    for (auto Next = Pads.lower_bound(Begin);
         Next != Pads.end() && Next->first < LineEnd; ++Next)
      absorb(Next->first);
    if (LineEnd < End)
      Growth = 0;
  }

  void replace(const TextEdit &E) {
    StringRef Old = Text.slice(E.Begin, E.End), New = E.Text;
    bool OneLine = !Old.contains('\n') && !New.contains('\n');
    Growth =
        OneLine ? Growth + ptrdiff_t(New.size()) - ptrdiff_t(Old.size()) : 0;
    // Tables align cells on the right, so first use the padding of this cell.
    bool InBrackets = false, PassedComma = false;
    for (size_t At : reverse(seq(E.Begin))) {
      if (Growth == 0 || Text[At] == '\n' || Text[At] == '>')
        break;
      if (auto Pad = Pads.find(At); Pad != Pads.end() && Pad->second.New > 1) {
        if (InBrackets || !PassedComma)
          absorb(At);
        break;
      }
      PassedComma |= Text[At] == ',';
      InBrackets |= Text[At] == '<';
    }
  }

  void appendEditsTo(std::vector<TextEdit> &Edits) const {
    for (const auto &[At, Pad] : Pads)
      if (Pad.New != Pad.Old)
        Edits.push_back({At, At + Pad.Old, std::string(Pad.New, ' ')});
  }

private:
  void absorb(size_t At) {
    size_t &Width = Pads[At].New;
    ptrdiff_t Least = Text[At - 1] == ',' ? 1 : 0;
    ptrdiff_t NewWidth = std::max(Least, ptrdiff_t(Width) - Growth);
    Growth -= ptrdiff_t(Width) - NewWidth;
    Width = NewWidth;
  }

  struct Widths {
    size_t Old, New;
  };

  StringRef Text;
  std::map<size_t, Widths> Pads;
  /// How far the rest of the line has moved to the right.
  ptrdiff_t Growth = 0;
};

} // namespace

static std::string withLineEnds(StringRef Text, bool UseCRLF) {
  std::string Result;
  for (char C : Text) {
    if (UseCRLF && C == '\n' && !StringRef(Result).ends_with("\r"))
      Result += '\r';
    Result += C;
  }
  return Result;
}

std::vector<TextEdit> fitToLayout(StringRef Old, ArrayRef<TextEdit> Edits) {
  Columns Table(Old, Edits);
  std::vector<TextEdit> All;
  for (const TextEdit &E : Edits) {
    Table.keep(All.empty() ? E.Begin : All.back().End, E.Begin);
    Table.replace(E);
    All.push_back(
        {E.Begin, E.End,
         withLineEnds(E.Text,
                      Old.take_front(nextLine(Old, E.End)).ends_with("\r\n"))});
  }
  Table.keep(All.empty() ? Old.size() : All.back().End, Old.size());
  Table.appendEditsTo(All);
  sort(All, [](const TextEdit &A, const TextEdit &B) {
    return std::tie(A.Begin, A.End) < std::tie(B.Begin, B.End);
  });
  return All;
}

std::vector<LineChange> changeLines(StringRef Old, ArrayRef<TextEdit> Edits) {
  std::vector<LineChange> Changes;
  while (!Edits.empty()) {
    size_t Begin = lineStart(Old, Edits.front().Begin), Done = Begin, End = 0;
    std::string New;
    do {
      const TextEdit &E = Edits.front();
      End = nextLine(Old, E.End);
      New.append(Old.slice(Done, E.Begin)).append(E.Text);
      Done = E.End;
      Edits = Edits.drop_front();
    } while (!Edits.empty() && lineStart(Old, Edits.front().Begin) < End);
    Changes.push_back({Begin, End, New.append(Old.slice(Done, End))});
  }
  return Changes;
}

std::string applyChanges(StringRef Old, ArrayRef<LineChange> Changes) {
  std::string New;
  size_t Done = 0;
  for (const LineChange &Change : Changes) {
    New += Old.slice(Done, Change.Begin);
    New += Change.Text;
    Done = Change.End;
  }
  return New += Old.substr(Done);
}

/// Appends each line of \p Text behind \p Mark, and returns their number.
static size_t appendLines(std::string &Hunk, char Mark, StringRef Text) {
  size_t Count = 0;
  for (size_t At = 0; At < Text.size(); At = nextLine(Text, At), ++Count) {
    Hunk += Mark;
    Hunk += Text.slice(At, nextLine(Text, At));
    if (Hunk.back() != '\n')
      Hunk += "\n\\ No newline at end of file\n";
  }
  return Count;
}

std::string diffHunks(StringRef Old, ArrayRef<LineChange> Changes) {
  constexpr int ContextLines = 3;
  auto ContextBefore = [&](size_t At) {
    for (int I = 0; I < ContextLines && At > 0; ++I)
      At = lineStart(Old, At - 1);
    return At;
  };
  auto ContextAfter = [&](size_t At) {
    for (int I = 0; I < ContextLines; ++I)
      At = nextLine(Old, At);
    return At;
  };

  std::string Diff;
  raw_string_ostream OS(Diff);
  size_t Done = 0, OldLine = 1, NewLine = 1;
  while (!Changes.empty()) {
    size_t Begin = ContextBefore(Changes.front().Begin);
    size_t Passed = Old.slice(Done, Begin).count('\n');
    std::string Hunk;
    size_t Same = 0, Removed = 0, Added = 0;
    Done = Begin;
    do {
      const LineChange &Change = Changes.front();
      Same += appendLines(Hunk, ' ', Old.slice(Done, Change.Begin));
      Removed += appendLines(Hunk, '-', Old.slice(Change.Begin, Change.End));
      Added += appendLines(Hunk, '+', Change.Text);
      Done = Change.End;
      Changes = Changes.drop_front();
    } while (!Changes.empty() &&
             ContextBefore(Changes.front().Begin) <= ContextAfter(Done));
    Same += appendLines(Hunk, ' ', Old.slice(Done, ContextAfter(Done)));
    Done = ContextAfter(Done);
    OS << "@@ -" << OldLine + Passed << ',' << Same + Removed << " +"
       << NewLine + Passed << ',' << Same + Added << " @@\n"
       << Hunk;
    OldLine += Passed + Same + Removed;
    NewLine += Passed + Same + Added;
  }
  return Diff;
}

} // namespace tilelint
