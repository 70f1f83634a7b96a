// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "command/rows/HeaderRows.h"
#include "ck/Templates.h"
#include "ck/parse/Shortcuts.h"
#include "cktile/rules/Config.h"
#include "cktile/text/Assignments.h"
#include "command/Subcommand.h"
#include "command/rows/Naming.h"
#include "command/rows/RowTrial.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace tilelint::rows {

Error HeaderRows::start(StringRef Header, const Options &OfRow, Servers &Out) {
  if (sys::fs::is_directory(Header) ||
      Header.find_first_of("\"\r\n") != StringRef::npos)
    return createStringError("'header' is " + Header +
                             ", which no #include can name");
  BuildFlags Flags;
  if (Error E = buildFlags().moveInto(Flags))
    return E;
  Flags.Given = OfRow;
  Expected<SourceSet> Files = SourceSet::open(Header.str(), std::move(Flags));
  if (!Files)
    return Files.takeError();
  const Source &File = Files->Sources.front();
  Expected<std::vector<Pass>> Passes = planPasses(File.Command, Files->View);
  if (!Passes)
    return Passes.takeError();
  for (const Pass &Each : *Passes) {
    // The device passes see all that the host's would.
    if (Each.DevicePassesRun)
      continue;
    Expected<Options> OfPass = Each.options(OfRow, File.Path);
    if (!OfPass)
      return OfPass.takeError();
    Out.emplace_back(Each, *OfPass, File.Path, ck::StandInCalls,
                     *createRowTrial());
  }
  return Error::success();
}

Expected<HeaderRows::Servers &>
HeaderRows::serversFor(const json::Object &Row) {
  // Each holds a whole AST.
  constexpr size_t MaxHeaders = 4;
  Question Asked;
  if (Error E = readQuestion(Row, Asked))
    return E;
  std::string Targets;
  for (ck::Target GPU : Asked.Targets - ck::OtherTargets)
    Targets += std::string(ck::infoOf(GPU).processor()) + ",";
  std::string Release = Row.get("ck") ? textOf(*Row.get("ck")) : "";
  StringRef Header = *Row.getString("header");
  std::string Key = Targets + " " + Release + " " + canonicalPath(Header);
  auto Known =
      find_if(Running, [&](const auto &Each) { return Each.first == Key; });
  if (Known != Running.end()) {
    Running.splice(Running.begin(), Running, Known);
    return Running.front().second;
  }

  Options OfRow = Opts;
  for (const auto &[Name, Value] :
       {std::pair("target", Targets), std::pair("ck", Release)})
    if (!Value.empty())
      if (Error E = OfRow.set(Name, Value))
        return E;
  if (Running.size() == MaxHeaders)
    Running.pop_back();
  Servers Started;
  if (Error E = start(Header, OfRow, Started))
    return E;
  return Running.emplace_front(Key, std::move(Started)).second;
}

/// The answers of all passes, with each item of their arrays once.
static Expected<json::Object> askAll(std::list<HeaderServer> &Passes,
                                     const json::Object &Row) {
  json::Object All;
  std::string Request = formatv("{0}", json::Value(json::Object(Row)));
  for (HeaderServer &Pass : Passes) {
    Expected<std::string> Reply = Pass.ask(Request);
    if (!Reply)
      return Reply.takeError();
    json::Value One = cantFail(json::parse(*Reply));
    for (auto &[Key, V] : *One.getAsObject()) {
      json::Value &Merged =
          All.try_emplace(Key, V.getAsArray() ? json::Value(json::Array()) : 0)
              .first->second;
      if (!V.getAsArray())
        Merged = std::max(*Merged.getAsInteger(), *V.getAsInteger());
      else if (StringRef(Key) != EditsKey || Merged.getAsArray()->empty())
        for (json::Value &Item : *V.getAsArray())
          if (!is_contained(*Merged.getAsArray(), Item))
            Merged.getAsArray()->push_back(std::move(Item));
    }
  }
  return All;
}

/// Applies the fixes that `check` would offer, and tries the row again: the
/// template may work out other arguments from those that change.
static json::Value repair(std::list<HeaderServer> &Passes, json::Object Row) {
  constexpr int MaxRounds = 4;
  Row[EditsKey] = true;
  json::Object Changed;
  for (int Round = 0; Round <= MaxRounds; ++Round) {
    std::optional<json::Object> Tried = expectedToOptional(askAll(Passes, Row));
    if (Tried && Tried->getArray("findings")->empty())
      return Changed;
    if (!Tried || Tried->getArray(EditsKey)->empty())
      break;
    for (const json::Value &Each : *Tried->getArray(EditsKey)) {
      const json::Object &Edit = *Each.getAsObject();
      std::string Name = Edit.getString("name")->str();
      json::Value &Arguments = Row["args"];
      json::Value &Old =
          Arguments.getAsArray()
              ? (*Arguments.getAsArray())[*Edit.getInteger("position")]
              : (*Arguments.getAsObject())[Name];
      Changed[Name] = Old = argumentLike(Old, *Edit.getString("text"));
    }
  }
  return nullptr;
}

Expected<std::optional<Outcome>> HeaderRows::answer(const json::Object &Fields,
                                                    json::OStream &Out) {
  json::Object Row = Defaults;
  for (const auto &[Key, V] : Fields)
    if (!V.getAsNull() && StringRef(Key) != EditsKey)
      Row[Key] = V;
  // In rows of earlier versions, this key may be the caller's own.
  std::optional<StringRef> Name = Row.getString("template");
  if (!Row.getString("header") || !Name || !ck::templatesNamed(*Name).empty() ||
      (cktile::kernelNamed(*Name) != 0 && Row.getObject("args")))
    return std::nullopt;
  if (Error E = requireFormat(Row))
    return E;
  if (!Row.get("args"))
    return createStringError("the row has no 'args'");
  Expected<Servers &> Passes = serversFor(Row);
  if (!Passes)
    return Passes.takeError();
  bool WantsRepair = Row.getBoolean("repair").value_or(false);
  Row["repair"] = false;
  Expected<json::Object> Verdict = askAll(*Passes, Row);
  if (!Verdict)
    return Verdict.takeError();
  bool IsLegal = Verdict->getArray("findings")->empty();
  if (IsLegal && Verdict->getInteger("instances") == 0)
    return createStringError("with these arguments, " + *Name +
                             " makes no instance that tilelint can judge");

  Out.attribute("legal", IsLegal);
  Out.attribute("findings", (*Verdict)["findings"]);
  Out.attribute("instances", (*Verdict)["instances"]);
  for (StringRef Key : {"unchecked", "derived"})
    if (!Verdict->getArray(Key)->empty())
      Out.attribute(Key, (*Verdict)[Key]);
  if (WantsRepair && !IsLegal)
    Out.attribute("repair", repair(*Passes, Row));
  return IsLegal ? Outcome::Legal : Outcome::Illegal;
}

} // namespace tilelint::rows
