// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ast/ck/RowChecker.h"
#include "ast/ck/Edits.h"
#include "ast/ck/GPUDependence.h"
#include "report/ck/RepairText.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace tilelint::ck {

/// The most general use of which \p U is an instance and which already has the
/// violation \p V. That is where the fault was written.
static const Use &ownerOf(const Violation &V, Platform On, const Use &U,
                          Sharing &Text) {
  Violation Same;
  for (const Use *General : Text.sharers(U, V.Suspect))
    if (!isComplete(General->Set) &&
        isBroken(*V.Broken, V.In, General->Set, On, Same) &&
        Text.generalizes(*General, U))
      return *General;
  // Of several identical uses, the first stands for all.
  for (const Use *Earlier : Text.sharers(U, V.Suspect))
    if (Earlier->Set == U.Set && Text.generalizes(*Earlier, U))
      return *Earlier;
  return U;
}

Instance RowChecker::withoutGPUDependence(const Sharing &Text, const Use &U) {
  Instance Set = U.Set;
  if (!In.isDevicePass())
    for (Param P : signatureOf(Set.family()).members())
      if (Set[P].isKnown() && dependsOnGPU(Text.originOf(U, P), Source))
        Set[P] = Value::unknown();
  return Set;
}

/// A rule on the template as a whole also fails for a list of nothing but
/// parameters, as in a trait. That is no instance.
static bool hasSuspect(const Violation &V, const Instance &Set) {
  return Set[V.Suspect].isKnown() || Set[V.Suspect].isOmitted();
}

void RowChecker::check(const Row &Of, const Use &U) {
  Verdict Found = In.verdictOn(U.Set);
  if (Found.empty())
    return;
  std::unique_ptr<State> &Known = States[&Of];
  if (!Known)
    Known = std::make_unique<State>(State{Sharing(Of, Origins)});

  Instance Set = withoutGPUDependence(Known->Text, U);
  if (!(Set == U.Set))
    Found = In.verdictOn(Set);
  const auto *First = llvm::find_if(Found, [&](const Violation &V) {
    return TU.Out.options().isEnabled(*V.Broken) && hasSuspect(V, Set);
  });
  if (First == Found.end())
    return;
  const Use &Owner = ownerOf(*First, Found.platform(), U, Known->Text);
  if (Known->Reported.insert(&Owner).second)
    report({Owner, Set, Found}, U, Known->Text);
}

/// The argument to put a finding on: one that the repair changes, and that the
/// user wrote.
static Param subjectOf(const Violation &V, ArrayRef<Offer> Offers, const Use &U,
                       const Sharing &Text, const SourceManager &SM) {
  ParamSet Changed =
      Offers.empty() ? ParamSet() : Offers.front().Edits.Changed & V.Reads;
  for (ParamSet Choices :
       {Changed & ParamSet{V.Suspect}, Changed, ParamSet{V.Suspect}, V.Reads})
    for (Param P : Choices)
      if (U.Set[P].isKnown() &&
          !SM.isInSystemHeader(Text.originOf(U, P).Shown.getBegin()))
        return P;
  return V.Suspect;
}

void RowChecker::report(const Fault &Of, const Use &U, Sharing &Text) {
  std::vector<Offer> Offers = chooseOffers(Of, Text, In, TU.Out.options());
  ParamSet Subjects;
  SourceLocation Repaired;
  for (const Violation &V : Of.Found) {
    Param Subject =
        subjectOf(V, Offers, U, Text, TU.Context.getSourceManager());
    // Two rules that one argument breaks are one fault.
    if (Subjects.contains(Subject))
      continue;
    Subjects.insert(Subject);
    Finding F = word(V, Subject, Of, U, Text);
    if (!TU.Out.wants(F))
      continue;
    // The edits pass the rules only together, so one finding has them all.
    if (Repaired.isInvalid())
      addOffers(Offers, Subject, Of, Text, F);
    else if (!Offers.empty())
      F.Notes.push_back(
          {Repaired, "the repair that is given here covers this too"});
    if (Repaired.isInvalid())
      Repaired = F.location();
    TU.Out.report(F);
  }
}

Finding RowChecker::word(const Violation &V, Param Subject, const Fault &Of,
                         const Use &U, const Sharing &Text) const {
  const Origin &O = Text.originOf(U, Subject);
  Platform On = Of.Found.platform();
  Wording Words = describe(V, Of.Set, On, Subject);
  Finding F{V.Broken, O.Shown, std::string(Words.Message.view()),
            {},       {},      O.Enclosing};

  std::string Effect(describeEffect(V, Words, infoOf(On.GPU).Name).view());
  Setting Known = In.settingFor(Of.Set);
  if (!(Known.Targets | Known.WholeList).contains(On.GPU) &&
      V.Happens != Effect::Ignored)
    Effect += ", and it works on no other target";
  F.Notes.push_back({F.location(), Effect});
  llvm::append_range(F.Notes, O.Trail);

  // Where the row alone is not at fault, say which use of it is.
  if (&Of.Owner == Text.row().Uses.front() || O.IsPassedIn)
    return F;
  for (Param P : V.Reads) {
    if (const Origin &Other = Text.originOf(U, P); Other.IsPassedIn) {
      F.Notes.push_back({Other.Shown.getBegin(),
                         "in this use, with " + listValues(U.Set, {P})});
      llvm::append_range(F.Enclosing, Other.Enclosing);
      break;
    }
  }
  return F;
}

void RowChecker::addOffers(ArrayRef<Offer> Offers, Param Subject,
                           const Fault &Of, const Sharing &Text,
                           Finding &F) const {
  for (const Offer &One : Offers) {
    const Repair &R = One.Edits;
    EditList Edits;
    if (One.Is != Offer::Kind::Advice)
      for (Param P : R.Changed)
        appendEdits(Text.originOf(Of.Owner, P), Of.Set.family(), P, Of.Set[P],
                    R.Result[P], TU.Context, Edits);
    llvm::sort(Edits, [](const FixItHint &L, const FixItHint &R) {
      return L.RemoveRange.getBegin() < R.RemoveRange.getBegin();
    });

    if (One.Is == Offer::Kind::Automatic) {
      // Clang prints only the edits that are on the finding's own line.
      const Origin &O = Text.originOf(Of.Owner, Subject);
      if (!(R.Changed == ParamSet{Subject}) ||
          O.Edited.getBegin() != O.Shown.getBegin())
        F.Notes.push_back({F.location(), "the fix sets " + listChanges(R)});
      F.Edits = std::move(Edits);
      continue;
    }
    std::string Purpose = One.Keeps.empty()
                              ? "to repair it"
                              : "to keep " + listValues(Of.Set, One.Keeps);
    SourceLocation Where =
        Edits.empty() ? F.location() : Edits.front().RemoveRange.getBegin();
    F.Notes.push_back(
        {Where, Purpose + ", set " + listChanges(R), std::move(Edits)});
  }
}

} // namespace tilelint::ck
