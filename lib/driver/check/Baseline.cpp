// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/check/Baseline.h"
#include "core/JSONText.h"
#include "driver/files/Paths.h"
#include "driver/fix/Fixes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include <filesystem>

using namespace llvm;

namespace tilelint {

static constexpr int FormatVersion = 2;
static constexpr StringLiteral VersionKey = "baseline_format",
                               ErrorRule = "compile-error";

std::string hashText(uint64_t Hash) {
  return utohexstr(Hash, /*LowerCase=*/true, /*Width=*/16);
}

void Baseline::add(const ReportedFinding &F) {
  ++Counts[{jsonText(F.Main.Where.File), F.Rule, F.Identity}];
}

void Baseline::add(StringRef File, const ExcusedError &Excused) {
  ++Counts[{jsonText(File), ErrorRule.str(), Excused.Identity}];
}

void Baseline::keep(const Baseline &Other,
                    function_ref<bool(StringRef)> IsKept) {
  for (const auto &[Entry, Count] : Other.Counts)
    if (IsKept(Entry.File))
      Counts[Entry] = std::max(Counts[Entry], Count);
}

void Baseline::move(function_ref<std::string(StringRef)> NewPathOf) {
  for (const auto &[Entry, Count] : std::exchange(Counts, {}))
    Counts[{NewPathOf(Entry.File), Entry.Rule, Entry.Hash}] += Count;
}

std::vector<std::string> Baseline::files() const {
  std::vector<std::string> Paths;
  for (const Key &Entry : make_first_range(Counts))
    if (Paths.empty() || Paths.back() != Entry.File)
      Paths.push_back(Entry.File);
  return Paths;
}

bool Baseline::take(Key Wanted) {
  for (const std::string &File : {jsonText(Wanted.File), std::string()}) {
    Wanted.File = File;
    if (auto Left = Counts.find(Wanted);
        Left != Counts.end() && Left->second != 0) {
      --Left->second;
      return true;
    }
  }
  return false;
}

bool Baseline::take(const ReportedFinding &F) {
  return take(Key{F.Main.Where.File, F.Rule, F.Identity});
}

bool Baseline::takeByLine(const ReportedFinding &F) {
  return take(Key{F.Main.Where.File, F.Rule, F.LineHash, /*IsOfLine=*/true});
}

bool Baseline::take(StringRef File, const ExcusedError &Excused) {
  // Format 1 has no errors. Those of a finding lie in the library's headers.
  return take(Key{File.str(), ErrorRule.str(), Excused.Identity}) ||
         (KnowsLines && Excused.IsInHeader);
}

static std::string folderOf(StringRef Path) {
  return canonicalPath(sys::path::parent_path(absolutePath(Path)));
}

Expected<Baseline> Baseline::parse(StringRef Text, StringRef Folder) {
  Text.consume_front("\uFEFF");
  if (nestsTooDeeply(Text))
    return createStringError("this is not a baseline");
  Expected<json::Value> Parsed = json::parse(Text);
  if (!Parsed)
    return Parsed.takeError();
  const json::Object *Top = Parsed->getAsObject();
  std::optional<int64_t> Version =
      Top ? Top->getInteger(VersionKey) : std::nullopt;
  if (Version && (Version < 1 || Version > FormatVersion))
    return createStringError(formatv("the baseline has format {0}, but this "
                                     "tilelint reads only formats 1 to {1}",
                                     *Version, FormatVersion));
  const json::Array *Entries = Version ? Top->getArray("findings") : nullptr;
  if (!Entries)
    return createStringError(
        "this is not a baseline; make one with --write-baseline");
  Baseline Result;
  for (const auto &[Index, Entry] : enumerate(*Entries)) {
    std::string File, Rule, Digits;
    uint64_t Hash = 0;
    json::Path::Root Root;
    json::ObjectMapper Fields(Entry, Root);
    bool IsOfLine = Fields && !Entry.getAsObject()->get("id");
    if (!Fields || !Fields.map("file", File) || !Fields.map("rule", Rule) ||
        !(IsOfLine ? Fields.map("fingerprint", Digits)
                   : Fields.map("id", Digits)) ||
        !to_integer(Digits, Hash, 16))
      return createStringError(
          formatv("finding {0} lacks a file, a rule or a hexadecimal {1}",
                  Index + 1, Version == 1 ? "fingerprint" : "id"));
    Result.KnowsLines |= IsOfLine;
    ++Result.Counts[{jsonText(canonicalPath(File, Folder)), Rule, Hash,
                     IsOfLine}];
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

Expected<Baseline> Baseline::readToReplace(StringRef Path) {
  uint64_t Size = 0;
  if (sys::fs::is_directory(Path) ||
      (sys::fs::is_regular_file(Path) &&
       (sys::fs::file_size(Path, Size) || Size != 0))) {
    Expected<Baseline> Old = read(Path);
    if (!Old)
      return createStringError("--write-baseline replaces only a baseline that "
                               "it can read, and " +
                               toString(Old.takeError()));
    return Old;
  }
  return Baseline();
}

Error Baseline::write(StringRef Path) const {
  std::string Folder = jsonText(folderOf(Path));
  json::Array Entries;
  for (const auto &[Entry, Count] : Counts) {
    const auto &[File, Rule, Hash, IsOfLine] = Entry;
    for (uint64_t I = 0; I < Count; ++I)
      Entries.push_back(json::Object{
          {"file",
           std::filesystem::path(File).lexically_relative(Folder).string()},
          {"rule", Rule},
          {IsOfLine ? "fingerprint" : "id", hashText(Hash)}});
  }
  json::Value Whole = json::Object{{VersionKey, FormatVersion},
                                   {"findings", std::move(Entries)}};
  std::string Text = formatv("{0:2}\n", Whole);
  if (sys::fs::is_regular_file(Path))
    return replaceFile(canonicalPath(Path), Text);
  // There is nothing to lose, and a device or a link must stay what it is.
  std::error_code Failure;
  raw_fd_ostream Out(Path, Failure);
  if (!Failure) {
    (Out << Text).flush();
    Failure = Out.error();
    Out.clear_error();
  }
  return Failure ? createFileError(Path, Failure) : Error::success();
}

} // namespace tilelint
