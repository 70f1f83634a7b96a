// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/fix/Rewrite.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/raw_ostream.h"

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

/// Builds edited lines. Padding is two or more spaces after a comma or `<`.
class AlignedText {
public:
  void keep(StringRef Text) {
    size_t From = Out.size();
    Out += Text;
    for (size_t At = From; Growth != 0 && At < Out.size(); ++At) {
      if (Out[At] == '\n')
        Growth = 0;
      else if (isPadding(At))
        absorb(At);
    }
  }

  void replace(StringRef Old, StringRef New) {
    bool OneLine = !Old.contains('\n') && !New.contains('\n');
    Growth =
        OneLine ? Growth + ptrdiff_t(New.size()) - ptrdiff_t(Old.size()) : 0;
    // Tables align cells on the right, so first use the padding of this cell.
    bool InBrackets = false, PassedComma = false;
    for (size_t At : reverse(seq(Out.size()))) {
      if (Growth == 0 || Out[At] == '\n')
        break;
      if (isPadding(At)) {
        if (InBrackets || !PassedComma)
          absorb(At);
        break;
      }
      if (Out[At] == '>')
        break;
      PassedComma |= Out[At] == ',';
      InBrackets |= Out[At] == '<';
    }
    Out += New;
  }

  std::string Out;

private:
  bool isPadding(size_t At) const {
    return At > 0 && StringRef(",<").contains(Out[At - 1]) &&
           StringRef(Out).substr(At).starts_with("  ");
  }

  void absorb(size_t At) {
    ptrdiff_t Width = std::min(Out.find_first_not_of(' ', At), Out.size()) - At;
    ptrdiff_t Least = Out[At - 1] == ',' ? 1 : 0;
    ptrdiff_t NewWidth = std::max(Least, Width - Growth);
    Out.replace(At, Width, NewWidth, ' ');
    Growth -= Width - NewWidth;
  }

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

std::vector<LineChange> changeLines(StringRef Old, ArrayRef<TextEdit> Edits) {
  std::vector<LineChange> Changes;
  while (!Edits.empty()) {
    size_t Begin = lineStart(Old, Edits.front().Begin), Done = Begin, End = 0;
    AlignedText New;
    do {
      const TextEdit &E = Edits.front();
      End = nextLine(Old, E.End);
      New.keep(Old.slice(Done, E.Begin));
      New.replace(Old.slice(E.Begin, E.End),
                  withLineEnds(E.Text, Old.take_front(End).ends_with("\r\n")));
      Done = E.End;
      Edits = Edits.drop_front();
    } while (!Edits.empty() && lineStart(Old, Edits.front().Begin) < End);
    New.keep(Old.slice(Done, End));
    Changes.push_back({Begin, End, std::move(New.Out)});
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
