// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cktile/rules/Judge.h"
#include "cktile/rules/Geometry.h"

using namespace llvm;

namespace tilelint::cktile {

using ck::Capability;
using ck::Target;
using ck::TargetSet;

ArrayRef<const TileRule *> allTileRules() {
  static const auto All = [] {
    std::vector<const TileRule *> Rules;
    for (ArrayRef<TileRule> Group :
         {warpRules(), pipelineRules(), copyRules(), epilogueRules(),
          attentionRules(), resourceRules(), problemRules()})
      append_range(Rules, make_pointer_range(Group));
    return Rules;
  }();
  return All;
}

/// CK Tile has other policies for GPUs with the wider WMMA.
static constexpr TargetSet Modelled = TargetSet::where([](Target T) {
  return ck::infoOf(T).isKnown() && !ck::infoOf(T).has(Capability::WideWmma);
});

Judge::Judge(const Release &CK, const Options &Opts, TargetSet GPUs,
             TargetSet WholeBuild)
    : CK(CK), GPUs(GPUs & Modelled), WholeBuild(GPUs | WholeBuild),
      HasUnknownGPU(!GPUs.empty() && !GPUs.overlaps(Modelled)) {
  copy_if(allTileRules(), std::back_inserter(Enabled),
          [&](const TileRule *R) { return Opts.isEnabled(*R); });
}

StringRef Judge::obstacle() const {
  return CK.IsTooOld     ? "CK Tile's rules need the CK of 2026 or a later one"
         : HasUnknownGPU ? "CK Tile's rules do not know this GPU"
                         : "";
}

void Judge::run(Checker &C, bool OnlyCompile) const {
  C.Sizes = Sizes;
  // The first rule bounds the numbers, without which others could overflow.
  C.Current = &warpRules().front();
  warpRules().front().Check(C);
  if (C.Fault && !is_contained(Enabled, C.Current))
    return C.Fault.reset();
  for (const TileRule *R : Enabled) {
    if (C.Fault)
      return;
    if (R == &warpRules().front() || !R->For.contains(C.Set.family()) ||
        (R->IsQuery && !Sizes))
      continue;
    C.Current = R;
    C.restart();
    R->Check(C);
    if (OnlyCompile && C.Fault && C.Fault->Happens != Effect::DoesNotCompile)
      C.Fault.reset();
  }
}

bool Judge::multiplies(const Config &Set, Target GPU) const {
  Checker C(Set, CK, GPU);
  WarpGemm Wanted =
      warpGemmOf(C, Attentions.contains(Set.family()) ? Field::WarpTileM0
                                                      : Field::WarpTileM);
  return !Modelled.contains(GPU) || C.isBlind() ||
         hasInstruction(C.GPU, Wanted);
}

std::optional<Violation> Judge::faultOf(const Config &Set,
                                        bool WantsWords) const {
  auto Multiplies = [&](Target GPU) { return multiplies(Set, GPU); };
  auto FaultOn = [&](Target GPU, bool OnlyCompile) {
    Checker C(Set, CK, GPU, WantsWords);
    run(C, OnlyCompile);
    if (WantsWords && C.Fault && C.Fault->Happens == WrongResults) {
      Checker Rest(Set, CK, GPU, /*WantsWords=*/false);
      run(Rest, /*OnlyCompile=*/true);
      if (Rest.Fault)
        C.Fault->Happens = DoesNotCompile;
    }
    return C.Fault;
  };
  if (!obstacle().empty())
    return std::nullopt;
  bool RunsSomewhere = false;
  for (Target GPU : WholeBuild)
    RunsSomewhere |= Multiplies(GPU);
  for (Target GPU : GPUs)
    if (auto Fault = FaultOn(GPU, RunsSomewhere && !Multiplies(GPU)))
      return Fault;
  if (!GPUs.empty())
    return std::nullopt;

  std::optional<Violation> First;
  for (Target GPU : Modelled) {
    if (!Multiplies(GPU))
      continue;
    std::optional<Violation> Fault = FaultOn(GPU, /*OnlyCompile=*/false);
    if (!Fault)
      return std::nullopt;
    if (!First)
      First = std::move(Fault);
  }
  return First ? First : FaultOn(Modelled.front(), /*OnlyCompile=*/false);
}

FieldSet Judge::unjudged(const Config &Set) const {
  Checker C(Set, CK, gpusOf(Set).front(), /*WantsWords=*/false);
  run(C);
  C.restart();
  for (Field F : {Field::Kernel, Field::Pipeline, Field::Epilogue})
    C[F];
  return C.Unjudged;
}

TargetSet Judge::gpusOf(const Config &Set) const {
  if (!GPUs.empty())
    return GPUs;
  for (Target GPU : Modelled) {
    Checker C(Set, CK, GPU, /*WantsWords=*/false);
    run(C);
    if (!C.Fault)
      return GPU;
  }
  return Modelled.front();
}

std::string describeEffect(const Violation &V) {
  constexpr const char *Formats[] = {
      "it does not compile for {0}",
      "on {0} it compiles, and the results are wrong",
      "on {0} it compiles, and the results are wrong now and then",
      "on {0} it compiles, and cannot be launched",
      "on {0} the kernel multiplies nothing, if it compiles",
      "on {0} it is refused, or the results are wrong"};
  return formatv(Formats[static_cast<int>(V.Happens)],
                 StringRef(ck::infoOf(V.GPU).Name));
}

} // namespace tilelint::cktile
