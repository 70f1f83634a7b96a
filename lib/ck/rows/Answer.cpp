// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/rows/Answer.h"
#include "ck/rows/Assessment.h"
#include "ck/rows/RowWriter.h"
#include "core/JSONText.h"

using namespace llvm;
using namespace tilelint::ck;

namespace tilelint::rows {

static Outcome writeError(json::OStream &Out, Error Cause) {
  // The message may quote any part of the line.
  constexpr size_t MaxLength = 1000;
  std::string Message = toString(std::move(Cause));
  if (Message.size() > MaxLength)
    Message = Message.substr(0, MaxLength) + "...";
  Out.attribute("error", jsonText(Message));
  return Outcome::Malformed;
}

Outcome writeVerdict(json::OStream &Out, const Row &R, const Setting &Build,
                     const Options &Opts) {
  Assessor Judge(Opts, Build, R.Sizes ? &*R.Sizes : nullptr);
  Assessment Found;
  Judge.checkArguments(R.Set, Found);
  Judge.checkProblem(R.Set, Found);
  bool IsLegal = Found.Findings.empty();
  Out.attribute("legal", IsLegal);
  Found.writeFindings(Out);
  if (!R.Unrecognised.empty())
    Out.attributeArray("unchecked", [&] {
      for (Param P : R.Unrecognised)
        Out.value(StringRef(R.Set.info().nameOf(P)));
    });
  if (R.WantsDerived)
    writeDerived(Out, R.Set, Build);
  if (R.WantsRepair && !IsLegal)
    writeRepair(Out, R.Set, Judge.repair(R.Set, R.Kept));
  return IsLegal ? Outcome::Legal : Outcome::Illegal;
}

Outcome answer(StringRef Line, uint64_t Number, const Question &Defaults,
               const Options &Opts, raw_ostream &OS, OtherRows AnswerOther) {
  if (Line.size() <= MaxLineLength) {
    // Files that were joined have a byte order mark on later lines too.
    Line.consume_front("\xEF\xBB\xBF");
    if (Line.ltrim().empty())
      return Outcome::Blank;
  }
  Expected<json::Object> Fields = parseObject(Line);
  Outcome Result = Outcome::Malformed;
  json::OStream Out(OS);
  auto Answer = [&](const json::Object &Given) -> Expected<Outcome> {
    std::optional<Outcome> Other;
    if (AnswerOther)
      if (Error E = AnswerOther(Given, Out).moveInto(Other))
        return E;
    if (Other)
      return *Other;
    Expected<Row> R = parseRow(Given, Defaults);
    if (!R)
      return R.takeError();
    return writeVerdict(Out, *R, Setting::forList(R->CK, R->Targets), Opts);
  };
  Out.object([&] {
    if (const json::Value *Id = Fields ? Fields->get("id") : nullptr)
      Out.attribute("id", *Id);
    else
      Out.attribute("id", nullptr);
    Out.attribute("line", Number);
    Expected<Outcome> Answered = Fields ? Answer(*Fields) : Fields.takeError();
    Result = Answered ? *Answered : writeError(Out, Answered.takeError());
  });
  OS << '\n';
  return Result;
}

} // namespace tilelint::rows
