// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/parse/SkippedText.h"
#include "driver/parse/Pass.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "clang/Lex/HeaderSearchOptions.h"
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
  Passes->back().preprocess(
      std::move(Compile), View.Open(), [&](Preprocessor &PP) {
        PP.addPPCallbacks(
            std::make_unique<SkipCounter>(PP.getSourceManager(), Bytes));
      });
  return Bytes;
}

} // namespace tilelint
