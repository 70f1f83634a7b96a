// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Runs Ascend kernels in the interpreter, with a model of pto-isa's tiles, its
/// tensors and the operations on them.

#ifndef TILELINT_PTO_FLOW_KERNELS_H
#define TILELINT_PTO_FLOW_KERNELS_H

#include "core/flow/Interpreter.h"
#include "pto/flow/Facts.h"

namespace tilelint::pto {

class KernelAnalysis : public flow::Analysis {
public:
  /// An operation that has rules is called, and has not yet written its result.
  virtual void operation(const Site &) {}
  /// Any other function that is not the user's. A result stands in for the
  /// call.
  virtual std::optional<Value> intrinsic(const flow::Invocation &) {
    return std::nullopt;
  }
  /// An event or a FIFO.
  virtual void constructed(const flow::Invocation &) {}
  virtual void touched(const clang::Expr & /*Place*/, Value /*Address*/,
                       bool /*Writes*/) {}
};

bool isKernel(const clang::FunctionDecl &Function);

/// A function from which paths are followed.
struct Launch {
  const clang::FunctionDecl *Function;
  /// The arguments that its caller gives as constants.
  std::vector<Known> Fixed = {};

  friend bool operator==(const Launch &A, const Launch &B) {
    return A.Function == B.Function && A.Fixed == B.Fixed;
  }
};

class Kernels : flow::Model {
public:
  /// For all the paths through one kernel.
  static constexpr size_t KernelSteps = 4'000'000;

  Kernels(const Survey &Code, Headers &Lib);

  void add(KernelAnalysis &Watcher);
  void remove(KernelAnalysis &Watcher);
  /// Covers each kernel, and each function with tiles that none calls. Then it
  /// follows single paths through them.
  void runAll();
  llvm::ArrayRef<Launch> launches() const { return Launches; }

  /// The running function that is a kernel, or else the outermost.
  const clang::FunctionDecl *entry() const;
  SeenArgument see(const clang::Expr &Argument);
  /// Where the tile or tensor \p Whole of type \p Type holds its address.
  Value addressSlot(Value Whole, clang::QualType Type);
  /// A part of an object of a modelled class.
  Value slot(Value Whole, unsigned Index);

  const Survey &Code;
  Headers &Lib;
  flow::Interpreter Run;
  /// Which of the two vector cores runs, unless that is an input.
  Known SubBlock;

private:
  bool isForeign(const clang::Decl &D) override;
  bool isModelled(const clang::CXXRecordDecl &Class) override;
  bool leadsToModelled(clang::QualType Type) override {
    return Lib.tileTypeWithin(Type);
  }
  std::optional<Value> call(const flow::Invocation &Call) override;
  void construct(const flow::Invocation &Call) override;
  void receive(Value Whole, clang::QualType Type,
               llvm::StringRef Name) override;
  Value member(Value Whole, const clang::FieldDecl &Field) override;
  Value variable(const clang::VarDecl &Variable) override;
  void madeArray(Value Array, clang::QualType Type) override;
  void touch(const clang::Expr &Place, Value Address, bool Writes) override;

  // Kernels.cpp
  void launch(const flow::Invocation &Call);
  std::optional<Value> position(llvm::StringRef Name);
  // Objects.cpp
  Value loadSlot(Value Whole, unsigned Index);
  Value callMember(const flow::Invocation &Call);
  Value callTensorMember(const flow::Invocation &Call, llvm::StringRef Name);
  void operate(const Site &Where);
  Value addressGivenBy(const clang::CallExpr &Operation);

  llvm::SmallVector<KernelAnalysis *, 2> Analyses;
  llvm::DenseMap<const clang::FunctionDecl *, bool> Foreign;
  /// The calls of operations that have rules.
  llvm::DenseMap<const clang::Expr *, const Site *> Operations;
  std::vector<Launch> Launches;
  bool HasLaunched = false;
};

} // namespace tilelint::pto

#endif // TILELINT_PTO_FLOW_KERNELS_H
