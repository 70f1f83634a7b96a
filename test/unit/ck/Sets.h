// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Short ways for tests to name sets, releases and verdicts.

#ifndef TILELINT_TEST_UNIT_CK_SETS_H
#define TILELINT_TEST_UNIT_CK_SETS_H

#include "ck/Templates.h"
#include "ck/report/Examples.h"
#include "llvm/ADT/StringExtras.h"

namespace tilelint::ck {

inline Instance setOf(const llvm::Twine &Words) {
  return buildExample(Words).Set;
}

inline Target targetOf(std::string_view Name) {
  return targetsNamed(Name).front();
}

/// A build for the example's target alone.
inline Setting settingOf(const ExampleSet &Example) {
  return Setting::forList(Example.Env.CK, Example.Env.GPU);
}

/// The broken rules without their common prefix, separated by spaces.
inline std::string namesIn(const Verdict &Found) {
  std::vector<llvm::StringRef> Names;
  for (const Violation &V : Found)
    Names.push_back(llvm::StringRef(V.Broken->Name).substr(12));
  return llvm::join(Names, " ");
}

/// A rule's name as GoogleTest allows it.
inline std::string testNameOf(const Rule &R) {
  std::string Name(R.Name);
  std::replace(Name.begin(), Name.end(), '-', '_');
  return Name;
}

} // namespace tilelint::ck

#endif // TILELINT_TEST_UNIT_CK_SETS_H
