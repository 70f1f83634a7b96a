// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cktile/text/Description.h"
#include "cktile/rules/Geometry.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace tilelint::cktile {

std::string summarize(const Config &Set) {
  std::string Out = Set.kernel().Name.str();
  if (Set[Pipeline] != 0)
    Out += " with " + Set.pipeline().Name.str();
  auto Add = [&](StringRef Label, StringRef Between, ArrayRef<Field> Fields) {
    SmallVector<std::string> Values;
    for (Field F : Fields)
      if (Set.has(F))
        Values.push_back(display(F, Set[F]));
    if (!Values.empty())
      Out += ", " + Label.str() + join(Values, Between);
  };
  Add("", " ", {AType, BType, CType, QType, ALayout, BLayout, CLayout});
  Add("tile ", "x", {TileM, TileN, TileK});
  Add("warps ", "x", {WarpsM, WarpsN, WarpsK});
  Add("warp tile ", "x", {WarpTileM, WarpTileN, WarpTileK});
  Add("vectors ", "/", {VectorA, VectorB, VectorC});
  Add("shape ", ", ",
      {TileM0,     TileN0,    TileK0,     TileN1,     TileK1,     Head,
       TileK2,     TileK3,    TileK4,     HeadQ,      HeadV,      WarpsM0,
       WarpsN0,    WarpsK0,   WarpsM1,    WarpsN1,    WarpsK1,    WarpsM2,
       WarpsN2,    WarpsK2,   WarpTileM0, WarpTileN0, WarpTileK0, WarpTileM1,
       WarpTileN1, WarpTileK1});
  return Out;
}

std::string listChanges(const Config &From, const Config &To) {
  SmallVector<std::string> Parts;
  for (Field F : From.differences(To) & To.given())
    Parts.push_back(formatv("{0} {1} -> {2}", nameOf(F), display(F, From[F]),
                            display(F, To[F])));
  return join(Parts, ", ");
}

std::vector<Derived> derivedValues(const Config &Set, const Release &CK,
                                   ck::Target GPU) {
  Checker C(Set, CK, GPU);
  std::vector<Derived> All;
  warpRules().front().Check(C);
  if (C.Fault)
    return All;
  auto Add = [&](StringRef Key, StringRef Name, Int Value) {
    if (!C.isBlind() && Value > 0)
      All.push_back({Key, Name, Value});
    C.restart();
  };
  Add("threads", "Threads", threadsOf(C));
  Add("lds_bytes", "Bytes of LDS", ldsBytesOf(C));
  if (Attentions.contains(Set.family()))
    return All;
  Add("accumulators", "Sums of a thread",
      over(C[TileM] * C[TileN], C[WarpsM] * C[WarpsN] * C.GPU.WaveSize));
  if (C.has(Trait::Universal)) {
    Add("vector_a", "Vector of A", vectorOf(C, OperandA));
    Add("vector_b", "Vector of B", vectorOf(C, OperandB));
  }
  if (Set[Epilogue] == CShuffle)
    Add("vector_c", "Vector of C", shuffleOf(C).Vector);
  return All;
}

std::string summarizeResources(const Config &Set, const Judge &Rules) {
  Checker C(Set, Rules.CK, Rules.gpusOf(Set).front());
  std::string Out = formatv("On {0}: {1} threads", C.GPU.Name, threadsOf(C));
  if (Int Bytes = ldsBytesOf(C); Bytes > 0 && !C.isBlind())
    Out += formatv(", {0:N} bytes of LDS", Bytes);
  return Out;
}

} // namespace tilelint::cktile
