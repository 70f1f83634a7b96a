// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "report/Options.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/GlobPattern.h"

using namespace llvm;

namespace tilelint {

static std::vector<std::string> splitList(StringRef Value) {
  SmallVector<StringRef> Items;
  SplitString(Value, Items, ", ");
  return {Items.begin(), Items.end()};
}

static bool matchesAny(ArrayRef<std::string> Globs, StringRef Name) {
  return any_of(Globs, [&](const std::string &Glob) {
    std::optional<GlobPattern> Pattern =
        expectedToOptional(GlobPattern::create(Glob));
    return Pattern && Pattern->match(Name);
  });
}

Error Options::set(StringRef Key, StringRef Value) {
  if (Key == "target")
    Targets = splitList(Value);
  else if (Key == "enable")
    Enable = splitList(Value);
  else if (Key == "disable")
    Disable = splitList(Value);
  else if (Key == "ck" || Key == "pto")
    Revisions[Key] = Value;
  else if (Key == "fail-fast")
    FailFast = Value != "false";
  else
    return createStringError("unknown option '" + Key + "'");
  return Error::success();
}

std::vector<std::string> Options::targets(const Library &Lib) const {
  std::vector<std::string> Own;
  copy_if(Targets, std::back_inserter(Own), Lib.IsTarget);
  return Own;
}

std::optional<StringRef> Options::revision(const Library &Lib) const {
  auto It = Revisions.find(Lib.Key);
  if (It == Revisions.end())
    return std::nullopt;
  return It->second;
}

bool Options::isEnabled(const Rule &R) const {
  return !matchesAny(Disable, R.Name) &&
         (R.OnByDefault || matchesAny(Enable, R.Name));
}

} // namespace tilelint
