// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/problem/FindKey.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace tilelint::ck {

bool isFindKey(StringRef Text) {
  Text = Text.ltrim();
  return !Text.empty() && isDigit(Text.front()) &&
         Text.drop_while(isDigit).starts_with("-");
}

static Expected<unsigned> perGroup(StringRef Channels, StringRef Groups) {
  unsigned All = 0, Count = 0;
  if (!to_integer(Channels, All, 10) || !to_integer(Groups, Count, 10) ||
      Count == 0 || All % Count != 0)
    return createStringError(formatv(
        "the key's '{0}' channels do not make '{1}' groups", Channels, Groups));
  return All / Count;
}

Expected<std::string> translateFindKey(StringRef Text) {
  auto [Key, Optional] = Text.split('=').first.trim().split('_');
  SmallVector<StringRef> All = to_vector(split(Key, '-'));
  size_t Rank = All.size() > 3 && All[3].contains('x') ? 2 : 3;
  // There is one layout, or one for each tensor.
  if (size_t Least = 2 * Rank + 11;
      All.size() != Least && All.size() != Least + 2)
    return createStringError(formatv(
        "the key has {0} fields, but one of a {1}-D convolution has {2} or {3}",
        All.size(), Rank, Least, Least + 2));
  ArrayRef<StringRef> Fields = All;
  auto Take = [&](size_t Count = 1) {
    std::string Joined = join(Fields.take_front(Count), "x");
    Fields = Fields.drop_front(Count);
    return Joined;
  };
  std::string Channels = Take(), Input = Take(Rank), Filter = Take(),
              Kernels = Take(), Output = Take(Rank), Images = Take(),
              Pad = Take(), Stride = Take(), Dilation = Take();
  StringRef Direction = StringSwitch<StringRef>(All.back())
                            .Case("F", "fwd")
                            .Case("B", "bwd_data")
                            .Case("W", "bwd_weight")
                            .Default("");
  if (Direction.empty())
    return createStringError("the key ends in '" + All.back() +
                             "', but its direction must be F, B or W");
  // A backward key starts with the output's gradient.
  if (Direction != "fwd") {
    std::swap(Channels, Kernels);
    std::swap(Input, Output);
  }
  StringRef Groups =
      Optional.consume_front("g") ? Optional.split('_').first : "1";
  Expected<unsigned> C = perGroup(Channels, Groups);
  if (!C)
    return C.takeError();
  Expected<unsigned> K = perGroup(Kernels, Groups);
  if (!K)
    return K.takeError();
  // Where the types differ, all three are given.
  StringRef Types = All[All.size() - 2];
  StringRef Type =
      Types.drop_back(Types.drop_while(isAlpha).drop_while(isDigit).size());
  return formatv(
             "G={0} N={1} C={2} K={3} input={4} output={5} filter={6} pad={7} "
             "stride={8} dilation={9} layout={10} type={11} direction={12}",
             Groups, Images, *C, *K, Input, Output, Filter, Pad, Stride,
             Dilation, Fields[1], Type, Direction)
      .str();
}

} // namespace tilelint::ck
