// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What else would change with the text of a value. Each function narrows what
/// its origin allows.

#ifndef TILELINT_CORE_ORIGIN_EDITSAFETY_H
#define TILELINT_CORE_ORIGIN_EDITSAFETY_H

#include "core/ast/Mentions.h"
#include "core/origin/Origin.h"
#include "core/origin/SourceText.h"

namespace tilelint {

class EditSafety {
public:
  EditSafety(clang::Preprocessor &PP, SourceText &Source, Visibility &Text,
             Definitions &Known)
      : PP(PP), Source(Source), Text(Text), Known(Known), Names(PP, Text) {}

  /// For the end of a trace. These also note where a name is defined.
  void classify(const clang::Expr &E, Origin &O);
  void classify(const clang::Type &Numbers, Origin &O);

  /// \p Parameter stands at \c O.Shown, in the list of \p Inner. It must do
  /// nothing but pass its value on to that.
  void requirePassingOn(const TemplateParameter &Parameter,
                        const clang::TemplateDecl *Inner, bool IsDeduced,
                        Origin &O);
  /// \p Name must have no use but the one at \c O.Shown.
  void requireSoleUse(const clang::NamedDecl &Name, Origin &O);
  /// \p Name must be used for nothing but the arguments of templates.
  void requireUseAsArgument(const clang::NamedDecl &Name, Origin &O);
  /// Other arguments make another class or function, so whatever else names the
  /// owner of \p Parameter would be left behind.
  void requireNoOtherNaming(const TemplateParameter &Parameter, Origin &O);

  /// Until then, the uses of a name cannot all be seen.
  bool IsFinished = false;

private:
  std::optional<std::vector<clang::SourceLocation>>
  mentionsOf(llvm::StringRef Name, clang::SourceLocation Declared,
             bool IsMember, Origin &O);
  void requireOfUses(const clang::NamedDecl &Name, Origin &O,
                     llvm::function_ref<bool(clang::SourceLocation)> IsMeant);
  bool mayMeanMember(clang::SourceLocation Mention,
                     const clang::NamedDecl &Member);
  void classifyMacro(clang::SourceLocation Loc, Origin &O);
  void noteDefinition(llvm::StringRef Name, clang::SourceLocation Declared,
                      clang::CharSourceRange Value, bool IsMember, Origin &O);

  clang::Preprocessor &PP;
  SourceText &Source;
  Visibility &Text;
  Definitions &Known;
  Mentions Names;
};

} // namespace tilelint

#endif // TILELINT_CORE_ORIGIN_EDITSAFETY_H
