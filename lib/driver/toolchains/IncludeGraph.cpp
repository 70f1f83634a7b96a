// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/toolchains/IncludeGraph.h"
#include "core/ast/Directives.h"
#include "driver/files/Paths.h"
#include "driver/toolchains/ClangDriver.h"
#include "driver/toolchains/Toolchain.h"
#include "clang/Driver/Compilation.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace tilelint {
namespace {

class IncludeGraph {
public:
  IncludeClosure closureOf(StringRef Path, const StockCommand &Command,
                           IncludeScope Scope);

private:
  const std::vector<std::string> &includesOf(StringRef Path);
  const std::string &resolve(StringRef Header, StringRef Directory);

  StringMap<std::vector<std::string>> Includes;
  StringMap<std::string> Resolved;
};

} // namespace

const std::vector<std::string> &IncludeGraph::includesOf(StringRef Path) {
  auto [Entry, IsNew] = Includes.try_emplace(Path);
  // Reading a pipe would empty it.
  if (IsNew && sys::fs::is_regular_file(Path))
    if (auto Buffer = MemoryBuffer::getFile(Path))
      for (const Directive &D : scanDirectives((*Buffer)->getBuffer()))
        if (D.Name.starts_with("include") || D.Name == "import")
          Entry->second.push_back(D.Operand.str());
  return Entry->second;
}

/// The canonical path of \p Header in \p Directory, or an empty string.
const std::string &IncludeGraph::resolve(StringRef Header,
                                         StringRef Directory) {
  auto [Entry, IsNew] = Resolved.try_emplace(
      sys::path::is_absolute(Header) ? Header.str()
                                     : (Directory + "/" + Header).str());
  if (IsNew && sys::fs::is_regular_file(Entry->getKey()))
    Entry->second = canonicalPath(Entry->getKey());
  return Entry->second;
}

/// The files that -include and its kin put before the source.
static std::vector<StringRef> forcedIncludes(const StockCommand &Command) {
  std::vector<StringRef> Words(Command.Essential.begin(),
                               Command.Essential.end());
  for (const std::vector<std::string> &Flag : Command.Optional)
    copy_if(Flag, std::back_inserter(Words),
            [](StringRef Word) { return Word != "-Xclang"; });
  std::vector<StringRef> Found;
  for (auto [Flag, Value] : zip(Words, drop_begin(Words, !Words.empty())))
    if (Flag == "-include" || Flag == "-imacros")
      Found.push_back(Value);
    else if (Flag == "-include-pch")
      Found.push_back(Value.drop_back(sys::path::extension(Value).size()));
  return Found;
}

IncludeClosure IncludeGraph::closureOf(StringRef Path,
                                       const StockCommand &Command,
                                       IncludeScope Scope) {
  IncludeClosure Closure;
  std::vector<StringRef> Work;
  auto Visit = [&](StringRef File) {
    if (auto [Entry, IsNew] = Closure.Files.insert(File); IsNew)
      Work.push_back(Entry->getKey());
  };
  const std::vector<std::string> Directories = Command.includeDirectories();
  // All matches count, which covers #include_next and any order of the flags.
  auto Include = [&](StringRef Header, StringRef Beside, StringRef Includer) {
    bool Follows = Scope == IncludeScope::Everything || !isSupplied(Header);
    bool Exists = false;
    auto Try = [&](StringRef Directory) {
      StringRef File = resolve(Header, Directory);
      Exists |= !File.empty();
      if (Follows && !File.empty())
        Visit(File);
    };
    Try(Beside);
    for_each(Directories, Try);
    if (!Exists)
      Closure.Missing.emplace(Header, Includer);
  };

  Visit(canonicalPath(Path));
  for (StringRef Header : forcedIncludes(Command))
    Include(Header, Command.Directory, Path);
  while (!Work.empty()) {
    StringRef File = Work.back();
    Work.pop_back();
    for (StringRef Operand : includesOf(File)) {
      if (Operand.consume_front("\"") || Operand.consume_front("<"))
        Include(Operand.take_front(Operand.find_first_of("\">")),
                sys::path::parent_path(File), File);
      else
        Closure.IsOpen = true;
    }
  }
  return Closure;
}

IncludeClosure closureOf(StringRef Path, const StockCommand &Command,
                         IncludeScope Scope) {
  static IncludeGraph Graph;
  return Graph.closureOf(Path, Command, Scope);
}

static std::vector<std::string> systemDirectories() {
  ClangDriver Clang;
  std::unique_ptr<clang::driver::Compilation> Plan(
      Clang.Driver.BuildCompilation(
          {ClangDriver::Executable, "-fsyntax-only", "-x", "c++", "input"}));
  std::vector<std::string> Found;
  for (const clang::driver::Command &Job : Plan->getJobs())
    for (auto [Flag, Value] :
         zip(Job.getArguments(), drop_begin(Job.getArguments())))
      if (StringRef(Flag).ends_with("-isystem"))
        Found.emplace_back(Value);
  return Found;
}

bool isOnSystemPath(StringRef Header) {
  static const std::vector<std::string> Directories = systemDirectories();
  static StringMap<bool> Known;
  auto [Entry, IsNew] = Known.try_emplace(Header);
  if (IsNew)
    Entry->second = any_of(Directories, [&](const std::string &Directory) {
      return sys::fs::is_regular_file(Directory + "/" + Header);
    });
  return Entry->second;
}

bool lacksHeaderUnder(ArrayRef<StringRef> Folders, StringRef Path,
                      const StockCommand &Command) {
  IncludeClosure Closure = closureOf(Path, Command, IncludeScope::Project);
  return any_of(make_first_range(Closure.Missing), [&](StringRef Header) {
    return any_of(Folders,
                  [&](StringRef Folder) { return Header.starts_with(Folder); });
  });
}

} // namespace tilelint
