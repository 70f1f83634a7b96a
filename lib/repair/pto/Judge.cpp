// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "repair/pto/Judge.h"
#include "rules/pto/Check.h"

namespace tilelint::pto {

std::vector<Overload> overloadsOf(Dialect In, bool HasCubeLayouts,
                                  std::string_view Name) {
  std::vector<Overload> Result;
  if (In == Dialect::Ascend)
    return Result;
  for (const Spelling &Other : Spellings)
    if (Other.In == In && Other.Name == Name)
      Result.push_back({findSpecOperation(Other.Operation), Other.Order});
  if (const Operation *Op = findSpecOperation(Name))
    Result.push_back({Op, Op->Operands});
  for (Overload &Each : Result)
    if (!HasCubeLayouts &&
        std::count(Each.Order.begin(), Each.Order.end(), Role::Left) != 0)
      Each.Op = &spec::MatrixBeforeCube;
  return Result;
}

std::vector<Violation> judge(const Operation &Op, const Call &C,
                             const Machine &On) {
  std::vector<Violation> Faults;
  for (Target For : On.Targets)
    checkCall(Op, C, For,
              [&](const Violation &Fault) { Faults.push_back(Fault); });
  return Faults;
}

Verdict judge(const Tile &T, const Machine &On) {
  for (Target For : On.Targets)
    if (Verdict Fault = checkTile(T, For))
      return Fault;
  return std::nullopt;
}

} // namespace tilelint::pto
