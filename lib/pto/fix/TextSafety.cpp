// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/fix/TextSafety.h"
#include "core/origin/Variation.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace tilelint::pto {

StringRef caveatAboutPlace(TemplateSpecializationTypeLoc Written,
                           Visibility &Text, const ASTContext &Context) {
  if (Text.mayHaveOtherIncluders(Written.getLAngleLoc()))
    return "the other files that include this header";
  if (Context.getCurrentNamedModule())
    return "the files that import this module";
  if (Text.hasConditionalParts(Written.getSourceRange()))
    return "the builds that take other branches of this list";
  return {};
}

StringRef caveatAboutExtent(TemplateSpecializationTypeLoc Written,
                            TileParameter Extent, Visibility &Text,
                            ASTContext &Context) {
  unsigned Position = *positionOf(Written, Extent);
  if (Position >= Written.getNumArgs())
    return "the default that this extent takes";
  const Expr &Value = *Written.getArgLoc(Position).getSourceExpression();
  Definitions Names(Context, [](const Decl &) { return false; });
  Origin O;
  O.Shown = CharSourceRange::getTokenRange(Value.getSourceRange());
  O.Value = &Value;
  O.List = Written.getTemplateNameLoc();
  O.IsComputed = Names.walk(&Value, 0, [](Term, const Definition *Named) {
    return Named && Named->Parameter ? Definitions::Next::Stop
                                     : Definitions::Next::Enter;
  });
  if (!dependsOnBuild(O, Names, Text))
    return {};
  return "the builds in which this extent has another value";
}

} // namespace tilelint::pto
