// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Checks Composable Kernel's DeviceGroupedConvFwd* instances with no plugin:
/// their template arguments at compile time, and problem sizes at run time. It
/// needs only C++17, and may come before or after CK's headers.
///
/// TILELINT_CK (such as 2024, 2025-late or latest) and TILELINT_TARGET (a
/// string such as "gfx90a,gfx942") set the defaults, which are otherwise
/// detected.

#ifndef TILELINT_VALIDATION_HPP
#define TILELINT_VALIDATION_HPP

// This spares users the warnings of their own flags, and the compiler its
// checks of every constexpr function's body.
#ifndef TILELINT_SHOW_WARNINGS
#pragma GCC system_header
#endif

#include "Filter.h"
#include "Verdicts.h"
#include <array>

// These names follow CK's conventions.
// NOLINTBEGIN(readability-identifier-naming)
namespace ck::validation {

using TargetList = tilelint::reflect::TargetList;

/// One GPU or a list, such as "gfx942" or "gfx90a,gfx1100".
constexpr TargetList Target(std::string_view names) {
  return tilelint::reflect::listTargets(names);
}

/// A revision by its name, such as "2025-late". A year can stand for itself.
constexpr int Revision(std::string_view name) {
  return tilelint::reflect::numberOfRevision(name);
}

/// Only what is wrong on every GPU is reported.
inline constexpr TargetList AnyTarget = TargetList::None;
/// The revision is that of the headers that declare the instance.
inline constexpr int DetectedRevision = 0;

// These two are not inline, as they may differ between translation units.
#ifdef TILELINT_CK
constexpr int DefaultRevision = [] {
  using namespace tilelint::reflect::bare_names;
  return tilelint::reflect::numberOfRevision(TILELINT_CK);
}();
#else
constexpr int DefaultRevision = DetectedRevision;
#endif

#if defined(TILELINT_TARGET)
constexpr TargetList DefaultTarget = Target(TILELINT_TARGET);
#elif defined(__amdgcn_processor__)
constexpr TargetList DefaultTarget =
    tilelint::reflect::listTargets(__amdgcn_processor__, TargetList::OfOnePass);
#else
constexpr TargetList DefaultTarget = AnyTarget;
#endif

template <typename Op>
struct is_xdl_based : std::bool_constant<tilelint::reflect::hasTrait<Op>(
                          tilelint::ck::Trait::Xdl)> {};
template <typename Op>
struct is_wmma_based : std::bool_constant<tilelint::reflect::hasTrait<Op>(
                           tilelint::ck::Trait::Wmma)> {};
template <typename Op>
struct is_dl_based : std::bool_constant<tilelint::reflect::hasTrait<Op>(
                         tilelint::ck::Trait::Dl)> {};

template <typename Op>
inline constexpr bool is_xdl_based_v = is_xdl_based<Op>::value;
template <typename Op>
inline constexpr bool is_wmma_based_v = is_wmma_based<Op>::value;
template <typename Op>
inline constexpr bool is_dl_based_v = is_dl_based<Op>::value;

/// Checks the template arguments of \p Op, which is not instantiated. Its sizes
/// are members too, such as `BlockSize`.
template <typename Op, int Revision = DefaultRevision,
          TargetList Targets = DefaultTarget>
class TemplateParameterValidator {
  using Judged = tilelint::reflect::Judged<Op, Revision, Targets>;
  // An unknown type is an error even if no member is called.
  static_assert(sizeof(Judged) != 0);

  struct Message {
    constexpr std::size_t size() const { return Judged::Message.view().size(); }
    constexpr const char *data() const { return Judged::Message.cString(); }
  };

  using Param = tilelint::ck::Param;
  using Trait = tilelint::ck::Trait;

  /// 0 if the template has no such parameter.
  static constexpr std::int32_t Size(Param param) {
    // GCC 12 cannot read an omitted argument through the reference.
    tilelint::ck::Instance set = Judged::Set;
    return static_cast<std::int32_t>(valueOf(set, param)[0]);
  }
  template <typename T> static constexpr bool IsValidIfIt(Trait trait) {
    return !tilelint::reflect::hasTrait<T>(trait) ||
           TemplateParameterValidator<T, Revision, Targets>::IsValid();
  }

public:
  static constexpr std::int32_t NDimSpatial = Size(Param::NDimSpatial);
  static constexpr std::int32_t BlockSize = Size(Param::BlockSize);
  static constexpr std::int32_t MPerBlock = Size(Param::MPerBlock);
  static constexpr std::int32_t NPerBlock = Size(Param::NPerBlock);
  static constexpr std::int32_t KPerBlock = Size(Param::KPerBlock);
  static constexpr std::int32_t K0PerBlock = Size(Param::K0PerBlock);
  static constexpr std::int32_t AK1 = Size(Param::AK1);
  static constexpr std::int32_t BK1 = Size(Param::BK1);
  static constexpr std::int32_t K1 = Size(Param::AK1);
  static constexpr std::int32_t MPerXDL = Size(Param::MPerInstr);
  static constexpr std::int32_t NPerXDL = Size(Param::NPerInstr);
  static constexpr std::int32_t MXdlPerWave = Size(Param::MRepeat);
  static constexpr std::int32_t NXdlPerWave = Size(Param::NRepeat);
  static constexpr std::int32_t MPerWmma = Size(Param::MPerInstr);
  static constexpr std::int32_t NPerWmma = Size(Param::NPerInstr);
  static constexpr std::int32_t MRepeat = Size(Param::MRepeat);
  static constexpr std::int32_t NRepeat = Size(Param::NRepeat);
  static constexpr std::int32_t M1PerThread = Size(Param::M1PerThread);
  static constexpr std::int32_t N1PerThread = Size(Param::N1PerThread);
  static constexpr std::int32_t KPerThread = Size(Param::KPerThread);
  static constexpr std::int32_t CShuffleMXdlPerWavePerShuffle =
      Size(Param::MShuffle);
  static constexpr std::int32_t CShuffleNXdlPerWavePerShuffle =
      Size(Param::NShuffle);
  static constexpr std::int32_t NumGroupsToMerge = Size(Param::GroupsToMerge);

  static constexpr bool IsValid() { return Judged::IsValid; }

  /// Each is IsValid() for its own kind of kernel, and true for the others.
  template <typename T = Op> static constexpr bool ValidateXDL() {
    return IsValidIfIt<T>(Trait::Xdl);
  }
  template <typename T = Op> static constexpr bool ValidateWMMA() {
    return IsValidIfIt<T>(Trait::Wmma);
  }
  template <typename T = Op> static constexpr bool ValidateDL() {
    return IsValidIfIt<T>(Trait::Dl);
  }

  /// The first finding, which ends in the rule's name, or "Valid".
  static constexpr const char *GetErrorMessage() {
    return IsValid() ? "Valid" : Judged::Message.cString();
  }

  /// For `static_assert(Validator::Require())`, which then fails with the
  /// finding as its message if the compiler can show one.
  static constexpr bool Require() {
#if defined(__clang__) && __cpp_static_assert >= 202306L
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wc++26-extensions"
    static_assert(IsValid(), Message());
#pragma clang diagnostic pop
#elif __cpp_static_assert >= 202306L
    static_assert(IsValid(), Message());
#else
    static_assert(IsValid(), "tilelint: illegal template arguments; "
                             "GetErrorMessage() gives the reason");
#endif
    return true;
  }
};

/// The same, under the other name that CK's validation guide has for it.
template <typename Op, int Revision = DefaultRevision,
          TargetList Targets = DefaultTarget>
struct DeviceOpTemplateValidator
    : TemplateParameterValidator<Op, Revision, Targets> {};

namespace detail {
template <int Revision, TargetList Targets> struct Keeps {
  template <typename Op>
  struct Test
      : std::bool_constant<
            TemplateParameterValidator<Op, Revision, Targets>::IsValid()> {};
  // CK ends lists whose last rows are behind #if with this placeholder.
  template <typename Op>
  using Row = std::disjunction<std::is_null_pointer<Op>, Test<Op>>;
};
} // namespace detail

/// The tuple \p Instances without its illegal rows, none of them instantiated.
template <typename Instances, int Revision = DefaultRevision,
          TargetList Targets = DefaultTarget>
using ValidInstances = typename tilelint::reflect::Filtered<
    detail::Keeps<Revision, Targets>::template Row, Instances>::Type;

/// Whether an instance can run a problem, and if not, why.
class ValidationResult {
public:
  explicit constexpr ValidationResult(const tilelint::reflect::Reasons &found)
      : Found(found) {}

  constexpr bool IsValid() const { return Found.Refusal.empty(); }
  constexpr operator bool() const { return IsValid(); }

  /// The reason and what would help, or "Valid". It lives as long as this does.
  constexpr const char *GetErrorMessage() const {
    return IsValid() ? "Valid" : Found.Refusal.cString();
  }
  /// The first reason that CK's own IsSupportedArgument overlooks, or "".
  constexpr const char *GetWarning() const {
    return Found.Overlooked.cString();
  }

private:
  tilelint::reflect::Reasons Found;
};

/// Whether `Op` accepts packed tensors and computes them rightly. C and K are
/// per group, and the arrays may hold any integer type.
template <typename Op, int Revision = DefaultRevision,
          TargetList Targets = DefaultTarget>
class RuntimeParameterValidator {
  using Judged = tilelint::reflect::Judged<Op, Revision, Targets>;
  using Int = std::int64_t;
  using Problem = tilelint::ck::Problem;

  static constexpr Int Rank =
      tilelint::reflect::ReflectionOf<Op>.Set[tilelint::ck::Param::NDimSpatial]
                                             [0];

  /// In libstdc++ 15 and later, operator[] calls a function that a GPU lacks.
  template <typename Array>
  static constexpr Int At(const Array &sizes, std::size_t i) {
    return static_cast<Int>(*(sizes.begin() + i));
  }

  static constexpr ValidationResult Check(Problem &sizes) {
    // Copies, so that a kernel does not refer to the host's variables.
    constexpr tilelint::Text fatal = Judged::FatalMessage;
    constexpr tilelint::ck::Instance set = Judged::Set;
    constexpr tilelint::ck::Setting build = Judged::Build;
    tilelint::Text fault = fatal.empty() ? completeProblem(sizes) : fatal;
    return ValidationResult(
        fault.empty() ? tilelint::reflect::reasonsAgainst(set, build, sizes)
                      : tilelint::reflect::Reasons{fault, {}});
  }

public:
  template <typename Index = Int>
  using Spatial = std::array < Index,
        Rank<0 ? 0 : Rank>;

  /// False only if no filter could make the instance take these sizes.
  template <typename Index = Int>
  static constexpr bool Validate(Int G, Int N, Int C, Int K,
                                 const Spatial<Index> &input,
                                 const Spatial<Index> &output) {
    Problem sizes = {Rank, G, N, C, K, {}, /*HasFilter=*/false};
    for (std::size_t i = 0; i < input.size() && i < Problem::MaxRank; ++i)
      sizes.Axes[i] = {At(input, i), At(output, i)};
    return Check(sizes);
  }

  template <typename Index = Int>
  static constexpr ValidationResult
  Validate(Int G, Int N, Int C, Int K, const Spatial<Index> &input,
           const Spatial<Index> &filter, const Spatial<Index> &strides,
           const Spatial<Index> &dilations, const Spatial<Index> &left_pads,
           const Spatial<Index> &right_pads) {
    Problem sizes = {Rank, G, N, C, K};
    for (std::size_t i = 0; i < input.size() && i < Problem::MaxRank; ++i) {
      tilelint::ck::Axis &axis = sizes.Axes[i];
      axis.Input = At(input, i);
      axis.Filter = At(filter, i);
      axis.Stride = At(strides, i);
      axis.Dilation = At(dilations, i);
      axis.LeftPad = At(left_pads, i);
      axis.RightPad = At(right_pads, i);
    }
    return Check(sizes);
  }
};

} // namespace ck::validation
// NOLINTEND(readability-identifier-naming)

#endif // TILELINT_VALIDATION_HPP
