// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Loads a module, and runs a kernel's workgroups one after another.

#include "Routine.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace tilelint::oracle {
namespace {

/// The memory that lives as long as one launch.
class LaunchMemory {
public:
  uint64_t copyOf(const void *From, size_t Bytes) {
    void *Copy = Owned.emplace_back(allocate(Bytes), release).get();
    if (!Copy)
      stop("launch: no memory for the arguments");
    return reinterpret_cast<uint64_t>(memcpy(Copy, From, Bytes));
  }

private:
  std::vector<std::unique_ptr<void, void (*)(void *)>> Owned;
};

} // namespace

static std::string GpuName, LoadFailure = "no bitcode is loaded";
/// The context owns the module. It outlives main(), as freeing it is slow.
static LLVMContext *Context;
static Module *Device;

void stop(const Twine &Why) { throw Stop{Why.str()}; }

Events &events() { return Seen; }
void reset() { Seen = {}; }
const std::string &gpu() { return GpuName; }
unsigned waveSize() { return WaveSize; }

static Expected<std::unique_ptr<Module>> readModule(const std::string &Path) {
  auto File = MemoryBuffer::getFile(Path);
  if (!File)
    return errorCodeToError(File.getError());
  return getOwningLazyBitcodeModule(std::move(*File), *Context);
}

void load(const std::string &Bitcode, const std::string &Gpu) {
  forgetRoutines();
  forgetConstants();
  forgetAssembly();
  delete std::exchange(Context, new LLVMContext);
  Device = nullptr;
  GpuName = Gpu;
  WaveSize = gpuIs("gfx9") ? 64 : 32;

  auto Read = readModule(Bitcode);
  if (!Read) {
    LoadFailure = "cannot read " + Bitcode + ": " + toString(Read.takeError());
    Seen.Error = "launch: " + LoadFailure;
    return;
  }
  Device = Read->release();
  Layout = &Device->getDataLayout();
}

static void checkLaunch(const Function &Kernel, const unsigned *Grid,
                        const unsigned *Block) {
  StringRef Target = Kernel.getFnAttribute("target-cpu").getValueAsString();
  if (!Target.empty() && !Target.ends_with("generic") && !gpuIs(Target))
    stop("launch: the code is for " + Target + ", not " + gpu());
  if (WaveSize == 32 && Kernel.getFnAttribute("target-features")
                            .getValueAsString()
                            .contains("+wavefrontsize64"))
    stop("unsupported: waves of 64 lanes on " + gpu());
  unsigned Bound = MaxLanes;
  Kernel.getFnAttribute("amdgpu-flat-work-group-size")
      .getValueAsString()
      .split(',')
      .second.getAsInteger(10, Bound);
  Bound = std::min(Bound, MaxLanes);
  uint64_t Threads =
      SaturatingMultiply<uint64_t>(uint64_t(Block[0]) * Block[1], Block[2]);
  if (!Threads || !Grid[0] || !Grid[1] || !Grid[2])
    stop("launch: invalid configuration: the grid or the block is empty");
  if (Threads > Bound)
    stop("launch: invalid configuration: a block of " + Twine(Threads) +
         " threads exceeds the bound of " + Twine(Bound));
}

/// Fills in what code object version 5 and the HSA packet tell a kernel.
static void describeLaunch(const unsigned *Grid, const unsigned *Block,
                           LaunchMemory &Memory) {
  struct {
    uint32_t Groups[3];
    uint16_t Block[3], Rest[119];
  } Hidden = {};
  struct {
    uint16_t Header[2], Block[4];
    uint32_t Threads[3], Rest[10];
  } Packet = {};
  for (unsigned Axis = 0; Axis < 3; ++Axis) {
    BlockSize[Axis] = Hidden.Block[Axis] = Packet.Block[Axis] = Block[Axis];
    Hidden.Groups[Axis] = Grid[Axis];
    Packet.Threads[Axis] = Grid[Axis] * Block[Axis];
  }
  HiddenArguments = Memory.copyOf(&Hidden, sizeof(Hidden));
  DispatchPacket = Memory.copyOf(&Packet, sizeof(Packet));
}

static void runGrid(Function &Kernel, const unsigned *Grid,
                    const unsigned *Block, void **Arguments,
                    size_t DynamicLdsBytes) {
  checkLaunch(Kernel, Grid, Block);
  LaunchMemory Memory;
  describeLaunch(Grid, Block, Memory);
  std::vector<std::vector<uint32_t>> Values;
  for (Argument &A : Kernel.args()) {
    const void *From = *Arguments++;
    uint64_t Copy = 0;
    if (Type *T = A.getParamByRefType()) {
      Copy = Memory.copyOf(From, Layout->getTypeAllocSize(T));
      From = &Copy;
    }
    unsigned Size = sizeOf(A.getType());
    memcpy(Values.emplace_back(cellsFor(Size)).data(), From, Size);
  }
  for (GroupId[2] = 0; GroupId[2] < Grid[2]; ++GroupId[2])
    for (GroupId[1] = 0; GroupId[1] < Grid[1]; ++GroupId[1])
      for (GroupId[0] = 0; GroupId[0] < Grid[0]; ++GroupId[0])
        runWorkgroup([&] { runKernel(routineOf(Kernel), Values); },
                     DynamicLdsBytes);
}

/// The template arguments of a kernel can fill pages.
static std::string shortName(const std::string &Mangled) {
  ItaniumPartialDemangler Demangler;
  if (Demangler.partialDemangle(Mangled.c_str()) || !Demangler.isFunction())
    return Mangled.substr(0, 200);
  std::unique_ptr<char, void (*)(void *)> Name(
      Demangler.getFunctionBaseName(nullptr, nullptr), free);
  return Name.get();
}

bool launch(const std::string &Kernel, const unsigned Grid[3],
            const unsigned Block[3], void **Arguments, size_t DynamicLdsBytes) {
  ++Seen.Launches;
  try {
    if (!Device)
      stop("launch: " + LoadFailure);
    Function *F = Device->getFunction(Kernel);
    if (!F || F->isDeclaration() ||
        F->getCallingConv() != CallingConv::AMDGPU_KERNEL)
      stop("launch: the device pass has no such kernel");
    runGrid(*F, Grid, Block, Arguments, DynamicLdsBytes);
    return true;
  } catch (const Stop &Stopped) {
    Seen.Error = Stopped.Why + " (kernel " + shortName(Kernel) + ")";
    return false;
  }
}

} // namespace tilelint::oracle
