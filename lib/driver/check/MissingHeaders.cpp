// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/check/MissingHeaders.h"
#include "driver/parse/Reads.h"
#include "driver/toolchains/IncludeGraph.h"

using namespace llvm;

namespace tilelint {

/// With fewer, each file's own errors and findings are worth their time.
static constexpr size_t ManyFiles = 5;

/// The text shows this at a fraction of the cost of asking Clang.
static bool mayLackHeader(const Source &File) {
  IncludeClosure Read =
      closureOf(File.Path, File.Command, IncludeScope::Project);
  return !all_of(make_first_range(Read.Missing), isOnSystemPath);
}

std::map<std::string, std::vector<const Source *>>
takeThoseLackingAlike(std::vector<const Source *> &Sources,
                      const CheckSettings &Settings) {
  std::vector<const Source *> Suspects;
  if (Sources.size() >= ManyFiles)
    copy_if(Sources, std::back_inserter(Suspects),
            [](const Source *File) { return mayLackHeader(*File); });
  std::map<std::string, std::vector<const Source *>> ByHeader;
  if (Suspects.size() >= ManyFiles)
    scanReads(Suspects, Settings.View, Settings.Jobs,
              [&](ArrayRef<const Source *> Alike, const Reads &Found) {
                // A file for the host is passed over, if its parse shows that.
                if (!Found.FirstMissing.empty() &&
                    !Alike.front()->Command.MayBeForHost)
                  append_range(ByHeader[Found.FirstMissing], Alike);
              });

  decltype(ByHeader) Groups;
  DenseSet<const Source *> Taken;
  for (auto &[Header, Files] : ByHeader)
    if (Files.size() >= ManyFiles) {
      sort(Files);
      Taken.insert(Files.begin(), Files.end());
      Groups[Header] = std::move(Files);
    }
  erase_if(Sources, [&](const Source *File) { return Taken.contains(File); });
  return Groups;
}

} // namespace tilelint
