// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/ConfigFile.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/Support/YAMLParser.h"

using namespace llvm;

namespace tilelint {

/// Undoes what editors and word processors do to plain text.
static std::string toPlainText(StringRef Text) {
  std::string Decoded;
  ArrayRef<char> Bytes(Text.data(), Text.size());
  if (hasUTF16ByteOrderMark(Bytes) && convertUTF16ToUTF8String(Bytes, Decoded))
    Text = Decoded;

  static constexpr std::pair<StringRef, StringRef> Substitutes[] = {
      {"\r\n", "\n"},   {"\r", "\n"},    {"\t", " "},     {"\uFEFF", ""},
      {"\u00A0", " "},  {"\u200B", ""},  {"\u2018", "'"}, {"\u2019", "'"},
      {"\u201C", "\""}, {"\u201D", "\""}};
  std::string Plain;
  while (!Text.empty()) {
    const auto *Match = find_if(
        Substitutes, [&](const auto &S) { return Text.starts_with(S.first); });
    bool Found = Match != std::end(Substitutes);
    Plain += Found ? Match->second : Text.take_front();
    Text = Text.drop_front(Found ? Match->first.size() : 1);
  }
  return Plain;
}

/// Rewrites what is plainly meant but is not YAML: "key=value", "key:value",
/// a stray indent, and a glob that starts like a YAML alias.
static std::string toYAML(StringRef Text) {
  std::string YAML;
  bool InBraces = false;
  for (StringRef Line : split(Text, '\n')) {
    auto [Code, Comment] = Line.split('#');
    // A comment may be in any encoding, which YAML does not allow.
    if (Code.empty() || Code.ends_with(" "))
      Line = Code;
    InBraces |= Line.contains('{');
    StringRef Key = Line.ltrim().take_while(
        [](char C) { return isAlpha(C) || StringRef("-_ ").contains(C); });
    StringRef Rest = Line.ltrim().drop_front(Key.size());
    if (!InBraces && !Key.empty() && isAlpha(Key.front()) &&
        (Rest.consume_front(":") || Rest.consume_front("="))) {
      YAML += Key.rtrim().str() + ": ";
      Line = Rest;
    }
    for (char C : Line) {
      if (C == '*' && (YAML.empty() || StringRef(" [,").contains(YAML.back())))
        YAML += "tilelint";
      YAML += C;
    }
    YAML += '\n';
  }
  return YAML;
}

namespace {

constexpr OptionKey ProjectKeys[] = {
    {"paths", "list", "", /*IsList=*/true},
    {"baseline", "file", "", /*IsList=*/false}};

class ConfigParser {
public:
  ConfigParser(StringRef YAML, StringRef Name, ProjectConfig &Project)
      : Name(Name), Project(Project),
        Stream(YAML, Sources, /*ShowColors=*/false) {
    Sources.setDiagHandler(
        [](const SMDiagnostic &D, void *Self) {
          static_cast<ConfigParser *>(Self)->fail(
              D.getLineNo(), "not valid YAML: " + D.getMessage());
        },
        this);
  }

  Expected<Options> parse() {
    for (yaml::Document &Document : Stream) {
      readRoot(Document.getRoot());
      if (!Failure.empty())
        return createStringError(Failure);
    }
    if (!Failure.empty())
      return createStringError(Failure);
    return Result;
  }

private:
  void readRoot(yaml::Node *Root) {
    if (!Root || isa<yaml::NullNode>(Root))
      return;
    auto *Settings = dyn_cast<yaml::MappingNode>(Root);
    if (!Settings)
      return fail(*Root, "expected lines of the form 'key: value'");
    for (yaml::KeyValueNode &Setting : *Settings) {
      readSetting(Setting);
      if (!Failure.empty())
        return;
    }
  }

  void readSetting(yaml::KeyValueNode &Setting) {
    yaml::Node *KeyNode = Setting.getKey();
    std::optional<std::string> Spelling = textOf(KeyNode);
    if (!Spelling)
      return fail(Setting, "expected the name of an option");
    Expected<const OptionKey &> Key = findOptionKey(*Spelling, ProjectKeys);
    if (!Key)
      return fail(*KeyNode, toString(Key.takeError()));
    if (!Seen.insert(&*Key).second)
      return fail(*KeyNode, "'" + Key->Name + "' is set twice");

    yaml::Node *ValueNode = Setting.getValue();
    std::optional<std::vector<std::string>> Items = itemsOf(ValueNode);
    if (!Items || (Key->Name == "baseline" && Items->size() > 1))
      return fail(*KeyNode, "'" + Key->Name + "' takes " +
                                (Key->IsList ? "a name or a list of names"
                                             : "a single value"));
    std::string Value = join(*Items, ",");
    if (Value.empty())
      return;
    if (Key->Name == "baseline")
      Project.Baseline = Value;
    else if (Key->Name == "paths")
      readPaths(*KeyNode, *ValueNode, *Items);
    else if (Error E = Result.set(Key->Name, Value))
      fail(*KeyNode, toString(std::move(E)));
  }

  /// A path with a space or a comma needs quotes, or a list around it.
  void readPaths(yaml::Node &Key, yaml::Node &Value,
                 ArrayRef<std::string> Items) {
    const auto *Scalar = dyn_cast<yaml::ScalarNode>(&Value);
    if (isa<yaml::SequenceNode>(Value) ||
        (Scalar && Scalar->getRawValue().find_first_of("'\"") == 0))
      Project.Paths = Items;
    else
      for (StringRef Path : splitList(Items.front()))
        Project.Paths.push_back(Path.str());
    erase(Project.Paths, "");
    if (any_of(Project.Paths,
               [](StringRef Path) { return Path.contains('*'); }))
      fail(Key, "'paths' takes files and folders, and no globs");
  }

  static std::optional<std::string> textOf(yaml::Node *Node) {
    SmallString<64> Storage;
    if (auto *Scalar = dyn_cast_if_present<yaml::ScalarNode>(Node))
      return Scalar->getValue(Storage).str();
    if (auto *Block = dyn_cast_if_present<yaml::BlockScalarNode>(Node))
      return Block->getValue().str();
    if (isa_and_present<yaml::NullNode>(Node))
      return "";
    return std::nullopt;
  }

  static std::optional<std::vector<std::string>> itemsOf(yaml::Node *Node) {
    if (std::optional<std::string> Text = textOf(Node))
      return std::vector{*Text};
    auto *List = dyn_cast_if_present<yaml::SequenceNode>(Node);
    if (!List)
      return std::nullopt;
    std::vector<std::string> Items;
    for (yaml::Node &Item : *List) {
      std::optional<std::string> Text = textOf(&Item);
      if (!Text)
        return std::nullopt;
      Items.push_back(*Text);
    }
    return Items;
  }

  void fail(yaml::Node &At, const Twine &Message) {
    SMLoc Start = At.getSourceRange().Start;
    fail(Sources.FindBufferContainingLoc(Start) ? Sources.FindLineNumber(Start)
                                                : 1,
         Message);
  }

  void fail(unsigned Line, const Twine &Message) {
    if (Failure.empty())
      Failure = (Name + ":" + Twine(Line) + ": " + Message).str();
  }

  StringRef Name;
  ProjectConfig &Project;
  SourceMgr Sources;
  yaml::Stream Stream;
  SmallPtrSet<const OptionKey *, 8> Seen;
  Options Result;
  std::string Failure;
};

} // namespace

static Error tooLarge(const Twine &Name) {
  return createStringError(Name + ": larger than the limit of " +
                           Twine(MaxConfigBytes / 1024) + " KiB");
}

Expected<Options> parseConfig(StringRef Text, StringRef Name,
                              ProjectConfig *Project) {
  if (Text.size() > MaxConfigBytes)
    return tooLarge(Name);
  std::string Plain = toPlainText(Text);
  if (StringRef(Plain).contains('\0'))
    return createStringError(Name + ": not a text file; save it as UTF-8");
  ProjectConfig Read{Name.str(), {}, ""};
  Expected<Options> Opts = ConfigParser(toYAML(Plain), Name, Read).parse();
  if (Project)
    *Project = std::move(Read);
  return Opts;
}

Expected<Options> readNearestConfig(StringRef Path, vfs::FileSystem &Files,
                                    ProjectConfig *Project) {
  SmallString<256> Absolute(Path);
  if (std::error_code Failure = Files.makeAbsolute(Absolute))
    return createFileError(Path, Failure);
  sys::path::remove_dots(Absolute, /*remove_dot_dot=*/true);
  for (StringRef Directory = sys::path::parent_path(Absolute);
       !Directory.empty(); Directory = sys::path::parent_path(Directory)) {
    SmallString<256> Config(Directory);
    sys::path::append(Config, ".tilelint");
    ErrorOr<vfs::Status> Status = Files.status(Config);
    if (!Status || !Status->isRegularFile())
      continue;
    if (Status->getSize() > MaxConfigBytes)
      return tooLarge(Config);
    auto Buffer = Files.getBufferForFile(Config);
    if (!Buffer)
      return createFileError(Config, Buffer.getError());
    return parseConfig((*Buffer)->getBuffer(), Config, Project);
  }
  return Options();
}

} // namespace tilelint
