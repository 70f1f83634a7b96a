// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/parse/LibraryHeaders.h"
#include "core/Catalog.h"
#include "driver/files/Paths.h"
#include "driver/parse/LeadingIncludes.h"

using namespace llvm;

namespace tilelint {

/// What \p D includes, or nothing if a macro names that.
static StringRef headerOf(const Directive &D) {
  bool IsLiteral = D.Operand.starts_with("\"") || D.Operand.starts_with("<");
  return D.Name == "include" && IsLiteral ? D.Operand.drop_front().drop_back()
                                          : "";
}

static bool isOfLibrary(StringRef Name) {
  return any_of(libraries(), [&](const Library *Each) {
    return any_of(Each->SharedFolders,
                  [&](StringRef Folder) { return Name.starts_with(Folder); });
  });
}

static bool changesMacros(const Directive &D) {
  return D.Name == "define" || D.Name == "undef" ||
         (D.Name == "pragma" && D.Operand.contains("_macro"));
}

static int nestingOf(const Directive &D) {
  return D.Name.starts_with("if") - (D.Name == "endif");
}

const LibraryHeaders::Scanned &LibraryHeaders::scan(StringRef Path) {
  auto [Entry, IsNew] = Files.try_emplace(Path);
  Scanned &File = Entry->second;
  if (!IsNew)
    return File;
  File.Text = View.textOf(Path);
  std::vector<Directive> All = scanDirectives(File.Text);
  File.Directives = withoutGuard(All);
  File.IsGuarded = isGuarded(All);
  return File;
}

/// The path of \p Name in the command's directories, or an empty string.
StringRef LibraryHeaders::find(StringRef Name) {
  auto [Entry, IsNew] = Paths.try_emplace(Name);
  if (IsNew)
    if (std::string Directory = Command.directoryWith(Name); !Directory.empty())
      Entry->second = Directory + "/" + Name.str();
  return Entry->second;
}

void LibraryHeaders::addLibraryHeader(StringRef Name, Walk &State) {
  StringRef Path = find(Name);
  if (Path.empty() && isStandardHeader(Name))
    State.Found.insert(Name);
  if (Path.empty() || !isOfLibrary(Name) || !State.Seen.insert(Path).second)
    return;
  const Scanned &File = scan(Path);
  if (File.IsGuarded)
    State.Found.insert(Name);
  int Nesting = 0;
  for (const Directive &D : File.Directives) {
    Nesting += nestingOf(D);
    if (changesMacros(D))
      break;
    if (StringRef Inner = headerOf(D); Nesting == 0 && !Inner.empty())
      addLibraryHeader(Inner, State);
  }
}

/// Returns false once the file may have changed a macro, after its first \p
/// NumShared directives.
bool LibraryHeaders::addIncludesOfUser(StringRef Path, bool IsRead, Walk &State,
                                       size_t NumShared) {
  if (!State.Seen.insert(Path).second)
    return true;
  int Nesting = IsRead ? 0 : 1;
  for (const Directive &D : drop_begin(scan(Path).Directives, NumShared)) {
    Nesting += nestingOf(D);
    if (changesMacros(D))
      return false;
    if (!D.Name.starts_with("include") && D.Name != "import")
      continue;
    StringRef Name = headerOf(D);
    if (Name.empty())
      return false;
    std::string Own = findBeside(Path, D.Operand);
    if (Own.empty() && !isOfLibrary(Name) && !Name.starts_with("hip/"))
      Own = find(Name);
    if (Own.empty() && Nesting == 0)
      addLibraryHeader(Name, State);
    if (!Own.empty() &&
        !addIncludesOfUser(canonicalPath(Own), Nesting == 0, State))
      return false;
  }
  return true;
}

SetVector<StringRef> LibraryHeaders::readBy(StringRef Path) {
  Walk State;
  addIncludesOfUser(Path, /*IsRead=*/true, State,
                    scanLeadingIncludes(textOf(Path)).Macros.size());
  return std::move(State.Found);
}

} // namespace tilelint
