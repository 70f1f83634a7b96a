// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/library/Headers.h"
#include "core/ast/ErrorFilter.h"
#include "pto/Library.h"
#include "pto/library/ElementType.h"
#include "rules/pto/AscendTile.h"
#include "clang/AST/ASTContext.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/VersionTuple.h"

using namespace clang;

namespace tilelint::pto {

/// The replacement of a macro that is a single literal, or nothing.
static StringRef literalMacro(Preprocessor &PP, StringRef Name) {
  const MacroInfo *Macro = PP.getMacroInfo(PP.getIdentifierInfo(Name));
  if (!Macro || Macro->getNumTokens() != 1 ||
      !Macro->tokens().front().isLiteral())
    return {};
  const Token &Literal = Macro->tokens().front();
  bool Invalid = false;
  const char *Text =
      PP.getSourceManager().getCharacterData(Literal.getLocation(), &Invalid);
  return Invalid ? StringRef() : StringRef(Text, Literal.getLength());
}

Machine Headers::specMachine() const {
  StringRef Release =
      TU.Out.options()
          .revision(ptoLibrary())
          .value_or(
              literalMacro(TU.PP, "PTO_TILEOP_API_SPEC_VERSION").trim('"'));
  // Preprocessed input no longer has the macro.
  const SourceManager &SM = TU.PP.getSourceManager();
  if (SourceLocation Loc = tileTemplate().getLocation();
      Release.empty() && SM.isWrittenInMainFile(Loc) && !SM.isInMainFile(Loc))
    return {Specification, /*IsUndecided=*/true};
  using llvm::VersionTuple;
  if (VersionTuple Version; !Version.tryParse(Release))
    for (auto [First, For] :
         {std::pair(VersionTuple(0, 59), Target::Spec059),
          std::pair(VersionTuple(0, 58, 7), Target::Spec0587),
          std::pair(VersionTuple(0, 58, 6), Target::Spec0586)})
      if (Version >= First)
        return {For};
  return {Target::Spec0583};
}

Machine Headers::ascendMachine() const {
  TargetSet Configured;
  for (const std::string &Name : TU.Out.options().targets(ptoLibrary()))
    Configured = Configured | (Name == "a5" ? Target::A5 : Target::A2A3);
  // The device headers are read for one device at a time, and only its rules
  // suit them. The command picks one where nothing has shown which.
  if (TU.PP.isMacroDefined("__TILELINT_ANY_ASCEND__"))
    return {Ascend, /*IsUndecided=*/true};
  if (!Configured.empty() &&
      (isAscendSimulator() || !TU.PP.isMacroDefined("__CCE_AICORE__")))
    return {Configured};

  StringRef Number = literalMacro(TU.PP, "__NPU_ARCH__");
  if (Number == "2201" || TU.PP.isMacroDefined("PTO_NPU_ARCH_A2A3"))
    return {Target::A2A3};
  if (Number == "3101" || Number == "3510" ||
      TU.PP.isMacroDefined("PTO_NPU_ARCH_A5"))
    return {Target::A5};
  bool IsOtherDevice =
      !Number.empty() ||
      llvm::any_of(std::array{"A6", "KIRIN9030", "KIRINX90", "KIRINDEV0000"},
                   [&](const char *Name) {
                     return TU.PP.isMacroDefined(std::string("PTO_NPU_ARCH_") +
                                                 Name);
                   });
  return IsOtherDevice ? Machine() : Machine{Ascend, /*IsUndecided=*/true};
}

bool Headers::isAscendSimulator() const {
  return API == Dialect::Ascend && TU.PP.isMacroDefined("__CPU_SIM");
}

bool Headers::placesTilesItself() const {
  return TU.PP.isMacroDefined("__PTO_AUTO__");
}

Headers::Core Headers::core() const {
  bool IsCube = TU.PP.isMacroDefined("__DAV_CUBE__");
  return IsCube == TU.PP.isMacroDefined("__DAV_VEC__") ? Both
         : IsCube                                      ? Cube
                                                       : Vector;
}

bool Headers::mayLackStatements() const {
  const clang::DiagnosticsEngine &Diags = TU.PP.getDiagnostics();
  return !TU.IsSound && Diags.hasUncompilableErrorOccurred() &&
         !ErrorFilter::hasExcusedAll(Diags);
}

Machine Headers::machine() const {
  switch (API) {
  case Dialect::Linx:
    return specMachine();
  case Dialect::OldLinx:
    return {Target::OldLinx};
  case Dialect::Kernel:
    return {Target::Kernel};
  case Dialect::Ascend:
    break;
  }
  return ascendMachine();
}

TileType Headers::tileType(QualType Type) const {
  if (Type.isNull())
    return nullptr;
  const auto *Record = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      Type.getNonReferenceType()->getAsCXXRecordDecl());
  if (!Record || Record->isDependentContext() ||
      Record->getSpecializedTemplate()->getCanonicalDecl() !=
          Template.Declaration)
    return nullptr;
  return cast<ClassTemplateSpecializationDecl>(Record->getCanonicalDecl());
}

TileType Headers::sharedTileType(QualType Type) const {
  const auto *Record = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      Type.getNonReferenceType()->getAsCXXRecordDecl());
  if (API != Dialect::Linx || !Record || Record->getName() != "SharedTile" ||
      !isDeclaredIn(*Record, "pto") || Record->getTemplateArgs().size() != 1)
    return nullptr;
  const TemplateArgument &Local = Record->getTemplateArgs()[0];
  return Local.getKind() == TemplateArgument::Type ? tileType(Local.getAsType())
                                                   : nullptr;
}

TileType Headers::tileTypeWithin(QualType Type) const {
  if (Type.isNull())
    return nullptr;
  const clang::Type *Inner = Type.getNonReferenceType().getTypePtr();
  while (Inner->isArrayType() || Inner->isPointerType())
    Inner = Inner->getPointeeOrArrayElementType();
  return tileType(QualType(Inner, 0));
}

static std::optional<int> intValue(const TemplateArgument &Argument) {
  if (Argument.getKind() != TemplateArgument::Integral)
    return std::nullopt;
  std::optional<int64_t> Value = Argument.getAsIntegral().tryExtValue();
  if (!Value || !llvm::isInt<32>(*Value))
    return std::nullopt;
  return static_cast<int>(*Value);
}

static std::optional<Layout> layoutNamed(StringRef Outer, StringRef Inner) {
  using Switch = llvm::StringSwitch<std::optional<Layout>>;
  if (Inner == "RowMajor")
    return Switch(Outer)
        .Case("RowMajor", Layout::ZZ)
        .Case("ColMajor", Layout::NZ)
        .Default(std::nullopt);
  if (Inner == "ColMajor")
    return Switch(Outer)
        .Case("RowMajor", Layout::ZN)
        .Case("ColMajor", Layout::NN)
        .Default(std::nullopt);
  if (Inner == "NoneBox")
    for (Layout Order : CubeLayouts | Layout::RowMajor | Layout::ColMajor)
      if (formatText("{}", Order).view() == std::string_view(Outer))
        return Order;
  return std::nullopt;
}

static Location locationNamed(StringRef Name) {
  for (Location Place : LocationSet::all())
    if (formatText("{}", Place).view() == std::string_view(Name))
      return Place;
  return Location::Other;
}

/// pto-isa defines each size itself, unless the build has.
static bool hasCustomBuffer(Location Place, Preprocessor &PP) {
  return llvm::any_of(ascend::Buffers, [&](const ascend::Buffer &B) {
    const MacroInfo *Size =
        B.Place == Place ? PP.getMacroInfo(PP.getIdentifierInfo(B.Override))
                         : nullptr;
    return Size && llvm::sys::path::filename(PP.getSourceManager().getFilename(
                       Size->getDefinitionLoc())) != "buffer_limits.hpp";
  });
}

/// Enumerators are matched by name, because the libraries number them
/// differently.
std::optional<Tile> Headers::fold(TileType Type) const {
  ArrayRef<TemplateArgument> Arguments = Type->getTemplateArgs().asArray();
  if (Arguments.size() <= ValidColsParameter ||
      Arguments[ElementParameter].getKind() != TemplateArgument::Type)
    return std::nullopt;
  bool HasBoxes = Template.HasBoxes && Arguments.size() > BoxBytesParameter;
  std::optional<Layout> Order = layoutNamed(
      enumeratorName(Arguments[LayoutParameter]),
      HasBoxes ? enumeratorName(Arguments[BoxLayoutParameter]) : "NoneBox");
  if (!Order)
    return std::nullopt;

  Tile T;
  T.Type =
      elementTypes(Arguments[ElementParameter].getAsType(), API, TU.Context);
  T.Rows = intValue(Arguments[RowsParameter]).value_or(Dynamic);
  T.Cols = intValue(Arguments[ColsParameter]).value_or(Dynamic);
  T.ValidRows = intValue(Arguments[ValidRowsParameter]).value_or(Dynamic);
  T.ValidCols = intValue(Arguments[ValidColsParameter]).value_or(Dynamic);
  T.Order = *Order;
  T.Place = locationNamed(enumeratorName(Arguments[LocationParameter]));
  if (HasBoxes)
    T.BoxBytes = intValue(Arguments[BoxBytesParameter]).value_or(0);
  T.IsCompact = Template.HasCompactMode &&
                Arguments.size() > CompactParameter &&
                enumeratorName(Arguments[CompactParameter]) != "Null";
  T.HasPadValue = !HasBoxes || Arguments.size() <= PaddingParameter ||
                  enumeratorName(Arguments[PaddingParameter]) != "Null";
  T.HasCustomBuffer = API == Dialect::Ascend && hasCustomBuffer(T.Place, TU.PP);
  return T;
}

std::optional<Tile> Headers::read(TileType Type) {
  auto [It, IsNew] = Tiles.try_emplace(Type);
  if (IsNew)
    It->second = fold(Type);
  return It->second;
}

const std::vector<Overload> &Headers::overloads(StringRef Name) {
  auto [It, IsNew] = Overloads.try_emplace(Name);
  if (IsNew)
    It->second = overloadsOf(API, Template.HasCubeLayouts, Name);
  return It->second;
}

} // namespace tilelint::pto
