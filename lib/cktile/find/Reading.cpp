// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cktile/find/Reading.h"
#include "core/ast/Names.h"
#include "clang/AST/ASTContext.h"
#include "llvm/ADT/StringMap.h"

using namespace clang;

namespace tilelint::cktile {

DataType dataTypeOf(QualType T, ASTContext &Context) {
  if (T->isDependentType())
    return DataType::Other;
  // What each of these stands for depends on the compiler and on macros.
  ArrayRef<StringRef> Names = tagNames(Kind::Type);
  for (size_t Tag = 1; Tag < Names.size(); ++Tag)
    if (const auto *Declared =
            dyn_cast_or_null<TypeDecl>(lookUp(Context, "ck_tile", Names[Tag]));
        Declared &&
        Context.hasSameUnqualifiedType(T, Context.getTypeDeclType(Declared)))
      return static_cast<DataType>(Tag);
  for (auto [Builtin, Tag] : {std::pair(Context.FloatTy, DataType::F32),
                              {Context.DoubleTy, DataType::F64},
                              {Context.IntTy, DataType::I32},
                              {Context.SignedCharTy, DataType::I8}})
    if (Context.hasSameUnqualifiedType(T, Builtin))
      return Tag;
  return DataType::Other;
}

namespace {

using Specialization = ClassTemplateSpecializationDecl;
/// What a parameter holds: one field, or one for each entry of a sequence.
using Meanings = llvm::StringMap<SmallVector<std::optional<Field>, 3>>;

const Meanings &gemmParameters() {
  static const Meanings Table = {
      {"AsDataType", {AType}},
      {"ADataType", {AType}},
      {"BsDataType", {BType}},
      {"BDataType", {BType}},
      {"EDataType", {AccType}},
      {"CDataType", {AccType}},
      {"ComputeDataType", {ComputeType}},
      {"AComputeDataType", {ComputeType}},
      {"AsLayout", {ALayout}},
      {"ALayout", {ALayout}},
      {"BsLayout", {BLayout}},
      {"BLayout", {BLayout}},
      {"CLayout", {CLayout}},
      {"BlockTile", {TileM, TileN, TileK}},
      {"BlockWarps", {WarpsM, WarpsN, WarpsK}},
      {"WarpTile", {WarpTileM, WarpTileN, WarpTileK}},
      {"Scheduler", {Scheduler}},
      {"DoubleSmemBuffer", {DoubleBuffer}},
      {"NumWaveGroups", {WaveGroups}},
      {"kPadM", {PadM}},
      {"kPadN", {PadN}},
      {"kPadK", {PadK}},
      {"TransposeC", {TransposeC}},
      {"UseStructuredSparsity", {Sparse}},
      {"Preshuffle", {Preshuffle}},
      {"VectorSize", {LoadBytes}},
      {"VectorSizeA", {VectorA}},
      {"VectorSizeB", {VectorB}},
      {"GroupSizes", {std::nullopt, GroupN, GroupK}}};
  return Table;
}

const Meanings &epilogueParameters() {
  static const Meanings Table = {{"ODataType", {CType}},
                                 {"ELayout", {CLayout}},
                                 {"CLayout", {CLayout}},
                                 {"kM", {OutTileM}},
                                 {"kN", {OutTileN}},
                                 {"MWave", {OutWarpsM}},
                                 {"NWave", {OutWarpsN}},
                                 {"MPerXdl", {OutWarpTileM}},
                                 {"NPerXdl", {OutWarpTileN}},
                                 {"KPerXdl", {OutWarpTileK}},
                                 {"isCTransposed", {OutTransposeC}},
                                 {"kNumWaveGroups", {OutWaveGroups}},
                                 {"DoubleSmemBuffer", {OutDoubleBuffer}},
                                 {"VectorSizeC", {VectorC}},
                                 {"TiledMMAPermuteN", {PermuteN}},
                                 {"BlockedXDLN_PerWarp", {BlockedN}}};
  return Table;
}

/// The other epilogue stores each register where the pipeline has it.
const Meanings &storeParameters() {
  static const Meanings Table = {{"ODataType", {CType}},
                                 {"CLayout", {CLayout}}};
  return Table;
}

const Meanings &convolutionParameters() {
  static const Meanings Table = {{"NDimSpatial", {Rank}},
                                 {"NumGroupsToMerge", {MergedGroups}}};
  return Table;
}

Meanings attentionParameters(bool IsBackward) {
  Meanings Table = {{"QDataType", {QType}},
                    {"ODataType", {OType}},
                    {"Gemm0BlockWarps", {WarpsM0, WarpsN0, WarpsK0}},
                    {"Gemm0WarpTile", {WarpTileM0, WarpTileN0, WarpTileK0}},
                    {"Gemm1BlockWarps", {WarpsM1, WarpsN1, WarpsK1}},
                    {"Gemm1WarpTile", {WarpTileM1, WarpTileN1, WarpTileK1}}};
  if (IsBackward) {
    Table["BlockTile"] = {TileM0, TileN0, TileK0, TileK1, TileK2,
                          TileK3, TileK4, HeadQ,  HeadV};
    Table["Gemm4BlockWarps"] = {WarpsM2, WarpsN2, WarpsK2};
    return Table;
  }
  Table.insert({{"BlockTile", {TileM0, TileN0, TileK0, TileN1, TileK1, Head}},
                {"IsVLayoutRowMajor", {RowMajorV}},
                {"kPadSeqLenQ", {PadQueries}},
                {"kPadSeqLenK", {PadKeys}},
                {"kPadHeadDimQ", {PadHeadQ}},
                {"kPadHeadDimV", {PadHeadV}}});
  return Table;
}

const CXXRecordDecl *classOf(const TemplateArgument &Argument) {
  return Argument.getKind() == TemplateArgument::Type
             ? Argument.getAsType()->getAsCXXRecordDecl()
             : nullptr;
}

/// Empty for what is not CK Tile's.
StringRef tileNameOf(const CXXRecordDecl *Class) {
  return Class && Class->getIdentifier() && isDeclaredUnder(*Class, "ck_tile")
             ? Class->getName()
             : "";
}

/// The entries of a sequence or a tuple.
ArrayRef<TemplateArgument> entriesOf(const TemplateArgument &Argument) {
  const auto *List = dyn_cast_or_null<Specialization>(classOf(Argument));
  if (!List || List->getTemplateArgs().size() != 1 ||
      List->getTemplateArgs()[0].getKind() != TemplateArgument::Pack)
    return {};
  return List->getTemplateArgs()[0].getPackAsArray();
}

class Reader {
public:
  explicit Reader(ASTContext &Context) : Context(Context) {}

  void readPipeline(const TemplateArgument &Argument);
  void readPipeline(const Specialization &Class);
  void readEpilogue(const TemplateArgument &Argument);
  /// Reads the arguments of \p Class, and of the classes among them.
  void read(const Specialization &Class, const Meanings &Table);

  Reading Result;
  /// To the argument at hand, with the first step first.
  SmallVector<Selector> Path;

private:
  void store(Field F, Int Value) {
    Result.Set.set(F, Value);
    Result.Paths[F].assign(Path.rbegin(), Path.rend());
  }
  void readValue(Field F, const TemplateArgument &Argument);
  void readFixedScheduler(const Specialization &Class);

  ASTContext &Context;
};

} // namespace

void Reader::readValue(Field F, const TemplateArgument &Argument) {
  Kind Holds = infoOf(F).Holds;
  if (Argument.getKind() == TemplateArgument::Integral) {
    if (Holds == Kind::Scheduler)
      store(F, tagNamed(Holds, enumeratorName(Argument)));
    else if (Holds == Kind::Number || Holds == Kind::Flag)
      store(F, Argument.getAsIntegral().getExtValue());
    return;
  }
  // Of several tensors, the first decides.
  if (ArrayRef<TemplateArgument> Tensors = entriesOf(Argument);
      !Tensors.empty() && Holds != Kind::Number)
    return readValue(F, Tensors.front());
  if (Holds == Kind::Layout)
    store(F, tagNamed(Holds, tileNameOf(classOf(Argument))));
  else if (Holds == Kind::Type &&
           Argument.getKind() == TemplateArgument::Type &&
           !Argument.getAsType()->isVoidType())
    store(F, Int(dataTypeOf(Argument.getAsType(), Context)));
}

void Reader::read(const Specialization &Class, const Meanings &Table) {
  bool FixesVectors = true;
  for (auto [Position, Parameter, Argument] :
       llvm::enumerate(*Class.getSpecializedTemplate()->getTemplateParameters(),
                       Class.getTemplateArgs().asArray())) {
    StringRef Name = Parameter->getName().rtrim('_');
    auto Known = Table.find(Name);
    Path.push_back({static_cast<unsigned>(Position)});
    if (Name == "FixedVectorSize") {
      FixesVectors = Argument.getKind() == TemplateArgument::Integral &&
                     Argument.getAsIntegral() != 0;
    } else if (Known == Table.end()) {
      if (const auto *Inner =
              dyn_cast_or_null<Specialization>(classOf(Argument));
          !tileNameOf(Inner).empty())
        read(*Inner, Table);
    } else if (ArrayRef Fields = Known->second; Fields.size() > 1) {
      for (auto [At, Entry] : llvm::enumerate(entriesOf(Argument))) {
        Path.push_back({static_cast<unsigned>(At)});
        if (std::optional<Field> F =
                At < Fields.size() ? Fields[At] : std::nullopt)
          readValue(*F, Entry);
        Path.pop_back();
      }
    } else if (std::optional<Field> F = Fields.front();
               F && (FixesVectors || *F < VectorA || *F > VectorC)) {
      readValue(*F, Argument);
    }
    Path.pop_back();
  }
  if (Table.contains(nameOf(Scheduler)) && !Result.Set.has(Scheduler))
    readFixedScheduler(Class);
}

/// The plainest problem has a constant in place of the parameter.
void Reader::readFixedScheduler(const Specialization &Class) {
  const auto *Member = Class.getSpecializedTemplate()
                           ->getTemplatedDecl()
                           ->lookup(&Context.Idents.get(nameOf(Scheduler)))
                           .find_first<VarDecl>();
  if (const Expr *Value = Member ? Member->getInit() : nullptr)
    if (const auto *Named = dyn_cast_or_null<EnumConstantDecl>(
            Value->getReferencedDeclOfCallee()))
      Result.Set.set(Scheduler, tagNamed(Kind::Scheduler, Named->getName()));
}

void Reader::readPipeline(const TemplateArgument &Argument) {
  store(Pipeline, 0);
  if (const auto *Class = dyn_cast_or_null<Specialization>(classOf(Argument)))
    readPipeline(*Class);
}

void Reader::readPipeline(const Specialization &Class) {
  Int Tag = tagNamed(Kind::Pipeline, tileNameOf(&Class));
  ArrayRef<TemplateArgument> Arguments = Class.getTemplateArgs().asArray();
  // With another policy, it is another pipeline.
  store(Pipeline, Arguments.size() > 1 && tileNameOf(classOf(Arguments[1])) ==
                                              pipelines()[Tag].Policy
                      ? Tag
                      : 0);
  Result.PipelineClass = Class.getCanonicalDecl();
  static const Meanings Forward = attentionParameters(/*IsBackward=*/false),
                        Backward = attentionParameters(/*IsBackward=*/true);
  Family Kin = Result.Set.family();
  read(Class, Kin == Family::Attention           ? Forward
              : Kin == Family::AttentionBackward ? Backward
                                                 : gemmParameters());
}

void Reader::readEpilogue(const TemplateArgument &Argument) {
  const auto *Class = dyn_cast_or_null<Specialization>(classOf(Argument));
  StringRef Name = tileNameOf(Class);
  bool Shuffles = Name == "CShuffleEpilogue";
  store(Epilogue, Shuffles                          ? CShuffle
                  : Name == "DefaultGemm2DEpilogue" ? DirectStore
                                                    : 0);
  if (Result.Set[Epilogue] != 0)
    read(*Class, Shuffles ? epilogueParameters() : storeParameters());
}

std::optional<Reading> readKernel(const Specialization &Class) {
  Reader R(Class.getASTContext());
  Config &Set = R.Result.Set;
  StringRef Name = tileNameOf(&Class);
  if (Int Tag = tagNamed(Kind::Pipeline, Name)) {
    Set.set(
        Kernel,
        llvm::find_if(llvm::drop_begin(kernels()), [&](const KernelInfo &K) {
          return pipelines()[Tag].For.contains(K.Kin);
        }) - kernels().begin());
    if (Gemms.contains(Set.family()))
      Set.set(Epilogue, 0);
    R.readPipeline(Class);
    return R.Result;
  }
  Set.set(Kernel, tagNamed(Kind::Kernel, Name));
  if (Set[Kernel] == 0)
    return std::nullopt;
  for (auto [Position, Parameter, Argument] :
       llvm::enumerate(*Class.getSpecializedTemplate()->getTemplateParameters(),
                       Class.getTemplateArgs().asArray())) {
    StringRef Role = Parameter->getName().rtrim('_');
    R.Path = {{static_cast<unsigned>(Position)}};
    if (Role.contains("Epilogue")) {
      if (Gemms.contains(Set.family()))
        R.readEpilogue(Argument);
    } else if (Role.ends_with("Pipeline")) {
      R.readPipeline(Argument);
    } else if (const auto *Traits =
                   dyn_cast_or_null<Specialization>(classOf(Argument));
               Traits && Convolutions.contains(Set.family())) {
      R.read(*Traits, convolutionParameters());
    }
  }
  if (!Set.has(TileM) && !Set.has(TileM0))
    return std::nullopt;
  return R.Result;
}

} // namespace tilelint::cktile
