// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "command/Wishes.h"
#include "command/Subcommand.h"
#include "driver/check/Proof.h"
#include "driver/fix/Fixes.h"

using namespace llvm;

namespace tilelint {

Error rewrite(StringRef Path, const Rewriting &Change, bool AsPatch) {
  Expected<CheckSettings> Settings = checkSettings();
  if (!Settings)
    return Settings.takeError();
  Expected<SourceSet> Files = openSources({Path.str()});
  if (!Files)
    return Files.takeError();
  Expected<std::vector<FileChange>> Proven =
      proveRetuning(Change.Edits, Change.Rows, *Files, *Settings);
  if (!Proven)
    return Proven.takeError();
  if (AsPatch) {
    writeDiff(*Proven, outs());
    return Error::success();
  }
  if (Error E = applyFixes(*Proven))
    return E;
  for (const FileChange &File : *Proven)
    errs() << "wrote " << displayPath(File.Path) << "\n";
  return Error::success();
}

} // namespace tilelint
