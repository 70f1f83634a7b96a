// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The one list of the libraries that tilelint checks.

#include "ck/Library.h"
#include "cktile/Library.h"
#include "core/Catalog.h"
#include "pto/Library.h"

llvm::ArrayRef<const tilelint::Library *> tilelint::libraries() {
  static const Library *const All[] = {&ckLibrary(), &ckTileLibrary(),
                                       &ptoLibrary()};
  return All;
}
