// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Keeps Clang from instantiating the insides of CK's device operations. They
/// take nine tenths of a compile, and no rule looks at them.

#ifndef TILELINT_CK_AST_SHORTCUTS_H
#define TILELINT_CK_AST_SHORTCUTS_H

#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"

namespace clang {
class CXXRecordDecl;
class ClassTemplateDecl;
class Decl;
class DeclContext;
class DeclarationName;
class FunctionDecl;
class TemplateArgument;
} // namespace clang

namespace tilelint {

/// How much of a device operation is instantiated.
enum class Depth {
  /// A class with its bases and no members. Code that looks for a member must
  /// be parsed again at the next depth.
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
  /// Whether the body of this specialization need not be instantiated.
  bool canSkipBody(const clang::FunctionDecl &Function);
  /// Whether the body of this function or template need not even be parsed.
  bool canSkipParsing(const clang::Decl &Function);

  bool hasEmptiedClasses() const { return !Emptied.empty(); }
  /// Whether something has looked for a member that an emptied class lacks.
  bool hasMissedMember() const { return MissedMember; }
  /// Gives the templates their members back.
  void restore();

private:
  void noteLookup(const clang::DeclContext &Scope, clang::DeclarationName Name);
  bool isDeviceOperation(const clang::ClassTemplateDecl &Template);
  bool isFoundation(const clang::Decl &D);
  bool leadsToUser(const clang::Decl &D);
  bool leadsToUser(llvm::ArrayRef<clang::TemplateArgument> Arguments);
  void instantiateOnce(clang::FunctionDecl &Function);
  void empty(clang::CXXRecordDecl &Pattern);

  Depth Level = Depth::Classes;
  llvm::DenseMap<const clang::ClassTemplateDecl *, bool> IsDeviceOperation;
  llvm::DenseMap<const clang::Decl *, bool> LeadsToUser;
  llvm::DenseSet<const clang::FunctionDecl *> Instantiated;
  /// The first member of each pattern that has lost its members.
  llvm::DenseMap<clang::CXXRecordDecl *, clang::Decl *> Emptied;
  /// For the files of CK's implementation, whether they are a foundation.
  llvm::DenseMap<clang::FileID, std::optional<bool>> OfCK;
  /// The namespace of CK's device operations, once it is declared.
  const clang::Decl *Operations = nullptr;
  bool IsWatching = false, MissedMember = false;
};

} // namespace tilelint

#endif // TILELINT_CK_AST_SHORTCUTS_H
