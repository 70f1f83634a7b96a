// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// How a CK rule is declared, and how it says that it is broken.

#ifndef TILELINT_RULES_CK_CHECK_H
#define TILELINT_RULES_CK_CHECK_H

#include "../Rule.h"
#include "Reader.h"

namespace tilelint::ck {

/// What happens to a set that breaks a rule.
enum class Effect {
  /// A compile error, whether or not the target has a kernel.
  Error,
  /// A compile error in the kernel's body, so only where there is one.
  KernelError,
  BackEndError,
  LinkError,
  LaunchError,
  WrongResults,
  /// One of the above, depending on the rest of the set.
  Unusable,
  // These do no harm on one target as long as another can run the set.
  EmptyKernel,
  NeverSelected,
  Ignored,
};

constexpr bool isHarmful(Effect E) { return E < Effect::EmptyKernel; }

/// Takes the name of the target.
constexpr std::string_view effectPattern(Effect E) {
  switch (E) {
  case Effect::Error:
  case Effect::KernelError:
    return "CK does not compile this for {}";
  case Effect::BackEndError:
    return "CK does not compile this for {}: code generation fails";
  case Effect::LinkError:
    return "CK does not link this for {}";
  case Effect::LaunchError:
    return "CK compiles this for {}, but the kernel cannot be launched";
  case Effect::WrongResults:
    return "CK compiles this for {}, but the kernel gives wrong results";
  case Effect::Unusable:
    return "CK cannot build a working kernel from this for {}";
  case Effect::EmptyKernel:
    return "CK compiles this to an empty kernel for {}";
  case Effect::NeverSelected:
    return "CK compiles this for {}, but it is never selected: "
           "IsSupportedArgument is always false";
  case Effect::Ignored:
    return "CK compiles this for {}, but the argument is ignored";
  }
  return {};
}

/// What one run of a rule looks at. The first three belong to Part::Core.
enum class Scope { Whole, AxisM, AxisN, TransferA, TransferB, Output };
using ScopeSet = EnumSet<Scope>;
inline constexpr ScopeSet Once = {Scope::Whole};
inline constexpr ScopeSet PerAxis = {Scope::AxisM, Scope::AxisN};
inline constexpr ScopeSet PerTransfer = {Scope::TransferA, Scope::TransferB};
inline constexpr ScopeSet OnOutput = {Scope::Output};

constexpr Part partOf(Scope S) {
  return S <= Scope::AxisN ? Part::Core
                           : static_cast<Part>(static_cast<int>(S) - 2);
}

/// The words of a violation. Only made when it is reported.
struct Wording {
  /// The argument that the message starts with.
  Param Subject = {};
  Text Message;
  /// The arithmetic behind it. May be empty.
  Text Reason;
};

/// One run of one rule.
class Checker : public Reader {
public:
  constexpr Checker(const Instance &Set, Platform On, Scope In,
                    ParamSet Distrusted = {}, Wording *Words = nullptr)
      : Reader(Set, On, Distrusted), In(In), Words(Words) {}

  constexpr Scope scope() const { return In; }
  constexpr Side side() const {
    return In == Scope::AxisN || In == Scope::TransferB ? SideB : SideA;
  }
  /// This run's twin of a parameter of A or of the M axis.
  constexpr Param own(Param OfA) const { return onSide(OfA, side()); }
  constexpr std::string_view sideName() const {
    return side() == SideA ? "A" : "B";
  }

  /// Gives the arithmetic behind the failure that follows.
  template <typename... Ts>
  constexpr void because(Literal Pattern, const Ts &...Values) {
    if (Words)
      appendFormat(Words->Reason, Pattern, Values...);
  }

  /// Reports "<subject> is <value>, but <requirement>". A repair may find
  /// another argument at fault than \p Suspect, so the requirement must read
  /// well after any subject: a Param among \p Values is shown with its value
  /// unless it is the subject.
  template <typename... Ts>
  constexpr void fail(Param Suspect, Effect Happens, Literal Requirement,
                      const Ts &...Values) {
    if (!startFailure(Suspect, Happens))
      return;
    (fill(Requirement, Values), ...);
    finishFailure(Requirement);
  }

  /// Whether the rule failed on arguments that are all known.
  constexpr bool isBroken() const { return Failed && !hasGuessed(); }
  constexpr Param blamed() const { return Blamed; }
  constexpr Effect effect() const { return Result; }

private:
  /// Returns whether the failure is to be worded.
  constexpr bool startFailure(Param Suspect, Effect Happens) {
    Failed = true;
    Blamed = Suspect;
    Result = Happens;
    if (!Words)
      return false;
    appendFormat(Words->Message, "{} is {}, but ", name(Words->Subject),
                 shown(Words->Subject));
    RequirementStart = Words->Message.view().size();
    return true;
  }
  constexpr void finishFailure(Literal Rest) {
    consumeToPlaceholder(Words->Message, Rest);
    if (Blamed != Words->Subject && !MentionedSuspect)
      appendFormat(Words->Message, " ({} is {})", name(Blamed), shown(Blamed));
  }

  template <typename T> constexpr void fill(Literal &Pattern, const T &Item) {
    consumeToPlaceholder(Words->Message, Pattern);
    append(Words->Message, Item);
  }
  constexpr void fill(Literal &Pattern, Param P) {
    Text &Out = Words->Message;
    consumeToPlaceholder(Out, Pattern);
    MentionedSuspect = MentionedSuspect || P == Blamed;
    if (P != Words->Subject)
      appendFormat(Out, "{} ({})", name(P), shown(P));
    else
      append(Out, Out.view().size() == RequirementStart ? "it" : name(P));
  }
  constexpr Shown shown(Param P) {
    return {kindOf(P), peek(P).isOmitted() ? defaultOf(P) : peek(P)};
  }

  Scope In;
  Wording *Words;
  std::size_t RequirementStart = 0;
  bool Failed = false, MentionedSuspect = false;
  Param Blamed = {};
  Effect Result = Effect::Error;
};

/// Changes to the typical set of a template, as `Name=value` words.
struct Example {
  Family Of;
  Platform On;
  Literal Illegal, Legal;
};

struct Check : Rule {
  FamilySet Families;
  ScopeSet Scopes;
  void (*Run)(Checker &);
  Example Shows;
  /// The rule says that a sound set belongs on another GPU.
  bool IsAboutTarget = false;
};

inline constexpr Platform Gfx90aIn2024 = {Revision::Oct2024, Target::Gfx90a};
inline constexpr Platform Gfx942In2026 = {Revision::Jan2026, Target::Gfx942};
inline constexpr Platform Gfx950In2026 = {Revision::Jan2026, Target::Gfx950};
inline constexpr Platform Gfx11In2026 = {Revision::Jan2026, Target::Gfx11};
inline constexpr Platform Gfx12In2026 = {Revision::Jan2026, Target::Gfx12};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_CHECK_H
