// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/Library.h"
#include "pto/ast/PTOFinder.h"
#include "rules/pto/Rules.h"
#include "llvm/ADT/StringExtras.h"

namespace tilelint {

/// The lines of \p Statements, after those that \p R gives, as a function.
static std::string kernel(const Rule &R, llvm::StringRef Statements) {
  // Only a kernel is known to be the whole of what runs.
  std::string Code = std::string("using namespace pto;\n") +
                     (&R == &pto::WaitRule ? "__global__ " : "") +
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

const Library &ptoLibrary() {
  static const Library Lib{
      "pto",
      "PTO",
      llvm::to_vector_of<const Rule *>(llvm::make_pointer_range(pto::Rules)),
      {"0.58.3", "0.58.6", "0.58.7", "0.59"},
      {"a2a3", "a5"},
      [](std::string_view Name) { return Name == "a2a3" || Name == "a5"; },
      describe,
      pto::createFinder};
  return Lib;
}

} // namespace tilelint
