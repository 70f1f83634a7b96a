// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Everything that `validate` and `fit` have to say about one instance.

#ifndef TILELINT_CK_ROWS_ASSESSMENT_H
#define TILELINT_CK_ROWS_ASSESSMENT_H

#include "core/Options.h"
#include "rules/ck/problem/Fit.h"
#include "llvm/Support/JSON.h"
#include <optional>
#include <string>
#include <vector>

namespace tilelint::rows {

struct Objection {
  const Rule *Broken;
  /// The argument to look at first. May be empty.
  std::string_view Parameter;
  std::string Message;
  /// What happens otherwise, or for a problem what would help. May be empty.
  std::string Note;
};

struct Assessment {
  std::vector<Objection> Findings;
  /// If not, unknown arguments kept a rule on the problem from deciding.
  bool IsDecided = true;

  void writeFindings(llvm::json::OStream &Out) const;
};

class Assessor {
public:
  /// \p Sizes may be null.
  Assessor(const Options &Opts, const ck::Setting &Build,
           const ck::Problem *Sizes)
      : Opts(Opts), Build(Build), Sizes(Sizes) {}

  /// Adds the violations of \p Set, or with \p OnlyIfFatal those that keep it
  /// from running.
  void checkArguments(const ck::Instance &Set, Assessment &Out,
                      bool OnlyIfFatal = false) const;
  /// Adds the reasons why \p Set does not suit the problem.
  void checkProblem(const ck::Instance &Set, Assessment &Out) const;

  /// The nearest set that is legal, computes the same and suits the problem.
  std::optional<ck::Instance> repair(const ck::Instance &Set,
                                     ck::ParamSet Kept = {}) const;

private:
  /// The build, narrowed to the GPU on which \p Set comes closest to running
  /// the problem.
  ck::Setting settingForProblem(const ck::Instance &Set) const;

  const Options &Opts;
  ck::Setting Build;
  const ck::Problem *Sizes;
};

/// The parameters in which two sets of one template differ, in its order.
std::vector<ck::Param> differences(const ck::Instance &From,
                                   const ck::Instance &To);

/// Writes `repair`: the new arguments, spelled as a row takes them, or null.
void writeRepair(llvm::json::OStream &Out, const ck::Instance &From,
                 const std::optional<ck::Instance> &To);

} // namespace tilelint::rows

#endif // TILELINT_CK_ROWS_ASSESSMENT_H
