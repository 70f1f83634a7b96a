// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Properties that hold for any call, on seeded random ones.

#include "pto/fix/Repair.h"
#include "rules/pto/CheckCall.h"
#include "gtest/gtest.h"
#include <limits>
#include <random>

using namespace tilelint;
using namespace tilelint::pto;

// A constant expression cannot overflow, so these also show the arithmetic
// safe.
constexpr int Max = std::numeric_limits<int>::max();
static_assert(checkTile({FP64, Max, 1 << 30}, Target::Spec0583)->Broken ==
              &CapacityRule);
static_assert(checkTile({U8, Max, Max, 1, 1, Layout::CubeN8}, Target::Spec0583)
                  ->Broken == &CapacityRule);

static_assert(tileShapeAndTypeMatch({FP32, 3, 32}, {FP32, 4, 32, 3}));
static_assert(tileLogicalShapeMatch({FP32, 16, 32}, {S8, 16, 32}));
static_assert(!tileShapeAndTypeMatch({FP32, 16, 32}, {S32, 16, 32}));
static_assert(!tileLogicalShapeMatch({FP32, 16, 1}, {BF16, 16, 1}));
static_assert(!tileLogicalShapeMatch({FP32, 16, 24}, {FP32, 16, 24}));
static_assert(!tileLogicalShapeMatch({FP32, 16, 16, 16, 16, Layout::CubeM16},
                                     {FP32, 16, 16, 16, 16, Layout::CubeM16}));

namespace {

class Generator {
public:
  template <typename Enum> Enum member() {
    return static_cast<Enum>(Random() %
                             (static_cast<unsigned>(Enum::Last) + 1));
  }

  int integer() {
    constexpr int Edges[] = {-Max - 1, -2,  -1,    0,     1,       2,  3,
                             8,        16,  16,    16,    24,      32, 32,
                             32,       256, 65535, 65536, 1 << 30, Max};
    return Random() % 8 == 0 ? static_cast<int>(Random())
                             : Edges[Random() % std::size(Edges)];
  }

  Tile tile() {
    Tile T{Random() % 2 ? FP32 : member<DataType>(), integer(), integer()};
    if (Random() % 2) {
      T.ValidRows = integer();
      T.ValidCols = integer();
    }
    if (Random() % 2) {
      T.Order = member<Layout>();
      T.Place = member<Location>();
      T.BoxBytes = Random() % 2 ? 512 : integer();
    }
    return T;
  }

  Call call(const Operation &Op) {
    constexpr double Reals[] = {0,
                                -1,
                                0.1,
                                1e-320,
                                1e300,
                                std::numeric_limits<double>::infinity(),
                                std::numeric_limits<double>::quiet_NaN()};
    Call C{"OP", {}};
    Tile Usual = tile();
    for (Role R : Op.Operands) {
      Operand O{R};
      if (R <= Role::Memory)
        O.Shape = Random() % 3 ? Usual : tile();
      else if (Random() % 2)
        O.Integer = std::int64_t{integer()} *
                    (Random() % 4 ? 1 : std::int64_t{1} << 32);
      else
        O.Real = Reals[Random() % std::size(Reals)];
      C.Operands.push(O);
    }
    return C;
  }

private:
  // NOLINTNEXTLINE(bugprone-random-generator-seed): failures must repeat.
  std::mt19937 Random{87};
};

template <typename Property> void forRandomCalls(int PerRow, Property Holds) {
  Generator Make;
  auto Run = [&](const auto &Tables, const Machine &Devices) {
    for (const Table &Rows : Tables)
      for (const Operation &Op : Rows)
        for (int I = 0; I < PerRow; ++I)
          Holds(Op, Make.call(Op), Devices);
  };
  for (Target For : TargetSet::all() - Ascend)
    Run(SpecTables, {For});
  for (const Machine &Devices : {Machine{Target::A2A3}, Machine{Target::A5},
                                 Machine{Ascend}, Machine{Ascend, true}})
    Run(AscendTables, Devices);
}

} // namespace

TEST(PTOProperties, EveryFaultNamesAnOperandAndIsComplete) {
  int Faults = 0;
  forRandomCalls(
      30, [&](const Operation &Op, const Call &C, const Machine &Devices) {
        for (const Violation &Fault : judge(Op, C, Devices)) {
          ++Faults;
          EXPECT_TRUE(C.find(Fault.Culprit)) << Op.Names;
          std::string Message(message(C, Fault).view());
          EXPECT_LT(Message.size(), 300U) << Message;
          EXPECT_EQ(Message.find("{}"), std::string::npos) << Message;
        }
      });
  EXPECT_GT(Faults, 1000);
}

TEST(PTOProperties, KnowingLessNeverAddsAFinding) {
  forRandomCalls(
      30, [](const Operation &Op, const Call &C, const Machine &Devices) {
        if (!judge(Op, C, Devices).empty())
          return;
        for (size_t I = 0; I < C.Operands.size(); ++I) {
          Call NoType = C, NoExtents = C;
          NoType.Operands[I].Shape.Type = AnyType;
          NoExtents.Operands[I].Shape.ValidRows =
              NoExtents.Operands[I].Shape.ValidCols = Dynamic;
          EXPECT_TRUE(judge(Op, NoType, Devices).empty()) << Op.Names;
          EXPECT_TRUE(judge(Op, NoExtents, Devices).empty()) << Op.Names;
        }
      });
}

TEST(PTOProperties, WithNoTargetACallIsRefusedExactlyIfBothRefuseIt) {
  Generator Make;
  for (const Table &Rows : AscendTables) {
    for (const Operation &Op : Rows) {
      for (int I = 0; I < 30; ++I) {
        Call C = Make.call(Op);
        bool Old = !judge(Op, C, {Target::A2A3}).empty(),
             New = !judge(Op, C, {Target::A5}).empty();
        EXPECT_EQ(!judge(Op, C, {Ascend, true}).empty(), Old && New)
            << Op.Names;
        EXPECT_EQ(!judge(Op, C, {Ascend}).empty(), Old || New) << Op.Names;
      }
    }
  }
}

TEST(PTOProperties, PaddingIsLegalAndKeepsTheValidShape) {
  Generator Make;
  int Padded = 0;
  for (int I = 0; I < 20000; ++I) {
    Machine Devices{Make.member<Target>()};
    Tile Old = Make.tile();
    if (std::optional<Tile> New = padded(Old, Devices)) {
      ++Padded;
      EXPECT_FALSE(judge(*New, Devices));
      New->Rows = Old.Rows;
      New->Cols = Old.Cols;
      EXPECT_TRUE(*New == Old);
    }
  }
  EXPECT_GT(Padded, 50);
}

TEST(PTOProperties, ARepairKeepsItsRuleAndBreaksNoOther) {
  int Repaired = 0;
  forRandomCalls(
      10, [&](const Operation &Op, const Call &C, const Machine &Devices) {
        for (const Violation &Fault : judge(Op, C, Devices)) {
          std::optional<Call> New = repair(
              Op, C, *Fault.Broken, Devices, [](Role R) { return RoleSet(R); },
              [](const Call &) { return true; });
          if (!New)
            continue;
          ++Repaired;
          EXPECT_FALSE(getsWorse(Op, C, *New, Devices));
          for (const Violation &Left : judge(Op, *New, Devices))
            EXPECT_NE(Left.Broken, Fault.Broken);
        }
      });
  EXPECT_GT(Repaired, 50);
}
