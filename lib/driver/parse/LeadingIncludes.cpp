// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/parse/LeadingIncludes.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace tilelint {

/// Consumes the rest of a line that is blank or a comment, unless a backslash
/// continues it.
static bool consumeLineEnd(StringRef &Text) {
  size_t Length = Text.find_first_of("\r\n");
  StringRef Line = Text.take_front(Length).trim();
  if (Length == StringRef::npos || Line.ends_with("\\") ||
      !(Line.empty() || Line.starts_with("//")))
    return false;
  Text = Text.drop_front(Length);
  return Text.consume_front("\r\n") || Text.consume_front("\n") ||
         Text.consume_front("\r");
}

static bool consumeBlockComment(StringRef &Text) {
  StringRef Rest = Text.ltrim(" \t");
  if (!Rest.consume_front("/*"))
    return false;
  size_t Close = Rest.find("*/");
  if (Close == StringRef::npos || Rest.take_front(Close).contains("*\\"))
    return false;
  Text = Rest.drop_front(Close + 2);
  return true;
}

static StringRef consumeInclude(StringRef &Text) {
  for (StringRef Word : {"#", "include"}) {
    Text = Text.ltrim(" \t");
    if (!Text.consume_front(Word))
      return "";
  }
  Text = Text.ltrim(" \t");
  if (!Text.starts_with("<") && !Text.starts_with("\""))
    return "";
  char Quote = Text.front() == '<' ? '>' : '"';
  size_t Close = Text.find_first_of(std::string{Quote, '\r', '\n'}, 1);
  if (Close == StringRef::npos || Text[Close] != Quote)
    return "";
  StringRef Header = Text.take_front(Close + 1);
  Text = Text.drop_front(Header.size());
  return consumeLineEnd(Text) ? Header : "";
}

/// A #define that ends with its line.
static StringRef consumeDefine(StringRef &Text) {
  StringRef Line = Text.take_front(Text.find_first_of("\r\n"));
  if (!Line.starts_with("#define ") || Line.rtrim().ends_with("\\") ||
      Line.contains("/*"))
    return "";
  Text = Text.drop_front(Line.size());
  return Line;
}

LeadingIncludes scanLeadingIncludes(StringRef Text) {
  LeadingIncludes Result;
  StringRef Rest = Text;
  Rest.consume_front("\uFEFF");
  while (true) {
    if (consumeLineEnd(Rest) || consumeBlockComment(Rest))
      continue;
    if (StringRef Macro = Result.Headers.empty() ? consumeDefine(Rest) : "";
        !Macro.empty()) {
      Result.Macros.push_back(Macro.str());
      continue;
    }
    StringRef Header = consumeInclude(Rest);
    if (Header.empty())
      return Result;
    Result.Headers.push_back(Header.str());
    Result.End = Text.size() - Rest.size();
  }
}

std::string findBeside(StringRef Includer, StringRef Header) {
  if (!Header.consume_front("\""))
    return "";
  std::string Path =
      (sys::path::parent_path(Includer) + "/" + Header.drop_back()).str();
  return sys::fs::is_regular_file(Path) ? Path : "";
}

} // namespace tilelint
