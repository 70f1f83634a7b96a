// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The sizes of one convolution or GEMM.

#ifndef TILELINT_RULES_CK_PROBLEM_PROBLEM_H
#define TILELINT_RULES_CK_PROBLEM_PROBLEM_H

#include "../Instance.h"

namespace tilelint::ck {

/// Sums and products of sizes stop here, far above every limit of CK's.
inline constexpr Int Huge = Int{1} << 61;

/// For factors between 0 and Huge.
constexpr Int times(Int L, Int R) {
  return R != 0 && L > Huge / R ? Huge : L * R;
}
constexpr Int times(Int L, Int M, Int R) { return times(times(L, M), R); }
constexpr Int plus(Int L, Int R) { return smaller(L + R, Huge); }

/// One spatial dimension.
struct Axis {
  Int Input = 1, Output = 1, Filter = 1;
  Int Stride = 1, Dilation = 1, LeftPad = 0, RightPad = 0;

  /// How much of the input one output element sees.
  constexpr Int window() const { return (Filter - 1) * Dilation + 1; }
};

/// What is asked for.
enum class Task { Forward, BackwardData, BackwardWeight, Gemm, Last = Gemm };
using TaskSet = EnumSet<Task>;
inline constexpr TaskSet AnyDirection = {Task::Forward, Task::BackwardData,
                                         Task::BackwardWeight};

/// One of a GEMM's three matrices.
struct Matrix {
  /// `Other` stands for whatever the instance takes.
  LayoutKind Order = LayoutKind::Other;
  /// Between its rows or columns. 0 if it is packed.
  Int Stride = 0;
};

/// A convolution's tensors are packed, in the order that an instance's layouts
/// give. A GEMM has M, N and K, and G is its batch.
struct Problem {
  static constexpr Int MaxRank = 3;

  Int Rank = 2;
  /// C and K are per group.
  Int G = 1, N = 1, C = 1, K = 1;
  /// The first Rank are used, outermost first.
  Axis Axes[MaxRank] = {};
  /// If not, only the input and output of each axis are known.
  bool HasFilter = true;
  /// Of the input. `Other` stands for whatever the instance takes.
  DataType Type = DataType::Other;
  LayoutKind Order = LayoutKind::Other;
  /// Any one of them will do.
  TaskSet Tasks = AnyDirection;
  Int SplitK = 1;
  Int M = 1;
  /// A, B and the output.
  Matrix Matrices[3] = {};
  /// Of the GPU that will run it. 0 stands for its usual number.
  Int ComputeUnits = 0;

  constexpr bool isGemm() const { return Tasks.contains(Task::Gemm); }
  constexpr Span<Axis> axes() const {
    return {Axes, static_cast<std::size_t>(Rank)};
  }
  constexpr Int volume(Int Axis::*Size) const {
    Int Volume = 1;
    for (const Axis &A : axes())
      Volume = times(Volume, A.*Size);
    return Volume;
  }
  constexpr bool isAll(Int Axis::*Size, Int Wanted) const {
    for (const Axis &A : axes())
      if (A.*Size != Wanted)
        return false;
    return true;
  }
  /// As in "56x56".
  constexpr Text shape(Int Axis::*Size) const {
    Text Out;
    for (const Axis &A : axes())
      appendFormat(Out, Out.empty() ? "{}" : "x{}", A.*Size);
    return Out;
  }
};

/// Works out the output of \p Sizes if it has a filter. Returns why they are
/// no problem, or nothing; rules take only problems that pass.
constexpr Text completeProblem(Problem &Sizes) {
  if (Sizes.Rank < 1 || Sizes.Rank > Problem::MaxRank)
    return formatText("a convolution has 1, 2 or 3 dimensions, not {}",
                      Sizes.Rank);
  Text Fault;
  auto Require = [&](std::string_view Name, Int Size, Int Least = 1) {
    if (Fault.empty() && (Size < Least || Size > INT32_MAX))
      appendFormat(Fault, "{} is {}, but must be between {} and {}", Name, Size,
                   Least, Int{INT32_MAX});
  };
  Require(Sizes.isGemm() ? "batch" : "G", Sizes.G);
  Require("N", Sizes.N);
  Require(Sizes.isGemm() ? "M" : "C", Sizes.isGemm() ? Sizes.M : Sizes.C);
  Require("K", Sizes.K);
  Require("split_k", Sizes.SplitK);
  for (Int I = 0; I < Sizes.Rank; ++I) {
    Axis &A = Sizes.Axes[I];
    Require("an input size", A.Input);
    Require("a filter size", A.Filter);
    Require("a stride", A.Stride);
    Require("a dilation", A.Dilation);
    Require("a pad", A.LeftPad, 0);
    Require("a pad", A.RightPad, 0);
    if (Fault.empty() && Sizes.HasFilter) {
      Int Padded = A.LeftPad + A.Input + A.RightPad;
      if (Padded < A.window())
        return formatText("the filter covers {} elements, but the padded input "
                          "has only {}",
                          A.window(), Padded);
      A.Output = (Padded - A.window()) / A.Stride + 1;
    }
    Require("an output size", A.Output);
  }
  return Fault;
}

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_PROBLEM_PROBLEM_H
