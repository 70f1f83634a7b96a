// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/toolchains/AscendProject.h"
#include "driver/files/Paths.h"
#include "driver/toolchains/Toolchain.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace llvm;

namespace tilelint::ascend {

/// Nearest first.
static std::vector<std::string> directoriesAbove(StringRef Path) {
  std::string Start = canonicalPath(Path);
  std::vector<std::string> Found;
  for (StringRef Up = sys::path::parent_path(Start); !Up.empty();
       Up = sys::path::parent_path(Up))
    Found.push_back(Up.str());
  return Found;
}

std::string checkoutAround(StringRef Path) {
  return findAbove(Path, ("include/" + LibraryHeader).str());
}

std::string findLibrary(StringRef Path) {
  auto Variable = [](StringRef Name) {
    return sys::Process::GetEnv(Name).value_or("");
  };
  std::vector<std::string> Roots = {checkoutAround(Path),
                                    Variable("PTO_LIB_PATH")};
  for (const std::string &Up : directoriesAbove(Path))
    for (const char *Holder :
         {"/", "/third_party/", "/3rdparty/", "/external/", "/extern/"})
      Roots.push_back(Up + Holder + "pto-isa");
  // CANN carries a copy.
  Roots.push_back(Variable("ASCEND_TOOLKIT_HOME"));
  Roots.push_back(Variable("ASCEND_HOME_PATH"));
  for (const std::string &Root : Roots)
    if (!Root.empty() && sys::fs::exists(Root + "/include/" + LibraryHeader))
      return absolutePath(Root + "/include");
  return "";
}

namespace {

/// Follows the commands that lead to include directories. It takes every
/// branch, and drops what depends on a variable from elsewhere.
class CMakeReader {
public:
  explicit CMakeReader(StringRef Library) {
    Variables["PTO_LIB_PATH"] = {sys::path::parent_path(Library).str()};
  }

  /// The include directories that the CMakeLists.txt in \p Here names.
  std::vector<std::string> read(const std::string &Here) {
    auto File = MemoryBuffer::getFile(Here + "/CMakeLists.txt");
    if (!File)
      return {};
    std::string Text;
    int Branches = 0;
    for (StringRef Line : split((*File)->getBuffer(), '\n')) {
      Line = Line.split('#').first;
      Text += Line.str() + " ";
      std::string Command = Line.split('(').first.trim().lower();
      Branches += (Command == "if") - (Command == "endif");
      IsAutomatic |= Branches == 0 && Line.contains(AutoModeFlag);
    }
    Variables["CMAKE_CURRENT_SOURCE_DIR"] = {Here};
    Variables["CMAKE_CURRENT_LIST_DIR"] = {Here};

    std::vector<std::string> Found;
    for (StringRef Call : split(Text, ')')) {
      std::string Command = Call.split('(').first.trim().lower();
      std::vector<std::string> Words = expand(Call.split('(').second);
      if (Command == "project")
        Variables["PROJECT_SOURCE_DIR"] =
            Variables["CMAKE_SOURCE_DIR"] = {Here};
      else if (Command == "set" && Words.size() > 1 &&
               Words[0] != "PTO_LIB_PATH")
        Variables[Words[0]].assign(Words.begin() + 1, Words.end());
      else if (StringRef(Command).ends_with("include_directories"))
        for (const std::string &Word : Words)
          if (sys::fs::is_directory(absolutePath(Word, Here)))
            Found.push_back(canonicalPath(Word, Here));
    }
    return Found;
  }

  bool IsAutomatic = false;

private:
  std::vector<std::string> expand(StringRef Arguments) const {
    SmallVector<StringRef> Written;
    SplitString(Arguments, Written, " \t\r\"");
    std::vector<std::string> Words;
    for (StringRef Word : Written) {
      if (!Word.consume_front("${")) {
        Words.push_back(Word.str());
        continue;
      }
      auto [Name, Rest] = Word.split('}');
      for (const std::string &Value : Variables.lookup(Name))
        Words.push_back(Value + Rest.str());
    }
    return Words;
  }

  StringMap<std::vector<std::string>> Variables;
};

} // namespace

Project projectAround(StringRef Path, StringRef Library) {
  std::vector<std::string> Above = directoriesAbove(Path), Found;
  CMakeReader Reader(Library);
  for (const std::string &Here : reverse(Above)) {
    std::vector<std::string> Own = Reader.read(Here);
    Found.insert(Found.begin(), Own.begin(), Own.end());
  }
  return {std::move(Found), Reader.IsAutomatic};
}

} // namespace tilelint::ascend
