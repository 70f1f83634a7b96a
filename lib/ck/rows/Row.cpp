// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/rows/Row.h"
#include "ck/Library.h"
#include "ck/problem/ProblemText.h"
#include "ck/text/ValueText.h"
#include "core/JSONText.h"
#include "core/NearestName.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <cmath>

using namespace llvm;
using namespace tilelint::ck;

namespace tilelint::rows {

/// Rewords "[1:7, byte=7]: Invalid JSON value".
static Error syntaxError(StringRef Line, Error Cause) {
  std::string Message = toString(std::move(Cause));
  if (Line.contains('\0'))
    return createStringError("the line has a zero byte; is the file UTF-16 "
                             "instead of UTF-8?");
  auto [Position, Complaint] = StringRef(Message).split("]: ");
  StringRef Hint;
  if (Line.rtrim().contains('\r'))
    Hint = "; a carriage return alone does not end a line";
  else if (!Line.ltrim().starts_with("{") || !Line.rtrim().ends_with("}"))
    Hint = "; each row must be one {...} on a line of its own";
  return createStringError("not JSON at byte " + Position.rsplit('=').second +
                           ": " + Complaint + Hint);
}

/// LLVM reads 1e999 as infinity, which JSON cannot spell.
static bool isFinite(const json::Value &V) {
  if (const json::Array *Items = V.getAsArray())
    return all_of(*Items, isFinite);
  if (const json::Object *Fields = V.getAsObject())
    return all_of(make_second_range(*Fields), isFinite);
  return std::isfinite(V.getAsNumber().value_or(0));
}

/// Reads `Name<2,NHWGC,Tuple(fp32),Seq(4,64,1)>`, perhaps as an element of a
/// list of strings.
static Expected<json::Object> parseInstanceString(StringRef Line) {
  std::string Text = Line.trim(" \t\r\",;").str();
  if (!json::isUTF8(Text))
    return createStringError("the instance string is not UTF-8");
  std::replace(Text.begin(), Text.end(), '(', '<');
  std::replace(Text.begin(), Text.end(), ')', '>');
  auto [Name, Rest] = StringRef(Text).split('<');
  if (Rest.count('<') + 1 != Rest.count('>') || !Rest.consume_back(">"))
    return createStringError(
        "the brackets of the instance string do not match");
  if (!Rest.contains('<'))
    return createStringError(
        "the string has no sequences, so it leaves out arguments; give the "
        "text of GetInstanceString, not of GetTypeString");
  json::Array Arguments;
  for (StringRef Item : splitItems(Rest))
    Arguments.push_back(Item.trim().str());
  return json::Object{{"template", Name.str()}, {"args", std::move(Arguments)}};
}

static bool isInstanceString(StringRef Line) {
  StringRef Rest = Line.ltrim(" \t\"").drop_while(
      [](char C) { return isAlnum(C) || C == '_' || C == ':'; });
  return Rest.size() != Line.size() && Rest.starts_with("<");
}

Expected<json::Object> parseObject(StringRef Line) {
  if (Line.size() > MaxLineLength)
    return createStringError(
        formatv("the line is longer than {0} bytes", MaxLineLength));
  if (isInstanceString(Line))
    return parseInstanceString(Line);
  if (nestsTooDeeply(Line))
    return createStringError(
        formatv("arrays and objects nest more than {0} deep", MaxNesting));
  Expected<json::Value> Parsed = json::parse(Line);
  if (!Parsed)
    return syntaxError(Line, Parsed.takeError());
  json::Object *Fields = Parsed->getAsObject();
  if (!Fields)
    return createStringError(
        "a row must be a JSON object on a line of its own");
  if (const json::Value *Id = Fields->get("id"); Id && !isFinite(*Id))
    return createStringError("'id' has a number that is too large");
  return std::move(*Fields);
}

static Error within(const Twine &Key, Error Cause) {
  return createStringError(Key + ": " + toString(std::move(Cause)));
}

std::string textOf(const json::Value &V) {
  if (std::optional<StringRef> String = V.getAsString())
    return String->str();
  if (std::optional<int64_t> Number = V.getAsInteger())
    return itostr(*Number);
  return formatv("{0}", V);
}

static std::string textOf(const json::Value &V, StringRef Separator) {
  const json::Array *Items = V.getAsArray();
  if (!Items)
    return textOf(V);
  return join(
      map_range(*Items, [](const json::Value &Item) { return textOf(Item); }),
      Separator);
}

static std::optional<Int> smallInteger(const json::Value &V) {
  std::optional<int64_t> Number = V.getAsInteger();
  return Number && isInt<32>(*Number) ? Number : std::nullopt;
}

bool holdsTypes(Kind K) { return K == Kind::DataType || K == Kind::Layout; }

static Expected<ck::Value> readValue(Param P, const json::Value &V) {
  Kind K = kindOf(P);
  if (std::optional<StringRef> Text = V.getAsString())
    return parseValue(P, *Text);
  const json::Array *Items = V.getAsArray();
  if (isNumeric(K)) {
    std::optional<Int> Number = smallInteger(V);
    return Number ? ck::Value::of(*Number) : parseValue(P, textOf(V));
  }
  if (K == Kind::Widths && smallInteger(V))
    return parseValue(P, textOf(V));
  if (Items && isSequence(K)) {
    ck::Value List = ck::Value::list();
    for (const json::Value &Item : *Items) {
      std::optional<Int> Number = smallInteger(Item);
      if (!Number)
        return parseValue(P, "<" + textOf(V, ",") + ">");
      List.push(*Number);
    }
    return List;
  }
  if (Items && (holdsTypes(K) || isOpen(K)))
    return parseValue(P, "Tuple<" + textOf(V, ",") + ">");
  return createStringError(
      textOf(V) + " is not " +
      (isSequence(K) ? "an array such as [4, 64, 1]" : "a name in quotes"));
}

/// A type that tilelint does not know is the user's own if it looks like a C++
/// type that CK does not declare, and otherwise a typo.
static Error requireOwnTypes(Param P, StringRef Text) {
  Kind K = kindOf(P);
  SmallVector<StringRef> Names;
  SplitString(Text, Names, "<>,");
  for (StringRef Name : Names) {
    Name = Name.trim();
    std::optional<ck::Value> Known = expectedToOptional(parseValue(P, Name));
    if (!Known || (*Known)[0] != 0 || Known->isList() || Name.contains("::") ||
        (K == Kind::DataType &&
         (Name.ends_with("_t") ||
          is_contained({"bool", "char", "short", "long", "unsigned"},
                       Name.split(' ').first))))
      continue;
    std::vector<StringRef> Valid;
    for (Int Tag = 1; Tag < tagCount(K); ++Tag)
      Valid.push_back(tagName(K, Tag));
    return unknownName(K == Kind::Layout ? "layout" : "data type", Name, Valid,
                       "write a type of your own with its namespace");
  }
  return Error::success();
}

static Error readArgument(Param P, const json::Value &V, Row &Out) {
  if (V.getAsNull())
    return Error::success();
  if (V.getAsString() == UnknownArgument) {
    Out.Set[P] = ck::Value::unknown();
    Out.Unrecognised.insert(P);
    return Error::success();
  }
  Error E = readValue(P, V).moveInto(Out.Set[P]);
  if (!E && holdsTypes(kindOf(P)) && is_contained(Out.Set[P], 0)) {
    Out.Unrecognised.insert(P);
    E = requireOwnTypes(P, textOf(V, ","));
  }
  return E ? within(Out.Set.info().nameOf(P), std::move(E)) : Error::success();
}

static Error readNamedArguments(const json::Object &Args, Row &Out) {
  const TemplateInfo &Info = Out.Set.info();
  // An object has no order, so the first fault by name is the one reported.
  StringRef FaultyName;
  std::optional<std::string> Fault;
  for (const auto &[Key, V] : Args) {
    StringRef Name = Key;
    Expected<Param> P = parseParam(Info, Name);
    Error E =
        !P ? P.takeError()
        : Name != StringRef(Info.nameOf(*P)) &&
                (Args.get(StringRef(Info.nameOf(*P))) ||
                 !Out.Set[*P].isOmitted())
            ? createStringError(Twine(Info.nameOf(*P)) + " is given twice")
            : readArgument(*P, V, Out);
    if (!E)
      continue;
    std::string Message = toString(std::move(E));
    if (!Fault || Name < FaultyName) {
      FaultyName = Name;
      Fault = std::move(Message);
    }
  }
  return Fault ? createStringError(*Fault) : Error::success();
}

static Error readArguments(const json::Value &Args, Row &Out) {
  if (const json::Object *Named = Args.getAsObject())
    return readNamedArguments(*Named, Out);
  const json::Array *InOrder = Args.getAsArray();
  if (!InOrder)
    return createStringError("'args' must be an object or an array");
  // Later releases insert numbers and flags before types, or append them.
  SmallVector<Param> Order;
  for (const Slot *Each : Out.Set.info().Parameters.slots()) {
    bool IsDue =
        DefaultRelease.contains(Each->Since) ||
        Order.size() >= InOrder->size() ||
        expectedToOptional(readValue(Each->Holds, (*InOrder)[Order.size()]));
    if (IsDue)
      Order.push_back(Each->Holds);
  }
  if (InOrder->size() > Order.size())
    return createStringError(
        formatv("there are {0} arguments, but the template takes {1}",
                InOrder->size(), Order.size()));
  for (auto [I, V] : enumerate(*InOrder))
    if (Error E = readArgument(Order[I], V, Out))
      return E;
  return Error::success();
}

static Error requireSignature(const Row &R) {
  const TemplateInfo &Info = R.Set.info();
  SmallVector<StringRef> Missing;
  for (Param P : requiredParams(Info))
    if (R.Set[P].isOmitted())
      Missing.push_back(Info.nameOf(P));
  if (Missing.size() > 3)
    return createStringError(formatv(
        "{0} and {1} more arguments are missing and have no default",
        join(ArrayRef(Missing).take_front(2), ", "), Missing.size() - 2));
  if (!Missing.empty())
    return createStringError(join(Missing, ", ") +
                             (Missing.size() == 1 ? " is missing and has"
                                                  : " are missing and have") +
                             " no default");
  // A row may always spell a parameter that is newer than the default release.
  Release Declared =
      R.CK.Newest |
      (DefaultRelease.within(R.CK.Newest) ? Release::all() : Release());
  StringRef Revision = revisionOf(R.CK.Newest).Name;
  if (!Declared.contains(Info.Since))
    return createStringError("CK " + Revision + " has no " + Info.Name);
  for (const Slot *Each : Info.Parameters.slots())
    if (Param P = Each->Holds; !Declared.contains(Each->Since) &&
                               valueOf(R.Set, P) != defaultOf(R.Set, P))
      return createStringError("in CK " + Revision + ", this template has no " +
                               Info.nameOf(P));
  return Error::success();
}

static Expected<ReleaseRange> readRevision(const json::Value &V) {
  std::string Name = textOf(V);
  if (const Revision *Named = revisionNamed(Name))
    return Named->releases();
  ArrayRef Valid = ckLibrary().Revisions;
  return createStringError(
      "'ck' is " + Name + ", but must be " +
      join(SmallVector<StringRef>(Valid.drop_back()), ", ") + " or " +
      Valid.back());
}

static Expected<TargetSet> readTargets(const json::Value &V) {
  std::string List = StringRef(textOf(V, ",")).lower();
  SmallVector<StringRef> Names;
  SplitString(List, Names, ",; ");
  TargetSet Targets;
  for (StringRef Name : Names) {
    TargetSet Named = targetsNamed(Name);
    if (Named.empty())
      return unknownName("target", Name,
                         SmallVector<StringRef>(ArrayRef(ckLibrary().Targets)));
    Targets = Targets | Named;
  }
  return Targets;
}

static Expected<Problem> readProblem(const json::Value &V) {
  if (std::optional<StringRef> Text = V.getAsString())
    return parseProblem(*Text);
  const json::Object *Sizes = V.getAsObject();
  if (!Sizes)
    return createStringError("expected a string or an object of named sizes");
  std::vector<std::string> Words;
  for (const auto &[Key, Size] : *Sizes)
    if (!Size.getAsNull())
      Words.push_back(Key.str() + "=" + textOf(Size, "x"));
  sort(Words);
  return parseProblem(join(Words, ","));
}

/// Other keys are the caller's own, but these would change the answer unseen.
static Error rejectMistypedKeys(const json::Object &Fields) {
  for (StringRef Valid : {"ck", "target", "problem", "repair"})
    for (const auto &Field : Fields)
      if (StringRef Key = Field.first;
          Key != Valid && !Fields.get(Valid) &&
          (Valid == "ck" ? Key.equals_insensitive(Valid)
                         : Key.edit_distance_insensitive(Valid, true, 1) <= 1))
        return createStringError("unknown key '" + Key + "'; did you mean '" +
                                 Valid + "'?");
  return Error::success();
}

static const json::Value *fieldOf(const json::Object &Fields, StringRef Key) {
  const json::Value *V = Fields.get(Key);
  return V && !V->getAsNull() ? V : nullptr;
}

Error readQuestion(const json::Object &Fields, Question &Out) {
  if (const json::Value *V = fieldOf(Fields, "ck"))
    if (Error E = readRevision(*V).moveInto(Out.CK))
      return E;
  TargetSet Own;
  if (const json::Value *V = fieldOf(Fields, "target"))
    if (Error E = readTargets(*V).moveInto(Own))
      return E;
  if (!Own.empty())
    Out.Targets = Own;
  if (const json::Value *V = fieldOf(Fields, "problem"))
    if (Error E = readProblem(*V).moveInto(Out.Sizes))
      return within("problem", std::move(E));
  if (const json::Value *V = fieldOf(Fields, "repair")) {
    if (!V->getAsBoolean())
      return createStringError("'repair' must be true or false");
    Out.WantsRepair = *V->getAsBoolean();
  }
  // In rows of earlier versions, this key may be the caller's own.
  Out.WantsDerived = Fields.getBoolean("derived").value_or(Out.WantsDerived);
  return rejectMistypedKeys(Fields);
}

static Expected<Row> readRow(const TemplateInfo &Info,
                             const json::Object &Fields,
                             const Question &Defaults) {
  Row Out = {Defaults, Instance(Info), {}};
  Out.CK = Out.CK.with(Info.Since);
  if (Error E = readQuestion(Fields, Out))
    return E;
  if (Error E = readArguments(*Fields.get("args"), Out))
    return E;
  if (Error E = requireSignature(Out))
    return E;
  // In rows of earlier versions, this key may be the caller's own.
  if (const json::Array *Names = Fields.getArray("keep"))
    for (const json::Value &Name : *Names) {
      Expected<Param> P = parseParam(Info, textOf(Name));
      if (!P)
        return within("keep", P.takeError());
      Out.Kept.insert(*P);
    }
  return Out;
}

/// An operation of ck4inductor does not name its template. Its batched GEMM has
/// the same fields and rules as the plain one.
static json::Object rowOfOperation(const json::Object &Operation) {
  json::Object Fields, Arguments;
  for (const auto &[Key, V] : Operation)
    (is_contained({"id", "template", "ck", "target", "problem", "repair",
                   "derived", "keep"},
                  StringRef(Key))
         ? Fields
         : Arguments)[Key] = V;
  Fields.try_emplace("template",
                     Operation.get("n_dim_spatial")
                         ? "DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle_V3"
                         : "DeviceGemmMultiD_Xdl_CShuffle_V3");
  Fields["args"] = std::move(Arguments);
  return Fields;
}

Error requireFormat(const json::Object &Fields) {
  if (const json::Value *V = fieldOf(Fields, "row_format");
      V && V->getAsInteger() != 1 && StringRef(textOf(*V)).trim() != "1")
    return createStringError("'row_format' is " + textOf(*V) +
                             ", but this tilelint reads only format 1");
  return Error::success();
}

Expected<Row> parseRow(const json::Object &Fields, const Question &Defaults) {
  if (!Fields.get("args") && Fields.get("m_per_block"))
    return parseRow(rowOfOperation(Fields), Defaults);
  if (Error E = requireFormat(Fields))
    return E;
  const json::Value *Name = fieldOf(Fields, "template");
  const json::Value *Args = fieldOf(Fields, "args");
  if (!Name || !Args)
    return createStringError(Twine("the row has no '") +
                             (Name ? "args" : "template") + "'");
  SmallVector<const TemplateInfo *, 2> Named = templatesNamed(textOf(*Name));
  if (Named.empty())
    return unknownTemplate(textOf(*Name));
  Expected<Row> Current = readRow(*Named.front(), Fields, Defaults);
  // The arguments may be those of an older template of the same name.
  if (!Current)
    for (const TemplateInfo *Older : drop_begin(Named))
      if (std::optional<Row> Read =
              expectedToOptional(readRow(*Older, Fields, Defaults))) {
        consumeError(Current.takeError());
        return *Read;
      }
  return Current;
}

} // namespace tilelint::rows
