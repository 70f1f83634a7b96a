// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/Templates.h"
#include "core/NearestName.h"
#include "rules/ck/problem/Fit.h"
#include "rules/ck/templates/ConvBwd.h"
#include "rules/ck/templates/PipelinedGemm.h"
#include "rules/ck/templates/RdnaGemm.h"
#include "rules/ck/templates/RetiredConvFwd.h"
#include "rules/ck/templates/ScaledGemm.h"
#include "rules/ck/templates/XdlGemm.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace tilelint::ck {

ArrayRef<const TemplateInfo *> allTemplates() {
  static const auto All = [] {
    SmallVector<const TemplateInfo *> Rows;
    for (Span<TemplateInfo> Table : std::initializer_list<Span<TemplateInfo>>{
             ConvFwdTemplates, RetiredConvFwdTemplates, runs::XdlGemmTemplates,
             runs::PipelinedGemmTemplates, runs::ScaledGemmTemplates,
             runs::RdnaGemmTemplates, runs::ConvBwdTemplates})
      append_range(Rows, make_pointer_range(Table));
    return Rows;
  }();
  return All;
}

template <typename T>
static std::vector<const T *>
rulesOfAll(Span<const T *> (*RulesOf)(const TemplateInfo &)) {
  SetVector<const T *, std::vector<const T *>> All;
  const T *const *Previous = nullptr;
  for (const TemplateInfo *Info : allTemplates())
    if (Span<const T *> Own = RulesOf(*Info);
        std::exchange(Previous, Own.begin()) != Own.begin())
      for (const auto *Each : Own)
        All.insert(Each);
  return All.takeVector();
}

ArrayRef<const ArgumentRule *> allArgumentRules() {
  static const auto All = rulesOfAll(argumentRulesOf);
  return All;
}

ArrayRef<const ProblemRule *> allProblemRules() {
  static const auto All = rulesOfAll(problemRulesOf);
  return All;
}

Family familyOf(const TemplateInfo &Info) {
  if (Info.has(Trait::Gemm))
    return Family::Gemm;
  if (Info.has(Trait::Contraction))
    return Family::Contraction;
  if (Info.has(Trait::BackwardData))
    return Family::BackwardData;
  if (Info.has(Trait::BackwardWeight))
    return Family::BackwardWeight;
  return Info.has(Trait::PlainConvFwd) ? Family::PlainConvFwd : Family::ConvFwd;
}

StringRef nameOf(Family Kin) {
  constexpr StringRef Names[] = {"grouped forward convolution",
                                 "ungrouped forward convolution",
                                 "backward-data convolution",
                                 "backward-weight convolution",
                                 "GEMM",
                                 "contraction"};
  return Names[static_cast<int>(Kin)];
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

Error unknownTemplate(StringRef Name) {
  SmallVector<StringRef> Valid;
  for (const TemplateInfo *Info : allTemplates())
    if (!Info->has(Trait::Retired))
      Valid.push_back(Info->Name);
  return unknownName("template", Name, Valid,
                     "`tilelint templates` lists them");
}

std::optional<Param> paramNamed(const TemplateInfo &Info, StringRef Name) {
  // A row has some fifty names, and `validate` reads rows by the thousand. A
  // compile names few templates, so it pays only for those.
  thread_local DenseMap<const TemplateInfo *, DenseMap<StringRef, Param>> Known;
  DenseMap<StringRef, Param> &ByName = Known[&Info];
  if (ByName.empty())
    for (const Slot *Each : Info.Parameters.slots()) {
      ByName[Each->Name.empty() ? infoOf(Each->Holds).Name : Each->Name] =
          Each->Holds;
      if (!Each->FormerName.empty())
        ByName[Each->FormerName] = Each->Holds;
    }
  auto Found = ByName.find(Name);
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
