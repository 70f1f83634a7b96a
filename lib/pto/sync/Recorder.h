// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Turns each path through a kernel into a trace.

#ifndef TILELINT_PTO_SYNC_RECORDER_H
#define TILELINT_PTO_SYNC_RECORDER_H

#include "pto/flow/Kernels.h"
#include "pto/operands/Arguments.h"
#include "pto/sync/Trace.h"
#include "llvm/ADT/SetVector.h"
#include <map>

namespace tilelint::pto {

/// Its traces are valid for as long as it is.
class Recorder : public KernelAnalysis {
public:
  explicit Recorder(Kernels &All);

  /// Gets each run that returns or is too long.
  std::function<void(Trace)> OnTrace;
  /// The functions with flags that give no trace.
  llvm::SetVector<const clang::FunctionDecl *> Unrecorded;

private:
  struct Fifo {
    /// Its template arguments.
    std::int64_t Flag = 0, Direction = 0, SlotBytes = 0, Slots = 1,
                 LocalSlots = 1;
    /// The consumer frees this many slots at a time.
    std::int64_t Period = 1;
    std::int64_t Pushed = 0, Popped = 0;
    /// On A5, the second vector core takes part.
    bool IsSplit = true;
    /// Its arguments are known, and the kernel leaves its counters alone.
    bool IsModelled = false;
  };

  // Recorder.cpp: a run, and its work.
  void start() override;
  void finish(flow::Ending How) override;
  void operation(const Site &Where) override;
  void unseen(const flow::Unseen &Code) override;
  void touched(const clang::Expr &Place, Value Address, bool Writes) override;
  const Spot *spotOf(const clang::Stmt &Written);
  /// Adds a step for the call that \c begin has named.
  Step &add(Step::Kind Is, Pipe On = Pipe::S);
  void begin(const clang::Stmt &Call, llvm::StringRef Name);
  void link(Pipe From, Pipe To);
  void addWork(const FoldedCall &Folded, std::optional<Pipe> On);
  void addScalar(const clang::Expr &Operand, Location Place, Value Address,
                 clang::QualType Type, bool Writes);
  /// Code that may order, and write, anything.
  void addUnknown(bool MayHaveFlags);
  void mayWriteAnywhere();

  // Intrinsics.cpp: flags, barriers, signals and events.
  std::optional<Value> intrinsic(const flow::Invocation &Call) override;
  void constructed(const flow::Invocation &Call) override;
  std::optional<Pipe> pipeNumbered(Known Number) const;
  Known number(const clang::Expr *Argument);
  void addFlag(Step::Kind Is, Known From, Known To, Known Number);
  void addBarrier(Known Which);
  void addSignal(Step::Kind Is, std::optional<Pipe> On, Known Number,
                 Step::Reach To);
  bool synchronize(llvm::StringRef Name, const flow::Invocation &Call);
  void synchronizeAll(const clang::FunctionDecl &Callee);
  void useEvent(Step::Kind Is, Value Event, const clang::CXXRecordDecl &Class);
  void awaitEvents(const clang::CallExpr &Operation);
  std::optional<Value> callMember(const flow::Invocation &Call);

  // Fifos.cpp: TPipe.
  Fifo &fifoOf(const clang::CXXRecordDecl &Class);
  void useFifo(const FoldedCall &Folded);
  void addFifoSignal(Step::Kind Is, const Fifo &Ring, Pipe On,
                     std::int64_t Number);
  void placeInSlot(const Fifo &Ring, const clang::Expr &Operand,
                   std::int64_t Flag, std::int64_t Index);

  Kernels &All;
  flow::Interpreter &Run;
  TargetSet Targets;
  /// By the values of the compiler's enumerators.
  llvm::SmallDenseMap<std::int64_t, Pipe, 8> Pipes;
  Known AllPipes;
  llvm::DenseMap<const Site *, std::unique_ptr<FoldedCall>> Folds;
  std::map<std::pair<const Spot *, const clang::Stmt *>, Spot> Spots;

  /// Nothing unless a path through a kernel is being followed.
  std::optional<Trace> Present;
  const Spot *Here = nullptr;
  llvm::StringRef Called;
  llvm::DenseMap<flow::Object, const Spot *> Chains;
  std::map<const clang::CXXRecordDecl *, Fifo> Fifos;
  std::int64_t Events = 0;
  /// The last product leaves its order with FIX to the hardware.
  bool IsPhased = false;
  /// A kernel that works on tiles and places none is meant for auto mode.
  bool UsesTiles = false, PlacesTiles = false;
};

/// The enumerator that \p Function has as a template argument of the type
/// \p Enumeration, or nothing.
llvm::StringRef enumeratorGivenTo(const clang::FunctionDecl &Function,
                                  llvm::StringRef Enumeration);

/// The constant \p Name of \p Class or one of its bases.
Known constantOf(const clang::CXXRecordDecl &Class, llvm::StringRef Name);

} // namespace tilelint::pto

#endif // TILELINT_PTO_SYNC_RECORDER_H
