// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Reads an extension of PyTorch against lib/fallback/pytorch, which declares
/// only the commonest of its names. No instance depends on the others.

#include "dialects/Dialect.h"
#include "dialects/Pruning.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/Sequence.h"

using namespace clang;

namespace tilelint {

static bool hasPrefixOf(StringRef Text,
                        std::initializer_list<StringRef> Prefixes) {
  return llvm::any_of(Prefixes,
                      [&](StringRef Each) { return Text.starts_with(Each); });
}

bool isPyTorchHeader(StringRef Header) {
  return hasPrefixOf(Header, {"ATen/", "c10/", "torch/", "pybind11/"});
}

static bool isOfPyTorch(const DeclContext *Scope) {
  const DeclContext *Outermost = nullptr;
  for (; Scope && !Scope->isTranslationUnit(); Scope = Scope->getParent())
    Outermost = Scope;
  const auto *Namespace = dyn_cast_or_null<NamespaceDecl>(Outermost);
  return Namespace &&
         llvm::is_contained({"at", "c10", "caffe2", "pybind11", "torch"},
                            Namespace->getName());
}

static bool isOfPyTorch(QualType T) {
  return !T.isNull() && isOfPyTorch(T.getNonReferenceType()
                                        ->getPointeeOrArrayElementType()
                                        ->getAsTagDecl());
}

static bool isMacroOfPyTorch(const IdentifierInfo *Name) {
  return Name &&
         hasPrefixOf(Name->getName(), {"AT_", "C10_", "PYBIND11_", "TORCH_"});
}

template <typename T> static T *pointerIn(uint64_t Argument) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return reinterpret_cast<T *>(Argument);
}

static bool namesPyTorch(const Diagnostic &D, unsigned Index) {
  switch (D.getArgKind(Index)) {
  case DiagnosticsEngine::ak_declcontext:
    return isOfPyTorch(pointerIn<DeclContext>(D.getRawArg(Index)));
  case DiagnosticsEngine::ak_qualtype:
    return isOfPyTorch(
        QualType::getFromOpaquePtr(pointerIn<void>(D.getRawArg(Index))));
  case DiagnosticsEngine::ak_identifierinfo:
    return isMacroOfPyTorch(D.getArgIdentifier(Index));
  case DiagnosticsEngine::ak_declarationname:
    return isMacroOfPyTorch(
        DeclarationName::getFromOpaqueInteger(D.getRawArg(Index))
            .getAsIdentifierInfo());
  default:
    return false;
  }
}

namespace {

/// PyTorch has a header for each of thousands of operators.
class OtherHeaders : public PPCallbacks {
  bool FileNotFound(StringRef Header) override {
    return isPyTorchHeader(Header);
  }
};

class PyTorchDialect : public Dialect {
  void prepare(Preprocessor &PP) override {
    PP.addPPCallbacks(std::make_unique<OtherHeaders>());
  }

  void parsed(Decl &D) override {
    if (!Excused.empty())
      pruneInvalidStatements(D);
  }

  bool excuses(const Diagnostic &D, const Sema *) override {
    if (D.getID() < diag::DIAG_START_PARSE || D.getLocation().isInvalid())
      return false;
    const SourceManager &SM = D.getSourceManager();
    SourceLocation Loc = SM.getFileLoc(D.getLocation());
    if (followsExcused(Loc, SM))
      return true;
    if (llvm::none_of(llvm::seq(D.getNumArgs()),
                      [&](unsigned Index) { return namesPyTorch(D, Index); }))
      return false;
    Excused.push_back(Loc);
    return true;
  }

  /// In `A.unknown<float>()`, the unknown name makes a syntax error of the
  /// rest.
  bool followsExcused(SourceLocation Loc, const SourceManager &SM) const {
    if (Excused.empty() || !SM.isWrittenInSameFile(Excused.back(), Loc) ||
        Loc < Excused.back())
      return false;
    StringRef Between =
        SM.getBufferData(SM.getFileID(Loc))
            .slice(SM.getFileOffset(Excused.back()), SM.getFileOffset(Loc));
    return Between
               .drop_while([](char C) { return isAsciiIdentifierContinue(C); })
               .starts_with("<") &&
           Between.find_first_of(";{}") == StringRef::npos;
  }

  ArrayRef<SourceLocation> damage() const override { return Excused; }

  std::vector<SourceLocation> Excused;
};

} // namespace

std::unique_ptr<Dialect> createPyTorchDialect() {
  return std::make_unique<PyTorchDialect>();
}

} // namespace tilelint
