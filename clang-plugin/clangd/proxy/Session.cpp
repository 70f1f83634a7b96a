// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "clangd/proxy/Session.h"
#include "clangd/proxy/Hints.h"
#include "clangd/proxy/TextLists.h"
#include "core/JSONText.h"
#include "dialects/Dialect.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace tilelint::editor {

static json::Value parse(StringRef Body) {
  if (nestsTooDeeply(Body))
    return nullptr;
  return expectedToOptional(json::parse(Body)).value_or(nullptr);
}

static std::string pathOf(StringRef URI) {
  URI.consume_front("file://");
  std::string Path;
  for (; !URI.empty(); URI = URI.drop_front()) {
    bool IsEscape = URI.size() >= 3 && URI[0] == '%' && isHexDigit(URI[1]) &&
                    isHexDigit(URI[2]);
    Path +=
        IsEscape ? static_cast<char>(hexFromNibbles(URI[1], URI[2])) : URI[0];
    URI = URI.drop_front(IsEscape ? 2 : 0);
  }
  return Path;
}

static StringRef uriOf(const json::Value &Params) {
  return stringOf(field(Params, {"textDocument", "uri"}));
}

static std::string idOf(const json::Value &Message) {
  return formatv("{0}", field(Message, {"id"}));
}

Annotations Session::OpenFile::currentNotes() const {
  Annotations Current =
      Notes.Hash == hashOf(Text.text()) ? Notes : Annotations();
  append_range(Current.Lists, listsInText(Text.text()));
  return Current;
}

std::vector<const SavedFinding *> Session::OpenFile::currentFindings() const {
  std::vector<const SavedFinding *> Current;
  for (const SavedFinding &F : OfSaved)
    if (size_t Line = countOf(field(F.Diagnostic, {"range", "start", "line"}));
        Saved && Saved->line(Line) == Text.line(Line))
      Current.push_back(&F);
  return Current;
}

Job Session::jobFor(StringRef Path, OpenFile &File) {
  File.LatestJob = ++NumJobs;
  return {File.URI, File.Text.text().str(), Given.argumentsFor(Path),
          /*IsFirst=*/false, NumJobs};
}

bool Session::isLatest(const Job &Queued) const {
  auto Found = Files.find(pathOf(Queued.URI));
  return Found != Files.end() && Found->second.LatestJob == Queued.Number;
}

std::vector<Job> Session::fromEditor(StringRef Body) {
  std::vector<Job> Jobs;
  json::Value Message = parse(Body);
  StringRef Method = stringOf(field(Message, {"method"}));
  const json::Value &Params = field(Message, {"params"});
  std::string Path = pathOf(uriOf(Params));
  auto File = Files.find(Path);
  if (Method == "initialize") {
    const json::Value &Able = field(Params, {"capabilities", "textDocument"});
    TakesMarkdown = is_contained(
        itemsOf(field(Able, {"hover", "contentFormat"})), "markdown");
    TakesActions =
        field(Able, {"codeAction", "codeActionLiteralSupport"}).getAsObject();
    Given.update(field(Params, {"initializationOptions"}));
  } else if (Method == "workspace/didChangeConfiguration") {
    for (const std::string &Changed : Given.update(field(Params, {"settings"})))
      if (auto Open = Files.find(Changed); Open != Files.end()) {
        Open->second.Command = nullptr;
        Jobs.push_back(jobFor(Changed, Open->second));
      }
  } else if (Method == "textDocument/didOpen") {
    Document Text(stringOf(field(Params, {"textDocument", "text"})).str(),
                  Columns);
    File = Files
               .insert_or_assign(Path,
                                 OpenFile{uriOf(Params).str(), std::move(Text)})
               .first;
    Jobs.emplace_back(jobFor(Path, File->second)).IsFirst = true;
  } else if (File == Files.end()) {
    return Jobs;
  } else if (Method == "textDocument/didChange") {
    for (const json::Value &Change : itemsOf(field(Params, {"contentChanges"})))
      File->second.Text.change(Change);
  } else if (Method == "textDocument/didSave") {
    Jobs.push_back(jobFor(Path, File->second));
  } else if (Method == "textDocument/didClose") {
    Files.erase(File);
  }
  if (is_contained({"initialize", "textDocument/hover",
                    "textDocument/inlayHint", "textDocument/codeAction"},
                   Method))
    Pending.insert_or_assign(idOf(Message), Message);
  return Jobs;
}

void Session::fromPlugin(StringRef Line) {
  Annotations Notes = fromMessage(Line);
  for (auto &File : Files)
    if (File.first() == Notes.Path ||
        sys::fs::equivalent(File.first(), Notes.Path))
      File.second.Notes = Notes;
}

Session::Outcome Session::fromDatabase(const Job &Done,
                                       const json::Value &Entries) {
  auto Found = Files.find(pathOf(Done.URI));
  if (Found == Files.end())
    return {};
  const json::Array &All = itemsOf(Entries);
  json::Array Words;
  if (!All.empty())
    Words = itemsOf(field(All.front(), {"arguments"}));
  if (Words.empty())
    return {std::nullopt, !HasPlugin};
  auto HasFlag = [&](StringRef Start) {
    return any_of(Words, [&](const json::Value &Word) {
      return stringOf(Word).starts_with(Start);
    });
  };
  OpenFile &File = Found->second;
  File.HasFalseErrors =
      !HasPlugin &&
      any_of(std::array{AscendFlag, LinxFlag, PyTorchFlag}, HasFlag);
  // clangd runs one pass of one command.
  Outcome Result{std::nullopt,
                 !HasPlugin || All.size() > 1 || HasFlag("--offload-arch=")};
  std::string Path = jsonText(Found->first());
  Words.back() = Path;
  json::Value Command =
      json::Object{{"workingDirectory", field(All.front(), {"directory"})},
                   {"compilationCommand", std::move(Words)}};
  if (std::exchange(File.Command, Command) != Command)
    Result.ToServer = json::Object{
        {"jsonrpc", "2.0"},
        {"method", "workspace/didChangeConfiguration"},
        {"params",
         json::Object{
             {"settings", json::Object{{"compilationDatabaseChanges",
                                        json::Object{{Path, Command}}}}}}}};
  return Result;
}

json::Object Session::diagnosticsOf(OpenFile &File) const {
  json::Object Params = File.Published;
  json::Array All = itemsOf(Params["diagnostics"]);
  // What the plugin reports too is left to it, as it follows each edit.
  erase_if(File.OfSaved, [&](const SavedFinding &F) {
    return any_of(All, [&](const json::Value &Live) {
      return isSameFinding(F.Diagnostic, Live);
    });
  });
  for (const SavedFinding *F : File.currentFindings())
    All.push_back(F->Diagnostic);
  std::vector<std::string> Suppressed =
      Given.configFor(pathOf(File.URI)).Suppressed;
  json::Array Shown;
  for (json::Value &Each : All) {
    bool IsHidden =
        stringOf(field(Each, {"source"})) == "tilelint"
            ? is_contained(Suppressed, "*") ||
                  is_contained(Suppressed, stringOf(field(Each, {"code"})))
            : File.HasFalseErrors &&
                  stringOf(field(Each, {"source"})) == "clang";
    if (!IsHidden)
      Shown.push_back(std::move(Each));
  }
  Params["diagnostics"] = std::move(Shown);
  return Params;
}

bool Session::amendDiagnostics(json::Object &Params) {
  std::string URI = stringOf(Params["uri"]).str();
  auto Found = Files.find(pathOf(URI));
  json::Array *All = Params.getArray("diagnostics");
  if (Found == Files.end() || !All)
    return false;
  OpenFile &File = Found->second;
  for (json::Value &Each : *All)
    if (json::Object *Fields = Each.getAsObject(); Fields && label(*Fields))
      if (json::Array *Inline = Fields->getArray("codeActions"))
        if (std::optional<json::Object> Action = silence(Each, File.Text, URI))
          Inline->push_back(std::move(*Action));
  File.Published = std::move(Params);
  Params = diagnosticsOf(File);
  return true;
}

bool Session::amendHover(const OpenFile &File, const json::Value &Params,
                         json::Value &Result) const {
  Options Opts = expectedToOptional(Options().forFile(pathOf(uriOf(Params))))
                     .value_or(Options());
  std::optional<Hover> Own =
      hoverAt(File.Text, File.currentNotes(),
              File.Text.offsetOf(field(Params, {"position"})), Opts);
  if (!Own)
    return false;
  if (TakesMarkdown) {
    for (std::string &Line : Own->Lines)
      Line = escapeMarkdown(Line);
    Own->Lines.front() = "**" + Own->Lines.front() + "**";
  }
  if (StringRef Stock = stringOf(field(Result, {"contents", "value"}));
      !Stock.empty())
    Own->Lines.insert(Own->Lines.end(), {"---", Stock.str()});
  Result = json::Object{
      {"contents",
       json::Object{{"kind", TakesMarkdown ? "markdown" : "plaintext"},
                    {"value", jsonText(join(Own->Lines, "\n\n"))}}},
      {"range", File.Text.rangeOf(Own->Begin, Own->End)}};
  return true;
}

json::Array Session::quickFixes(const OpenFile &File,
                                const json::Value &Params) {
  json::Array Actions;
  if (const json::Array &Only = itemsOf(field(Params, {"context", "only"}));
      !Only.empty() && !is_contained(Only, "quickfix"))
    return Actions;
  for (const json::Value &Diagnostic :
       itemsOf(field(Params, {"context", "diagnostics"}))) {
    // After any edit, the places of a saved fix may be wrong.
    if (File.Saved && File.Saved->text() == File.Text.text())
      for (const SavedFinding &F : File.OfSaved)
        if (field(F.Diagnostic, {"range"}) == field(Diagnostic, {"range"}) &&
            field(F.Diagnostic, {"message"}) == field(Diagnostic, {"message"}))
          Actions.insert(Actions.end(), F.Fixes.begin(), F.Fixes.end());
    if (std::optional<json::Object> Action =
            silence(Diagnostic, File.Text, uriOf(Params)))
      Actions.push_back(std::move(*Action));
  }
  return Actions;
}

bool Session::amendReply(const json::Value &Request, json::Value &Result) {
  StringRef Method = stringOf(field(Request, {"method"}));
  if (Method == "initialize") {
    StringRef Agreed =
        stringOf(field(Result, {"capabilities", "positionEncoding"}));
    if (Agreed.empty())
      Agreed = stringOf(field(Result, {"offsetEncoding"}));
    Columns = Agreed == "utf-8"    ? Encoding::UTF8
              : Agreed == "utf-32" ? Encoding::UTF32
                                   : Encoding::UTF16;
    return false;
  }
  const json::Value &Params = field(Request, {"params"});
  auto Found = Files.find(pathOf(uriOf(Params)));
  if (Found == Files.end())
    return false;
  const OpenFile &File = Found->second;
  if (Method == "textDocument/hover")
    return amendHover(File, Params, Result);

  json::Array Own;
  if (Method == "textDocument/codeAction") {
    if (TakesActions)
      Own = quickFixes(File, Params);
  } else if (ClangdConfig Config = Given.configFor(Found->first());
             Config.HasHints && Config.HasParameterNames) {
    Own = inlayHints(File.Text, File.currentNotes(),
                     File.Text.offsetOf(field(Params, {"range", "start"})),
                     File.Text.offsetOf(field(Params, {"range", "end"})));
  }
  const json::Array &Stock = itemsOf(Result);
  if (Own.empty() && Stock.empty())
    return false;
  Own.insert(Own.begin(), Stock.begin(), Stock.end());
  for (json::Value &Each : Own)
    amendQuickFix(Each);
  Result = std::move(Own);
  return true;
}

std::optional<json::Value> Session::fromServer(StringRef Body) {
  json::Value Message = parse(Body);
  json::Object *Fields = Message.getAsObject();
  if (!Fields)
    return std::nullopt;
  bool IsAmended = false;
  if (std::optional<StringRef> Method = Fields->getString("method")) {
    json::Object *Params = Fields->getObject("params");
    IsAmended = Method == "textDocument/publishDiagnostics" && Params &&
                amendDiagnostics(*Params);
  } else if (auto Request = Pending.find(idOf(Message));
             Request != Pending.end()) {
    json::Value *Result = Fields->get("result");
    IsAmended = Result && amendReply(Request->second, *Result);
    Pending.erase(Request);
  }
  if (!IsAmended)
    return std::nullopt;
  return Message;
}

std::optional<json::Value> Session::fromCheck(const Job &Done,
                                              const json::Value &Report) {
  auto Found = Files.find(pathOf(Done.URI));
  if (Found == Files.end())
    return std::nullopt;
  OpenFile &File = Found->second;
  File.OfSaved = savedFindings(Report, File.Saved.emplace(Done.Text, Columns),
                               Done.URI, Found->first());
  // With the plugin, clangd shows the errors themselves.
  erase_if(File.OfSaved, [&](const SavedFinding &F) {
    return HasPlugin && stringOf(field(F.Diagnostic, {"code"})).empty();
  });
  File.Published["uri"] = Done.URI;
  return json::Object{{"jsonrpc", "2.0"},
                      {"method", "textDocument/publishDiagnostics"},
                      {"params", diagnosticsOf(File)}};
}

} // namespace tilelint::editor
