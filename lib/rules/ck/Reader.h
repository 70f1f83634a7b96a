// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// How rules see an instance.

#ifndef TILELINT_RULES_CK_READER_H
#define TILELINT_RULES_CK_READER_H

#include "Instance.h"
#include "Target.h"

namespace tilelint::ck {

/// Hands out arguments that are always safe to compute with, and remembers
/// which were read. In place of one that is unknown, out of range or
/// distrusted it hands out a harmless value and remembers that it guessed, so
/// that no rule has to test for those.
class Reader {
public:
  constexpr Reader(const Instance &Set, Platform Env)
      : Set(Set), Env(Env), Traits(Set.info().traitsIn(Env.CK)) {}

  constexpr const TemplateInfo &info() const { return Set.info(); }
  constexpr Platform platform() const { return Env; }
  constexpr TraitSet traits() const { return Traits; }
  constexpr const TargetInfo &gpu() const { return infoOf(Env.GPU); }

  constexpr bool has(Trait T) const { return Traits.contains(T); }
  constexpr bool has(HostCheck C) const { return Traits.contains(C); }
  constexpr bool has(Param P) const { return info().has(P); }
  constexpr bool has(Feature F) const { return Env.CK.contains(F); }
  /// Whether the GPU is known to lack \p C.
  constexpr bool lacks(Capability C) const {
    return gpu().isKnown() && !gpu().has(C, Env.CK);
  }
  constexpr Text targetsWith(Capability C) const {
    return ck::targetsWith(C, Env.CK);
  }
  constexpr bool onWmmaGPU() const {
    return gpu().isKnown() && gpu().has(Capability::Wmma);
  }
  constexpr std::string_view name(Param P) const { return info().nameOf(P); }

  /// Makes \p P as good as unknown.
  constexpr void distrust(Param P) { Distrusted.insert(P); }

  /// A reader whose reads do not count here. What decides only the effect of a
  /// fault is no part of its cause.
  constexpr Reader aside() const { return *this; }

  /// Records that what follows rests on something that is not known, so that
  /// the rule stays silent.
  constexpr void giveUp() { Guessed = true; }
  template <typename T> constexpr T guess(T Harmless) {
    giveUp();
    return Harmless;
  }

  /// Looks at an argument as given, without counting that as a read.
  constexpr const Value &peek(Param P) {
    Peeks.insert(P);
    return Set[P];
  }

  /// The same for a message, with CK's default in place of an omitted one.
  constexpr Shown shown(Param P) {
    Peeks.insert(P);
    return {kindOf(P), valueOf(Set, P)};
  }

  /// A number or flag.
  constexpr Int operator[](Param P) {
    Int N = single(P, 1);
    Kind K = kindOf(P);
    if ((K == Kind::Size || K == Kind::Count) && !isInRange(K, N))
      return guess(1);
    return N;
  }

  /// A vector width, or the first of a sequence of them.
  constexpr Int width(Param P) {
    if (P != Param::EWidths)
      return (*this)[P];
    return read(P) ? Set[P][0] : guess(1);
  }

  /// A sequence of the right length. Lengths are in range.
  constexpr Value sequence(Param P) {
    Int Rank = info().rankOf(P);
    const Value &V = Set[P];
    bool Usable = read(P) && V.isList() && V.size() == Rank;
    if (kindOf(P) == Kind::Lengths)
      for (Int Item : V)
        Usable = Usable && isInRange(Kind::Size, Item);
    if (Usable)
      return V;
    Value Ones = Value::list();
    for (Int I = 0; I < Rank; ++I)
      Ones.push(guess(1));
    return Ones;
  }

  /// An enumerator, or the first data type of a tuple.
  template <typename Enum> constexpr Enum tag(Param P, Int Index = 0) {
    return static_cast<Enum>(knownTag(P, Index));
  }
  constexpr DataType type(Param P, Int Index = 0) {
    return tag<DataType>(P, Index);
  }
  constexpr Layout layout(Param P, Int Index = 0) {
    return Layout::fromTag(knownTag(P, Index));
  }

  constexpr bool isPassThrough(Param P) {
    return single(P, 0) == static_cast<Int>(Operation::PassThrough);
  }
  constexpr bool isTuple(Param P) {
    return read(P) ? Set[P].isList() : guess(false);
  }
  /// The length of a tuple; 0 if the template has no such parameter.
  constexpr Int count(Param P) {
    if (!has(P))
      return 0;
    return read(P) && Set[P].isList() ? Set[P].size() : guess(0);
  }

  /// The argument from which CK takes \p P.
  constexpr Param source(Param P) const { return sourceOf(Set, P); }
  /// Whether the template has \p P, and makes use of it.
  constexpr bool uses(Param P) const {
    return has(P) && !info().Ignored.contains(P);
  }

  /// The parameter that holds a side's K1.
  constexpr Param k1Param(Side S) const {
    return S == SideA ? Param::AK1 : source(Param::BK1);
  }
  constexpr Int k1(Side S) { return (*this)[k1Param(S)]; }

  /// The argument from which a side's compute type comes.
  constexpr Param computeParam(Side S) const {
    return has(Trait::PacksByK1) ? onSide(Param::ADataType, S)
                                 : source(onSide(Param::ACompute, S));
  }
  constexpr DataType computeType(Side S) { return type(computeParam(S)); }

  constexpr ParamSet reads() const { return Reads; }
  /// The arguments whose change could change the outcome.
  constexpr ParamSet dependencies() const { return Reads | Peeks; }
  constexpr bool hasGuessed() const { return Guessed; }

  static constexpr bool isInRange(Kind K, Int N) {
    return N >= (K == Kind::Count ? 0 : 1) && N <= MaxSize;
  }

  /// Records a read. Returns whether the argument can be relied on.
  constexpr bool read(Param P) {
    Reads.insert(P);
    return Set[P].isKnown() && !Distrusted.contains(P);
  }

private:
  constexpr Int single(Param P, Int Harmless) {
    if (Set[P].isOmitted()) {
      Int Default = info().Parameters.defaultOf(P);
      return Default == NoDefault ? guess(Harmless) : Default;
    }
    return read(P) && !Set[P].isList() ? Set[P][0] : guess(Harmless);
  }

  constexpr Int knownTag(Param P, Int Index) {
    Int Tag = Set[P].isList() ? (read(P) ? Set[P][Index] : 0) : single(P, 0);
    return Tag > 0 && Tag < tagCount(kindOf(P)) ? Tag : guess(0);
  }

  const Instance &Set;
  Platform Env;
  TraitSet Traits;
  ParamSet Distrusted, Reads, Peeks;
  bool Guessed = false;
};

} // namespace tilelint::ck

#endif // TILELINT_RULES_CK_READER_H
