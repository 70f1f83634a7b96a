// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// One line of the input of `tilelint validate`.

#ifndef TILELINT_CK_ROWS_ROW_H
#define TILELINT_CK_ROWS_ROW_H

#include "rules/ck/Judge.h"
#include "rules/ck/problem/Problem.h"
#include "llvm/Support/JSON.h"
#include <optional>

namespace tilelint::rows {

/// In bytes. A row with every argument spelled in full has about 2,500.
inline constexpr size_t MaxLineLength = size_t{1} << 20;
/// Stands for an argument that is not known.
inline constexpr llvm::StringLiteral UnknownArgument = "?";

/// What a row asks, beyond its instance. A command line gives the defaults.
struct Question {
  ck::ReleaseRange CK = ck::DefaultRelease;
  ck::TargetSet Targets;
  std::optional<ck::Problem> Sizes;
  bool WantsRepair = false, WantsDerived = false;
};

struct Row : Question {
  ck::Instance Set;
  /// Arguments that are not known, and types that are the user's own.
  ck::ParamSet Unrecognised;
  /// What a repair must leave as it is.
  ck::ParamSet Kept = {};
};

/// Parses \p Line as a JSON object, or makes one of an instance string of CK's.
llvm::Expected<llvm::json::Object> parseObject(llvm::StringRef Line);

/// A string without its quotes, and anything else as JSON.
std::string textOf(const llvm::json::Value &V);

/// Whether a value of 0 is a type that tilelint does not know.
bool holdsTypes(ck::Kind K);

llvm::Error requireFormat(const llvm::json::Object &Fields);
/// Replaces the parts of \p Out that the row gives.
llvm::Error readQuestion(const llvm::json::Object &Fields, Question &Out);

llvm::Expected<Row> parseRow(const llvm::json::Object &Fields,
                             const Question &Defaults);

} // namespace tilelint::rows

#endif // TILELINT_CK_ROWS_ROW_H
