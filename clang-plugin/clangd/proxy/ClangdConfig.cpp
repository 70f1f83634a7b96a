// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "clangd/proxy/ClangdConfig.h"
#include "clangd/proxy/Document.h"
#include "core/JSONText.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/YAMLParser.h"

using namespace llvm;

namespace tilelint::editor {

/// YAML's nodes can be read only once, and in order.
static json::Value treeOf(yaml::Node *Node, int Levels = 3) {
  SmallString<64> Storage;
  if (auto *Scalar = dyn_cast_if_present<yaml::ScalarNode>(Node))
    return jsonText(Scalar->getValue(Storage));
  if (auto *List = dyn_cast_if_present<yaml::SequenceNode>(Node);
      List && Levels > 0) {
    json::Array Items;
    for (yaml::Node &Item : *List)
      Items.push_back(treeOf(&Item, Levels - 1));
    return Items;
  }
  json::Object Fields;
  if (auto *Map = dyn_cast_if_present<yaml::MappingNode>(Node);
      Map && Levels > 0)
    for (yaml::KeyValueNode &Each : *Map) {
      std::string Key = stringOf(treeOf(Each.getKey(), 0)).str();
      Fields[Key] = treeOf(Each.getValue(), Levels - 1);
    }
  return Fields;
}

/// One value may stand for a list.
static std::vector<std::string> listOf(const json::Value &V) {
  std::vector<std::string> Items;
  if (V.getAsString())
    Items.emplace_back(stringOf(V));
  for (const json::Value &Item : itemsOf(V))
    Items.emplace_back(stringOf(Item));
  return Items;
}

static bool appliesTo(const json::Value &Condition, StringRef Path) {
  auto Matches = [&](const std::string &Pattern) {
    return Regex("^(" + Pattern + ")$").match(Path);
  };
  std::vector<std::string> Wanted = listOf(field(Condition, {"PathMatch"}));
  return (Wanted.empty() || any_of(Wanted, Matches)) &&
         none_of(listOf(field(Condition, {"PathExclude"})), Matches);
}

void ClangdConfig::read(StringRef Text, StringRef Folder, StringRef Path) {
  if (!Folder.empty())
    Path = Path.drop_front(Folder.size()).ltrim('/');
  SourceMgr Sources;
  Sources.setDiagHandler([](const SMDiagnostic &, void *) {});
  yaml::Stream Stream(Text, Sources);
  for (yaml::Document &Each : Stream) {
    json::Value Fragment = treeOf(Each.getRoot());
    if (Stream.failed())
      return;
    if (!appliesTo(field(Fragment, {"If"}), Path))
      continue;
    const json::Value &Flags = field(Fragment, {"CompileFlags"});
    for (const std::string &Pattern : listOf(field(Flags, {"Remove"}))) {
      Removed.push_back(Pattern);
      erase_if(Added, [Start = StringRef(Pattern)](StringRef Flag) {
        return Start.ends_with("*") ? Flag.starts_with(Start.drop_back())
                                    : Flag == Start;
      });
    }
    append_range(Added, listOf(field(Flags, {"Add"})));
    StringRef Named = stringOf(field(Flags, {"CompilationDatabase"}));
    if (Named == "Ancestors")
      Database.reset();
    else if (Named == "None")
      Database = "";
    else if (!Named.empty())
      Database =
          (sys::path::is_absolute(Named) ? Named : Folder + "/" + Named).str();
    append_range(Suppressed,
                 listOf(field(Fragment, {"Diagnostics", "Suppress"})));
    for (auto [Key, Switch] : {std::pair("Enabled", &HasHints),
                               std::pair("ParameterNames", &HasParameterNames)})
      *Switch = yaml::parseBool(stringOf(field(Fragment, {"InlayHints", Key})))
                    .value_or(*Switch);
  }
}

ClangdConfig clangdConfigFor(StringRef Path) {
  // The later outranks the earlier.
  std::vector<std::pair<std::string, StringRef>> Files;
  for (StringRef Up = sys::path::parent_path(Path); !Up.empty();
       Up = sys::path::parent_path(Up))
    Files.insert(Files.begin(), {(Up + "/.clangd").str(), Up});
  if (SmallString<128> Home; sys::path::user_config_directory(Home))
    Files.emplace_back((Home + "/clangd/config.yaml").str(), "");
  ClangdConfig Config;
  for (const auto &[File, Folder] : Files)
    if (sys::fs::is_regular_file(File))
      if (auto Text = MemoryBuffer::getFile(File))
        Config.read((*Text)->getBuffer(), Folder, Path);
  return Config;
}

} // namespace tilelint::editor
