// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Keeps Clang from instantiating the insides of CK's device operations. They
/// take nine tenths of a compile, and no rule looks at them.

#ifndef TILELINT_COMMAND_PARSE_SHORTCUTS_H
#define TILELINT_COMMAND_PARSE_SHORTCUTS_H

#include "llvm/ADT/DenseMap.h"
#include <vector>

namespace clang {
class CXXBaseSpecifier;
class CXXRecordDecl;
class ClassTemplateDecl;
class Decl;
class FunctionDecl;
} // namespace clang

namespace tilelint {

/// How much of a device operation is instantiated.
enum class Depth {
  /// An empty class. Code that uses a member gets an error, and must be parsed
  /// again at the next depth.
  Names,
  /// The class, but neither its member functions nor its kernels.
  Classes,
  Everything
};

class Shortcuts {
public:
  void setDepth(Depth D) { Level = D; }

  /// Call before Clang instantiates \p D.
  void instantiating(clang::Decl &D);
  bool canSkipBody(const clang::FunctionDecl &Function);

  bool hasEmptiedClasses() const { return !Emptied.empty(); }
  /// Gives the templates their members back.
  void restore();

private:
  struct Contents {
    clang::CXXRecordDecl *Pattern;
    clang::Decl *FirstMember;
    std::vector<const clang::CXXBaseSpecifier *> Bases;
  };

  bool isDeviceOperation(const clang::ClassTemplateDecl &Template);

  Depth Level = Depth::Classes;
  llvm::DenseMap<const clang::ClassTemplateDecl *, bool> IsDeviceOperation;
  std::vector<Contents> Emptied;
};

} // namespace tilelint

#endif // TILELINT_COMMAND_PARSE_SHORTCUTS_H
