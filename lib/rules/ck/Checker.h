// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// How a CK rule is declared, and how it says that it is broken.

#ifndef TILELINT_RULES_CK_CHECKER_H
#define TILELINT_RULES_CK_CHECKER_H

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
  /// One of those, depending on the rest of the set.
  Unusable,
  EmptyKernel,
  /// An empty kernel, unless an assertion that was not seen comes first.
  NoKernel,
  NeverSelected,
  Ignored,
};

struct EffectInfo {
  Effect Key;
  /// If not, it does no harm on one target as long as another runs the set.
  bool IsHarmful;
  /// Takes the name of the target.
  Literal Pattern;
};

inline constexpr EffectInfo Effects[] = {
    {Effect::Error, true, "CK does not compile this for {}"},
    {Effect::KernelError, true, "CK does not compile this for {}"},
    {Effect::BackEndError, true,
     "CK does not compile this for {}: code generation fails"},
    {Effect::LinkError, true, "CK does not link this for {}"},
    {Effect::LaunchError, true,
     "CK compiles this for {}, but the kernel cannot be launched"},
    {Effect::WrongResults, true,
     "CK compiles this for {}, but the kernel gives wrong results"},
    {Effect::Unusable, true,
     "CK cannot build a working kernel from this for {}"},
    {Effect::EmptyKernel, false, "CK compiles this to an empty kernel for {}"},
    {Effect::NoKernel, false, "CK builds no kernel from this for {}"},
    {Effect::NeverSelected, false,
     "CK compiles this for {}, but it is never selected: IsSupportedArgument "
     "is always false"},
    {Effect::Ignored, false,
     "CK compiles this for {}, but the argument is ignored"}};

constexpr const EffectInfo &infoOf(Effect E) {
  return Effects[static_cast<int>(E)];
}

/// What one run of a rule looks at. A repair of its violation changes only
/// arguments of the core, and of the part that the scope belongs to.
enum class Scope {
  Whole,
  AxisM,
  AxisN,
  TransferA,
  TransferB,
  Output,
  Last = Output
};
using ScopeSet = EnumSet<Scope>;
inline constexpr ScopeSet Once = {Scope::Whole};
inline constexpr ScopeSet PerAxis = {Scope::AxisM, Scope::AxisN};
inline constexpr ScopeSet PerTransfer = {Scope::TransferA, Scope::TransferB};
inline constexpr ScopeSet OnOutput = {Scope::Output};

constexpr Part partOf(Scope Area) {
  switch (Area) {
  case Scope::TransferA:
    return Part::TransferA;
  case Scope::TransferB:
    return Part::TransferB;
  case Scope::Output:
    return Part::Output;
  default:
    return Part::Core;
  }
}

/// A reader for one run of a rule.
class ScopedReader : public Reader {
public:
  constexpr ScopedReader(const Reader &Source, Scope Area)
      : Reader(Source), Area(Area) {}

  constexpr Scope scope() const { return Area; }
  constexpr Side side() const {
    return Area == Scope::AxisN || Area == Scope::TransferB ? SideB : SideA;
  }
  /// This run's twin of a parameter of A or of the M axis.
  constexpr Param own(Param OfA) const { return onSide(OfA, side()); }
  static constexpr std::string_view sideName(Side S) {
    return S == SideA ? "A" : "B";
  }
  constexpr std::string_view sideName() const { return sideName(side()); }

private:
  Scope Area;
};

/// The words of a violation. Only made when it is reported.
struct Wording {
  /// The argument that the message starts with.
  Param Subject = {};
  Text Message;
  /// The arithmetic behind it. May be empty.
  Text Reason;
};

/// A few words for an argument whose name in CK fills half a line. Empty for
/// the others.
constexpr std::string_view roleOf(Param P) {
  switch (P) {
  case Param::ACluster:
    return "A's cluster";
  case Param::BCluster:
    return "B's cluster";
  case Param::ECluster:
    return "the output's cluster";
  case Param::ASrcWidth:
    return "A's load width";
  case Param::BSrcWidth:
    return "B's load width";
  case Param::ADstWidth:
    return "A's LDS width";
  case Param::BDstWidth:
    return "B's LDS width";
  case Param::EWidth:
    return "the output's width";
  case Param::EWidths:
    return "the output's widths";
  case Param::MShuffle:
    return "the M shuffle count";
  case Param::NShuffle:
    return "the N shuffle count";
  default:
    return "";
  }
}
constexpr std::string_view briefName(const TemplateInfo &Info, Param P) {
  return roleOf(P).empty() ? Info.nameOf(P) : roleOf(P);
}

/// For a message: a vector width, or the first of a sequence of them.
struct WidthOf {
  Param P;
};

/// One run of one rule.
class Checker : public ScopedReader {
public:
  constexpr Checker(const Reader &Source, Scope Area, Wording *Words = nullptr)
      : ScopedReader(Source, Area), Words(Words) {}

  /// Gives the arithmetic behind the failure that follows.
  template <typename... Ts>
  constexpr void because(Literal Pattern, const Ts &...Values)
      TILELINT_FORMAT(Pattern, sizeof...(Ts)) {
    if (Words)
      appendFormat(Words->Reason, Pattern, Values...);
  }

  /// Reports "<subject> is <value>, but <requirement>". A repair may find
  /// another argument at fault than \p Suspect, so the requirement must read
  /// well after any subject: a Param among \p Values is shown with its value
  /// unless it is the subject.
  template <typename... Ts>
  constexpr void fail(Param Suspect, Effect Happens, Literal Requirement,
                      const Ts &...Values)
      TILELINT_FORMAT(Requirement, sizeof...(Ts)) {
    if (!startFailure(Suspect, Happens))
      return;
    (fill(Requirement, Values), ...);
    finishFailure(Requirement);
  }

  /// Whether the message starts with \p P and its value.
  constexpr bool isSubject(Param P) const {
    return Words && Words->Subject == P;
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
    append(Words->Message, Rest);
    if (Blamed != Words->Subject && !MentionedSuspect)
      appendFormat(Words->Message, " ({} is {})", briefName(info(), Blamed),
                   shown(Blamed));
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
      appendFormat(Out, kindOf(P) == Kind::Lengths ? "{} {}" : "{} ({})",
                   briefName(info(), P), shown(P));
    else
      append(Out, Out.view().size() == RequirementStart ? "it"
                                                        : briefName(info(), P));
  }
  constexpr void fill(Literal &Pattern, WidthOf Width) {
    if (Width.P != Param::EWidths)
      return fill(Pattern, Width.P);
    consumeToPlaceholder(Words->Message, Pattern);
    MentionedSuspect = MentionedSuspect || Width.P == Blamed;
    if (Width.P == Words->Subject)
      append(Words->Message, "its first entry");
    else
      appendFormat(Words->Message, "{} ({})", roleOf(Param::EWidth),
                   shown(Width.P).V[0]);
  }

  Wording *Words;
  std::size_t RequirementStart = 0;
  bool Failed = false, MentionedSuspect = false;
  Param Blamed = {};
  Effect Result = Effect::Error;
};

/// The templates that a rule applies to.
struct Filter {
  TraitSet With = {}, Without = {};
  ParamSet Taking = {};

  constexpr bool admit(const Reader &R) const {
    return With.within(R.traits()) && !Without.overlaps(R.traits()) &&
           Taking.within(R.info().Parameters.known());
  }
};

struct ArgumentLogic {
  void (*Run)(Checker &);
  Filter Templates = {};
  ScopeSet Scopes = Once;
  /// The rule says that a sound set belongs on another GPU.
  bool IsAboutTarget = false;
  /// CK tests this before it compiles the kernel's body, which it then leaves
  /// out, along with any error in it.
  bool GuardsKernel = false;
};

/// A rule on template arguments. Its example is given by a template's short
/// name and by `Name=value` words, which change that template's typical set.
struct ArgumentRule : Rule, ArgumentLogic {};

struct ProblemRule;

/// The rules of one family of templates, in the order in which they run.
struct Rulebook {
  Span<const ArgumentRule *> OnArguments;
  Span<const ProblemRule *> OnProblems;
};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_CHECKER_H
