// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/parse/LeadingIncludes.h"
#include "core/ast/Directives.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace tilelint {

static bool isQuoted(StringRef Operand) {
  char Close = Operand.starts_with("<") ? '>' : '"';
  return (Operand.starts_with("<") || Operand.starts_with("\"")) &&
         Operand.find(Close, 1) == Operand.size() - 1;
}

LeadingIncludes scanLeadingIncludes(StringRef Text) {
  LeadingIncludes Result;
  for (const Directive &D : scanDirectives(Text, /*StopsAtCode=*/true)) {
    // A parse goes on at the next line, so nothing may reach into that.
    size_t LineEnd = Text.find_first_of("\r\n", D.Begin);
    StringRef Line = Text.slice(D.Begin, LineEnd);
    if (LineEnd == StringRef::npos || LineEnd < D.End || Line.contains("/*") ||
        Line.rtrim().ends_with("\\"))
      break;
    if (D.Name == "define" && Result.Headers.empty()) {
      Result.Macros.push_back(Line.str());
      continue;
    }
    if (D.Name != "include" || !isQuoted(D.Operand))
      break;
    Result.Headers.push_back(D.Operand.str());
    Result.End = LineEnd + (Text.substr(LineEnd).starts_with("\r\n") ? 2 : 1);
  }
  return Result;
}

std::string findBeside(StringRef Includer, StringRef Header) {
  if (!Header.consume_front("\""))
    return "";
  std::string Path =
      (sys::path::parent_path(Includer) + "/" + Header.drop_back()).str();
  return sys::fs::is_regular_file(Path) ? Path : "";
}

} // namespace tilelint
