// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/problem/MIOpenCommand.h"
#include "ck/problem/ProblemParts.h"
#include "core/NearestName.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Allocator.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;

namespace tilelint::ck {
namespace {

struct DriverFlag {
  StringLiteral Name;
  char Letter;
  /// The driver's. Empty for a flag that does not affect the sizes.
  StringLiteral Default;
};

// clang-format off
constexpr DriverFlag Flags[] = {
    {"spatial_dim", '_', "2"},   {"batchsize", 'n', "100"},   {"group_count", 'g', "1"},
    {"in_channels", 'c', "3"},   {"out_channels", 'k', "32"},
    {"in_d", '!', "32"},         {"in_h", 'H', "32"},         {"in_w", 'W', "32"},
    {"fil_d", '@', "3"},         {"fil_h", 'y', "3"},         {"fil_w", 'x', "3"},
    {"conv_stride_d", '#', "1"}, {"conv_stride_h", 'u', "1"}, {"conv_stride_w", 'v', "1"},
    {"dilation_d", '^', "1"},    {"dilation_h", 'l', "1"},    {"dilation_w", 'j', "1"},
    {"pad_d", '$', "0"},         {"pad_h", 'p', "0"},         {"pad_w", 'q', "0"},
    {"forw", 'F', "0"},          {"mode", 'm', "conv"},       {"pad_mode", 'z', "default"},
    {"in_layout", 'I', ""},      {"fil_layout", 'f', ""},     {"out_layout", 'O', ""},
    {"iter", 'i', ""},           {"time", 't', ""},           {"wall", 'w', ""},
    {"verify", 'V', ""},         {"search", 's', ""},         {"solution", 'S', ""},
    {"bias", 'b', ""},           {"pad_val", 'r', ""},        {"in_data", 'd', ""},
    {"in_bias", 'a', ""},        {"weights", 'e', ""}};
// clang-format on

constexpr std::pair<StringLiteral, DataType> Modes[] = {
    {"conv", DataType::F32},       {"convfp16", DataType::F16},
    {"convbfp16", DataType::BF16}, {"convint8", DataType::I8},
    {"convfp8", DataType::F8},     {"convbfp8", DataType::BF8}};

constexpr StringLiteral DriverName = "MIOpenDriver";

class Command {
public:
  Error read(ArrayRef<const char *> Words);
  Expected<Problem> build(DataType Type);

private:
  Error number(const Twine &Name, Int &Out);
  Error readAxis(char Letter, Axis &A);
  Error applyPadMode(Problem &Sizes);
  Error readDirections(Problem &Sizes);

  StringMap<StringRef> Values;
};

} // namespace

/// Null for a flag that the driver may have gained, none of which is a size.
static Expected<const DriverFlag *> flagCalled(StringRef Word) {
  if (Word.size() < 2 || Word[0] != '-' || (Word[1] != '-' && Word.size() > 2))
    return createStringError("expected a flag of MIOpenDriver, but found '" +
                             Word + "'");
  bool IsLong = Word.consume_front("--");
  for (const DriverFlag &F : Flags)
    if (IsLong ? Word == F.Name : Word[1] == F.Letter)
      return &F;
  for (const DriverFlag &F : Flags)
    if (IsLong && !F.Default.empty() &&
        Word.edit_distance_insensitive(F.Name, true, 1) <= 1)
      return createStringError("MIOpenDriver has no flag '--" + Word +
                               "'; did you mean '--" + F.Name + "'?");
  return nullptr;
}

Error Command::read(ArrayRef<const char *> Words) {
  for (const DriverFlag &F : Flags)
    Values[F.Name] = F.Default;
  while (!Words.empty()) {
    StringRef Word = Words.front(), Value;
    Words = Words.drop_front();
    if (Word.find_first_of("|<>&;#") == 0 || Word.starts_with("2>"))
      break;
    if (Word.starts_with("--") && Word.contains('=')) {
      std::tie(Word, Value) = Word.split('=');
    } else if (!Words.empty()) {
      Value = Words.front();
      Words = Words.drop_front();
    }
    Expected<const DriverFlag *> F = flagCalled(Word);
    if (!F)
      return F.takeError();
    if (Value.empty())
      return createStringError("MIOpenDriver's " + Word + " has no value");
    if (*F)
      Values[(*F)->Name] = Value;
  }
  return Error::success();
}

Error Command::number(const Twine &Name, Int &Out) {
  std::string Key = Name.str();
  return parseSize("--" + Key, Values[Key]).moveInto(Out);
}

Error Command::readAxis(char Letter, Axis &A) {
  std::pair<StringRef, Int *> Sizes[] = {{"in_", &A.Input},
                                         {"fil_", &A.Filter},
                                         {"conv_stride_", &A.Stride},
                                         {"dilation_", &A.Dilation},
                                         {"pad_", &A.LeftPad}};
  for (auto [Prefix, Size] : Sizes)
    if (Error E = number(Prefix + Twine(Letter), *Size))
      return E;
  A.RightPad = A.LeftPad;
  return Error::success();
}

Error Command::applyPadMode(Problem &Sizes) {
  StringRef Mode = Values["pad_mode"];
  if (Mode != "valid" && Mode != "same" && Mode != "default")
    return unknownName("padding mode", Mode, {"default", "same", "valid"});
  // The driver ignores the mode for a filter that is really dilated.
  if (!Sizes.isAll(&Axis::Dilation, 1) && !Sizes.isAll(&Axis::Filter, 1))
    return Error::success();
  for (Axis &A : Sizes.Axes) {
    if (Mode == "valid") {
      A.LeftPad = A.RightPad = 0;
    } else if (Mode == "same" && A.Stride > 0) {
      Int Rest = A.Input % A.Stride;
      A.LeftPad = A.RightPad =
          larger(A.Filter - (Rest == 0 ? A.Stride : Rest), 0) / 2;
    }
  }
  return Error::success();
}

Error Command::readDirections(Problem &Sizes) {
  if (Values["mode"] == "trans")
    return createStringError(
        "-m trans is not read; give the ordinary convolution of which it is "
        "the backward data, with -F 2");
  // A bit for each direction, or 0 for all.
  Int Bits = 0;
  if (Error E = number("forw", Bits))
    return E;
  if (Bits > 7)
    return createStringError(
        formatv("-F is {0}, but must be 0, or a sum of 1 (forward), 2 "
                "(backward data) and 4 (backward weight)",
                Bits));
  if (Bits != 0)
    Sizes.Tasks = TaskSet::where(
        [&](Task T) { return (Bits >> static_cast<int>(T) & 1) != 0; });
  return Error::success();
}

Expected<Problem> Command::build(DataType Type) {
  Problem Sizes;
  Sizes.Type = Type;
  if (Error E = readDirections(Sizes))
    return E;
  std::pair<StringRef, Int *> Counts[] = {{"spatial_dim", &Sizes.Rank},
                                          {"group_count", &Sizes.G},
                                          {"batchsize", &Sizes.N},
                                          {"in_channels", &Sizes.C},
                                          {"out_channels", &Sizes.K}};
  for (auto [Name, Count] : Counts)
    if (Error E = number(Name, *Count))
      return E;
  if (Sizes.Rank != 2 && Sizes.Rank != 3)
    return createStringError(
        formatv("--spatial_dim is {0}, but must be 2 or 3", Sizes.Rank));
  // The driver counts the channels of all groups together.
  Sizes.G = larger(Sizes.G, 1);
  if (Sizes.C % Sizes.G != 0 || Sizes.K % Sizes.G != 0)
    return createStringError(
        formatv("-g {0} must divide both -c {1} and -k {2}", Sizes.G, Sizes.C,
                Sizes.K));
  Sizes.C /= Sizes.G;
  Sizes.K /= Sizes.G;
  for (auto [I, Letter] : enumerate(StringRef("dhw").take_back(Sizes.Rank)))
    if (Error E = readAxis(Letter, Sizes.Axes[I]))
      return E;
  if (Error E = applyPadMode(Sizes))
    return E;
  if (StringRef Order = Values["in_layout"]; !Order.empty())
    if (Error E = parseInputLayout(Order).moveInto(Sizes.Order))
      return E;
  return completed(Sizes);
}

bool isMIOpenCommand(StringRef Text) {
  return Text.contains_insensitive(DriverName) ||
         Text.ltrim().starts_with("conv");
}

Expected<Problem> parseMIOpenCommand(StringRef Text) {
  if (size_t At = Text.rfind_insensitive(DriverName); At != StringRef::npos)
    Text = Text.substr(At).drop_until(isSpace);
  BumpPtrAllocator Memory;
  StringSaver Saver(Memory);
  SmallVector<const char *, 64> Words;
  cl::TokenizeGNUCommandLine(Text, Saver, Words);
  // A continued line leaves its line break behind.
  for (const char *&Word : Words)
    Word += StringRef(Word).take_while(isSpace).size();
  erase_if(Words, [](const char *Word) { return *Word == '\0'; });

  StringRef Mode = Words.empty() ? "" : Words.front();
  const auto *Found =
      find_if(Modes, [&](const auto &Each) { return Each.first == Mode; });
  if (Found == std::end(Modes))
    return unknownName("convolution of MIOpenDriver", Mode,
                       to_vector_of<StringRef>(make_first_range(Modes)));
  Command Line;
  if (Error E = Line.read(ArrayRef(Words).drop_front()))
    return E;
  return Line.build(Found->second);
}

} // namespace tilelint::ck
