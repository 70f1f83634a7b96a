// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// CK arguments as people and C++ spell them.

#ifndef TILELINT_CK_TEXT_VALUETEXT_H
#define TILELINT_CK_TEXT_VALUETEXT_H

#include "ck/Templates.h"
#include "rules/ck/Instance.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <string>

namespace tilelint::ck {

/// How a type is spelled that the rules do not tell from others.
inline constexpr llvm::StringLiteral UnknownType = "/* your type */";

/// The parameter of \p Info with this name in any case, or with that of a field
/// of ck4inductor. Otherwise an error that offers the nearest name.
llvm::Expected<Param> parseParam(const TemplateInfo &Info,
                                 llvm::StringRef Name);

/// Reads `8`, `true`, `S<4,64,1>`, `<4,64,1>`, `F16`, `ck::half_t`, `NHWGC`,
/// `Tuple<F32>` and so on. A type that tilelint does not know is `Other`.
llvm::Expected<Value> parseValue(Param P, llvm::StringRef Text);

/// Splits at the commas that are outside angle brackets.
llvm::SmallVector<llvm::StringRef> splitItems(llvm::StringRef Text);

/// Applies `Name=value` to \p Set, and returns the parameter.
llvm::Expected<Param> assign(Instance &Set, llvm::StringRef Assignment);

/// As a message shows it: `8`, `<4, 64, 1>`, `half_t`.
std::string display(Param P, const Value &V);
/// The template and its known arguments, for \c Finding::Values.
std::string knownValues(const Instance &Set);
/// As fully qualified C++.
std::string spell(const TemplateInfo &Info, Param P, const Value &V);
/// A template-id with one labelled argument to a line.
std::string spell(const Instance &Set);

} // namespace tilelint::ck

#endif // TILELINT_CK_TEXT_VALUETEXT_H
