// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Judges the uses of rows and words their findings.

#ifndef TILELINT_CK_REPORT_LISTCHECKER_H
#define TILELINT_CK_REPORT_LISTCHECKER_H

#include "ck/fix/Fixes.h"

namespace tilelint::ck {

class ListChecker {
public:
  explicit ListChecker(Inventory &All) : All(All) {}

  /// Judges \p U while Clang is still parsing. Returns false, and reports
  /// nothing, if the finding depends on the rest of the file.
  bool checkEarly(const WrittenList &List, const Use &U);
  /// Judges \p U when all has been parsed.
  void check(const WrittenList &List, const Use &U);

private:
  /// What is kept about a row once one of its uses is illegal.
  struct State {
    Sharing Text;
    llvm::DenseSet<const Use *> Reported = {};
    /// Of the uses that have unknown arguments.
    std::map<const Use *, Verdict> Verdicts = {};
  };

  State &stateOf(const WrittenList &List);
  void judge(const WrittenList &List, const Use &U, bool IsListed);
  Instance withoutGPUDependence(const Sharing &Text, const Use &U);
  void report(const FaultyUse &Defect, const Use &U, Sharing &Text);
  Finding word(const Violation &V, Param Subject, const FaultyUse &Defect,
               const Use &U, const Sharing &Text) const;
  Finding wordWrongTemplate(const Violation &V, const FaultyUse &Defect,
                            const Use &U, const Origin &Numbers) const;
  void addOffers(llvm::ArrayRef<Offer> Offers, Param Subject,
                 const FaultyUse &Defect, const Sharing &Text,
                 Finding &F) const;

  Inventory &All;
  llvm::DenseMap<const WrittenList *, std::unique_ptr<State>> States;
};

} // namespace tilelint::ck

#endif // TILELINT_CK_REPORT_LISTCHECKER_H
