// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Names the arguments of CK's templates by the text alone. That serves until
/// the plugin has seen an edit, and with a clangd that cannot load it.

#ifndef TILELINT_CLANGD_PROXY_TEXTLISTS_H
#define TILELINT_CLANGD_PROXY_TEXTLISTS_H

#include "clangd/Annotations.h"

namespace tilelint::editor {

/// Leaves out a list whose arguments do not line up with the parameters.
std::vector<AnnotatedList> listsInText(llvm::StringRef Text);

} // namespace tilelint::editor

#endif // TILELINT_CLANGD_PROXY_TEXTLISTS_H
