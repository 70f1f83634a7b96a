// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/origin/Variation.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace tilelint {
namespace {

/// Offsets in a file, both inclusive.
struct Stretch {
  FileID File;
  unsigned Begin, End;
  /// The token that it became, if it is in the body of a macro.
  SourceLocation Expanded = {};
};

using StretchTest = llvm::function_ref<bool(Stretch)>;

/// Each macro on the way to a token may have another definition elsewhere.
bool holdsInMacros(SourceLocation Loc, const SourceManager &SM,
                   StretchTest Holds) {
  for (; Loc.isMacroID(); Loc = SM.getImmediateExpansionRange(Loc).getBegin()) {
    SourceLocation Spelled = SM.getImmediateSpellingLoc(Loc);
    auto [File, Offset] = SM.getDecomposedLoc(Spelled);
    if (Spelled.isMacroID() ? holdsInMacros(Spelled, SM, Holds)
                            : !SM.isWrittenInScratchSpace(Spelled) &&
                                  Holds({File, Offset, Offset, Loc}))
      return true;
  }
  return false;
}

/// Whether some stretch of the text behind the value at \p O has a property.
bool anyTextBehind(const Origin &O, Definitions &Known, bool EntersLibrary,
                   StretchTest Holds) {
  using Next = Definitions::Next;
  const SourceManager &SM = Known.Context.getSourceManager();
  auto HoldsAt = [&](SourceRange Tokens) {
    if (Tokens.isInvalid())
      return false;
    auto [File, Begin] = SM.getDecomposedExpansionLoc(Tokens.getBegin());
    auto [EndFile, End] = SM.getDecomposedExpansionLoc(Tokens.getEnd());
    return Holds({File, Begin, File == EndFile ? End : Begin}) ||
           holdsInMacros(Tokens.getBegin(), SM, Holds);
  };
  auto Visit = [&](Term Part, const Definition *Named) {
    if (const auto *Code = dyn_cast<const Stmt *>(Part);
        Code && HoldsAt(Code->getSourceRange()))
      return Next::Stop;
    if (!Named || Named->Parameter ||
        (!EntersLibrary && Known.IsLibrary(*Named->Name)))
      return Next::Pass;
    // A type has no text but that of its alias.
    return isa<TypedefNameDecl>(Named->Name) &&
                   (HoldsAt(Named->Name->getSourceRange()) ||
                    HoldsAt(Named->Name->getEndLoc()))
               ? Next::Stop
               : Next::Enter;
  };
  return HoldsAt(O.Shown.getBegin()) || Known.walk(O.Value, O.Order, Visit) ||
         llvm::any_of(O.Entries, [&](const Origin &Entry) {
           return anyTextBehind(Entry, Known, EntersLibrary, Holds);
         });
}

bool overlaps(const Branch &Arm, Stretch Part) {
  return Part.Begin < Arm.End && Part.End >= Arm.Begin;
}

} // namespace

bool dependsOnGPU(const Origin &O, Definitions &Known, Visibility &Text) {
  auto TestsGPU = [&](Stretch Part) {
    return llvm::any_of(Text.branches(Part.File), [&](const Branch &Arm) {
      return Arm.TestsGPU && overlaps(Arm, Part);
    });
  };
  return anyTextBehind(O, Known, /*EntersLibrary=*/true, TestsGPU);
}

bool restsOnChange(const Origin &O, Definitions &Known, Reporter &Out) {
  const SourceManager &SM = Known.Context.getSourceManager();
  auto IsChanged = [&](Stretch Part) {
    return Out.isChanged(
        CharSourceRange::getTokenRange(SM.getComposedLoc(Part.File, Part.Begin),
                                       SM.getComposedLoc(Part.File, Part.End)));
  };
  return anyTextBehind(O, Known, /*EntersLibrary=*/false, IsChanged);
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

bool dependsOnBuild(const Origin &O, Definitions &Known, Visibility &Text) {
  if (O.IsComputed || dependsOnGPU(O, Known, Text))
    return true;
  const SourceManager &SM = Known.Context.getSourceManager();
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
  auto MayBeRedefined = [&](Stretch Part) {
    StringRef Name = Lexer::getImmediateMacroName(Part.Expanded, SM,
                                                  Known.Context.getLangOpts());
    return llvm::any_of(Text.directives(Part.File), [&](const Directive &D) {
      return D.Name == "undef" && D.Operand == Name &&
             IsOptional({Part.File, D.Begin, D.End});
    });
  };
  auto MayDiffer = [&](Stretch Part) {
    if (!SM.getFileEntryRefForID(Part.File) || IsOptional(Part) ||
        (Part.Expanded.isValid() && MayBeRedefined(Part)) ||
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
  return anyTextBehind(O, Known, /*EntersLibrary=*/false, MayDiffer);
}

} // namespace tilelint
