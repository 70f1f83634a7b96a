// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/ast/Instances.h"
#include "ck/ast/Inventory.h"
#include "core/ast/ArgumentList.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace tilelint::ck {

std::vector<WrittenInstance> instancesIn(const Unit &TU) {
  Inventory All(TU);
  if (!All.Known.isLibraryDeclared())
    return {};
  All.scan(/*IsLast=*/true);
  std::vector<WrittenInstance> Instances;
  llvm::DenseMap<SourceLocation, SmallVector<size_t, 1>> ByName;
  for (const WrittenList &List : All.Found.all()) {
    for (const Use *U : List.instances()) {
      const ArgumentOrigin &Numbers =
          All.Origins.originOf(List, *U, Param::BlockSize);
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
           {Numbers.Enclosing.back(), Close.isValid() ? Close : Name}});
    }
  }
  return Instances;
}

} // namespace tilelint::ck
