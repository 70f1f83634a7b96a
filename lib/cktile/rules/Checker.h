// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// How a rule reads a config, and says what is wrong with it.

#ifndef TILELINT_CKTILE_RULES_CHECKER_H
#define TILELINT_CKTILE_RULES_CHECKER_H

#include "cktile/rules/Release.h"
#include "rules/Rule.h"
#include "llvm/Support/FormatVariadic.h"

namespace tilelint::ck {
struct Problem;
} // namespace tilelint::ck

namespace tilelint::cktile {

enum Effect : std::uint8_t {
  DoesNotCompile,
  WrongResults,
  Races,
  CannotLaunch,
  NoKernel,
  DoesNotFit
};

struct Violation {
  const Rule *Broken;
  Field Suspect;
  Effect Happens;
  ck::Target GPU;
  /// Only a change of one of these can mend it.
  FieldSet Reads;
  std::string Message;
};

/// A field with its value, as in "M_Tile = 80".
struct Named {
  Field F;
};
/// Three fields as "16x16x32".
struct Shape {
  Field First;
};

class Checker {
public:
  Checker(const Config &Set, const Release &CK, ck::Target GPU,
          bool WantsWords = true)
      : Set(Set), CK(CK), GPU(ck::infoOf(GPU)), Row(GPU),
        WantsWords(WantsWords) {}

  /// After an unknown value, the rule is silent until \c restart.
  Int operator[](Field F) {
    Reads.insert(Set.sourceOf(F));
    std::optional<Int> Value = Set.get(F);
    Kind K = infoOf(F).Holds;
    if (!Value || (*Value == 0 && K != Kind::Flag && K != Kind::Number))
      giveUp(F);
    return Value.value_or(1);
  }
  bool has(Trait T) {
    Reads.insert(Field::Pipeline);
    return Set.pipeline().Traits.contains(T);
  }
  /// The rule does not cover this value of \p F.
  void giveUp(Field F) {
    IsBlind = true;
    Unjudged.insert(F);
  }
  /// Starts a requirement that does not rest on what was read before.
  void restart() {
    IsBlind = false;
    Reads = {};
  }

  /// Returns \p Holds. Only the first fault counts.
  template <typename... Ts>
  bool require(bool Holds, Field Suspect, Effect Happens, const char *Format,
               const Ts &...Values) {
    if (!Holds && !IsBlind && !Fault)
      Fault = {Current,
               Set.sourceOf(Suspect),
               Happens,
               Row,
               Reads,
               WantsWords ? llvm::formatv(Format, word(Values)...).str() : ""};
    return Holds;
  }
  bool isBlind() const { return IsBlind; }
  bool wantsWords() const { return WantsWords; }

  const Config &Set;
  const Release &CK;
  const ck::TargetInfo &GPU;
  /// Set for the rules that are queries.
  const ck::Problem *Sizes = nullptr;
  const Rule *Current = nullptr;
  std::optional<Violation> Fault;
  FieldSet Unjudged;

private:
  template <typename T> T word(T Value) const { return Value; }
  llvm::StringRef word(Literal Name) const { return Name; }
  llvm::StringRef word(Field F) const { return nameOf(Set.sourceOf(F)); }
  std::string word(Named N) const {
    return (word(N.F) + " = " + display(N.F, Set[N.F])).str();
  }
  std::string word(Shape S) const {
    return llvm::formatv("{0}x{1}x{2}", Set[S.First], Set[S.First + 1],
                         Set[S.First + 2]);
  }

  ck::Target Row;
  FieldSet Reads;
  bool WantsWords, IsBlind = false;
};

struct TileRule : Rule {
  FamilySet For;
  void (*Check)(Checker &);
};

/// CK's formulas divide by what may be 0 in a faulty config.
constexpr Int over(Int Whole, Int Part) { return Part ? Whole / Part : 0; }
constexpr bool divides(Int Part, Int Whole) {
  return Part > 0 && Whole > 0 && Whole % Part == 0;
}

} // namespace tilelint::cktile

#endif // TILELINT_CKTILE_RULES_CHECKER_H
