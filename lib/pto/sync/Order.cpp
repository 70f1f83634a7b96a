// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/sync/Order.h"
#include "rules/pto/ascend/Order.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace tilelint::pto {

Order::Order(Kernels &All, const Unit &TU) : All(All), TU(TU), Own(All) {
  Own.OnTrace = [this](Trace Run) {
    Evidence Empty(this->TU.Out.options().isEnabled(ascend::BarrierRule));
    Evidence &Found =
        ByKernel.insert({Run.Kernel, std::move(Empty)}).first->second;
    Traces One;
    One.push_back(std::move(Run));
    Found.add(std::move(One));
    if (Found.needsRoundRun())
      this->All.Run.search()->askForRoundRun();
  };
}

void Order::forEachKernel(Handler Use) const {
  for (const auto &[Kernel, Found] : ByKernel)
    Use(*Kernel, Found);
}

void Order::countUnfollowed() const {
  for (const FunctionDecl *Function : Own.Unrecorded)
    TU.Out.skipped({Function->getLocation(),
                    isKernel(*Function)
                        ? "flags are not followed after compile errors"
                        : "flags are followed only from a __global__ function "
                          "of a device build",
                    Function->getNameAsString(), /*IsPartial=*/true});
}

static std::string signatureOf(const FunctionDecl &Kernel) {
  std::string Name;
  llvm::raw_string_ostream OS(Name);
  Kernel.getNameForDiagnostic(OS, Kernel.getASTContext().getPrintingPolicy(),
                              /*Qualified=*/true);
  return Name + Kernel.getType().getAsString();
}

/// The cube and then each vector core, all with the same inputs.
void Order::followBoth(const Launch &Start, Kernels &Peer,
                       Recorder &PeerRecorder, Evidence &Found) {
  std::string Wanted = signatureOf(*Start.Function);
  auto Twin = llvm::find_if(Peer.Code.Functions, [&](const FunctionDecl *Each) {
    return isKernel(*Each) && signatureOf(*Each) == Wanted;
  });
  if (Twin == Peer.Code.Functions.end())
    return;
  Traces Run;
  Own.OnTrace =
      PeerRecorder.OnTrace = [&](Trace New) { Run.push_back(std::move(New)); };
  for (flow::Search Inputs(2 * Kernels::KernelSteps); Inputs.next();
       Run.clear()) {
    for (size_t Core = 0; Core < 3 && Run.size() == Core; ++Core) {
      bool IsOwn = (Core == 0) == (All.Lib.core() == Headers::Cube);
      Kernels &Next = IsOwn ? All : Peer;
      Next.SubBlock = Core == 2;
      Next.Run.follow(IsOwn ? *Start.Function : **Twin, Inputs, Start.Fixed);
    }
    // A core that does nothing here runs another kernel.
    auto IsIdle = [&](size_t Core) {
      return !Run[Core].has(Step::Work) && !Run[Core].has(Step::Signal) &&
             !Run[Core].has(Step::Await);
    };
    if (Run.size() < 3 || IsIdle(0) || (IsIdle(1) && IsIdle(2)))
      continue;
    for (Trace &Core : Run) {
      Core.Witness = Run.back().Witness;
      // Only one core may have had something to do.
      Core.HasSkippedLoop = Run.back().HasSkippedLoop;
    }
    Found.add(std::move(Run));
    if (Found.needsRoundRun())
      Inputs.askForRoundRun();
  }
}

/// The pass for the vector cores does this. That for the cube does it where the
/// vector cores may have neither signals nor waits, and so see no cause.
void Order::forEachPair(Handler Use) {
  llvm::SmallVector<const FunctionDecl *> Wanted;
  for (const auto &[Kernel, Found] : ByKernel)
    if (All.Lib.core() == Headers::Cube ? Found.Signals != Found.Awaits
                                        : Found.Signals || Found.Awaits)
      Wanted.push_back(Kernel);
  if (Wanted.empty() || !TU.ReadPeer)
    return;
  TU.ReadPeer([&](const Unit &Other) {
    std::optional<TileTemplate> Template = findTileTemplate(Other.Context);
    if (!Template)
      return;
    Headers Lib(Other, *Template);
    Survey Code = survey(*Other.Context.getTranslationUnitDecl(),
                         findUserCode(Other.Context, Lib.code()), Lib);
    Kernels Peer(Code, Lib);
    Recorder PeerRecorder(Peer);
    for (const FunctionDecl *Kernel : Wanted) {
      Evidence Found(/*WantsBarriers=*/false);
      for (const Launch &Start : All.launches())
        if (Start.Function == Kernel)
          followBoth(Start, Peer, PeerRecorder, Found);
      if (!Found.empty())
        Use(*Kernel, Found);
      else
        TU.Out.skipped({Kernel->getLocation(),
                        "the cores are not followed together, since one of "
                        "them has no program here",
                        Kernel->getNameAsString(), /*IsPartial=*/true});
    }
  });
}

} // namespace tilelint::pto
