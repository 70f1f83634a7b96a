// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/check/Checker.h"
#include "pto/fix/Fixer.h"
#include "pto/fix/TileEdit.h"
#include "pto/operands/Computed.h"
#include "pto/report/Binding.h"
#include "pto/report/CallNotes.h"
#include "pto/report/Constants.h"
#include "pto/report/Hazards.h"
#include "pto/report/Notes.h"
#include "pto/report/SameType.h"
#include "pto/report/Spelling.h"
#include "pto/sync/Order.h"
#include "rules/pto/AscendTile.h"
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

static std::string valuesOf(const Tile &T) {
  return formatText("{} {} {} {} {} {}", T.Type, T.Rows, T.Cols, T.ValidRows,
                    T.ValidCols, T.Order)
      .cString();
}

/// For \c Finding::Values.
static std::string valuesOf(const Judged &Use) {
  std::string All(Use.Values.Name);
  for (const Operand &Each : Use.Values.Operands) {
    All += ", " + valuesOf(Each.Shape);
    for (Known Number : {Each.Address, Each.Integer})
      All += Number ? " " + std::to_string(*Number) : " ?";
  }
  return Use.Seen ? All + " in " + Use.Seen->Entry->getQualifiedNameAsString()
                  : All;
}

namespace {

class SurveyChecker {
public:
  SurveyChecker(const Survey &Code, Headers &Lib, const Unit &TU)
      : Code(Code), Lib(Lib), TU(TU), Context(TU.Context), Out(TU.Out),
        Devices(Lib.machine()),
        Names(Context, [](const Decl &) { return false; }),
        Notes{Code, Lib, Context, Names} {}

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
        bool IsPattern = Where.Enclosing && Where.Enclosing->isTemplated();
        Out.skipped(
            {Loc, toString(Folded.takeError()), Where.Name.str(),
             /*IsPartial=*/false,
             IsPattern ? Where.Enclosing->getLocation() : SourceLocation()});
      }
    }
    for (const FunctionDecl *Function : Code.Functions)
      if (Function->isTemplateInstantiation() && !Function->isTemplated() &&
          Function->hasBody() && !Function->isInvalidDecl())
        Out.instantiated(Function->getLocation());
    if (Lib.dialect() == Dialect::Linx)
      markComputedTiles(Calls, Code, Lib);
    else
      markFilters(Calls, Code, Lib);
    for (const Declaration &D : Code.Declarations)
      if (Lib.dialect() == Dialect::Ascend ||
          (Lib.dialect() == Dialect::Linx &&
           Lib.tileTypeWithin(D.Named->getType())->isInvalidDecl()))
        checkDeclaration(D);
    std::optional<Kernels> All;
    std::optional<Order> Pipes;
    if (Lib.dialect() == Dialect::Ascend && !Devices.Targets.empty()) {
      Pipes.emplace(All.emplace(Code, Lib), TU);
      Flow = followConstants(*All);
    }
    findScratchPlacements();
    for (const FoldedCall &Folded : Calls)
      checkCall(Folded);
    for (Draft &Each : Drafts)
      finish(Each);
    if (Pipes) {
      auto Report = [&](const FunctionDecl &Kernel, const Evidence &Found) {
        reportHazards(Kernel, Found, Code, TU);
      };
      Pipes->forEachKernel(Report);
      Pipes->forEachPair(Report);
      Pipes->countUnfollowed();
    }
    for (const Gap &Missed : Flow.Gaps)
      Out.skipped({Missed.Loc, Missed.Reason.str(),
                   Missed.Function->getNameAsString(), /*IsPartial=*/true});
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

  /// Ascend refuses some tiles whether or not anything uses them. On Linx, a
  /// tile that fails the library's assertion leaves no call to report it at.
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
        !D.MayRun || (IsGeneric && Found->Broken != &ascend::AlignmentRule);
    if (MayBeUnused && !Type->isInvalidDecl())
      return;

    TileOrigin From = originOf(D.Named, Code, Lib);
    Finding F;
    F.Broken = Found->Broken;
    F.Values = valuesOf(*Shape);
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
    if (Found->Broken == &CapacityRule) {
      ConstantFinder Constants(Names);
      Constants.addExtentsOf(From);
      Constants.note(F);
    }
    Drafts.push_back(
        {std::move(F), D.Enclosing, FaultyTile{From, Type, *Shape}});
  }

  void checkCall(const FoldedCall &Folded) {
    std::vector<Fault> Faults = checkValues({Folded, Folded.Values});
    if (Faults.empty() && Out.wantsLegalUses())
      Out.legal(Folded.Where->Whole->getBeginLoc(),
                llvm::hash_value(valuesOf(Judged{Folded, Folded.Values})));
    if (llvm::any_of(Faults, [&](const Fault &Found) {
          return Out.options().isEnabled(*Found.Broken);
        }))
      return;
    for (const Verdict &Found :
         {checkSameType(Folded, Lib, Context), checkBinding(Folded)})
      if (Found)
        return report({Folded, Folded.Values}, {*Found},
                      /*OffersChange=*/false);
    if (PlacesOnlyScratch.lookup(Folded.Where->Whole))
      return;
    for (const Visit &Seen : Flow.visitsOf(*Folded.Where))
      checkValues({Folded, withConstants(Folded, Seen), &Seen});
  }

  /// An operation may touch far less of a scratch tile than it declares, so its
  /// place is judged there.
  void findScratchPlacements() {
    for (const FoldedCall &Folded : Calls)
      for (const Visit &Seen : Flow.visitsOf(*Folded.Where))
        for (auto [O, Given] :
             llvm::zip(Folded.Values.Operands, Seen.Arguments))
          if (const Expr *Source = Given.Slots[AddressSlot].Source;
              isTile(O.For) && Source && Source != Folded.Where->Whole)
            PlacesOnlyScratch.try_emplace(Source, true).first->second &=
                O.For == Role::Tmp;
  }

  std::vector<Fault> checkValues(Judged Use) {
    const FoldedCall &Folded = Use.Folded;
    if (judge(*Folded.Op, Use.Values, Devices).empty())
      return {};
    addSpellings(Use.Values, Folded, Code, Lib, Strings);
    std::vector<Fault> Faults = judge(*Folded.Op, Use.Values, Devices);
    if (auto Swap = swapThatMends(*Folded.Op, Use.Values, Devices)) {
      size_t Before = Drafts.size();
      report(Use, Faults.front(), /*OffersChange=*/false);
      if (Drafts.size() > Before) {
        Notes.offerSwap(Folded, *Swap, Drafts.back().F);
        return Faults;
      }
    }
    SmallVector<std::optional<size_t>> DraftOf;
    for (const Fault &Found : Faults) {
      ArrayRef<Fault> Earlier = ArrayRef(Faults).take_front(DraftOf.size());
      auto IsOfRule = [&](const Fault &F) { return F.Broken == Found.Broken; };
      // Operands that are wrong in the same way are one cause. A tile that is
      // wrong by itself has a fix of its own.
      const Fault *Twin = llvm::find_if(Earlier, [&](const Fault &F) {
        return IsOfRule(F) && F.Complaint.view() == Found.Complaint.view();
      });
      size_t Before = Drafts.size();
      if (Twin == Earlier.end() || isTilesOwn(Use, Found))
        report(Use, Found, !Use.Seen && llvm::none_of(Earlier, IsOfRule));
      else if (std::optional<size_t> First = DraftOf[Twin - Earlier.begin()])
        Notes.noteTwin(Use, Twin->Culprit, Found.Culprit, Drafts[*First].F);
      DraftOf.push_back(Drafts.size() > Before ? std::optional(Before)
                                               : std::nullopt);
    }
    return Faults;
  }

  bool isTilesOwn(const Judged &Use, const Fault &Found) const {
    std::optional<Violation> Own =
        isTile(Found.Culprit) ? judge(*Use.Values.tile(Found.Culprit), Devices)
                              : std::nullopt;
    return Own && Own->Broken == Found.Broken;
  }

  Finding findingAt(const Rule &Broken, const Expr &Part,
                    const Expr &Whole) const {
    Finding F;
    F.Broken = &Broken;
    F.Range = rangeOf(Part.getSourceRange());
    F.Enclosing = {Context.getSourceManager().getFileLoc(Whole.getBeginLoc()),
                   Whole.getBeginLoc()};
    return F;
  }

  void report(const Judged &Use, const Fault &Found, bool OffersChange) {
    const FoldedCall &Folded = Use.Folded;
    const Expr &Whole = *Folded.Where->Whole,
               &Argument = Folded.argument(Found.Culprit);
    bool IsAboutName = Found.Broken == &UnavailableRule;
    Finding F = findingAt(*Found.Broken, IsAboutName ? Whole : Argument, Whole);
    F.Values = valuesOf(Use);
    if (!Out.wants(F))
      return;
    F.Message = message(Use.Values, Found).view();
    if (Found.Elsewhere)
      F.Notes.push_back(
          {F.location(),
           "also, " +
               std::string(message(Use.Values, *Found.Elsewhere).view())});

    Draft Pending{{}, Folded.Where->Enclosing};
    if (isTile(Found.Culprit) && !IsAboutName) {
      const Tile &Shape = *Use.Values.tile(Found.Culprit);
      TileType Type = Lib.tileType(Argument.getType());
      TileOrigin From = originOf(&Argument, Code, Lib);
      bool IsTilesOwn = isTilesOwn(Use, Found);
      // A tile that is wrong by itself is one cause, however often it is used.
      if (IsTilesOwn) {
        // Its valid shape may yet be set before anything reads it.
        if (Use.Seen && placesTile(Folded.Where->Name))
          return;
        auto [First, IsNew] = Reported.try_emplace(
            {Use.Seen && From.Named ? From.Named->getLocation() : From.key(),
             Type},
            Drafts.size());
        if (!IsNew)
          return addUse(First->second, *Folded.Where);
      }
      if (IsTilesOwn && !Use.Seen)
        Pending.ToPad = {From, Type, Shape};
      else if (OffersChange)
        Pending.ToChange = &Folded;
    }
    if (!IsAboutName)
      Notes.noteOperands(Use, Found, F);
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
  const Unit &TU;
  ASTContext &Context;
  Reporter &Out;
  Machine Devices;
  Definitions Names;
  CallNotes Notes;
  std::vector<FoldedCall> Calls;
  Facts Flow;
  llvm::DenseMap<const Expr *, bool> PlacesOnlyScratch;
  std::vector<Draft> Drafts;
  llvm::BumpPtrAllocator Arena;
  llvm::UniqueStringSaver Strings{Arena};
  std::optional<Fixer> Fixes;
  /// The faulty tiles, each with its draft if that is on a call.
  llvm::DenseMap<std::pair<SourceLocation, TileType>, std::optional<size_t>>
      Reported;
};

} // namespace

void check(const Survey &Code, Headers &Lib, const Unit &TU) {
  SurveyChecker(Code, Lib, TU).run();
}

} // namespace tilelint::pto
