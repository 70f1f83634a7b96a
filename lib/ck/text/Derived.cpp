// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/text/Derived.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace tilelint::ck {

static std::string describeWaves(Reader &R) {
  if (R.has(Trait::Dl))
    return formatv("{0} of {1} threads",
                   divideCeil(R[Param::BlockSize], R.gpu().WaveSize),
                   R.gpu().WaveSize);
  Tiling T(R);
  if (!T.exists())
    return "none fit the tile";
  return formatv(
      "{0} x {1} of {2} threads, each {3} x {4} instructions of {5}x{6}",
      T.waves(SideA), T.waves(SideB), waveSize(R), T.repeat(SideA),
      T.repeat(SideB), T.instruction(SideA), T.instruction(SideB));
}

std::vector<DerivedValue> derivedValues(const Instance &Set, Platform Env) {
  std::vector<DerivedValue> Values;
  auto Add = [&](std::string_view Name, std::string (*Compute)(Reader &)) {
    Reader R(Set, Env);
    std::string Shown = Compute(R);
    Values.push_back({Name, R.hasGuessed() ? "unknown" : Shown});
  };
  Add("waves", describeWaves);
  if (Set.info().has(Trait::Matrix))
    Add("KPack", [](Reader &R) { return std::to_string(kPack(R)); });
  Add("LDS bytes", [](Reader &R) {
    return formatv("{0} of {1}", ldsBytes(R), R.gpu().LdsBytes).str();
  });
  return Values;
}

std::string describeMissingKernels(const Instance &Set, const Setting &Build,
                                   bool IsListed) {
  TargetSet Missing, Running;
  for (Target T : KnownTargets)
    (judge(Set, Setting::forList(Build.CK, T)).empty() ? Running : Missing)
        .insert(T);
  Missing = Missing & (Build.Targets | Build.WholeList);
  if (Missing.empty() || Running.empty())
    return "";
  std::string Out(
      formatText("It does not run on {}, only on {}.", Missing, Running)
          .view());
  if (IsListed && judge(Set, {Build.CK, Missing}).empty())
    Out += " In a list that is normal: CK chooses a row at run time.";
  return Out;
}

} // namespace tilelint::ck
