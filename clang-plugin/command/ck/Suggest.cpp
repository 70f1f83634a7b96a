// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// `tilelint suggest`: "I want this value; what else must change?"

#include "ck/Configured.h"
#include "ck/Templates.h"
#include "ck/problem/Assumptions.h"
#include "ck/problem/ProblemText.h"
#include "ck/repair/Propose.h"
#include "ck/rows/Ranking.h"
#include "ck/rows/RowWriter.h"
#include "ck/text/Derived.h"
#include "ck/text/ValueText.h"
#include "command/Subcommand.h"
#include "command/ck/Retune.h"
#include "command/cktile/Commands.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace tilelint::ck {

static Expected<ExitStatus> runSuggest();
static Subcommand
    Suggest("suggest", "Find a legal CK tuning with the values that you want",
            runSuggest);

static cl::list<std::string> Words(cl::Positional, cl::desc("[FILE:LINE]"),
                                   cl::sub(Suggest), cl::cat(optionCategory()));
static cl::list<std::string>
    Assignments("set", cl::value_desc("NAME=VALUE"),
                cl::desc("Give an argument this value"), cl::sub(Suggest),
                cl::cat(optionCategory()));
static cl::list<std::string> Kept("keep", cl::CommaSeparated,
                                  cl::value_desc("NAME"),
                                  cl::desc("Leave these arguments as they are"),
                                  cl::sub(Suggest), cl::cat(optionCategory()));
static cl::opt<std::string> TypeName(
    "type", cl::value_desc("TYPE"),
    cl::desc("In place of a file: f16, bf16, f32, tf32, f64, f8, bf8 or int8"),
    cl::sub(Suggest), cl::cat(optionCategory()));
static cl::opt<std::string>
    Tile("tile", cl::value_desc("MxNxK"),
         cl::desc("In place of a file: the block's tile. A size may be a list "
                  "or a range, as in 64-256x128x32,64"),
         cl::sub(Suggest), cl::cat(optionCategory()));
static cl::opt<std::string> TemplateName(
    "template", cl::value_desc("NAME"),
    cl::desc(
        "With --tile: the template, in place of those that suit the target"),
    cl::sub(Suggest), cl::cat(optionCategory()));
static cl::opt<std::string> ProblemText(
    "problem", cl::value_desc("SIZES"),
    cl::desc("Tune for this GEMM or convolution, written as for fit"),
    cl::sub(Suggest), cl::cat(optionCategory()));
static cl::opt<bool>
    WantsAll("all",
             cl::desc("With --tile: every tuning, and not only the best"),
             cl::sub(Suggest), cl::cat(optionCategory()));
static cl::opt<bool>
    WritesFile("apply", cl::desc("Write the first answer into the file"),
               cl::sub(Suggest), cl::cat(optionCategory()));
static LinesFormat Format(Suggest);

/// Words after the first continue the lists of --set and --keep.
static Expected<Wishes> readWishes(ArrayRef<std::string> More) {
  Wishes Asked{Assignments, Kept, Format.isJSON(), WritesFile};
  std::vector<std::string> &ToSet = Asked.ToSet, &ToKeep = Asked.ToKeep;
  for (StringRef Word : More) {
    bool IsAssignment = Word.contains('=');
    if (IsAssignment ? ToSet.empty() : ToKeep.empty())
      return createStringError("unexpected argument '" + Word +
                               "'; did you mean --" +
                               (IsAssignment ? "set " : "keep ") + Word + "?");
    if (IsAssignment)
      ToSet.emplace_back(Word);
    else
      for (StringRef Name : split(Word, ','))
        ToKeep.emplace_back(Name);
  }
  if (!ProblemText.empty())
    if (Error E = parseProblem(ProblemText).moveInto(Asked.Sizes))
      return createStringError("--problem: " + toString(std::move(E)));
  return Asked;
}

/// Of a range, the powers of two and the multiples of 16. Empty if \p Text is
/// malformed.
static std::vector<Int> parseExtents(StringRef Text) {
  std::vector<Int> Extents;
  for (StringRef Item : split(Text, ',')) {
    auto [From, To] = Item.split('-');
    Int Least = 0, Most = 0;
    if (!to_integer(From.trim(), Least, 10) ||
        !to_integer((Item.contains('-') ? To : From).trim(), Most, 10) ||
        Least < 1 || Least > Most || Most > MaxSize)
      return {};
    for (Int N = Least; N <= Most; ++N)
      if (Least == Most || N % 16 == 0 || isPowerOfTwo(N))
        Extents.push_back(N);
  }
  return Extents;
}

static Expected<std::vector<Value>> parseTiles() {
  constexpr size_t MaxTiles = 20000;
  std::vector<std::vector<Int>> Axes;
  std::string Lower = StringRef(Tile).lower();
  for (StringRef Piece : split(Lower, 'x'))
    Axes.push_back(parseExtents(Piece));
  if (Axes.size() != 3 || is_contained(Axes, std::vector<Int>()))
    return createStringError(
        "--tile takes three sizes from 1 to " + Twine(MaxSize) +
        ", such as 128x128x32 or 64-256x128x32,64, not '" + Tile + "'");
  if (Axes[0].size() * Axes[1].size() * Axes[2].size() > MaxTiles)
    return createStringError("--tile names more than " + Twine(MaxTiles) +
                             " tiles");
  std::vector<Value> Tiles;
  for (Int M : Axes[0])
    for (Int N : Axes[1])
      for (Int K : Axes[2])
        Tiles.push_back(Value::list({M, N, K}));
  return Tiles;
}

static void printSet(const Instance &Set, const Setting &Build, size_t Number) {
  std::string Name =
      (Set.info().has(Param::ConvSpec) ? "Conv" : "Gemm") + utostr(Number);
  if (Format.isJSON())
    return rows::writeRow(outs(), Name, Set, Build);
  outs() << (Number > 1 ? "\n" : "") << "// " << summarizeResources(Set, Build)
         << "\nusing " << Name << " = " << spell(Set) << ";\n";
}

/// Gives \p Seed the rank and layouts of the problem, and no padding yet.
static void suit(Instance &Seed, Release CK, const Problem &Sizes) {
  Reader R(Seed, {CK});
  if (R.has(Param::GemmSpec) && Sizes.isGemm())
    Seed[Param::GemmSpec] = Value::of(GemmSpec::Default);
  if (!Sizes.isGemm()) {
    for (Param P : ParamSet{Param::NDimSpatial, Param::ALayout, Param::BLayout,
                            Param::ELayout} &
                       Seed.params())
      Seed[P] = Value::unknown();
    rows::assumeFromProblem(Seed, CK, Sizes);
    return;
  }
  for (auto [P, Each] :
       zip(std::array{Param::ALayout, Param::BLayout, Param::ELayout},
           Sizes.Matrices))
    if (Int Tag = Layout{Each.Order, 1}.tag();
        Each.Order != LayoutKind::Other && R.has(P))
      Seed[P] = Seed[P].isList() ? Value::list({Tag}) : Value::of(Tag);
}

static Expected<ExitStatus>
suggestFor(const Problem &Sizes, DataType Type,
           ArrayRef<const TemplateInfo *> Candidates, const Wishes &Asked,
           const Options &Opts) {
  Setting Build = configuredSetting(Opts);
  std::vector<RepairRequest> Seeds;
  for (const TemplateInfo *Info : Candidates) {
    RepairRequest &Seed = Seeds.emplace_back(RepairRequest{
        {seedFor(*Info, Build.CK.Newest, Type, 128, 128, 64)}, Build});
    suit(Seed.Uses.front(), Build.CK.Newest, Sizes);
    if (Error E = applyWishes(Seed, Asked, Opts))
      return E;
  }
  std::vector<Instance> Sets = tuneFor(Seeds, Sizes, Opts);
  for (auto [Number, Set] : enumerate(Sets))
    printSet(Set, Build, Number + 1);
  return Sets.empty()
             ? explainMisfit(Seeds.front().Uses.front(), Build, Asked, Opts)
             : ExitStatus::Clean;
}

static Expected<ExitStatus> suggestSets(const Wishes &Asked,
                                        const Options &Opts) {
  Expected<std::vector<Value>> Tiles =
      Asked.Sizes ? std::vector<Value>() : parseTiles();
  if (!Tiles)
    return Tiles.takeError();
  std::optional<Value> Type =
      TypeName.empty() && Asked.Sizes
          ? Value::of(Asked.Sizes->Type)
          : expectedToOptional(parseValue(Param::ADataType, TypeName));
  if (!Type || Type->isList() || (*Type)[0] == 0)
    return createStringError(
        "--type takes f16, bf16, f32, tf32, f64, f8, bf8 or int8, not '" +
        TypeName + "'");
  Setting Build = configuredSetting(Opts);
  if (cktile::isKernel(TemplateName))
    return cktile::suggestConfigs({TemplateName, (*Type)[0], *Tiles, WantsAll},
                                  Asked, Opts, Build.Targets);
  std::vector<const TemplateInfo *> Candidates =
      templatesFor(Build, static_cast<DataType>((*Type)[0]));
  if (Asked.Sizes)
    Candidates = templatesFor(Build, Candidates, *Asked.Sizes);
  if (!TemplateName.empty()) {
    const TemplateInfo *Named = templateNamed(TemplateName);
    if (!Named)
      return unknownTemplate(TemplateName);
    Candidates = {Named};
  }
  if (Candidates.empty())
    return createStringError(
        "no template of this CK revision runs on all of these targets");

  if (Asked.Sizes)
    return suggestFor(*Asked.Sizes, static_cast<DataType>((*Type)[0]),
                      Candidates, Asked, Opts);

  std::map<const TemplateInfo *, RepairRequest> Failed;
  std::string Complaint;
  size_t Printed = 0;
  for (const Value &Extents : *Tiles) {
    for (const TemplateInfo *Info : Candidates) {
      RepairRequest Request{
          {seedFor(*Info, Build.CK.Newest, static_cast<DataType>((*Type)[0]),
                   Extents[0], Extents[1], Extents[2])},
          Build};
      Request.Locked = (TileParams | ParamSet{Param::K0PerBlock}) &
                       Info->Parameters.members();
      // A wish may name a parameter that only one of the templates has.
      if (Error E = applyWishes(Request, Asked, Opts)) {
        Complaint = toString(std::move(E));
        continue;
      }
      constexpr size_t MaxPerTemplate = 2;
      std::vector<Instance> Sets =
          WantsAll ? proposeAll(Request) : propose(Request);
      if (Sets.empty())
        Failed.try_emplace(Info, Request);
      for (const Instance &Set :
           ArrayRef(Sets).take_front(WantsAll ? Sets.size() : MaxPerTemplate))
        printSet(Set, Build, ++Printed);
    }
  }
  if (Printed > 0)
    return ExitStatus::Clean;
  if (Failed.empty())
    return createStringError(Complaint);
  for (const TemplateInfo *Info : Candidates)
    if (auto Found = Failed.find(Info); Found != Failed.end())
      explainConflict(Found->second, Format.isJSON() ? errs() : outs());
  return ExitStatus::Findings;
}

static Expected<ExitStatus> runSuggest() {
  bool FromScratch =
      !Tile.empty() || !TypeName.empty() ||
      (!ProblemText.empty() &&
       (Words.empty() || StringRef(Words.front()).contains('=')));
  if (FromScratch ? Tile.empty() == ProblemText.empty() ||
                        (!Tile.empty() && TypeName.empty())
                  : Words.empty())
    return createStringError(
        "suggest takes FILE:LINE, or both --type and --tile, or --problem");
  if (FromScratch ? WritesFile : WantsAll)
    return createStringError(
        "--apply goes with FILE:LINE, and --all with --type and --tile");
  Expected<Options> Flags = optionsFromFlags();
  if (!Flags)
    return Flags.takeError();
  // Without a file, the nearest .tilelint is that of the working directory.
  Expected<Options> Opts =
      Flags->forFile(FromScratch ? "any.cpp" : Words.front());
  if (!Opts)
    return Opts.takeError();
  Expected<Wishes> Asked =
      readWishes(ArrayRef<std::string>(Words).drop_front(FromScratch ? 0 : 1));
  if (!Asked)
    return Asked.takeError();
  return FromScratch ? suggestSets(*Asked, *Opts)
                     : retune(Words.front(), *Asked);
}

} // namespace tilelint::ck
