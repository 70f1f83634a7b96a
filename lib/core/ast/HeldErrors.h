// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Lets findings precede the compiler errors that they explain.

#ifndef TILELINT_CORE_AST_HELDERRORS_H
#define TILELINT_CORE_AST_HELDERRORS_H

#include "clang/Basic/Diagnostic.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace tilelint {

/// Holds back the compiler's first error and all that follows it.
///
/// No hook runs between Clang's finding that a call has no matching function
/// and its saying so, and a safe fix needs the whole file. Holding also keeps
/// the error limit from ending instantiation, which matters where every
/// operation is an `asm` statement that this Clang rejects. The limit applies
/// again when the errors are released, which a crash of Clang also does.
class HeldErrors : public clang::DiagnosticConsumer {
public:
  /// Null where a tool has put in a consumer of its own: an editor, for
  /// example, sorts diagnostics itself and needs them as they arise.
  static std::unique_ptr<HeldErrors> install(clang::DiagnosticsEngine &Diags);

  explicit HeldErrors(clang::DiagnosticsEngine &Diags);
  ~HeldErrors() override;

  /// What \p Emit reports goes ahead of what is held.
  void overtake(llvm::function_ref<void()> Emit);
  /// Emits what is held and steps aside.
  void release();

private:
  void HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Info) override;
  void EndSourceFile() override;
  bool restore();

  clang::DiagnosticsEngine &Diags;
  std::unique_ptr<clang::DiagnosticConsumer> Next;
  HeldErrors *Outer;
  std::vector<clang::StoredDiagnostic> Held;
  bool Overtaking = false;
};

} // namespace tilelint

#endif // TILELINT_CORE_AST_HELDERRORS_H
