// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/find/Fold.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/Expr.h"

using namespace clang;

namespace tilelint::ck {

/// Clang recovers from a broken alias by making it an int.
static bool isRecovered(QualType T) {
  while (const auto *Alias = T->getAs<TypedefType>()) {
    if (Alias->getDecl()->isInvalidDecl())
      return true;
    T = Alias->desugar();
  }
  const auto *Id = T->getAs<TemplateSpecializationType>();
  return T->containsErrors() ||
         (Id && llvm::any_of(Id->template_arguments(),
                             [](const TemplateArgument &Arg) {
                               return Arg.getKind() == TemplateArgument::Type &&
                                      isRecovered(Arg.getAsType());
                             }));
}

/// The name of the class \p T, if CK declares it in \p Namespace.
static StringRef classNameIn(QualType T, StringRef Namespace) {
  const CXXRecordDecl *Class = T->getAsCXXRecordDecl();
  return Class && Class->getIdentifier() && isDeclaredIn(*Class, Namespace)
             ? Class->getName()
             : "";
}

/// \p Packed is a `f6_pk_t<Bits, Count>`.
static DataType sixBitTypeOf(const CXXRecordDecl &Packed) {
  const auto *Id = dyn_cast<ClassTemplateSpecializationDecl>(&Packed);
  ArrayRef<TemplateArgument> Args =
      Id ? Id->getTemplateArgs().asArray() : ArrayRef<TemplateArgument>();
  if (Args.size() != 2 || Args[0].getKind() != TemplateArgument::Type ||
      Args[1].getKind() != TemplateArgument::Integral ||
      Args[1].getAsIntegral() != packingOf(DataType::F6))
    return DataType::Other;
  return Args[0].getAsType()->isSignedIntegerType() ? DataType::F6
                                                    : DataType::BF6;
}

static DataType dataTypeOf(QualType T) {
  if (const auto *Builtin = T->getAs<BuiltinType>()) {
    switch (Builtin->getKind()) {
    case BuiltinType::Double:
      return DataType::F64;
    case BuiltinType::Float:
      return DataType::F32;
    case BuiltinType::Float16:
      return DataType::F16;
    case BuiltinType::UShort:
      return DataType::BF16;
    case BuiltinType::Int:
      return DataType::I32;
    case BuiltinType::SChar:
      return DataType::I8;
    default:
      return DataType::Other;
    }
  }
  if (const auto *Bits = T->getAs<BitIntType>()) {
    if (Bits->getNumBits() == 8)
      return Bits->isSigned() ? DataType::F8 : DataType::BF8;
    return Bits->getNumBits() == 19 && Bits->isSigned() ? DataType::TF32
                                                        : DataType::Other;
  }
  StringRef Name = classNameIn(T, "ck");
  if (Name == "pk_i4_t" || Name == "f4x2_pk_t")
    return Name == "pk_i4_t" ? DataType::I4 : DataType::F4;
  if (Name == "f6_pk_t")
    return sixBitTypeOf(*T->getAsCXXRecordDecl());
  if (Name == "f8_ocp_t" || Name == "f8_fnuz_t")
    return DataType::F8;
  return Name == "bf8_ocp_t" || Name == "bf8_fnuz_t" ? DataType::BF8
                                                     : DataType::Other;
}

static Int tagOf(QualType T, Kind K) {
  if (K == Kind::DataType)
    return static_cast<Int>(dataTypeOf(T));
  const CXXRecordDecl *Class = T->getAsCXXRecordDecl();
  Int Tag = Class && Class->getIdentifier() ? tagNamed(K, Class->getName()) : 0;
  return Tag != 0 && isDeclaredIn(*Class, scopeOf(K, Tag)) ? Tag : 0;
}

std::optional<ArrayRef<TemplateArgument>> itemsOf(QualType T, StringRef Name) {
  const auto *List = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      T->getAsCXXRecordDecl());
  if (!List || classNameIn(T, "ck") != Name)
    return std::nullopt;
  ArrayRef<TemplateArgument> Args = List->getTemplateArgs().asArray();
  if (Args.size() != 1 || Args[0].getKind() != TemplateArgument::Pack)
    return std::nullopt;
  return Args[0].getPackAsArray();
}

static Int saturate(const llvm::APSInt &N) {
  return N.tryExtValue().value_or(N.isNegative() ? INT64_MIN : INT64_MAX);
}

static Value foldType(QualType T, Kind K) {
  if (T->isDependentType())
    return Value::unknown();
  std::optional<ArrayRef<TemplateArgument>> Items =
      itemsOf(T, isSequence(K) ? "Sequence" : "Tuple");
  if (isSequence(K) && !Items)
    return Value::unknown();
  if (!Items || K == Kind::Operation)
    return Value::of(tagOf(T, K));
  Value List = Value::list();
  for (const TemplateArgument &Item : *Items) {
    if (Item.getKind() !=
        (isSequence(K) ? TemplateArgument::Integral : TemplateArgument::Type))
      return Value::unknown();
    List.push(isSequence(K) ? saturate(Item.getAsIntegral())
                            : tagOf(Item.getAsType(), K));
  }
  return List;
}

static Value foldNumber(const llvm::APSInt &N, QualType T, Kind K) {
  if (isNumeric(K))
    return Value::of(T->isBooleanType() ? !N.isZero() : saturate(N));
  // By name: the numbers differ between releases.
  StringRef Name = enumeratorName(T, N);
  return Name.empty() ? Value::unknown() : Value::of(tagNamed(K, Name));
}

static Value foldArgument(const TemplateArgument &Arg, Kind K,
                          const ASTContext &Context) {
  switch (Arg.getKind()) {
  case TemplateArgument::Type:
    return foldType(Arg.getAsType(), K);
  case TemplateArgument::Integral:
    return foldNumber(Arg.getAsIntegral(), Arg.getIntegralType(), K);
  case TemplateArgument::Expression: {
    const Expr *E = Arg.getAsExpr();
    Expr::EvalResult Result;
    if (E->isInstantiationDependent() ||
        !E->getType()->isIntegralOrEnumerationType() ||
        !E->EvaluateAsInt(Result, Context, Expr::SE_NoSideEffects,
                          /*InConstantContext=*/true))
      return Value::unknown();
    return foldNumber(Result.Val.getInt(), E->getType(), K);
  }
  default:
    return Value::unknown();
  }
}

Instance fold(const TemplateId &Id, const BoundTemplate &Bound,
              const ASTContext &Context) {
  Instance Set(*Bound.Info);
  ArrayRef<TemplateArgument> Args =
      Id.Specialization ? Id.Specialization->getTemplateArgs().asArray()
                        : Id.Written;
  bool AfterPack = false;
  for (auto [Position, P] : llvm::enumerate(Bound.Params)) {
    if (Position >= Args.size() && !AfterPack)
      break;
    AfterPack = AfterPack || Args[Position].isPackExpansion() ||
                Args[Position].getKind() == TemplateArgument::Pack;
    if (!P)
      continue;
    Value Folded = AfterPack
                       ? Value::unknown()
                       : foldArgument(Args[Position], kindOf(*P), Context);
    if (Position < Id.Written.size()) {
      const TemplateArgument &Written = Id.Written[Position];
      bool IsBroken = Written.getKind() == TemplateArgument::Type &&
                      isRecovered(Written.getAsType());
      Set[*P] = IsBroken ? Value::unknown() : Folded;
    } else if (Value Assumed = defaultOf(Set, *P);
               AfterPack || Id.Written.empty() ||
               (Folded != Assumed && Assumed.isKnown())) {
      Set[*P] = Folded;
    }
  }
  return Set;
}

} // namespace tilelint::ck
