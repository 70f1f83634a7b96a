// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/ast/Spelling.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace tilelint::pto {

static std::string elementOf(TileType Type, const TileOrigin &From) {
  QualType Element = From.Written ? writtenElement(From.Written) : QualType();
  if (Element.isNull() || Element->isDependentType())
    Element = Type->getTemplateArgs()[ElementParameter].getAsType();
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
      O.WrittenType =
          Strings.save(elementOf(Type, originOf(Argument, Code, Lib)));
      O.WrittenLayout = Strings.save(layoutOf(Type, O.Shape));
    }
  }
}

} // namespace tilelint::pto
