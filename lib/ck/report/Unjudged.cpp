// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/report/Unjudged.h"
#include "ck/Library.h"
#include "ck/Templates.h"
#include "ck/release/Implementation.h"
#include "ck/repair/Porting.h"
#include "core/NearestName.h"
#include "core/origin/Variation.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace tilelint::ck {

/// The first number in \p Id, which may lie inside its type arguments.
static SourceLocation firstNumber(const TemplateId &Id) {
  if (Id.anchor().isValid())
    return Id.anchor();
  for (const TemplateArgument &Arg : Id.Written)
    if (Arg.getKind() == TemplateArgument::Type)
      if (const auto *Inner =
              Arg.getAsType()->getAs<TemplateSpecializationType>())
        if (SourceLocation Loc =
                firstNumber({nullptr, Inner->template_arguments()});
            Loc.isValid())
          return Loc;
  return {};
}

/// Whether \p Id gives a value to a parameter that sizes the work of a block.
/// CK's interfaces have no such parameter, and a trait gives no value.
static bool isTuned(const TemplateId &Id) {
  for (auto [Position, Parameter] :
       llvm::enumerate(*Id.Template->getTemplateParameters())) {
    StringRef Name = Parameter->getName();
    if ((Name == "BlockSize" || Name.contains("PerBlock") ||
         Name.contains("PerThread")) &&
        (Id.Specialization ||
         (Position < Id.Written.size() && !Id.Written[Position].isDependent())))
      return true;
  }
  return false;
}

static void countOther(const TemplateId &Id, const Unit &TU) {
  const SourceManager &SM = TU.Context.getSourceManager();
  SourceLocation Loc = SM.getFileLoc(firstNumber(Id));
  if (Loc.isInvalid() || isImplementation(SM.getFileID(Loc), SM))
    return;
  StringRef Name = Id.Template->getName();
  if (isTuned(Id))
    TU.Out.skipped(
        Loc,
        templateNamed(Name)
            ? "this release of CK gives the template other parameters"
            : "there are no rules for this template of CK",
        Name);
}

std::string describeGPUs(ArrayRef<std::string> Unknown) {
  std::vector<StringRef> Known(ckLibrary().Targets.begin(),
                               ckLibrary().Targets.end());
  std::vector<std::string> Parts;
  for (const std::string &Name : Unknown) {
    StringRef Nearest = nearestName(Name, Known);
    Parts.push_back(
        Nearest.empty() ? Name : Name + ", nearest known " + Nearest.str());
  }
  return llvm::join(Parts, "; ");
}

/// The first argument that a host pass cannot judge, or an empty string.
static StringRef argumentOfGPU(const WrittenList &Written, const Use &U,
                               Inventory &All) {
  if (!All.build().isDevicePass())
    for (Param P : U.Set.params())
      // Tracing each layout to the use of its table would cost too much.
      if (U.Set[P].isKnown() &&
          (isTuning(P) || Written.Uses.front()->Set[P].isKnown()) &&
          dependsOnGPU(All.Traced.placeOf(U, P), All.Names, All.Text))
        return U.Set.info().nameOf(P);
  return "";
}

/// Says which arguments keep some rules silent, if any do.
static void countUnknownArguments(const Instance &Set, SourceLocation Loc,
                                  Reporter &Out) {
  for (Param P : Set.params() - Set.info().Ignored) {
    StringRef Name = Set.info().nameOf(P);
    bool IsOfTensor = P < Param::AOperation && (kindOf(P) == Kind::DataType ||
                                                kindOf(P) == Kind::Layout);
    if (isSize(P) && !Set[P].isKnown() && !Set[P].isOmitted())
      return Out.skipped(
          {Loc, "some of its tuning depends on a template that is never used",
           Name.str(), /*IsPartial=*/true});
    if (IsOfTensor && Set[P].isKnown() && llvm::is_contained(Set[P], 0))
      return Out.skipped({Loc,
                          "some rules need a type or layout that they know",
                          Name.str(), /*IsPartial=*/true});
  }
}

/// A row of a list may lack a kernel for some GPU, which is no finding.
static void countKernels(const Instance &Set, SourceLocation Loc,
                         Inventory &All) {
  Setting Build = All.build().settingOfCompile(Set, /*IsListed=*/false);
  TargetSet Named = Build.WholeList - OtherTargets;
  if (Named.empty() || !All.build().verdictOn(Set, /*IsListed=*/true).empty())
    return;
  TargetSet Running = gpusRunning(usesToTry(Set, Build), Build);
  for (Target GPU : Named)
    All.TU.Out.runs(Loc, infoOf(GPU).Name, Running.contains(GPU));
}

void countInstances(Inventory &All) {
  Reporter &Out = All.TU.Out;
  for (const WrittenList &Written : All.Found.all()) {
    std::vector<const Use *> Instances = Written.instances();
    for (const Use *U : Instances) {
      SourceLocation Loc = All.locationOf(Written, *U);
      if (StringRef Name = argumentOfGPU(Written, *U, All); !Name.empty()) {
        Out.skipped(Loc,
                    "an argument depends on the GPU, and there is no "
                    "device pass that sees it",
                    Name);
        continue;
      }
      Out.checked(Loc);
      if (All.Uses.isListed(Written))
        countKernels(U->Set, Loc, All);
      countUnknownArguments(U->Set, Loc, Out);
      if (ArrayRef<std::string> GPUs = All.build().unknownGPUs(); !GPUs.empty())
        Out.skipped(
            {Loc, "the rules on LDS, waves and instructions need a known GPU",
             describeGPUs(GPUs), /*IsPartial=*/true});
    }
    // A list of nothing but parameters, such as a trait's, is no instance.
    if (const Use &General = *Written.Uses.front();
        Instances.empty() && General.Set[Param::AK1].isKnown())
      Out.skipped(All.locationOf(Written, General),
                  "its tuning depends on a template that is never used");
  }
  for (const TemplateId &Id : All.Found.others())
    countOther(Id, All.TU);
}

} // namespace tilelint::ck
