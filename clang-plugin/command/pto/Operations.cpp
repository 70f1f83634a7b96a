// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// `tilelint pto-operations`: the operation tables as a Markdown page.

#include "command/Subcommand.h"
#include "rules/pto/CheckCall.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace tilelint::pto {

/// Messages quote an operand's name; a page sets it as code.
static std::string markdown(const Text &Words) {
  std::string Result(Words.view());
  std::replace(Result.begin(), Result.end(), '\'', '`');
  return Result;
}

/// What a line starts with: the targets, if not all \p Having, and conditions.
static std::string scopeOf(const Requirement &Need, TargetSet Where,
                           TargetSet Having) {
  std::vector<std::string> Conditions;
  for (const Condition &If : reverse(Need.If))
    Conditions.push_back(markdown(If.describe()));
  return (Where == Having
              ? ""
              : "**" + markdown(listMembers(Where, "and")) + "** ") +
         (Conditions.empty() ? ""
                             : "if " + llvm::join(Conditions, " and ") + ", ");
}

static void printOperation(raw_ostream &OS, const Operation &Op,
                           TargetSet Targets) {
  RoleSet Present;
  std::vector<std::string> Operands;
  for (Role R : Op.Operands) {
    Present = Present | R;
    Operands.emplace_back(name(R));
  }
  OS << "\n#### " << llvm::join(split(Op.Names, ' '), ", ") << "\n\nOperands: `"
     << llvm::join(Operands, ", ") << "`.";
  TargetSet Having = Targets & Op.Targets;
  if (Op.isAddition())
    OS << " Checked from " << markdown(formatText("{}", Having.front()))
       << " on.";
  else if (Having != Targets)
    OS << " Not on " << markdown(formatText("{}", Targets - Having)) << ".";
  if (RoleSet Shared = Op.MayBeShared & Present; !Shared.empty())
    OS << " From PTO 0.58.7 on, " << markdown(listMembers(Shared, "and"))
       << " may be Shared.";
  OS << "\n";

  // Requirements with the same scope and subject share a line.
  MapVector<std::string, std::vector<std::string>, StringMap<unsigned>> Lines;
  for (const Requirement &Need : Op.Needs) {
    TargetSet Where = Having & TargetSet::where([&](Target For) {
                        return Op.applies(Need, For);
                      });
    std::string What = markdown(std::visit(
        [&](const auto &Kind) { return Kind.describe(Present); }, Need.What));
    if (Where.empty() || What.empty())
      continue;
    size_t Colon = What.find(": "),
           Split = Colon == std::string::npos ? 0 : Colon + 2;
    Lines[scopeOf(Need, Where, Having) + What.substr(0, Split)].push_back(
        What.substr(Split));
  }
  OS << (Lines.empty() ? "" : "\n");
  for (const auto &[Start, Parts] : Lines)
    OS << "- " << Start << llvm::join(Parts, "; ") << "\n";
}

static void printTables(raw_ostream &OS, ArrayRef<Table> Tables,
                        TargetSet Targets) {
  for (const Table &Rows : Tables) {
    OS << "\n### " << Rows.Title << " operations\n";
    for (const Operation &Op : Rows)
      printOperation(OS, Op, Targets);
  }
}

static void printBuffers(raw_ostream &OS) {
  OS << "\n### Buffers\n\n| Location | A2/A3 | A5 |\n|---|---|---|\n";
  for (const ascend::Buffer &B : ascend::Buffers)
    OS << formatText("| {} | {} KiB | {} KiB |\n", B.Place, B.KiBOnA2A3,
                     B.KiBOnA5)
              .view();
}

static void printConversions(raw_ostream &OS) {
  auto List = [](TypeSet Types) {
    return Types.empty() ? formatText("nothing") : listMembers(Types, "or");
  };
  OS << "\n### Conversions\n\n| From | On A2/A3 to | On A5 to "
        "|\n|---|---|---|\n";
  for (const ascend::Conversion &Row : ascend::Conversions)
    OS << formatText("| {} | {} | {} |\n", Row.From, List(Row.OnA2A3),
                     List(Row.OnA5))
              .view();
}

static Expected<ExitStatus> run() {
  raw_ostream &OS = outs();
  OS << "# PTO operations\n\n"
        "What each operation accepts on each target. This page is the output "
        "of\n"
        "`tilelint pto-operations`, which prints the tables that decide the "
        "findings.\n"
        "A requirement holds on all targets of its section unless it names "
        "some.\n"
        "[PTO](pto.md) has the rules for a tile by itself, and the names of "
        "the types\n"
        "and layouts.\n\n"
        "- [The specification](#the-specification): PTO 0.58.3, 0.58.6, 0.58.7 "
        "and 0.59\n"
        "- [Ascend](#ascend): A2/A3 and A5\n\n"
        "## The specification\n\n"
        "Operands are in the order of the instruction set. Scalars at the end "
        "may be\n"
        "left out, and `option` stands for flags and post-processing. The rows "
        "and\n"
        "columns of a product's inputs are those of MxK and KxN, however a "
        "Shared\n"
        "tile [stores them](pto.md#shared-tiles).\n";
  printTables(OS, SpecTables, Specification);
  OS << "\n## Ascend\n\n"
        "Operands are in pto-isa's order, with one entry for each overload. "
        "Scalars\n"
        "and `tmp` at the end may be left out, and `option` includes explicit "
        "template\n"
        "arguments. A tensor's ND and DN layouts are RowMajor and ColMajor "
        "here.\n";
  printBuffers(OS);
  printConversions(OS);
  printTables(OS, AscendTables, Ascend);
  return ExitStatus::Clean;
}

static Subcommand
    Command("pto-operations",
            "Print what each PTO operation accepts on each target", run,
            Takes::Nothing);

} // namespace tilelint::pto
