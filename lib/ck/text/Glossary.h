// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What CK's parameters mean, in few words.

#ifndef TILELINT_CK_TEXT_GLOSSARY_H
#define TILELINT_CK_TEXT_GLOSSARY_H

#include "rules/ck/Template.h"
#include <string>

namespace tilelint::ck {

/// A name that is short enough to stand before each argument of a row.
std::string shortName(const TemplateInfo &Info, Param P);

/// A sentence. Empty for a parameter that no rule reads.
std::string meaningOf(Param P);

} // namespace tilelint::ck

#endif // TILELINT_CK_TEXT_GLOSSARY_H
