// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/parse/LibraryUse.h"
#include "ck/ast/Binding.h"
#include "driver/parse/IncludeGraph.h"
#include "driver/parse/Paths.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace tilelint {
namespace {

struct Mentions {
  bool HasArguments = false;
  /// It names a tile, a table of instances or an implementation, which unlike
  /// CK's interfaces has a word such as Xdl in its name.
  bool UsesLibrary = false;
  bool DeclaresLibrary = false;
};

} // namespace

static bool isImplementation(StringRef Path) {
  return ck::isImplementationFile(Path) || Path.contains("/include/pto/");
}

static const Mentions &mentionsIn(StringRef Path) {
  static const Regex Use(
      "(Device[A-Za-z0-9_]*(Xdl|Wmma|Dl|Dpp|Impl|CShuffle|Block)[A-Za-z0-9_]*|"
      "device_[a-z0-9_]*_instances|[^A-Za-z0-9_]Tile[A-Za-z]*)[[:space:]]*<");
  static StringMap<Mentions> Known;
  auto [Entry, IsNew] = Known.try_emplace(Path);
  if (!IsNew)
    return Entry->second;
  if (auto Buffer = MemoryBuffer::getFile(Path)) {
    StringRef Text = (*Buffer)->getBuffer();
    Entry->second = {
        Text.contains('<'), !isImplementation(Path) && Use.match(Text),
        Text.contains("MPerBlock") || Text.contains("namespace pto")};
  }
  return Entry->second;
}

bool mayUseLibrary(StringRef Path, const StockCommand &Command) {
  static IncludeGraph Graph;
  std::string File = canonicalPath(Path);
  if (isImplementation(File) || !mentionsIn(File).HasArguments)
    return false;
  if (mentionsIn(File).UsesLibrary)
    return true;
  // An alias or a macro from another header may hide the name.
  IncludeClosure Closure = Graph.closureOf(File, Command);
  return any_of(Closure.Files.keys(), [&](StringRef Included) {
    return Included != File && (mentionsIn(Included).UsesLibrary ||
                                mentionsIn(Included).DeclaresLibrary);
  });
}

} // namespace tilelint
