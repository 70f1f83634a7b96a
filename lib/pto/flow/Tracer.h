// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// An interpreter of Clang's CFG for what constants decide. It enters the
/// user's functions at each call, and keeps at a join only what both paths
/// agree on.

#ifndef TILELINT_PTO_FLOW_TRACER_H
#define TILELINT_PTO_FLOW_TRACER_H

#include "pto/flow/Facts.h"
#include "pto/flow/Flags.h"
#include "pto/flow/Memory.h"
#include "llvm/ADT/MapVector.h"

namespace tilelint::pto {

class Tracer {
public:
  Tracer(const Survey &Code, Headers &Lib)
      : Code(Code), Lib(Lib), Context(Code.Root->getASTContext()) {}
  Facts run();

private:
  struct State {
    Memory Held;
    FlagBalance Flags = {};

    bool join(const State &Other, bool Widens) {
      bool Lost = Held.join(Other.Held);
      return Flags.join(Other.Flags, Widens) || Lost;
    }
  };

  using Values = llvm::DenseMap<const clang::Expr *, Value>;

  /// One call of a function.
  struct Frame {
    const clang::FunctionDecl *Function;
    /// Null for the outermost.
    const clang::Expr *Call;
    Frame *Caller;
    /// The whole of its variables. It stands for the chain of calls.
    Object Locals;
    Value This = {}, Result = {};
    Values Evaluated = Values();
  };

  /// A call's arguments as one chain of calls has reached it so far.
  struct Sightings {
    Visit Common;
    /// The passes that constants alone lead through, from the first.
    std::vector<Visit> Certain;
    unsigned GuessesAtFirst;
    /// An address that constants decide was lost to the limit on passes.
    bool WasCutShort = false;
  };

  // Walk.cpp: from block to block.
  void traceFrom(const clang::FunctionDecl &Root);
  const clang::CFG *graph(const clang::FunctionDecl &Function);
  /// Leaves \c Now as it is when the function of \c Top returns.
  void walk(const clang::CFG &Flow);
  void execute(const clang::CFGBlock &Block);
  void record(const clang::CallExpr &Operation);
  void keepVisits();
  void giveUp(clang::SourceLocation Loc, llvm::StringRef Reason);

  // Expressions.cpp
  void execute(const clang::Stmt &S);
  void execute(const clang::CXXCtorInitializer &Init);
  Value valueOf(const clang::Expr *E);
  Value evaluate(const clang::Expr &E);
  /// Gives an unknown number in a variable a name, so that offsets from it can
  /// be compared.
  Value read(Value Place);
  /// What \p Argument gives to a parameter that is no reference.
  Value numberOf(const clang::Expr &Argument);
  Value constant(const clang::Expr &E);
  Value self();
  Value name(const clang::DeclRefExpr &Name);
  Value member(Value Whole, const clang::ValueDecl &Member);
  Value cast(const clang::CastExpr &Cast);
  Value unary(const clang::UnaryOperator &Operator);
  Value binary(const clang::BinaryOperator &Operator);
  Value compute(clang::BinaryOperatorKind Operator, Value Left,
                clang::QualType LeftType, Value Right,
                clang::QualType RightType, clang::QualType Type);
  Value list(const clang::InitListExpr &List);
  Value lambda(const clang::LambdaExpr &Lambda);
  Value unfollowed(const clang::Stmt &S);
  Value convert(Value Number, clang::QualType Type) const;
  Value part(Value Whole, const void *Key, std::int64_t Index = 0);
  /// A fresh object for the result of \p E.
  Value temporary(const clang::Expr &E);
  void initialize(Value Place, clang::QualType Type, Value From);

  // Calls.cpp
  using Arguments = llvm::ArrayRef<const clang::Expr *>;
  Value call(const clang::CallExpr &Call);
  Value construct(const clang::CXXConstructExpr &Construct);
  const clang::FunctionDecl *bodyToEnter(const clang::FunctionDecl *Callee,
                                         const clang::Expr &Call);
  static bool isKernel(const clang::FunctionDecl &Function);
  bool isForeign(const clang::FunctionDecl &Function);
  Value enter(const clang::FunctionDecl &Callee, const clang::Expr &Call,
              Value This, Arguments Given);
  void runTop();
  void passToUnseen(const clang::FunctionDecl *Callee, const clang::Expr &Call,
                    Value This, Arguments Given);
  void missFlags(const clang::Stmt &Cause, llvm::StringRef Reason);
  bool countFlag(const clang::CallExpr &Call);

  // LibraryObjects.cpp: pto-isa's classes, whose bodies may not be parsed.
  Value slot(Value Whole, unsigned Index);
  bool isModelled(const clang::CXXRecordDecl &Class) const;
  Value memberOfModelled(Value Whole, const clang::FieldDecl &Field);
  void constructModelled(const clang::CXXConstructExpr &Construct, Value New);
  Value callModelled(const clang::CallExpr &Call, Value This, Arguments Given);
  void operate(const clang::CallExpr &Operation);
  Value addressGivenBy(const clang::CallExpr &Operation);
  Value loadSlot(Value Whole, unsigned Index);
  void keepLength(Value Array, clang::QualType Type);
  SeenArgument see(const clang::Expr &Argument);

  const Survey &Code;
  Headers &Lib;
  clang::ASTContext &Context;
  Facts Result;

  llvm::DenseMap<const clang::FunctionDecl *, std::unique_ptr<clang::CFG>>
      Graphs;
  Values Constants;
  llvm::DenseMap<const clang::FunctionDecl *, bool> Foreign;
  llvm::DenseSet<const clang::FunctionDecl *> Entered;
  /// Hashes of the visits that are kept, each with its call.
  llvm::DenseSet<std::pair<const clang::Expr *, size_t>> Kept;
  /// The calls of operations that have rules.
  llvm::DenseSet<const clang::Expr *> Operations;

  // Of the outermost function that is being traced.
  Objects All;
  /// Nothing after a call that does not return.
  std::optional<State> Now;
  Frame *Top = nullptr;
  const clang::FunctionDecl *Entry = nullptr;
  llvm::MapVector<std::pair<const clang::Expr *, Object>, Sightings> Seen;
  std::vector<UnmatchedWait> Waits;
  /// Why a flag may have been set unseen, if that is so.
  std::optional<Gap> MissedFlags;
  bool IsInKernel = false;
  /// The value of \c Guesses when a loop last reached the limit on passes.
  std::optional<unsigned> GuessesAtLimit;
  /// How often both ways of a branch were taken.
  unsigned Guesses = 0;
  unsigned Bases = 0;
  size_t Steps = 0;
};

} // namespace tilelint::pto

#endif // TILELINT_PTO_FLOW_TRACER_H
