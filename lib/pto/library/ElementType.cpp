// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/library/ElementType.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/Version.h"
#include "llvm/ADT/StringSwitch.h"

using namespace clang;

namespace tilelint::pto {

/// Ascend's simulator makes it another name of `half`, unless it has C++23.
static bool hasTrueBFloat16(const ASTContext &Context) {
  auto Found = Context.getTranslationUnitDecl()->lookup(
      &Context.Idents.get("bfloat16_t"));
  return !Found.empty() && llvm::all_of(Found, [](const NamedDecl *D) {
    const auto *Alias = dyn_cast<TypedefNameDecl>(D);
    return Alias && Alias->getUnderlyingType()->isBFloat16Type();
  });
}

static TypeSet builtinTypes(const BuiltinType &Type, Dialect API,
                            const ASTContext &Context) {
  switch (Type.getKind()) {
  case BuiltinType::Double:
    return FP64;
  case BuiltinType::Float:
    return FP32;
  case BuiltinType::Half:
    return FP16;
  case BuiltinType::BFloat16:
    return BF16;
  case BuiltinType::Float16:
    return API != Dialect::Ascend || hasTrueBFloat16(Context)
               ? FP16
               : TypeSet{FP16, BF16};
  case BuiltinType::Bool:
  case BuiltinType::Char_S:
  case BuiltinType::Char_U:
    return AnyType;
  default:
    break;
  }
  if (!Type.isInteger())
    return AnyType;
  TypeSet Types = typesOfWidth(static_cast<int>(Context.getTypeSize(&Type))) &
                  (Type.isSignedInteger() ? SignedTypes : UnsignedTypes);
  return Types.empty() ? AnyType : Types;
}

static std::optional<int64_t>
integerArgument(const ClassTemplateSpecializationDecl &Record,
                unsigned Position) {
  const TemplateArgumentList &Arguments = Record.getTemplateArgs();
  if (Position >= Arguments.size() ||
      Arguments[Position].getKind() != TemplateArgument::Integral)
    return std::nullopt;
  return Arguments[Position].getAsIntegral().tryExtValue();
}

/// The simulator's `MXType<exponent bits, mantissa bits, bias, packed>`.
static TypeSet smallFloatTypes(const ClassTemplateSpecializationDecl &Record) {
  struct Format {
    int Exponent, Mantissa;
    DataType Type;
  };
  static constexpr Format Formats[] = {
      {4, 3, E4M3}, {5, 2, E5M2}, {8, 0, E8M0}, {2, 1, E2M1X2}, {1, 2, E1M2X2}};
  for (const Format &F : Formats)
    if (integerArgument(Record, 0) == F.Exponent &&
        integerArgument(Record, 1) == F.Mantissa)
      return F.Type;
  return AnyType;
}

static TypeSet namedTypes(StringRef Name, Dialect API) {
  using Switch = llvm::StringSwitch<TypeSet>;
  if (API == Dialect::Ascend)
    return Switch(Name)
        .Case("hifloat8_t", HiF8)
        .Case("float8_e4m3_t", E4M3)
        .Case("float8_e5m2_t", E5M2)
        .Case("float8_e8m0_t", E8M0)
        .Case("float4_e2m1x2_t", E2M1X2)
        .Case("float4_e1m2x2_t", E1M2X2)
        .Case("int4b_t", S4X2)
        .Default(AnyType);
  if (API == Dialect::Kernel)
    return Switch(Name)
        .Case("fp16_t", FP16)
        .Case("fp8_e4m3_t", E4M3)
        .Case("fp4_e2m1_t", E2M1X2)
        .Default(AnyType);
  return Switch(Name)
      .Case("__fp32", FP32)
      .Case("__tf32", TF32)
      .Case("__hf32", HF32)
      .Case("__half", FP16)
      .Case("__blkc_bf16", BF16)
      .Case("__hif8", HiF8)
      .Case("__fp8_e4m3", E4M3)
      .Case("__fp8_e5m2", E5M2)
      .Case("__fp6_e3m2", E3M2)
      .Case("__fp6_e2m3", E2M3)
      .Case("__fp4_e2m1x2", E2M1X2)
      .Case("__fp4_e1m2x2", E1M2X2)
      .Case("__fp8_e8m0", E8M0)
      .Case("__fp4_hif4x2", HiF4X2)
      .Case("__int4x2", S4X2)
      .Case("__uint4x2", U4X2)
      .Default(AnyType);
}

/// Linx's `type_traits<Element>::TypeCode`, which is what instructions encode.
static std::optional<int64_t> typeCode(QualType Element, ASTContext &Context) {
  auto *Traits = Context.getTranslationUnitDecl()
                     ->lookup(&Context.Idents.get("type_traits"))
                     .find_first<ClassTemplateDecl>();
  if (!Traits || Traits->getTemplateParameters()->size() != 1)
    return std::nullopt;
#if CLANG_VERSION_MAJOR >= 24
  llvm::FoldingSetInsertToken InsertPosition;
#else
  void *InsertPosition = nullptr;
#endif
  const CXXRecordDecl *Record =
      Traits->findSpecialization(TemplateArgument(Element), InsertPosition);
  Record = Record ? Record->getDefinition() : nullptr;
  if (!Record)
    return std::nullopt;

  if (const auto *Code = Record->lookup(&Context.Idents.get("TypeCode"))
                             .find_first<VarDecl>()) {
    const Expr *Init = Code->getAnyInitializer();
    Expr::EvalResult Result;
    if (Init && !Init->isValueDependent() &&
        Init->EvaluateAsInt(Result, Context))
      return Result.Val.getInt().tryExtValue();
    return std::nullopt;
  }
  // An inherited member's initializer exists only once something has used it.
  for (const CXXBaseSpecifier &Base : Record->bases()) {
    const auto *Parent = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
        Base.getType()->getAsCXXRecordDecl());
    if (Parent && Parent->getName() == "type_traits_base")
      return integerArgument(*Parent, 0);
  }
  return std::nullopt;
}

TypeSet elementTypes(QualType Element, Dialect API, ASTContext &Context) {
  Element = Element.getCanonicalType().getUnqualifiedType();
  if (std::optional<int64_t> Code =
          API == Dialect::Linx ? typeCode(Element, Context) : std::nullopt) {
    TypeSet Types = TypeSet::where(
        [&](DataType Type) { return DataTypes[Type].Encoding == Code; });
    return Types.empty() ? AnyType : Types;
  }
  if (const auto *Builtin = Element->getAs<BuiltinType>())
    return builtinTypes(*Builtin, API, Context);
  const CXXRecordDecl *Record = Element->getAsCXXRecordDecl();
  if (!Record || !Record->getIdentifier())
    return AnyType;
  const auto *Specialization =
      dyn_cast<ClassTemplateSpecializationDecl>(Record);
  if (API == Dialect::Ascend && Specialization && Record->getName() == "MXType")
    return smallFloatTypes(*Specialization);
  return namedTypes(Record->getName(), API);
}

TypeSet halfTypesSpelledAs(QualType Written) {
  while (const auto *Alias =
             Written.isNull() ? nullptr : Written->getAs<TypedefType>()) {
    const TypedefNameDecl *Name = Alias->getDecl();
    // A trait that was specialized for one of the two serves both.
    if (isa<ClassTemplateSpecializationDecl>(Name->getDeclContext()))
      break;
    if (Name->getName() == "bfloat16_t")
      return BF16;
    if (Name->getName() == "half")
      return FP16;

    Written = Name->getUnderlyingType();
  }
  return {FP16, BF16};
}

StringRef spelling(DataType Type, Dialect API) {
  bool IsAscend = API == Dialect::Ascend;
  if (!IsAscend && API != Dialect::Linx)
    return {};
  switch (Type) {
  case FP32:
    return "float";
  case FP16:
    return IsAscend ? "half" : "__half";
  case BF16:
    return IsAscend ? "bfloat16_t" : "__bf16";
  case S32:
    return "int";
  case U32:
    return "unsigned";
  case S16:
    return "short";
  case U16:
    return "unsigned short";
  case S8:
    return "signed char";
  case U8:
    return "unsigned char";
  default:
    return {};
  }
}

} // namespace tilelint::pto
