// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the options and the compile tell about the revision and the targets.

#ifndef TILELINT_AST_CK_BUILD_H
#define TILELINT_AST_CK_BUILD_H

#include "ast/Finder.h"
#include "ast/ck/Templates.h"
#include "rules/ck/Judge.h"

namespace tilelint::ck {

class Build {
public:
  Build(const Unit &TU, Templates &Known);

  bool isDevicePass() const { return IsDevicePass; }
  Setting settingFor(const Instance &Set) const;
  Verdict verdictOn(const Instance &Set) const;

private:
  /// Nothing for a release between the two revisions.
  std::optional<Revision> Rev;
  TargetSet Configured, OfThisPass;
  bool IsDevicePass, DevicePassesRun;
};

} // namespace tilelint::ck

#endif // TILELINT_AST_CK_BUILD_H
