// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/Library.h"
#include "pto/check/PTOFinder.h"
#include "pto/report/SameType.h"
#include "rules/pto/CheckCall.h"
#include "rules/pto/ascend/Order.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

namespace tilelint {

/// A rule gives its example as the statements of a kernel, one to a line. This
/// makes a function of \p Statements, after those that both halves share.
static std::string kernel(const Rule &R, llvm::StringRef Statements) {
  // Only a kernel is known to be the whole of what runs.
  std::string Code =
      std::string("using namespace pto;\n") +
      (llvm::is_contained(pto::ascend::OrderRules, &R) ? "__global__ " : "") +
      "void kernel() {\n";
  for (llvm::StringRef Lines : {llvm::StringRef(R.Given), Statements})
    for (llvm::StringRef Line : llvm::split(Lines, '\n'))
      if (!Line.empty())
        Code += ("  " + Line + "\n").str();
  return Code + "}\n";
}

static RulePage describe(const Rule &R) {
  return {std::string(R.AppliesTo), kernel(R, R.Illegal), kernel(R, R.Legal),
          kernel(R, R.Illegal)};
}

static bool isImplementationFile(std::string_view Path) {
  constexpr std::string_view Headers = "/include/pto/";
  size_t At = Path.rfind(Headers);
  return At != std::string_view::npos &&
         llvm::sys::fs::exists(llvm::Twine(Path.substr(0, At)) + Headers +
                               "pto-inst.hpp");
}

const Library &ptoLibrary() {
  static const Library Lib{
      "pto",
      "PTO",
      "pto",
      {&pto::DescriptorRule,
       &pto::ascend::AlignmentRule,
       &pto::CapacityRule,
       &pto::DTypeRule,
       &pto::LayoutRule,
       &pto::LocationRule,
       &pto::ShapeRule,
       &pto::ScalarRule,
       &pto::PlacementRule,
       &pto::OverlapRule,
       &pto::ScratchRule,
       &pto::ascend::ConversionRule,
       &pto::ascend::StrideRule,
       &pto::ascend::PitchRule,
       &pto::ascend::RaceRule,
       &pto::ascend::BarrierRule,
       &pto::ascend::WaitRule,
       &pto::ascend::SetRule,
       &pto::ascend::PipeRule,
       &pto::ascend::UnwrittenRule,
       &pto::ascend::OverwrittenRule,
       &pto::StrictLayoutRule,
       &pto::UnavailableRule,
       &pto::SameTypeRule},
      {"0.58.3", "0.58.6", "0.58.7", "0.59"},
      {"a2a3", "a5"},
      [](std::string_view Name) { return Name == "a2a3" || Name == "a5"; },
      describe,
      pto::createFinder,
      isImplementationFile};
  return Lib;
}

} // namespace tilelint
