// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The choices that make one kernel of CK Tile, as plain values.

#ifndef TILELINT_CKTILE_RULES_CONFIG_H
#define TILELINT_CKTILE_RULES_CONFIG_H

#include "rules/ck/Target.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <array>
#include <optional>
#include <string>

namespace tilelint::cktile {

using ck::DataType;
using ck::Int;

/// Unscoped, because the rules name little else.
enum Field : std::uint8_t {
#define FIELD(Key, ...) Key,
#include "cktile/rules/Fields.def"
  Last = WarpsK2
};
using FieldSet = EnumSet<Field>;

/// M, N and K follow each other.
constexpr Field operator+(Field F, int Axis) {
  return static_cast<Field>(static_cast<int>(F) + Axis);
}

enum class Kind : std::uint8_t {
  Kernel,
  Pipeline,
  Epilogue,
  Type,
  Layout,
  Scheduler,
  Flag,
  Number
};

/// In each of these, as in DataType, 0 is one that tilelint does not know.
enum LayoutTag : std::uint8_t { RowMajor = 1, ColumnMajor };
enum SchedulerTag : std::uint8_t { DefaultScheduler = 1, Intrawave, Interwave };
enum EpilogueTag : std::uint8_t { CShuffle = 1, DirectStore };

enum class Family : std::uint8_t {
  Gemm,
  Flatmm,
  Quantized,
  Forward,
  BackwardData,
  BackwardWeight,
  Attention,
  AttentionBackward,
  Last = AttentionBackward
};
using FamilySet = EnumSet<Family>;
inline constexpr FamilySet Convolutions = {Family::Forward,
                                           Family::BackwardData,
                                           Family::BackwardWeight},
                           Attentions = {Family::Attention,
                                         Family::AttentionBackward},
                           Gemms = FamilySet::all() - Attentions;

/// The layout that a convolution's direction gives an operand of its GEMM.
constexpr LayoutTag layoutIn(Family Direction, Field Layout) {
  return (Direction == Family::Forward && Layout == Field::BLayout) ||
                 (Direction == Family::BackwardWeight &&
                  Layout == Field::ALayout)
             ? ColumnMajor
             : RowMajor;
}

struct FieldInfo {
  /// As CK's examples and generators call it.
  llvm::StringRef Name;
  Kind Holds;
  FamilySet Of;
  llvm::StringRef Meaning;
  /// What a repair pays for changing it. 0 if it must not.
  int Cost = 0;
  /// What stands for it where it is not given: a value, or another field.
  std::optional<Int> Default = {};
  std::optional<Field> Follows = {};
};
const FieldInfo &infoOf(Field F);
inline llvm::StringRef nameOf(Field F) { return infoOf(F).Name; }

struct KernelInfo {
  llvm::StringRef Name;
  Family Kin;
};
/// The first row of this and the next table stands for an unknown one.
llvm::ArrayRef<KernelInfo> kernels();

/// What a pipeline does with CK's own policy.
enum class Trait : std::uint8_t {
  /// It copies A and B to LDS as UniversalGemmBasePolicy says.
  Universal,
  /// It loads straight into LDS.
  Async,
  /// B comes shuffled from global memory, and only A passes through LDS.
  Preshuffled,
  Flatmm,
  /// Its schedule divides by the number of whole vectors of a thread.
  CountsLoads,
  OnlyIntrawave,
  NeedsScheduler,
  NeedsDoubleBuffer,
  /// Two groups of warps take turns.
  PingPong,
  /// The first pipeline, which is not written for each scheduler.
  Basic,
  NotForConvolution,
  /// It copies K and V as BlockFmhaPipelineQXKSVSCustomPolicy says.
  QxKsVs,
  /// It unrolls the first and last step of the head.
  TwoHeadSteps,
  Last = TwoHeadSteps
};

struct PipelineInfo {
  llvm::StringRef Name;
  /// The default policy of the release that the traits were read from.
  llvm::StringRef Policy;
  /// What enumerations and generators call it, separated by spaces.
  llvm::StringRef Aliases;
  FamilySet For;
  EnumSet<Trait> Traits;
  /// The number of steps along K for which its tail is wrong, or 0.
  Int WrongSteps = 0;
};
llvm::ArrayRef<PipelineInfo> pipelines();

class Config {
public:
  bool has(Field F) const { return Given.contains(F); }
  FieldSet given() const { return Given; }
  void set(Field F, Int Value) {
    Given.insert(F);
    Values[static_cast<size_t>(F)] = Value;
  }
  void erase(Field F) {
    Given = Given - F;
    Values[static_cast<size_t>(F)] = 0;
  }
  /// The field that gives \p F its value.
  Field sourceOf(Field F) const {
    return has(F) ? F : infoOf(F).Follows.value_or(F);
  }
  /// The value or its default.
  std::optional<Int> get(Field F) const {
    F = sourceOf(F);
    return has(F) ? Values[static_cast<size_t>(F)] : infoOf(F).Default;
  }
  Int operator[](Field F) const { return get(F).value_or(0); }

  const KernelInfo &kernel() const { return kernels()[(*this)[Field::Kernel]]; }
  const PipelineInfo &pipeline() const {
    return pipelines()[(*this)[Field::Pipeline]];
  }
  Family family() const { return kernel().Kin; }

  /// Those whose values are others in \p Other.
  FieldSet differences(const Config &Other) const;
  uint64_t hash() const;
  friend bool operator<(const Config &A, const Config &B) {
    return A.Values < B.Values;
  }

private:
  std::array<Int, static_cast<size_t>(Field::Last) + 1> Values = {};
  FieldSet Given;
};

/// The names of the values of a kind that is neither a flag nor a number.
llvm::ArrayRef<llvm::StringRef> tagNames(Kind K);
/// 0 if there is none of this name.
Int tagNamed(Kind K, llvm::StringRef Name);
std::string display(Field F, Int Value);

} // namespace tilelint::cktile

#endif // TILELINT_CKTILE_RULES_CONFIG_H
