// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Runs the rules for <tilelint/validation.hpp>.

#ifndef TILELINT_VERDICTS_H
#define TILELINT_VERDICTS_H

#include "Reflection.h"
#include "rules/ck/problem/Fit.h"

namespace tilelint::reflect {

/// A list of GPUs that can be a template argument: a bit for each ck::Target,
/// and these.
enum class TargetList : unsigned {
  None = 0,
  /// The one GPU is that of this device pass, and there may be other passes.
  OfOnePass = 1U << 30,
  Misspelled = 1U << 31,
};

constexpr bool has(TargetList List, TargetList Flag) {
  return (static_cast<unsigned>(List) & static_cast<unsigned>(Flag)) != 0;
}

/// \p Names are separated by commas, semicolons or spaces.
constexpr TargetList listTargets(std::string_view Names,
                                 TargetList Flags = TargetList::None) {
  auto Bits = static_cast<unsigned>(Flags);
  while (!Names.empty()) {
    std::string_view Name = Names.substr(0, Names.find_first_of(",; "));
    Names.remove_prefix(Name.size() + (Name.size() < Names.size()));
    ck::TargetSet Named = ck::targetsNamed(Name);
    for (ck::Target T : Named)
      Bits |= 1U << static_cast<unsigned>(T);
    if (Named.empty() && !Name.empty() && Flags == TargetList::None)
      Bits |= static_cast<unsigned>(TargetList::Misspelled);
  }
  return static_cast<TargetList>(Bits);
}

/// The revision that a validator's argument names, or null.
constexpr const ck::Revision *revisionNumbered(int Number) {
  for (const ck::Revision &Each : ck::Revisions)
    if (Each.Number == Number)
      return &Each;
  return nullptr;
}

constexpr int numberOfRevision(int Number) { return Number; }
/// No revision has the number of a wrong name.
constexpr int numberOfRevision(std::string_view Name) {
  const ck::Revision *Named = ck::revisionNamed(Name);
  return Named ? Named->Number : -1;
}

/// Makes expressions of `latest` and `2025-late`, so that the macro TILELINT_CK
/// needs no quotes.
namespace bare_names {
// NOLINTBEGIN(readability-identifier-naming)
inline constexpr int latest = numberOfRevision("latest"),
                     late = 2025 - numberOfRevision("2025-late");
// NOLINTEND(readability-identifier-naming)
} // namespace bare_names

/// What the files on the include path show.
constexpr ck::Evidence evidenceOfFiles() {
  ck::Evidence Shown;
#if __has_include(<ck/utility/common_header.hpp>)
#if __has_include(<ck/utility/amd_arch.hpp>)
  Shown.Present.insert(ck::Feature::Gfx1250);
#else
  Shown.Absent.insert(ck::Feature::Gfx1250);
#endif
#if __has_include(<ck/tensor_operation/gpu/device/impl/device_grouped_conv_fwd_multiple_abd_wmma_cshuffle_v3.hpp>)
  Shown.Present.insert(ck::Feature::PipelinedWmma);
#else
  Shown.Absent.insert(ck::Feature::PipelinedWmma);
#endif
#endif
  return Shown;
}

constexpr ck::ReleaseRange detectReleases(ck::Evidence Shown) {
  Shown.add(evidenceOfFiles());
  // A mere declaration of the template shows nothing.
  if (((Shown.Present | Shown.Absent) - ck::Feature::Base).empty())
    return ck::DefaultRelease;
  if (Shown.Present.within(ck::Feature::Base))
    Shown.Absent.insert(ck::Feature::OcpFloats);
  return Shown.releases();
}

constexpr ck::Setting settingFor(const Reflection &Op, int Revision,
                                 TargetList List) {
  const ck::Revision *Named = revisionNumbered(Revision);
  ck::Setting Build = {Named ? Named->releases() : detectReleases(Op.Shows)};
  for (ck::Target T : ck::TargetSet::all())
    if ((static_cast<unsigned>(List) >> static_cast<unsigned>(T) & 1U) != 0)
      Build.Targets.insert(T);
  if (!has(List, TargetList::OfOnePass))
    Build.WholeList = Build.Targets;
  return Build;
}

constexpr Text wordViolation(const ck::Violation &V, const ck::Instance &Set,
                             ck::Platform Env) {
  return formatText("{} [{}]", ck::describe(V, Set, Env, V.Suspect).Message,
                    V.Broken->Name);
}

/// The first violation, or with \p OnlyIfFatal the first that keeps \p Set from
/// running. Empty if there is none.
constexpr Text wordVerdict(const ck::Verdict &Found, const ck::Instance &Set,
                           bool OnlyIfFatal) {
  for (const ck::Violation &V : Found)
    if (!OnlyIfFatal || ck::preventsRunning(V))
      return wordViolation(V, Set, Found.platform());
  return {};
}

/// The first reason why an instance does not suit a problem, and the first
/// that CK overlooks.
struct Reasons {
  Text Refusal, Overlooked;
};

constexpr Reasons reasonsAgainst(const ck::Instance &Set,
                                 const ck::Setting &Build,
                                 const ck::Problem &Sizes) {
  Reasons Found;
  ck::forEachMisfit(Set, Build, Sizes, [&](const ck::Misfit &M) {
    auto Keep = [&](Text &Out) {
      if (Out.empty())
        appendFormat(Out, "{}{}{} [{}]", M.Message, M.Help.empty() ? "" : "; ",
                     M.Help, M.Broken->Name);
    };
    Keep(Found.Refusal);
    if (M.IsMiscomputed)
      Keep(Found.Overlooked);
  });
  return Found;
}

/// ck::judge, with each release in a constant expression of its own: together
/// they would exceed the compiler's limit on steps.
template <typename Subject, int Age = 0> struct AfterRelease {
  using Newer = AfterRelease<Subject, Age - 1>;
  static constexpr ck::ReleaseRange Range = Newer::Range.withoutNewest();
  static constexpr ck::Verdict Found = ck::eitherWay(
      Newer::Found, ck::judgeEarlier(Subject::Set, Range.Newest, Subject::Build,
                                     Newer::Found));
};
template <typename Subject> struct AfterRelease<Subject, 0> {
  static constexpr ck::ReleaseRange Range =
      Subject::Build.releasesWith(Subject::Set.info());
  static constexpr ck::Verdict Found =
      ck::judgeRelease(Subject::Set, Range.Newest, Subject::Build);
};

template <typename Subject, int Age = 0> constexpr ck::Verdict judgeInSteps() {
  using Step = AfterRelease<Subject, Age>;
  if constexpr (Step::Found.empty() || Step::Range.isCertain())
    return Step::Found;
  else
    return judgeInSteps<Subject, Age + 1>();
}

/// Each member is computed only if it is used, and then once.
template <typename Op, int Revision, TargetList Targets> struct Judged {
  static_assert(TemplateOf<Op> >= 0,
                "tilelint: this type is not one of the DeviceGroupedConvFwd* "
                "implementations that tilelint knows");
  static_assert(TemplateOf<Op> < 0 || ReflectionOf<Op>.IsKnown,
                "tilelint: this release of CK orders the template's parameters "
                "in a way that tilelint does not know");
  static_assert(Revision == 0 || revisionNumbered(Revision),
                "tilelint: the revision (TILELINT_CK) must be 2024, 2025, "
                "2025-late, 2026 or latest");
  static_assert(!has(Targets, TargetList::Misspelled),
                "tilelint: the target (TILELINT_TARGET) must name AMD GPUs, as "
                "in \"gfx90a,gfx942\"");

  static constexpr const ck::Instance &Set = ReflectionOf<Op>.Set;
  static constexpr ck::Setting Build =
      settingFor(ReflectionOf<Op>, Revision, Targets);
  static constexpr ck::Verdict Found = judgeInSteps<Judged>();
  static constexpr bool IsValid = ReflectionOf<Op>.IsKnown && Found.empty();
  static constexpr Text Message = wordVerdict(Found, Set, false);
  static constexpr Text FatalMessage = wordVerdict(Found, Set, true);
};

} // namespace tilelint::reflect

#endif // TILELINT_VERDICTS_H
