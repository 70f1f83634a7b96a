// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/parse/Precompiled.h"
#include "core/Catalog.h"
#include "core/ast/FileDeclarations.h"
#include "core/ast/Visibility.h"
#include "driver/files/Paths.h"
#include "driver/parse/Render.h"
#include "driver/parse/WrittenOrder.h"
#include "driver/toolchains/Toolchain.h"
#include "clang/Basic/Version.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Serialization/ASTWriter.h"
#include "llvm/Support/Endian.h"

using namespace clang;

namespace tilelint {

static bool holdsNothingToCheck(ASTContext &Context) {
  const SourceManager &SM = Context.getSourceManager();
  std::string Ours = canonicalPath(fallbackDirectory(""));
  FileDeclarations Declared(Context);
  return llvm::all_of(Declared.all(), [&](const auto &InFile) {
    auto &[File, Declarations] = InFile;
    if (File.isInvalid() || File == SM.getMainFileID() ||
        SM.isInSystemHeader(Declarations.front()->getLocation()))
      return true;
    std::string Path = pathOf(File, SM);
    return implementsLibrary(Path) || isInside(Path, Ours);
  });
}

std::string precompile(CompilerInstance &CI, const WrittenOrder &Order) {
  if (CI.getSourceManager().loaded_sloc_entry_size() != 0 ||
      !holdsNothingToCheck(CI.getASTContext()))
    return "";
  auto Buffer = std::make_shared<PCHBuffer>();
  PCHGenerator Writer(CI.getPreprocessor(), CI.getModuleCache(),
                      LibraryPreamble, /*isysroot=*/"", Buffer,
#if CLANG_VERSION_MAJOR >= 22
                      CI.getCodeGenOpts(),
#endif
                      /*Extensions=*/{}, /*AllowASTWithErrors=*/true,
                      /*IncludeTimestamps=*/false);
  Writer.InitializeSema(CI.getSema());
  Writer.HandleTranslationUnit(CI.getASTContext());
  if (!Buffer->IsComplete)
    return "";
  // Clang's part comes first, as it must be aligned.
  llvm::support::ulittle64_t Size(Buffer->Data.size());
  return (Twine(Buffer->Data) + Order.save() +
          StringRef(reinterpret_cast<const char *>(&Size), sizeof(Size)))
      .str();
}

static std::pair<StringRef, StringRef> partsOf(StringRef Precompiled) {
  if (Precompiled.size() < sizeof(uint64_t))
    return {};
  StringRef Parts = Precompiled.drop_back(sizeof(uint64_t));
  uint64_t Size = llvm::support::endian::read64le(Parts.end());
  return {Parts.substr(0, Size), Parts.substr(Size)};
}

StringRef orderIn(StringRef Precompiled) { return partsOf(Precompiled).second; }

FileSystemRef startAfter(StringRef Precompiled, CompilerInvocation &Compile,
                         const FileSystemRef &Files) {
  PreprocessorOptions &Opts = Compile.getPreprocessorOpts();
  Opts.ImplicitPCHInclude = LibraryPreamble;
  // Clang would go by times, where the cache has compared contents.
  Opts.DisablePCHOrModuleValidation = DisableValidationForModuleKind::PCH;
  // A dialect has excused them.
  Opts.AllowPCHWithCompilerErrors = true;
  // These have had their effect, which a header may since have undone.
  Opts.Macros.clear();
  Opts.Includes.clear();
  Opts.MacroIncludes.clear();
  // With modules on, as in C++20, Clang's reader takes all the explicit
  // specializations of a member of a class template for one.
  Compile.getLangOpts().Modules = false;

  auto Own = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
  Own->addFile(LibraryPreamble, /*ModificationTime=*/0,
               llvm::MemoryBuffer::getMemBuffer(
                   partsOf(Precompiled).first, LibraryPreamble,
                   /*RequiresNullTerminator=*/false));
  auto Both = llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(Files);
  Both->pushOverlay(Own);
  return Both;
}

} // namespace tilelint
