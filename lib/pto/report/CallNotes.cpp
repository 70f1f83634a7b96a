// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/report/CallNotes.h"
#include "pto/fix/TileEdit.h"
#include "pto/report/Constants.h"
#include "pto/report/Notes.h"
#include "rules/pto/Overlap.h"
#include "clang/AST/ASTContext.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace tilelint::pto {

void CallNotes::noteOperands(const Judged &Use, const Fault &Found,
                             Finding &F) const {
  const FoldedCall &Folded = Use.Folded;
  bool IsPlacement = Found.Broken == &PlacementRule;
  ConstantFinder Constants(Names);
  for (const Operand &O : Use.Values.Operands) {
    if (!isTile(O.For) ||
        (O.For != Found.Culprit && !Found.Related.contains(O.For)))
      continue;
    TileOrigin From = originOf(&Folded.argument(O.For), Code, Lib);
    noteDeclaration(From.Named, O.Shape, F);
    if (IsPlacement && !Found.Related.contains(Role::Address))
      Constants.addExtentsOf(From);
    if (Use.Seen && !placesTile(Folded.Where->Name))
      noteSources(From.Named, Use.Seen->Arguments[Folded.position(O.For)], F);
  }
  Constants.note(F);
  if (IsPlacement && Use.Values.find(Role::Address)) {
    Constants.add(Folded.argument(Role::Address));
    Constants.note(F);
  }
  // The notes on instantiations lead to a template's caller.
  if (Use.Seen && Use.Seen->Caller &&
      !Folded.Where->Enclosing->isTemplateInstantiation())
    F.Notes.push_back(
        {Use.Seen->Caller->getExprLoc(), "with the values of this call"});
}

void CallNotes::noteTwin(const Judged &Use, Role First, Role Twin,
                         Finding &F) const {
  const Expr &Argument = Use.Folded.argument(Twin);
  TileOrigin From = originOf(&Argument, Code, Lib);
  if (From.key() == originOf(&Use.Folded.argument(First), Code, Lib).key())
    return;
  F.Notes.push_back({Argument.getBeginLoc(),
                     formatText("{} has the same fault", Twin).cString()});
  noteDeclaration(From.Named, *Use.Values.tile(Twin), F);
}

void CallNotes::offerSwap(const FoldedCall &Folded, std::pair<Role, Role> Swap,
                          Finding &F) const {
  Fix Advice{formatText("{} and {} look swapped: exchange them", Swap.first,
                        Swap.second)
                 .cString(),
             {},
             "that the kernel still computes what you mean"};
  CharSourceRange First = fileRange(
                      Folded.argument(Swap.first).getSourceRange(), Context),
                  Second = fileRange(
                      Folded.argument(Swap.second).getSourceRange(), Context);
  auto TextOf = [&](CharSourceRange Range) {
    return Lexer::getSourceText(Range, Context.getSourceManager(),
                                Context.getLangOpts());
  };
  if (First.isValid() && Second.isValid() &&
      First.getBegin() != Second.getBegin())
    Advice.Edits = {FixItHint::CreateReplacement(First, TextOf(Second)),
                    FixItHint::CreateReplacement(Second, TextOf(First))};
  F.offer(F.location(), std::move(Advice));
}

} // namespace tilelint::pto
