// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/parse/Render.h"
#include "driver/files/Paths.h"
#include "clang/Basic/DiagnosticOptions.h"
#include "clang/Basic/FileManager.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Basic/Version.h"
#include "clang/Frontend/TextDiagnostic.h"
#include "llvm/ADT/SmallPtrSet.h"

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

StringRef lineAround(SourceLocation Loc, const SourceManager &SM) {
  if (Loc.isInvalid())
    return "";
  auto [File, Offset] = SM.getDecomposedLoc(SM.getFileLoc(Loc));
  return SM.getBufferDataOrNone(File)
      .value_or("")
      .substr(Offset + 1 - SM.getColumnNumber(File, Offset))
      .take_until([](char C) { return C == '\n' || C == '\r'; });
}

namespace {

class Renderer : public TextDiagnostic {
public:
  using TextDiagnostic::TextDiagnostic;
  DiagnosticOptions *Style = nullptr;

private:
  void emitIncludeLocation(FullSourceLoc, PresumedLoc) override {}

  /// Keeps the message on one line, where tools can find it.
  void emitDiagnosticMessage(FullSourceLoc Loc, PresumedLoc Presumed,
                             DiagnosticsEngine::Level Level, StringRef Message,
                             ArrayRef<CharSourceRange> Ranges,
                             DiagOrStoredDiag D) override {
    unsigned Columns = Style->MessageLength;
    Style->MessageLength = 0;
    TextDiagnostic::emitDiagnosticMessage(Loc, Presumed, Level, Message, Ranges,
                                          D);
    Style->MessageLength = Columns;
  }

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

static std::string render(const StoredDiagnostic &D,
                          const LangOptions &Language, TextStyle Wanted,
                          bool ShowsSource) {
  bool Color = Wanted.Color;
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
  // The window leaves no room for the line's number.
  constexpr unsigned Gutter = 8, Narrowest = 40;
  Style.MessageLength = std::max(Wanted.Columns, Narrowest) - Gutter;
  Style.ShowCarets = ShowsSource;
  Style.ShowLineNumbers = true;
  Style.ShowPresumedLoc = true;
  std::string Text;
  llvm::raw_string_ostream OS(Text);
  OS.enable_colors(Color);
  Renderer Printer(OS, Language, Argument);
  Printer.Style = &Style;
  Printer.emitDiagnostic(D.getLocation(), D.getLevel(), D.getMessage(),
                         D.getRanges(), D.getFixIts());
  return Text;
}

std::string render(const StoredDiagnostic &D, const LangOptions &Language,
                   TextStyle Style) {
  return render(D, Language, Style, /*ShowsSource=*/true);
}

std::string render(const Finding &F, bool AsError, const SourceManager &SM,
                   const LangOptions &Language, TextStyle Style) {
  std::string Text;
  llvm::SmallPtrSet<const char *, 4> Shown;
  auto Add = [&](DiagnosticsEngine::Level Level, SourceLocation Loc,
                 StringRef Message, ArrayRef<CharSourceRange> Ranges,
                 EditList Edits) {
    StringRef Line = lineAround(Loc, SM);
    bool IsNew = Shown.insert(Line.begin()).second;
    bool IsLong = Line.size() > Style.Columns;
    if (IsLong) {
      // Clang would widen the window until it has every edit.
      auto IsFar = [&](const FixItHint &Edit) {
        int64_t Offset = SM.getFileOffset(Edit.RemoveRange.getBegin());
        return std::abs(Offset - SM.getFileOffset(SM.getFileLoc(Loc))) >
               Style.Columns / 4;
      };
      if (llvm::any_of(Edits, IsFar))
        Edits.clear();
      // The rows of tables have long paths, too.
      if (!IsNew) {
        Loc = {};
        Text += "  ";
      }
    }
    Text += render(
        {Level, /*ID=*/0, Message, FullSourceLoc(Loc, SM), Ranges, Edits},
        Language, Style, IsNew || (!IsLong && !Edits.empty()));
  };
  Add(AsError ? DiagnosticsEngine::Error : DiagnosticsEngine::Warning,
      F.location(), F.messageWithRule(), F.Range, F.Edits);
  for (const Note &N : F.Notes)
    Add(DiagnosticsEngine::Note, N.Loc, N.Message, {}, N.Edits);
  return Text;
}

} // namespace tilelint
