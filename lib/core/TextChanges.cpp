// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/TextChanges.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace tilelint {

namespace {

struct Hunk {
  int OldBegin, OldEnd, NewBegin, NewEnd;
};

/// Ukkonen's algorithm. Unlike a common subsequence, it knows substitution, and
/// so does not take a changed number in a row of equal ones for a shift.
class Alignment {
public:
  Alignment(ArrayRef<StringRef> Old, ArrayRef<StringRef> New)
      : OldSize(static_cast<int>(Old.size())),
        NewSize(static_cast<int>(New.size())) {
    do {
      int Edits = static_cast<int>(Reach.size());
      std::vector<int> Row;
      for (int Shift = -Edits; Shift <= Edits; ++Shift) {
        int I = Edits == 0 ? 0 : step(Edits, Shift).first;
        while (I >= 0 && I < OldSize && I + Shift < NewSize &&
               Old[I] == New[I + Shift])
          ++I;
        Row.push_back(I);
      }
      Reach.push_back(std::move(Row));
    } while (!isComplete() && distance() < MaxEdits);
  }

  int distance() const { return static_cast<int>(Reach.size()) - 1; }

  /// None if the two have too little in common.
  std::vector<Hunk> hunks() const {
    std::vector<Hunk> Found;
    int Shift = NewSize - OldSize;
    for (int Edits = isComplete() ? distance() : 0; Edits > 0; --Edits) {
      auto [After, From] = step(Edits, Shift);
      int Before = reach(Edits - 1, From);
      if (Found.empty() || Found.back().OldBegin != After)
        Found.push_back({0, After, 0, After + Shift});
      Found.back().OldBegin = Before;
      Found.back().NewBegin = Before + From;
      Shift = From;
    }
    std::reverse(Found.begin(), Found.end());
    return Found;
  }

private:
  /// Memory grows with the square of this.
  static constexpr int MaxEdits = 2000;

  bool isComplete() const {
    return reach(distance(), NewSize - OldSize) == OldSize;
  }

  /// How many old items this many edits can pass, if the new text is then ahead
  /// by \p Shift. Negative if that cannot be.
  int reach(int Edits, int Shift) const {
    return std::abs(Shift) <= Edits ? Reach[Edits][Shift + Edits] : -1;
  }

  /// The reach just after the last edit, and the shift before it.
  std::pair<int, int> step(int Edits, int Shift) const {
    std::pair Best(-1, Shift);
    for (int From : {Shift, Shift + 1, Shift - 1}) {
      int Before = reach(Edits - 1, From), After = Before + (From >= Shift);
      if (Before >= 0 && After <= OldSize && After + Shift <= NewSize &&
          After > Best.first)
        Best = {After, From};
    }
    return Best;
  }

  int OldSize, NewSize;
  std::vector<std::vector<int>> Reach;
};

} // namespace

static std::vector<StringRef> wordsOf(StringRef Line) {
  std::vector<StringRef> Words;
  while (!(Line = Line.ltrim()).empty()) {
    StringRef Name =
        Line.take_while([](char C) { return isAlnum(C) || C == '_'; });
    Words.push_back(Name.empty() ? Line.take_front() : Name);
    Line = Line.drop_front(Words.back().size());
  }
  return Words;
}

/// Without their ends, which a checkout may have converted.
static std::vector<StringRef> linesOf(StringRef Text) {
  std::vector<StringRef> Lines;
  while (!Text.empty()) {
    auto [Line, Rest] = Text.split('\n');
    Lines.push_back(Line.rtrim('\r'));
    Text = Rest;
  }
  return Lines;
}

static StringRef textOf(StringRef Whole, ArrayRef<StringRef> Lines,
                        size_t Begin, size_t End) {
  auto Start = [&](size_t Line) -> size_t {
    return Line < Lines.size() ? Lines[Line].data() - Whole.data()
                               : Whole.size();
  };
  return Whole.slice(Start(Begin), Start(End));
}

TextChanges::TextChanges(StringRef Old, StringRef New) : Text(New) {
  // Each new line is compared with each of these.
  constexpr size_t MaxModels = 32;
  std::vector<StringRef> OldLines = linesOf(Old), NewLines = linesOf(New);
  for (const Hunk &H : Alignment(OldLines, NewLines).hunks()) {
    Passages.push_back({textOf(Old, OldLines, H.OldBegin, H.OldEnd),
                        textOf(New, NewLines, H.NewBegin, H.NewEnd)});
    ArrayRef<StringRef> Around = ArrayRef(OldLines)
                                     .take_front(H.OldEnd + 1)
                                     .drop_front(std::max(H.OldBegin - 1, 0))
                                     .take_front(MaxModels);
    bool IsLineForLine = H.OldEnd - H.OldBegin == H.NewEnd - H.NewBegin;
    for (int I = H.NewBegin; I < H.NewEnd; ++I)
      compareWords(NewLines[I],
                   IsLineForLine
                       ? ArrayRef(OldLines[H.OldBegin + I - H.NewBegin])
                       : Around);
  }
}

void TextChanges::compareWords(StringRef Line, ArrayRef<StringRef> Models) {
  std::vector<StringRef> Own = wordsOf(Line);
  std::vector<Hunk> Nearest;
  int Least = static_cast<int>(Own.size()) / 2 + 1;
  for (StringRef Model : Models)
    if (Alignment Match(wordsOf(Model), Own); Match.distance() < Least) {
      Least = Match.distance();
      Nearest = Match.hunks();
    }
  for (const Hunk &H : Nearest)
    for (int I = H.NewBegin; I < H.NewEnd; ++I) {
      size_t Begin = Own[I].data() - Text.data();
      Words.push_back({Begin, Begin + Own[I].size(), Passages.size() - 1});
    }
}

bool TextChanges::touches(size_t Begin, size_t End) {
  auto First =
      partition_point(Words, [&](const Word &W) { return W.End <= Begin; });
  if (First == Words.end() || First->Begin >= End)
    return false;
  Passages[First->InPassage].WasTouched = true;
  return true;
}

std::string TextChanges::withTouchedUndone() const {
  std::string Result;
  const char *Copied = Text.begin();
  for (const Passage &P : Passages)
    if (P.WasTouched) {
      Result.append(Copied, P.New.begin()).append(P.Old);
      Copied = P.New.end();
    }
  return Result.append(Copied, Text.end());
}

} // namespace tilelint
