// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Chooses how an instruction runs, and runs the simplest intrinsics.

#include "Site.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace tilelint::oracle {

static void doNothing(const Site &S) { S.setUniform(0); }
static void passOn(const Site &S) {
  std::copy_n(S.In[0], cellsFor(S.size()), S.To);
}
static void runBarrier(const Site &) { barrier(); }
static void readClock(const Site &S) { S.setUniform(Seen.Steps); }
static void trap(const Site &) { stop("fault: trap"); }

static void fillOrCopy(const Site &S) {
  uint64_t Size = S.uniform(2);
  if (Size > StackCells)
    S.unsupported("of " + Twine(Size) + " bytes");
  SmallVector<Cell, 128> Data(cellsFor(Size));
  if (isa<MemTransferInst>(S.I))
    loadValue(Data.data(), S.pointer(1), Size);
  else
    std::fill(Data.begin(), Data.end(), makeCell([&](unsigned L) {
                return (S.word(1, L) & 0xFF) * 0x01010101;
              }));
  storeValue(S.pointer(0), Data.data(), Size);
}

static void readWorkItemId(const Site &S) {
  unsigned Axis = S.name().back() - 'x', Below = 1;
  for (unsigned K = 0; K < Axis; ++K)
    Below *= BlockSize[K];
  *S.To = makeCell([=](unsigned L) { return L / Below % BlockSize[Axis]; });
}

static void readWorkgroupId(const Site &S) {
  *S.To = GroupId[S.name().back() - 'x'];
}

template <uint32_t Tag> static void pointsTo(const Site &S) {
  S.map<1>([](auto Address) -> uint64_t { return Address >> 32 == Tag; });
}

static void failAssertion(const Site &S) {
  std::string Text;
  for (uint64_t Address = S.pointer(0).at(FirstActive); Text.size() < 200;
       ++Address) {
    char Letter = 0;
    accessMemory(Address, &Letter, 1, FirstActive, Access::Read);
    if (!Letter)
      break;
    Text += Letter;
  }
  stop("fault: assertion failed: " + Text);
}

static void refuseCall(const Site &S) {
  const Function *Callee = cast<CallInst>(S.I).getCalledFunction();
  if (!Callee)
    S.unsupported("of another type than its callee has");
  if (Callee->isIntrinsic())
    S.unsupported();
  stop("undefined: " + demangle(Callee->getName()).substr(0, 200));
}

static Handler findIntrinsic(StringRef Name) {
  // These mean something else than LLVM's functions of the same names.
  if (is_contained({"amdgcn.log", "amdgcn.sin", "amdgcn.cos"}, Name))
    return findMath(Name);
  Name.consume_front("amdgcn.");
  for (auto Find :
       {findMatrix, findTransfer, findCrossLane, findConversion, findMath})
    if (Handler Found = Find(Name))
      return Found;
  // Waits and hints change nothing where all lanes step together.
  for (StringRef Hint :
       {"assume", "dbg.", "experimental.noalias", "iglp.", "invariant.",
        "is.constant", "lifetime.", "prefetch", "s.barrier.signal", "s.nop",
        "s.setprio", "s.sleep", "s.wait", "sched.", "wave.barrier"})
    if (Name.starts_with(Hint))
      return doNothing;
  return StringSwitch<Handler>(Name)
      .StartsWith("memcpy", fillOrCopy)
      .Case("memmove", fillOrCopy)
      .StartsWith("memset", fillOrCopy)
      .StartsWith("expect", passOn)
      .Case("canonicalize", passOn)
      .Case("trap", trap)
      .Case("s.barrier", runBarrier)
      .Case("s.barrier.wait", runBarrier)
      .StartsWith("workitem.id.", readWorkItemId)
      .StartsWith("workgroup.id.", readWorkgroupId)
      .Case("wavefrontsize", [](const Site &S) { S.setUniform(WaveSize); })
      .Case("implicitarg.ptr",
            [](const Site &S) { S.setUniform(HiddenArguments); })
      .Case("dispatch.ptr", [](const Site &S) { S.setUniform(DispatchPacket); })
      .Case("is.shared", pointsTo<LdsTag>)
      .Case("is.private", pointsTo<PrivateTag>)
      .Case("readcyclecounter", readClock)
      .Case("readsteadycounter", readClock)
      .Case("s.memrealtime", readClock)
      .Case("s.memtime", readClock)
      .Default(nullptr);
}

static Handler findCallee(StringRef Name) {
  if (Name.consume_front("llvm."))
    return findIntrinsic(Name);
  return StringSwitch<Handler>(Name)
      .StartsWith("__ocml_", findMath(Name))
      .StartsWith("__ockl_printf_", doNothing)
      .Case("__assert_fail", failAssertion)
      .Default(nullptr);
}

Handler findHandler(const Instruction &I) {
  if (isa<AtomicRMWInst, AtomicCmpXchgInst>(I))
    return runAtomic;
  if (isa<LoadInst>(I))
    return runPollingLoad;
  const auto *Call = dyn_cast<CallInst>(&I);
  if (!Call)
    return runInstruction;
  if (Call->isInlineAsm())
    return runAssembly;
  const Function *Callee = Call->getCalledFunction();
  Handler Found = Callee ? findCallee(baseName(*Callee)) : nullptr;
  return Found ? Found : refuseCall;
}

} // namespace tilelint::oracle
