// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/parse/Render.h"
#include "driver/parse/Paths.h"
#include "clang/Basic/DiagnosticOptions.h"
#include "clang/Basic/FileManager.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Basic/Version.h"
#include "clang/Frontend/TextDiagnostic.h"

using namespace clang;

namespace tilelint {

std::string pathOf(FileID File, const SourceManager &SM) {
  OptionalFileEntryRef Entry = SM.getFileEntryRefForID(File);
  if (!Entry)
    return "";
  SmallString<256> Path(Entry->getName());
  SM.getFileManager().makeAbsolutePath(Path);
  return canonicalPath(Path);
}

namespace {

class Renderer : public TextDiagnostic {
public:
  using TextDiagnostic::TextDiagnostic;

private:
  void emitIncludeLocation(FullSourceLoc, PresumedLoc) override {}

  void emitDiagnosticLoc(FullSourceLoc Loc, PresumedLoc Presumed,
                         DiagnosticsEngine::Level Level,
                         ArrayRef<CharSourceRange> Ranges) override {
    std::string Path;
    if (Presumed.isValid() && Presumed.getFileID().isValid())
      Path = displayPath(pathOf(Presumed.getFileID(), Loc.getManager()));
    if (!Path.empty())
      Presumed = {Path.c_str(), Presumed.getFileID(), Presumed.getLine(),
                  Presumed.getColumn(), Presumed.getIncludeLoc()};
    TextDiagnostic::emitDiagnosticLoc(Loc, Presumed, Level, Ranges);
  }
};

} // namespace

std::string render(const StoredDiagnostic &D, const LangOptions &Language,
                   bool Color) {
#if CLANG_VERSION_MAJOR >= 21
  DiagnosticOptions Style;
  DiagnosticOptions &Argument = Style;
#else
  DiagnosticOptions &Style = *new DiagnosticOptions;
  DiagnosticOptions *Argument = &Style; // The renderer takes ownership.
#endif
#if CLANG_VERSION_MAJOR >= 23
  Style.setShowColors(Color ? ShowColorsKind::On : ShowColorsKind::Off);
#else
  Style.ShowColors = Color;
#endif
  Style.ShowLineNumbers = true;
  Style.ShowPresumedLoc = true;
  std::string Text;
  llvm::raw_string_ostream OS(Text);
  OS.enable_colors(Color);
  Renderer(OS, Language, Argument)
      .emitDiagnostic(D.getLocation(), D.getLevel(), D.getMessage(),
                      D.getRanges(), D.getFixIts());
  return Text;
}

} // namespace tilelint
