// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/ast/TextSafety.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace tilelint::pto {

StringRef doubtAboutPlace(TemplateSpecializationTypeLoc Written,
                          Visibility &Text, const ASTContext &Context) {
  if (Text.mayHaveOtherIncluders(Written.getLAngleLoc()))
    return "the other files that include this header";
  if (Context.getCurrentNamedModule())
    return "the files that import this module";
  if (Text.hasConditionalParts(Written.getSourceRange()))
    return "the builds that take other branches of this list";
  return {};
}

namespace {

/// Decides whether a constant expression has one value in all builds.
class Constancy {
public:
  Constancy(Visibility &Text, const ASTContext &Context)
      : Text(Text), Context(Context), SM(Context.getSourceManager()) {}

  bool holds(const Stmt &S) {
    if (isa<CallExpr, UnaryExprOrTypeTraitExpr, SubstNonTypeTemplateParmExpr>(
            S) ||
        !hasFixedSpelling(S.getBeginLoc()) ||
        Text.hasConditionalParts(S.getSourceRange()))
      return false;
    if (const auto *Name = dyn_cast<DeclRefExpr>(&S))
      return holds(*Name->getDecl());
    return llvm::all_of(S.children(), [&](const Stmt *Child) {
      return !Child || holds(*Child);
    });
  }

private:
  bool holds(const ValueDecl &Constant) {
    if (!Visited.insert(&Constant).second)
      return true;
    const Expr *Value = nullptr;
    if (const auto *Variable = dyn_cast<VarDecl>(&Constant);
        Variable && !Variable->getTemplateInstantiationPattern())
      Value = Variable->getAnyInitializer();
    else if (const auto *Enumerator = dyn_cast<EnumConstantDecl>(&Constant))
      Value = Enumerator->getInitExpr();
    return Value && holds(*Value);
  }

  /// In a file, under no conditional, and likewise for each macro on the way.
  bool hasFixedSpelling(SourceLocation Loc) {
    auto [File, Offset] = SM.getDecomposedSpellingLoc(Loc);
    if (!SM.getFileEntryRefForID(File) ||
        llvm::any_of(Text.branches(File), [Offset = Offset](const Branch &Arm) {
          return Arm.contains(Offset);
        }))
      return false;
    return Loc.isFileID() ||
           (!Text.isNamedInSkippedText(
                Lexer::getImmediateMacroName(Loc, SM, Context.getLangOpts()),
                SM.getSpellingLoc(Loc)) &&
            hasFixedSpelling(SM.getImmediateExpansionRange(Loc).getBegin()));
  }

  Visibility &Text;
  const ASTContext &Context;
  const SourceManager &SM;
  llvm::DenseSet<const Decl *> Visited;
};

} // namespace

StringRef doubtAboutExtent(TemplateSpecializationTypeLoc Written,
                           TileParameter Extent, Visibility &Text,
                           const ASTContext &Context) {
  unsigned Position = *positionOf(Written, Extent);
  if (Position >= Written.getNumArgs())
    return "the default that this extent takes";
  const Expr &Value = *Written.getArgLoc(Position).getSourceExpression();
  bool IsNumber = isa<IntegerLiteral>(Value.IgnoreParenImpCasts()) &&
                  Value.getBeginLoc().isFileID();
  if (IsNumber || Constancy(Text, Context).holds(Value))
    return {};
  return "the builds in which this extent has another value";
}

} // namespace tilelint::pto
