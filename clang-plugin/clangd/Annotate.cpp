// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "clangd/Annotate.h"
#include "ck/find/Instances.h"
#include "ck/find/Inventory.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace tilelint::editor {

static std::vector<NamedArgument>
argumentsOf(const ck::WrittenInstance &Written, ck::Inventory &All) {
  const SourceManager &SM = All.TU.Context.getSourceManager();
  std::vector<NamedArgument> Arguments;
  llvm::SmallDenseMap<uint64_t, int, 64> Claims;
  for (ck::Param P : Written.Set.params()) {
    if (!Written.Set[P].isKnown())
      continue;
    CharSourceRange Range =
        Lexer::makeFileCharRange(All.Traced.placeOf(*Written.Named, P).Shown,
                                 SM, All.TU.Context.getLangOpts());
    if (Range.isInvalid() || !SM.isWrittenInMainFile(Range.getBegin()))
      continue;
    Arguments.push_back({SM.getFileOffset(Range.getBegin()),
                         SM.getFileOffset(Range.getEnd()), P});
    ++Claims[Arguments.back().Begin];
  }
  // A macro or a template's parameter may stand for several.
  llvm::erase_if(Arguments,
                 [&](const NamedArgument &A) { return Claims[A.Begin] > 1; });
  return Arguments;
}

Annotations annotate(const Unit &TU) {
  const SourceManager &SM = TU.Context.getSourceManager();
  Annotations Notes{hashOf(SM.getBufferData(SM.getMainFileID())),
                    {},
                    pto::tilesOfMainFile(TU)};
  ck::Inventory All(TU);
  for (const ck::WrittenInstance &Written : instancesIn(All))
    if (SM.isWrittenInMainFile(SM.getFileLoc(Written.Loc)))
      Notes.Lists.push_back({&Written.Set.info(), argumentsOf(Written, All),
                             ck::BuiltInstance{Written.Set, Written.Build}});
  return Notes;
}

} // namespace tilelint::editor
