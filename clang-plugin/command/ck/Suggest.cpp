// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// `tilelint suggest`: "I want this value; what else must change?"

#include "ck/Configured.h"
#include "ck/Templates.h"
#include "ck/repair/Propose.h"
#include "ck/text/RepairText.h"
#include "ck/text/ValueText.h"
#include "command/Subcommand.h"
#include "command/ck/Select.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"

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
         cl::desc("In place of a file: the block's tile"), cl::sub(Suggest),
         cl::cat(optionCategory()));
static cl::opt<std::string> TemplateName(
    "template", cl::value_desc("NAME"),
    cl::desc(
        "With --tile: the template, in place of those that suit the target"),
    cl::sub(Suggest), cl::cat(optionCategory()));

/// Applies --set and --keep. Words after the first continue their lists.
static Error applyWishes(RepairRequest &Request, ArrayRef<std::string> More,
                         const Options &Opts) {
  std::vector<std::string> ToSet(Assignments.begin(), Assignments.end()),
      ToKeep(Kept.begin(), Kept.end());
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
  for (Instance &Use : Request.Uses) {
    for (const std::string &Assignment : ToSet) {
      Expected<Param> P = assign(Use, Assignment);
      if (!P)
        return P.takeError();
      if (!isNumeric(kindOf(*P)) && !isSequence(kindOf(*P)) &&
          is_contained(Use[*P], 0) && kindOf(*P) != Kind::Operation)
        return createStringError("the value in '" + Assignment +
                                 "' is not one that tilelint knows");
      Request.Locked.insert(*P);
    }
  }
  for (const std::string &Name : ToKeep) {
    Expected<Param> P = parseParam(Request.Uses.front().info(), Name);
    if (!P)
      return P.takeError();
    Request.Locked.insert(*P);
  }
  copy_if(ckLibrary().Rules, std::back_inserter(Request.Waived),
          [&](const Rule *R) { return !Opts.isEnabled(*R); });
  return Error::success();
}

static ExitStatus explainConflict(const RepairRequest &Request) {
  const Instance &Set = Request.Uses.front();
  outs() << "No legal " << Set.info().Name;
  if (!Request.Locked.empty())
    outs() << " has "
           << listValues(Set, Request.Locked -
                                  ParamSet{Param::ACompute, Param::BCompute});
  outs() << ". These rules are in conflict:\n";
  for (const Rule *R : rulesInConflict(Request))
    outs() << "  " << R->Name << ": " << R->Summary << "\n";
  return ExitStatus::Findings;
}

static void printChanges(const Instance &Written, const Instance &Result) {
  const TemplateInfo &Info = Written.info();
  unsigned Width = 0;
  SmallVector<Param> Changed;
  for (Param P : paramsInOrder(Info, Release::all())) {
    if (Written[P] != Result[P]) {
      Changed.push_back(P);
      Width = std::max<unsigned>(Width, Info.nameOf(P).size());
    }
  }
  for (Param P : Changed)
    outs() << "  " << left_justify(Info.nameOf(P), Width) << "  "
           << (Written[P].isOmitted() ? "default" : display(P, Written[P]))
           << " -> " << display(P, Result[P]) << "\n";
}

static Expected<ExitStatus> suggestChanges(const Options &Opts) {
  Expected<std::vector<Selected>> Found = selectInstances(Words.front());
  if (!Found)
    return Found.takeError();
  const Selected &First = Found->front();
  if (Found->back().Where != First.Where)
    return createStringError("'" + Words.front() +
                             "' has several instances; name one, such as " +
                             First.Where);
  RepairRequest Request{{}, First.Build};
  for (const Selected &One : *Found)
    Request.Uses.push_back(One.Set);
  if (Error E =
          applyWishes(Request, ArrayRef<std::string>(Words).drop_front(), Opts))
    return E;
  // The search starts from a use that needs it.
  auto Illegal = find_if(Request.Uses, [&](const Instance &Use) {
    return !judge(Use, Request.Build).empty();
  });
  size_t Start =
      Illegal == Request.Uses.end() ? 0 : Illegal - Request.Uses.begin();
  std::swap(Request.Uses.front(), Request.Uses[Start]);
  const Instance &Written = (*Found)[Start].Set;

  // Someone is waiting for this one answer, so it may take longer than a
  // fix-it.
  Request.Budget *= 10;
  std::optional<Repair> Best = findRepair(Request);
  if (!Best) {
    Request.MayChangeMeaning = true;
    Request.Locked = Request.Locked | ParamSet{Param::NDimSpatial};
    Best = findRepair(Request);
    Request.Locked = Request.Locked - ParamSet{Param::NDimSpatial};
  }
  if (!Best)
    return explainConflict(Request);

  outs() << First.Where << ": " << Written.info().Name << "\n";
  printChanges(Written, Best->Result);
  if (Best->Changed.empty())
    outs() << (Written == Best->Result ? "This set is legal as it is.\n"
                                       : "Nothing else has to change.\n");
  if (Best->changesMeaning())
    outs()
        << "This changes what the kernel computes; no tuning alone is legal.\n";
  for (const Alternative &Other : findAlternatives(Request, *Best)) {
    outs() << "\nOr, to keep " << listValues(Written, Other.Keeps) << ":\n";
    printChanges(Written, Other.Edits.Result);
  }
  return ExitStatus::Clean;
}

static Expected<Value> parseTile() {
  Value Extents = Value::list();
  std::string Lower = StringRef(Tile).lower();
  for (StringRef Piece : split(Lower, 'x')) {
    Int Extent = 0;
    Extents.push(Piece.trim().getAsInteger(10, Extent) ? 0 : Extent);
  }
  if (Extents.size() != 3 || any_of(Extents, [](Int Extent) {
        return !Reader::isInRange(Kind::Size, Extent);
      }))
    return createStringError("--tile takes three sizes from 1 to " +
                             Twine(MaxSize) + ", such as 128x128x32, not '" +
                             Tile + "'");
  return Extents;
}

static Expected<ExitStatus> suggestSets(const Options &Opts) {
  Expected<Value> Extents = parseTile();
  if (!Extents)
    return Extents.takeError();
  std::optional<Value> Type =
      expectedToOptional(parseValue(Param::ADataType, TypeName));
  if (!Type || Type->isList() || (*Type)[0] == 0)
    return createStringError(
        "--type takes f16, bf16, f32, tf32, f64, f8, bf8 or int8, not '" +
        TypeName + "'");
  Setting Build = configuredSetting(Opts);
  std::vector<const TemplateInfo *> Candidates =
      templatesFor(Build, static_cast<DataType>((*Type)[0]));
  if (!TemplateName.empty()) {
    const TemplateInfo *Named = templateNamed(TemplateName);
    if (!Named)
      return unknownTemplate(TemplateName);
    Candidates = {Named};
  }
  if (Candidates.empty())
    return createStringError(
        "no template of this CK revision runs on all of these targets");

  std::vector<RepairRequest> Failed;
  size_t Printed = 0;
  for (const TemplateInfo *Info : Candidates) {
    RepairRequest Request{
        {seedFor(*Info, static_cast<DataType>((*Type)[0]), (*Extents)[0],
                 (*Extents)[1], (*Extents)[2])},
        Build};
    Request.Locked =
        (TileParams | ParamSet{Param::K0PerBlock}) & Info->Parameters.members();
    if (Error E = applyWishes(Request, Words, Opts)) {
      // A wish may name a parameter that only one of the templates has.
      if (Info == Candidates.back() && Printed == 0 && Failed.empty())
        return E;
      consumeError(std::move(E));
      continue;
    }
    std::vector<Instance> Sets = propose(Request);
    if (Sets.empty())
      Failed.push_back(Request);
    constexpr size_t MaxPerTemplate = 2;
    for (const Instance &Set : ArrayRef(Sets).take_front(MaxPerTemplate)) {
      ++Printed;
      outs() << (Printed > 1 ? "\n" : "") << "using "
             << (Info->has(Param::ConvSpec) ? "Conv" : "Gemm") << Printed
             << " = " << spell(Set) << ";\n";
    }
  }
  if (Printed > 0)
    return ExitStatus::Clean;
  for (const RepairRequest &Request : Failed)
    explainConflict(Request);
  return ExitStatus::Findings;
}

static Expected<ExitStatus> runSuggest() {
  bool FromScratch = !Tile.empty() || !TypeName.empty();
  if (FromScratch ? Tile.empty() || TypeName.empty() : Words.empty())
    return createStringError(
        "suggest takes FILE:LINE, or both --type and --tile");
  Expected<Options> Flags = optionsFromFlags();
  if (!Flags)
    return Flags.takeError();
  // Without a file, the nearest .tilelint is that of the working directory.
  Expected<Options> Opts =
      Flags->forFile(FromScratch ? "any.cpp" : Words.front());
  if (!Opts)
    return Opts.takeError();
  return FromScratch ? suggestSets(*Opts) : suggestChanges(*Opts);
}

} // namespace tilelint::ck
