// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Traces a template argument to its origin, through any depth of aliases,
/// classes, functions, packs, nested template-ids and members of config
/// structs.

#ifndef TILELINT_CORE_ORIGIN_TRACER_H
#define TILELINT_CORE_ORIGIN_TRACER_H

#include "core/ast/Finder.h"
#include "core/origin/EditSafety.h"

namespace tilelint {

class Tracer {
public:
  Tracer(const Unit &TU, Definitions::DeclTest IsLibrary)
      : Source(TU.Context), Text(TU.Context.getSourceManager()),
        Known(TU.Context, std::move(IsLibrary)), TU(TU),
        Safety(TU.PP, Source, Text, Known) {}

  struct Question {
    const TemplateId &Id;
    unsigned Position;
    /// It is a number, an enumerator or a list of numbers that a fix may change
    /// unasked. Otherwise it is the name of a type.
    bool IsTuning;
    /// Showing that an edit is safe means reading every macro of a precompiled
    /// header. Without this, the origin is locked.
    bool IsForEdit;
    /// For any other function, its first use is followed.
    llvm::ArrayRef<CallChoice> Route = {};
    /// The value lies this far inside the argument.
    llvm::ArrayRef<Selector> Within = {};
    /// Templates and host code share the members of a config on purpose. So
    /// every name is followed, and its other uses are meant to change with it.
    bool IsOfConfig = false;
  };
  Origin trace(const Question &Asked);

  /// Says that the whole translation unit is parsed, so that all uses of a name
  /// can be seen.
  void finish();
  bool isFinished() const { return Safety.IsFinished; }

  SourceText Source;
  Visibility Text;
  Definitions Known;

private:
  struct Listing {
    std::vector<clang::CharSourceRange> Ranges;
    std::vector<clang::SourceLocation> Starts;
    bool HasConditionalParts = false;
  };
  struct Progress;

  const Listing &listingOf(const TemplateId &Id);
  bool hasConditionalParts(const TemplateId &Id, clang::SourceLocation Start);
  bool mayReadCode(Origin &O) const;
  bool namesParameter(Term T);

  void followArgument(TemplateId Id, Progress &Now);
  void follow(Term T, bool IsDependent, Progress &Now);
  void followInto(Term T, Progress &Now);
  void followAlias(const clang::TemplateSpecializationType &Alias,
                   Progress &Now);
  void followName(Term T, const Definition &Named, Progress &Now);
  void followParameter(const TemplateParameter &Parameter, Progress &Now);
  bool followQualifier(const TemplateParameter &Parameter, Progress &Now);
  void followUse(const TemplateParameter &Parameter, Progress &Now);
  void followText(const TemplateParameter &Parameter, Progress &Now);
  bool followEntries(Term T, Progress &Now);
  clang::SourceLocation inputOf(const TemplateParameter &Parameter,
                                Progress &Now);
  void followFormula(Term T, Progress &Now);

  void followConfig(Term T, Progress &Now);
  void followConfigParameter(const TemplateParameter &Parameter, Progress &Now);
  void followConfigName(Term T, const Definition &Named, Progress &Now);
  void followConfigAlias(const clang::TemplateSpecializationType &Alias,
                         Progress &Now);

  const Unit &TU;
  EditSafety Safety;
  llvm::DenseMap<std::pair<clang::SourceLocation, unsigned>,
                 std::unique_ptr<Listing>>
      Listings;
};

} // namespace tilelint

#endif // TILELINT_CORE_ORIGIN_TRACER_H
