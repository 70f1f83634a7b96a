// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "clangd/proxy/Findings.h"
#include "core/ast/Directives.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace tilelint::editor {

static constexpr StringLiteral Source = "tilelint";
enum Severity {
  ErrorSeverity = 1,
  WarningSeverity = 2,
  InformationSeverity = 3
};

// The message stays as it is, since clangd finds a diagnostic's fixes by it.
bool label(json::Object &Diagnostic) {
  StringRef Message =
      Diagnostic.getString("message").value_or("").split('\n').first;
  size_t Bracket = Message.rfind(" [tilelint-");
  if (Bracket == StringRef::npos)
    return false;
  std::string Rule = Message.substr(Bracket + 2).split(']').first.str();
  Diagnostic["source"] = Source;
  Diagnostic["code"] = std::move(Rule);
  return true;
}

void amendQuickFix(json::Value &Action) {
  const json::Array &Subjects = itemsOf(field(Action, {"diagnostics"}));
  std::string Title = stringOf(field(Action, {"title"})).str();
  if (Title.empty() || Subjects.empty() ||
      stringOf(field(Subjects.front(), {"source"})) != Source)
    return;
  if (StringRef Rest = Title; Rest.consume_front("the fix changes "))
    Title = "change " + Rest.str();
  Title.front() = toUpper(Title.front());
  // clangd prefers whichever fix stands alone, even an alternative.
  if (StringRef(Title).contains(", and check ") ||
      StringRef(Title).starts_with("To keep "))
    Action.getAsObject()->erase("isPreferred");
  (*Action.getAsObject())["title"] = std::move(Title);
}

static json::Object quickFix(std::string Title, const json::Value &Diagnostic,
                             StringRef URI, json::Array Edits) {
  json::Object Subject = *Diagnostic.getAsObject();
  Subject.erase("codeActions");
  return json::Object{
      {"title", std::move(Title)},
      {"kind", "quickfix"},
      {"diagnostics", json::Array{std::move(Subject)}},
      {"edit",
       json::Object{{"changes", json::Object{{URI.str(), std::move(Edits)}}}}}};
}

std::optional<json::Object> silence(const json::Value &Diagnostic,
                                    const Document &File, StringRef URI) {
  StringRef Rule = stringOf(field(Diagnostic, {"code"}));
  bool IsInHeader =
      stringOf(field(Diagnostic, {"message"})).contains("note: written here") ||
      any_of(itemsOf(field(Diagnostic, {"relatedInformation"})),
             [](const json::Value &Note) {
               return stringOf(field(Note, {"message"})) == "Written here";
             });
  if (stringOf(field(Diagnostic, {"source"})) != Source || Rule.empty() ||
      IsInHeader)
    return std::nullopt;
  size_t Start = File.offsetOf(field(Diagnostic, {"range", "start"}));
  StringRef Line = File.line(File.lineAt(Start));
  std::string Comment = ("NOLINT(" + Rule + ")").str();
  // The end of the line may be in a macro, a raw string or a longer comment.
  size_t End = Line.end() - File.text().begin();
  bool IsEndFree = !Line.ends_with("\\");
  forEachTokenOrComment(File.text(), [&](StringRef Word, unsigned Begin) {
    IsEndFree &= End <= Begin || End >= Begin + Word.size();
  });
  size_t At = IsEndFree ? End : Start;
  return quickFix("Add " + Comment, Diagnostic, URI,
                  json::Array{json::Object{
                      {"range", File.rangeOf(At, At)},
                      {"newText", IsEndFree ? " // " + Comment
                                            : "/* " + Comment + " */ "}}});
}

bool isSameFinding(const json::Value &Saved, const json::Value &Live) {
  if (field(Saved, {"code"}) != field(Live, {"code"}))
    return false;
  StringRef Message = stringOf(field(Saved, {"message"}));
  return Message.contains("note: written here")
             ? stringOf(field(Live, {"message"}))
                   .starts_with_insensitive(Message.split('\n').first)
             : field(Saved, {"range", "start"}) ==
                   field(Live, {"range", "start"});
}

static bool isIn(const json::Value &Span, StringRef Path) {
  return sys::fs::equivalent(stringOf(field(Span, {"file"})), Path);
}

static json::Object rangeOf(const json::Value &Span, const Document &File) {
  auto Offset = [&](StringRef LineKey, StringRef ColumnKey) -> size_t {
    StringRef Line = File.line(countOf(field(Span, {LineKey})) - 1);
    return Line.take_front(countOf(field(Span, {ColumnKey})) - 1).end() -
           File.text().begin();
  };
  return File.rangeOf(Offset("line", "column"), Offset("endLine", "endColumn"));
}

static SavedFinding savedFinding(const json::Value &F, const Document &File,
                                 StringRef URI, StringRef Path) {
  StringRef Rule = stringOf(field(F, {"rule"}));
  std::string Message =
      formatv("{0} [{1}]", stringOf(field(F, {"message"})), Rule);
  if (!isIn(F, Path))
    Message +=
        formatv("\n{0}:{1}: note: written here", stringOf(field(F, {"file"})),
                countOf(field(F, {"line"})));
  SmallVector<const json::Value *> Remarks = {&F};
  for (const json::Value &Note : itemsOf(field(F, {"notes"}))) {
    Message += "\nnote: " + stringOf(field(Note, {"message"})).str();
    Remarks.push_back(&Note);
  }
  SavedFinding Result{
      json::Object{
          {"range", isIn(F, Path) ? rangeOf(F, File) : File.rangeOf(0, 0)},
          {"severity",
           int{stringOf(field(F, {"severity"})) == "error" ? ErrorSeverity
                                                           : WarningSeverity}},
          {"source", Source},
          {"code", Rule.str()},
          {"message", Message}},
      {}};
  for (const json::Value *Remark : Remarks) {
    const json::Array &Fix = itemsOf(field(*Remark, {"fix"}));
    if (Fix.empty() ||
        !all_of(Fix, [&](const json::Value &Edit) { return isIn(Edit, Path); }))
      continue;
    json::Array Edits;
    for (const json::Value &Edit : Fix)
      Edits.push_back(json::Object{
          {"range", rangeOf(Edit, File)},
          {"newText", stringOf(field(Edit, {"replacement"})).str()}});
    Result.Fixes.push_back(
        quickFix((Remark == &F ? "Fix: " : "") +
                     stringOf(field(*Remark, {"message"})).str(),
                 Result.Diagnostic, URI, std::move(Edits)));
  }
  return Result;
}

std::vector<SavedFinding> savedFindings(const json::Value &Report,
                                        const Document &File, StringRef URI,
                                        StringRef Path) {
  std::vector<SavedFinding> All;
  for (const json::Value &F : itemsOf(field(Report, {"findings"})))
    All.push_back(savedFinding(F, File, URI, Path));
  for (const json::Value &Failure : itemsOf(field(Report, {"failures"})))
    All.push_back(
        {json::Object{
             {"range", File.rangeOf(0, 0)},
             {"severity", int{InformationSeverity}},
             {"source", Source},
             {"message", "tilelint cannot check this file: " +
                             stringOf(field(Failure, {"reason"})).str()}},
         {}});
  return All;
}

} // namespace tilelint::editor
