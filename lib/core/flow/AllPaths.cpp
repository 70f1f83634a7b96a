// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "core/flow/Interpreter.h"
#include <map>

using namespace clang;

namespace tilelint::flow {

/// A loop that constants decide is followed pass by pass, within these limits.
static constexpr unsigned MaxPasses = 16;
static constexpr size_t StepsForPasses = 100'000;

/// Clang numbers blocks from the end of the source. So taking the highest
/// number first finishes a branch or a pass before what follows it, and every
/// loop has an edge to a number that is no lower.
void Interpreter::coverPaths(const CFG &Flow) {
  struct Loop {
    unsigned Passes = 0, Forks = 0;
    /// What holds at the start of all later passes.
    std::optional<Memory> Invariant = {};
  };
  std::map<unsigned, Loop> Loops;
  std::map<unsigned, std::pair<const CFGBlock *, Memory>> Pending;

  auto Repeats = [&](Loop &Again, Memory &Next) {
    if (Again.Invariant) {
      if (!Again.Invariant->join(Next))
        return false;
      Next = *Again.Invariant;
    } else if (Again.Forks != Forks || ++Again.Passes >= MaxPasses ||
               Steps > StepsForPasses) {
      Again.Invariant.emplace(Next);
    }
    Forks += Again.Invariant.has_value();
    return true;
  };
  auto Pass = [&](const CFGBlock &From, const CFGBlock &To, Memory Next) {
    unsigned Number = To.getBlockID();
    if (Number < From.getBlockID())
      Loops[Number] = {0, Forks};
    else if (!Repeats(Loops[Number], Next))
      return;
    if (auto [It, IsNew] = Pending.try_emplace(Number, &To, std::move(Next));
        !IsNew)
      // NOLINTNEXTLINE(bugprone-use-after-move): try_emplace did not move it.
      It->second.second.join(Next);
  };
  auto Decide = [&](const Expr &Test) -> std::optional<bool> {
    Known Holds = valueOf(&Test).integer();
    return Holds ? std::optional(*Holds != 0) : std::nullopt;
  };

  Pending.try_emplace(Flow.getEntry().getBlockID(), &Flow.getEntry(),
                      std::move(*Now));
  while (!Pending.empty()) {
    auto Node = Pending.extract(std::prev(Pending.end()));
    const CFGBlock &Block = *Node.mapped().first;
    Now = std::move(Node.mapped().second);
    if (&Block == &Flow.getExit())
      return;
    execute(Block);
    if (!Now)
      continue;
    SmallVector<const CFGBlock *, 2> Exits =
        successorsOf(Block, Decide, Context);
    if (Exits.empty())
      continue;
    Forks += Exits.size() > 1;
    for (const CFGBlock *Next : llvm::drop_end(Exits)) {
      Steps += Now->size() / 8;
      Pass(Block, *Next, *Now);
    }
    Pass(Block, *Exits.back(), std::move(*Now));
  }
  Now.reset();
}

} // namespace tilelint::flow
