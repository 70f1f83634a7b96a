// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/report/ListChecker.h"
#include "ck/Templates.h"
#include "ck/fix/Edits.h"
#include "ck/repair/PossibleUses.h"
#include "ck/report/OutputOperation.h"
#include "ck/text/RepairText.h"
#include "ck/text/ValueText.h"
#include "core/origin/Variation.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace tilelint::ck {

/// The most general use of which \p U is an instance and which already has the
/// violation \p V. That is where the fault was written.
static const Use &
ownerOf(const Violation &V, Platform Env, const Use &U, Sharing &Text,
        llvm::function_ref<const Verdict &(const Use &)> VerdictOn) {
  auto HasIt = [&](const Use &General) {
    Violation Same;
    return isBroken(*V.Broken, V.Area, {General.Set, Env}, Same) ||
           llvm::any_of(VerdictOn(General), [&](const Violation &Other) {
             return Other.Broken == V.Broken;
           });
  };
  for (const Use *General : Text.sharers(U, V.Suspect))
    if (!isComplete(General->Set) && Text.generalizes(*General, U) &&
        HasIt(*General))
      return *General;
  // Of several identical uses, the first stands for all.
  for (const Use *Earlier : Text.sharers(U, V.Suspect))
    if (Earlier->Set == U.Set && Text.generalizes(*Earlier, U))
      return *Earlier;
  return U;
}

Instance ListChecker::withoutGPUDependence(const Sharing &Text, const Use &U) {
  Instance Set = U.Set;
  if (!All.build().isDevicePass())
    for (Param P : Set.params())
      if (Set[P].isKnown() &&
          dependsOnGPU(Text.originOf(U, P), All.Names, All.Text))
        Set[P] = Value::unknown();
  return Set;
}

/// A rule on the template as a whole also fails for a list of nothing but
/// parameters, as in a trait. That is no instance.
static bool hasSuspect(const Violation &V, const Instance &Set) {
  return Set[V.Suspect].isKnown() || Set[V.Suspect].isOmitted();
}

ListChecker::State &ListChecker::stateOf(const WrittenList &List) {
  std::unique_ptr<State> &Known = States[&List];
  if (!Known)
    Known = std::make_unique<State>(State{Sharing(List, All.Traced)});
  return *Known;
}

/// Equal for equal sets, in all the processes of a run.
static uint64_t fingerprintOf(const Instance &Set) {
  uint64_t Hash = llvm::hash_value(StringRef(Set.info().Name));
  for (Param P : Set.params())
    Hash = llvm::hash_combine(
        Hash, Set[P].isKnown(),
        llvm::hash_combine_range(Set[P].begin(), Set[P].end()));
  return Hash;
}

bool ListChecker::checkEarly(const WrittenList &List, const Use &U) {
  // Whether it is listed is not known yet, and matters only for harmless
  // faults.
  Verdict Found = All.build().verdictOn(U.Set, /*IsListed=*/true);
  if (Found.empty() || All.Uses.isNeverBuilt(U, stateOf(List).Text))
    return true;
  // With fail-fast, Clang is not to read the rest.
  if (!All.TU.Out.options().failFast())
    for (Param P : U.Set.params())
      if (U.Set[P].isKnown() && stateOf(List).Text.originOf(U, P).AwaitsRest)
        return false;
  judge(List, U, All.Uses.isListed(List));
  return true;
}

void ListChecker::check(const WrittenList &List, const Use &U) {
  const Build &Compile = All.build();
  if (Compile.verdictOn(U.Set, /*IsListed=*/false).empty())
    checkOutputOperation(All, List, U);
  else if (!All.Uses.isNeverBuilt(U, stateOf(List).Text))
    judge(List, U, All.Uses.isListed(List));
  if (All.TU.Out.wantsLegalUses() && U.Id.Specialization &&
      Compile.mayRunSomewhere(U.Set))
    All.TU.Out.legal(U.Id.anchor(), fingerprintOf(U.Set));
}

void ListChecker::judge(const WrittenList &List, const Use &U, bool IsListed) {
  State &Known = stateOf(List);
  Instance Set = representativeOf(withoutGPUDependence(Known.Text, U),
                                  All.build().settingFor(U.Set, IsListed));
  Verdict Found = All.build().verdictOn(Set, IsListed);
  const auto *First = llvm::find_if(Found, [&](const Violation &V) {
    return All.TU.Out.options().isEnabled(*V.Broken) && hasSuspect(V, U.Set);
  });
  if (First == Found.end())
    return;
  const Use &Owner =
      ownerOf(*First, Found.platform(), U, Known.Text,
              [&](const Use &General) -> const Verdict & {
                auto [Entry, IsNew] = Known.Verdicts.try_emplace(&General);
                if (IsNew)
                  Entry->second = All.build().verdictOn(General.Set, IsListed);
                return Entry->second;
              });
  // The repair of one twin is for all of them.
  for (const Use *Other : Known.Text.sharers(U, First->Suspect))
    if (Violation Same; Other != &Owner && Known.Reported.contains(Other) &&
                        Known.Text.areTwins(*Other, Owner) &&
                        isBroken(*First->Broken, First->Area,
                                 {Other->Set, Found.platform()}, Same))
      return;
  if (Known.Reported.insert(&Owner).second)
    report({Owner, Set, Found, IsListed}, U, Known.Text);
}

/// The argument to put a finding on: one that the user wrote, and that they
/// want kept or else the repair changes.
static Param subjectOf(const Violation &V, ArrayRef<Offer> Offers,
                       const Use &Owner, const Use &U, const Sharing &Text,
                       const SourceManager &SM) {
  ParamSet Changed =
      Offers.empty() ? ParamSet() : Offers.front().Edits.Changed & V.Reads;
  ParamSet Kept = Offers.empty() ? ParamSet() : Offers.front().Keeps & V.Reads;
  // What a template is given is each caller's own choice.
  ParamSet Given = ParamSet::where([&](Param P) {
    return V.Reads.contains(P) && isSize(P) && Owner.Set[P].isKnown() &&
           Text.originOf(Owner, P).IsPassedIn;
  });
  for (ParamSet Choices :
       {Kept, Changed & Given & V.Suspect, Changed & Given, Given & V.Suspect,
        Given, Changed & V.Suspect, Changed, ParamSet{V.Suspect}, V.Reads})
    for (Param P : Choices)
      if (U.Set[P].isKnown() &&
          !SM.isInSystemHeader(Text.originOf(U, P).Shown.getBegin()))
        return P;
  return V.Suspect;
}

void ListChecker::report(const FaultyUse &Defect, const Use &U, Sharing &Text) {
  std::vector<Offer> Offers = chooseOffers(Defect, Text, All);
  const Unit &TU = All.TU;
  ParamSet Subjects;
  SourceLocation Repaired;
  for (const Violation &V : Defect.Found) {
    Param Subject = subjectOf(V, Offers, Defect.Owner, U, Text,
                              TU.Context.getSourceManager());
    // Two rules that one argument breaks are one fault.
    if (Subjects.contains(Subject))
      continue;
    Subjects.insert(Subject);
    Finding F = word(V, Subject, Defect, U, Text);
    F.Values = knownValues(Defect.Owner.Set);
    if (!TU.Out.wants(F))
      continue;
    // The edits pass the rules only together, so one finding has them all.
    if (Repaired.isInvalid())
      addOffers(Offers, Subject, Defect, Text, F);
    else if (!Offers.empty())
      F.Notes.push_back(
          {Repaired, "the repair that is given here covers this too"});
    if (Repaired.isInvalid())
      Repaired = F.location();
    TU.Out.report(F);
  }
}

/// No argument can help, so the finding is on the template's name.
Finding ListChecker::wordWrongTemplate(const Violation &V,
                                       const FaultyUse &Defect, const Use &U,
                                       const Origin &Numbers) const {
  const TemplateInfo &Written = Defect.Set.info();
  Release CK = Defect.Found.platform().CK;
  Setting Known = All.build().settingFor(Defect.Set, Defect.IsListed);
  TargetSet GPUs = Known.WholeList.empty()
                       ? TargetSet{Defect.Found.platform().GPU}
                       : Known.WholeList;
  constexpr ParamSet TensorParams = {
      Param::DsDataType, Param::ScaleBlockK, Param::IsInputGemm,
      Param::ReduceAccDataType, Param::NormCluster};
  std::vector<StringRef> Running;
  for (const TemplateInfo *Other : allTemplates())
    if (CK.contains(Other->Since) && familyOf(*Other) == familyOf(Written) &&
        // Among the many GEMMs, only those that take the same tensors.
        (!Written.has(Trait::Gemm) ||
         (Other->Parameters.members() & TensorParams) ==
             (Written.Parameters.members() & TensorParams)) &&
        Other->has(Trait::Retired) == Written.has(Trait::Retired) &&
        targetsRunning(*Other, CK, GPUs).overlaps(GPUs))
      Running.push_back(Other->Name);

  SourceLocation Name = All.Source.nameOf(U.Id);
  Finding F{
      V.Broken,
      CharSourceRange::getTokenRange(
          Name.isValid() ? Name : Numbers.Enclosing.front()),
      std::string(formatText("{} has no kernel for {}, as it runs only on {}",
                             Written.Name, GPUs, targetsRunning(Written, CK))
                      .view()),
      {},
      {},
      Numbers.Enclosing};
  constexpr size_t MaxNamed = 3;
  llvm::sort(Running, [&](StringRef A, StringRef B) {
    return std::pair(A.edit_distance(Written.Name), A) <
           std::pair(B.edit_distance(Written.Name), B);
  });
  if (!Running.empty())
    F.Notes.push_back(
        {F.location(),
         "the nearest templates that run there: " +
             llvm::join(ArrayRef(Running).take_front(MaxNamed), ", ")});
  return F;
}

Finding ListChecker::word(const Violation &V, Param Subject,
                          const FaultyUse &Defect, const Use &U,
                          const Sharing &Text) const {
  const Origin &O = Text.originOf(U, Subject);
  Platform Env = Defect.Found.platform();
  if (!runsOn(Defect.Set.info(), Env))
    return wordWrongTemplate(V, Defect, U, O);
  Wording Words = describe(V, Defect.Set, Env, Subject);
  Finding F{V.Broken, O.Shown, std::string(Words.Message.view()),
            {},       {},      O.Enclosing};

  std::string Effect(describeEffect(V, Words, Env).view());
  Setting Known = All.build().settingFor(Defect.Set, Defect.IsListed);
  if (!(Known.Targets | Known.WholeList).contains(Env.GPU) &&
      V.Happens != Effect::Ignored)
    Effect += ", and it works on no other target";
  F.Notes.push_back({F.location(), Effect});
  llvm::append_range(F.Notes, O.Trail);

  // Where the row alone is not at fault, say which use of it is.
  if (&Defect.Owner == Text.list().Uses.front() || O.IsPassedIn)
    return F;
  for (Param P : V.Reads) {
    if (!U.Set[P].isKnown())
      continue;
    const Origin &Other = Text.originOf(U, P);
    F.Use = Other.chosenAt();
    if (F.Use.isInvalid())
      continue;
    F.Notes.push_back({F.Use, "in this use, with " + listValues(U.Set, {P})});
    llvm::append_range(F.Enclosing, Other.Enclosing);
    F.Enclosing.push_back(F.Use);
    break;
  }
  return F;
}

void ListChecker::addOffers(ArrayRef<Offer> Offers, Param Subject,
                            const FaultyUse &Defect, const Sharing &Text,
                            Finding &F) const {
  for (const Offer &One : Offers) {
    const Repair &R = One.Edits;
    std::string Changes = listChanges(
        Defect.Set, R, One.IsWritable ? Naming::Brief : Naming::Full);
    Fix Change{
        (One.Keeps.empty()
             ? "to repair it"
             : "to keep " + listValues(Defect.Set, One.Keeps, Naming::Brief)) +
            ", change " + Changes,
        {},
        One.Caveat,
        /*IsAlternative=*/&One != &Offers.front()};
    if (One.IsWritable)
      for (Param P : R.Changed)
        appendEdits(Text.originOf(Defect.Owner, P), Defect.Set.info(), P,
                    Defect.Set[P], R.Result[P], All.TU.Context, Change.Edits);
    llvm::sort(Change.Edits, [](const FixItHint &L, const FixItHint &R) {
      return L.RemoveRange.getBegin() < R.RemoveRange.getBegin();
    });

    if (Change.Edits.empty() || Change.safety() == Safety::Unsafe) {
      SourceLocation Where = Change.Edits.empty()
                                 ? F.location()
                                 : Change.Edits.front().RemoveRange.getBegin();
      F.offer(Where, std::move(Change));
      continue;
    }
    Change.Action = "the fix changes " + Changes;
    F.offer(F.location(), std::move(Change));
    // Clang prints the edits that are on the finding's own line by itself.
    const Origin &O = Text.originOf(Defect.Owner, Subject);
    if (R.Changed == ParamSet{Subject} &&
        O.Edited.getBegin() == O.Shown.getBegin())
      F.Notes.pop_back();
  }
}

} // namespace tilelint::ck
