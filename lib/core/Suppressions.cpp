// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/Suppressions.h"
#include "core/Catalog.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/GlobPattern.h"

using namespace llvm;

namespace tilelint {

static size_t nextLine(StringRef Text, size_t Offset) {
  size_t End = Text.find_first_of("\r\n", Offset);
  if (End == StringRef::npos)
    return Text.size();
  return End + (Text.substr(End).starts_with("\r\n") ? 2 : 1);
}

static bool matches(StringRef Pattern, StringRef Name) {
  std::optional<GlobPattern> Glob =
      expectedToOptional(GlobPattern::create(Pattern));
  return Glob && Glob->match(Name);
}

/// As in clang-tidy, a glob with "-" takes nothing away. The short names of
/// our options work too.
static bool selects(std::optional<StringRef> Rules, StringRef Name) {
  return !Rules || any_of(split(*Rules, ','), [&](StringRef Item) {
    Item = Item.trim();
    return !Item.starts_with("-") &&
           (matches(Item, Name) || matches(fullRuleName(Item), Name));
  });
}

static bool sameRules(std::optional<StringRef> A, std::optional<StringRef> B) {
  auto Squeezed = [](StringRef Rules) {
    std::string Text = Rules.str();
    erase_if(Text, isSpace);
    return Text;
  };
  return A && B ? Squeezed(*A) == Squeezed(*B) : A == B;
}

Suppressions::Suppressions(StringRef Text) {
  constexpr llvm::StringLiteral Marker = "NOLINT";
  std::vector<Region> Open;
  size_t LineBegin = 0, LineEnd = 0;
  for (size_t At = Text.find(Marker); At != StringRef::npos;
       At = Text.find(Marker, At + Marker.size())) {
    while (LineEnd <= At)
      LineBegin = std::exchange(LineEnd, nextLine(Text, LineEnd));
    StringRef Rest = Text.slice(At + Marker.size(), LineEnd);
    StringRef Kind = Rest.take_while(isAlpha);
    Rest = Rest.drop_front(Kind.size());
    std::optional<StringRef> Rules;
    if (Rest.consume_front("(") && Rest.contains(')'))
      Rules = Rest.split(')').first;

    if (Kind.empty()) {
      Lines.push_back({LineBegin, LineEnd, Rules});
    } else if (Kind == "NEXTLINE") {
      Lines.push_back({LineEnd, nextLine(Text, LineEnd), Rules});
    } else if (Kind == "BEGIN") {
      Open.push_back({At, At, Rules});
    } else if (Kind == "END") {
      auto Match = find_if(reverse(Open), [&](const Region &Start) {
        return sameRules(Start.Rules, Rules);
      });
      if (Match == Open.rend())
        continue;
      Blocks.push_back({Match->Begin, At, Rules});
      Open.erase(std::next(Match).base());
    }
  }
  sort(Lines, [](const Region &A, const Region &B) { return A.End < B.End; });
}

bool Suppressions::covers(size_t Offset, StringRef RuleName) const {
  for (auto Line = partition_point(
           Lines, [&](const Region &R) { return R.End <= Offset; });
       Line != Lines.end() && Line->Begin <= Offset; ++Line)
    if (selects(Line->Rules, RuleName))
      return true;
  return any_of(Blocks, [&](const Region &R) {
    return R.Begin <= Offset && Offset < R.End && selects(R.Rules, RuleName);
  });
}

} // namespace tilelint
