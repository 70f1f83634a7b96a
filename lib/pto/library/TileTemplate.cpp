// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/library/TileTemplate.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace tilelint::pto {

const NamedDecl *lookUpTile(ASTContext &Context) {
  const auto *Namespace = Context.getTranslationUnitDecl()
                              ->lookup(&Context.Idents.get("pto"))
                              .find_first<NamespaceDecl>();
  if (Namespace)
    for (const NamedDecl *D : Namespace->lookup(&Context.Idents.get("Tile")))
      if (isa<TemplateDecl, TypeDecl>(D->getUnderlyingDecl()))
        return D;
  return nullptr;
}

/// The library's enumeration \p Name, if \p Parameter takes one of its values.
static const EnumDecl *enumerationOf(const NamedDecl *Parameter,
                                     StringRef Name) {
  const auto *Value = dyn_cast_or_null<NonTypeTemplateParmDecl>(Parameter);
  const auto *Enum =
      Value ? dyn_cast_or_null<EnumDecl>(Value->getType()->getAsTagDecl())
            : nullptr;
  return Enum && Enum->getName() == Name && isDeclaredIn(*Enum, "pto")
             ? Enum
             : nullptr;
}

static bool isInteger(const NamedDecl *Parameter) {
  const auto *Value = dyn_cast_or_null<NonTypeTemplateParmDecl>(Parameter);
  return Value && Value->getType()->isIntegerType() &&
         !Value->getType()->isEnumeralType() &&
         !Value->getType()->isBooleanType();
}

std::optional<TileTemplate> recognizeTile(const NamedDecl &Tile) {
  const auto *Template = dyn_cast<ClassTemplateDecl>(&Tile);
  if (!Template || Template->isInvalidDecl())
    return std::nullopt;
  ArrayRef<NamedDecl *> Parameters =
      Template->getTemplateParameters()->asArray();
  auto At = [&](unsigned Position) {
    return Position < Parameters.size() &&
                   !Parameters[Position]->isParameterPack()
               ? Parameters[Position]
               : nullptr;
  };
  const EnumDecl *Layouts = enumerationOf(At(LayoutParameter), "BLayout");
  if (!Layouts ||
      !isa_and_nonnull<TemplateTypeParmDecl>(At(ElementParameter)) ||
      !llvm::all_of(std::array{At(RowsParameter), At(ColsParameter),
                               At(ValidRowsParameter), At(ValidColsParameter)},
                    isInteger))
    return std::nullopt;

  TileTemplate Result{
      Template->getCanonicalDecl(), Dialect::Ascend,
      enumerationOf(At(BoxLayoutParameter), "SLayout") &&
          isInteger(At(BoxBytesParameter)),
      enumerationOf(At(CompactParameter), "CompactMode") != nullptr,
      llvm::any_of(Layouts->enumerators(),
                   [](const auto *E) { return E->getName() == "CubeM16"; })};
  // An inserted parameter would pass for an older library with appended ones.
  for (const NamedDecl *Parameter : Parameters)
    if ((!Result.HasBoxes && enumerationOf(Parameter, "SLayout")) ||
        (!Result.HasCompactMode && enumerationOf(Parameter, "CompactMode")))
      return std::nullopt;

  if (enumerationOf(At(LocationParameter), "TileType"))
    return Result;
  if (!enumerationOf(At(LocationParameter), "Location"))
    return std::nullopt;
  if (!Result.HasBoxes)
    Result.Library = Dialect::Kernel;
  else
    Result.Library = Result.HasCompactMode ? Dialect::Linx : Dialect::OldLinx;
  return Result;
}

} // namespace tilelint::pto
