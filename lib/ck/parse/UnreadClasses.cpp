// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/parse/UnreadClasses.h"
#include "ck/release/Implementation.h"
#include "core/ast/ClangInternals.h"
#include "core/ast/Names.h"
#include "clang/AST/DeclTemplate.h"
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

bool onlyListsInstances(ASTContext &Context) {
  return lookUp(Context, "ck::tensor_operation::device::instance",
                "add_device_operation_instances");
}

static bool isInTransforms(SourceLocation Loc, const SourceManager &SM) {
  return SM.getFilename(Loc).contains(
             "ck/tensor_operation/operator_transform/") &&
         !SM.isInMainFile(Loc) && isImplementation(SM.getFileID(Loc), SM);
}

void UnreadClasses::read(const Token &Next, Sema &Parser) {
  bool OpensClass = BeforeLast == tok::kw_struct && Last == tok::identifier &&
                    Next.is(tok::l_brace);
  BeforeLast = std::exchange(Last, Next.getKind());
  if (!OpensClass || !Parser.getCurScope()->isTemplateParamScope())
    return;
  const SourceManager &SM = Parser.getSourceManager();
  SourceLocation Open = Next.getLocation();
  if (isInTransforms(Open, SM) && onlyListsInstances(Parser.getASTContext()) &&
      skipToClosingBrace(Parser.getPreprocessor(), Next))
    HasSkipped = true;
}

void UnreadClasses::instantiating(const Decl &D) {
  const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(&D);
  const CXXRecordDecl *Pattern =
      Class ? Class->getTemplateInstantiationPattern() : nullptr;
  // A preamble has no list of the classes that were skipped in it.
  WasNeeded |= Pattern && (HasSkipped || Pattern->isFromASTFile()) &&
               isInTransforms(Pattern->getLocation(),
                              D.getASTContext().getSourceManager()) &&
               llvm::all_of(Pattern->decls(), [](const Decl *Member) {
                 return Member->isImplicit();
               });
}

} // namespace tilelint::ck
