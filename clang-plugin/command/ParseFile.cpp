// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "command/ParseFile.h"
#include "command/Subcommand.h"
#include "driver/parse/Parse.h"
#include "driver/parse/Sources.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace tilelint {
namespace {

class NullSink : public Sink {
  void emit(const Finding &) override {}
};

} // namespace

Error parseFile(StringRef Path, function_ref<Error(const Unit &)> Use) {
  if (sys::fs::is_directory(Path))
    return createStringError(Path + " is a directory; name one file");
  Expected<Options> Flags = optionsFromFlags();
  if (!Flags)
    return Flags.takeError();
  Expected<SourceSet> Files = openSources({Path.str()});
  if (!Files)
    return Files.takeError();
  const Source &File = Files->Sources.front();
  Expected<std::vector<Pass>> Passes = planPasses(File.Command, Files->Piped);
  if (!Passes)
    return createFileError(Path, Passes.takeError());
  const Pass &First = Passes->front();
  Expected<Options> Opts = First.options(*Flags, File.Path);
  if (!Opts)
    return Opts.takeError();

  std::optional<Error> Outcome;
  if (Error E = parse(First, File.Path, Depth::Names, [&](const ParsedFile &F) {
        if (!F.Errors.OnlyInTemplates) {
          Outcome = createStringError(Path + " does not compile\n" +
                                      StringRef(F.Errors.Text).rtrim());
          return;
        }
        NullSink Nowhere;
        Reporter Out(F.PP.getSourceManager(), *Opts, Nowhere);
        Outcome = Use(unitOf(F, First, Out));
      }))
    return createFileError(Path, std::move(E));
  return std::move(*Outcome);
}

} // namespace tilelint
