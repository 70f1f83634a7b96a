// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/parse/UnreadClasses.h"
#include "ck/release/Implementation.h"
#include "core/ast/ClangInternals.h"
#include "core/ast/Names.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Scope.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace tilelint::ck {

void UnreadClasses::install(CompilerInstance &CI) {
  CI.getPreprocessor().setTokenWatcher(
      [this, &CI](const Token &Next) { read(Next, CI.getSema()); });
}

/// Other files run their operations, and would have to be parsed twice.
static bool onlyListsInstances(ASTContext &Context) {
  return lookUp(Context, "ck::tensor_operation::device::instance",
                "add_device_operation_instances");
}

void UnreadClasses::read(const Token &Next, Sema &Parser) {
  bool OpensClass = BeforeLast == tok::kw_struct && Last == tok::identifier &&
                    Next.is(tok::l_brace);
  BeforeLast = std::exchange(Last, Next.getKind());
  if (!OpensClass || !Parser.getCurScope()->isTemplateParamScope())
    return;
  const SourceManager &SM = Parser.getSourceManager();
  SourceLocation Open = Next.getLocation();
  if (SM.getFilename(Open).contains(
          "ck/tensor_operation/operator_transform/") &&
      !SM.isInMainFile(Open) && isImplementation(SM.getFileID(Open), SM) &&
      onlyListsInstances(Parser.getASTContext()) &&
      skipToClosingBrace(Parser.getPreprocessor(), Next))
    Bodies.insert(Open);
}

void UnreadClasses::instantiating(const Decl &D) {
  if (const auto *Class = dyn_cast<CXXRecordDecl>(&D); Class && !empty())
    if (const CXXRecordDecl *Pattern = Class->getTemplateInstantiationPattern())
      WasNeeded |= Bodies.contains(Pattern->getBraceRange().getBegin());
}

} // namespace tilelint::ck
