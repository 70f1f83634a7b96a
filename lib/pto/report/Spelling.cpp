// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/report/Spelling.h"
#include "pto/library/ElementType.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace tilelint::pto {

static std::string elementOf(TileType Type, TypeSet Read,
                             const TileOrigin &From, Dialect API) {
  QualType Element = From.Written ? writtenElement(From.Written) : QualType();
  if (Element.isNull() || Element->isDependentType())
    Element = Type->getTemplateArgs()[ElementParameter].getAsType();
  // A template parameter has lost the name that its argument had.
  if (!Element->getAs<TypedefType>() && Read.size() == 1 &&
      Element->isRealFloatingType())
    if (StringRef Usual = spelling(Read.front(), API); !Usual.empty())
      return Usual.str();
  PrintingPolicy Policy = Type->getASTContext().getPrintingPolicy();
  Policy.SuppressScope = true;
  std::string Name = Element.getAsString(Policy);
  // The simulator builds small floats from a template.
  return llvm::is_contained(Name, '<') ? "" : Name;
}

static std::string layoutOf(TileType Type, const Tile &Shape) {
  ArrayRef<TemplateArgument> Arguments = Type->getTemplateArgs().asArray();
  std::string Name =
      "BLayout::" + enumeratorName(Arguments[LayoutParameter]).str();
  if (BoxedLayouts.contains(Shape.Order))
    Name += ", SLayout::" + enumeratorName(Arguments[BoxLayoutParameter]).str();
  return Name;
}

void addSpellings(Call &Values, const FoldedCall &Folded, const Survey &Code,
                  Headers &Lib, llvm::UniqueStringSaver &Strings) {
  for (Operand &O : Values.Operands) {
    const Expr *Argument = isTile(O.For) ? &Folded.argument(O.For) : nullptr;
    if (TileType Type =
            Argument ? Lib.tileType(Argument->getType()) : nullptr) {
      O.WrittenType = Strings.save(elementOf(
          Type, O.Shape.Type, originOf(Argument, Code, Lib), Lib.dialect()));
      O.WrittenLayout = Strings.save(layoutOf(Type, O.Shape));
    }
  }
}

} // namespace tilelint::pto
