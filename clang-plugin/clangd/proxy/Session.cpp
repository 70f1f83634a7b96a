// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "clangd/proxy/Session.h"
#include "clangd/proxy/Hints.h"
#include "clangd/proxy/TextLists.h"
#include "core/JSONText.h"
#include "llvm/ADT/StringExtras.h"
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

void Session::configure(const json::Value &Settings) {
  if (StringRef Path = stringOf(field(Settings, {"compilationDatabasePath"}));
      !Path.empty())
    BuildPath = Path;
  if (const json::Object *Changes =
          field(Settings, {"compilationDatabaseChanges"}).getAsObject())
    for (const auto &[Path, Command] : *Changes)
      Commands[Path] = Command;
}

void Session::check(StringRef URI, const OpenFile &File) {
  if (!StartCheck)
    return;
  std::string Path = pathOf(URI);
  std::vector<std::string> Arguments = {"--format=json", Path};
  if (const json::Value *Command = Commands.get(Path)) {
    const json::Array &Words = itemsOf(field(*Command, {"compilationCommand"}));
    Arguments.emplace_back("--");
    for (size_t I = 1; I < Words.size(); ++I)
      if (stringOf(Words[I]) != Path)
        Arguments.emplace_back(stringOf(Words[I]));
  } else if (!BuildPath.empty()) {
    Arguments.insert(Arguments.end(), {"-p", BuildPath});
  }
  StartCheck({URI.str(), File.Text.text().str(), std::move(Arguments)});
}

void Session::fromEditor(StringRef Body) {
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
    configure(field(Params, {"initializationOptions"}));
  } else if (Method == "workspace/didChangeConfiguration") {
    configure(field(Params, {"settings"}));
  } else if (Method == "textDocument/didOpen") {
    Document Text(stringOf(field(Params, {"textDocument", "text"})).str(),
                  Columns);
    check(
        uriOf(Params),
        Files.insert_or_assign(Path, OpenFile{std::move(Text)}).first->second);
  } else if (File == Files.end()) {
    return;
  } else if (Method == "textDocument/didChange") {
    for (const json::Value &Change : itemsOf(field(Params, {"contentChanges"})))
      File->second.Text.change(Change);
  } else if (Method == "textDocument/didSave") {
    check(uriOf(Params), File->second);
  } else if (Method == "textDocument/didClose") {
    Files.erase(File);
  }
  if (is_contained({"initialize", "textDocument/hover",
                    "textDocument/inlayHint", "textDocument/codeAction"},
                   Method))
    Pending.insert_or_assign(idOf(Message), Message);
}

json::Object Session::withSavedFindings(const OpenFile &File) {
  json::Object Params = File.Published;
  json::Array All = itemsOf(Params["diagnostics"]);
  for (const SavedFinding *F : File.currentFindings())
    All.push_back(F->Diagnostic);
  Params["diagnostics"] = std::move(All);
  return Params;
}

bool Session::amendDiagnostics(json::Object &Params) {
  std::string URI = stringOf(Params["uri"]).str();
  auto Found = Files.find(pathOf(URI));
  OpenFile *File = Found == Files.end() ? nullptr : &Found->second;
  bool IsAmended = false;
  json::Array Shown;
  for (json::Value Each : itemsOf(Params["diagnostics"])) {
    if (auto Notes = fromMessage(stringOf(field(Each, {"message"})))) {
      IsAmended = true;
      if (File)
        File->Notes = std::move(*Notes);
      continue;
    }
    if (json::Object *Fields = Each.getAsObject(); Fields && label(*Fields)) {
      IsAmended = true;
      if (json::Array *Inline = Fields->getArray("codeActions"); Inline && File)
        if (std::optional<json::Object> Action = silence(Each, File->Text, URI))
          Inline->push_back(std::move(*Action));
    }
    Shown.push_back(std::move(Each));
  }
  Params["diagnostics"] = std::move(Shown);
  if (!File || !StartCheck)
    return IsAmended;
  File->Published = std::move(Params);
  Params = withSavedFindings(*File);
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
  if (Method == "textDocument/inlayHint")
    Own = inlayHints(File.Text, File.currentNotes(),
                     File.Text.offsetOf(field(Params, {"range", "start"})),
                     File.Text.offsetOf(field(Params, {"range", "end"})));
  else if (TakesActions)
    Own = quickFixes(File, Params);
  if (Own.empty())
    return false;
  const json::Array &Stock = itemsOf(Result);
  Own.insert(Own.begin(), Stock.begin(), Stock.end());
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

std::optional<json::Value> Session::fromCheck(const CheckRequest &Request,
                                              const json::Value &Report) {
  auto Found = Files.find(pathOf(Request.URI));
  if (Found == Files.end())
    return std::nullopt;
  OpenFile &File = Found->second;
  File.OfSaved =
      savedFindings(Report, File.Saved.emplace(Request.Text, Columns),
                    Request.URI, Found->first());
  File.Published["uri"] = Request.URI;
  return json::Object{{"jsonrpc", "2.0"},
                      {"method", "textDocument/publishDiagnostics"},
                      {"params", withSavedFindings(File)}};
}

} // namespace tilelint::editor
