// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// `tilelint validate`: answers a stream of JSON rows.

#include "ck/Configured.h"
#include "ck/problem/ProblemText.h"
#include "ck/rows/Answer.h"
#include "ck/rows/LineReader.h"
#include "cktile/rows/Rows.h"
#include "command/Subcommand.h"
#include "command/rows/HeaderRows.h"
#include "core/JSONText.h"
#include "driver/files/Progress.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace tilelint {

static Expected<ExitStatus> validate();

static Subcommand
    Validate("validate",
             "Check CK instances given as lines of JSON or instance strings",
             validate);
static cl::opt<std::string> Input(cl::Positional,
                                  cl::desc("<file, or - for standard input>"),
                                  cl::sub(Validate), cl::cat(optionCategory()));
static cl::opt<bool> WantsRepair("repair",
                                 cl::desc("Add a repair to each illegal row"),
                                 cl::sub(Validate), cl::cat(optionCategory()));
static cl::opt<bool>
    WantsDerived("derived",
                 cl::desc("Add the waves, KPack and LDS to each answer"),
                 cl::sub(Validate), cl::cat(optionCategory()));
static cl::opt<std::string>
    DefaultProblem("problem", cl::desc("The problem of rows that have none"),
                   cl::value_desc("sizes"), cl::sub(Validate),
                   cl::cat(optionCategory()));

static cl::opt<std::string> DefaultHeader(
    "header", cl::desc("The header whose templates the rows name"),
    cl::value_desc("file"), cl::sub(Validate), cl::cat(optionCategory()));

static json::Object defaultKeys() {
  json::Object Keys{{"repair", WantsRepair.getValue()},
                    {"derived", WantsDerived.getValue()}};
  for (const cl::opt<std::string> *Flag : {&DefaultHeader, &DefaultProblem})
    if (Flag->getNumOccurrences() != 0)
      Keys[Flag->ArgStr] = jsonText(*Flag);
  return Keys;
}

static Expected<rows::Question> defaultQuestion(const Options &Opts) {
  rows::Question Defaults;
  ck::Setting Configured = ck::configuredSetting(Opts);
  Defaults.CK = Configured.CK;
  Defaults.Targets = Configured.Targets;
  Defaults.WantsRepair = WantsRepair;
  Defaults.WantsDerived = WantsDerived;
  if (DefaultProblem.getNumOccurrences() != 0)
    if (Error E = ck::parseProblem(DefaultProblem).moveInto(Defaults.Sizes))
      return createStringError("--problem: " + toString(std::move(E)));
  return Defaults;
}

/// Hands over the answers so far: a caller may wait for them before it sends
/// another row.
static Error flushAnswers() {
  outs().flush();
  std::error_code Failure = outs().error();
  outs().clear_error();
  return Failure ? createStringError("cannot write the answers: " +
                                     Failure.message())
                 : Error::success();
}

static Expected<ExitStatus> answerAll(sys::fs::file_t File,
                                      const rows::Question &Defaults,
                                      const Options &Opts) {
  Progress Bar("validating", /*Total=*/0, "lines");
  // On a terminal, the answers show the progress themselves.
  const bool ShowsProgress = !outs().is_displayed();
  auto Read = [&](MutableArrayRef<char> Buffer) -> Expected<size_t> {
    Bar.clear();
    if (Error E = flushAnswers())
      return E;
    Expected<size_t> Size = sys::fs::readNativeFile(File, Buffer);
    if (!Size)
      return createFileError(Input, Size.takeError());
    return Size;
  };
  uint64_t Number = 0, Malformed = 0, FirstMalformed = 0;
  bool AllLegal = true;
  rows::HeaderRows OfHeaders(defaultKeys(), Opts);
  auto AnswerOther = [&](const json::Object &Fields, json::OStream &Out) {
    Expected<std::optional<rows::Outcome>> Result =
        OfHeaders.answer(Fields, Out);
    return !Result || *Result ? std::move(Result)
                              : cktile::answerRow(Fields, Defaults, Opts, Out);
  };
  auto Answer = [&](StringRef Line) {
    if (ShowsProgress)
      Bar.draw();
    Bar.advance();
    rows::Outcome Result =
        rows::answer(Line, ++Number, Defaults, Opts, outs(), AnswerOther);
    AllLegal = AllLegal && Result != rows::Outcome::Illegal;
    if (Result == rows::Outcome::Malformed && Malformed++ == 0)
      FirstMalformed = Number;
  };
  if (Error E = forEachLine(Read, rows::MaxLineLength, Answer))
    return E;
  Bar.clear();
  if (Error E = flushAnswers())
    return E;
  if (Malformed == 1)
    return createStringError(formatv("line {0} is malformed", FirstMalformed));
  if (Malformed > 1)
    return createStringError(
        formatv("{0} lines are malformed, the first being line {1}", Malformed,
                FirstMalformed));
  return AllLegal ? ExitStatus::Clean : ExitStatus::Findings;
}

static Expected<ExitStatus> validate() {
  if (Input.empty())
    return createStringError("name a file of rows, or - for standard input");
  if (DefaultHeader.getNumOccurrences() != 0 && !sys::fs::exists(DefaultHeader))
    return createStringError("--header: " + DefaultHeader + ": no such file");
  Expected<Options> Opts = optionsFromFlags();
  // For standard input, this finds the .tilelint of the working directory.
  if (Opts)
    Opts = Opts->forFile(Input);
  if (!Opts)
    return Opts.takeError();
  Expected<rows::Question> Defaults = defaultQuestion(*Opts);
  if (!Defaults)
    return Defaults.takeError();
  if (Input == "-")
    return answerAll(sys::fs::getStdinHandle(), *Defaults, *Opts);
  Expected<sys::fs::file_t> File = sys::fs::openNativeFileForRead(Input);
  if (!File)
    return createFileError(Input, File.takeError());
  Expected<ExitStatus> Status = answerAll(*File, *Defaults, *Opts);
  std::ignore = sys::fs::closeFile(*File);
  return Status;
}

} // namespace tilelint
