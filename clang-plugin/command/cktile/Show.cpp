// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// `show` and `templates` for CK Tile.

#include "cktile/rows/Rows.h"
#include "cktile/text/Assignments.h"
#include "cktile/text/Description.h"
#include "cktile/text/Source.h"
#include "command/cktile/Commands.h"
#include "driver/files/Paths.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"

using namespace llvm;

namespace tilelint::cktile {

std::string placeOf(Inventory &All, const NamedKernel &K) {
  clang::PresumedLoc Loc = All.TU.Context.getSourceManager().getPresumedLoc(
      All.locationOf(K), /*UseLineDirectives=*/false);
  return Loc.isValid()
             ? displayPath(Loc.getFilename()) + ":" + utostr(Loc.getLine())
             : "";
}

Expected<std::vector<const NamedKernel *>> selectKernels(Inventory &All,
                                                         FilePlace Where) {
  std::vector<const NamedKernel *> Found = All.select(Where.Line);
  if (!Found.empty())
    return Found;
  constexpr size_t MaxListed = 6;
  std::vector<std::string> Others;
  for (const NamedKernel *K : All.select(std::nullopt))
    if (std::string Place = placeOf(All, *K);
        Others.size() < MaxListed && !is_contained(Others, Place))
      Others.push_back(Place);
  return createStringError(
      "line " + Twine(Where.Line.value_or(0)) + " of '" + Where.Path +
      "' gives no value to a kernel of CK Tile; try " + join(Others, ", "));
}

static void printTable(raw_ostream &OS, const Config &Set, const Judge &Rules) {
  auto Row = [&](StringRef Name, const std::string &Shown) {
    OS << "  " << left_justify(Name, nameOf(OutDoubleBuffer).size()) << "  "
       << Shown << "\n";
  };
  for (Field F : Set.given() - Kernel)
    if (std::optional<Field> Shared = infoOf(F).Follows;
        !Shared || Set[*Shared] != Set[F])
      Row(nameOf(F), display(F, Set[F]));
  for (ck::Target GPU : Rules.gpusOf(Set)) {
    OS << "On " << ck::infoOf(GPU).Name << ":\n";
    for (const Derived &Each : derivedValues(Set, Rules.CK, GPU))
      Row(Each.Name, itostr(Each.Value));
  }
}

Expected<std::vector<std::string>>
describeKernels(Inventory &All, FilePlace Where, bool AsRows) {
  Expected<std::vector<const NamedKernel *>> Found = selectKernels(All, Where);
  if (!Found)
    return Found.takeError();
  Judge Rules = All.judgeOfCompile();
  std::vector<std::string> Texts;
  for (const NamedKernel *K : *Found) {
    raw_string_ostream OS(Texts.emplace_back());
    if (AsRows) {
      writeRow(OS, placeOf(All, *K), K->Set, Rules);
      continue;
    }
    OS << placeOf(All, *K) << ": " << K->Set.kernel().Name << "\n";
    printTable(OS, K->Set, Rules);
  }
  return Texts;
}

void listKernels() {
  outs() << "\nThe kernels of CK Tile:\n";
  for (const KernelInfo &Each : kernels().drop_front())
    outs() << "  " << Each.Name << "\n";
}

void printTypical(StringRef Name) {
  Config Set = typicalConfig(kernelNamed(Name));
  outs() << spellConfig(Set, "Config") << spellKernel(Set, "Config");
}

} // namespace tilelint::cktile
