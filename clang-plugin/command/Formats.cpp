// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "command/Formats.h"
#include "core/Catalog.h"
#include "core/Finding.h"
#include "driver/parse/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using json::Array;
using json::Object;

namespace tilelint {

static std::string text(StringRef Bytes) {
  return json::isUTF8(Bytes) ? Bytes.str() : json::fixUTF8(Bytes);
}

template <typename Range, typename Convert>
static Array arrayOf(const Range &Items, const Convert &ToJSON) {
  Array Result;
  for (const auto &Item : Items)
    Result.push_back(ToJSON(Item));
  return Result;
}

static StringRef nameOf(Safety OfFix) {
  return OfFix == Safety::Safe ? "safe" : "unsafe";
}

static Object spanJSON(const Span &S) {
  return Object{{"file", text(displayPath(S.File))},
                {"line", S.Begin.Line},
                {"column", S.Begin.Column},
                {"endLine", S.End.Line},
                {"endColumn", S.End.Column}};
}

static Object remarkJSON(const Remark &R, Safety OfFix) {
  Object Result = spanJSON(R.Where);
  Result["message"] = text(R.Message);
  Result["fix"] = arrayOf(R.Edits, [](const Edit &E) {
    Object Change = spanJSON(E.Where);
    Change["offset"] = E.Where.Begin.Offset;
    Change["length"] = E.Where.End.Offset - E.Where.Begin.Offset;
    Change["replacement"] = text(E.Text);
    return Change;
  });
  if (!R.Edits.empty())
    Result["safety"] = nameOf(OfFix);
  return Result;
}

static Object findingJSON(const ReportedFinding &F) {
  Object Result = remarkJSON(F.Main, Safety::Safe);
  Result["rule"] = F.Rule;
  Result["severity"] = F.IsError ? "error" : "warning";
  Result["notes"] = arrayOf(F.Notes, [](const Remark &Note) {
    return remarkJSON(Note, Safety::Unsafe);
  });
  return Result;
}

static void print(Object Document, raw_ostream &OS) {
  OS << formatv("{0:2}\n", json::Value(std::move(Document)));
}

void writeJSON(const Summary &All, raw_ostream &OS) {
  auto SkipJSON = [](const ReportedSkip &S) {
    Object Result = spanJSON(S.Where);
    Result["reason"] = text(S.message());
    return Result;
  };
  auto FailureJSON = [](const auto &Failure) {
    return Object{{"file", text(displayPath(Failure.first))},
                  {"reason", text(Failure.second)}};
  };
  print(Object{{"version", 1},
               {"files", All.numFiles()},
               {"checked", All.numChecked()},
               {"findings", arrayOf(All.findings(), findingJSON)},
               {"skipped", arrayOf(All.skipped(), SkipJSON)},
               {"failures", arrayOf(All.failures(), FailureJSON)}},
        OS);
}

static constexpr StringLiteral SourceRoot = "SRCROOT";

static std::string percentEncode(StringRef Path) {
  std::string URI;
  for (char C : Path)
    URI += isAlnum(C) || StringRef("/-._~").contains(C)
               ? std::string(1, C)
               : "%" + toHex(StringRef(&C, 1));
  return URI;
}

static Object artifact(StringRef File) {
  std::string Path = displayPath(File);
  if (StringRef(Path).starts_with("/"))
    return Object{{"uri", "file://" + percentEncode(Path)}};
  return Object{{"uri", percentEncode(Path)}, {"uriBaseId", SourceRoot}};
}

static Object region(const Span &S) {
  return Object{{"startLine", S.Begin.Line},
                {"startColumn", S.Begin.CharColumn},
                {"endLine", S.End.Line},
                {"endColumn", S.End.CharColumn}};
}

static Object location(const Span &S) {
  if (S.File.empty())
    return {};
  return Object{
      {"physicalLocation",
       Object{{"artifactLocation", artifact(S.File)}, {"region", region(S)}}}};
}

/// In SARIF, brackets would make a link and braces a placeholder.
static Object message(StringRef Plain) {
  std::string Escaped;
  for (char C : text(Plain)) {
    if (C == '[' || C == ']')
      Escaped += '\\';
    else if (C == '{' || C == '}')
      Escaped += C;
    Escaped += C;
  }
  return Object{{"text", std::move(Escaped)}};
}

static Object sarifFix(const Remark &R, Safety OfFix) {
  std::map<std::string, Array> ByFile;
  for (const Edit &E : R.Edits)
    ByFile[E.Where.File].push_back(
        Object{{"deletedRegion", region(E.Where)},
               {"insertedContent", Object{{"text", text(E.Text)}}}});
  Array Changes;
  for (auto &[File, Replacements] : ByFile)
    Changes.push_back(Object{{"artifactLocation", artifact(File)},
                             {"replacements", std::move(Replacements)}});
  return Object{{"description", message(R.Message)},
                {"properties", Object{{"safety", nameOf(OfFix)}}},
                {"artifactChanges", std::move(Changes)}};
}

static Object sarifResult(const ReportedFinding &F) {
  Array Related, Fixes, Unsafe;
  for (const Remark &Note : F.Notes) {
    Object Place = location(Note.Where);
    Place["id"] = Related.size();
    Place["message"] = message(Note.Message);
    Related.push_back(std::move(Place));
    // A tool may apply whatever is among the fixes.
    if (!Note.Edits.empty())
      Unsafe.push_back(sarifFix(Note, Safety::Unsafe));
  }
  if (!F.Main.Edits.empty())
    Fixes.push_back(sarifFix(F.Main, Safety::Safe));
  return Object{{"ruleId", F.Rule},
                {"level", F.IsError ? "error" : "warning"},
                {"message", message(F.Main.Message)},
                {"locations", Array{location(F.Main.Where)}},
                {"relatedLocations", std::move(Related)},
                {"fixes", std::move(Fixes)},
                {"properties", Object{{"unsafeFixes", std::move(Unsafe)}}}};
}

static Object sarifRule(const Rule *R) {
  return Object{
      {"id", text(R->Name)},
      {"shortDescription", message(R->Summary)},
      {"fullDescription",
       message(StringRef((Twine(R->Consequence) + " " + R->Details).str())
                   .rtrim())},
      {"defaultConfiguration", Object{{"enabled", R->OnByDefault}}}};
}

void writeSARIF(const Summary &All, raw_ostream &OS) {
  auto Notification = [](const auto &Failure) {
    Object File{{"artifactLocation", artifact(Failure.first)}};
    return Object{
        {"level", "error"},
        {"message", message(Failure.second)},
        {"locations", Array{Object{{"physicalLocation", std::move(File)}}}}};
  };
  Object Driver{{"name", "tilelint"},
                {"version", TILELINT_VERSION},
                {"rules", arrayOf(allRules(), sarifRule)}};
  auto SkipSARIF = [](const ReportedSkip &S) {
    Object Place = location(S.Where);
    Place["message"] = message(S.message());
    return Place;
  };
  Object Invocation{
      {"executionSuccessful", All.failures().empty()},
      {"toolExecutionNotifications", arrayOf(All.failures(), Notification)}};
  std::string Root =
      "file://" + percentEncode(StringRef(canonicalPath(".")).rtrim('/')) + "/";
  Object Run{
      {"tool", Object{{"driver", std::move(Driver)}}},
      {"invocations", Array{std::move(Invocation)}},
      {"originalUriBaseIds", Object{{SourceRoot, Object{{"uri", Root}}}}},
      {"columnKind", "unicodeCodePoints"},
      {"properties", Object{{"checked", All.numChecked()},
                            {"skipped", arrayOf(All.skipped(), SkipSARIF)}}},
      {"results", arrayOf(All.findings(), sarifResult)}};
  print(Object{{"$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/"
                           "errata01/os/schemas/sarif-schema-2.1.0.json"},
               {"version", "2.1.0"},
               {"runs", Array{std::move(Run)}}},
        OS);
}

} // namespace tilelint
