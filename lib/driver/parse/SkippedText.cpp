// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/parse/SkippedText.h"
#include "driver/parse/Pass.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"

using namespace clang;

namespace tilelint {
namespace {

class SkipCounter : public PPCallbacks {
public:
  SkipCounter(const SourceManager &SM, size_t &Bytes) : SM(SM), Bytes(Bytes) {}

  void SourceRangeSkipped(SourceRange Range, SourceLocation) override {
    if (SM.isWrittenInMainFile(Range.getBegin()))
      Bytes +=
          SM.getFileOffset(Range.getEnd()) - SM.getFileOffset(Range.getBegin());
  }

private:
  const SourceManager &SM;
  size_t &Bytes;
};

class CountSkipsAction : public PreprocessOnlyAction {
public:
  explicit CountSkipsAction(size_t &Bytes) : Bytes(Bytes) {}

private:
  void ExecuteAction() override {
    Preprocessor &PP = getCompilerInstance().getPreprocessor();
    PP.SetSuppressIncludeNotFoundError(true);
    PP.addPPCallbacks(
        std::make_unique<SkipCounter>(PP.getSourceManager(), Bytes));
    if (canReadMainFile(PP.getSourceManager()))
      PreprocessOnlyAction::ExecuteAction();
  }

  size_t &Bytes;
};

} // namespace

size_t skippedBytesOf(const Source &File, const FileView &View) {
  std::optional<std::vector<Pass>> Passes =
      llvm::expectedToOptional(planPasses(File.Command, View));
  if (!Passes)
    return SIZE_MAX;
  std::shared_ptr<CompilerInvocation> Compile =
      Passes->back().invocationFor(File.Path);
  Compile->getHeaderSearchOpts().UserEntries.clear();
  Compile->getPreprocessorOpts().Includes.clear();
  size_t Bytes = 0;
  IgnoringDiagConsumer Quiet;
  Passes->back().run(std::move(Compile), View.Open(), Quiet,
                     [&] { return std::make_unique<CountSkipsAction>(Bytes); });
  return Bytes;
}

} // namespace tilelint
