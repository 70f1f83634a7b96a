// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "command/ParseFile.h"
#include "command/Subcommand.h"
#include "driver/check/Preamble.h"
#include "driver/parse/Sources.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace tilelint {
static Error parsePass(StringRef Path, const Source &File, const Pass &Each,
                       const CheckSettings &Settings,
                       function_ref<Error(const Unit &)> Use) {
  Expected<Options> Opts = Each.options(Settings.Flags, File.Path);
  if (!Opts)
    return Opts.takeError();
  std::optional<Error> Outcome;
  if (Error E = parseWithPreamble(
          Each, File.Path, Settings.Cached, [&](const ParsedFile &F) {
            if (!F.Errors.OnlyInTemplates) {
              Outcome = createStringError(Path + " does not compile\n" +
                                          StringRef(F.Errors.Text).rtrim());
              return;
            }
            NullSink Nowhere;
            Reporter Out(F.PP.getSourceManager(), *Opts, Nowhere);
            Outcome = Use(unitOf(F, Each, Out));
          }))
    return createFileError(Path, std::move(E));
  return std::move(*Outcome);
}

Error parseFile(StringRef Path, function_ref<Error(const Unit &)> Use,
                function_ref<bool()> WantsNextPass) {
  if (sys::fs::is_directory(Path))
    return createStringError(Path + " is a directory; name one file");
  Expected<CheckSettings> Settings = checkSettings();
  if (!Settings)
    return Settings.takeError();
  Expected<SourceSet> Files = openSources({Path.str()});
  if (!Files)
    return Files.takeError();
  for (const Source &File : Files->Sources) {
    Expected<std::vector<Pass>> Passes = planPasses(File.Command, Files->View);
    if (!Passes)
      return createFileError(Path, Passes.takeError());
    for (const Pass &Each : *Passes) {
      if (Error E = parsePass(Path, File, Each, *Settings, Use))
        return E;
      if (!WantsNextPass || !WantsNextPass())
        return Error::success();
    }
  }
  return Error::success();
}

FilePlace splitPlace(StringRef Place) {
  std::optional<unsigned> Line;
  StringRef Path = Place.rtrim(':');
  for (unsigned Number = 0; !sys::fs::exists(Path) &&
                            !Path.rsplit(':').second.getAsInteger(10, Number);
       Line = Number)
    Path = Path.rsplit(':').first;
  return {Path, Line};
}

} // namespace tilelint
