// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/ast/Unjudged.h"
#include "ck/Library.h"
#include "ck/Templates.h"
#include "core/NearestName.h"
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
  if (Loc.isInvalid() || isImplementationFile(SM.getFilename(Loc)))
    return;
  StringRef Name = Id.Template->getName();
  if (isDeclaredUnder(*Id.Template, "ck_tile"))
    TU.Out.skipped(Loc, "there are no rules for CK Tile", Name);
  else if (isTuned(Id))
    TU.Out.skipped(
        Loc,
        templateNamed(Name)
            ? "this release of CK gives the template other parameters"
            : "there are no rules for this template of CK",
        Name);
}

static std::string describeGPUs(ArrayRef<std::string> Unknown) {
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

void countInstances(Inventory &All) {
  Reporter &Out = All.TU.Out;
  for (const WrittenList &Written : All.Found.all()) {
    std::vector<const Use *> Instances = Written.instances();
    for (const Use *U : Instances) {
      SourceLocation Loc = All.locationOf(Written, *U);
      Out.checked(Loc);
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
