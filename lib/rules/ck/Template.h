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

/// One parameter of a template.
struct Slot {
  Param Holds;
  /// Where the template departs from the name in Params.
  Literal Name = {};
  Feature Since = Feature::Base;
  /// It is a bool, where other templates take a number.
  bool IsBool = false;
};

/// A template's parameters in the order of the newest release.
class Signature {
public:
  /// Templates share runs of parameters. Those of \p Defaulted come last.
  constexpr Signature(std::initializer_list<Span<Slot>> Required,
                      Span<Slot> Defaulted = {}) {
    for (Span<Slot> Run : Required)
      append(Run);
    NumRequired = Size;
    append(Defaulted);
  }

  constexpr Span<const Slot *> slots() const { return {Slots, Size}; }
  constexpr Span<const Slot *> required() const { return {Slots, NumRequired}; }
  constexpr ParamSet members() const { return Members; }

  /// Null if there is no such parameter.
  constexpr const Slot *find(Param P) const {
    for (const Slot *Each : slots())
      if (Each->Holds == P)
        return Each;
    return nullptr;
  }

private:
  constexpr void append(Span<Slot> Run) {
    for (const Slot &Each : Run) {
      Slots[Size++] = &Each;
      Members.insert(Each.Holds);
    }
  }

  const Slot *Slots[64] = {};
  std::size_t Size = 0, NumRequired = 0;
  ParamSet Members;
};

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
  TraitSet Traits;
  DatedTraits Dated[12] = {};

  constexpr bool has(Param P) const { return Parameters.members().contains(P); }
  /// Whether it has \p T in every release.
  constexpr bool has(Trait T) const { return Traits.contains(T); }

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
    if (P == Param::M1Cluster || P == Param::N1Cluster)
      return 2;
    if (P == Param::EAccessOrder)
      return 6;
    if (P == Param::ECluster)
      return has(Param::RWidth) ? 2 : 4;
    return has(Trait::Dl) ? 4 : 3;
  }
};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_TEMPLATE_H
