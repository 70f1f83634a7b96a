// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// An interpreter of Clang's CFG for what constants decide. It enters the
/// user's functions at each call, and keeps at a join only what both paths
/// agree on. Clang's dataflow framework has no arithmetic on integers.

#ifndef TILELINT_CORE_FLOW_INTERPRETER_H
#define TILELINT_CORE_FLOW_INTERPRETER_H

#include "core/flow/Analysis.h"
#include "core/flow/Graph.h"
#include "core/flow/Memory.h"
#include "llvm/ADT/DenseSet.h"

namespace tilelint::flow {

/// One call of a function.
struct Frame {
  const clang::FunctionDecl *Function;
  /// Null for the outermost.
  const clang::Expr *Call;
  Frame *Caller;
  /// The whole of its variables. It stands for the chain of calls.
  Object Locals;
  Value This = {}, Result = {};
  llvm::DenseMap<const clang::Expr *, Value> Evaluated =
      llvm::DenseMap<const clang::Expr *, Value>();
};

class Interpreter {
public:
  Interpreter(clang::ASTContext &Context, Model &Library)
      : Context(Context), Library(Library) {}

  void add(Analysis &Watcher) { Analyses.push_back(&Watcher); }
  /// Runs \p Root with unknown arguments, unless it has run or cannot.
  void runOnce(const clang::FunctionDecl &Root);

  /// \name For the model and the analyses, during a run
  /// @{
  const Frame &frame() const { return *Top; }
  /// False after a call that does not return. Nothing below is known then.
  bool isOnPath() const { return Now.has_value(); }
  Memory &memory() { return Now->Held; }
  PathState &stateOf(const Analysis &Watcher);

  /// How often both ways of a branch were taken. While this stays the same,
  /// constants alone lead the way.
  unsigned forks() const { return Forks; }
  /// What \c forks was when such a loop last reached the limit on passes.
  std::optional<unsigned> forksAtLimit() const { return ForksAtLimit; }

  Value valueOf(const clang::Expr *E);
  /// What \p Argument gives to a parameter that is no reference.
  Value numberOf(const clang::Expr &Argument);
  Value constant(const clang::Expr &E);
  /// Gives an unknown number in a variable a name, so that offsets from it can
  /// be compared.
  Value read(Value Place);
  Value part(Value Whole, const void *Key, std::int64_t Index = 0);
  /// @}

private:
  /// All that is known on one path.
  struct State {
    explicit State(Objects &All) : Held(All) {}
    State(const State &Other);
    State(State &&) = default;
    State &operator=(State &&) = default;
    bool join(const State &Other, bool Widens);

    Memory Held;
    /// In the order of \c Analyses. Each may be null.
    llvm::SmallVector<std::unique_ptr<PathState>, 2> OfAnalyses;
  };

  // Walk.cpp: from block to block.
  const clang::CFG *graph(const clang::FunctionDecl &Function);
  /// Leaves \c Now as it is when the function of \c Top returns.
  void runTop();
  void walk(const clang::CFG &Flow);
  void execute(const clang::CFGBlock &Block);
  void tell(const Unseen &Code);

  // Expressions.cpp
  void execute(const clang::Stmt &S);
  void execute(const clang::CXXCtorInitializer &Init);
  Value evaluate(const clang::Expr &E);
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
  /// A fresh object for the result of \p E.
  Value temporary(const clang::Expr &E);
  void initialize(Value Place, clang::QualType Type, Value From);

  // Calls.cpp
  Value call(const clang::CallExpr &Call);
  Value construct(const clang::CXXConstructExpr &Construct);
  /// Enters the callee if it can, and otherwise forgets what that may change.
  Value invoke(const Invocation &Call);
  const clang::FunctionDecl *bodyOf(const clang::FunctionDecl *Callee);
  Value enter(const clang::FunctionDecl &Callee, const Invocation &Call);
  void passToUnseen(const Invocation &Call, bool IsTooDeep = false);

  clang::ASTContext &Context;
  Model &Library;
  llvm::SmallVector<Analysis *, 2> Analyses;
  llvm::DenseMap<const clang::FunctionDecl *, std::unique_ptr<clang::CFG>>
      Graphs;
  llvm::DenseMap<const clang::Expr *, Value> Constants;
  llvm::DenseSet<const clang::FunctionDecl *> Entered;

  // Of the present run.
  Objects All;
  std::optional<State> Now;
  Frame *Top = nullptr;
  std::optional<unsigned> ForksAtLimit;
  unsigned Forks = 0, Bases = 0;
  size_t Steps = 0;
};

} // namespace tilelint::flow

#endif // TILELINT_CORE_FLOW_INTERPRETER_H
