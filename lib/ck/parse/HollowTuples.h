// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Keeps Clang from instantiating the insides of a std::tuple of instances. Its
/// chain of bases costs the square of its length, and no rule looks at it.

#ifndef TILELINT_CK_PARSE_HOLLOWTUPLES_H
#define TILELINT_CK_PARSE_HOLLOWTUPLES_H

#include "core/ast/ClangInternals.h"

namespace clang {
class ClassTemplateDecl;
class ClassTemplateSpecializationDecl;
} // namespace clang

namespace tilelint::ck {

class HollowTuples {
public:
  /// Call just before Clang instantiates \p Class. If that is a long tuple of
  /// operations, it gets neither bases nor members, and this returns true.
  bool hollowOut(
      clang::ClassTemplateSpecializationDecl &Class, clang::Sema &S,
      llvm::function_ref<bool(const clang::ClassTemplateDecl &)> IsOperation);

  /// Call before Clang instantiates anything else.
  void restore();

private:
  clang::CXXRecordDecl *Pattern = nullptr;
  MemberList Members;
  unsigned NumBases = 0;
};

} // namespace tilelint::ck

#endif // TILELINT_CK_PARSE_HOLLOWTUPLES_H
