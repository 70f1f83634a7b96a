// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/Catalog.h"
#include "core/NearestName.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/GlobPattern.h"

using namespace llvm;

namespace tilelint {

bool implementsLibrary(StringRef Path) {
  return any_of(libraries(), [&](const Library *Each) {
    return Each->IsImplementation(Path);
  });
}

std::vector<const Rule *> allRules() {
  std::vector<const Rule *> Rules;
  for (const Library *Lib : libraries())
    append_range(Rules, Lib->Rules);
  return Rules;
}

std::string fullRuleName(StringRef Name) {
  std::string Lower = Name.lower();
  std::replace(Lower.begin(), Lower.end(), '_', '-');
  bool Complete = Name.starts_with_insensitive(RulePrefix.drop_back()) ||
                  Name.starts_with("*");
  return Complete ? Lower : RulePrefix.str() + Lower;
}

Expected<std::vector<const Rule *>> selectRules(StringRef Pattern) {
  std::string Full = fullRuleName(Pattern);
  std::optional<GlobPattern> Glob =
      expectedToOptional(GlobPattern::create(Full));
  std::vector<const Rule *> Selected;
  std::vector<StringRef> Names;
  for (const Rule *R : allRules()) {
    Names.push_back(R->Name);
    if (Glob && Glob->match(R->Name))
      Selected.push_back(R);
  }
  if (Selected.empty())
    return unknownName("rule", Full, Names, "'tilelint rules' lists them");
  return Selected;
}

} // namespace tilelint
