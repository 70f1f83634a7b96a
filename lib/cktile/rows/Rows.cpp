// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cktile/rows/Rows.h"
#include "cktile/repair/Search.h"
#include "cktile/text/Assignments.h"
#include "cktile/text/Description.h"
#include "core/JSONText.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace tilelint::cktile {

static Error readArguments(const json::Object &Arguments, bool IsWholeRow,
                           Config &Set) {
  // An object has no order, so the first fault by name is the one reported.
  SmallVector<const json::Object::value_type *, 32> Sorted(
      make_pointer_range(Arguments));
  sort(Sorted,
       [](const auto *A, const auto *B) { return A->first < B->first; });
  for (const auto *Each : Sorted) {
    StringRef Name = Each->first;
    if (Each->second.getAsNull() ||
        (IsWholeRow &&
         is_contained({"id", "template", "ck", "target", "problem", "repair",
                       "derived", "keep", "row_format"},
                      Name)))
      continue;
    Expected<Field> F = parseField(Set.family(), Name);
    if (!F)
      return F.takeError();
    if (Set.has(*F))
      return createStringError(nameOf(*F) + " is given twice");
    Expected<Int> Value = parseValue(*F, rows::textOf(Each->second));
    if (!Value)
      return Value.takeError();
    Set.set(*F, *Value);
  }
  return Error::success();
}

static Error requireComplete(const Config &Set) {
  SmallVector<StringRef> Missing;
  FieldSet Optional = Convolutions.contains(Set.family())
                          ? FieldSet()
                          : FieldSet{VectorA, VectorB, VectorC};
  for (Field F : FieldSet::all() - Optional)
    if (infoOf(F).Of.contains(Set.family()) && !infoOf(F).Follows &&
        !Set.get(F))
      Missing.push_back(nameOf(F));
  if (!Missing.empty())
    return createStringError(join(Missing, ", ") +
                             (Missing.size() == 1 ? " is missing and has"
                                                  : " are missing and have") +
                             " no default");
  if (Set[Pipeline] != 0 && !Set.pipeline().For.contains(Set.family()))
    return createStringError(Set.pipeline().Name + " is no pipeline of " +
                             Set.kernel().Name);
  return Error::success();
}

Expected<std::optional<Config>> parseRow(const json::Object &Fields) {
  bool IsOperation = !Fields.get("args") && Fields.get("tile_m");
  StringRef Name =
      Fields.getString("template").value_or(IsOperation ? "GemmKernel" : "");
  Config Set;
  Set.set(Kernel, kernelNamed(Name));
  if (Set[Kernel] == 0)
    return std::nullopt;
  const json::Object *Arguments =
      IsOperation ? &Fields : Fields.getObject("args");
  if (!Arguments)
    return createStringError("'args' must be an object for CK Tile's kernels");
  if (Error E = rows::requireFormat(Fields))
    return E;
  if (Error E = readArguments(*Arguments, IsOperation, Set))
    return E;
  // PyTorch does not tell its epilogue about the second buffer.
  if (IsOperation && !Set.has(OutDoubleBuffer))
    Set.set(OutDoubleBuffer, 0);
  addImplied(Set);
  if (Error E = requireComplete(Set))
    return E;
  return Set;
}

static void writeValues(json::OStream &Out, const Config &Set, FieldSet Which) {
  for (Field F : Which)
    if (Kind Holds = infoOf(F).Holds; Holds == Kind::Number)
      Out.attribute(nameOf(F), Set[F]);
    else if (Holds == Kind::Flag)
      Out.attribute(nameOf(F), Set[F] != 0);
    else
      Out.attribute(nameOf(F), display(F, Set[F]));
}

static void writeDerived(json::OStream &Out, const Config &Set,
                         const Judge &Rules) {
  Out.attributeArray("derived", [&] {
    for (ck::Target GPU : Rules.gpusOf(Set))
      Out.object([&] {
        Out.attribute("target", StringRef(ck::infoOf(GPU).processor()));
        for (const Derived &Each : derivedValues(Set, Rules.CK, GPU))
          Out.attribute(Each.Key, Each.Value);
      });
  });
}

rows::Assessment assessmentOf(const std::optional<Violation> &V) {
  rows::Assessment Found;
  if (V)
    Found.Findings.push_back(
        {V->Broken, nameOf(V->Suspect), V->Message, describeEffect(*V)});
  return Found;
}

void writeRepair(json::OStream &Out, const Config &Set, const Judge &Rules,
                 FieldSet Kept) {
  if (std::optional<Repair> Best =
          findRepair({Set, FieldSet::all() - Kept}, Rules))
    Out.attributeObject("repair", [&] {
      writeValues(Out, Best->Result,
                  Set.differences(Best->Result) & Best->Result.given());
    });
  else
    Out.attribute("repair", nullptr);
}

rows::Outcome writeVerdict(json::OStream &Out, const Config &Set, Judge Rules,
                           const rows::Question &Asked, FieldSet Kept) {
  Rules.Sizes = Asked.Sizes ? &*Asked.Sizes : nullptr;
  std::optional<Violation> V = Rules.faultOf(Set);
  Out.attribute("legal", !V);
  assessmentOf(V).writeFindings(Out);
  if (V && Asked.WantsRepair)
    writeRepair(Out, Set, Rules, Kept);
  if (FieldSet Unknown = Rules.unjudged(Set); !Unknown.empty())
    Out.attributeArray("unchecked", [&] {
      for (Field F : Unknown)
        Out.value(nameOf(F));
    });
  if (Asked.WantsDerived)
    writeDerived(Out, Set, Rules);
  return V ? rows::Outcome::Illegal : rows::Outcome::Legal;
}

/// Later releases have more warp tiles, which only their headers can list.
static const Release &releaseOfRow(bool IsLater) {
  static const Release Later{{},
                             /*ShrinksShuffle=*/true,
                             /*HasScheduledBasic=*/true,
                             /*LacksKeyBarrier=*/false};
  return IsLater ? Later : Release::standard();
}

Expected<std::optional<rows::Outcome>> answerRow(const json::Object &Fields,
                                                 rows::Question Asked,
                                                 const Options &Opts,
                                                 json::OStream &Out) {
  std::optional<Config> Set;
  if (Error E = parseRow(Fields).moveInto(Set))
    return E;
  if (!Set)
    return std::nullopt;
  if (Error E = rows::readQuestion(Fields, Asked))
    return E;
  FieldSet Kept;
  if (const json::Array *Names = Fields.getArray("keep"))
    for (const json::Value &Name : *Names) {
      Expected<Field> F = parseField(Set->family(), rows::textOf(Name));
      if (!F)
        return F.takeError();
      Kept.insert(*F);
    }
  bool IsLater = !Asked.CK.Newest.within(ck::DefaultRelease);
  if (!IsLater && !ck::DefaultRelease.within(Asked.CK.Newest))
    return createStringError(
        "rows of CK Tile need the CK of 2026 or a later one");
  Judge Rules(releaseOfRow(IsLater), Opts, Asked.Targets);
  if (!Rules.obstacle().empty())
    return createStringError(Rules.obstacle());
  return writeVerdict(Out, *Set, Rules, Asked, Kept);
}

void writeRow(raw_ostream &OS, StringRef Id, const Config &Set,
              const Judge &Rules) {
  json::OStream Out(OS);
  Out.object([&] {
    Out.attribute("row_format", 1);
    Out.attribute("id", jsonText(Id));
    Out.attribute("template", Set.kernel().Name);
    if (Rules.CK.HasScheduledBasic)
      Out.attribute("ck", "latest");
    Out.attributeArray("target", [&] {
      for (ck::Target GPU : Rules.GPUs)
        Out.value(StringRef(ck::infoOf(GPU).processor()));
    });
    Out.attributeObject("args",
                        [&] { writeValues(Out, Set, Set.given() - Kernel); });
    writeDerived(Out, Set, Rules);
  });
  OS << '\n';
}

std::optional<std::pair<Config, Judge>> readBack(StringRef Line,
                                                 const Options &Opts) {
  std::optional<json::Value> Row = expectedToOptional(json::parse(Line));
  const json::Object *Fields = Row ? Row->getAsObject() : nullptr,
                     *Arguments = Fields ? Fields->getObject("args") : nullptr;
  if (!Arguments)
    return std::nullopt;
  Config Set;
  Set.set(Kernel,
          tagNamed(Kind::Kernel, Fields->getString("template").value_or("")));
  rows::Question Asked;
  if (errorToBool(readArguments(*Arguments, /*IsWholeRow=*/false, Set)) ||
      errorToBool(rows::readQuestion(*Fields, Asked)))
    return std::nullopt;
  return std::pair(Set,
                   Judge(releaseOfRow(Fields->get("ck")), Opts, Asked.Targets));
}

} // namespace tilelint::cktile
