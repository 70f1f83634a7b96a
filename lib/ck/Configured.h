// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// CK's options as the rules take them.

#ifndef TILELINT_CK_CONFIGURED_H
#define TILELINT_CK_CONFIGURED_H

#include "ck/Library.h"
#include "core/Options.h"
#include "rules/ck/Judge.h"

namespace tilelint::ck {

/// The `ck` and `target` options.
inline Setting configuredSetting(const Options &Opts) {
  TargetSet Named;
  for (const std::string &Name : Opts.targets(ckLibrary()))
    Named = Named | targetsNamed(Name);
  std::optional<llvm::StringRef> Chosen = Opts.revision(ckLibrary());
  return Setting::forList(
      Chosen ? revisionNamed(*Chosen)->releases() : DefaultRelease, Named);
}

/// The rules that a repair may leave broken.
inline std::vector<const Rule *> disabledRules(const Options &Opts) {
  std::vector<const Rule *> Disabled;
  for (const Rule *Each : ckLibrary().Rules)
    if (!Opts.isEnabled(*Each))
      Disabled.push_back(Each);
  return Disabled;
}

} // namespace tilelint::ck

#endif // TILELINT_CK_CONFIGURED_H
