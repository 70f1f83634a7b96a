// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The paths and the baseline that the working directory's .tilelint gives.

#ifndef TILELINT_COMMAND_PROJECT_H
#define TILELINT_COMMAND_PROJECT_H

#include "core/ConfigFile.h"

namespace tilelint {

/// The result's paths and baseline are as seen from the working directory.
/// Without \p WantsPaths it has no paths, and a fault in the file is left for
/// the check of each source to report.
llvm::Expected<ProjectConfig> readProject(bool WantsPaths);

} // namespace tilelint

#endif // TILELINT_COMMAND_PROJECT_H
