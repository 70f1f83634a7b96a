// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "report/ck/Examples.h"
#include "repair/Typical.h"
#include "report/Library.h"
#include "report/ck/ValueText.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace tilelint::ck {

ExampleSet buildExample(const Example &Of, std::string_view Changes) {
  ExampleSet Built{typicalSet(Of.Of), Of.On};
  SmallVector<StringRef> Words;
  SplitString(Changes, Words);
  for (StringRef Word : Words) {
    if (Word.consume_front("target="))
      Built.On.GPU = *targetsNamed(Word).begin();
    else
      cantFail(assign(Built.Set, Word));
  }
  return Built;
}

/// A whole list has some fifty lines, so this shows the ones in \p Shown.
static std::string excerpt(const ExampleSet &Of, ParamSet Shown) {
  Family F = Of.Set.family();
  std::string Out = std::string(templateName(F)) + "<";
  bool Elided = false;
  for (Param P : signatureOf(F).inOrder()) {
    bool Show = Shown.contains(P) && !Of.Set[P].isOmitted();
    if (Show)
      Out += formatv("\n    {0,-16} // {1}",
                     (isSequence(kindOf(P)) ? "S" : "") +
                         display(P, Of.Set[P]) + ",",
                     StringRef(nameOf(F, P)));
    else if (!Elided)
      Out += "\n    ...";
    Elided = !Show;
  }
  return Out + ">";
}

static std::string listFamilies(FamilySet Families) {
  if (Families == AllFamilies)
    return "every `DeviceGroupedConvFwd*` implementation";
  SmallVector<std::string> Names;
  for (Family F : Families)
    Names.push_back("`" + std::string(templateName(F)) + "`");
  return join(Names, ", ");
}

static RulePage describeRule(const Rule &R) {
  if (&R == &ArgumentComment)
    return {listFamilies(AllFamilies), "",
            "    256, // MPerBlock\n    128, // NPerBlock",
            "    256, // BlockSize\n    128, // MPerBlock"};
  const auto &Declared = static_cast<const Check &>(R);
  const Example &Of = Declared.Shows;
  ExampleSet Illegal = buildExample(Of, Of.Illegal),
             Legal = buildExample(Of, Of.Legal);
  ParamSet Shown;
  for (const Violation &V : checkOn(Illegal.Set, Illegal.On))
    if (V.Broken == &Declared)
      Shown = Shown | V.Reads | ParamSet{V.Suspect};
  for (Param P : signatureOf(Of.Of).inOrder())
    if (Illegal.Set[P] != Legal.Set[P])
      Shown.insert(P);

  RulePage Page{listFamilies(Declared.Families),
                formatv("ck={0} target={1}",
                        StringRef(RevisionNames[static_cast<int>(Of.On.Rev)]),
                        StringRef(infoOf(Of.On.GPU).Name)),
                excerpt(Illegal, Shown), excerpt(Legal, Shown)};
  if (Legal.On.GPU != Illegal.On.GPU)
    Page.Legal = formatv("// With target={0}:\n{1}",
                         StringRef(infoOf(Legal.On.GPU).Name), Page.Legal);
  return Page;
}

} // namespace tilelint::ck

const tilelint::Library &tilelint::ckLibrary() {
  static const Library Lib = [] {
    Library CK{
        "ck",
        "Composable Kernel",
        {&ck::ArgumentComment},
        {std::begin(ck::RevisionNames), std::end(ck::RevisionNames)},
        {"gfx908", "gfx90a", "gfx942", "gfx950", "gfx1030", "gfx1100",
         "gfx1151", "gfx1201"},
        [](std::string_view Name) { return !ck::targetsNamed(Name).empty(); },
        ck::describeRule};
    for (ck::Span<ck::Check> Topic : ck::Topics)
      for (const ck::Check &Declared : Topic)
        CK.Rules.push_back(&Declared);
    return CK;
  }();
  return Lib;
}
