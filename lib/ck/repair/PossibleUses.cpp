// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/repair/PossibleUses.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"

namespace tilelint::ck {
namespace {

/// Values that go together, such as the three layouts of a convolution.
using Choice = llvm::SmallVector<std::pair<Param, Value>, 5>;
/// The commonest comes first.
using Choices = llvm::SmallVector<Choice, 0>;

} // namespace

static bool isUnknown(const Instance &Row, Param P) {
  return Row.info().has(P) && !Row[P].isKnown() && !Row[P].isOmitted();
}

static Choices tagsOf(Param P, std::initializer_list<Int> Tags) {
  Choices All;
  for (Int Tag : Tags)
    All.push_back({{P, Value::of(Tag)}});
  return All;
}

static Choices enumeratorChoices(Param P, Int Commonest) {
  Choices All = tagsOf(P, {Commonest});
  for (Int Tag = 1; Tag < tagCount(kindOf(P)); ++Tag)
    if (Tag != Commonest)
      All.push_back({{P, Value::of(Tag)}});
  return All;
}

static Choices convolutionLayouts(const Instance &Row) {
  using L = LayoutKind;
  static constexpr L Families[][3] = {
      {L::NHWGC, L::GKYXC, L::NHWGK}, {L::GNHWC, L::GKYXC, L::GNHWK},
      {L::NGCHW, L::GKYXC, L::NGKHW}, {L::NGCHW, L::GKCYX, L::NGKHW},
      {L::NHWGC, L::GKYXC, L::NGKHW}, {L::NGCHW, L::GKYXC, L::NHWGK}};
  Reader R(Row, {});
  const Param Tensors[] = {inputLayout(R), weightLayout(R), outputLayout(R)};
  Int Rank = R.has(Trait::Only3D) ? 3 : 2;
  for (Param P : {Tensors[0], Tensors[2]})
    if (Row[P].isKnown() && Row[P][0] != 0)
      Rank = Layout::fromTag(Row[P][0]).Rank;
  if (Int Given = Row[Param::NDimSpatial][0]; Given >= 1 && Given <= 3)
    Rank = Given;
  Choices All;
  for (const auto &Kinds : Families) {
    Choice &Next =
        All.emplace_back(Choice{{Param::NDimSpatial, Value::of(Rank)}});
    for (auto [P, OfTensor] : llvm::zip(Tensors, Kinds))
      Next.emplace_back(P, Value::of(Layout{OfTensor, Rank}.tag()));
  }
  return All;
}

/// Types stay unknown: there are too many mixtures to try them all.
static std::vector<Choices> openChoices(const Instance &Row) {
  std::vector<Choices> All;
  const TemplateInfo &Info = Row.info();
  constexpr Param Layouts[] = {Param::ALayout, Param::BLayout, Param::ELayout};
  auto IsOpen = [&](Param P) { return isUnknown(Row, P); };
  if (!Info.has(Trait::Gemm) &&
      (IsOpen(Param::NDimSpatial) || llvm::any_of(Layouts, IsOpen)))
    All.push_back(convolutionLayouts(Row));
  for (Param P : Layouts)
    if (Info.has(Trait::Gemm) && IsOpen(P) &&
        (P == Param::ELayout || !Info.has(Trait::TakesTuples)))
      All.push_back(tagsOf(P, {Layout{LayoutKind::RowMajor, 1}.tag(),
                               Layout{LayoutKind::ColumnMajor, 1}.tag()}));
  if (IsOpen(Param::ConvSpec))
    All.push_back(enumeratorChoices(Param::ConvSpec,
                                    static_cast<Int>(ConvSpec::Default)));
  if (IsOpen(Param::GemmSpec))
    All.push_back(enumeratorChoices(Param::GemmSpec,
                                    static_cast<Int>(GemmSpec::Default)));
  if (IsOpen(Param::Scheduler))
    All.push_back(enumeratorChoices(Param::Scheduler,
                                    static_cast<Int>(Scheduler::Intrawave)));
  if (IsOpen(Param::CDEOperation))
    All.push_back(
        tagsOf(Param::CDEOperation, {static_cast<Int>(Operation::PassThrough),
                                     static_cast<Int>(Operation::Other)}));
  return All;
}

/// Returns whether \p Test holds for some use. It stops at the first.
static bool anyUse(const Instance &Row, llvm::ArrayRef<Choices> Open,
                   llvm::function_ref<bool(const Instance &)> Test) {
  if (Open.empty())
    return Test(Row);
  return llvm::any_of(Open.back(), [&](const Choice &Values) {
    Instance Use = Row;
    for (const auto &[P, V] : Values)
      if (isUnknown(Row, P))
        Use[P] = V;
    return anyUse(Use, Open.drop_back(), Test);
  });
}

std::vector<Instance> likelyUses(const Instance &Row, const Setting &Build) {
  std::vector<Choices> Open = openChoices(Row);
  std::vector<Instance> Likely;
  size_t Fewest = SIZE_MAX;
  if (!Open.empty())
    anyUse(Row, Open, [&](const Instance &Use) {
      Verdict Found = judge(Use, Build);
      if (Found.size() > Fewest || llvm::any_of(Found, [&](const Violation &V) {
            return isUnknown(Row, V.Suspect);
          }))
        return false;
      if (std::exchange(Fewest, Found.size()) != Found.size())
        Likely.clear();
      Likely.push_back(Use);
      return false;
    });
  return Likely;
}

Instance representativeOf(const Instance &Row, const Setting &Build) {
  std::vector<Choices> Open = openChoices(Row);
  auto IsLegal = [&](const Instance &Use) { return judge(Use, Build).empty(); };
  if (Open.empty() || !IsLegal(Row) || anyUse(Row, Open, IsLegal))
    return Row;
  std::vector<Instance> Likely = likelyUses(Row, Build);
  return Likely.empty() ? Row : Likely.front();
}

} // namespace tilelint::ck
