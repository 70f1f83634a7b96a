// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Runs Ascend kernels in the interpreter, with a model of pto-isa's classes,
/// its operations and the compiler's flags.

#ifndef TILELINT_PTO_FLOW_KERNELS_H
#define TILELINT_PTO_FLOW_KERNELS_H

#include "core/flow/Interpreter.h"
#include "pto/flow/Facts.h"

namespace tilelint::pto {

/// A call of set_flag or wait_flag.
struct FlagUse {
  const clang::CallExpr &Call;
  bool IsWait;
  Known From, To, Event;
};

class KernelAnalysis : public flow::Analysis {
public:
  /// An operation that has rules is called, and has not yet written its result.
  virtual void operation(const clang::CallExpr &) {}
  virtual void flag(const FlagUse &) {}
};

class Kernels : flow::Model {
public:
  Kernels(const Survey &Code, Headers &Lib);

  void add(KernelAnalysis &Watcher);
  /// Runs each kernel, and then each function with tiles that none has called.
  void runAll();

  /// The running function that is a kernel, or null.
  const clang::FunctionDecl *kernel() const;
  /// That, or else the outermost function.
  const clang::FunctionDecl *entry() const;
  SeenArgument see(const clang::Expr &Argument);

  const Survey &Code;
  Headers &Lib;
  flow::Interpreter Run;

private:
  bool isForeign(const clang::Decl &D) override;
  bool isModelled(const clang::CXXRecordDecl &Class) override;
  bool leadsToModelled(clang::QualType Type) override {
    return Lib.tileTypeWithin(Type);
  }
  std::optional<Value> call(const flow::Invocation &Call) override;
  void construct(const flow::Invocation &Call) override;
  Value member(Value Whole, const clang::FieldDecl &Field) override;
  void madeArray(Value Array, clang::QualType Type) override;

  Value slot(Value Whole, unsigned Index);
  Value loadSlot(Value Whole, unsigned Index);
  Value callMember(const flow::Invocation &Call);
  bool useFlag(const clang::CallExpr &Call);
  void operate(const clang::CallExpr &Operation);
  Value addressGivenBy(const clang::CallExpr &Operation);

  llvm::SmallVector<KernelAnalysis *, 2> Analyses;
  llvm::DenseMap<const clang::FunctionDecl *, bool> Foreign;
  /// The calls of operations that have rules.
  llvm::DenseSet<const clang::Expr *> Operations;
};

} // namespace tilelint::pto

#endif // TILELINT_PTO_FLOW_KERNELS_H
