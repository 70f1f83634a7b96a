// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// An instruction about to run, and the functions that run each kind.

#ifndef TILELINT_TEST_ORACLE_SITE_H
#define TILELINT_TEST_ORACLE_SITE_H

#include "Memory.h"
#include "Numbers.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/Instructions.h"

namespace tilelint::oracle {

/// The bytes that a value takes in cells. Each element of a vector has whole
/// bytes.
inline unsigned sizeOf(llvm::Type *T) {
  if (T->isIntegerTy())
    return (T->getIntegerBitWidth() + 7) / 8;
  if (auto *Vector = llvm::dyn_cast<llvm::FixedVectorType>(T))
    return Vector->getNumElements() * sizeOf(Vector->getElementType());
  return T->isVoidTy() || T->isMetadataTy()
             ? 0
             : Layout->getTypeStoreSize(T).getFixedValue();
}

inline unsigned countOf(llvm::Type *T) {
  auto *Vector = llvm::dyn_cast<llvm::FixedVectorType>(T);
  return Vector ? Vector->getNumElements() : 1;
}

/// The callee's name, without the types that an intrinsic is overloaded on.
llvm::StringRef baseName(const llvm::Function &Callee);

/// An instruction with the cells of its result and operands.
struct Site {
  llvm::Instruction &I;
  Cell *To;
  llvm::SmallVector<const Cell *, 10> In;

  llvm::Type *type(unsigned K) const { return I.getOperand(K)->getType(); }
  unsigned size() const { return sizeOf(I.getType()); }
  /// The callee's base name, without "llvm." and "amdgcn.".
  llvm::StringRef name() const;
  [[noreturn]] void unsupported(const llvm::Twine &Detail = "") const;

  uint32_t word(unsigned K, unsigned L) const { return lane(*In[K], L); }
  /// An operand on which the active lanes must agree.
  uint64_t uniform(unsigned K) const;
  Pointer pointer(unsigned K) const {
    return {In[K], tagOf(type(K)->getPointerAddressSpace())};
  }
  void setUniform(uint64_t Value) const;

  /// Applies \p Apply to the first \p N operands, element by element and lane
  /// by lane.
  template <unsigned N, class Fn> void map(Fn Apply) const;

  template <unsigned N, class Fn> void mapReal(Fn Apply) const {
    RealKind From = type(0)->getScalarType()->getTypeID();
    RealKind Result = I.getType()->getScalarType()->getTypeID();
    map<N>(
        [=](auto... X) { return fromReal(Result, Apply(toReal(From, X)...)); });
  }

private:
  /// Zero-extends an element of each operand, and says whether any varies.
  bool readElements(unsigned Index, unsigned Operands, Cell (*Parts)[2]) const;
  /// Spreads such elements over one 64-bit array each.
  static uint64_t (*widen(unsigned Operands, const Cell (*Parts)[2]))[MaxLanes];
};

template <unsigned N, class Fn> void Site::map(Fn Apply) const {
  llvm::Type *Element = I.getType()->getScalarType();
  unsigned Size = sizeOf(Element), Count = countOf(I.getType());
  if (Size > 8)
    unsupported("on more than 64 bits");
  uint64_t Keep = lowBits(Element->isIntegerTy() ? Element->getIntegerBitWidth()
                                                 : 8 * Size);
  auto Call = [&](auto Operand) -> uint64_t {
    if constexpr (N == 1)
      return Apply(Operand(0)) & Keep;
    else if constexpr (N == 2)
      return Apply(Operand(0), Operand(1)) & Keep;
    else
      return Apply(Operand(0), Operand(1), Operand(2)) & Keep;
  };
  To[cellsFor(Size * Count) - 1] = 0;
  for (unsigned E = 0; E < Count; ++E) {
    Cell Parts[N][2] = {}, Result[2] = {};
    if (readElements(E, N, Parts)) {
      auto *Wide = widen(N, Parts);
      for (unsigned L = 0, Width = LaneCount; L < Width; ++L)
        Wide[0][L] = Call([&](unsigned K) { return Wide[K][L]; });
      for (unsigned W = 0; W < cellsFor(Size); ++W)
        Result[W] = makeCell(
            [=](unsigned L) { return uint32_t(Wide[0][L] >> 32 * W); });
    } else {
      uint64_t X =
          Call([&](unsigned K) { return Parts[K][0] | Parts[K][1] << 32; });
      Result[0] = uint32_t(X);
      Result[1] = X >> 32;
    }
    if (Count == 1)
      std::copy_n(Result, cellsFor(Size), To);
    else
      copyBytes(To, E * Size, Result, 0, Size);
  }
}

using Handler = void (*)(const Site &);

/// Chosen once, when \p I is decoded. What is unsupported stops a launch only
/// if it runs.
Handler findHandler(const llvm::Instruction &I);

/// Other waves may run meanwhile, which moves the arrays of cells.
void barrier();
void runInstruction(const Site &S);
void runAssembly(const Site &S);
void forgetAssembly();
void runAtomic(const Site &S);
void runPollingLoad(const Site &S);

// These take a name as Site::name() gives it, and return null for one that is
// not theirs.
Handler findMath(llvm::StringRef Name);
Handler findConversion(llvm::StringRef Name);
Handler findCrossLane(llvm::StringRef Name);
Handler findTransfer(llvm::StringRef Name);
Handler findMatrix(llvm::StringRef Name);

/// Reads \p Size bytes at each lane's \p Offset in a buffer, and puts those of
/// a wave side by side at the \p Target of its first lane.
void loadBufferToLds(const Cell *Resource,
                     llvm::function_ref<uint64_t(unsigned)> Offset, Cell Target,
                     unsigned TargetOffset, unsigned Size);
/// Moves \p Size bytes between \p Register and a buffer, in the lanes in which
/// \p Enabled is not 0.
void accessBuffer(const Cell *Resource,
                  llvm::function_ref<uint64_t(unsigned)> Offset, Cell *Register,
                  unsigned Size, Cell Enabled, bool Stores);
/// Where a lane of each group of 8 reads from, with 3 bits of \p Selectors for
/// each.
inline unsigned dpp8Source(unsigned L, uint32_t Selectors) {
  return (L & ~7u) + (Selectors >> L % 8 * 3 & 7);
}
/// The new value of memory of type \p T.
uint64_t applyAtomic(llvm::AtomicRMWInst::BinOp Operation, llvm::Type *T,
                     uint64_t Old, uint64_t Operand);

} // namespace tilelint::oracle

#endif // TILELINT_TEST_ORACLE_SITE_H
