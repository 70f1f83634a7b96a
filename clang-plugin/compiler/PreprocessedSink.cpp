// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "compiler/PreprocessedSink.h"
#include "clang/Basic/FileManager.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace tilelint {

void PreprocessedSink::emit(const Finding &F) {
  auto IsSuppressed = [&](SourceLocation Loc) {
    return isSuppressed(Loc, *F.Broken);
  };
  if (!IsSuppressed(F.location()) && llvm::none_of(F.Enclosing, IsSuppressed))
    DiagnosticSink::emit(F);
}

DiagnosticsEngine::Level
PreprocessedSink::warningLevel(SourceLocation Loc) const {
  return std::min(DiagnosticSink::warningLevel(Loc),
                  DiagnosticsEngine::Warning);
}

bool PreprocessedSink::isSuppressed(SourceLocation Loc, const Rule &R) const {
  const SourceManager &SM = Diags.getSourceManager();
  PresumedLoc Place = SM.getPresumedLoc(Loc);
  if (Place.isInvalid())
    return false;
  auto Source = SM.getFileManager().getBufferForFile(Place.getFilename());
  if (!Source)
    return false;
  StringRef Text = (*Source)->getBuffer(), Rest = Text;
  for (unsigned Line = 1; Line < Place.getLine() && !Rest.empty(); ++Line)
    Rest = Rest.split('\n').second;
  return Suppressions(Text).covers(Text.size() - Rest.size(), R.Name);
}

} // namespace tilelint
