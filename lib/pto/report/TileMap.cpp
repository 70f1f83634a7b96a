// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/report/TileMap.h"
#include "pto/operands/Arguments.h"
#include "pto/report/Notes.h"
#include "pto/report/Timeline.h"
#include "pto/sync/Order.h"
#include "rules/pto/AscendTile.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include <map>
#include <set>

using namespace clang;

namespace tilelint::pto {

using Row = std::vector<std::string>;

static std::string str(const Text &Words) { return std::string(Words.view()); }

static std::string table(ArrayRef<Row> Rows) {
  SmallVector<size_t> Widths;
  for (const Row &Cells : Rows) {
    Widths.resize(std::max(Widths.size(), Cells.size()));
    for (auto [Width, Cell] : llvm::zip(Widths, Cells))
      Width = std::max(Width, Cell.size());
  }
  std::string Out;
  for (const Row &Cells : Rows) {
    std::string Line;
    for (auto [Width, Cell] : llvm::zip(Widths, Cells))
      Line += "  " + Cell + std::string(Width - Cell.size(), ' ');
    Out += StringRef(Line).rtrim().str() + "\n";
  }
  return Out;
}

namespace {

struct Placed {
  std::string Name;
  Tile Shape;
  std::int64_t Address;

  /// An extent that only run time knows may be all of the declared one.
  Footprint bytes() const {
    Tile Most = Shape;
    Most.ValidRows = Shape.ValidRows > 0 ? Shape.ValidRows : Shape.Rows;
    Most.ValidCols = Shape.ValidCols > 0 ? Shape.ValidCols : Shape.Cols;
    return (hasKnownShape(Shape)
                ? footprintOf(Most)
                : Footprint{1, std::max<std::int64_t>(declaredBytes(Shape), 1)})
        .at(Address);
  }
  friend bool operator==(const Placed &A, const Placed &B) {
    return A.Name == B.Name && A.Shape == B.Shape && A.Address == B.Address;
  }
};

} // namespace

static std::string overlapsOf(const Placed &One, ArrayRef<Placed> All) {
  constexpr size_t MaxNamed = 3;
  llvm::SmallSetVector<StringRef, 4> Names;
  for (const Placed &Other : All)
    if (&Other != &One && One.bytes().meets(Other.bytes()))
      Names.insert(Other.Name);
  if (Names.empty())
    return "";
  return "overlaps " +
         llvm::join(Names.getArrayRef().take_front(MaxNamed), ", ") +
         (Names.size() > MaxNamed
              ? " and " + llvm::utostr(Names.size() - MaxNamed) + " more"
              : "");
}

static std::string mapOf(Location Place, MutableArrayRef<Placed> Tiles,
                         Target For) {
  llvm::sort(Tiles, [](const Placed &A, const Placed &B) {
    return std::tie(A.Address, A.Name) < std::tie(B.Address, B.Name);
  });
  Known Room = ascend::bufferBytes(Tiles.front().Shape, For);
  std::vector<Row> Rows;
  std::int64_t Reached = 0, Free = 0;
  auto FreeUpTo = [&](std::int64_t End) {
    if (End = std::min(End, Room.value_or(End)); End <= Reached)
      return;
    Rows.push_back({str(formatText("{}", Hex{Reached})),
                    str(formatText("{} bytes", End - Reached)), "free"});
    Free += End - Reached;
  };
  for (const Placed &One : Tiles) {
    FreeUpTo(One.Address);
    std::int64_t End = One.bytes().end();
    std::string Remark = overlapsOf(One, Tiles);
    if (Room && End > *Room)
      Remark.insert(0,
                    str(formatText("ends {} bytes past the buffer{}",
                                   End - *Room, Remark.empty() ? "" : "; ")));
    Rows.push_back({str(formatText("{}", Hex{One.Address})),
                    str(formatText("{} bytes", End - One.Address)), One.Name,
                    Remark});
    Reached = std::max(Reached, End);
  }
  FreeUpTo(Room.value_or(0));
  return str(Room ? formatText("{} on {}, {} of {} bytes free:\n", Place, For,
                               Free, *Room)
                  : formatText("{}:\n", Place)) +
         table(Rows);
}

static std::string summarize(const Tile &Shape) {
  auto Extent = [](std::int64_t N) { return N > 0 ? llvm::itostr(N) : "?"; };
  Known Bytes = byteSize(Shape);
  return str(describe(Shape)) + "\nValid shape: " + Extent(Shape.ValidRows) +
         " x " + Extent(Shape.ValidCols) + "\n" +
         (Bytes ? str(formatText("Size: {} bytes in {}\n", *Bytes, Shape.Place))
                : "");
}

static std::string listAddresses(const std::set<std::int64_t> &Addresses) {
  constexpr size_t MaxListed = 8;
  std::vector<std::string> Words;
  for (std::int64_t Address : Addresses)
    if (Words.size() <= MaxListed)
      Words.push_back(Words.size() == MaxListed
                          ? "..."
                          : str(formatText("{}", Hex{Address})));
  return Words.empty() ? "" : "Address: " + llvm::join(Words, ", ") + "\n";
}

/// The tile, or the array of tiles, that \p E names.
static const Decl *variableIn(const Expr &E) {
  const auto *Element = dyn_cast<ArraySubscriptExpr>(E.IgnoreParenImpCasts());
  return Element ? variableIn(*Element->getBase())
                 : E.getReferencedDeclOfCallee();
}

namespace {

class Describer {
public:
  Describer(const Unit &TU, Headers &Lib, std::optional<unsigned> Line)
      : Context(TU.Context), SM(Context.getSourceManager()), Lib(Lib),
        Line(Line), Code(survey(*Context.getTranslationUnitDecl(),
                                findUserCode(Context, Lib.code()), Lib)),
        All(Code, Lib), TU(TU) {}

  std::vector<std::string> run() {
    listDeclarations();
    Order Pipes(All, TU);
    mapBuffers();
    drawTimelines(Pipes);
    return std::move(Paragraphs);
  }

  std::vector<TileFacts> facts() {
    // The instantiations of a template share their locations.
    std::map<SourceLocation, std::set<std::int64_t>> Addresses;
    forEachPlacement([&](const Site &, const Visit &, const Expr &Named,
                         const Operand &Dst) {
      if (const Decl *Variable = variableIn(Named);
          Variable && Dst.absoluteAddress())
        Addresses[Variable->getLocation()].insert(*Dst.Address);
    });
    std::map<SourceLocation, TileFacts> ByPlace;
    for (const Declaration &D : Code.Declarations) {
      SourceLocation Name = D.Named->getLocation();
      std::optional<Tile> Shape =
          SM.isWrittenInMainFile(Name)
              ? readTile(D.Named, Lib.tileTypeWithin(D.Named->getType()), Code,
                         Lib)
              : std::nullopt;
      if (!Shape)
        continue;
      TileFacts &Own = ByPlace[Name];
      Own.Name = D.Named->getNameAsString();
      Own.Begin = SM.getFileOffset(Name);
      Own.End = SM.getFileOffset(
          D.Enclosing ? SM.getFileLoc(D.Enclosing->getEndLoc())
                      : SM.getLocForEndOfFile(SM.getMainFileID()));
      if (std::string Words = summarize(*Shape);
          !StringRef(Own.Text).contains(Words))
        Own.Text += Words;
    }
    std::vector<TileFacts> Result;
    for (auto &[Name, Own] : ByPlace) {
      Own.Text += listAddresses(Addresses[Name]);
      Result.push_back(std::move(Own));
    }
    return Result;
  }

private:
  bool isWanted(const Decl &D) const {
    CharSourceRange Range = SM.getExpansionRange(D.getSourceRange());
    return !Line || (SM.isWrittenInMainFile(Range.getBegin()) &&
                     SM.getSpellingLineNumber(Range.getBegin()) <= *Line &&
                     SM.getSpellingLineNumber(Range.getEnd()) >= *Line);
  }

  std::string heading(StringRef What, const Decl &D) const {
    PresumedLoc Place = SM.getPresumedLoc(D.getLocation());
    const auto *Function = dyn_cast<FunctionDecl>(&D);
    return (Twine(Place.isValid() ? Place.getFilename() : "") + ":" +
            Twine(Place.isValid() ? Place.getLine() : 0) + ": " + What +
            (Function ? " of " + nameOf(*Function) : "") + "\n")
        .str();
  }

  void listDeclarations() {
    llvm::MapVector<const DeclContext *, std::vector<const DeclaratorDecl *>>
        ByScope;
    for (const Declaration &D : Code.Declarations)
      if (D.MayRun &&
          (D.Enclosing ? isWanted(*D.Enclosing) : isWanted(*D.Named)))
        ByScope[D.Named->getDeclContext()].push_back(D.Named);
    for (const auto &[Scope, Variables] : ByScope) {
      std::vector<Row> Rows;
      for (const DeclaratorDecl *Named : Variables)
        if (std::optional<Tile> Shape = readTile(
                Named, Lib.tileTypeWithin(Named->getType()), Code, Lib)) {
          Known Bytes = byteSize(*Shape);
          Rows.push_back({Named->getNameAsString(),
                          str(formatText("{}", Shape->Place)),
                          Bytes ? str(formatText("{} bytes", *Bytes)) : "",
                          str(describe(*Shape))});
        }
      const auto *Function = dyn_cast<FunctionDecl>(Scope);
      Paragraphs.push_back(
          heading("tiles", Function ? *Function : *Variables.front()) +
          table(Rows));
    }
  }

  std::string textOf(const Expr &E) const {
    std::string Words;
    llvm::raw_string_ostream OS(Words);
    E.printPretty(OS, nullptr, Context.getPrintingPolicy());
    return Words;
  }

  void forEachPlacement(llvm::function_ref<void(const Site &, const Visit &,
                                                const Expr &, const Operand &)>
                            Use) {
    Facts Flow = followConstants(All);
    for (const Site &Where : Code.Sites) {
      if (!placesTile(Where.Name))
        continue;
      std::optional<FoldedCall> Folded =
          llvm::expectedToOptional(fold(Where, Code, Lib, Context));
      if (Folded && Folded->Values.find(Role::Dst))
        for (const Visit &Seen : Flow.visitsOf(Where))
          Use(Where, Seen, Folded->argument(Role::Dst),
              *withConstants(*Folded, Seen).find(Role::Dst));
    }
  }

  void mapBuffers() {
    struct Kernel {
      std::map<Location, std::vector<Placed>> Buffers;
      std::set<std::string> Unknown;
      bool IsWanted = false;
    };
    llvm::MapVector<const FunctionDecl *, Kernel> Kernels;
    forEachPlacement([&](const Site &Where, const Visit &Seen,
                         const Expr &Named, const Operand &Dst) {
      Kernel &Own = Kernels[Seen.Entry];
      Own.IsWanted |= isWanted(*Where.Enclosing) || isWanted(*Seen.Entry);
      if (!Dst.absoluteAddress()) {
        Own.Unknown.insert(textOf(Named));
        return;
      }
      Placed New{textOf(Named), Dst.Shape, *Dst.Address};
      if (!llvm::is_contained(Own.Buffers[Dst.Shape.Place], New))
        Own.Buffers[Dst.Shape.Place].push_back(std::move(New));
    });
    TargetSet Targets = Lib.machine().Targets;
    for (auto &[Entry, Own] : Kernels) {
      if (!Own.IsWanted)
        continue;
      std::string Paragraph = heading("buffers", *Entry);
      for (auto &[Place, Tiles] : Own.Buffers)
        for (Target For : Targets)
          Paragraph += mapOf(Place, Tiles, For);
      if (!Own.Unknown.empty())
        Paragraph += "At addresses that constants do not decide: " +
                     llvm::join(Own.Unknown, ", ") + "\n";
      Paragraphs.push_back(std::move(Paragraph));
    }
  }

  /// The cores are drawn together too, where only that shows a hazard.
  void drawTimelines(Order &Pipes) {
    llvm::MapVector<const FunctionDecl *, std::string> Drawn;
    auto Draw = [&](const FunctionDecl &Kernel, const Evidence &Found) {
      if (isWanted(Kernel) &&
          (!Drawn.contains(&Kernel) || !Found.hazards().empty()))
        Drawn[&Kernel] += timelineOf(Found);
    };
    Pipes.forEachKernel(Draw);
    Pipes.forEachPair(Draw);
    for (const auto &[Kernel, Picture] : Drawn)
      if (!Picture.empty())
        Paragraphs.push_back(heading("pipes", *Kernel) + Picture);
  }

  ASTContext &Context;
  const SourceManager &SM;
  Headers &Lib;
  std::optional<unsigned> Line;
  Survey Code;
  Kernels All;
  const Unit &TU;
  std::vector<std::string> Paragraphs;
};

} // namespace

std::vector<TileFacts> tilesOfMainFile(const Unit &TU) {
  std::optional<TileTemplate> Template = findTileTemplate(TU.Context);
  if (!Template)
    return {};
  Headers Lib(TU, *Template);
  return Describer(TU, Lib, std::nullopt).facts();
}

std::optional<std::vector<std::string>>
describeTiles(const Unit &TU, std::optional<unsigned> Line) {
  std::optional<TileTemplate> Template = findTileTemplate(TU.Context);
  if (!Template)
    return std::nullopt;
  Headers Lib(TU, *Template);
  return Describer(TU, Lib, Line).run();
}

} // namespace tilelint::pto
