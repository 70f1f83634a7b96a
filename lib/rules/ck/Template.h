// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// How one of CK's templates is described. The descriptions are in templates/.

#ifndef TILELINT_RULES_CK_TEMPLATE_H
#define TILELINT_RULES_CK_TEMPLATE_H

#include "Param.h"
#include "Release.h"
#include "Trait.h"

namespace tilelint::ck {

inline constexpr std::string_view TemplateScope =
    "ck::tensor_operation::device";

/// One parameter of a template. The fields say where it departs from Params.
struct Slot {
  Param Holds;
  Literal Name = {};
  Feature Since = Feature::Base;
  /// It is a bool, where other templates take a number.
  bool IsBool = false;
  Param Follows = Holds;
  Int Default = NoDefault;
  /// Its name in earlier releases.
  Literal FormerName = {};
};

/// Parameters that follow each other. Templates share these.
struct Run : Span<Slot> {
  using Span::Span;
  constexpr Run(const Slot &Only) : Span(&Only, 1) {}
};

/// A template's parameters in the order of the newest release.
class Signature {
public:
  /// \p Implied are parameters of other templates, for which this one has a
  /// value of its own.
  constexpr Signature(std::initializer_list<Run> Required,
                      std::initializer_list<Run> Defaulted = {},
                      std::initializer_list<Run> Implied = {}) {
    NumRequired = append(Required);
    NumDeclared = append(Defaulted);
    Members = Known;
    append(Implied);
  }

  constexpr Span<const Slot *> slots() const { return {Slots, NumDeclared}; }
  constexpr Span<const Slot *> required() const { return {Slots, NumRequired}; }
  constexpr ParamSet members() const { return Members; }
  /// The members, and what is implied.
  constexpr ParamSet known() const { return Known; }

  /// Null if there is no such parameter, not even an implied one.
  constexpr const Slot *find(Param P) const {
    for (std::size_t I = Size; I-- != 0;)
      if (Slots[I]->Holds == P)
        return Slots[I];
    return nullptr;
  }

  /// The value of \p P where it is not given, or NoDefault.
  constexpr Int defaultOf(Param P) const {
    return OwnDefaults.contains(P) ? find(P)->Default : infoOf(P).Default;
  }
  /// The parameter that it equals instead, or \p P itself.
  constexpr Param leaderOf(Param P) const {
    return OwnDefaults.contains(P) ? find(P)->Follows : infoOf(P).Follows;
  }

private:
  constexpr std::size_t append(std::initializer_list<Run> Runs) {
    for (const Run &Some : Runs)
      for (const Slot &Each : Some) {
        Slots[Size++] = &Each;
        Known.insert(Each.Holds);
        if (Each.Default != NoDefault || Each.Follows != Each.Holds)
          OwnDefaults.insert(Each.Holds);
      }
    return Size;
  }

  const Slot *Slots[68] = {};
  std::size_t Size = 0, NumRequired = 0, NumDeclared = 0;
  ParamSet Members, Known, OwnDefaults;
};

/// The block pipelines that a GEMM has.
struct PipelineChoice {
  PipelineSet Versions = {};
  /// Those that also exist for the Interwave scheduler.
  PipelineSet Interwave = {};
  /// Those that hold two copies of the tiles in LDS.
  PipelineSet DoubleLds = {};
  /// Those whose scheduler divides by the number of loads.
  PipelineSet CountLoads = {};
};

struct Rulebook;

/// Traits that a template has only in some releases.
struct DatedTraits {
  TraitSet Traits = {};
  Feature Since = Feature::Base, Until = Feature::Never;
};

struct TemplateInfo {
  /// In TemplateScope. Where rows share a name, the parameters decide.
  Literal Name;
  /// For examples and tests.
  Literal ShortName;
  Feature Since = Feature::Base;
  Signature Parameters;
  /// In every release.
  TraitSet Traits = {};
  DatedTraits Dated[14] = {};
  /// Parameters that it has and never uses.
  ParamSet Ignored = {};
  PipelineChoice Pipelines = {};
  /// The gridwise GEMM whose header shows the traits of a release.
  Literal Grid = {};
  /// Null for the grouped forward convolutions.
  const Rulebook *Rules = nullptr;
  /// The entries of the output's cluster.
  Int OutputRank = 4;

  constexpr bool has(Param P) const { return Parameters.members().contains(P); }
  /// Whether it has \p T in every release.
  constexpr bool has(Trait T) const { return Traits.contains(T); }
  constexpr bool has(HostCheck C) const { return Traits.contains(C); }

  constexpr TraitSet traitsIn(Release CK) const {
    TraitSet All = Traits;
    for (const DatedTraits &Each : Dated) {
      if (Each.Traits.empty())
        break;
      if (CK.contains(Each.Since) && !CK.contains(Each.Until))
        All = All | Each.Traits;
    }
    return All;
  }

  constexpr std::string_view nameOf(Param P) const {
    const Slot *Own = Parameters.find(P);
    return Own && !Own->Name.empty() ? Own->Name : infoOf(P).Name;
  }

  /// How a value of \p P is spelled in C++.
  constexpr Kind declaredKind(Param P) const {
    const Slot *Own = Parameters.find(P);
    return Own && Own->IsBool ? Kind::Flag : kindOf(P);
  }

  /// How many entries the sequence \p P has.
  constexpr Int rankOf(Param P) const {
    if (P == Param::ECluster)
      return OutputRank;
    if (P == Param::EAccessOrder)
      return 6;
    if (partOf(P) == Part::Core || partOf(P) == Part::Output)
      return 2;
    return 3 + has(Trait::Dl) + has(Trait::CopiesKBatch);
  }
};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_TEMPLATE_H
