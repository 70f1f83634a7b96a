// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Runs the rules for the GPUs of a build.

#ifndef TILELINT_CKTILE_RULES_JUDGE_H
#define TILELINT_CKTILE_RULES_JUDGE_H

#include "cktile/rules/Checker.h"
#include "core/Options.h"

namespace tilelint::cktile {

/// Each in the order in which they run. A rule may count on those before it.
llvm::ArrayRef<TileRule> warpRules();
llvm::ArrayRef<TileRule> pipelineRules();
llvm::ArrayRef<TileRule> copyRules();
llvm::ArrayRef<TileRule> epilogueRules();
llvm::ArrayRef<TileRule> attentionRules();
llvm::ArrayRef<TileRule> resourceRules();
llvm::ArrayRef<TileRule> problemRules();
llvm::ArrayRef<const TileRule *> allTileRules();

/// Whether the GPU has an instruction for \p Wanted.
bool hasInstruction(const ck::TargetInfo &GPU, const WarpGemm &Wanted);

class Judge {
public:
  /// A config must compile for each of \p GPUs, and be right on those that have
  /// its instruction, of which \p WholeBuild must hold one. Without \p GPUs, it
  /// must be right on some GPU.
  Judge(const Release &CK, const Options &Opts, ck::TargetSet GPUs,
        ck::TargetSet WholeBuild = {});

  /// The first fault. Later rules would mostly repeat it.
  std::optional<Violation> faultOf(const Config &Set,
                                   bool WantsWords = true) const;
  /// The fields whose values keep some rule silent.
  FieldSet unjudged(const Config &Set) const;
  /// Why no rule runs at all. Empty if they do.
  llvm::StringRef obstacle() const;
  /// Those of the build or, if it names none, those that run \p Set.
  ck::TargetSet gpusOf(const Config &Set) const;

  const Release &CK;
  /// Those that the rules know.
  const ck::TargetSet GPUs;
  /// Set to have the queries answered too.
  const ck::Problem *Sizes = nullptr;

private:
  void run(Checker &C, bool OnlyCompile = false) const;
  bool multiplies(const Config &Set, ck::Target GPU) const;

  llvm::SmallVector<const TileRule *, 32> Enabled;
  ck::TargetSet WholeBuild;
  bool HasUnknownGPU;
};

/// What happens, as in "it does not compile for gfx942".
std::string describeEffect(const Violation &V);

} // namespace tilelint::cktile

#endif // TILELINT_CKTILE_RULES_JUDGE_H
