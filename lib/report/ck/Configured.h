// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// CK's options as the rules take them.

#ifndef TILELINT_REPORT_CK_CONFIGURED_H
#define TILELINT_REPORT_CK_CONFIGURED_H

#include "report/Options.h"
#include "rules/ck/Judge.h"

namespace tilelint::ck {

/// The `ck` and `target` options. The revision defaults to the latest.
inline Setting configuredSetting(const Options &Opts) {
  TargetSet Targets;
  for (const std::string &Name : Opts.targets(ckLibrary()))
    Targets = Targets | targetsNamed(Name);
  bool Is2024 =
      Opts.revision(ckLibrary()) ==
      llvm::StringRef(RevisionNames[static_cast<int>(Revision::Oct2024)]);
  return Setting::forList(Is2024 ? Revision::Oct2024 : Revision::Jan2026,
                          Targets);
}

} // namespace tilelint::ck

#endif // TILELINT_REPORT_CK_CONFIGURED_H
