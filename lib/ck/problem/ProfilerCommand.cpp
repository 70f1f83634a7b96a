// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/problem/ProfilerCommand.h"
#include "core/NearestName.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace tilelint::ck {

namespace {

/// Arguments are counted as in the profiler's help, where the operation is 1.
struct Profiler {
  StringLiteral Name;
  /// What the numbers in arguments 2 and 3 stand for.
  StringLiteral Types, Layouts;
  /// Empty for a GEMM.
  StringLiteral Direction;
  size_t FirstSize;
  /// What follows the strides or the pads. A dash is of no interest.
  StringLiteral Last;
};

constexpr StringLiteral GemmLayouts = "RRR RCR CRR CCR",
                        ConvLayouts = "GNHWC NHWGC NGCHW NGCHW";

// clang-format off
constexpr Profiler Profilers[] = {
    {"gemm", "f32 f16 bf16 int8 f8", GemmLayouts, "", 8, ""},
    {"gemm_splitk", "f32 f16 bf16 int8 f8 f16 f16", GemmLayouts, "", 8, "split_k"},
    {"gemm_universal", "f32 f16 bf16 int8 f8 f16 f16 f8 f16 bf16", GemmLayouts, "", 8, "split_k"},
    {"batched_gemm", "f32 f16 bf16 int8", GemmLayouts, "", 8, "- - - batch"},
    {"grouped_conv_fwd", "f32 f16 bf16 int8 f8 bf8 f8 bf8 f32", ConvLayouts, "fwd", 9, ""},
    {"grouped_conv_bwd_data", "f32 f16 bf16 f32", ConvLayouts, "bwd_data", 8, "split_k"},
    {"grouped_conv_bwd_weight", "f32 f16 bf16 f16 int8 bf16 f32", "GNCHW GNHWC NHWGC NGCHW NGCHW",
     "bwd_weight", 8, "split_k"}};
// clang-format on

constexpr StringLiteral ProfilerName = "ckProfiler";

} // namespace

static const Profiler *operationNamed(StringRef Name) {
  const Profiler *Found =
      find_if(Profilers, [&](const Profiler &Op) { return Op.Name == Name; });
  return Found == std::end(Profilers) ? nullptr : Found;
}

bool isProfilerCommand(StringRef Text) {
  return Text.contains(ProfilerName) || operationNamed(getToken(Text).first);
}

static Expected<StringRef> choose(StringRef What, StringRef Choices,
                                  StringRef Number) {
  SmallVector<StringRef> Names;
  SplitString(Choices, Names);
  if (size_t Index = 0; to_integer(Number, Index, 10) && Index < Names.size())
    return Names[Index];
  return createStringError(
      formatv("the {0} is '{1}', but must be from 0 to {2}", What, Number,
              Names.size() - 1));
}

/// The names of the sizes in their order, each with how many numbers it takes.
static std::vector<std::pair<StringRef, size_t>> sizesOf(const Profiler &Op,
                                                         size_t Rank) {
  std::vector<std::pair<StringRef, size_t>> Sizes;
  auto Add = [&](StringRef Names, size_t Count) {
    for (StringRef Name : split(Names, ' '))
      Sizes.emplace_back(Name, Count);
  };
  if (Op.Direction.empty()) {
    Add("M N K stride_a stride_b stride_c", 1);
  } else {
    Add("- G N K C", 1);
    Add("filter input stride dilation left_pad right_pad", Rank);
  }
  if (!Op.Last.empty())
    Add(Op.Last, 1);
  return Sizes;
}

Expected<std::string> translateProfilerCommand(StringRef Text) {
  if (size_t At = Text.rfind(ProfilerName); At != StringRef::npos)
    Text = Text.substr(At).drop_until(isSpace);
  SmallVector<StringRef> Words = {ProfilerName};
  SplitString(Text, Words, " \t\r\n\\");
  StringRef Name = Words.size() > 1 ? Words[1] : "";
  const Profiler *Op = operationNamed(Name);
  if (!Op)
    return unknownName("operation of ckProfiler", Name,
                       to_vector_of<StringRef>(map_range(
                           Profilers, [](auto &Each) { return Each.Name; })));
  // Up to ROCm 6.2.2, there is no argument for the type of the indices.
  if (size_t Old = 0;
      Name == "grouped_conv_fwd" && Words.size() > Op->FirstSize &&
      to_integer(Words[Op->FirstSize - 1], Old, 10) && Old >= 1 && Old <= 3 &&
      Words.size() == Op->FirstSize + 4 + 6 * Old)
    Words.insert(Words.begin() + 4, "0");
  // This profiler exchanges M and N, if that lets it store vectors of 8.
  if (size_t M = 0, N = 0; Name == "gemm_universal" && Words.size() > 12 &&
                           to_integer(Words[8], M, 10) &&
                           to_integer(Words[9], N, 10) && M % 8 == 0 &&
                           N % 8 != 0) {
    std::swap(Words[8], Words[9]);
    std::swap(Words[11], Words[12]);
  }
  size_t Rank = 0;
  if (Words.size() > Op->FirstSize && !Op->Direction.empty() &&
      (!to_integer(Words[Op->FirstSize], Rank, 10) || Rank < 1 || Rank > 3))
    return createStringError(
        formatv("argument {0} is '{1}', but must be the rank: 1, 2 or 3",
                Op->FirstSize, Words[Op->FirstSize]));

  std::string Named;
  size_t Next = Op->FirstSize;
  for (auto [Size, Count] : sizesOf(*Op, Rank)) {
    // Older releases take no split_k.
    if (Next + Count > Words.size() && Size != "split_k")
      return createStringError(
          formatv("ckProfiler {0} takes more than {1} arguments", Name,
                  Words.size() - 1));
    std::string Value =
        join(ArrayRef(Words).drop_front(Next).take_front(Count), "x");
    Next += Count;
    // With these values, the profiler chooses.
    bool IsOpen = (Size == "split_k" || Size.starts_with("stride_")) &&
                  is_contained({"", "-1", "0", "all"}, Value);
    if (Size != "-" && !IsOpen)
      Named += formatv("{0}={1} ", Size, Value);
  }
  // A GEMM may go on to say how often to run it.
  if (!Op->Direction.empty() && Next < Words.size() &&
      isDigit(Words[Next].front()))
    return createStringError(
        formatv("ckProfiler {0} takes {1} arguments here, not {2}", Name,
                Next - 1, Words.size() - 1));
  Expected<StringRef> Type = choose("data type", Op->Types, Words[2]);
  if (!Type)
    return Type.takeError();
  Expected<StringRef> Layout = choose("layout", Op->Layouts, Words[3]);
  if (!Layout)
    return Layout.takeError();
  return formatv("{0}type={1} layout={2}{3}{4}", Named, *Type, *Layout,
                 Op->Direction.empty() ? "" : " direction=", Op->Direction)
      .str();
}

} // namespace tilelint::ck
