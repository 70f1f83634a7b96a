// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/report/SameType.h"
#include "clang/ASTMatchers/ASTMatchFinder.h"

using namespace clang;

namespace tilelint::pto {

namespace {
/// Positions among the arguments of the failed call.
struct Conflict {
  size_t Odd, Model;
  /// The function that could not be called.
  std::string Callee = {};
};
} // namespace

static const TemplateTypeParmType *deducedFrom(const ParmVarDecl &Parameter) {
  return Parameter.getType()
      .getNonReferenceType()
      .getCanonicalType()
      ->getAs<TemplateTypeParmType>();
}

/// The argument whose tile type differs from most of those it has to equal.
static std::optional<Conflict> conflictIn(const FunctionDecl &Pattern,
                                          ArrayRef<const Expr *> Arguments,
                                          const Headers &Lib) {
  std::optional<Conflict> Result;
  size_t Count = std::min<size_t>(Pattern.getNumParams(), Arguments.size());
  int Most = 1;
  for (size_t I = 0; I < Count; ++I) {
    const TemplateTypeParmType *Shared = deducedFrom(*Pattern.getParamDecl(I));
    TileType Mine = Lib.tileType(Arguments[I]->getType());
    int Conflicts = 0;
    size_t Model = 0;
    for (size_t J = Count; Shared && Mine && J-- > 0;) {
      TileType Other = Lib.tileType(Arguments[J]->getType());
      if (Other && Other != Mine &&
          deducedFrom(*Pattern.getParamDecl(J)) == Shared) {
        ++Conflicts;
        Model = J;
      }
    }
    if (Conflicts >= Most) {
      Most = Conflicts;
      Result = Conflict{I, Model, Pattern.getNameAsString()};
    }
  }
  return Result;
}

/// A conflict, if every candidate that takes so many arguments has one.
static std::optional<Conflict> conflictIn(const RecoveryExpr &Failed,
                                          const Headers &Lib) {
  const UnresolvedLookupExpr *Callee = failedCallee(Failed);
  if (!Callee)
    return std::nullopt;
  ArrayRef<const Expr *> Arguments = Failed.subExpressions().drop_front();
  std::optional<Conflict> Result;
  for (const NamedDecl *Candidate : Callee->decls()) {
    const FunctionDecl *Pattern =
        Candidate->getUnderlyingDecl()->getAsFunction();
    if (!Pattern || Arguments.size() < Pattern->getMinRequiredArguments() ||
        Arguments.size() > Pattern->getNumParams())
      continue;
    Result = conflictIn(*Pattern, Arguments, Lib);
    if (!Result)
      break;
  }
  return Result;
}

/// A conflict in the body of \p Called, as positions among its own arguments.
static std::optional<Conflict> forwardedConflict(const FunctionDecl &Called,
                                                 const Headers &Lib) {
  using namespace ast_matchers;
  if (!Called.hasBody())
    return std::nullopt;
  for (const BoundNodes &Nodes :
       match(findAll(expr().bind("e")), *Called.getBody(),
             Called.getASTContext())) {
    const auto *Failed = Nodes.getNodeAs<RecoveryExpr>("e");
    std::optional<Conflict> Inner =
        Failed ? conflictIn(*Failed, Lib) : std::nullopt;
    if (!Inner)
      continue;
    auto Forwarded = [&](size_t Position) {
      const auto *Name = dyn_cast<DeclRefExpr>(
          Failed->subExpressions()[Position + 1]->IgnoreParenImpCasts());
      return Name ? dyn_cast<ParmVarDecl>(Name->getDecl()) : nullptr;
    };
    // The devices have their own implementations, which may take these types.
    if (Lib.isAscendSimulator())
      Inner->Callee = "the simulator's " + Inner->Callee;
    if (const ParmVarDecl *Odd = Forwarded(Inner->Odd),
        *Model = Forwarded(Inner->Model);
        Odd && Model)
      return Conflict{Odd->getFunctionScopeIndex(),
                      Model->getFunctionScopeIndex(), Inner->Callee};
  }
  return std::nullopt;
}

static std::string print(const TemplateArgument &Argument,
                         const ASTContext &Context) {
  std::string Text = enumeratorName(Argument).str();
  llvm::raw_string_ostream OS(Text);
  if (Text.empty())
    Argument.print(Context.getPrintingPolicy(), OS, /*IncludeType=*/false);
  return Text;
}

Verdict checkSameType(const FoldedCall &Folded, const Headers &Lib,
                      const ASTContext &Context) {
  const Site &Where = *Folded.Where;
  std::optional<Conflict> Found;
  if (const auto *Failed = dyn_cast<RecoveryExpr>(Where.Whole))
    Found = conflictIn(*Failed, Lib);
  else if (const FunctionDecl *Called =
               cast<CallExpr>(Where.Whole)->getDirectCallee();
           Called && Context.getDiagnostics().hasErrorOccurred())
    Found = forwardedConflict(*Called, Lib);
  if (!Found ||
      std::max(Found->Odd, Found->Model) >= Folded.Values.Operands.size())
    return std::nullopt;

  TileType Odd = Lib.tileType(Where.Arguments[Found->Odd]->getType());
  TileType Model = Lib.tileType(Where.Arguments[Found->Model]->getType());
  if (!Odd || !Model)
    return std::nullopt;
  for (auto [Parameter, Mine, Theirs] :
       llvm::zip(*Lib.tileTemplate().getTemplateParameters(),
                 Odd->getTemplateArgs().asArray(),
                 Model->getTemplateArgs().asArray())) {
    if (Mine.structurallyEquals(Theirs))
      continue;
    return Violation{
        &SameTypeRule, Folded.Values.Operands[Found->Odd].For,
        formatText(
            "has {} = {} where {} has {}, but {} takes one tile type for both",
            std::string_view(Parameter->getName().rtrim('_')),
            std::string_view(print(Mine, Context)),
            Folded.Values.Operands[Found->Model].For,
            std::string_view(print(Theirs, Context)),
            std::string_view(Found->Callee))};
  }
  return std::nullopt;
}

} // namespace tilelint::pto
