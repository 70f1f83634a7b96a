// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cktile/fix/Edits.h"
#include "cktile/text/Description.h"
#include "core/origin/Variation.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace tilelint::cktile {

static SourceLocation textOf(const Origin &O) {
  return (O.Edited.isValid() ? O.Edited : O.Shown).getBegin();
}

Editor::Editor(Inventory &All, const NamedKernel &K)
    : All(All), K(K), Rules(All.judgeOfCompile()), Request{K.Set} {
  dropRepetitions();
  findSharers();
  FieldSet Inputs = inputsOfFormulas();
  for (Field F : written().given()) {
    const Origin &O = originOf(F);
    bool MovesFixedValue = false;
    for (Field Other : written().given() - F)
      if (textOf(O).isValid() && textOf(originOf(Other)) == textOf(O)) {
        Request.Tied[F].insert(Other);
        MovesFixedValue |= infoOf(Other).Cost == 0;
      }
    if (O.Editable != Origin::Access::Literal || Inputs.contains(F) ||
        MovesFixedValue)
      continue;
    Writable.insert(F);
    if (O.Caveat.empty() && !Borrowed.contains(F))
      Safe.insert(F);
  }
}

/// The epilogue mostly reads the config again, or asks the partitioner.
void Editor::dropRepetitions() {
  for (Field F : K.Set.given()) {
    std::optional<Field> Shared = infoOf(F).Follows;
    if (!Shared || infoOf(F).Cost == 0 || K.Set[F] != K.Set[*Shared])
      continue;
    const Origin &O = originOf(F);
    if (O.IsComputed ||
        (textOf(O).isValid() && textOf(O) == textOf(originOf(*Shared))))
      Request.Set.erase(F);
  }
}

/// A change of one of these would change another value too.
FieldSet Editor::inputsOfFormulas() const {
  llvm::DenseSet<SourceLocation> Mentioned;
  Definitions &Known = All.Walker.Known;
  for (Field F : written().given())
    if (const Origin &O = originOf(F);
        O.Editable != Origin::Access::Literal && infoOf(F).Holds > Kind::Layout)
      Known.walk(O.Value, O.Order, [&](Term Part, const Definition *Named) {
        if (const auto *Code = dyn_cast<const Stmt *>(Part);
            Code && Part != O.Value)
          Mentioned.insert(Code->getBeginLoc());
        return Named && (isa<FunctionDecl>(Named->Name) ||
                         Known.IsLibrary(*Named->Name))
                   ? Definitions::Next::Pass
                   : Definitions::Next::Enter;
      });
  FieldSet Inputs;
  for (Field F : written().given())
    if (Mentioned.contains(textOf(originOf(F))))
      Inputs.insert(F);
  return Inputs;
}

void Editor::findSharers() {
  llvm::SmallDenseMap<SourceLocation, FieldSet, 32> Own;
  for (Field F : K.Set.given())
    if (const Origin &O = originOf(F);
        infoOf(F).Cost > 0 && O.Editable == Origin::Access::Literal)
      Own[textOf(O)].insert(F);
  if (Own.empty())
    return;
  for (const NamedKernel &Other : All.Kernels) {
    Sharer Sharing{Other.Set, {}};
    for (Field F : &Other == &K ? FieldSet() : Other.Set.given()) {
      if (infoOf(F).Cost == 0)
        continue;
      const Origin &O = All.originOf(Other, F, /*IsForEdit=*/true);
      FieldSet Same = Own.lookup(textOf(O));
      if (Same.contains(F))
        Sharing.Shared.insert(F);
      else if (O.IsComputed && infoOf(F).Follows &&
               Other.Set[F] == Other.Set[infoOf(F).Follows.value_or(F)])
        Sharing.Set.erase(F);
      else
        Borrowed = Borrowed | Same;
    }
    if (Sharing.Shared.empty())
      continue;
    Request.Sharers.push_back(Sharing);
    Others.push_back(&Other);
  }
}

std::optional<Config> Editor::repair(const Config &Wanted, FieldSet Kept) {
  // What a user would rather change by hand than accept, in a repair's units.
  constexpr int Detour = 28;
  FieldSet JustChanged, Common = Borrowed;
  for (Field F : written().given()) {
    if (llvm::any_of(All.TU.Out.keptNames(), [&](StringRef Name) {
          return Name.equals_insensitive(nameOf(F));
        }))
      Kept.insert(F);
    if (originOf(F).Shown.isValid() && All.TU.Out.isChanged(originOf(F).Shown))
      JustChanged.insert(F);
  }
  for (const auto &[F, Tied] : Request.Tied)
    if (Tied.overlaps(Kept))
      Kept.insert(F);
  for (const Sharer &Other : Request.Sharers)
    if (!Rules.faultOf(Other.Set, /*WantsWords=*/false))
      Common = Common | Other.Shared;

  RepairRequest Asked = Request;
  for (Field F : written().differences(Wanted) & Wanted.given())
    Asked.Set = Request.with(Asked.Set, F, Wanted[F]);
  auto Search = [&](FieldSet Free) {
    Asked.Free = Free - Kept;
    return findRepair(Asked, Rules);
  };
  std::optional<Repair> Best = Search(written().given() - JustChanged);
  if (!Best && !JustChanged.empty())
    Best = Search(written().given() - std::exchange(JustChanged, {}));
  // Another kernel may have a fault of its own.
  if (!Best && !Asked.Sharers.empty()) {
    Asked.Sharers.clear();
    Best = Search(written().given());
  }
  if (!Best)
    return std::nullopt;
  for (FieldSet Free :
       {Safe - Common, Writable - Common, written().given() - Common}) {
    if ((Wanted.differences(Best->Result) & written().given()).within(Free))
      break;
    if (std::optional<Repair> Other = Search(Free - JustChanged);
        Other && Other->Cost <= Best->Cost + Detour)
      return Other->Result;
  }
  return Best->Result;
}

std::vector<Int> Editor::legalValues(Field F) const {
  std::vector<Int> Values = candidatesFor(written(), F);
  if (!llvm::is_contained(Values, written()[F]))
    Values.insert(llvm::lower_bound(Values, written()[F]), written()[F]);
  llvm::erase_if(Values, [&](Int Value) {
    return blamedFields(Request, Request.with(written(), F, Value), Rules)
        .has_value();
  });
  return Values;
}

Fix Editor::fixFor(const Config &Result) const {
  FieldSet Changed = written().differences(Result) & Result.given();
  Fix Change{listChanges(written(), Result)};
  std::map<SourceLocation, FixItHint> Edits;
  for (Field F : Changed &Writable) {
    const Origin &O = originOf(F);
    // An enumerator keeps its scope.
    StringRef Old = All.Walker.Source.text(O.Edited);
    size_t Scope = infoOf(F).Holds == Kind::Scheduler ? Old.rfind(':') + 1 : 0;
    Edits[textOf(O)] = FixItHint::CreateReplacement(
        O.Edited, Old.take_front(Scope).str() + display(F, Result[F]));
    if (Borrowed.contains(F))
      Change.Caveat = "the other kernels that take this value";
    else if (!O.Caveat.empty())
      Change.Caveat = O.Caveat;
  }
  if (Changed.within(Writable))
    llvm::append_range(Change.Edits, llvm::make_second_range(Edits));
  else
    Change.Caveat.clear();
  for (const Sharer &Other : Request.Sharers)
    if (Other.Shared.overlaps(Changed) &&
        (!Rules.faultOf(Other.Set, /*WantsWords=*/false) ||
         Rules.faultOf(Other.following(Result), /*WantsWords=*/false)))
      Change.Caveat = "the other kernels that take this value";
  // Another build may give the values that the repair relies on otherwise.
  for (Field F : written().given()) {
    Origin O = originOf(F);
    // What the library works out from a config is the same in each build.
    O.IsComputed = false;
    // Their arguments are the other fields.
    if (F == Pipeline || F == Epilogue)
      O.Value = nullptr;
    if (Change.Caveat.empty() && !Change.Edits.empty() && O.Shown.isValid() &&
        dependsOnBuild(O, All.Walker.Known, All.Walker.Text))
      Change.Caveat =
          "the builds in which " + nameOf(F).str() + " has another value";
  }
  FieldSet LaysOutWeights = {WarpTileN, WarpTileK};
  if (K.Set[PermuteN])
    LaysOutWeights = LaysOutWeights | FieldSet{TileN, WarpsN};
  if (Changed.overlaps(LaysOutWeights) &&
      (K.Set.pipeline().Traits.contains(Trait::Preshuffled) ||
       K.Set.family() == Family::Flatmm || K.Set[PermuteN]))
    Change.Caveat = "that the weights are shuffled for the new tile";
  return Change;
}

std::vector<const NamedKernel *>
Editor::alsoMended(const Config &Result) const {
  std::vector<const NamedKernel *> Mended;
  for (auto [Other, Sharing] : llvm::zip(Others, Request.Sharers))
    if (!Rules.faultOf(Sharing.following(Result), /*WantsWords=*/false))
      Mended.push_back(Other);
  return Mended;
}

} // namespace tilelint::cktile
