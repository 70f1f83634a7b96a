// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/problem/ProblemText.h"
#include "ck/problem/FindKey.h"
#include "ck/problem/MIOpenCommand.h"
#include "ck/problem/ProblemParts.h"
#include "ck/problem/ProfilerCommand.h"
#include "ck/text/ValueText.h"
#include "core/NearestName.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace tilelint::ck {

namespace {

/// A size that each axis has.
struct AxisKey {
  Int Axis::*Size;
  /// For all axes at once, and then for the depth, height and width alone.
  StringLiteral Names[4];
};

constexpr AxisKey InputKey = {&Axis::Input, {"input", "D", "H", "W"}};
constexpr AxisKey FilterKey = {&Axis::Filter, {"filter", "Z", "Y", "X"}};
constexpr AxisKey OutputKey = {&Axis::Output, {"output", "Do", "Ho", "Wo"}};
// The later of two keys for one size wins.
constexpr AxisKey AxisKeys[] = {
    InputKey,
    FilterKey,
    OutputKey,
    {&Axis::Stride, {"stride", "stride_d", "stride_h", "stride_w"}},
    {&Axis::Dilation, {"dilation", "dilation_d", "dilation_h", "dilation_w"}},
    {&Axis::LeftPad, {"pad", "pad_d", "pad_h", "pad_w"}},
    {&Axis::RightPad, {"pad", "pad_d", "pad_h", "pad_w"}},
    {&Axis::LeftPad, {"left_pad", "", "", ""}},
    {&Axis::RightPad, {"right_pad", "", "", ""}}};

constexpr std::pair<StringLiteral, Int Problem::*> CountKeys[] = {
    {"G", &Problem::G},
    {"N", &Problem::N},
    {"C", &Problem::C},
    {"K", &Problem::K}};

/// A problem that names M is a GEMM, and takes only these.
constexpr std::pair<StringLiteral, Int Problem::*> GemmKeys[] = {
    {"M", &Problem::M},
    {"N", &Problem::N},
    {"K", &Problem::K},
    {"batch", &Problem::G},
    {"split_k", &Problem::SplitK}};
constexpr StringLiteral StrideKeys[] = {"stride_a", "stride_b", "stride_c"};

constexpr std::pair<StringLiteral, Task> Directions[] = {
    {"fwd", Task::Forward},
    {"bwd_data", Task::BackwardData},
    {"bwd_weight", Task::BackwardWeight}};

constexpr std::pair<StringLiteral, StringLiteral> KeyAliases[] = {
    {"Di", "D"},
    {"Hi", "H"},
    {"Wi", "W"},
    {"strides", "stride"},
    {"pads", "pad"},
    {"dilations", "dilation"},
    {"padding", "pad"},
    {"left_pads", "left_pad"},
    {"groups", "G"},
    {"right_pads", "right_pad"},
    {"dtype", "type"},
    {"cu_num", "cus"},
    {"KBatch", "split_k"},
    {"splitK", "split_k"},
    {"StrideA", "stride_a"},
    {"StrideB", "stride_b"},
    {"StrideC", "stride_c"},
    {"StrideE", "stride_c"}};

class NamedSizes {
public:
  Error read(StringRef Text);
  Expected<Problem> build() const;
  Error readUnits(Problem &Sizes) const;

private:
  Error add(StringRef Key, StringRef Value);
  bool has(StringRef Key) const { return Values.contains(Key); }
  bool hasAny(const AxisKey &Key) const {
    return any_of(Key.Names, [&](StringRef Name) { return has(Name); });
  }
  Error readAxes(const AxisKey &Key, Problem &Sizes) const;
  Error readType(Problem &Sizes) const;
  Error readKind(Problem &Sizes) const;
  Error readMatrices(Problem &Sizes) const;
  Expected<Problem> buildGemm() const;

  /// By the key's own spelling.
  StringMap<SmallVector<StringRef, 3>> Values;
  StringRef LastKey;
};

} // namespace

static ArrayRef<StringRef> keyNames() {
  static const std::vector<StringRef> Names = [] {
    std::vector<StringRef> All;
    for (const auto &Count : CountKeys)
      All.push_back(Count.first);
    for (const AxisKey &Key : AxisKeys)
      for (StringRef Name : Key.Names)
        if (!Name.empty() && !is_contained(All, Name))
          All.push_back(Name);
    All.insert(All.end(),
               {"type", "layout", "direction", "split_k", "M", "batch", "cus"});
    append_range(All, StrideKeys);
    return All;
  }();
  return Names;
}

Error NamedSizes::add(StringRef Key, StringRef Value) {
  for (auto [Alias, Name] : KeyAliases)
    if (Key.equals_insensitive(Alias))
      Key = Name;
  const StringRef *Known = find_if(
      keyNames(), [&](StringRef Name) { return Name.equals_insensitive(Key); });
  if (Known == keyNames().end())
    return unknownName("size", Key, keyNames());
  LastKey = *Known;
  if (has(LastKey))
    return createStringError(LastKey + " is given twice");
  if (!Value.empty() && isDigit(Value.front()))
    SplitString(Value, Values[LastKey], "xX");
  else
    Values[LastKey].push_back(Value);
  return Error::success();
}

Error NamedSizes::read(StringRef Text) {
  constexpr StringLiteral Separators = " \t\r\n,;";
  while (!(Text = Text.ltrim(Separators)).empty()) {
    StringRef Word = Text.take_until(
        [&](char C) { return C == '=' || Separators.contains(C); });
    Text = Text.drop_front(Word.size()).ltrim();
    if (Text.consume_front("=")) {
      Text = Text.ltrim();
      StringRef Value = Text.substr(0, Text.find_first_of(Separators));
      Text = Text.drop_front(Value.size());
      if (Error E = add(Word, Value))
        return E;
    } else if (!LastKey.empty() && !Word.empty() && isDigit(Word.front())) {
      // As in "input=56,56".
      Values[LastKey].push_back(Word);
    } else if (!Word.empty()) {
      return createStringError(
          "'" + Word +
          "' is not of the form NAME=SIZE; write a problem as in \"N=32 C=64 "
          "K=128 input=56x56 filter=3x3\" or \"M=256 N=128 K=64\", or as an "
          "MIOpenDriver command");
    }
  }
  return Error::success();
}

static Expected<Int> oneSize(StringRef Name, ArrayRef<StringRef> Items) {
  return parseSize(Name, join(Items, "x"));
}

Error NamedSizes::readAxes(const AxisKey &Key, Problem &Sizes) const {
  StringRef ForAll = Key.Names[0];
  SmallVector<StringRef, 3> All = Values.lookup(ForAll);
  if (All.size() > 1 && static_cast<Int>(All.size()) != Sizes.Rank)
    return createStringError(
        formatv("{0} has {1} sizes, but the input is {2}-D", ForAll, All.size(),
                Sizes.Rank));
  bool HasNoDefault = Key.Size == &Axis::Input || Key.Size == &Axis::Filter ||
                      Key.Size == &Axis::Output;
  for (Int Slot = 1; Slot <= Problem::MaxRank; ++Slot) {
    StringRef Name = Key.Names[Slot];
    Int I = Slot - 1 - (Problem::MaxRank - Sizes.Rank);
    if (has(Name) && has(ForAll))
      return createStringError(Name + " and " + ForAll + " are both given");
    if (has(Name) && I < 0)
      return createStringError(
          formatv("{0} is given, but the input is {1}-D", Name, Sizes.Rank));
    if (I < 0)
      continue;
    if (!has(Name) && !has(ForAll)) {
      if (HasNoDefault && hasAny(Key))
        return createStringError(Name + " is missing");
      continue;
    }
    Expected<Int> Size = has(Name)
                             ? oneSize(Name, Values.lookup(Name))
                             : parseSize(ForAll, All[All.size() > 1 ? I : 0]);
    if (!Size)
      return Size.takeError();
    Sizes.Axes[I].*Key.Size = *Size;
  }
  return Error::success();
}

Error NamedSizes::readKind(Problem &Sizes) const {
  if (has("layout"))
    if (Error E = parseInputLayout(join(Values.lookup("layout"), ","))
                      .moveInto(Sizes.Order))
      return E;
  if (has("split_k"))
    if (Error E =
            oneSize("split_k", Values.lookup("split_k")).moveInto(Sizes.SplitK))
      return E;
  if (has("direction")) {
    Sizes.Tasks = {};
    std::string Given = join(Values.lookup("direction"), ",");
    for (StringRef Name : split(Given, '+')) {
      const auto *Found = find_if(Directions, [&](const auto &Each) {
        return Name.equals_insensitive(Each.first);
      });
      if (Found == std::end(Directions))
        return unknownName(
            "direction", Name,
            to_vector_of<StringRef>(make_first_range(Directions)));
      Sizes.Tasks.insert(Found->second);
    }
  }
  return readType(Sizes);
}

Error NamedSizes::readType(Problem &Sizes) const {
  if (!has("type"))
    return Error::success();
  std::string Name = join(Values.lookup("type"), ",");
  std::optional<Value> Type =
      expectedToOptional(parseValue(Param::ADataType, Name));
  if (!Type || Type->isList() || (*Type)[0] == 0)
    return unknownName("type", Name,
                       {"f64", "f32", "f16", "bf16", "f8", "bf8", "int8"});
  Sizes.Type = static_cast<DataType>((*Type)[0]);
  return Error::success();
}

Error NamedSizes::readMatrices(Problem &Sizes) const {
  for (auto [Name, Each] : zip_equal(StrideKeys, Sizes.Matrices))
    if (has(Name))
      if (Error E = oneSize(Name, Values.lookup(Name)).moveInto(Each.Stride))
        return E;
  if (!has("layout"))
    return Error::success();
  std::string Letters = StringRef(join(Values.lookup("layout"), ",")).upper();
  if (Letters.size() != 3 ||
      Letters.find_first_not_of("RC") != std::string::npos)
    return createStringError(
        "a GEMM's layout has an R (row-major) or a C (column-major) for each "
        "of A, B and C, as in layout=RCR, not '" +
        Letters + "'");
  for (auto [Letter, Each] : zip_equal(Letters, Sizes.Matrices))
    Each.Order = Letter == 'R' ? LayoutKind::RowMajor : LayoutKind::ColumnMajor;
  return Error::success();
}

Error NamedSizes::readUnits(Problem &Sizes) const {
  if (!has("cus"))
    return Error::success();
  if (Error E =
          oneSize("cus", Values.lookup("cus")).moveInto(Sizes.ComputeUnits))
    return E;
  return Sizes.ComputeUnits > 0 ? Error::success()
                                : createStringError("cus must be at least 1");
}

Expected<Problem> NamedSizes::buildGemm() const {
  for (StringRef Name : keyNames())
    if (has(Name) && !is_contained({"type", "layout", "cus"}, Name) &&
        !is_contained(StrideKeys, Name) &&
        !is_contained(make_first_range(GemmKeys), Name))
      return createStringError(
          Name + " belongs to a convolution, but M makes this a GEMM");
  Problem Sizes;
  Sizes.Tasks = Task::Gemm;
  for (auto [Name, Count] : GemmKeys) {
    if (has(Name)) {
      if (Error E = oneSize(Name, Values.lookup(Name)).moveInto(Sizes.*Count))
        return E;
    } else if (Name.size() == 1) {
      return createStringError(Name + " is missing");
    }
  }
  if (Error E = readMatrices(Sizes))
    return E;
  if (Error E = readType(Sizes))
    return E;
  return completed(Sizes);
}

Expected<Problem> NamedSizes::build() const {
  if (has("M"))
    return buildGemm();
  for (StringRef Name : keyNames())
    if (has(Name) && (Name == "batch" || is_contained(StrideKeys, Name)))
      return createStringError(Name + " belongs to a GEMM, but M is missing");
  Problem Sizes;
  for (auto [Name, Count] : CountKeys) {
    if (has(Name)) {
      if (Error E = oneSize(Name, Values.lookup(Name)).moveInto(Sizes.*Count))
        return E;
    } else if (Name == "C" || Name == "K") {
      return createStringError(Name + " is missing");
    }
  }
  if (!hasAny(InputKey))
    return createStringError(
        "the input's size is missing, as in input=56x56 or H=56 W=56");
  Sizes.HasFilter = hasAny(FilterKey);
  if (!Sizes.HasFilter && !hasAny(OutputKey))
    return createStringError(
        "the filter's size is missing, as in filter=3x3 or Y=3 X=3");
  Sizes.Rank = has("input") ? static_cast<Int>(Values.lookup("input").size())
               : has("D")   ? 3
               : has("H")   ? 2
                            : 1;
  if (Sizes.Rank > Problem::MaxRank)
    return completed(Sizes);
  for (const AxisKey &Key : AxisKeys)
    if (Error E = readAxes(Key, Sizes))
      return E;
  if (Error E = readKind(Sizes))
    return E;

  Text Stated = Sizes.shape(&Axis::Output);
  Expected<Problem> Whole = completed(Sizes);
  if (Whole && hasAny(OutputKey) &&
      Whole->shape(&Axis::Output).view() != Stated.view())
    return createStringError(
        Twine(formatText("the output is given as {}, but these sizes give {}",
                         Stated, Whole->shape(&Axis::Output))
                  .view()));
  return Whole;
}

Expected<Problem> parseProblem(StringRef Text) {
  if (Text.size() > MaxProblemLength)
    return createStringError(
        formatv("the problem is longer than {0} bytes", MaxProblemLength));
  if (isMIOpenCommand(Text))
    return parseMIOpenCommand(Text);
  Expected<std::string> Sizes = isProfilerCommand(Text)
                                    ? translateProfilerCommand(Text)
                                : isFindKey(Text) ? translateFindKey(Text)
                                                  : Text.str();
  if (!Sizes)
    return Sizes.takeError();
  NamedSizes Named;
  if (Error E = Named.read(*Sizes))
    return E;
  Expected<Problem> Whole = Named.build();
  if (Whole)
    if (Error E = Named.readUnits(*Whole))
      return E;
  return Whole;
}

static std::string spellGemm(const Problem &Sizes) {
  SmallVector<std::string> Words;
  for (auto [Name, Count] : GemmKeys)
    if (Name.size() == 1 || Sizes.*Count != 1)
      Words.push_back(formatv("{0}={1}", Name, Sizes.*Count));
  std::string Letters;
  for (auto [Name, Each] : zip_equal(StrideKeys, Sizes.Matrices)) {
    if (Each.Stride != 0)
      Words.push_back(formatv("{0}={1}", Name, Each.Stride));
    Letters += Each.Order == LayoutKind::RowMajor ? 'R' : 'C';
  }
  if (Sizes.Type != DataType::Other)
    Words.push_back(
        "type=" +
        std::string(tagName(Kind::DataType, static_cast<Int>(Sizes.Type))));
  if (Sizes.Matrices[0].Order != LayoutKind::Other)
    Words.push_back("layout=" + Letters);
  return join(Words, " ");
}

static std::string spellConvolution(const Problem &Sizes) {
  std::string Out =
      formatv("G={0} N={1} C={2} K={3}", Sizes.G, Sizes.N, Sizes.C, Sizes.K);
  auto Add = [&](StringRef Name, std::string_view Value) {
    Out += (" " + Name + "=" + Value).str();
  };
  auto AddUnless = [&](Int Usual, StringRef Name, Int Axis::*Size) {
    if (!Sizes.isAll(Size, Usual))
      Add(Name, Sizes.shape(Size).view());
  };
  AddUnless(0, "input", &Axis::Input);
  if (Sizes.HasFilter)
    AddUnless(0, "filter", &Axis::Filter);
  AddUnless(1, "stride", &Axis::Stride);
  AddUnless(1, "dilation", &Axis::Dilation);
  bool IsSymmetric = all_of(
      Sizes.axes(), [](const Axis &A) { return A.LeftPad == A.RightPad; });
  AddUnless(0, IsSymmetric ? "pad" : "left_pad", &Axis::LeftPad);
  if (!IsSymmetric)
    AddUnless(0, "right_pad", &Axis::RightPad);
  AddUnless(0, "output", &Axis::Output);
  if (Sizes.Type != DataType::Other)
    Add("type", DataTypes[static_cast<int>(Sizes.Type)].Name);
  if (Sizes.Order != LayoutKind::Other)
    Add("layout", Layout{Sizes.Order, Sizes.Rank}.name());
  SmallVector<StringRef> Named;
  for (auto [Name, Direction] : Directions)
    if (Sizes.Tasks.contains(Direction))
      Named.push_back(Name);
  // Programs match the text of a forward problem, which never had this word.
  if (Sizes.Tasks != AnyDirection && Sizes.Tasks != Task::Forward)
    Add("direction", join(Named, "+"));
  if (Sizes.SplitK != 1)
    Add("split_k", itostr(Sizes.SplitK));
  return Out;
}

std::string spell(const Problem &Sizes) {
  return (Sizes.isGemm() ? spellGemm(Sizes) : spellConvolution(Sizes)) +
         (Sizes.ComputeUnits ? " cus=" + itostr(Sizes.ComputeUnits) : "");
}

} // namespace tilelint::ck
