// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/operands/Computed.h"

using namespace clang;

namespace tilelint::pto {

namespace {
/// What the calls do with one variable or member.
struct WriteHistory {
  SmallVector<Operand *, 4> Uses;
  bool IsLoaded = false, IsWritten = false;
  /// Something other than a checked call may write it.
  bool Escapes = false;
  /// In its own function, where the order of the calls is known.
  bool IsReadFirst = false;

  /// A result that no call reads is for code that relies on its declaration.
  bool isComputed() const {
    return !IsLoaded &&
           (Escapes || (IsWritten && !IsReadFirst && Uses.size() > 1));
  }
};
} // namespace

/// Whether \p D has a value that no call gave it.
static bool startsWithUnknownValue(const ValueDecl &D) {
  // An error discarded the caller that this parameter would be traced to.
  if (isa<ParmVarDecl>(D)) {
    const auto *Function = dyn_cast<FunctionDecl>(D.getDeclContext());
    return Function && Function->getTemplateSpecializationKind() ==
                           TSK_ImplicitInstantiation;
  }
  const auto *Variable = dyn_cast<VarDecl>(&D);
  const Expr *Init = Variable ? Variable->getInit() : nullptr;
  const auto *Construct =
      Init ? dyn_cast<CXXConstructExpr>(Init->IgnoreImplicit()) : nullptr;
  return Init && (!Construct || Construct->getNumArgs() > 0);
}

/// The tiles that assignments, other functions and unchecked calls may write.
static std::vector<TileReference> escapingTiles(ArrayRef<FoldedCall> Calls,
                                                const Survey &Code) {
  std::vector<TileReference> Result(Code.Untraced.begin(), Code.Untraced.end());
  for (auto [Target, Source] : Code.Ties)
    if (isa<const Expr *>(Target) && isa<const Expr *>(Source))
      Result.push_back(Target);
  llvm::DenseSet<const Site *> Checked;
  for (const FoldedCall &Folded : Calls)
    Checked.insert(Folded.Where);
  for (const Site &Where : Code.Sites)
    if (!Checked.contains(&Where) && !Where.Arguments.empty())
      Result.emplace_back(Where.Arguments.front());
  return Result;
}

void markComputedTiles(MutableArrayRef<FoldedCall> Calls, const Survey &Code,
                       const Headers &Lib) {
  llvm::DenseMap<const ValueDecl *, WriteHistory> Tiles;
  for (FoldedCall &Folded : Calls) {
    // An operation reads its sources before it writes its destination.
    for (Operand &O : llvm::reverse(Folded.Values.Operands)) {
      if (!isTile(O.For) || O.Shape.Order != Layout::ColMajor)
        continue;
      const ValueDecl *Named =
          originOf(&Folded.argument(O.For), Code, Lib).Named;
      if (!Named)
        continue;
      bool IsUnknown = startsWithUnknownValue(*Named);
      // The declaration of a parameter is all that its callers go by.
      if (isa<ParmVarDecl>(Named) && !IsUnknown)
        continue;
      WriteHistory &Past = Tiles[Named];
      Past.Uses.push_back(&O);
      Past.Escapes = IsUnknown;
      if (O.For == Role::Dst) {
        Past.IsLoaded |= Folded.Values.find(Role::Memory) != nullptr;
        Past.IsWritten = true;
      } else if (Named->getDeclContext() == Folded.Where->Enclosing) {
        Past.IsReadFirst |= !Past.IsWritten;
      }
    }
  }
  if (Tiles.empty())
    return;
  for (TileReference Reference : escapingTiles(Calls, Code))
    if (auto It = Tiles.find(originOf(Reference, Code, Lib).Named);
        It != Tiles.end())
      It->second.Escapes = true;
  for (auto &[Named, Past] : Tiles)
    for (Operand *Use : Past.Uses)
      Use->IsComputed = Past.isComputed();
}

} // namespace tilelint::pto
