// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "clangd/Annotate.h"
#include "ck/find/Instances.h"
#include "ck/find/Inventory.h"
#include "cktile/fix/Edits.h"
#include "cktile/text/Description.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"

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

static std::vector<std::string> describeValue(const cktile::Editor &Text,
                                              cktile::Field F,
                                              const cktile::Judge &Rules) {
  using namespace cktile;
  std::vector<std::string> Lines = {infoOf(F).Meaning.str()};
  if (!Rules.obstacle().empty())
    return Lines;
  if (infoOf(F).Cost > 0) {
    SmallVector<std::string> Legal;
    for (Int Value : Text.legalValues(F))
      Legal.push_back(display(F, Value));
    Lines.push_back(Legal.empty() ? "No value is legal with the rest unchanged."
                                  : "Legal with the rest unchanged: " +
                                        llvm::join(Legal, ", "));
  }
  for (ck::Target GPU : Rules.gpusOf(Text.written())) {
    Lines.push_back(llvm::formatv("On {0}:", ck::infoOf(GPU).Name));
    for (const Derived &Each : derivedValues(Text.written(), Rules.CK, GPU))
      Lines.back() += llvm::formatv("\n- {0}: {1}", Each.Name, Each.Value);
  }
  return Lines;
}

static std::vector<AnnotatedValue> valuesOfConfigs(const Unit &TU) {
  const SourceManager &SM = TU.Context.getSourceManager();
  cktile::Inventory All(TU);
  All.scan();
  cktile::Judge Rules = All.judgeOfCompile();
  std::vector<AnnotatedValue> Values;
  llvm::DenseSet<SourceLocation> Seen;
  for (const cktile::NamedKernel &K : All.Kernels) {
    std::optional<cktile::Editor> Text;
    for (cktile::Field F : K.Set.given()) {
      const Origin &O = All.originOf(K, F);
      CharSourceRange Range =
          Lexer::makeFileCharRange(O.Shown, SM, TU.Context.getLangOpts());
      // Clang's own hover says more of a type.
      if (infoOf(F).Holds <= cktile::Kind::Layout || !O.Value ||
          Range.isInvalid() || !SM.isWrittenInMainFile(Range.getBegin()) ||
          !Seen.insert(Range.getBegin()).second)
        continue;
      if (!Text)
        Text.emplace(All, K);
      Values.push_back({SM.getFileOffset(Range.getBegin()),
                        SM.getFileOffset(Range.getEnd()), nameOf(F).str(),
                        describeValue(*Text, F, Rules)});
    }
  }
  return Values;
}

Annotations annotate(const Unit &TU) {
  const SourceManager &SM = TU.Context.getSourceManager();
  Annotations Notes{hashOf(SM.getBufferData(SM.getMainFileID())),
                    {},
                    pto::tilesOfMainFile(TU),
                    valuesOfConfigs(TU)};
  ck::Inventory All(TU);
  for (const ck::WrittenInstance &Written : instancesIn(All))
    if (SM.isWrittenInMainFile(SM.getFileLoc(Written.Loc)))
      Notes.Lists.push_back({&Written.Set.info(), argumentsOf(Written, All),
                             ck::BuiltInstance{Written.Set, Written.Build}});
  return Notes;
}

} // namespace tilelint::editor
