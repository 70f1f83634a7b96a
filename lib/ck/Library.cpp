// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/Library.h"
#include "ck/Templates.h"
#include "ck/parse/Shortcuts.h"
#include "ck/release/Implementation.h"
#include "ck/report/CKFinder.h"
#include "ck/report/Examples.h"
#include "ck/report/Labels.h"
#include "ck/report/OutputOperation.h"
#include "ck/text/ValueText.h"
#include "llvm/Support/MemoryBuffer.h"

namespace tilelint::ck {

static RulePage describeRule(const Rule &R) {
  if (R.IsQuery)
    return pageOf(static_cast<const ProblemRule &>(R));
  if (&R == &OperationTypesRule)
    return pageOf(
        R, {Param::CDEOperation, Param::CShuffleDataType, Param::DsDataType});
  if (&R != &ArgumentCommentRule)
    return pageOf(static_cast<const ArgumentRule &>(R));
  std::string Source = spell(buildExample(R).Set);
  constexpr llvm::StringLiteral Right = "// BlockSize";
  Source.replace(Source.find(Right), Right.size(), "// MPerBlock");
  return {std::string(R.AppliesTo), std::string(R.Illegal),
          std::string(R.Legal), "using Conv = " + Source + ";\n"};
}

/// Only CK's own operations may build on one that has rules.
static bool holdsNothingToCheck(std::string_view Path) {
  // Of all that lies among the tables, this has none.
  if (!isImplementationFile(Path) &&
      !llvm::StringRef(Path).ends_with("/ck/library/tensor_operation_instance/"
                                       "add_device_operation_instance.hpp"))
    return false;
  if (llvm::StringRef(Path).contains("/ck/tensor_operation/gpu/"))
    return true;
  auto File = llvm::MemoryBuffer::getFile(Path);
  return File && !namesCheckedTemplate((*File)->getBuffer());
}

static Library describeLibrary() {
  Library CK{"ck",
             "Composable Kernel",
             "ck",
             {&ArgumentCommentRule, &OperationTypesRule},
             {},
             {},
             [](std::string_view Name) { return !targetsNamed(Name).empty(); },
             describeRule,
             createFinder,
             holdsNothingToCheck,
             createShortcuts,
             {"ck/", "ck_tile/"},
             "include/ck/ck.hpp",
             onlyRunsInstance};
  llvm::append_range(CK.Rules, allArgumentRules());
  llvm::append_range(CK.Rules, allProblemRules());
  for (const Revision &Each : Revisions)
    CK.Revisions.push_back(Each.Name);
  for (Target T : KnownTargets)
    CK.Targets.push_back(infoOf(T).processor());
  llvm::sort(CK.Targets, [](std::string_view A, std::string_view B) {
    return std::pair(A.size(), A) < std::pair(B.size(), B);
  });
  return CK;
}

} // namespace tilelint::ck

const tilelint::Library &tilelint::ckLibrary() {
  static const Library CK = ck::describeLibrary();
  return CK;
}
