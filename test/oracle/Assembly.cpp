// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Runs inline assembly on its operands.

#include "Assembly.h"
#include "Site.h"
#include "llvm/IR/InlineAsm.h"
#include <map>

using namespace llvm;

namespace tilelint::oracle {
namespace {

/// Each output has a register, and so does each input that is tied to none.
struct AsmProgram {
  unsigned Outputs = 0;
  /// The register of $0, $1 and so on. The outputs come first.
  SmallVector<unsigned, 16> RegisterOf;
  std::vector<AsmStatement> Statements;
};

class AsmEvaluator {
public:
  AsmEvaluator(const AsmProgram &Program, const Site &S);
  void run();

private:
  /// Wide enough for a buffer resource.
  static constexpr unsigned RegisterBytes = 16;
  using Register = std::array<Cell, RegisterBytes / 4>;

  Cell *cellsOf(const AsmOperand &Operand);
  Cell read(const AsmOperand &Operand);
  void runStatement(const AsmStatement &Statement);
  void runVector(const AsmStatement &Statement);
  void runAccess(const AsmStatement &Statement);

  const AsmProgram &Program;
  const Site &S;
  SmallVector<Register, 16> Registers;
  Cell M0;
  /// Not 0 in the lanes that `exec` leaves on, if it has been changed.
  std::optional<Cell> Mask;
};

} // namespace

static std::map<const InlineAsm *, AsmProgram> AsmPrograms;
/// One statement sets it for later ones.
static uint32_t SavedM0[MaxLanes];

void forgetAssembly() { AsmPrograms.clear(); }

static AsmProgram compileAssembly(const InlineAsm &Asm) {
  AsmProgram Program;
  for (const InlineAsm::ConstraintInfo &Constraint : Asm.ParseConstraints()) {
    if (Constraint.Type == InlineAsm::isClobber)
      continue;
    if (Constraint.isIndirect)
      stop("unsupported: asm with an operand in memory");
    Program.Outputs += Constraint.Type == InlineAsm::isOutput;
    unsigned Register = 0;
    if (StringRef(Constraint.Codes.front()).getAsInteger(10, Register))
      Register = Program.RegisterOf.size();
    Program.RegisterOf.push_back(Register);
  }
  Program.Statements =
      parseAssembly(Asm.getAsmString(), Program.RegisterOf.size());
  auto IsBarrier = [](const AsmStatement &S) {
    return S.Is == AsmStatement::Barrier;
  };
  // The collector does not see these registers while other waves run.
  if (!Program.RegisterOf.empty() && any_of(Program.Statements, IsBarrier) &&
      (Program.Outputs > 0 || !all_of(Program.Statements, IsBarrier)))
    stop("unsupported: asm with both a barrier and operands");
  return Program;
}

AsmEvaluator::AsmEvaluator(const AsmProgram &Program, const Site &S)
    : Program(Program), S(S),
      Registers(Program.RegisterOf.size(), {Poison, Poison, Poison, Poison}),
      M0(makeCell([](unsigned L) { return SavedM0[L]; })) {
  for (unsigned K = 0; K < S.In.size(); ++K) {
    unsigned Size = sizeOf(S.type(K));
    if (Size > RegisterBytes)
      stop("unsupported: asm with an operand of " + Twine(Size) + " bytes");
    std::copy_n(S.In[K], cellsFor(Size),
                Registers[Program.RegisterOf[Program.Outputs + K]].begin());
  }
}

Cell *AsmEvaluator::cellsOf(const AsmOperand &Operand) {
  return Operand.Is == AsmOperand::M0
             ? &M0
             : Registers[Program.RegisterOf[Operand.Value]].data();
}

Cell AsmEvaluator::read(const AsmOperand &Operand) {
  Cell Word =
      Operand.Is == AsmOperand::Literal ? Operand.Value : *cellsOf(Operand);
  if (Operand.Width == 32)
    return Word;
  return makeCell([&](unsigned L) {
    return lane(Word, L) >> Operand.Shift & lowBits(Operand.Width);
  });
}

/// Picks and negates the halves of source \p K.
static Cell arrangeHalves(Cell Word, const AsmStatement &Statement,
                          unsigned K) {
  auto Flag = [K](uint32_t Flags) { return Flags >> K & 1; };
  unsigned Low = 16 * Flag(Statement.OpSel),
           High = 16 * Flag(Statement.OpSelHigh);
  uint32_t Signs = Flag(Statement.NegateLow) << 15 | Flag(Statement.NegateHigh)
                                                         << 31;
  return makeCell([=](unsigned L) {
    return ((lane(Word, L) >> Low & 0xFFFF) | lane(Word, L) >> High << 16) ^
           Signs;
  });
}

void AsmEvaluator::runVector(const AsmStatement &Statement) {
  const VectorOpcode &Opcode = *Statement.Opcode;
  Cell &Target = *cellsOf(Statement.Operands[0]), From[3] = {};
  for (unsigned K = 0; K < Opcode.Sources; ++K) {
    From[K] = read(Statement.Operands[K + 1]);
    if (Opcode.Is == VectorOpcode::PackedHalves)
      From[K] = arrangeHalves(From[K], Statement, K);
  }
  if (Opcode.Is == VectorOpcode::Accumulates)
    From[Opcode.Sources] = Target;
  if (Statement.Dpp8)
    From[0] = makeCell([&](unsigned L) {
      unsigned Source = dpp8Source(L, *Statement.Dpp8);
      return Active[Source] ? lane(From[0], Source) : 0;
    });
  Cell Result = makeCell([&](unsigned L) {
    return Opcode.Apply(lane(From[0], L), lane(From[1], L), lane(From[2], L));
  });
  if (Opcode.Is == VectorOpcode::WritesHalf)
    copyBytes(&Target, 2 * (Statement.OpSel >> Opcode.Sources & 1), &Result, 0,
              2);
  else
    Target = Result;
}

void AsmEvaluator::runAccess(const AsmStatement &Statement) {
  Cell OfLane = read(Statement.Operands[0]),
       OfWave = read(Statement.Operands[2]);
  uint32_t Fixed = lane(read(Statement.Offset), FirstActive);
  auto Offset = [&](unsigned L) {
    return uint64_t(lane(OfLane, L)) + lane(OfWave, L) + Fixed;
  };
  const Cell *Resource = cellsOf(Statement.Operands[1]);
  if (Statement.Is == AsmStatement::BufferToLds)
    return loadBufferToLds(Resource, Offset, M0, Fixed, Statement.Bytes);
  accessBuffer(Resource, Offset, cellsOf(Statement.Operands[3]),
               Statement.Bytes, Mask.value_or(1),
               Statement.Is == AsmStatement::BufferStore);
}

void AsmEvaluator::runStatement(const AsmStatement &Statement) {
  switch (Statement.Is) {
  case AsmStatement::MaskLanes:
    Mask = makeCell([Least = read(Statement.Operands[0]),
                     Value = read(Statement.Operands[1])](unsigned L) {
      return lane(Least, L) <= lane(Value, L);
    });
    return;
  case AsmStatement::RestoreLanes:
    return Mask.reset();
  case AsmStatement::BufferLoad:
  case AsmStatement::BufferStore:
    return runAccess(Statement);
  default:
    if (Mask)
      stop("unsupported: asm that does more than access a buffer under a mask");
  }
  if (Statement.Is == AsmStatement::Barrier)
    barrier();
  else if (Statement.Is == AsmStatement::Vector)
    runVector(Statement);
  else
    runAccess(Statement);
}

void AsmEvaluator::run() {
  Cell Before = M0;
  for (const AsmStatement &Statement : Program.Statements)
    runStatement(Statement);
  if (M0 != Before)
    forActive([&](unsigned L) { SavedM0[L] = lane(M0, L); });
  auto *Several = dyn_cast<StructType>(S.I.getType());
  for (unsigned K = 0; K < Program.Outputs; ++K) {
    unsigned Size = Several ? sizeOf(Several->getElementType(K)) : S.size();
    if (Size > RegisterBytes)
      stop("unsupported: asm with a result of " + Twine(Size) + " bytes");
    unsigned Byte = Several ? Layout->getStructLayout(Several)
                                  ->getElementOffset(K)
                                  .getFixedValue()
                            : 0;
    copyBytes(S.To, Byte, Registers[K].data(), 0, Size);
  }
}

void runAssembly(const Site &S) {
  auto *Asm = cast<InlineAsm>(cast<CallInst>(S.I).getCalledOperand());
  auto It = AsmPrograms.find(Asm);
  if (It == AsmPrograms.end())
    It = AsmPrograms.emplace(Asm, compileAssembly(*Asm)).first;
  AsmEvaluator(It->second, S).run();
}

} // namespace tilelint::oracle
