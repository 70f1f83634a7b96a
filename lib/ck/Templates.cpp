// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/Templates.h"
#include "rules/ck/templates/RetiredConvFwd.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace tilelint::ck {

ArrayRef<const TemplateInfo *> allTemplates() {
  static const auto All = [] {
    SmallVector<const TemplateInfo *> Rows;
    append_range(Rows, make_pointer_range(ConvFwdTemplates));
    append_range(Rows, make_pointer_range(RetiredConvFwdTemplates));
    return Rows;
  }();
  return All;
}

SmallVector<const TemplateInfo *, 2> templatesNamed(StringRef Name) {
  if (size_t Scope = Name.rfind("::"); Scope != StringRef::npos)
    Name = Name.substr(Scope + 2);
  SmallVector<const TemplateInfo *, 2> Named;
  for (const TemplateInfo *Info : allTemplates())
    if (Name.trim() == StringRef(Info->Name))
      Named.push_back(Info);
  return Named;
}

const TemplateInfo *templateNamed(StringRef Name) {
  SmallVector<const TemplateInfo *, 2> Named = templatesNamed(Name);
  return Named.empty() ? nullptr : Named.front();
}

std::optional<Param> paramNamed(const TemplateInfo &Info, StringRef Name) {
  // A row has some fifty names, and `validate` reads rows by the thousand.
  static const auto ByName = [] {
    DenseMap<std::pair<const TemplateInfo *, StringRef>, Param> Map;
    for (const TemplateInfo *Each : allTemplates())
      for (Param P : Each->Parameters.members())
        Map[{Each, Each->nameOf(P)}] = P;
    return Map;
  }();
  auto Found = ByName.find({&Info, Name});
  return Found == ByName.end() ? std::nullopt : std::optional(Found->second);
}

SmallVector<Param, 64> paramsInOrder(const TemplateInfo &Info, Release CK) {
  SmallVector<Param, 64> Order;
  for (const Slot *Each : Info.Parameters.slots())
    if (CK.contains(Each->Since))
      Order.push_back(Each->Holds);
  return Order;
}

SmallVector<Param, 64> requiredParams(const TemplateInfo &Info) {
  SmallVector<Param, 64> Order;
  for (const Slot *Each : Info.Parameters.required())
    Order.push_back(Each->Holds);
  return Order;
}

} // namespace tilelint::ck
