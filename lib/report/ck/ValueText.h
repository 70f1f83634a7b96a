// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// CK arguments as people and C++ spell them.

#ifndef TILELINT_REPORT_CK_VALUETEXT_H
#define TILELINT_REPORT_CK_VALUETEXT_H

#include "rules/ck/Instance.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <optional>
#include <string>

namespace tilelint::ck {

/// The template of this name, qualified or not.
std::optional<Family> familyNamed(llvm::StringRef Name);
/// The parameter of \p F with exactly this name.
std::optional<Param> paramNamed(Family F, llvm::StringRef Name);
/// The same in any case, or an error that offers the nearest name.
llvm::Expected<Param> parseParam(Family F, llvm::StringRef Name);

/// Reads `8`, `true`, `S<4,64,1>`, `<4,64,1>`, `F16`, `ck::half_t`, `NHWGC`,
/// `Tuple<F32>` and so on. A type that tilelint does not know is `Other`.
llvm::Expected<Value> parseValue(Param P, llvm::StringRef Text);

/// Applies `Name=value` to \p Set, and returns the parameter.
llvm::Expected<Param> assign(Instance &Set, llvm::StringRef Assignment);

/// As a message shows it: `8`, `<4, 64, 1>`, `half_t`.
std::string display(Param P, const Value &V);
/// As fully qualified C++.
std::string spell(Family F, Param P, const Value &V);
/// A template-id with one labelled argument to a line.
std::string spell(const Instance &Set);

} // namespace tilelint::ck

#endif // TILELINT_REPORT_CK_VALUETEXT_H
