// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "command/Formats.h"
#include "command/TextOutput.h"
#include "core/Catalog.h"
#include "core/Finding.h"
#include "core/JSONText.h"
#include "driver/files/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using json::Array;
using json::Object;

namespace tilelint {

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
  return Object{{"file", jsonText(displayPath(S.File))},
                {"line", S.Begin.Line},
                {"column", S.Begin.Column},
                {"endLine", S.End.Line},
                {"endColumn", S.End.Column}};
}

static Object remarkJSON(const Remark &R, Safety OfFix) {
  Object Result = spanJSON(R.Where);
  Result["message"] = jsonText(R.Message);
  Result["fix"] = arrayOf(R.Edits, [](const Edit &E) {
    Object Change = spanJSON(E.Where);
    Change["offset"] = E.Where.Begin.Offset;
    Change["length"] = E.Where.End.Offset - E.Where.Begin.Offset;
    Change["replacement"] = jsonText(E.Text);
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
    Result["reason"] = jsonText(S.message());
    return Result;
  };
  auto FailureJSON = [](const auto &Failure) {
    return Object{{"file", jsonText(displayPath(Failure.first))},
                  {"reason", jsonText(Failure.second)}};
  };
  print(Object{{"version", 1},
               {"files", All.numFiles()},
               {"checked", All.numChecked()},
               {"findings", arrayOf(All.findings(), findingJSON)},
               {"skipped", arrayOf(All.skipped(), SkipJSON)},
               {"failures", arrayOf(All.failures(), FailureJSON)}},
        OS);
}

/// GitHub takes paths to start at the root of the repository.
static StringRef pathInRepository(StringRef File) {
  static const std::string Root =
      StringRef(repositoryRoot()).rtrim('/').str() + "/";
  File.consume_front(Root);
  return File;
}

static std::string escapeForGitHub(StringRef Text, StringRef AlsoSpecial = "") {
  std::string Escaped;
  for (char C : Text)
    Escaped += StringRef("%\r\n").contains(C) || AlsoSpecial.contains(C)
                   ? "%" + toHex(StringRef(&C, 1))
                   : std::string(1, C);
  return Escaped;
}

void writeGitHub(const Summary &All, raw_ostream &OS) {
  auto File = [](StringRef Path) {
    return escapeForGitHub(pathInRepository(Path), ":,");
  };
  for (const ReportedFinding &F : All.findings()) {
    const auto &[Path, Begin, End] = F.Main.Where;
    // The log has only the message, and a step only ten annotations.
    std::string Message =
        formatv("{0}:{1}:{2}: {3} [{4}]", pathInRepository(Path), Begin.Line,
                Begin.CharColumn, F.Main.Message, F.Rule);
    for (const Remark &Note : F.Notes)
      Message += "\nnote: " + Note.Message;
    OS << formatv("::{0} file={1},line={2},endLine={3},",
                  F.IsError ? "error" : "warning", File(Path), Begin.Line,
                  End.Line);
    // GitHub refuses columns on several lines.
    if (Begin.Line == End.Line)
      OS << formatv("col={0},endColumn={1},", Begin.CharColumn, End.CharColumn);
    OS << "title=" << F.Rule << "::" << escapeForGitHub(Message) << '\n';
  }
  for (const auto &[Path, Reason] : All.failures())
    OS << "::error file=" << File(canonicalPath(Path))
       << ",title=tilelint cannot check this file::"
       << escapeForGitHub(
              (pathInRepository(canonicalPath(Path)) + ": " + Reason).str())
       << '\n';
  std::string Reasons;
  raw_string_ostream Lines(Reasons);
  printMainReasons(All.skipped(), Lines);
  if (!Reasons.empty())
    OS << "::notice title=tilelint did not judge everything::"
       << escapeForGitHub(StringRef(Reasons).rtrim()) << '\n';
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
  StringRef Path = pathInRepository(File);
  if (Path.starts_with("/"))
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
  for (char C : jsonText(Plain)) {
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
               {"insertedContent", Object{{"text", jsonText(E.Text)}}}});
  Array Changes;
  for (auto &[File, Replacements] : ByFile)
    Changes.push_back(Object{{"artifactLocation", artifact(File)},
                             {"replacements", std::move(Replacements)}});
  return Object{{"description", message(R.Message)},
                {"properties", Object{{"safety", nameOf(OfFix)}}},
                {"artifactChanges", std::move(Changes)}};
}

static Object sarifResult(const ReportedFinding &F, StringRef Fingerprint) {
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
  return Object{
      {"ruleId", F.Rule},
      {"level", F.IsError ? "error" : "warning"},
      {"message", message(F.Main.Message)},
      {"locations", Array{location(F.Main.Where)}},
      {"partialFingerprints", Object{{"tilelint/v1", Fingerprint.str()}}},
      {"relatedLocations", std::move(Related)},
      {"fixes", std::move(Fixes)},
      {"properties", Object{{"unsafeFixes", std::move(Unsafe)}}}};
}

static Array sarifResults(const Summary &All) {
  Array Results;
  std::map<std::pair<std::string, uint64_t>, unsigned> Seen;
  for (const ReportedFinding &F : All.findings())
    Results.push_back(
        sarifResult(F, hashText(F.Identity) + ":" +
                           utostr(++Seen[{F.Main.Where.File, F.Identity}])));
  return Results;
}

static Object sarifRule(const Rule *R) {
  return Object{
      {"id", jsonText(R->Name)},
      {"shortDescription", message(R->Summary)},
      {"fullDescription",
       message(StringRef((Twine(R->Consequence) + " " + R->Details).str())
                   .rtrim())},
      {"help",
       message((Twine(R->Summary) + " " + R->Consequence +
                " For an example, run `tilelint explain " + R->Name + "`.")
                   .str())},
      {"defaultConfiguration", Object{{"enabled", R->OnByDefault}}}};
}

void writeSARIF(const Summary &All, raw_ostream &OS) {
  auto Notification = [](const auto &Failure) {
    Object File{{"artifactLocation", artifact(canonicalPath(Failure.first))}};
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
  Array Notifications = arrayOf(All.failures(), Notification);
  for (const ReportedSkip &S : All.skipped())
    Notifications.push_back(
        Object{{"level", "note"},
               {"message", message("skipped: " + S.message())},
               {"locations", Array{location(S.Where)}}});
  Object Invocation{{"executionSuccessful", All.failures().empty()},
                    {"toolExecutionNotifications", std::move(Notifications)}};
  std::string Root =
      "file://" + percentEncode(StringRef(repositoryRoot()).rtrim('/')) + "/";
  Object Run{
      {"tool", Object{{"driver", std::move(Driver)}}},
      {"invocations", Array{std::move(Invocation)}},
      {"originalUriBaseIds", Object{{SourceRoot, Object{{"uri", Root}}}}},
      {"columnKind", "unicodeCodePoints"},
      {"properties", Object{{"checked", All.numChecked()},
                            {"skipped", arrayOf(All.skipped(), SkipSARIF)}}},
      {"results", sarifResults(All)}};
  print(Object{{"$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/"
                           "errata01/os/schemas/sarif-schema-2.1.0.json"},
               {"version", "2.1.0"},
               {"runs", Array{std::move(Run)}}},
        OS);
}

} // namespace tilelint
