// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/rows/Assessment.h"
#include "ck/Templates.h"
#include "ck/repair/Repair.h"
#include "ck/rows/RowWriter.h"

using namespace llvm;
using namespace tilelint::ck;

namespace tilelint::rows {

void Assessment::writeFindings(json::OStream &Out) const {
  Out.attributeArray("findings", [&] {
    for (const Objection &R : Findings)
      Out.object([&] {
        Out.attribute("rule", StringRef(R.Broken->Name));
        if (!R.Parameter.empty())
          Out.attribute("parameter", StringRef(R.Parameter));
        Out.attribute("message", StringRef(R.Message));
        if (!R.Note.empty())
          Out.attribute("note", StringRef(R.Note));
      });
  });
}

void Assessor::checkArguments(const Instance &Set, Assessment &Out,
                              bool OnlyIfFatal) const {
  Verdict Found = judge(Set, Build);
  Platform Env = Found.platform();
  for (const Violation &V : Found) {
    if (!Opts.isEnabled(*V.Broken) || (OnlyIfFatal && !preventsRunning(V)))
      continue;
    Wording Words = describe(V, Set, Env, V.Suspect);
    Out.Findings.push_back({V.Broken, Set.info().nameOf(V.Suspect),
                            std::string(Words.Message.view()),
                            std::string(describeEffect(V, Words, Env).view())});
  }
}

Setting Assessor::settingForProblem(const Instance &Set) const {
  // The forward convolutions take the same problems on every GPU.
  if (familyOf(Set.info()) == Family::ConvFwd)
    return Build;
  Release CK = Build.releasesWith(Set.info()).Newest;
  TargetSet GPUs = Build.WholeList.empty() ? Build.Targets : Build.WholeList;
  std::optional<std::pair<bool, size_t>> Least;
  Setting Best = Build;
  for (Target T : GPUs.empty() ? targetsRunning(Set.info(), CK) : GPUs) {
    Setting One = Setting::forList(Build.CK, T);
    size_t Misfits = 0;
    forEachMisfit(Set, One, *Sizes, [&](const Misfit &M) {
      // A refusal of the GPU hides what is wrong with the sizes.
      Misfits += M.Broken->IsDecisive ? 100 : 1;
    });
    std::pair Faults = {any_of(checkOn(Set, {CK, T}), preventsRunning),
                        Misfits};
    if (!Least || Faults < *Least) {
      Least = Faults;
      Best = One;
    }
  }
  return Best;
}

void Assessor::checkProblem(const Instance &Set, Assessment &Out) const {
  if (!Sizes)
    return;
  Out.IsDecided =
      forEachMisfit(Set, settingForProblem(Set), *Sizes, [&](const Misfit &M) {
        if (Opts.isEnabled(*M.Broken))
          Out.Findings.push_back(
              {M.Broken, M.Remedy.isKnown() ? Set.info().nameOf(M.Subject) : "",
               std::string(M.Message.view()), std::string(M.Help.view())});
      });
}

std::optional<Instance> Assessor::repair(const Instance &Set,
                                         ParamSet Kept) const {
  RepairRequest Request = {{Set}, Build, Kept};
  for (const ArgumentRule *Each : argumentRulesOf(Set.info()))
    if (!Opts.isEnabled(*Each))
      Request.Waived.push_back(Each);

  // A remedy may break a rule, and repairing that may call for another remedy.
  constexpr int MaxRounds = 6;
  Instance &Current = Request.Uses.front();
  for (int Round = 0; Round < MaxRounds; ++Round) {
    bool IsRefused = false;
    Instance Before = Current;
    if (Sizes)
      forEachMisfit(Before, settingForProblem(Before), *Sizes,
                    [&](const Misfit &M) {
                      if (!Opts.isEnabled(*M.Broken))
                        return;
                      IsRefused = true;
                      if (!M.Remedy.isKnown() || Kept.contains(M.Subject))
                        return;
                      Current[M.Subject] = M.Remedy;
                      Request.Locked.insert(M.Subject);
                    });
    std::optional<Repair> Legal = findRepair(Request);
    if (!Legal)
      return std::nullopt;
    if (!Sizes || Legal->Result == Before)
      return IsRefused ? std::nullopt : std::optional(Legal->Result);
    Current = Legal->Result;
  }
  return std::nullopt;
}

std::vector<Param> differences(const Instance &From, const Instance &To) {
  std::vector<Param> Changed;
  for (Param P : paramsInOrder(From.info(), Release::all()))
    if (From[P] != To[P])
      Changed.push_back(P);
  return Changed;
}

void writeRepair(json::OStream &Out, const Instance &From,
                 const std::optional<Instance> &To) {
  if (!To)
    return Out.attribute("repair", nullptr);
  const TemplateInfo &Info = From.info();
  Out.attributeObject("repair", [&] {
    for (Param P : differences(From, *To))
      Out.attribute(Info.nameOf(P), argumentJSON(*To, P));
  });
}

} // namespace tilelint::rows
