// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The kernels of CK Tile in a translation unit.

#ifndef TILELINT_CKTILE_FIND_INVENTORY_H
#define TILELINT_CKTILE_FIND_INVENTORY_H

#include "ck/release/Build.h"
#include "cktile/find/Reading.h"
#include "cktile/rules/Judge.h"
#include "core/ast/TemplateIdScan.h"
#include "core/origin/Tracer.h"
#include <deque>

namespace tilelint::cktile {

/// One naming of a kernel, or of a pipeline that no kernel takes.
struct NamedKernel : Reading {
  TemplateId Id;
};

class Inventory {
public:
  explicit Inventory(const Unit &TU);

  /// Adds what has been named since the last call. With \p IsLast, the whole
  /// file is parsed.
  void scan(bool IsLast = true);

  /// Where the user has written this value. Its range is invalid if that cannot
  /// be shown.
  const Origin &originOf(const NamedKernel &K, Field F, bool IsForEdit = false);
  /// Where the template is named.
  clang::SourceLocation nameOf(TemplateId Id);
  /// That of its tile, which stands for its config.
  clang::SourceLocation locationOf(const NamedKernel &K);
  /// Those whose config, in the main file, covers \p Line. Without a line, all.
  std::vector<const NamedKernel *> select(std::optional<unsigned> Line);

  /// For the GPUs that this pass answers for.
  Judge judgeOfPass() const;
  /// What a repair must satisfy. It is the same in every pass of a compile.
  Judge judgeOfCompile() const;

  const Unit &TU;
  const ck::BuildGPUs GPUs;
  Tracer Walker;
  Release CK;
  std::deque<NamedKernel> Kernels;
  /// Kernels that have no rules.
  std::vector<TemplateId> Others;

private:
  void add(const TemplateId &Id);
  bool isPassedOnByLibrary(const TemplateId &Id) const;

  TemplateIdScan Ids{TU.Context, TU.SharedIds};
  std::vector<TemplateId> Pipelines;
  llvm::DenseSet<const clang::Decl *> Taken;
  std::map<std::tuple<const NamedKernel *, Field, bool>, Origin> Traced;
};

} // namespace tilelint::cktile

#endif // TILELINT_CKTILE_FIND_INVENTORY_H
