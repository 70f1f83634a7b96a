// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/Options.h"
#include "core/Archive.h"
#include "core/Catalog.h"
#include "core/ConfigFile.h"
#include "core/NearestName.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace llvm;

namespace tilelint {

/// Ranks in a \c Selection. That of a glob is its number of literal characters.
static constexpr int RankOfName = 1000, RankOfLayer = 2000;

ArrayRef<OptionKey> optionKeys() {
  static const auto Keys = [] {
    std::vector<OptionKey> All = {
        {"target", "list", "The GPUs or NPUs that the code is for", true}};
    for (const Library *Lib : libraries())
      if (!Lib->Revisions.empty())
        All.push_back({Lib->Key, "revision",
                       "The library's revision (default: detected)", false});
    All.insert(
        All.end(),
        {{"enable", "rules", "Rules to switch on: names or globs", true},
         {"disable", "rules", "Rules to switch off: names or globs", true},
         {"fail-fast", "", "Make findings errors, and stop at the first",
          false}});
    return All;
  }();
  return Keys;
}

static std::string lettersOf(StringRef Name) {
  std::string Letters = Name.lower();
  erase_if(Letters, [](char C) { return StringRef("-_ \t").contains(C); });
  return Letters;
}

Expected<const OptionKey &> findOptionKey(StringRef Spelling,
                                          ArrayRef<OptionKey> Others) {
  std::string Letters = lettersOf(Spelling);
  SmallVector<StringRef> Names;
  for (const OptionKey &Key : concat<const OptionKey>(optionKeys(), Others)) {
    if (Letters == lettersOf(Key.Name))
      return Key;
    Names.push_back(Key.Name);
  }
  return unknownName("option", Spelling, Names);
}

/// Semicolons separate the items of CMake's and clang-tidy's lists.
SmallVector<StringRef> splitList(StringRef Value) {
  SmallVector<StringRef> Items;
  SplitString(Value, Items, ",; \t\r\n");
  return Items;
}

Expected<Options> Options::fromFlags(ArrayRef<std::string> Flags) {
  MapVector<const OptionKey *, std::string> Values;
  for (StringRef Flag : Flags) {
    auto [Name, Value] = Flag.split('=');
    Expected<const OptionKey &> Key = findOptionKey(Name);
    if (!Key)
      return Key.takeError();
    if (!Key->Value.empty() && !Flag.contains('='))
      return createStringError("the option '" + Key->Name + "' needs a value");
    std::string &All = Values[&*Key];
    if (Key->IsList)
      All += ',';
    else
      All.clear();
    All += Value;
  }
  Options Result;
  for (const auto &[Key, Value] : Values)
    if (Error E = Result.set(Key->Name, Value))
      return E;
  return Result;
}

Error Options::set(StringRef Spelling, StringRef Value) {
  Expected<const OptionKey &> Key = findOptionKey(Spelling);
  if (!Key)
    return Key.takeError();
  for (const Library *Lib : libraries())
    if (Key->Name == StringRef(Lib->Key))
      return setRevision(*Lib, Value.trim());
  if (Key->Name == "target")
    return setTargets(Value);
  if (Key->Name == "fail-fast")
    return setFailFast(Value.trim());
  return select(Value, Key->Name == "enable" ? Enable : Disable);
}

Error Options::setTargets(StringRef Value) {
  std::vector<std::string> Names;
  for (StringRef Item : splitList(Value)) {
    // The features in "gfx90a:xnack+" change no rule.
    std::string Name = Item.split(':').first.lower();
    if (none_of(libraries(),
                [&](const Library *Lib) { return Lib->IsTarget(Name); })) {
      std::vector<StringRef> Valid;
      for (const Library *Lib : libraries())
        append_range(Valid, Lib->Targets);
      return unknownName("target", Item, Valid);
    }
    if (!is_contained(Names, Name))
      Names.push_back(std::move(Name));
  }
  Targets = std::move(Names);
  return Error::success();
}

Error Options::setRevision(const Library &Lib, StringRef Value) {
  std::vector<StringRef> Valid(Lib.Revisions.begin(), Lib.Revisions.end());
  auto Match = find_if(
      Valid, [&](StringRef Name) { return Name.equals_insensitive(Value); });
  if (Match == Valid.end() && !Value.empty())
    return unknownName(std::string(Lib.Key) + " revision", Value, Valid);
  Revisions[Lib.Key] = Value.empty() ? StringRef() : *Match;
  return Error::success();
}

Error Options::setFailFast(StringRef Value) {
  std::string Lower = Value.lower();
  if (is_contained({"", "true", "yes", "on", "1"}, StringRef(Lower)))
    FailFast = true;
  else if (is_contained({"false", "no", "off", "0"}, StringRef(Lower)))
    FailFast = false;
  else
    return unknownName("fail-fast value", Value, {"true", "false"});
  return Error::success();
}

Error Options::select(StringRef Value, std::optional<Selection> &Rules) {
  Selection Ranks;
  for (StringRef Pattern : splitList(Value)) {
    Expected<std::vector<const Rule *>> Selected = selectRules(Pattern);
    if (!Selected)
      return Selected.takeError();
    std::string Full = fullRuleName(Pattern);
    int Literals = Full.size() - count(Full, '*');
    for (const Rule *R : *Selected) {
      if (R->IsQuery && R->Name != Full)
        continue;
      int &Rank = Ranks[R->Name];
      Rank = std::max(Rank, R->Name == Full ? RankOfName : Literals);
    }
  }
  Rules = std::move(Ranks);
  return Error::success();
}

void Options::inherit(const Options &Weaker) {
  if (!Targets)
    Targets = Weaker.Targets;
  if (!FailFast)
    FailFast = Weaker.FailFast;
  for (const auto &Revision : Weaker.Revisions)
    Revisions.try_emplace(Revision.getKey(), Revision.getValue());
  for (auto List : {&Options::Enable, &Options::Disable}) {
    if (this->*List || !(Weaker.*List))
      continue;
    this->*List = Weaker.*List;
    for (auto &Rank : *(this->*List))
      Rank.getValue() -= RankOfLayer;
  }
}

Expected<Options> Options::forFile(StringRef Path,
                                   vfs::FileSystem *Files) const {
  IntrusiveRefCntPtr<vfs::FileSystem> Real = vfs::getRealFileSystem();
  Expected<Options> Configured =
      readNearestConfig(Path, Files ? *Files : *Real);
  if (!Configured)
    return Configured.takeError();
  Options Result = *this;
  Result.inherit(*Configured);
  return Result;
}

template <typename T> static std::string keyOfMap(const StringMap<T> &Map) {
  std::vector<std::string> Items;
  for (const auto &Each : Map)
    Items.push_back((Each.getKey() + "=" + Twine(Each.getValue())).str());
  sort(Items);
  return join(Items, ",") + ";";
}

std::string Options::key() const {
  const auto &[Named, Enabled, Disabled, Switched, Chosen, Stops] = *this;
  return encode(std::vector<std::string>{
      Named ? encode(*Named) : "", Enabled ? keyOfMap(*Enabled) : "",
      Disabled ? keyOfMap(*Disabled) : "", keyOfMap(Switched), keyOfMap(Chosen),
      Stops ? std::to_string(*Stops) : ""});
}

std::vector<std::string> Options::targets(const Library &Lib) const {
  std::vector<std::string> Own;
  if (Targets)
    copy_if(*Targets, std::back_inserter(Own), Lib.IsTarget);
  return Own;
}

std::optional<StringRef> Options::revision(const Library &Lib) const {
  StringRef Revision = Revisions.lookup(Lib.Key);
  return Revision.empty() ? std::nullopt : std::optional(Revision);
}

bool Options::isEnabled(const Rule &R) const {
  if (auto It = Forced.find(R.Name); It != Forced.end())
    return It->second;
  auto RankIn = [&](const std::optional<Selection> &Rules) {
    return Rules && Rules->contains(R.Name)
               ? std::optional(Rules->lookup(R.Name))
               : std::nullopt;
  };
  std::optional<int> Enabling = RankIn(Enable), Disabling = RankIn(Disable);
  return Enabling || Disabling ? Enabling > Disabling : R.OnByDefault;
}

} // namespace tilelint
