// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ast/pto/Fixer.h"
#include "ast/pto/TileEdit.h"
#include "repair/pto/Repair.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace tilelint::pto {

static QualType typeOf(TileReference Reference) {
  const auto *E = dyn_cast<const Expr *>(Reference);
  return E ? E->getType() : cast<const ValueDecl *>(Reference)->getType();
}

Fixer::Fixer(const Survey &Code, ArrayRef<FoldedCall> Calls, Headers &Lib,
             const Machine &On, const ASTContext &Context)
    : Code(Code), Lib(Lib), On(On), Context(Context), Opaque(Code.Exposed) {
  const FoldedCall *Next = Calls.begin();
  for (const Site &Where : Code.Sites) {
    const FoldedCall *Folded =
        Next != Calls.end() && Next->Where == &Where ? Next++ : nullptr;
    for (const Expr *Argument : Where.Arguments) {
      TileType Type = Lib.tileType(Argument->getType());
      if (Type && !Folded) {
        Opaque.insert(Type);
      } else if (Type) {
        std::vector<const FoldedCall *> &Reached = record(Argument, Type).Calls;
        if (Reached.empty() || Reached.back() != Folded)
          Reached.push_back(Folded);
      }
    }
  }
  for (const Declaration &D : Code.Declarations)
    record(D.Named, Lib.tileTypeWithin(D.Named->getType()));
  for (auto [First, Second] : Code.Ties) {
    TileType Type = Lib.tileTypeWithin(typeOf(First));
    Uses &A = record(First, Type), &B = record(Second, Type);
    if (&A != &B)
      A.IsTied = B.IsTied = true;
  }
}

Origin Fixer::originOf(TileReference Reference) const {
  return pto::originOf(Reference, Code, Lib);
}

Fixer::Uses &Fixer::record(TileReference Reference, TileType Type) {
  SourceLocation Key = originOf(Reference).key();
  if (Key.isInvalid())
    Opaque.insert(Type);
  Uses &Reached = ByOrigin[Key];
  Reached.IsGeneric |= Reached.Type && Reached.Type != Type;
  Reached.Type = Type;
  return Reached;
}

bool Fixer::isEditable(const Origin &From) {
  const SourceManager &SM = Context.getSourceManager();
  return From.Written && !ByOrigin[From.key()].IsGeneric &&
         !SM.isInSystemHeader(From.key()) &&
         !SM.isLoadedSourceLocation(From.key());
}

bool Fixer::reachesOnlyCalls(const Origin &From) {
  const Uses &Reached = ByOrigin[From.key()];
  return (Code.Complete || From.IsLocal) && !Reached.IsTied &&
         !Opaque.contains(Reached.Type);
}

/// The other tiles of a call that need padding get it from their own findings.
bool Fixer::paddingKeepsCalls(const Origin &From) {
  for (const FoldedCall *Use : ByOrigin[From.key()].Calls) {
    Call After = Use->Values;
    for (Operand &O : After.Operands) {
      std::optional<Tile> Padded =
          isTile(O.For) ? padded(O.Shape, On) : std::nullopt;
      if (!Padded)
        continue;
      Origin Other = originOf(&Use->argument(O.For));
      if (Other.key() != From.key() &&
          !(isEditable(Other) && reachesOnlyCalls(Other) &&
            editTile(Other.Written, O.Shape, *Padded, Lib.dialect(), Context)))
        return false;
      O.Shape = *Padded;
    }
    if (getsWorse(*Use->Op, Use->Values, After, On))
      return false;
  }
  return true;
}

static std::string describeChange(const Tile &Old, const Tile &New) {
  std::vector<std::string> Parts;
  auto Add = [&](bool Differs, const Text &Part) {
    if (Differs)
      Parts.emplace_back(Part.view());
  };
  auto Padding = [](int Extent, std::string_view Unit, int Valid) {
    return Valid > 0
               ? formatText("{} {}, {} of them valid", Extent, Unit, Valid)
               : formatText("{} {}", Extent, Unit);
  };
  Add(Old.Type != New.Type, formatText("element type {}", New.Type));
  Add(Old.Order != New.Order, formatText("layout {}", New.Order));
  Add(Old.Rows != New.Rows, Padding(New.Rows, "rows", New.ValidRows));
  Add(Old.Cols != New.Cols, Padding(New.Cols, "columns", New.ValidCols));
  Add(Old.ValidRows != New.ValidRows,
      formatText("{} valid row{}", New.ValidRows,
                 New.ValidRows == 1 ? "" : "s"));
  Add(Old.ValidCols != New.ValidCols,
      formatText("{} valid column{}", New.ValidCols,
                 New.ValidCols == 1 ? "" : "s"));
  return llvm::join(Parts, " and ");
}

void Fixer::offerPadding(const Origin &From, TileType Type, const Tile &Old,
                         Finding &F) {
  std::optional<Tile> New = padded(Old, On);
  if (!New)
    return;
  Note Advice{From.Written ? From.Written.getTemplateNameLoc() : F.location(),
              "give the tile " + describeChange(Old, *New)};
  std::optional<EditList> Edits =
      isEditable(From)
          ? editTile(From.Written, Old, *New, Lib.dialect(), Context)
          : std::nullopt;
  // A misaligned tile does not compile, so it has no working use to break.
  if (Edits && (F.Broken == &AlignmentRule ||
                (reachesOnlyCalls(From) && paddingKeepsCalls(From)))) {
    F.Edits = std::move(*Edits);
  } else if (Edits || Opaque.contains(Type)) {
    Advice.Message += ", and check its other uses";
    Advice.Edits = Edits.value_or(EditList());
  }
  F.Notes.push_back(std::move(Advice));
}

/// A load or store does not convert, so a tile keeps the type of its memory.
static bool keepsMemoryType(const Call &Before, const Call &After) {
  const Tile *Memory = Before.tile(Role::Memory);
  for (Role Data : {Role::Dst, Role::Src})
    if (Memory && Before.tile(Data) &&
        Before.tile(Data)->Type != After.tile(Data)->Type &&
        After.tile(Data)->Type != Memory->Type)
      return false;
  return true;
}

bool Fixer::keepsCall(const Changes &Changed, const FoldedCall &Other) {
  Call After = Other.Values;
  for (Operand &O : After.Operands) {
    auto It = isTile(O.For)
                  ? Changed.find(originOf(&Other.argument(O.For)).key())
                  : Changed.end();
    if (It != Changed.end())
      O.Shape = It->second;
  }
  if (!keepsMemoryType(Other.Values, After))
    return false;
  // The library may deduce one C++ type from operands that have one now.
  for (auto [A, NewA] : llvm::zip(Other.Values.Operands, After.Operands))
    for (auto [B, NewB] : llvm::zip(Other.Values.Operands, After.Operands))
      if (isTile(A.For) && isTile(B.For) && A.Shape == B.Shape &&
          NewA.Shape != NewB.Shape)
        return false;
  return !getsWorse(*Other.Op, Other.Values, After, On);
}

bool Fixer::keepsCalls(const Changes &Changed, const FoldedCall &Except) {
  // Replaying without bound for each of many findings would be quadratic.
  constexpr size_t MaxUses = 64;
  for (const auto &Change : Changed) {
    const std::vector<const FoldedCall *> &Calls = ByOrigin[Change.first].Calls;
    if (Calls.size() > MaxUses)
      return false;
    for (const FoldedCall *Other : Calls)
      if (Other != &Except && !keepsCall(Changed, *Other))
        return false;
  }
  return true;
}

void Fixer::offerChange(const FoldedCall &Wrong, Finding &F) {
  std::map<Role, Origin> Origins;
  for (const Operand &O : Wrong.Values.Operands)
    if (isTile(O.For))
      Origins[O.For] = originOf(&Wrong.argument(O.For));
  auto SharedWith = [&](Role Changing) {
    return RoleSet::where([&](Role Other) {
      return Origins.count(Other) &&
             Origins[Other].key() == Origins[Changing].key();
    });
  };

  Note Advice;
  auto Accept = [&](const Call &Repaired) {
    Advice = {};
    Changes Changed;
    std::map<std::string, RoleSet> Summary;
    for (auto [Old, New] :
         llvm::zip(Wrong.Values.Operands, Repaired.Operands)) {
      if (Old.Shape == New.Shape)
        continue;
      RoleSet &Alike = Summary[describeChange(Old.Shape, New.Shape)];
      Alike = Alike | Old.For;
      const Origin &From = Origins[Old.For];
      if (!isEditable(From) || !reachesOnlyCalls(From))
        return false;
      if (!Changed.emplace(From.key(), New.Shape).second)
        continue;
      std::optional<EditList> Edits =
          editTile(From.Written, Old.Shape, New.Shape, Lib.dialect(), Context);
      if (!Edits)
        return false;
      if (Advice.Edits.empty())
        Advice.Loc = From.Written.getTemplateNameLoc();
      llvm::append_range(Advice.Edits, *Edits);
    }
    for (const auto &[Change, Who] : Summary)
      Advice.Message += std::string(
          formatText("{} {} {}", Advice.Message.empty() ? "give" : ", and",
                     join(Who, "and"), std::string_view(Change))
              .view());
    return keepsMemoryType(Wrong.Values, Repaired) &&
           keepsCalls(Changed, Wrong);
  };
  if (repair(*Wrong.Op, Wrong.Values, *F.Broken, On, SharedWith, Accept))
    F.Notes.push_back(std::move(Advice));
}

} // namespace tilelint::pto
