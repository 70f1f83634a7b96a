// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/report/Notes.h"
#include "rules/pto/Footprint.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace tilelint::pto {

Text describe(const Tile &T) {
  Text Out = formatText("a {}x{} {} {}tile", T.Rows, T.Cols, T.Order,
                        T.IsShared ? "Shared " : "");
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

void noteDeclaration(const ValueDecl *Named, const Tile &Shape, Finding &F) {
  if (Named && Named->getIdentifier())
    F.Notes.push_back(
        {Named->getLocation(), "'" + Named->getNameAsString() +
                                   "' is declared here as " +
                                   std::string(describe(Shape).view())});
}

void noteSources(const ValueDecl *Named, const SeenArgument &Seen, Finding &F) {
  if (Seen.Slots.size() != TileSlots)
    return;
  std::string Name = Named && Named->getIdentifier()
                         ? "'" + Named->getNameAsString() + "'"
                         : "the tile";
  if (const Value &Address = Seen.Slots[AddressSlot]; Address.Source)
    F.Notes.push_back(
        {Address.Source->getBeginLoc(),
         Address.Base != 0
             ? Name + " is placed here"
             : Name + formatText(" is placed at {} here", Hex{Address.Number})
                          .cString()});
  // A constructor is at the declaration, which has a note already.
  for (TileSlot Extent : {ValidRowsSlot, ValidColsSlot})
    if (const Expr *Source = Seen.Slots[Extent].Source;
        isa_and_nonnull<CallExpr>(Source))
      return F.Notes.push_back(
          {Source->getExprLoc(), Name + " gets its valid shape here"});
}

std::string nameOf(const FunctionDecl &Function) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
  if (Method && Method->getParent()->isLambda())
    return "a lambda";
  std::string Name;
  llvm::raw_string_ostream OS(Name);
  Function.getNameForDiagnostic(OS,
                                Function.getASTContext().getPrintingPolicy(),
                                /*Qualified=*/true);
  // Tiles as template arguments fill lines.
  constexpr size_t MaxLength = 80;
  if (Name.size() > MaxLength)
    Name = Name.substr(0, Name.find('<')) +
           (Method ? "<...>::" + Function.getNameAsString() : "<...>");
  return "'" + Name + "'";
}

void noteInstantiations(const FunctionDecl *Function, const Survey &Code,
                        Finding &F) {
  constexpr size_t MaxShown = 4, MaxDepth = 64;
  std::vector<Note> Chain;
  while (Function && Function->isTemplateInstantiation() &&
         Chain.size() < MaxDepth) {
    auto First = Code.Requests.find(Function->getCanonicalDecl());
    bool IsKnown = First != Code.Requests.end();
    SourceLocation Loc =
        IsKnown ? First->second.Loc : Function->getPointOfInstantiation();
    if (Loc.isValid())
      Chain.push_back({Loc, "in instantiation of " + nameOf(*Function) +
                                " requested here"});
    Function = IsKnown && Loc.isValid() && First->second.From != Function
                   ? First->second.From
                   : nullptr;
  }
  if (Chain.size() > MaxShown)
    Chain.erase(Chain.begin() + MaxShown - 1, Chain.end() - 1);
  llvm::append_range(F.Notes, Chain);
}

} // namespace tilelint::pto
