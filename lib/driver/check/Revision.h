// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What has changed in a git checkout since a revision.

#ifndef TILELINT_DRIVER_CHECK_REVISION_H
#define TILELINT_DRIVER_CHECK_REVISION_H

#include "driver/parse/Sources.h"

namespace tilelint {

/// Leaves in \p Files only those that may read a file which has changed since
/// \p Revision of the checkout around \p Inside. Returns the old texts of the
/// changed files that they read. That of a new file is empty.
llvm::Expected<Overlay> narrowToChanges(SourceSet &Files,
                                        llvm::StringRef Revision,
                                        llvm::StringRef Inside);

} // namespace tilelint

#endif // TILELINT_DRIVER_CHECK_REVISION_H
