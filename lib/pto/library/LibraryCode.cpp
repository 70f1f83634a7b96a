// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/library/LibraryCode.h"
#include "pto/Judge.h"
#include "rules/pto/ascend/Memory.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/FileManager.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/Path.h"

using namespace clang;
namespace path = llvm::sys::path;

namespace tilelint::pto {

static bool isGlobal(const Decl &D) {
  return D.getDeclContext()->getRedeclContext()->isTranslationUnit();
}

/// Whether \p D is a function named and placed as `TADD` or `TADD_Impl` is.
static bool looksLikeOperation(const Decl &D) {
  const FunctionDecl *Function = D.getAsFunction();
  if (!Function || !Function->getIdentifier() || isa<CXXMethodDecl>(Function))
    return false;
  StringRef Name = Function->getName();
  Name.consume_back_insensitive("_impl");
  return Name.size() > 2 && isUppercase(Name.front()) &&
         llvm::none_of(Name, isLowercase) &&
         (isGlobal(D) || isDeclaredUnder(D, "pto"));
}

static bool isTemplate(const FunctionDecl &Function) {
  return Function.getDescribedFunctionTemplate() ||
         Function.getPrimaryTemplate();
}

/// Whether \p Body does its work through functions other than methods.
static bool delegates(const Stmt *Body) {
  SmallVector<const Stmt *> Stack = {Body};
  while (!Stack.empty()) {
    const Stmt *S = Stack.pop_back_val();
    const auto *Call = dyn_cast_or_null<CallExpr>(S);
    if (Call && !isa<CXXOperatorCallExpr>(Call) &&
        isa<DeclRefExpr, UnresolvedLookupExpr>(
            Call->getCallee()->IgnoreParenImpCasts()))
      return true;
    if (S)
      llvm::append_range(Stack, S->children());
  }
  return false;
}

LibraryCode::LibraryCode(const TileTemplate &Tile)
    : Tile(Tile), SM(Tile.Declaration->getASTContext().getSourceManager()) {
  const Decl *Home = Tile.Declaration->getTemplatedDecl()->getDefinition();
  StringRef File = pathOf((Home ? Home : Tile.Declaration)->getLocation());
  // Each library has it in `common`. Beside a loose copy lies the user's code.
  if (StringRef Parent = path::parent_path(File);
      path::filename(Parent) == "common")
    Directory = path::parent_path(Parent);
  // pto-isa's copy of the Linx library is entered through pto-isa's headers.
  if (StringRef Root = Directory;
      Root.consume_back("/npu/linx/impl") && path::filename(Root) == "pto")
    Directory.resize(Root.size());
  Files.insert(File);
}

/// Follows line markers, so that preprocessed input is read as its source is.
static StringRef fileNameAt(SourceLocation Loc, const SourceManager &SM) {
  Loc = SM.getExpansionLoc(Loc);
  // A presumed location costs a table of all the file's lines.
  if (Loc.isInvalid() ||
      !SM.getSLocEntry(SM.getFileID(Loc)).getFile().hasLineDirectives())
    return SM.getFilename(Loc);
  PresumedLoc Place = SM.getPresumedLoc(Loc);
  return Place.isValid() ? Place.getFilename() : "";
}

StringRef LibraryCode::pathOf(SourceLocation Loc) {
  auto [Entry, IsNew] = Paths.try_emplace(fileNameAt(Loc, SM));
  if (IsNew) {
    SmallString<256> Path(Entry->first());
    SM.getFileManager().makeAbsolutePath(Path);
    path::remove_dots(Path, /*remove_dot_dot=*/true);
    Entry->second = Path.str();
  }
  return Entry->second;
}

bool LibraryCode::isKnownName(StringRef Name) {
  auto [It, IsNew] = KnownNames.try_emplace(Name);
  if (IsNew)
    It->second = !overloadsOf(Tile.Library, Tile.HasCubeLayouts, Name).empty();
  return It->second;
}

bool LibraryCode::isInDirectory(StringRef File) const {
  return !Directory.empty() && File.consume_front(Directory) &&
         File.starts_with("/");
}

void LibraryCode::notice(const NamedDecl &D) {
  if (!looksLikeOperation(D) || !isTemplate(*D.getAsFunction()) ||
      !isKnownName(D.getName()) || SM.isInMainFile(D.getLocation()))
    return;
  if (StringRef File = pathOf(D.getLocation()); isInDirectory(File))
    Files.insert(File);
}

bool LibraryCode::ownsFileAt(SourceLocation Loc) {
  if (Loc.isInvalid() || SM.isInMainFile(Loc))
    return false;
  StringRef File = pathOf(Loc);
  if (Files.contains(File))
    return true;
  if (!isInDirectory(File))
    return false;
  // pto-isa has a directory to itself; the others share `include` with kernels.
  PresumedLoc Place = SM.getPresumedLoc(Loc);
  if (path::filename(Directory) != "pto" &&
      (Place.isInvalid() || !ownsFileAt(Place.getIncludeLoc())))
    return false;
  Files.insert(File);
  return true;
}

bool LibraryCode::ownsFileOf(const Decl &D) {
  return ownsFileAt(D.getLocation());
}

bool LibraryCode::isForeign(const Decl &D) {
  if (SM.isInSystemHeader(D.getLocation()))
    return true;
  if (ownsFileOf(D))
    return isDeclaredUnder(D, "pto") || looksLikeOperation(D);
  // The main file may hold the library itself.
  return looksLikeOperation(D) && isTemplate(*D.getAsFunction()) &&
         Files.contains(pathOf(D.getLocation()));
}

bool LibraryCode::overloadsLibrary(const FunctionDecl &Function) {
  return llvm::any_of(Function.getDeclContext()->getRedeclContext()->lookup(
                          Function.getDeclName()),
                      [&](const NamedDecl *D) { return isForeign(*D); });
}

FunctionKind LibraryCode::classify(const NamedDecl &D) {
  if (!looksLikeOperation(D))
    return FunctionKind::Ordinary;
  notice(D);
  const FunctionDecl &Function = *D.getAsFunction();
  if (!isForeign(D)) {
    // The user may supply an instruction that the library lacks.
    const Stmt *Body = writtenBody(Function);
    if (!isTemplate(Function) ||
        (Body && (delegates(Body) || overloadsLibrary(Function))))
      return FunctionKind::Ordinary;
  }
  bool UsesGlobalScope =
      Tile.Library == Dialect::Linx || Tile.Library == Dialect::OldLinx;
  bool IsInScope =
      isDeclaredIn(D, "pto") || (UsesGlobalScope && isGlobal(D)) ||
      (isDeclaredUnder(D, "pto") && ascend::communicates(D.getName()));
  return IsInScope && isTemplate(Function) && isKnownName(D.getName())
             ? FunctionKind::KnownOperation
             : FunctionKind::UnknownOperation;
}

const Stmt *writtenBody(const FunctionDecl &Function) {
  const FunctionDecl *Pattern = Function.getTemplateInstantiationPattern();
  return (Pattern ? Pattern : &Function)->getBody();
}

} // namespace tilelint::pto
