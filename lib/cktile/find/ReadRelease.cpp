// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Asks the headers which release of CK Tile they are.

#include "cktile/find/Reading.h"
#include "core/ast/Names.h"
#include "clang/AST/ASTContext.h"
#include "clang/ASTMatchers/ASTMatchFinder.h"
#include "llvm/ADT/StringSwitch.h"

using namespace clang;

namespace tilelint::cktile {

static const CXXRecordDecl *patternOf(ASTContext &Context, StringRef Template) {
  const auto *Found =
      dyn_cast_or_null<ClassTemplateDecl>(lookUp(Context, "ck_tile", Template));
  return Found ? Found->getTemplatedDecl()->getDefinition() : nullptr;
}

static bool hasMember(ASTContext &Context, StringRef Template,
                      StringRef Member) {
  const CXXRecordDecl *Class = patternOf(Context, Template);
  return Class && !Class->lookup(&Context.Idents.get(Member)).empty();
}

/// The pipeline waits wherever it finds two entries of LdsSeq equal. One such
/// test is for the next K, and the other for V.
static bool lacksKeyBarrier(ASTContext &Context) {
  using namespace ast_matchers;
  const CXXRecordDecl *Class =
      patternOf(Context, "BlockFmhaPipelineQRKSVSAsync");
  auto Compares = ifStmt(
      isConstexpr(),
      hasCondition(hasDescendant(declRefExpr(to(varDecl(hasName("LdsSeq")))))));
  size_t Tests = 0;
  if (Class)
    for (const Decl *Member : Class->decls())
      if (const FunctionDecl *Function = Member->getAsFunction();
          Function && Function->getBody())
        Tests +=
            match(findAll(Compares.bind("test")), *Function->getBody(), Context)
                .size();
  return Tests == 1;
}

static WarpGemm readWarpGemm(const ClassTemplateSpecializationDecl &Class) {
  using G = WarpGemm;
  G Result{G::Any, G::Any, G::Any, G::Any, G::Any,
           G::Any, G::Any, G::Any, G::Any, G::Any};
  for (auto [Parameter, Argument] :
       llvm::zip(*Class.getSpecializedTemplate()->getTemplateParameters(),
                 Class.getTemplateArgs().asArray())) {
    Int G::*Part = llvm::StringSwitch<Int G::*>(Parameter->getName())
                       .Case("AType", &G::A)
                       .Case("BType", &G::B)
                       .Case("AccType", &G::Acc)
                       .Case("MPerWave", &G::M)
                       .Case("NPerWave", &G::N)
                       .Case("KPerWave", &G::K)
                       .Case("TransposeC", &G::TransposeC)
                       .Case("SwizzleA", &G::SwizzleA)
                       .Case("UseStructuredSparsity", &G::Sparse)
                       .StartsWith("AttrNumAccess", &G::Accesses)
                       .Default(nullptr);
    if (!Part || Argument.isDependent())
      continue;
    if (Argument.getKind() == TemplateArgument::Integral)
      Result.*Part = Argument.getAsIntegral().getExtValue();
    else if (Argument.getKind() == TemplateArgument::Type)
      Result.*Part =
          Int(dataTypeOf(Argument.getAsType(), Class.getASTContext()));
  }
  return Result;
}

Release readRelease(ASTContext &Context) {
  Release CK;
  CK.ShrinksShuffle =
      hasMember(Context, "CShuffleEpilogue", "MNPerIterationShuffle");
  CK.HasScheduledBasic =
      hasMember(Context, "GemmPipelineAGmemBGmemCRegV1", "PipelineImpl");
  CK.LacksKeyBarrier = lacksKeyBarrier(Context);
  auto *Dispatcher = dyn_cast_or_null<ClassTemplateDecl>(
      lookUp(Context, "ck_tile::impl::warp_gemm_dispatcher", "Dispatcher"));
  CK.IsTooOld = !Dispatcher && !CK.HasScheduledBasic;
  // With a definition, it takes what no specialization names.
  if (!Dispatcher || Dispatcher->getTemplatedDecl()->getDefinition())
    return CK;
  SmallVector<ClassTemplatePartialSpecializationDecl *> Partial;
  Dispatcher->getPartialSpecializations(Partial);
  for (const auto *Each : Partial)
    CK.WarpGemms.push_back(readWarpGemm(*Each));
  for (const auto *Each : Dispatcher->specializations())
    if (Each->isExplicitSpecialization())
      CK.WarpGemms.push_back(readWarpGemm(*Each));
  return CK;
}

} // namespace tilelint::cktile
