// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "clangd/proxy/Hints.h"
#include "ck/repair/Candidates.h"
#include "ck/text/Derived.h"
#include "ck/text/Glossary.h"
#include "ck/text/ValueText.h"
#include "llvm/ADT/StringExtras.h"
#include <map>

using namespace llvm;
using namespace tilelint::ck;

namespace tilelint::editor {

static bool isWordCharacter(char C) { return isAlnum(C) || C == '_'; }

static bool hasWord(StringRef Text, StringRef Word) {
  while (!(Text = Text.drop_until(isWordCharacter)).empty()) {
    StringRef Next = Text.take_while(isWordCharacter);
    if (Next.equals_insensitive(Word))
      return true;
    Text = Text.drop_front(Next.size());
  }
  return false;
}

/// The argument with the comments that stand next to it.
static StringRef withComments(StringRef Text, const NamedArgument &A) {
  StringRef Before = Text.take_front(A.Begin).rtrim(" \t"),
            After = Text.substr(A.End).ltrim(" \t,>;");
  size_t Begin = Before.ends_with("*/") ? Before.rfind("/*") : A.Begin;
  size_t Length = After.starts_with("//")   ? After.find('\n')
                  : After.starts_with("/*") ? After.find("*/")
                                            : 0;
  return Text.slice(Begin, After.take_front(Length).end() - Text.begin());
}

json::Array inlayHints(const Document &File, const Annotations &Notes,
                       size_t Begin, size_t End) {
  std::map<size_t, std::string> Labels;
  for (const AnnotatedList &List : Notes.Lists)
    for (const NamedArgument &A : List.Arguments)
      if (Begin <= A.Begin && A.Begin <= End && !Labels.count(A.Begin)) {
        std::string Short = shortName(*List.Info, A.Holds);
        StringRef Said = withComments(File.text(), A);
        Labels[A.Begin] =
            hasWord(Said, List.Info->nameOf(A.Holds)) || hasWord(Said, Short)
                ? ""
                : Short;
      }
  for (const AnnotatedValue &V : Notes.Values)
    // A member says its name itself.
    if (Begin <= V.Begin && V.Begin <= End &&
        !File.text().take_front(V.Begin).rtrim().ends_with("=") &&
        !hasWord(withComments(File.text(), {V.Begin, V.End}), V.Name))
      Labels.try_emplace(V.Begin, V.Name);
  constexpr int ParameterKind = 2;
  json::Array Hints;
  for (const auto &[Offset, Label] : Labels)
    if (!Label.empty())
      Hints.push_back(json::Object{{"position", File.positionOf(Offset)},
                                   {"label", Label + ":"},
                                   {"kind", ParameterKind},
                                   {"paddingRight", true}});
  return Hints;
}

/// Among the values that a repair would try.
static std::string legalValues(ArrayRef<BuiltInstance> Uses, Param P,
                               const Options &Opts) {
  constexpr size_t MaxListed = 12;
  const auto &[Set, Build] = Uses.front();
  std::vector<Candidate> Tried =
      candidatesFor(Set, P, platformsOf(Set, Build).front());
  Tried.insert(Tried.begin(), {Set[P], 0});
  std::vector<ck::Value> Legal;
  for (const Candidate &Next : Tried)
    if (all_of(Uses, [&](BuiltInstance Use) {
          Use.Set[P] = Next.V;
          return none_of(judge(Use.Set, Use.Build), [&](const Violation &V) {
            return Opts.isEnabled(*V.Broken);
          });
        }))
      Legal.push_back(Next.V);
  if (Legal.empty())
    return "No value is legal with the rest unchanged.";
  bool HasMore = Legal.size() > MaxListed;
  Legal.resize(std::min(Legal.size(), MaxListed));
  sort(Legal, [](const ck::Value &A, const ck::Value &B) {
    return std::lexicographical_compare(A.begin(), A.end(), B.begin(), B.end());
  });
  return "Legal with the rest unchanged: " +
         join(map_range(Legal,
                        [&](const ck::Value &V) { return display(P, V); }),
              ", ") +
         (HasMore ? ", ..." : "");
}

static std::optional<Hover>
hoverOnArgument(const Annotations &Notes, size_t Offset, const Options &Opts) {
  std::optional<Hover> Found;
  Param P = {};
  std::vector<BuiltInstance> Uses;
  for (const AnnotatedList &List : Notes.Lists)
    for (const NamedArgument &A : List.Arguments) {
      if (Offset < A.Begin || Offset >= A.End || (Found && A.Holds != P))
        continue;
      P = A.Holds;
      if (!Found)
        Found = {
            A.Begin, A.End, {std::string(List.Info->nameOf(P)), meaningOf(P)}};
      if (List.Built)
        Uses.push_back(*List.Built);
    }
  if (!Found || Uses.empty())
    return Found;
  if (isTuning(P) || isEnumeration(kindOf(P)))
    Found->Lines.push_back(legalValues(Uses, P, Opts));
  const auto &[Set, Build] = Uses.front();
  for (Platform Env : platformsOf(Set, Build)) {
    SmallVector<std::string> Facts;
    for (const DerivedValue &Each : derivedValues(Set, Env))
      Facts.push_back(std::string(Each.Name) + ": " + Each.Shown);
    Found->Lines.push_back("On " + std::string(infoOf(Env.GPU).Name) + ":\n- " +
                           join(Facts, "\n- "));
  }
  return Found;
}

static std::optional<Hover>
hoverOnTile(StringRef Text, const Annotations &Notes, size_t Offset) {
  size_t Begin = Offset;
  while (Begin > 0 && isWordCharacter(Text[Begin - 1]))
    --Begin;
  StringRef Word = Text.substr(Begin).take_while(isWordCharacter);
  // The latest declaration hides the earlier ones.
  for (const pto::TileFacts &Tile : reverse(Notes.Tiles))
    if (Tile.Name == Word && Tile.Begin <= Offset && Offset < Tile.End) {
      Hover Found{Begin, Begin + Word.size(), {Tile.Name}};
      for (StringRef Line : split(Tile.Text, '\n'))
        Found.Lines.emplace_back(Line);
      return Found;
    }
  return std::nullopt;
}

std::optional<Hover> hoverAt(const Document &File, const Annotations &Notes,
                             size_t Offset, const Options &Opts) {
  std::optional<Hover> Found = hoverOnArgument(Notes, Offset, Opts);
  for (const AnnotatedValue &V : Notes.Values)
    if (!Found && V.Begin <= Offset && Offset < V.End) {
      Found = {V.Begin, V.End, {V.Name}};
      append_range(Found->Lines, V.Lines);
    }
  if (!Found)
    Found = hoverOnTile(File.text(), Notes, Offset);
  if (Found)
    erase(Found->Lines, "");
  return Found;
}

std::string escapeMarkdown(StringRef Text) {
  std::string Escaped;
  for (auto [At, C] : enumerate(Text)) {
    char Before = At == 0 ? ' ' : Text[At - 1],
         After = At + 1 == Text.size() ? ' ' : Text[At + 1];
    if (C == '_'   ? !isAlnum(Before) || !isAlnum(After)
        : C == '<' ? !isDigit(After) && After != ' '
                   : StringRef("\\`*[]&~$|#").contains(C))
      Escaped += '\\';
    Escaped += C;
  }
  return Escaped;
}

} // namespace tilelint::editor
