// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the options and the compile tell about the release and the targets.

#ifndef TILELINT_CK_RELEASE_BUILD_H
#define TILELINT_CK_RELEASE_BUILD_H

#include "ck/release/Binding.h"
#include "core/ast/Finder.h"
#include "rules/ck/Judge.h"

namespace tilelint::ck {

/// What the options and the compile tell about the GPUs.
struct BuildGPUs {
  explicit BuildGPUs(const Unit &TU);

  TargetSet Configured, OfThisPass, OfCompile;
  /// The names of those that the rules do not know.
  std::vector<std::string> UnknownGPUs;
  bool IsDevicePass, DevicePassesRun;
};

class Build : BuildGPUs {
public:
  Build(const Unit &TU, Templates &Known);

  bool isDevicePass() const { return IsDevicePass; }
  /// CK chooses among the rows of a list at run time, so one that \p IsListed
  /// need not run on any of the build's GPUs.
  Setting settingFor(const Instance &Set, bool IsListed) const;
  /// Of a row with unknown arguments, that on its \c representativeOf.
  Verdict verdictOn(const Instance &Row, bool IsListed) const;
  /// Whether some GPU, of this build or not, may run \p Set as it is.
  bool mayRunSomewhere(const Instance &Set) const;

  /// What a repair must satisfy. It is the same in every pass of a compile.
  Setting settingOfCompile(const Instance &Set, bool IsListed) const;

  /// The names of the build's GPUs that the rules do not know.
  llvm::ArrayRef<std::string> unknownGPUs() const { return UnknownGPUs; }

private:
  ReleaseRange releasesOf(const TemplateInfo &Info) const;

  const Unit &TU;
  Templates &Known;
  mutable llvm::DenseMap<const TemplateInfo *, std::optional<ReleaseRange>>
      Releases;
};

} // namespace tilelint::ck

#endif // TILELINT_CK_RELEASE_BUILD_H
