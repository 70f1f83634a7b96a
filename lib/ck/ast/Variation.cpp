// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/ast/Variation.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/Expr.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace tilelint::ck {
namespace {

/// Offsets in a file, both inclusive.
struct Stretch {
  FileID File;
  unsigned Begin, End;
};

/// Looks for a stretch of the text behind a value that has some property.
class TextSearch {
public:
  TextSearch(const SourceManager &SM, bool EntersLibrary,
             llvm::function_ref<bool(Stretch)> Holds)
      : SM(SM), EntersLibrary(EntersLibrary), Holds(Holds) {}

  bool run(const ArgumentOrigin &O) {
    test(O.Shown.getBegin());
    add(O.Argument);
    while (!Work.empty() && !Found) {
      const Stmt *S = Work.pop_back_val();
      test(S->getSourceRange());
      llvm::copy_if(S->children(), std::back_inserter(Work),
                    [](const Stmt *Child) { return Child; });
      if (const auto *Name = dyn_cast<DeclRefExpr>(S))
        add(*Name->getDecl());
    }
    return Found;
  }

private:
  void test(SourceRange Tokens) {
    if (Found || Tokens.isInvalid())
      return;
    auto [File, Begin] = SM.getDecomposedExpansionLoc(Tokens.getBegin());
    auto [EndFile, End] = SM.getDecomposedExpansionLoc(Tokens.getEnd());
    Found = Holds({File, Begin, File == EndFile ? End : Begin});
    testMacros(Tokens.getBegin());
  }

  /// Each macro on the way to a token may have another definition elsewhere.
  void testMacros(SourceLocation Loc) {
    for (; !Found && Loc.isMacroID();
         Loc = SM.getImmediateExpansionRange(Loc).getBegin()) {
      SourceLocation Spelled = SM.getImmediateSpellingLoc(Loc);
      if (Spelled.isMacroID()) {
        testMacros(Spelled);
      } else if (!SM.isWrittenInScratchSpace(Spelled)) {
        auto [File, Offset] = SM.getDecomposedLoc(Spelled);
        Found = Holds({File, Offset, Offset});
      }
    }
  }

  bool enters(const Decl &D) const {
    return EntersLibrary ||
           !(isDeclaredUnder(D, "ck") ||
             SM.isInSystemHeader(D.getLocation())) ||
           isDeclaredUnder(D, "ck::tensor_operation::device::instance");
  }

  void add(const TemplateArgument &Arg) {
    if (Arg.getKind() == TemplateArgument::Expression)
      Work.push_back(Arg.getAsExpr());
    if (Arg.getKind() != TemplateArgument::Type ||
        !Seen.insert(Arg.getAsType().getTypePtr()).second)
      return;
    if (const auto *Alias = Arg.getAsType()->getAs<TypedefType>()) {
      if (!enters(*Alias->getDecl()))
        return;
      test(Alias->getDecl()->getSourceRange());
      test(Alias->getDecl()->getEndLoc());
      add(TemplateArgument(Alias->desugar()));
    }
    if (const auto *Id = Arg.getAsType()->getAs<TemplateSpecializationType>())
      for (const TemplateArgument &Inner : Id->template_arguments())
        add(Inner);
  }

  void add(const ValueDecl &D) {
    const Stmt *Definition = D.getBody();
    if (const auto *Constant = dyn_cast<VarDecl>(&D))
      Definition = Constant->getAnyInitializer();
    else if (const auto *Enumerator = dyn_cast<EnumConstantDecl>(&D))
      Definition = Enumerator->getInitExpr();
    if (Definition && enters(D) && Seen.insert(Definition).second)
      Work.push_back(Definition);
  }

  const SourceManager &SM;
  bool EntersLibrary;
  llvm::function_ref<bool(Stretch)> Holds;
  SmallVector<const Stmt *> Work;
  llvm::SmallPtrSet<const void *, 8> Seen;
  bool Found = false;
};

bool overlaps(const Branch &Arm, Stretch Part) {
  return Part.Begin < Arm.End && Part.End >= Arm.Begin;
}

} // namespace

bool dependsOnGPU(const ArgumentOrigin &O, const SourceManager &SM,
                  Visibility &Text) {
  auto TestsGPU = [&](Stretch Part) {
    return llvm::any_of(Text.branches(Part.File), [&](const Branch &Arm) {
      return Arm.TestsGPU && overlaps(Arm, Part);
    });
  };
  return TextSearch(SM, /*EntersLibrary=*/true, TestsGPU).run(O);
}

bool restsOnChange(const ArgumentOrigin &O, const SourceManager &SM,
                   Reporter &Out) {
  auto IsChanged = [&](Stretch Part) {
    return Out.isChanged(
        CharSourceRange::getTokenRange(SM.getComposedLoc(Part.File, Part.Begin),
                                       SM.getComposedLoc(Part.File, Part.End)));
  };
  return TextSearch(SM, /*EntersLibrary=*/false, IsChanged).run(O);
}

/// Whether \p Header brings \p File with it, whoever includes it.
static bool includes(FileID Header, FileID File, const SourceManager &SM,
                     Visibility &Text) {
  for (; File.isValid(); File = SM.getFileID(SM.getIncludeLoc(File))) {
    // A guard keeps a header from entering what its includer has entered.
    StringRef Name = llvm::sys::path::filename(
        SM.getFilename(SM.getLocForStartOfFile(File)));
    if (File == Header ||
        llvm::any_of(Text.directives(Header), [&](const Directive &D) {
          return D.Name == "include" &&
                 llvm::sys::path::filename(D.Operand.trim("\"<>")) == Name;
        }))
      return true;
  }
  return false;
}

bool dependsOnBuild(const ArgumentOrigin &O, const SourceManager &SM,
                    Visibility &Text) {
  if (O.IsComputed || dependsOnGPU(O, SM, Text))
    return true;
  FileID Home = SM.getFileID(SM.getExpansionLoc(O.List));
  unsigned Offset = SM.getFileOffset(SM.getExpansionLoc(O.List));
  bool IsShared = Text.mayHaveOtherIncluders(O.List);
  // A build that skips the row has no use for its values.
  auto IsOptional = [&](Stretch Part) {
    return llvm::any_of(Text.branches(Part.File), [&](const Branch &Arm) {
      return overlaps(Arm, Part) &&
             !(Part.File == Home && Arm.contains(Offset));
    });
  };
  auto MayDiffer = [&](Stretch Part) {
    if (!SM.getFileEntryRefForID(Part.File) || IsOptional(Part) ||
        (IsShared && !includes(Home, Part.File, SM, Text)))
      return true;
    for (SourceLocation Up = SM.getIncludeLoc(Part.File);
         Part.File != Home && Up.isValid(); Up = SM.getIncludeLoc(Part.File)) {
      std::tie(Part.File, Part.Begin) = SM.getDecomposedExpansionLoc(Up);
      Part.End = Part.Begin;
      if (IsOptional(Part))
        return true;
    }
    return false;
  };
  return TextSearch(SM, /*EntersLibrary=*/false, MayDiffer).run(O);
}

} // namespace tilelint::ck
