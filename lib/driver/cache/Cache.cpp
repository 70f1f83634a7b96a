// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/cache/Cache.h"
#include "core/Archive.h"
#include "driver/cache/ProgramID.h"

using namespace llvm;

namespace tilelint {

/// Branches of a project may give one file different headers.
static constexpr size_t MaxListsOfKey = 4;

static std::string indexOf(StringRef Key) {
  return digestOf(programID() + Key.str());
}

static std::string slotOf(StringRef Index, StringRef List, StringRef State) {
  return digestOf((Index + List + State).str());
}

/// Their names, the newest first.
std::vector<std::string> Cache::listsFor(StringRef Index) const {
  std::optional<StoredBytes> Stored = Entries.read(Index);
  return decode<std::vector<std::string>>(Stored ? Stored->Bytes : "")
      .value_or(std::vector<std::string>());
}

const Cache::QuestionList &Cache::listNamed(StringRef Name) {
  QuestionList &List = Lists[Name];
  if (List.Questions.empty())
    if (std::optional<StoredBytes> Stored = Entries.read(Name))
      List = {Stored->Bytes.str(), Files.stateOf(Stored->Bytes)};
  return List;
}

std::optional<CachedValue> Cache::find(StringRef Key) {
  std::string Index = indexOf(Key);
  for (const std::string &Name : listsFor(Index))
    if (const QuestionList &List = listNamed(Name); !List.State.empty())
      if (auto Value = Entries.read(slotOf(Index, Name, List.State)))
        return CachedValue{std::move(*Value), List.Questions};
  return std::nullopt;
}

void Cache::keep(StringRef Key, const Footprint &Inputs, StringRef Value) {
  if (Inputs.State.empty())
    return;
  std::string Index = indexOf(Key), Name = digestOf(Inputs.Questions);
  if (Written.insert(Name).second && !Entries.read(Name))
    Entries.write(Name, Inputs.Questions);
  Entries.write(slotOf(Index, Name, Inputs.State), Value);
  std::vector<std::string> Names = listsFor(Index);
  if (is_contained(Names, Name))
    return;
  Names.insert(Names.begin(), Name);
  Names.resize(std::min(Names.size(), MaxListsOfKey));
  Entries.write(Index, encode(std::move(Names)));
}

} // namespace tilelint
