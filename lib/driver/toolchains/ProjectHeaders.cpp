// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/toolchains/ProjectHeaders.h"
#include "core/ast/Visibility.h"
#include "dialects/Dialect.h"
#include "driver/files/FileView.h"
#include "driver/files/Paths.h"
#include "driver/toolchains/IncludeGraph.h"
#include "driver/toolchains/Toolchain.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace tilelint {

static bool hasOneOf(StringRef Folder, std::initializer_list<StringRef> Names) {
  return any_of(Names, [&](StringRef Name) {
    return sys::fs::exists(Folder + "/" + Name);
  });
}

/// The root of the project around \p Folder: that of its checkout or its build,
/// or else the outermost folder with a build script. May be empty.
static std::string rootAround(StringRef Folder) {
  StringRef Scripted;
  for (StringRef Up = Folder; Up.size() > 1; Up = sys::path::parent_path(Up)) {
    if (hasOneOf(Up, {"CMakeCache.txt"}))
      return Scripted.str();
    if (hasOneOf(Up, {".git"}))
      return Up.str();
    if (hasOneOf(Up, {"CMakeLists.txt", "pyproject.toml", "setup.py"}))
      Scripted = Up;
  }
  return Scripted.str();
}

/// By the name of the file.
using HeaderIndex = StringMap<std::vector<std::string>>;

static HeaderIndex headersUnder(StringRef Root) {
  // A checkout may be a whole home directory.
  constexpr int MaxEntries = 300000;
  HeaderIndex Found;
  std::error_code Failure;
  int Entries = 0;
  for (sys::fs::recursive_directory_iterator
           It(Root, Failure, /*follow_symlinks=*/false),
       End;
       It != End; It.increment(Failure)) {
    if (++Entries > MaxEntries)
      return {};
    StringRef Name = sys::path::filename(It->path());
    if (Name.starts_with(".") || Name == "site-packages")
      It.no_push();
    else if (isHeaderName(Name))
      Found[Name].push_back(It->path());
  }
  return Found;
}

/// A build may have made copies of a header. The original lies least deep.
static std::string onlyDirectoryWith(StringRef Header,
                                     const std::string &Root) {
  static StringMap<HeaderIndex> Indices;
  auto [Index, IsNew] = Indices.try_emplace(Root);
  if (IsNew)
    Index->second = headersUnder(Root);
  std::vector<StringRef> Files;
  for (StringRef File : Index->second[sys::path::filename(Header)])
    if (File.ends_with(("/" + Header).str()))
      Files.push_back(File);
  sort(Files, [](StringRef A, StringRef B) {
    return std::pair(A.count('/'), A) < std::pair(B.count('/'), B);
  });
  if (Files.empty() || any_of(drop_begin(Files), [&](StringRef Other) {
        return FileView().textOf(Other) != FileView().textOf(Files.front());
      }))
    return "";
  return Files.front().drop_back(Header.size() + 1).str();
}

static std::string searchFrom(StringRef Folder, StringRef Header) {
  std::string Root = rootAround(Folder);
  StringRef Last = Root.empty() ? sys::path::parent_path(Folder) : Root;
  for (StringRef Up = Folder; Up.size() > 1 && Up.size() >= Last.size();
       Up = sys::path::parent_path(Up))
    for (const std::string &Directory : {Up.str(), (Up + "/include").str()})
      if (sys::fs::is_regular_file(Directory + "/" + Header))
        return Directory;
  return Root.empty() ? "" : onlyDirectoryWith(Header, Root);
}

std::string findInProject(StringRef Header, StringRef Includer) {
  static std::map<std::pair<std::string, std::string>, std::string> Known;
  auto [Entry, IsNew] = Known.try_emplace(
      {sys::path::parent_path(canonicalPath(Includer)).str(), Header.str()});
  if (IsNew)
    Entry->second = searchFrom(Entry->first.first, Header);
  return Entry->second;
}

/// Adds one directory, since that may have the other headers too.
static bool addNextDirectory(StringRef Path, StockCommand &Stock) {
  for (const auto &[Header, Includer] :
       closureOf(Path, Stock, IncludeScope::Project).Missing)
    if (!isSupplied(Header) && !isOnSystemPath(Header))
      if (std::string Directory = findInProject(Header, Includer);
          !Directory.empty() &&
          !is_contained(Stock.includeDirectories(), Directory)) {
        Stock.Essential.push_back("-I" + Directory);
        return true;
      }
  return false;
}

void addProjectHeaders(StringRef Path, StockCommand &Stock) {
  while (addNextDirectory(Path, Stock)) {
  }
}

void addPyTorch(StringRef Path, StockCommand &Stock) {
  if (!Stock.directoryWith("ATen/ATen.h").empty())
    return;
  IncludeClosure Read = closureOf(Path, Stock, IncludeScope::Project);
  // The system's PyTorch may be for the CPU, and must not mix with ours.
  if (any_of(make_first_range(Read.Missing), [](StringRef Header) {
        return isPyTorchHeader(Header) && !isOnSystemPath(Header);
      }))
    Stock.Essential.insert(Stock.Essential.end(),
                           // Clang would take a name that we lack for a typo,
                           // and go on with another.
                           {PyTorchFlag, "-fno-spell-checking",
                            "-isystem" + fallbackDirectory("pytorch")});
}

} // namespace tilelint
