// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// An interpreter of Clang's CFG for integers and pointers. It enters the
/// user's functions at each call. It either covers all paths at once, and keeps
/// at a join what both agree on, or follows the one path that chosen inputs
/// take. Clang's dataflow framework has no arithmetic on integers.

#ifndef TILELINT_CORE_FLOW_INTERPRETER_H
#define TILELINT_CORE_FLOW_INTERPRETER_H

#include "core/flow/Analysis.h"
#include "core/flow/Graph.h"
#include "core/flow/Memory.h"
#include "core/flow/Search.h"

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
  void remove(Analysis &Watcher) { llvm::erase(Analyses, &Watcher); }
  /// Covers all paths through \p Root, with unknown arguments. False if it has
  /// been entered before, or cannot be.
  bool cover(const clang::FunctionDecl &Root);
  /// Follows the path that \p Inputs take through \p Root. They give each
  /// argument that \p Fixed does not.
  Ending follow(const clang::FunctionDecl &Root, Search &Inputs,
                llvm::ArrayRef<Known> Fixed = {});

  /// \name For the model and the analyses, during a run
  /// @{
  const Frame &frame() const { return *Top; }
  /// Null while all paths are covered.
  Search *search() const { return Chosen; }
  Memory &memory() { return *Now; }

  Value valueOf(const clang::Expr *E);
  /// What \p Argument gives to a parameter that is no reference.
  Value numberOf(const clang::Expr &Argument);
  Value constant(const clang::Expr &E);
  /// Gives an unknown number in a variable a name, so that offsets from it can
  /// be compared.
  Value read(Value Place);
  Value part(Value Whole, const void *Key, std::int64_t Index = 0);
  /// Arithmetic on two integers of one type.
  Value apply(clang::BinaryOperatorKind Operator, Value Left, Value Right,
              Width Type = {});
  /// @}

private:
  struct Body {
    std::unique_ptr<clang::CFG> Flow;
    std::vector<LoopExit> Exits;
  };

  // Run.cpp: a run, and its blocks.
  const Body *bodyOf(const clang::FunctionDecl &Function);
  Ending run(const clang::FunctionDecl &Root, llvm::ArrayRef<Known> Fixed);
  /// Leaves \c Now as it is when the function of \c Top returns.
  void runTop();
  void execute(const clang::CFGBlock &Block);
  void stop(Ending How);
  void tell(const Unseen &Code);

  // AllPaths.cpp and OnePath.cpp
  void coverPaths(const clang::CFG &Flow);
  void followPath(const Body &Code);
  const clang::CFGBlock *successor(const clang::CFGBlock &Block,
                                   LoopTest *Loop);
  const clang::CFGBlock *caseOf(const clang::CFGBlock &Switch);

  // Storage.cpp: what names and pointers lead to.
  Value self();
  Value name(const clang::DeclRefExpr &Name);
  Value global(const clang::VarDecl &Variable);
  Value member(Value Whole, const clang::ValueDecl &Member);
  Value base(Value Whole, clang::QualType Base);
  Value load(const clang::Expr &Place);
  void store(const clang::Expr &Place, Value New);
  /// A fresh object for the result of \p E.
  Value temporary(const clang::Expr &E);
  void initialize(Value Place, clang::QualType Type, Value From);
  void materialize(Value Place, clang::QualType Type,
                   const clang::APValue &Constant);
  /// \p Position is its index in an array.
  Value input(clang::QualType Type, const std::string &Name,
              std::int64_t Position = 0);
  void receive(Value Place, clang::QualType Type, const std::string &Name);

  // Expressions.cpp
  void execute(const clang::Stmt &S);
  void execute(const clang::CXXCtorInitializer &Init);
  Value evaluate(const clang::Expr &E);
  Value cast(const clang::CastExpr &Cast);
  Value unary(const clang::UnaryOperator &Operator);
  Value binary(const clang::BinaryOperator &Operator);
  Value compute(clang::BinaryOperatorKind Operator, Value Left,
                clang::QualType LeftType, Value Right,
                clang::QualType RightType, clang::QualType Type);
  void keepWithinArray(const clang::ArraySubscriptExpr &Element, Value Index);
  Value advance(Value Pointer, clang::QualType Type, Value Count);
  Value list(const clang::InitListExpr &List);
  Value lambda(const clang::LambdaExpr &Lambda);
  Value unfollowed(const clang::Stmt &S);
  Value convert(Value Number, clang::QualType Type);

  // Calls.cpp
  Value call(const clang::CallExpr &Call);
  Value construct(const clang::CXXConstructExpr &Construct);
  void execute(const clang::CFGImplicitDtor &End);
  bool hasEffect(const clang::CXXDestructorDecl *Destructor);
  void destroy(Value Whole, clang::QualType Type, const clang::Expr &Cause);
  /// Enters the callee if it can, and otherwise forgets what that may change.
  Value invoke(const Invocation &Call);
  const clang::FunctionDecl *definitionOf(const clang::FunctionDecl *Callee);
  Value enter(const clang::FunctionDecl &Callee, const Invocation &Call);
  void passToUnseen(const Invocation &Call, bool IsTooDeep = false);

  clang::ASTContext &Context;
  Model &Library;
  llvm::SmallVector<Analysis *, 2> Analyses;
  llvm::DenseMap<const clang::FunctionDecl *, std::unique_ptr<Body>> Bodies;
  llvm::DenseMap<const clang::Expr *, Value> Constants;
  llvm::DenseSet<const clang::FunctionDecl *> Entered;

  // Of the present run.
  Search *Chosen = nullptr;
  Objects All;
  /// Nothing where no path leads.
  std::optional<Memory> Now;
  Ending Outcome = Ending::Returned;
  /// What the code has written through pointers that are inputs.
  llvm::DenseMap<std::int64_t, Value> Written;
  llvm::DenseMap<std::int64_t, unsigned> Polls;
  Frame *Top = nullptr;
  /// How often both ways of a branch were taken.
  unsigned Forks = 0;
  unsigned Bases = 0;
  size_t Steps = 0;
};

inline bool isInteger(clang::QualType Type) {
  return Type->isIntegralOrEnumerationType();
}

inline bool isAggregate(clang::QualType Type) {
  return Type->isRecordType() || Type->isArrayType();
}

inline Value valueFrom(const llvm::APSInt &Number) {
  return Number.getBitWidth() > 64
             ? Value()
             : Value::of(Number.extend(64).getSExtValue());
}

} // namespace tilelint::flow

#endif // TILELINT_CORE_FLOW_INTERPRETER_H
