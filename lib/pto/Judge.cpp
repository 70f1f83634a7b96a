// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/Judge.h"
#include "rules/pto/CheckCall.h"

namespace tilelint::pto {

/// Linx lets a product leave out either scale, and end in the rows of all
/// processing elements together.
static void addVariants(Overload Full, std::vector<Overload> &Result) {
  for (RoleSet Omitted :
       {RoleSet(), RoleSet(Role::RightScale), RoleSet(Role::LeftScale),
        RoleSet{Role::LeftScale, Role::RightScale}}) {
    Roles Order;
    for (Role R : Full.Order)
      if (!Omitted.contains(R))
        Order.push(R);
    if (Order.size() + Omitted.size() == Full.Order.size())
      Result.push_back({Full.Op, Order + Roles{Role::Rows}, Since0587});
  }
}

std::vector<Overload> overloadsOf(Dialect API, bool HasCubeLayouts,
                                  std::string_view Name) {
  std::vector<Overload> Result;
  if (API == Dialect::Ascend) {
    for (const Table &Rows : AscendTables)
      for (const Operation &Op : Rows)
        if (Op.isNamed(Name))
          Result.push_back({&Op, Op.Operands});
    return Result;
  }
  for (const OperandOrder &Other : OperandOrders)
    if (Other.API == API && Other.Name == Name)
      Result.push_back({findSpecOperation(Other.Operation), Other.Order});
  const Operation *Op = findSpecOperation(Name);
  if (Op && !Op->isAddition())
    Result.push_back({Op, Op->Operands});
  else if (Op && API == Dialect::Linx)
    Result.push_back({Op, Op->Operands, Op->Targets});
  bool IsProduct =
      !Result.empty() && std::count(Result[0].Order.begin(),
                                    Result[0].Order.end(), Role::Left) != 0;
  if (IsProduct && HasCubeLayouts && API == Dialect::Linx)
    addVariants(Result.front(), Result);
  for (Overload &Each : Result) {
    if (IsProduct && !HasCubeLayouts)
      Each.Op = &spec::MatrixBeforeCube;
    Each.MayBeShared = Each.Op->MayBeShared;
  }
  return Result;
}

bool placesTile(std::string_view Name) {
  return std::any_of(std::begin(ascend::Placement), std::end(ascend::Placement),
                     [&](const Operation &Op) { return Op.isNamed(Name); });
}

/// Joins the verdicts of two targets.
static std::vector<Fault> merge(std::vector<Fault> First,
                                const std::vector<Fault> &Second,
                                bool BothMustRefuse) {
  if (BothMustRefuse && (First.empty() || Second.empty()))
    return {};
  std::vector<Fault> Shared;
  for (const Fault &New : Second) {
    auto Twin = std::find_if(First.begin(), First.end(), [&](const Fault &Old) {
      return Old.Broken == New.Broken && Old.Culprit == New.Culprit;
    });
    if (Twin == First.end()) {
      if (!BothMustRefuse)
        First.push_back(New);
      continue;
    }
    if (Twin->Complaint.view() != New.Complaint.view())
      Twin->Elsewhere = New;
    Shared.push_back(*Twin);
  }
  if (!BothMustRefuse)
    return First;
  // They refuse the call for different reasons.
  return Shared.empty() ? std::vector<Fault>{{Second.front(), First.front()}}
                        : Shared;
}

template <typename Verdicts>
static std::vector<Fault> onEachTarget(const Machine &Devices,
                                       Verdicts FaultsOn) {
  std::vector<Fault> Result;
  for (Target For : Devices.Targets) {
    if (For == Devices.Targets.front())
      Result = FaultsOn(For);
    else if (!Devices.IsUndecided || !Result.empty())
      Result = merge(std::move(Result), FaultsOn(For), Devices.IsUndecided);
  }
  return Result;
}

std::vector<Fault> judge(const Operation &Op, const Call &C,
                         const Machine &Devices) {
  return onEachTarget(Devices, [&](Target For) {
    std::vector<Fault> Faults;
    checkCall(Op, C, For,
              [&](const Violation &Found) { Faults.push_back({Found}); });
    return Faults;
  });
}

std::optional<std::pair<Role, Role>>
swapThatMends(const Operation &Op, const Call &C, const Machine &Devices) {
  RoleSet Blamed;
  bool MayHaveOtherCause = false;
  for (const Fault &Found : judge(Op, C, Devices)) {
    Blamed.insert(Found.Culprit);
    MayHaveOtherCause |=
        Found.Broken != &LocationRule && Found.Broken != &ShapeRule;
  }
  for (size_t I = 0; I < C.Operands.size(); ++I) {
    for (size_t J = I + 1; J < C.Operands.size(); ++J) {
      Role First = C.Operands[I].For, Second = C.Operands[J].For;
      // If one operand alone has a wrong type or layout, its declaration is a
      // likelier mistake than the order.
      if (!isTile(First) || !isTile(Second) ||
          (Blamed & RoleSet{First, Second}).size() <
              (MayHaveOtherCause ? 2 : 1))
        continue;
      Call Swapped = C;
      std::swap(Swapped.Operands[I], Swapped.Operands[J]);
      std::swap(Swapped.Operands[I].For, Swapped.Operands[J].For);
      if (judge(Op, Swapped, Devices).empty())
        return std::pair(First, Second);
    }
  }
  return std::nullopt;
}

std::optional<Fault> judge(const Tile &T, const Machine &Devices) {
  std::vector<Fault> Faults = onEachTarget(Devices, [&](Target For) {
    Verdict Found = checkTile(T, For);
    return Found ? std::vector<Fault>{{*Found}} : std::vector<Fault>();
  });
  return Faults.empty() ? std::nullopt : std::optional(Faults.front());
}

} // namespace tilelint::pto
