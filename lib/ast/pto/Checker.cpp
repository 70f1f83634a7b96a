// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ast/pto/Checker.h"
#include "ast/pto/Computed.h"
#include "ast/pto/Fixer.h"
#include "ast/pto/SameType.h"
#include "ast/pto/TileEdit.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace tilelint::pto {

static Text describe(const Tile &T) {
  Text Out = formatText("a {}x{} {} tile", T.Rows, T.Cols, T.Order);
  if (T.Type != AnyType)
    appendFormat(Out, " of {}", T.Type);
  auto Valid = [](int Extent) {
    return Extent < 0 ? formatText("?") : formatText("{}", Extent);
  };
  if (T.ValidRows != T.Rows || T.ValidCols != T.Cols)
    appendFormat(Out, " with {}x{} valid", Valid(T.ValidRows),
                 Valid(T.ValidCols));
  return Out;
}

static void noteDeclaration(const ValueDecl *Named, const Tile &Shape,
                            Finding &F) {
  if (Named && Named->getIdentifier())
    F.Notes.push_back(
        {Named->getLocation(), "'" + Named->getNameAsString() +
                                   "' is declared here as " +
                                   std::string(describe(Shape).view())});
}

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

namespace {

class Checker {
public:
  Checker(const Survey &Code, Headers &Lib, const Unit &TU)
      : Code(Code), Lib(Lib), Context(TU.Context), Out(TU.Out),
        On(Lib.machine()) {}

  void run() {
    for (const Site &Where : Code.Sites) {
      SourceLocation Loc =
          Context.getSourceManager().getFileLoc(Where.Whole->getBeginLoc());
      if (On.Targets.empty()) {
        Out.skipped(Loc, "the rules of this device are not known");
      } else if (llvm::Expected<FoldedCall> Folded =
                     fold(Where, Code, Lib, Context)) {
        Calls.push_back(*Folded);
        Out.checked(Loc);
      } else {
        Out.skipped(Loc, toString(Folded.takeError()));
      }
    }
    if (Lib.dialect() == Dialect::Linx)
      markComputedTiles(Calls, Code, Lib);
    if (Lib.dialect() == Dialect::Ascend)
      for (const Declaration &D : Code.Declarations)
        checkDeclaration(D);
    for (const FoldedCall &Folded : Calls)
      checkCall(Folded);
  }

private:
  /// Ascend refuses some tiles whether or not anything uses them.
  void checkDeclaration(const Declaration &D) {
    TileType Type = Lib.tileTypeWithin(D.Named->getType());
    std::optional<Tile> Shape = readTile(D.Named, Type, Code, Lib);
    std::optional<Fault> Found = Shape ? judge(*Shape, On) : std::nullopt;
    if (!Found)
      return;
    // A template may declare a tile, say for a remainder, that it does not use.
    bool IsGeneric =
        D.In ? D.In->isTemplateInstantiation()
             : isa<ClassTemplateSpecializationDecl>(D.Named->getDeclContext());
    if (IsGeneric && Found->Broken != &AlignmentRule && !Type->isInvalidDecl())
      return;

    Origin From = originOf(D.Named, Code, Lib);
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
    if (!Reported.insert({From.key(), Type}).second || !Out.wants(F))
      return;
    F.Message = "tile '" + D.Named->getNameAsString() + "' " +
                std::string(Found->Complaint.view());
    if (Found->Elsewhere)
      F.Notes.push_back(
          {F.location(),
           "it also " + std::string(Found->Elsewhere->Complaint.view())});
    noteDeclaration(D.Named, *Shape, F);
    fixer().offerPadding(From, Type, *Shape, F);
    noteInstantiations(D.In, F);
    Out.report(F);
  }

  void checkCall(const FoldedCall &Folded) {
    bool IsExplained = false;
    for (const Fault &Found : judge(*Folded.Op, Folded.Values, On)) {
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
    F.Enclosing = {Context.getSourceManager().getFileLoc(Whole.getBeginLoc())};
    if (!Out.wants(F))
      return;
    F.Message = message(Folded.Values, Found).view();
    if (Found.Elsewhere)
      F.Notes.push_back(
          {F.location(),
           "also, " +
               std::string(message(Folded.Values, *Found.Elsewhere).view())});

    if (isTile(Found.Culprit) && !IsAboutName) {
      const Tile &Shape = *Folded.Values.tile(Found.Culprit);
      TileType Type = Lib.tileType(Argument.getType());
      Origin From = originOf(&Argument, Code, Lib);
      std::optional<Violation> Own = judge(Shape, On);
      bool IsTilesOwn = Own && Own->Broken == Found.Broken;
      // A tile that is wrong by itself is one cause, however often it is used.
      if (IsTilesOwn && !Reported.insert({From.key(), Type}).second)
        return;
      noteDeclaration(From.Named, Shape, F);
      if (IsTilesOwn)
        fixer().offerPadding(From, Type, Shape, F);
      else if (Found.Broken != &SameTypeRule)
        fixer().offerChange(Folded, F);
    }
    noteInstantiations(Folded.Where->In, F);
    Out.report(F);
  }

  CharSourceRange rangeOf(SourceRange Range) const {
    CharSourceRange InFile = fileRange(Range, Context);
    if (InFile.isValid())
      return InFile;
    return fileRange(
        Context.getSourceManager().getExpansionRange(Range).getAsRange(),
        Context);
  }

  /// Leads from a template to the code that chose its arguments.
  void noteInstantiations(const FunctionDecl *In, Finding &F) const {
    constexpr size_t MaxShown = 4, MaxDepth = 64;
    std::vector<Note> Chain;
    while (In && In->isTemplateInstantiation() && Chain.size() < MaxDepth) {
      auto First = Code.Requests.find(In->getCanonicalDecl());
      bool IsKnown = First != Code.Requests.end();
      SourceLocation Loc =
          IsKnown ? First->second.Loc : In->getPointOfInstantiation();
      if (Loc.isValid())
        Chain.push_back(
            {Loc, "in instantiation of " + nameOf(*In) + " requested here"});
      In = IsKnown && Loc.isValid() && First->second.From != In
               ? First->second.From
               : nullptr;
    }
    if (Chain.size() > MaxShown)
      Chain.erase(Chain.begin() + MaxShown - 1, Chain.end() - 1);
    llvm::append_range(F.Notes, Chain);
  }

  std::string nameOf(const FunctionDecl &Function) const {
    const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
    if (Method && Method->getParent()->isLambda())
      return "a lambda";
    std::string Name;
    llvm::raw_string_ostream OS(Name);
    Function.getNameForDiagnostic(OS, Context.getPrintingPolicy(),
                                  /*Qualified=*/true);
    // Tiles as template arguments fill lines.
    constexpr size_t MaxLength = 80;
    if (Name.size() > MaxLength)
      Name = Name.substr(0, Name.find('<')) +
             (Method ? "<...>::" + Function.getNameAsString() : "<...>");
    return "'" + Name + "'";
  }

  /// Code without findings never pays for tracing every use.
  Fixer &fixer() {
    if (!Fixes)
      Fixes.emplace(Code, Calls, Lib, On, Context);
    return *Fixes;
  }

  const Survey &Code;
  Headers &Lib;
  ASTContext &Context;
  Reporter &Out;
  Machine On;
  std::vector<FoldedCall> Calls;
  std::optional<Fixer> Fixes;
  llvm::DenseSet<std::pair<SourceLocation, TileType>> Reported;
};

} // namespace

void check(const Survey &Code, Headers &Lib, const Unit &TU) {
  Checker(Code, Lib, TU).run();
}

} // namespace tilelint::pto
