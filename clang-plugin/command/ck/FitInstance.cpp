// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What `fit` says of an instance of CK's device templates.

#include "ck/text/Derived.h"
#include "ck/text/ValueText.h"
#include "command/ck/FitReport.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace tilelint::ck;

namespace tilelint {

static std::string summary(const Fitting &F) {
  const TemplateInfo &Info = F.Set.info();
  StringRef Name = Info.Name;
  for (StringRef Prefix :
       {"DeviceGroupedConvFwd", "MultipleABD_", "MultipleD_", "Device"})
    Name.consume_front(Prefix);
  auto Show = [&](Param P) { return display(P, F.Set[P]); };
  std::string Out = formatv(
      "{0} {1}x{2}x{3}", Name, Show(Param::MPerBlock), Show(Param::NPerBlock),
      Show(Info.has(Param::K0PerBlock) ? Param::K0PerBlock : Param::KPerBlock));
  Reader R(F.Set, {});
  SmallVector<Param> Telling = {inputType(R), inputLayout(R), Param::ConvSpec};
  if (Info.has(Trait::Gemm))
    Telling.append({Param::BLayout, Param::GemmSpec});
  for (Param P : Telling)
    if (F.Set[P].isKnown() && !F.Assumed.contains(P))
      Out += " " + Show(P);
  return Out;
}

static std::string assignments(const Instance &Set, ArrayRef<Param> Which) {
  return join(map_range(Which,
                        [&](Param P) {
                          return std::string(Set.info().nameOf(P)) + "=" +
                                 display(P, Set[P]);
                        }),
              " ");
}

static std::string pipelineOf(const Instance &Set) {
  SmallVector<std::string> Words;
  for (Param P : {Param::Scheduler, Param::BlockPipeline, Param::LoopScheduler,
                  Param::GridPipeline})
    if (Value V = valueOf(Set, P); Set.info().has(P) && V.isKnown())
      Words.push_back(display(P, V));
  return join(Words, " ");
}

std::optional<ListedFitting>
tryInstance(const Record &Origin, const Options &Opts, const Problem &Sizes) {
  std::optional<BuiltInstance> Written = unpack(Origin.Contents);
  if (!Written)
    return std::nullopt;
  auto F = std::make_shared<Fitting>(Opts, Sizes, *Written);
  const TemplateInfo &Info = F->Set.info();
  ListedFitting Listed{static_cast<const Standing &>(*F),
                       Origin,
                       std::string(Info.Name),
                       summary(*F),
                       pipelineOf(F->Set),
                       any_of(F->Found.Findings, [](const rows::Objection &R) {
                         return R.Broken == &ProblemTypeRule;
                       })};
  for (Param P : F->Assumed)
    Listed.Assumed.emplace_back(Info.nameOf(P), display(P, F->Set[P]));
  Listed.DescribeRepair = [F] {
    std::optional<Instance> Repaired = F->repair();
    return Repaired
               ? assignments(*Repaired, rows::differences(F->Set, *Repaired))
               : "";
  };
  Listed.WriteRepair = [F](json::OStream &Out) {
    rows::writeRepair(Out, F->Set, F->repair());
  };
  return Listed;
}

} // namespace tilelint
