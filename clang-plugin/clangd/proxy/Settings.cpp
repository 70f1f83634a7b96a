// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "clangd/proxy/Settings.h"
#include "clangd/proxy/Document.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace tilelint::editor {

Settings::Settings(ArrayRef<StringRef> ClangdArguments) {
  for (auto [Index, Word] : enumerate(ClangdArguments)) {
    auto [Name, Value] = Word.ltrim('-').split('=');
    if (Name == "compile-commands-dir")
      BuildPath = Value.empty() && Index + 1 < ClangdArguments.size()
                      ? ClangdArguments[Index + 1]
                      : Value;
    else if (Name == "enable-config")
      ReadsConfig = Value != "0" && !Value.equals_insensitive("false");
  }
}

std::vector<std::string> Settings::update(const json::Value &FromEditor) {
  if (StringRef Path = stringOf(field(FromEditor, {"compilationDatabasePath"}));
      !Path.empty())
    BuildPath = Path;
  for (const json::Value &Flag : itemsOf(field(FromEditor, {"fallbackFlags"})))
    FallbackFlags.emplace_back(stringOf(Flag));
  std::vector<std::string> Changed;
  if (const json::Object *Changes =
          field(FromEditor, {"compilationDatabaseChanges"}).getAsObject())
    for (const auto &[Path, Command] : *Changes) {
      Commands[Path] = Command;
      Changed.push_back(Path.str());
    }
  return Changed;
}

ClangdConfig Settings::configFor(StringRef Path) const {
  return ReadsConfig ? clangdConfigFor(Path) : ClangdConfig();
}

static bool hasDatabase(const std::string &Folder) {
  return !Folder.empty() &&
         (sys::fs::exists(Folder + "/compile_commands.json") ||
          sys::fs::exists(Folder + "/compile_flags.txt"));
}

std::vector<std::string> Settings::argumentsFor(StringRef Path) const {
  ClangdConfig Config = configFor(Path);
  std::vector<std::string> Words = {Path.str()};
  auto Add = [&](StringRef Flag, ArrayRef<std::string> Values) {
    for (const std::string &Value : Values)
      Words.push_back(Flag.str() + Value);
  };
  Add("--extra-arg=", Config.Added);
  Add("--remove-arg=", Config.Removed);
  const json::Value *Command = Commands.get(Path);
  Add("--directory=", (Command ? stringOf(field(*Command, {"workingDirectory"}))
                               : sys::path::parent_path(Path))
                          .str());
  if (!BuildPath.empty())
    Config.Database = BuildPath;

  if (Command) {
    const json::Array &Given = itemsOf(field(*Command, {"compilationCommand"}));
    Words.emplace_back("--");
    for (const json::Value &Word : drop_begin(Given, !Given.empty()))
      if (sys::path::filename(stringOf(Word)) != sys::path::filename(Path))
        Words.emplace_back(stringOf(Word));
  } else if (!Config.Database) {
    Add("--fallback-arg=", FallbackFlags);
  } else if (hasDatabase(*Config.Database)) {
    Add("-p=", *Config.Database);
  } else {
    Words.emplace_back("--");
    append_range(Words, FallbackFlags);
  }
  return Words;
}

} // namespace tilelint::editor
