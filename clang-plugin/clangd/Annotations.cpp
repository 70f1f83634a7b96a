// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "clangd/Annotations.h"
#include "core/JSONText.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace tilelint::editor {

std::string hashOf(StringRef Text) { return utohexstr(xxh3_64bits(Text)); }

std::string toMessage(const Annotations &Notes) {
  json::Array Lists, Tiles, Values;
  for (const AnnotatedList &List : Notes.Lists) {
    std::vector<uint64_t> Arguments;
    for (auto [Begin, End, Holds] : List.Arguments)
      Arguments.insert(Arguments.end(),
                       {Begin, End, static_cast<uint64_t>(Holds)});
    if (List.Built)
      Lists.push_back(
          json::Object{{"set", pack(*List.Built)}, {"arguments", Arguments}});
  }
  for (const pto::TileFacts &Tile : Notes.Tiles)
    Tiles.push_back(json::Object{{"name", jsonText(Tile.Name)},
                                 {"begin", Tile.Begin},
                                 {"end", Tile.End},
                                 {"text", jsonText(Tile.Text)}});
  for (const AnnotatedValue &Each : Notes.Values)
    Values.push_back(json::Object{{"name", Each.Name},
                                  {"begin", Each.Begin},
                                  {"end", Each.End},
                                  {"lines", Each.Lines}});
  return formatv("{0}\n",
                 json::Value(json::Object{{"hash", Notes.Hash},
                                          {"path", jsonText(Notes.Path)},
                                          {"lists", std::move(Lists)},
                                          {"tiles", std::move(Tiles)},
                                          {"values", std::move(Values)}}));
}

static std::optional<AnnotatedList> readList(const json::Value &V) {
  json::Path::Root Root;
  json::ObjectMapper Fields(V, Root);
  std::string Packed;
  std::vector<uint64_t> Numbers;
  if (!Fields || !Fields.map("set", Packed) ||
      !Fields.map("arguments", Numbers))
    return std::nullopt;
  std::optional<ck::BuiltInstance> Built = ck::unpack(Packed);
  if (!Built)
    return std::nullopt;
  AnnotatedList List{&Built->Set.info(), {}, Built};
  for (size_t I = 0; I + 2 < Numbers.size(); I += 3)
    if (Numbers[I + 2] < ck::ParamCount)
      List.Arguments.push_back(
          {Numbers[I], Numbers[I + 1], static_cast<ck::Param>(Numbers[I + 2])});
  return List;
}

Annotations fromMessage(StringRef Message) {
  Annotations Notes;
  std::optional<json::Value> Parsed =
      nestsTooDeeply(Message) ? std::nullopt
                              : expectedToOptional(json::parse(Message));
  const json::Object *Top = Parsed ? Parsed->getAsObject() : nullptr;
  const json::Array *Lists = Top ? Top->getArray("lists") : nullptr,
                    *Tiles = Top ? Top->getArray("tiles") : nullptr,
                    *Values = Top ? Top->getArray("values") : nullptr;
  if (!Lists || !Tiles || !Values)
    return Notes;
  Notes.Hash = Top->getString("hash").value_or("");
  Notes.Path = Top->getString("path").value_or("");
  for (const json::Value &Each : *Lists)
    if (std::optional<AnnotatedList> List = readList(Each))
      Notes.Lists.push_back(std::move(*List));
  for (const json::Value &Each : *Tiles) {
    json::Path::Root Root;
    pto::TileFacts Tile;
    if (json::ObjectMapper Fields(Each, Root);
        Fields && Fields.map("name", Tile.Name) &&
        Fields.map("begin", Tile.Begin) && Fields.map("end", Tile.End) &&
        Fields.map("text", Tile.Text))
      Notes.Tiles.push_back(std::move(Tile));
  }
  for (const json::Value &Each : *Values) {
    json::Path::Root Root;
    AnnotatedValue Value;
    if (json::ObjectMapper Fields(Each, Root);
        Fields && Fields.map("name", Value.Name) &&
        Fields.map("begin", Value.Begin) && Fields.map("end", Value.End) &&
        Fields.map("lines", Value.Lines))
      Notes.Values.push_back(std::move(Value));
  }
  return Notes;
}

} // namespace tilelint::editor
