// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The notes of a \c WrittenOrder as bytes.

#include "core/Archive.h"
#include "driver/parse/WrittenOrder.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace tilelint {
namespace {

/// Files and macros are numbered from 1.
struct SavedStep {
  uint64_t Included = 0, Name = 0, Value = 0;
  bool Sets = false;
  auto fields() { return std::tie(Included, Name, Value, Sets); }
};
struct SavedHeader {
  std::string Path;
  bool WasFirstReadAhead = false;
  std::vector<SavedStep> Steps;
  auto fields() { return std::tie(Path, WasFirstReadAhead, Steps); }
};
struct SavedMacro {
  std::string Name;
  uint64_t Value = 0;
  auto fields() { return std::tie(Name, Value); }
};
struct SavedOrder {
  std::vector<SavedHeader> Headers;
  std::vector<SavedMacro> Macros;
  auto fields() { return std::tie(Headers, Macros); }
};

} // namespace

std::string WrittenOrder::save() const {
  SavedOrder Out;
  llvm::DenseMap<const void *, uint64_t> Numbers;
  for (const Macro &Each : Macros) {
    Out.Macros.push_back({Each.first().str(), Each.second});
    Numbers[&Each] = Out.Macros.size();
  }
  for (auto [Index, Each] : llvm::enumerate(Headers))
    Numbers[Each.first] = Index + 1;
  for (const Header &Each : llvm::make_second_range(Headers)) {
    Out.Headers.push_back(
        {Each.File.getName().str(), Each.WasFirstReadAhead, {}});
    for (const Step &Next : Each.Steps)
      Out.Headers.back().Steps.push_back({Numbers.lookup(Next.Included),
                                          Numbers.lookup(Next.Name), Next.Value,
                                          Next.Sets});
  }
  return encode(std::move(Out));
}

bool WrittenOrder::restore(StringRef Saved) {
  std::optional<SavedOrder> In = decode<SavedOrder>(Saved);
  if (!In)
    return false;
  std::vector<Macro *> Names = {nullptr};
  for (const SavedMacro &Each : In->Macros)
    Names.emplace_back(macroNamed(Each.Name))->second = Each.Value;
  std::vector<const FileEntry *> Files = {nullptr};
  for (const SavedHeader &Each : In->Headers) {
    OptionalFileEntryRef File =
        PP.getFileManager().getOptionalFileRef(Each.Path);
    if (!File)
      return false;
    Headers.try_emplace(*File, Header{*File, Each.WasFirstReadAhead});
    Unreached.insert(Files.emplace_back(*File));
  }
  for (auto [Each, File] : llvm::zip(In->Headers, llvm::drop_begin(Files)))
    for (const SavedStep &Next : Each.Steps) {
      if (Next.Included >= Files.size() || Next.Name >= Names.size() ||
          (Next.Sets && Next.Name == 0))
        return false;
      Headers.find(File)->second.Steps.push_back(
          {Files[Next.Included], Names[Next.Name], Next.Value, Next.Sets});
    }
  return true;
}

} // namespace tilelint
