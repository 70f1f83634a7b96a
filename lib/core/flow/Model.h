// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the interpreter asks about a library, whose bodies may not be parsed.

#ifndef TILELINT_CORE_FLOW_MODEL_H
#define TILELINT_CORE_FLOW_MODEL_H

#include "core/flow/Value.h"
#include "clang/AST/ExprCXX.h"

namespace tilelint::flow {

using Arguments = llvm::ArrayRef<const clang::Expr *>;

/// A call of a function or a constructor, with its arguments evaluated.
struct Invocation {
  const clang::Expr &Whole;
  /// Null for a call through a pointer.
  const clang::FunctionDecl *Callee;
  Value This;
  /// Without the object of a member operator.
  Arguments Given;
};

class Model {
public:
  virtual ~Model() = default;

  /// Whether \p D is not the user's. Only its constexpr functions are entered.
  virtual bool isForeign(const clang::Decl &D) = 0;
  /// Whether the model keeps the contents of \p Class, in place of its fields.
  virtual bool isModelled(const clang::CXXRecordDecl &) { return false; }
  /// Whether \p Type is, or points to, something whose contents matter.
  virtual bool leadsToModelled(clang::QualType) { return false; }

  /// The result of \p Call, or nothing to leave the call to the interpreter.
  virtual std::optional<Value> call(const Invocation &Call) = 0;
  /// These two are asked only about a modelled class.
  virtual void construct(const Invocation &) {}
  virtual Value member(Value /*Whole*/, const clang::FieldDecl &) { return {}; }
  /// All the elements of an array have just been initialized.
  virtual void madeArray(Value /*Array*/, clang::QualType) {}
  /// A parameter of a modelled class comes from outside, under this name.
  virtual void receive(Value /*Whole*/, clang::QualType, llvm::StringRef) {}

  /// What a variable of the library holds, if it is no constant.
  virtual Value variable(const clang::VarDecl &) { return {}; }
  /// \p Place is read or written through a pointer to no object. \p Address may
  /// be unknown.
  virtual void touch(const clang::Expr & /*Place*/, Value /*Address*/,
                     bool /*Writes*/) {}
};

} // namespace tilelint::flow

#endif // TILELINT_CORE_FLOW_MODEL_H
