// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/library/Tensors.h"
#include "core/ast/Names.h"
#include "pto/library/ElementType.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace tilelint::pto {

std::array<Known, TensorRank> staticNumbers(QualType Type) {
  std::array<Known, TensorRank> Numbers;
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  if (Class && Class->hasDefinition() && Class->getNumBases() == 1)
    return staticNumbers(Class->bases_begin()->getType());
  const auto *List = dyn_cast_or_null<ClassTemplateSpecializationDecl>(Class);
  if (!List || (List->getName() != "Shape" && List->getName() != "Stride") ||
      List->getTemplateArgs().size() != TensorRank)
    return Numbers;
  for (auto [Number, Argument] :
       llvm::zip(Numbers, List->getTemplateArgs().asArray())) {
    if (Argument.getKind() == TemplateArgument::Integral)
      Number = Argument.getAsIntegral().tryExtValue();
    if (Number == Dynamic)
      Number.reset();
  }
  return Numbers;
}

TypedTensor readTensor(QualType Type, Dialect API, ASTContext &Context) {
  TypedTensor Result;
  const auto *Record = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      Type->getAsCXXRecordDecl());
  if (!Record || !isDeclaredIn(*Record, "pto") ||
      (Record->getName() != "GlobalTensor" &&
       Record->getName() != "global_tensor"))
    return Result;
  ArrayRef<TemplateArgument> Arguments = Record->getTemplateArgs().asArray();
  auto TypeAt = [&](size_t Position) {
    return Position < Arguments.size() &&
                   Arguments[Position].getKind() == TemplateArgument::Type
               ? Arguments[Position].getAsType()
               : QualType();
  };
  if (TypeAt(0).isNull() || TypeAt(1).isNull())
    return Result;
  Result.Type = elementTypes(TypeAt(0), API, Context);
  Result.Shape.Extents = staticNumbers(TypeAt(1));
  if (!TypeAt(2).isNull())
    Result.Shape.Strides = staticNumbers(TypeAt(2));
  for (TensorLayout Order : EnumSet<TensorLayout>::all())
    if (StringRef(formatText("{}", Order).view()) ==
        enumeratorName(Arguments.back()))
      Result.Shape.Order = Order;
  return Result;
}

} // namespace tilelint::pto
