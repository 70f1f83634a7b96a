// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Where a problem's tensors lie in memory, and how CK cuts up large ones.

#ifndef TILELINT_RULES_CK_PROBLEM_MEMORY_H
#define TILELINT_RULES_CK_PROBLEM_MEMORY_H

#include "../Layouts.h"
#include "Fitter.h"

namespace tilelint::ck {

inline constexpr Int TwoGB = Int{1} << 31;

/// Whether the template was told to use 64-bit addressing.
constexpr bool addressesAnySize(Reader &R) {
  return R[Param::LargeTensors] != 0;
}

/// Whether the tensors are transposed to channels-last in a workspace.
constexpr bool transposesTensors(Reader &R) {
  if (R.has(Trait::TransposesWithWeights))
    return hasLayouts(R, LayoutKind::NGCHW, LayoutKind::GKCYX,
                      LayoutKind::NGKHW);
  return needsTranspose(R);
}

/// CK measures an operand by sizeof, which for a tuple is all of its members.
constexpr Int elementBytes(Reader &R, Param Type) {
  if (!R.isTuple(Type))
    return bytesOf(R.type(Type));
  Int Bytes = 0, Alignment = 1;
  for (Int I = 0; I < smaller(R.count(Type), Value::Capacity); ++I) {
    Int Member = bytesOf(R.type(Type, I));
    Bytes = roundUp(Bytes, Member) + Member;
    Alignment = larger(Alignment, Member);
  }
  return roundUp(Bytes, Alignment);
}

/// An input, output or D tensor as the kernel addresses it.
class Tensor {
public:
  static constexpr Tensor input(Fitter &F) {
    return {F, F.layout(Param::ALayout), F.sizes().C, &Axis::Input};
  }
  /// Also a D tensor, given its layout parameter and its index.
  static constexpr Tensor output(Fitter &F, Param Order = Param::ELayout,
                                 Int Index = 0) {
    return {F, F.layout(Order, Index), F.sizes().K, &Axis::Output};
  }

  /// The elements from the first to the last that \p Piece of the problem
  /// touches in \p Groups groups.
  constexpr Int span(const Problem &Piece, Int Groups = 1) const {
    Int Span = plus(1, times(Piece.N - 1, Image));
    Span = plus(Span, times(Channels - 1, Channel));
    Span = plus(Span, times(Groups - 1, Group));
    for (Int I = 0; I < Piece.Rank; ++I)
      Span = plus(Span, times(larger(Piece.Axes[I].*Size - 1, 0), Steps[I]));
    return Span;
  }
  constexpr Int groupStride() const { return Group; }
  constexpr Int imageStride() const { return Image; }

private:
  constexpr Tensor(Fitter &F, Layout L, Int Channels, Int Axis::*Size)
      : Channels(Channels), Size(Size), Group(Channels) {
    const Problem &Sizes = F.sizes();
    if (L.Kind == LayoutKind::Bias)
      return;
    Int Pixels = Sizes.volume(Size), Step = times(Sizes.G, Channels);
    Image = times(Pixels, Step);
    if (L.Kind == LayoutKind::GNHWC || L.Kind == LayoutKind::GNHWK) {
      Step = Channels;
      Image = times(Pixels, Channels);
      Group = times(Sizes.N, Image);
    } else if ((L.Kind == LayoutKind::NGCHW || L.Kind == LayoutKind::NGKHW) &&
               readsInPlace(F)) {
      Step = 1;
      Channel = Pixels;
      Group = times(Pixels, Channels);
    }
    for (Int I = Sizes.Rank - 1; I >= 0; --I) {
      Steps[I] = Step;
      Step = times(Step, Sizes.Axes[I].*Size);
    }
  }

  Int Channels;
  Int Axis::*Size;
  Int Group, Image = 0, Channel = 1, Steps[Problem::MaxRank] = {};
};

/// Within 2 GB, whatever their type. Testing this first keeps rules from
/// reading types and layouts, which are often template parameters.
constexpr bool areFew(Int Elements) {
  constexpr Int WidestElement = 8 * Value::Capacity;
  return Elements <= TwoGB / WidestElement;
}

constexpr bool isSmall(const Problem &P) {
  return areFew(times(P.N, P.G,
                      larger(times(P.C, P.volume(&Axis::Input)),
                             times(P.K, P.volume(&Axis::Output)))));
}

/// The bytes of the input or of \p Output, whichever are more.
constexpr Int largerSpan(Fitter &F, const Problem &Piece,
                         const Tensor &Output) {
  return larger(
      times(Tensor::input(F).span(Piece), elementBytes(F, Param::ADataType)),
      times(Output.span(Piece), elementBytes(F, Param::EDataType)));
}

/// The images that one GEMM takes. CK looks for a divisor of N only up to its
/// square root, and otherwise takes them one by one.
constexpr Int imagesPerGemm(Fitter &F, const Tensor &Output) {
  Int N = F.sizes().N;
  Int Least = roundUp(largerSpan(F, F.sizes(), Output), TwoGB) / TwoGB;
  if (Least > N)
    return F.has(Feature::SingleImages) ? 1 : N;
  for (Int Parts = Least; Parts * Parts <= N; ++Parts)
    if (N % Parts == 0)
      return N / Parts;
  return 1;
}

/// The problem with as many images as one GEMM takes.
constexpr Problem splitBatch(Fitter &F) {
  Problem Piece = F.sizes();
  if (F.has(Trait::SplitsBatch) && !isSmall(Piece))
    Piece.N = imagesPerGemm(F, Tensor::output(F));
  return Piece;
}

/// Halves the output of \p Left along the outermost axis whose halves both
/// reach past the padding. Returns false if there is none.
constexpr bool halveImage(Problem &Left, Problem &Right) {
  Right = Left;
  for (Int I = 0; I < Left.Rank; ++I) {
    Axis &L = Left.Axes[I], &R = Right.Axes[I];
    Int Half = L.Output / 2;
    Int RightStart = Half * L.Stride - L.LeftPad;
    Int LeftEnd = RightStart - L.Stride + L.window();
    if (RightStart <= 0 || LeftEnd > L.Input)
      continue;
    R.Output -= Half;
    R.Input =
        smaller(R.Input - RightStart, (R.Output - 1) * R.Stride + R.window());
    R.LeftPad = L.RightPad = 0;
    L.Output = Half;
    L.Input = LeftEnd;
    return true;
  }
  return false;
}

/// CK has room for 32 GEMMs, but gives up at its 16th cut.
inline constexpr Int MaxGemms = 16;

/// Calls \p Use with the part of the problem that each GEMM computes. Returns
/// false if a Large_Tensor template cannot cut it into pieces of 2 GB.
template <typename Fn> constexpr bool forEachGemm(Fitter &F, Fn Use) {
  if (!F.has(Trait::SplitsImages) || isSmall(F.sizes())) {
    Use(splitBatch(F));
    return true;
  }
  Problem Pieces[MaxGemms] = {splitBatch(F)};
  Int Count = 1;
  for (Int I = 0; I < Count; ++I) {
    while (largerSpan(F, Pieces[I], Tensor::output(F)) > TwoGB) {
      F.readFilter();
      if (Count == MaxGemms || !halveImage(Pieces[I], Pieces[Count]))
        return false;
      ++Count;
    }
  }
  for (Int I = 0; I < Count; ++I)
    Use(Pieces[I]);
  return true;
}

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_PROBLEM_MEMORY_H
