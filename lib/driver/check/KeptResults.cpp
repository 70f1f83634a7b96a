// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/check/KeptResults.h"
#include "core/Archive.h"

using namespace llvm;

namespace tilelint {

static std::string keyOfSettings(const CheckSettings &Settings) {
  // A new member stops the build here, until it is known whether it counts.
  const auto &[Flags, Start, Style, Jobs, Timeout, View, Watched, WantsMarks,
               WantsRepeats, SkipsUnresolved, Kept, OldTexts, Inspect, Cached] =
      Settings;
  // Marks have LLVM's hashes, whose seed some of its builds vary.
  uint64_t Seed = WantsMarks ? hash_value(StringRef("seed")) | 1 : 0;
  auto ListOf = [](const Overlay &Texts) {
    return std::vector<std::tuple<std::string, std::string>>(Texts.begin(),
                                                             Texts.end());
  };
  // Messages name files from the working directory.
  std::string Here = canonicalPath(".");
  return digestOf(encode(std::tuple(
      Flags.key(), Start, Style.Color, Style.Columns, Seed, WantsRepeats, Kept,
      ListOf(OldTexts), ListOf(View.Texts), Inspect.Name.str(), Here)));
}

KeptResults::KeptResults(Store Entries, const CheckSettings &Settings)
    : Kept(std::move(Entries), Settings.View),
      OfSettings(keyOfSettings(Settings)) {
  for (const auto &[File, Path] : Settings.Watched)
    Kept.files().mark(File, "watched as " + Path);
}

std::string KeptResults::keyOf(const Pass &P, StringRef Path) {
  std::string &OfPass = OfPasses[&P];
  if (OfPass.empty())
    OfPass = digestOf(P.key());
  std::string State = Kept.files().stateOfFile(Path);
  return State.empty()
             ? ""
             : encode(std::tuple(OfSettings, OfPass, Path.str(), State));
}

std::optional<FileResult> KeptResults::find(StringRef Key) {
  std::optional<CachedValue> Found = Kept.find(Key);
  return Found ? decode<FileResult>(Found->Bytes) : std::nullopt;
}

void KeptResults::keep(StringRef Key, FileResult Result) {
  // The advice on a missing header comes of a search beyond the footprint.
  if (Key.empty() || !Result.IsParsed ||
      (!Result.MissingHeader.empty() && !Result.Failure.empty()))
    return;
  Footprint Inputs = std::exchange(Result.Inputs, {});
  Kept.keep(Key, Inputs, encode(std::move(Result)));
}

} // namespace tilelint
