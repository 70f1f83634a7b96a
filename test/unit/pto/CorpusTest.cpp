// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Compares the rules with verdicts computed from the specification's text.

#include "rules/pto/CheckCall.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"
#include "gtest/gtest.h"
#include <map>
#include <set>

using namespace tilelint;
using namespace tilelint::pto;

namespace {

using Row = std::vector<std::string>;

class PTOCorpus : public testing::Test {
protected:
  void SetUp() override {
    if (lines("tepl-cases.jsonl").empty())
      GTEST_SKIP() << "no corpus in " TILELINT_CORPUS_DIR;
  }

  static Row lines(const std::string &File) {
    auto Buffer = llvm::MemoryBuffer::getFile(TILELINT_CORPUS_DIR "/" + File);
    return Buffer ? split((*Buffer)->getBuffer(), "\n") : Row();
  }

  static Row split(llvm::StringRef Text, llvm::StringRef Separators) {
    llvm::SmallVector<llvm::StringRef> Parts;
    llvm::SplitString(Text, Parts, Separators);
    return {Parts.begin(), Parts.end()};
  }

  static std::vector<Row> table(const std::string &File) {
    std::vector<Row> Rows;
    for (const std::string &Line : lines(File))
      Rows.push_back(split(Line, "\t"));
    Rows.erase(Rows.begin());
    return Rows;
  }
};

DataType typeNamed(std::string_view Name) {
  for (DataType Type : AnyType)
    if (DataTypes[Type].Name == Name)
      return Type;
  ADD_FAILURE() << "no type " << Name;
  return FP32;
}

Layout layoutNamed(const std::string &Name) {
  static const std::map<std::string, Layout> Layouts = {
      {"RowMajor", Layout::RowMajor},
      {"ColumnMajor", Layout::ColMajor},
      {"ZN", Layout::ZN},
      {"NZ", Layout::NZ},
      {"CUBE_M16", Layout::CubeM16},
      {"CUBE_M32", Layout::CubeM32},
      {"CUBE_N8", Layout::CubeN8},
      {"ImplementationDefined", Layout::ZZ}};
  return Layouts.at(Name);
}

BinaryOperation binaryNamed(const std::string &Name) {
  const Row Names = {"ADD", "SUB", "MUL", "DIV", "REM", "MAX",
                     "MIN", "AND", "OR",  "XOR", "SHL", "SHR"};
  return static_cast<BinaryOperation>(llvm::find(Names, Name) - Names.begin());
}

Role roleNamed(const Operation &Op, std::string_view Name) {
  for (Role R : Op.Operands)
    if (name(R) == Name)
      return R;
  // The corpus calls the mask that a comparison writes its destination.
  EXPECT_EQ(Name, "dst");
  return Role::Mask;
}

std::vector<const Rule *> brokenRules(const Operation &Op, const Call &C) {
  std::vector<const Rule *> Broken;
  checkCall(Op, C, Target::Spec0583,
            [&](const Violation &Fault) { Broken.push_back(Fault.Broken); });
  return Broken;
}

/// Whether the operands may have these types, whatever their shapes.
bool acceptsTypes(const Operation &Op, const std::map<Role, DataType> &Types) {
  Call C;
  for (auto [R, Type] : Types)
    C.Operands.push({R, Tile{Type}});
  return !llvm::is_contained(brokenRules(Op, C), &DTypeRule);
}

Operand operandFrom(const Operation &Op, const llvm::json::Object &Fields) {
  Operand O{roleNamed(Op, *Fields.getString("role"))};
  if (O.For == Role::Scale) {
    O.Real = Fields.getNumber("scalar");
  } else if (!isTile(O.For)) {
    O.Integer = Fields.getInteger("scalar");
  } else {
    auto Int = [&](const char *Key) {
      return static_cast<int>(*Fields.getInteger(Key));
    };
    O.Shape = {typeNamed(*Fields.getString("dtype")),
               Int("rows"),
               Int("cols"),
               Int("valid_rows"),
               Int("valid_cols"),
               layoutNamed(Fields.getString("layout")->str())};
  }
  return O;
}

} // namespace

TEST_F(PTOCorpus, Predicates) {
  const std::map<std::string, std::function<int(DataType)>> OfType = {
      {"TileTeplRawCarrierTypeSupported", tileTeplRawCarrierTypeSupported},
      {"TileCarrierOnlyDataTypeSupported", tileCarrierOnlyDataTypeSupported},
      {"TileCarrierOrPackedBaselineDataTypeSupported",
       tileCarrierOrPackedBaselineDataTypeSupported},
      {"TileCarrierOrMove24BaselineDataTypeSupported",
       tileCarrierOrMove24BaselineDataTypeSupported},
      {"TileRegularTLSUDataTypeSupported", tileRegularTLSUDataTypeSupported},
      {"TileVecArithmeticDataTypeSupported",
       tileVecArithmeticDataTypeSupported},
      {"TileA9DataTypeSupported", tileA9DataTypeSupported},
      {"TileA7DataTypeSupported", tileA7DataTypeSupported},
      {"TileF3DataTypeSupported", tileF3DataTypeSupported},
      {"TileFloatingElementwiseDataTypeSupported",
       tileFloatingElementwiseDataTypeSupported},
      {"TileI6DataTypeSupported", tileI6DataTypeSupported},
      {"TileTNegDataTypeSupported", tileTNegDataTypeSupported},
      {"TileTReluDataTypeSupported", tileTReluDataTypeSupported},
      {"TileArgReductionSourceDataTypeSupported",
       tileArgReductionSourceDataTypeSupported},
      {"TileFusedMultiplyAddDataTypeSupported",
       tileFusedMultiplyAddDataTypeSupported},
      {"TileMove24DataTypeSupported", tileMove24DataTypeSupported},
      {"TileFillPadDataTypeSupported", tileFillPadDataTypeSupported},
      {"TileImg2ColDataTypeSupported", tileImg2ColDataTypeSupported},
      {"TileVecScalarIntegerDataTypeSupported",
       tileVecScalarIntegerDataTypeSupported},
      {"TileDataTypeIsFourBit", tileDataTypeIsFourBit},
      {"TileElementBytes", tileElementBytes},
      {"TileElementBits", tileElementBits}};
  auto Evaluate = [&](const Row &R) -> int {
    if (R[0] == "TileElementwiseLayoutSupported")
      return tileElementwiseLayoutSupported(layoutNamed(R[1]));
    if (R[0] == "TileBinaryUsesClosedElementwiseContract")
      return tileBinaryUsesClosedElementwiseContract(binaryNamed(R[1]));
    if (R[0] == "TileBinaryDataTypeSupported")
      return tileBinaryDataTypeSupported(binaryNamed(R[1]), typeNamed(R[2]));
    return OfType.at(R[0])(typeNamed(R[1]));
  };
  std::set<std::string> Seen;
  for (const Row &R : table("dtype-layout-predicates.tsv")) {
    EXPECT_EQ(Evaluate(R), std::stoi(R[3])) << llvm::join(R, " ");
    Seen.insert(R[0]);
  }
  EXPECT_EQ(Seen.size(), 25U);
}

TEST_F(PTOCorpus, TypesOfEveryOperand) {
  std::set<std::string> Seen;
  for (const Row &R : table("tepl-dtypes.tsv")) {
    const Operation *Op = findSpecOperation(R[0]);
    ASSERT_TRUE(Op) << R[0];
    // The other operands may be any type, as they are when unknown.
    Call C;
    for (Role Each : Op->Operands)
      if (isTile(Each))
        C.Operands.push(
            {Each,
             Tile{Each == roleNamed(*Op, R[1]) ? typeNamed(R[2]) : AnyType}});
    EXPECT_EQ(!llvm::is_contained(brokenRules(*Op, C), &DTypeRule), R[3] == "1")
        << llvm::join(R, " ");
    Seen.insert(R[0]);
  }
  EXPECT_EQ(Seen.size(), 87U);
}

TEST_F(PTOCorpus, PairsOfTypes) {
  std::vector<Row> Rows = table("tepl-dtype-pairs.tsv");
  EXPECT_FALSE(Rows.empty());
  for (const Row &R : Rows) {
    std::map<Role, DataType> Types = {{Role::Src, typeNamed(R[1])},
                                      {Role::Dst, typeNamed(R[2])}};
    EXPECT_EQ(acceptsTypes(*findSpecOperation(R[0]), Types), R[3] == "1")
        << llvm::join(R, " ");
  }
}

TEST_F(PTOCorpus, Cases) {
  for (const std::string &Line : lines("tepl-cases.jsonl")) {
    llvm::json::Value Parsed = llvm::cantFail(llvm::json::parse(Line));
    const llvm::json::Object &Case = *Parsed.getAsObject();
    const Operation &Op = *findSpecOperation(*Case.getString("op"));
    Call C;
    for (const llvm::json::Value &Fields : *Case.getArray("operands"))
      C.Operands.push(operandFrom(Op, *Fields.getAsObject()));
    std::vector<const Rule *> Broken = brokenRules(Op, C);
    EXPECT_EQ(Broken.empty(), *Case.getBoolean("legal")) << Line;
    EXPECT_FALSE(llvm::is_contained(Broken, &StrictLayoutRule)) << Line;
  }
}
