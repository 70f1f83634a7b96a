// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/text/Derived.h"
#include "ck/repair/Quality.h"
#include "llvm/ADT/StringExtras.h"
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

/// How many blocks a compute unit has LDS for.
static Int ldsOccupancy(Reader &R) {
  Int Bytes = ldsBytes(R);
  return Bytes == 0 || R.gpu().LdsBytes == 0 ? R.guess(0)
                                             : R.gpu().LdsBytes / Bytes;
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
  Add("LDS occupancy", [](Reader &R) {
    Int Blocks = ldsOccupancy(R);
    return formatv("{0} block{1} at a time", Blocks, Blocks == 1 ? "" : "s")
        .str();
  });
  Add("accumulators", [](Reader &R) {
    return formatv("{0} registers a thread", accumulators(coreOf(R))).str();
  });
  if (mustSpill(Set, Env))
    Values.back().Shown += ", which must spill";
  return Values;
}

json::Object derivedNumbers(const Instance &Set, Platform Env) {
  json::Object Numbers{{"target", StringRef(infoOf(Env.GPU).Name)},
                       {"spills", mustSpill(Set, Env)}};
  auto Add = [&](StringLiteral Key, auto Compute) {
    Reader R(Set, Env);
    if (json::Value Number = Compute(R); !R.hasGuessed())
      Numbers[Key] = std::move(Number);
  };
  if (Set.info().has(Trait::Matrix)) {
    Add("waves", [](Reader &R) {
      return json::Array{Tiling(R).waves(SideA), Tiling(R).waves(SideB)};
    });
    Add("kpack", [](Reader &R) { return kPack(R); });
  }
  Add("lds_bytes", ldsBytes);
  Add("lds_occupancy", ldsOccupancy);
  Add("accumulators", [](Reader &R) { return accumulators(coreOf(R)); });
  Add("registers", [](Reader &R) { return registersOf(coreOf(R)); });
  return Numbers;
}

std::string summarizeResources(const Instance &Set, const Setting &Build) {
  Platform Env = platformsOf(Set, Build).front();
  Reader R(Set, Env);
  std::string Words = formatv("On {0}, a thread has {1} accumulators{2}, and "
                              "LDS holds {3} of these blocks ({4} bytes each).",
                              StringRef(R.gpu().Name), accumulators(coreOf(R)),
                              mustSpill(Set, Env) ? ", which must spill" : "",
                              ldsOccupancy(R), ldsBytes(R));
  return R.hasGuessed() ? "Its registers and LDS depend on what is not known."
                        : Words;
}

std::string nameReleases(ReleaseRange Range) {
  if (!Revisions[0].releases().Oldest.within(Range.Newest))
    return "older than " + std::string(Revisions[0].Name);
  std::string From(revisionOf(Range.Oldest).Name),
      To(revisionOf(Range.Newest).Name);
  return From == To ? From : From + " to " + To;
}

std::vector<DerivedValue> releaseTraits(const Instance &Set,
                                        ReleaseRange Range) {
  std::vector<DerivedValue> Values;
  auto Add = [&](std::string_view Name, auto Describe) {
    SmallVector<std::string> Answers;
    Range.forEach([&](Release CK) {
      if (std::string One(Describe(Reader(Set, {CK})));
          !is_contained(Answers, One))
        Answers.push_back(One);
    });
    Values.push_back({Name, (Answers.size() > 1 ? "not known: " : "") +
                                join(reverse(Answers), ", or ")});
  };
  if (Set.info().has(Trait::Xdl)) {
    Add("derived repeat count", [](const Reader &R) {
      return derivesRepeat(R) ? R.name(onSide(Param::MRepeat, derivedAxis(R)))
                              : "none";
    });
    Add("32x32 on waves of 32", [](const Reader &R) {
      return R.has(Trait::ReshapesForWave32) ? "reshaped to 16x16"
                                             : "no kernel";
    });
  }
  Add("launch bound",
      [](const Reader &R) { return itostr(launchBound(R)) + " threads"; });
  Add("a kernel that exceeds LDS", [](const Reader &R) {
    return R.has(Trait::SkipsUnfit) ? "is left out" : "fails the build";
  });
  if (Set.info().has(Trait::ChannelsFirst))
    Add("channels-first layouts", [](const Reader &R) {
      return R.has(Trait::InPlace) ? "NGCHW and GKCYX, also in place"
             : R.has(Feature::ChannelsFirstWeights) ? "NGCHW and GKCYX"
             : R.has(Feature::ChannelsFirstImages)  ? "NGCHW only"
                                                    : "none";
    });
  if (Set.info().has(HostCheck::ChecksMergedGroups))
    Add("merged groups", [](const Reader &R) {
      return R.has(HostCheck::MergesChannels) ? "any channels"
                                              : "one channel each";
    });
  return Values;
}

std::string describeMissingKernels(const Instance &Set, const Setting &Build,
                                   bool IsListed) {
  TargetSet Missing, Running;
  for (Target T : KnownTargets)
    if (Build.CK.Newest.contains(infoOf(T).Since) ||
        (Build.Targets | Build.WholeList).contains(T))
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
