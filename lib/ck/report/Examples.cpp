// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/report/Examples.h"
#include "ck/Templates.h"
#include "ck/repair/Typical.h"
#include "ck/text/ValueText.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace tilelint::ck {

ExampleSet buildExample(const Twine &Words) {
  std::string Whole = Words.str();
  auto Refuse = [&](const Twine &Why) {
    report_fatal_error("the example \"" + Whole + "\" is wrong: " + Why,
                       /*gen_crash_diag=*/false);
  };
  auto [Name, Rest] = getToken(Whole);
  const auto *Info =
      find_if(allTemplates(), [Name = Name](const TemplateInfo *Each) {
        return Name == StringRef(Each->ShortName);
      });
  if (Info == allTemplates().end())
    Refuse("no template has the short name '" + Name + "'");

  ExampleSet Built{typicalSet(**Info), {}};
  Built.Env.CK = ReleaseRange(DefaultRelease).with((*Info)->Since).Newest;
  SmallVector<StringRef> Changes;
  SplitString(Rest, Changes);
  for (StringRef Word : Changes) {
    if (Word.consume_front("target=")) {
      if (targetsNamed(Word).empty())
        Refuse("there is no target '" + Word + "'");
      Built.Env.GPU = targetsNamed(Word).front();
    } else if (Word.consume_front("ck=")) {
      if (!revisionNamed(Word))
        Refuse("there is no revision '" + Word + "'");
      Built.Env.CK = revisionNamed(Word)->releases().Newest;
    } else if (Expected<Param> P = assign(Built.Set, Word); !P) {
      Refuse(toString(P.takeError()));
    }
  }
  return Built;
}

ExampleSet buildExample(const Rule &R, std::string_view Changes) {
  return buildExample(Twine(R.Given) + " " + R.Options + " " + Changes);
}

ExampleProblem buildProblem(const ProblemRule &R, StringRef Half) {
  size_t Target = Half.find(" target=");
  return {buildExample(R, Half.substr(Target)), Half.substr(0, Target)};
}

/// A whole list has some fifty lines, so this shows the ones in \p Shown.
static std::string excerpt(const Instance &Set, ParamSet Shown) {
  std::string Out = std::string(Set.info().Name) + "<";
  bool Elided = false;
  for (Param P : paramsInOrder(Set.info(), Release::all())) {
    bool Show = Shown.contains(P) && !Set[P].isOmitted();
    if (Show)
      Out +=
          formatv("\n    {0,-16} // {1}",
                  (isSequence(kindOf(P)) ? "S" : "") + display(P, Set[P]) + ",",
                  StringRef(Set.info().nameOf(P)));
    else if (!Elided)
      Out += "\n    ...";
    Elided = !Show;
  }
  return Out + ">";
}

/// \p RulesOf gives the rules that a template has.
template <typename RuleType>
static std::string
listTemplates(const RuleType &R,
              Span<const RuleType *> (*RulesOf)(const TemplateInfo &)) {
  auto Applies = [&](const TemplateInfo &Info) {
    return is_contained(RulesOf(Info), &R) &&
           any_of(Revisions, [&](const Revision &Each) {
             return R.Templates.admit(
                 Reader(Instance(Info), {Each.releases().Newest}));
           });
  };
  SmallVector<std::string> Parts;
  for (Family Kin : EnumSet<Family>::all()) {
    SmallVector<std::string> Names;
    size_t Members = 0;
    for (const TemplateInfo *Info : allTemplates()) {
      if (familyOf(*Info) != Kin || Info->has(Trait::Retired))
        continue;
      ++Members;
      if (Applies(*Info))
        Names.push_back("`" + std::string(Info->Name) + "`");
    }
    // A longer list is of no use to a reader.
    constexpr size_t MaxNames = 8;
    if (Names.size() == Members)
      Parts.push_back(("every " + nameOf(Kin)).str());
    else if (Names.size() > MaxNames)
      Parts.push_back(
          formatv("{0} of the {1} {2}s", Names.size(), Members, nameOf(Kin)));
    else
      append_range(Parts, Names);
  }
  return join(Parts, ", ");
}

static std::string sourceOf(const Instance &Set) {
  SmallVector<StringRef> Pieces;
  std::string Spelled = spell(Set);
  StringRef(Spelled).split(Pieces, UnknownType);
  return (Pieces.size() > 1 ? "struct YourType;\n" : "") +
         ((Set.info().has(Param::ConvSpec) ? "using Conv = "
                                           : "using Gemm = ") +
          join(Pieces, "YourType") + ";\n");
}

RulePage pageOf(const Rule &R, ParamSet Shown) {
  ExampleSet Illegal = buildExample(R, R.Illegal),
             Legal = buildExample(R, R.Legal);
  Shown = Shown | ParamSet::where(
                      [&](Param P) { return Illegal.Set[P] != Legal.Set[P]; });
  RulePage Page{std::string(R.AppliesTo), excerpt(Illegal.Set, Shown),
                excerpt(Legal.Set, Shown), sourceOf(Illegal.Set)};
  if (Legal.Env.GPU != Illegal.Env.GPU)
    Page.Legal = formatv("// With target={0}:\n{1}",
                         StringRef(infoOf(Legal.Env.GPU).Name), Page.Legal);
  return Page;
}

RulePage pageOf(const ArgumentRule &R) {
  ExampleSet Illegal = buildExample(R, R.Illegal);
  ParamSet Shown;
  for (const Violation &V : checkOn(Illegal.Set, Illegal.Env))
    if (V.Broken == &R)
      Shown = Shown | V.Reads | V.Suspect;
  RulePage Page = pageOf(R, Shown);
  Page.AppliesTo = listTemplates(R, argumentRulesOf);
  return Page;
}

RulePage pageOf(const ProblemRule &R) {
  Instance Set = buildExample(R).Set, Typical = typicalSet(Set.info());
  ParamSet Shown =
      ParamSet::where([&](Param P) { return Set[P] != Typical[P]; });
  auto WithProblem = [&](StringRef Half) {
    auto [Sizes, Target] = Half.split(" target=");
    return (excerpt(Set, Shown) + "\n// --problem \"" + Sizes + "\"" +
            (Target.empty() ? "" : " --target=") + Target)
        .str();
  };
  return {listTemplates(R, problemRulesOf), WithProblem(R.Illegal),
          WithProblem(R.Legal), sourceOf(Set), std::string(R.Illegal)};
}

} // namespace tilelint::ck
