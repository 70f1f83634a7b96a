// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/find/Instances.h"
#include "ck/find/Inventory.h"
#include "core/ast/ArgumentList.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace tilelint::ck {

std::vector<WrittenInstance> instancesIn(Inventory &All) {
  const Unit &TU = All.TU;
  if (!All.Known.isLibraryDeclared())
    return {};
  All.Traced.Walker.finish();
  for (auto [List, U] : All.scan(/*IsLast=*/true))
    All.addOtherCalls(*List, *U);
  std::vector<WrittenInstance> Instances;
  llvm::DenseMap<SourceLocation, SmallVector<size_t, 1>> ByName;
  for (const WrittenList &List : All.Found.all()) {
    for (const Use *U : List.instances()) {
      const Origin &Numbers = All.tileOf(List, *U);
      SourceLocation Name = Numbers.List;
      if (llvm::any_of(ByName[Name],
                       [&](size_t I) { return Instances[I].Set == U->Set; }))
        continue;
      ByName[Name].push_back(Instances.size());
      const SourceManager &SM = TU.Context.getSourceManager();
      SourceLocation Close =
          lexArgumentsAfterName(Name, SM, TU.Context.getLangOpts()).Close;
      // Where a macro hides the name, the list is known by its first argument.
      if (Close.isInvalid())
        Close = lexArguments(Name, SM, TU.Context.getLangOpts()).Close;
      Instances.push_back(
          {U->Set,
           All.build().settingFor(U->Set, /*IsListed=*/false),
           All.Uses.isListed(List),
           Name,
           {Numbers.Enclosing.back(), Close.isValid() ? Close : Name},
           &List,
           U});
    }
  }
  return Instances;
}

StringRef aliasAround(const WrittenInstance &Written, const SourceManager &SM) {
  auto [File, Offset] = SM.getDecomposedExpansionLoc(Written.Loc);
  StringRef Since =
      SM.getBufferData(File).take_front(Offset).rsplit("using ").second.ltrim();
  StringRef Name =
      Since.take_while([](char C) { return isAsciiIdentifierContinue(C); });
  Since = Since.drop_front(Name.size()).ltrim();
  return Since.starts_with("=") && !Since.contains(';') ? Name : "";
}

} // namespace tilelint::ck
