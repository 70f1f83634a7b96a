// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// CK's revisions, and the GPUs as far as the rules tell them apart.

#ifndef TILELINT_RULES_CK_TARGET_H
#define TILELINT_RULES_CK_TARGET_H

#include "Family.h"

namespace tilelint::ck {

enum class Revision { Oct2024, Jan2026 };
inline constexpr std::string_view RevisionNames[] = {"2024", "2026"};

/// In order of preference for wording a finding that holds on several.
enum class Target {
  Gfx942,
  Gfx90a,
  Gfx950,
  Gfx908,
  Gfx11,
  Gfx12,
  Gfx103,
  /// A GPU that is not in the table is one of these two.
  OtherWave64,
  OtherWave32,
};
using TargetSet = EnumSet<Target>;

struct TargetInfo {
  std::string_view Name;
  Int WaveSize;
  /// 0 where it is not known.
  Int LdsBytes;
  /// The templates that have a kernel for it, by Revision.
  FamilySet Runs[2];
};

namespace detail {
inline constexpr FamilySet Cdna = XdlFamilies | FamilySet{Family::Dl};
inline constexpr FamilySet Rdna = WmmaFamilies | DlFamilies;
inline constexpr TargetInfo Targets[] = {
    {"gfx942", 64, 65536, {Cdna, Cdna}},
    {"gfx90a", 64, 65536, {Cdna, Cdna}},
    {"gfx950", 64, 163840, {{}, Cdna}},
    {"gfx908", 64, 65536, {Cdna, Cdna}},
    {"gfx11", 32, 65536, {Rdna, AllFamilies}},
    {"gfx12", 32, 65536, {Rdna, AllFamilies}},
    {"gfx103x", 32, 65536, {DlFamilies, DlFamilies}},
    {"any GPU", 64, 0, {XdlFamilies | DlFamilies, XdlFamilies | DlFamilies}},
    {"any GPU", 32, 0, {Rdna, AllFamilies}}};
} // namespace detail

constexpr const TargetInfo &infoOf(Target T) {
  return detail::Targets[static_cast<int>(T)];
}

inline constexpr TargetSet OtherTargets = {Target::OtherWave64,
                                           Target::OtherWave32};
inline constexpr TargetSet KnownTargets = {
    Target::Gfx942, Target::Gfx90a, Target::Gfx950, Target::Gfx908,
    Target::Gfx11,  Target::Gfx12,  Target::Gfx103};

/// The known targets on which \p F has a kernel.
constexpr TargetSet targetsRunning(Family F, Revision Rev) {
  TargetSet Running;
  for (Target T : KnownTargets)
    if (infoOf(T).Runs[static_cast<int>(Rev)].contains(F))
      Running.insert(T);
  return Running;
}

/// The target called \p Name, such as "gfx942:xnack-" or "gfx1100". An AMD GPU
/// that is not in the table gives OtherTargets, and any other name nothing.
constexpr TargetSet targetsNamed(std::string_view Name) {
  Name = Name.substr(0, Name.find(':'));
  for (Target T : KnownTargets)
    if (Name == infoOf(T).Name)
      return {T};
  auto IsOneMoreThan = [&](std::string_view Prefix) {
    return Name.size() == Prefix.size() + 1 &&
           Name.substr(0, Prefix.size()) == Prefix;
  };
  if (Name == "gfx940" || Name == "gfx941")
    return {Target::Gfx942};
  if (IsOneMoreThan("gfx103") || Name == "gfx10-3-generic")
    return {Target::Gfx103};
  if (IsOneMoreThan("gfx110") || IsOneMoreThan("gfx115") ||
      Name == "gfx11-generic")
    return {Target::Gfx11};
  if (IsOneMoreThan("gfx120") || Name == "gfx12-generic")
    return {Target::Gfx12};

  // Three or four hexadecimal digits, or a generic target.
  if (Name.size() < 6 || Name.substr(0, 3) != "gfx" || Name[3] < '1' ||
      Name[3] > '9')
    return {};
  std::string_view Number = Name.substr(3);
  bool IsGeneric =
      Number.size() > 8 && Number.substr(Number.size() - 8) == "-generic";
  bool IsNumber =
      Number.size() <= 4 &&
      Number.find_first_not_of("0123456789abcdef") == std::string_view::npos;
  return IsGeneric || IsNumber ? OtherTargets : TargetSet();
}

/// One revision of CK, compiled for one target.
struct Platform {
  Revision Rev = Revision::Jan2026;
  Target GPU = Target::Gfx942;
};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_TARGET_H
