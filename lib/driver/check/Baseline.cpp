// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/check/Baseline.h"
#include "core/JSONText.h"
#include "driver/parse/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include <filesystem>

using namespace llvm;

namespace tilelint {

static constexpr int FormatVersion = 1;

std::string fingerprintText(uint64_t Fingerprint) {
  return utohexstr(Fingerprint, /*LowerCase=*/true, /*Width=*/16);
}

Baseline::Baseline(ArrayRef<ReportedFinding> Findings) {
  for (const ReportedFinding &F : Findings)
    ++Counts[{jsonText(F.Main.Where.File), F.Rule, F.Fingerprint}];
}

bool Baseline::take(const ReportedFinding &F) {
  uint64_t &Left = Counts[{jsonText(F.Main.Where.File), F.Rule, F.Fingerprint}];
  if (Left == 0)
    return false;
  --Left;
  return true;
}

static std::string folderOf(StringRef Path) {
  return canonicalPath(sys::path::parent_path(absolutePath(Path)));
}

Expected<Baseline> Baseline::parse(StringRef Text, StringRef Folder) {
  if (nestsTooDeeply(Text))
    return createStringError("this is not a baseline");
  Expected<json::Value> Parsed = json::parse(Text);
  if (!Parsed)
    return Parsed.takeError();
  const json::Object *Top = Parsed->getAsObject();
  std::optional<int64_t> Version =
      Top ? Top->getInteger("baseline_format") : std::nullopt;
  if (Version && Version != FormatVersion)
    return createStringError(formatv(
        "the baseline has format {0}, but this tilelint reads only format {1}",
        *Version, FormatVersion));
  const json::Array *Entries = Version ? Top->getArray("findings") : nullptr;
  if (!Entries)
    return createStringError(
        "this is not a baseline; make one with --write-baseline");
  Baseline Result;
  for (const auto &[Index, Entry] : enumerate(*Entries)) {
    std::string File, Rule, Hash;
    uint64_t Fingerprint = 0;
    json::Path::Root Root;
    json::ObjectMapper Fields(Entry, Root);
    if (!Fields || !Fields.map("file", File) || !Fields.map("rule", Rule) ||
        !Fields.map("fingerprint", Hash) || !to_integer(Hash, Fingerprint, 16))
      return createStringError(formatv(
          "finding {0} lacks a file, a rule or a hexadecimal fingerprint",
          Index + 1));
    ++Result.Counts[{jsonText(canonicalPath(File, Folder)), Rule, Fingerprint}];
  }
  return Result;
}

Expected<Baseline> Baseline::read(StringRef Path) {
  ErrorOr<std::unique_ptr<MemoryBuffer>> File = MemoryBuffer::getFile(Path);
  if (!File)
    return createFileError(Path, File.getError());
  Expected<Baseline> Result = parse((*File)->getBuffer(), folderOf(Path));
  if (!Result)
    return createFileError(Path, Result.takeError());
  return Result;
}

Error Baseline::write(StringRef Path) const {
  std::string Folder = jsonText(folderOf(Path));
  json::Array Entries;
  for (const auto &[Key, Count] : Counts) {
    const auto &[File, Rule, Fingerprint] = Key;
    for (uint64_t I = 0; I < Count; ++I)
      Entries.push_back(json::Object{
          {"file",
           std::filesystem::path(File).lexically_relative(Folder).string()},
          {"rule", Rule},
          {"fingerprint", fingerprintText(Fingerprint)}});
  }
  json::Value Whole = json::Object{{"baseline_format", FormatVersion},
                                   {"findings", std::move(Entries)}};
  return writeToOutput(Path, [&](raw_ostream &OS) {
    OS << formatv("{0:2}\n", Whole);
    return Error::success();
  });
}

} // namespace tilelint
