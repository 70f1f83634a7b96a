// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/ast/Checker.h"
#include "pto/ast/Computed.h"
#include "pto/ast/Fixer.h"
#include "pto/ast/Notes.h"
#include "pto/ast/SameType.h"
#include "pto/ast/TileEdit.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace tilelint::pto {

/// The argument that has to change, or else the template's name.
static SourceRange argumentToBlame(TemplateSpecializationTypeLoc Written,
                                   const Tile &Shape, const Remedy &Wanted) {
  std::optional<unsigned> Position;
  if (Wanted.PaddedCols || Wanted.PaddedRows)
    Position =
        positionOf(Written, Wanted.PaddedCols ? ColsParameter : RowsParameter);
  else if (Shape.ValidRows == 0 || Shape.ValidCols == 0)
    Position = positionOf(Written, Shape.ValidRows == 0 ? ValidRowsParameter
                                                        : ValidColsParameter);
  if (Position && *Position < Written.getNumArgs())
    return Written.getArgLoc(*Position).getSourceRange();
  return Written.getTemplateNameLoc();
}

/// Of all that an edit of a tile's type can change.
static uint64_t fingerprintOf(const Call &Values) {
  llvm::hash_code Hash = 0;
  for (const Operand &Each : Values.Operands) {
    const Tile &T = Each.Shape;
    Hash =
        llvm::hash_combine(Hash, StringRef(formatText("{}", T.Type).view()),
                           T.Rows, T.Cols, T.ValidRows, T.ValidCols, T.Order);
  }
  return Hash;
}

namespace {

class Checker {
public:
  Checker(const Survey &Code, Headers &Lib, const Unit &TU)
      : Code(Code), Lib(Lib), Context(TU.Context), Out(TU.Out),
        Devices(Lib.machine()) {}

  void run() {
    for (const Site &Where : Code.Sites) {
      SourceLocation Loc =
          Context.getSourceManager().getFileLoc(Where.Whole->getBeginLoc());
      if (Devices.Targets.empty()) {
        Out.skipped(Loc, "the rules of this device are not known", Where.Name);
      } else if (llvm::Expected<FoldedCall> Folded =
                     fold(Where, Code, Lib, Context)) {
        Calls.push_back(*Folded);
        Out.checked(Loc);
      } else {
        Out.skipped(Loc, toString(Folded.takeError()), Where.Name);
      }
    }
    if (Lib.dialect() == Dialect::Linx)
      markComputedTiles(Calls, Code, Lib);
    if (Lib.dialect() == Dialect::Ascend)
      for (const Declaration &D : Code.Declarations)
        checkDeclaration(D);
    for (const FoldedCall &Folded : Calls)
      checkCall(Folded);
    for (Draft &Each : Drafts)
      finish(Each);
  }

private:
  /// A finding that waits for the others, since a tile can be padded only
  /// together with those that share its calls.
  struct Draft {
    Finding F;
    const FunctionDecl *Enclosing;
    std::optional<FaultyTile> ToPad = {};
    const FoldedCall *ToChange = nullptr;
    /// The first call that takes the faulty tile in each other function.
    SmallVector<const Site *, 0> LaterUses = {};
  };

  void finish(Draft &Pending) {
    if (!Out.wants(Pending.F))
      return;
    if (Pending.ToPad)
      fixer().offerPadding(*Pending.ToPad, Pending.F);
    else if (Pending.ToChange)
      fixer().offerChange(*Pending.ToChange, Pending.F);
    noteInstantiations(Pending.Enclosing, Code, Pending.F);
    for (const Site *Use : Pending.LaterUses)
      Pending.F.Notes.push_back(
          {Use->Whole->getBeginLoc(),
           Use->Name.str() + " takes the same tile here"});
    Out.report(Pending.F);
  }

  /// Ascend refuses some tiles whether or not anything uses them.
  void checkDeclaration(const Declaration &D) {
    TileType Type = Lib.tileTypeWithin(D.Named->getType());
    std::optional<Tile> Shape = readTile(D.Named, Type, Code, Lib);
    std::optional<Fault> Found = Shape ? judge(*Shape, Devices) : std::nullopt;
    if (!Found)
      return;
    // A template may declare a tile, say for a remainder, that it does not use.
    bool IsGeneric =
        D.Enclosing
            ? D.Enclosing->isTemplateInstantiation()
            : isa<ClassTemplateSpecializationDecl>(D.Named->getDeclContext());
    bool MayBeUnused =
        !D.MayRun || (IsGeneric && Found->Broken != &AlignmentRule);
    if (MayBeUnused && !Type->isInvalidDecl())
      return;

    TileOrigin From = originOf(D.Named, Code, Lib);
    Finding F;
    F.Broken = Found->Broken;
    F.Range = rangeOf(From.Written
                          ? argumentToBlame(From.Written, *Shape, Found->Wanted)
                          : D.Named->getLocation());
    F.Enclosing = {F.location(), Context.getSourceManager().getFileLoc(
                                     D.Named->getLocation())};
    if (From.Written)
      F.Enclosing.front() =
          Context.getSourceManager().getFileLoc(From.Written.getBeginLoc());
    // What a NOLINT there silences does not come back at the tile's uses.
    if (!Reported.try_emplace({From.key(), Type}).second || !Out.wants(F))
      return;
    F.Message = "tile '" + D.Named->getNameAsString() + "' " +
                std::string(Found->Complaint.view());
    if (Found->Elsewhere)
      F.Notes.push_back(
          {F.location(),
           "it also " + std::string(Found->Elsewhere->Complaint.view())});
    noteDeclaration(D.Named, *Shape, F);
    Drafts.push_back(
        {std::move(F), D.Enclosing, FaultyTile{From, Type, *Shape}});
  }

  void checkCall(const FoldedCall &Folded) {
    bool IsExplained = false;
    std::vector<Fault> Faults = judge(*Folded.Op, Folded.Values, Devices);
    if (Faults.empty() && Out.wantsLegalUses())
      Out.legal(Folded.Where->Whole->getBeginLoc(),
                fingerprintOf(Folded.Values));
    for (const Fault &Found : Faults) {
      IsExplained |= Out.options().isEnabled(*Found.Broken);
      report(Folded, Found);
    }
    if (Verdict Found =
            IsExplained ? std::nullopt : checkSameType(Folded, Lib, Context))
      report(Folded, {*Found});
  }

  void report(const FoldedCall &Folded, const Fault &Found) {
    const Expr &Whole = *Folded.Where->Whole,
               &Argument = Folded.argument(Found.Culprit);
    bool IsAboutName = Found.Broken == &UnavailableRule;
    Finding F;
    F.Broken = Found.Broken;
    F.Range = rangeOf(IsAboutName ? Whole.getSourceRange()
                                  : Argument.getSourceRange());
    F.Enclosing = {Context.getSourceManager().getFileLoc(Whole.getBeginLoc()),
                   Whole.getBeginLoc()};
    if (!Out.wants(F))
      return;
    F.Message = message(Folded.Values, Found).view();
    if (Found.Elsewhere)
      F.Notes.push_back(
          {F.location(),
           "also, " +
               std::string(message(Folded.Values, *Found.Elsewhere).view())});

    Draft Pending{{}, Folded.Where->Enclosing};
    if (isTile(Found.Culprit) && !IsAboutName) {
      const Tile &Shape = *Folded.Values.tile(Found.Culprit);
      TileType Type = Lib.tileType(Argument.getType());
      TileOrigin From = originOf(&Argument, Code, Lib);
      std::optional<Violation> Own = judge(Shape, Devices);
      bool IsTilesOwn = Own && Own->Broken == Found.Broken;
      // A tile that is wrong by itself is one cause, however often it is used.
      if (IsTilesOwn) {
        auto [First, IsNew] =
            Reported.try_emplace({From.key(), Type}, Drafts.size());
        if (!IsNew)
          return addUse(First->second, *Folded.Where);
      }
      noteDeclaration(From.Named, Shape, F);
      if (IsTilesOwn)
        Pending.ToPad = {From, Type, Shape};
      else if (Found.Broken != &SameTypeRule)
        Pending.ToChange = &Folded;
    }
    Pending.F = std::move(F);
    Drafts.push_back(std::move(Pending));
  }

  void addUse(std::optional<size_t> Index, const Site &Where) {
    constexpr size_t MaxShown = 8;
    if (!Index)
      return;
    // The instantiations of a template share its place.
    auto IsInSameFunction = [&](const FunctionDecl *Other) {
      return Other && Where.Enclosing
                 ? Other->getLocation() == Where.Enclosing->getLocation()
                 : Other == Where.Enclosing;
    };
    Draft &First = Drafts[*Index];
    if (First.LaterUses.size() < MaxShown &&
        !IsInSameFunction(First.Enclosing) &&
        llvm::none_of(First.LaterUses, [&](const Site *Use) {
          return IsInSameFunction(Use->Enclosing);
        }))
      First.LaterUses.push_back(&Where);
  }

  CharSourceRange rangeOf(SourceRange Range) const {
    CharSourceRange InFile = fileRange(Range, Context);
    if (InFile.isValid())
      return InFile;
    return fileRange(
        Context.getSourceManager().getExpansionRange(Range).getAsRange(),
        Context);
  }

  /// Code without findings never pays for tracing every use.
  Fixer &fixer() {
    if (!Fixes) {
      Fixes.emplace(Code, Calls, Lib, Devices, Context);
      for (const Draft &Each : Drafts)
        if (Each.ToPad)
          Fixes->expectPadding(*Each.ToPad);
    }
    return *Fixes;
  }

  const Survey &Code;
  Headers &Lib;
  ASTContext &Context;
  Reporter &Out;
  Machine Devices;
  std::vector<FoldedCall> Calls;
  std::vector<Draft> Drafts;
  std::optional<Fixer> Fixes;
  /// The faulty tiles, each with its draft if that is on a call.
  llvm::DenseMap<std::pair<SourceLocation, TileType>, std::optional<size_t>>
      Reported;
};

} // namespace

void check(const Survey &Code, Headers &Lib, const Unit &TU) {
  Checker(Code, Lib, TU).run();
}

} // namespace tilelint::pto
