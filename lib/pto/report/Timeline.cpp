// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/report/Timeline.h"
#include "pto/report/Hazards.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace tilelint::pto {

static constexpr size_t Width = 16, MaxRows = 120;

/// In the file that has the kernel.
static unsigned lineOf(const Spot *Where, const Trace &Run) {
  const SourceManager &SM = Run.Kernel->getASTContext().getSourceManager();
  auto Start = [&] { return SM.getFileLoc(Where->Written->getBeginLoc()); };
  while (Where->Caller &&
         !SM.isWrittenInSameFile(Start(),
                                 SM.getFileLoc(Run.Kernel->getLocation())))
    Where = Where->Caller;
  return SM.getSpellingLineNumber(Start());
}

namespace {

class Drawing {
public:
  Drawing(const Trace &Run, ArrayRef<Hazard> Hazards)
      : Run(Run), Hazards(Hazards) {
    for (const Step &S : Run.Steps)
      if (!S.IsAssumed && S.Is != Step::Fence)
        Pipes = Pipes | S.On | (S.isFlag() ? S.Other : S.On);
  }

  std::string draw() const {
    std::vector<std::string> Rows;
    std::optional<size_t> FirstMarked;
    for (size_t Index = 0; Index < Run.Steps.size(); ++Index) {
      const Step &S = Run.Steps[Index];
      if (S.IsAssumed)
        continue;
      std::string Remark = remarkOn(Index);
      bool IsPair = S.Is == Step::Set && Index + 1 < Run.Steps.size() &&
                    Run.Steps[Index + 1].Is == Step::Wait &&
                    Run.Steps[Index + 1].flag() == S.flag();
      if (IsPair)
        Remark += remarkOn(++Index);
      if (!Remark.empty() && !FirstMarked)
        FirstMarked = Rows.size();
      Rows.push_back(row(llvm::utostr(lineOf(blamedSpot(S), Run)),
                         cellsOf(S, IsPair) + Remark));
    }
    if (Rows.empty() || Pipes.empty())
      return "";
    size_t Start = FirstMarked.value_or(0) < MaxRows / 2
                       ? 0
                       : *FirstMarked - MaxRows / 4,
           End = std::min(Rows.size(), Start + MaxRows);
    auto Omitted = [](size_t Count) {
      return Count == 0 ? ""
                        : row("", "(" + llvm::utostr(Count) + " more steps)");
    };
    std::string Names = blank();
    for (Pipe P : Pipes)
      Names.replace(column(P), name(P).size(), name(P));
    return row("line", Names) + Omitted(Start) +
           llvm::join(ArrayRef(Rows).slice(Start, End - Start), "") +
           Omitted(Rows.size() - End);
  }

private:
  /// A flag in a helper of its own is shown where that is called.
  static const Spot *blamedSpot(const Step &S) {
    return S.Is == Step::Work ? S.Where : outsideWrappers(S.Where);
  }

  static std::string row(const std::string &Line, StringRef Cells) {
    constexpr size_t Digits = 6;
    return std::string(Digits - std::min(Line.size(), Digits), ' ') + Line +
           "  " + Cells.rtrim().str() + "\n";
  }

  size_t column(Pipe Wanted) const {
    size_t Before = 0;
    for (Pipe P : Pipes)
      Before += P < Wanted;
    return Before * Width;
  }

  std::string blank() const {
    std::string Cells(Width * Pipes.size(), ' ');
    for (Pipe P : Pipes)
      Cells[column(P)] = '|';
    return Cells;
  }

  /// An operation goes with its first tile.
  std::string labelOf(const Step &S) const {
    if (StringRef Words = S.Name; Words.consume_front("a "))
      return Words.str();
    for (const Access &A : S.Accesses)
      if (A.Place != GlobalMemory)
        return S.Name.str() + " " + textOf(A, Run);
    return S.Name.str();
  }

  std::string cellsOf(const Step &S, bool IsPair) const {
    std::string Cells = blank(), Number = S.Number < Step::Inner
                                              ? " " + llvm::itostr(S.Number)
                                              : "";
    auto Put = [&](size_t At, const std::string &Words) {
      Cells.replace(At, std::min(Words.size(), Width - 1), Words, 0, Width - 1);
    };
    if (S.Is == Step::Fence)
      return std::string(Cells.size(), '=');
    size_t Own = column(S.On);
    if (S.Is == Step::Set) {
      size_t Other = column(S.Other), Left = std::min(Own, Other),
             Length = std::max(Own, Other) - Left;
      Cells.replace(Left, Length, Length, IsPair ? '-' : '.');
      Cells[Other] = Other > Own ? '>' : '<';
    }
    Put(Own, IsPair              ? "flag" + Number
             : S.Is == Step::Set ? "set" + Number
             : S.Is == Step::Wait
                 ? "wait " + std::string(name(S.Other)) + Number
             : S.Is == Step::Barrier ? "barrier"
             : S.Is == Step::Signal  ? "signal" + Number
             : S.Is == Step::Await   ? "await" + Number
                                     : labelOf(S));
    return Cells;
  }

  std::string remarkOn(size_t Index) const {
    for (const Hazard &H : Hazards) {
      bool IsRace = H.Is == Hazard::Race || H.Is == Hazard::RaceBetweenCores;
      for (auto [Self, Other] :
           {std::pair(H.Blamed, H.Other), std::pair(H.Other, H.Blamed)}) {
        if (Self.In != &Run || Self.Index != Index)
          continue;
        if (IsRace)
          return "<== races with line " +
                 llvm::utostr(lineOf(Other.spot(), *Other.In)) +
                 (Other.In == &Run ? "" : " on " + nameOfCore(*Other.In));
        if (Self.spot() == H.Blamed.spot())
          return "<== " + std::string(H.rule().Name);
      }
    }
    return "";
  }

  const Trace &Run;
  ArrayRef<Hazard> Hazards;
  ascend::PipeSet Pipes;
};

} // namespace

std::string timelineOf(const Evidence &Found) {
  std::string Picture;
  std::vector<Hazard> Hazards = Found.hazards();
  for (const Trace &Run : Found.sample()) {
    // The second vector core mostly does as the first.
    if (&Run - Found.sample().data() == 2 &&
        llvm::none_of(Hazards,
                      [&](const Hazard &H) { return H.Blamed.In == &Run; }))
      continue;
    if (std::string Rows = Drawing(Run, Hazards).draw(); !Rows.empty())
      Picture += "On " + nameOfCore(Run) +
                 (Run.Targets.size() == 1
                      ? formatText(" of {}", Run.Targets.front()).cString()
                      : "") +
                 (Run.Witness.empty() ? "" : ", with " + Run.Witness) + ":\n" +
                 Rows;
  }
  return Picture;
}

} // namespace tilelint::pto
