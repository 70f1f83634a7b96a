// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/fix/Fixer.h"
#include "pto/fix/Repair.h"
#include "pto/fix/TextSafety.h"
#include "pto/fix/TileEdit.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace tilelint::pto {

static QualType typeOf(TileReference Reference) {
  const auto *E = dyn_cast<const Expr *>(Reference);
  return E ? E->getType() : cast<const ValueDecl *>(Reference)->getType();
}

Fixer::Fixer(const Survey &Code, ArrayRef<FoldedCall> Calls, Headers &Lib,
             const Machine &Devices, ASTContext &Context)
    : Code(Code), Lib(Lib), Devices(Devices), Context(Context),
      Text(Context.getSourceManager()),
      Exposed(findExposures(Code, Calls, Lib, Text)) {
  for (const FoldedCall &Folded : Calls) {
    for (const Expr *Argument : Folded.Where->Arguments) {
      TileType Type = Lib.tileType(Argument->getType());
      if (!Type)
        continue;
      std::vector<const FoldedCall *> &Reached = record(Argument, Type).Calls;
      if (Reached.empty() || Reached.back() != &Folded)
        Reached.push_back(&Folded);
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

TileOrigin Fixer::originOf(TileReference Reference) const {
  return pto::originOf(Reference, Code, Lib);
}

Fixer::Uses &Fixer::record(TileReference Reference, TileType Type) {
  SourceLocation Key = originOf(Reference).key();
  if (Key.isInvalid())
    Exposed.try_emplace(Type, OtherUses);
  Uses &Reached = ByOrigin[Key];
  Reached.IsGeneric |= Reached.Type && Reached.Type != Type;
  Reached.Type = Type;
  return Reached;
}

bool Fixer::isEditable(const TileOrigin &From) {
  const SourceManager &SM = Context.getSourceManager();
  return From.Written && !ByOrigin[From.key()].IsGeneric &&
         !SM.isInSystemHeader(From.key()) &&
         !SM.isLoadedSourceLocation(From.key());
}

/// Empty if the checked calls are all that uses what is written at \p From.
StringRef Fixer::caveatAboutUses(const TileOrigin &From) {
  const Uses &Reached = ByOrigin[From.key()];
  if (StringRef Caveat = Exposed.lookup(Reached.Type); !Caveat.empty())
    return Caveat;
  if (Reached.IsTied)
    return "the tiles that must have the same type";
  if (!Code.isComplete() && !From.IsLocal)
    return OtherUses;
  return caveatAboutPlace(From.Written, Text, Context);
}

StringRef Fixer::caveatAboutPaddingAlone(const Uses &Padded) {
  std::optional<Tile> New =
      Padded.Faulty ? padded(Padded.Faulty->Shape, Devices) : std::nullopt;
  if (!New)
    return OtherUses;
  const auto &[From, Type, Old] = *Padded.Faulty;
  if (!isEditable(From) ||
      !editTile(From.Written, Old, *New, Lib.dialect(), Context))
    return OtherUses;
  if (StringRef Caveat = caveatAboutUses(From); !Caveat.empty())
    return Caveat;
  return caveatAboutExtent(
      From.Written, Old.Cols != New->Cols ? ColsParameter : RowsParameter, Text,
      Context);
}

/// The tiles that share calls and need padding get it from their own findings,
/// so that is safe for all of them or for none.
StringRef Fixer::caveatAboutPadding(Uses &First) {
  if (First.PaddingCaveat)
    return *First.PaddingCaveat;
  llvm::SetVector<Uses *> Group;
  Group.insert(&First);
  bool IsSafe = true;
  for (size_t I = 0; I < Group.size(); ++I) {
    Group[I]->PaddingCaveat = caveatAboutPaddingAlone(*Group[I]);
    IsSafe &= Group[I]->PaddingCaveat->empty();
    for (const FoldedCall *Use : Group[I]->Calls) {
      Call After = Use->Values;
      for (Operand &O : After.Operands) {
        if (auto Padded =
                isTile(O.For) ? padded(O.Shape, Devices) : std::nullopt) {
          Group.insert(&ByOrigin[originOf(&Use->argument(O.For)).key()]);
          O.Shape = *Padded;
        }
      }
      IsSafe = IsSafe && !getsWorse(*Use->Op, Use->Values, After, Devices);
    }
  }
  for (Uses *Member : Group)
    if (!IsSafe && Member->PaddingCaveat->empty())
      Member->PaddingCaveat = OtherUses;
  return *First.PaddingCaveat;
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

void Fixer::expectPadding(const FaultyTile &Faulty) {
  ByOrigin[Faulty.From.key()].Faulty = Faulty;
}

void Fixer::offerPadding(const FaultyTile &Faulty, Finding &F) {
  const auto &[From, Type, Old] = Faulty;
  std::optional<Tile> New = padded(Old, Devices);
  if (!New)
    return;
  Fix Padding{"give the tile " + describeChange(Old, *New)};
  std::optional<EditList> Edits =
      isEditable(From)
          ? editTile(From.Written, Old, *New, Lib.dialect(), Context)
          : std::nullopt;
  Padding.Caveat =
      Edits ? caveatAboutPadding(ByOrigin[From.key()]) : Exposed.lookup(Type);
  Padding.Edits = Edits.value_or(EditList());
  F.offer(From.Written ? From.Written.getTemplateNameLoc() : F.location(),
          std::move(Padding));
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
  return !getsWorse(*Other.Op, Other.Values, After, Devices);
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
  std::map<Role, TileOrigin> Origins;
  for (const Operand &O : Wrong.Values.Operands)
    if (isTile(O.For))
      Origins[O.For] = originOf(&Wrong.argument(O.For));
  auto SharedWith = [&](Role Changing) {
    return RoleSet::where([&](Role Other) {
      return Origins.count(Other) &&
             Origins[Other].key() == Origins[Changing].key();
    });
  };

  Fix Advice;
  SourceLocation Place;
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
      const TileOrigin &From = Origins[Old.For];
      if (!isEditable(From) || ByOrigin[From.key()].IsTied)
        return false;
      if (!Changed.emplace(From.key(), New.Shape).second)
        continue;
      std::optional<EditList> Edits =
          editTile(From.Written, Old.Shape, New.Shape, Lib.dialect(), Context);
      if (!Edits)
        return false;
      if (Advice.Edits.empty())
        Place = From.Written.getTemplateNameLoc();
      if (Advice.Caveat.empty())
        Advice.Caveat = caveatAboutUses(From);
      llvm::append_range(Advice.Edits, *Edits);
    }
    for (const auto &[Change, Who] : Summary)
      Advice.Action += std::string(
          formatText("{} {} {}", Advice.Action.empty() ? "give" : ", and",
                     listMembers(Who, "and"), std::string_view(Change))
              .view());
    return keepsMemoryType(Wrong.Values, Repaired) &&
           keepsCalls(Changed, Wrong);
  };
  if (!repair(*Wrong.Op, Wrong.Values, *F.Broken, Devices, SharedWith, Accept))
    return;
  if (Advice.Caveat.empty())
    Advice.Caveat = "that the kernel still computes what you mean";
  F.offer(Place, std::move(Advice));
}

} // namespace tilelint::pto
