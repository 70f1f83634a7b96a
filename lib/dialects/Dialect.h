// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What stock Clang must do, beyond its flags, to read a vendor's code. A macro
/// names each dialect in a command that tilelint has made, so every host that
/// gets such a command reads the file alike.

#ifndef TILELINT_DIALECTS_DIALECT_H
#define TILELINT_DIALECTS_DIALECT_H

#include "clang/Basic/LLVM.h"
#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <memory>
#include <vector>

namespace clang {
class Decl;
class DeclGroupRef;
class Diagnostic;
class Preprocessor;
class PreprocessorOptions;
class Sema;
} // namespace clang

namespace tilelint {

/// The flags that name the dialects.
inline constexpr const char *AscendFlag = "-D__TILELINT_ASCEND__",
                            *HIPFlag = "-D__TILELINT_HIP__",
                            *LinxFlag = "-D__TILELINT_LINX__",
                            *PyTorchFlag = "-D__TILELINT_PYTORCH__";

/// One object serves one parse.
class Dialect {
public:
  virtual ~Dialect() = default;

  /// Called before anything is read.
  virtual void prepare(clang::Preprocessor &) {}
  /// A top-level declaration has been parsed.
  virtual void parsed(clang::Decl &) {}
  /// Whether the body of this function need not be parsed.
  virtual bool skipsBody(const clang::Decl &) const { return false; }
  /// Whether an error is only stock Clang's. \p Semantics may be null.
  virtual bool excuses(const clang::Diagnostic &,
                       const clang::Sema * /*Semantics*/) {
    return false;
  }
  /// The excused errors for which Clang may have dropped the user's code.
  virtual llvm::ArrayRef<clang::SourceLocation> damage() const { return {}; }
};

std::unique_ptr<Dialect> createAscendDialect();
std::unique_ptr<Dialect> createHIPDialect();
std::unique_ptr<Dialect> createLinxDialect();
std::unique_ptr<Dialect> createPyTorchDialect();

/// Whether an #include of \p Header means PyTorch, or the pybind11 in it.
bool isPyTorchHeader(llvm::StringRef Header);

/// Those that a command names, as one.
class Dialects {
public:
  Dialects() = default;
  explicit Dialects(const clang::PreprocessorOptions &Command);

  bool empty() const { return Named.empty(); }
  void prepare(clang::Preprocessor &PP);
  void parsed(clang::DeclGroupRef Group);
  bool skipsBody(const clang::Decl &Function) const;
  bool excuses(const clang::Diagnostic &D, const clang::Sema *Semantics);
  std::vector<clang::SourceLocation> damage() const;

private:
  llvm::SmallVector<std::unique_ptr<Dialect>, 2> Named;
};

} // namespace tilelint

#endif // TILELINT_DIALECTS_DIALECT_H
