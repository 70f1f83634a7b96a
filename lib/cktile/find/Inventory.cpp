// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cktile/find/Inventory.h"
#include "ck/release/Implementation.h"
#include "core/ast/Names.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace tilelint::cktile {

Inventory::Inventory(const Unit &TU)
    : TU(TU), GPUs(TU), Walker(TU, ck::isLibraryCode) {}

namespace {
enum class Role : std::uint8_t { None, Choice, MainLoop, Launched };
} // namespace

static Role roleOf(const TemplateDecl &Template) {
  StringRef Name = Template.getName();
  if (Name == "conditional" || Name == "conditional_t")
    return Role::Choice;
  const auto *Class = dyn_cast<ClassTemplateDecl>(&Template);
  if (!Class || !isDeclaredUnder(*Class, "ck_tile") ||
      !ck::isLibraryCode(*Class))
    return Role::None;
  if (tagNamed(Kind::Pipeline, Name))
    return Role::MainLoop;
  const CXXRecordDecl *Pattern = Class->getTemplatedDecl()->getDefinition();
  auto HasFunction = [&](StringRef Member) {
    return Pattern &&
           Pattern->lookup(&Class->getASTContext().Idents.get(Member))
               .find_first<CXXMethodDecl>();
  };
  return tagNamed(Kind::Kernel, Name) || Name.ends_with("Kernel") ||
                 HasFunction("BlockSize")
             ? Role::Launched
             : Role::None;
}

/// One kernel of the library may build on another.
bool Inventory::isPassedOnByLibrary(const TemplateId &Id) const {
  return llvm::any_of(Id.Written, [&](const TemplateArgument &Each) {
    std::optional<Definition> Named = definitionOf(termOf(Each));
    const Decl *Owner = !Named ? nullptr
                        : Named->Parameter
                            ? Named->Parameter->Owner
                            : cast<Decl>(Named->Name->getDeclContext());
    const auto *Class =
        dyn_cast_or_null<ClassTemplateSpecializationDecl>(Owner);
    return Class && roleOf(*Class->getSpecializedTemplate()) != Role::None;
  });
}

void Inventory::add(const TemplateId &Id) {
  if (isPassedOnByLibrary(Id))
    return;
  std::optional<Reading> Read = readKernel(*Id.Specialization);
  if (!Read)
    return Others.push_back(Id);
  Taken.insert(Read->PipelineClass);
  Kernels.push_back({*Read, Id});
}

static bool isInstantiated(const TemplateId &Id) {
  return Id.Specialization->getPointOfInstantiation().isValid();
}

void Inventory::scan(bool IsLast) {
  if (!lookUp(TU.Context, "", "ck_tile"))
    return;
  llvm::DenseMap<const TemplateDecl *, Role> Roles;
  llvm::DenseSet<const Decl *> Offered;
  std::vector<TemplateId> New;
  Ids.forEachNew([&](const TemplateDecl &Template, unsigned Order) {
    auto [Entry, IsNew] = Roles.try_emplace(&Template);
    if (IsNew)
      Entry->second = roleOf(Template);
    Role Played = Entry->second;
    bool Chooses = Played == Role::Choice && !New.empty();
    const auto *T = static_cast<const TemplateSpecializationType *>(
        TU.Context.getTypes()[Order]);
    if ((!Chooses && Played < Role::MainLoop) || T->isDependentType())
      return;
    if (Chooses) {
      for (const TemplateArgument &Each : T->template_arguments())
        if (Each.getKind() == TemplateArgument::Type &&
            !TU.Context.hasSameType(Each.getAsType(), QualType(T, 0)))
          Offered.insert(Each.getAsType()->getAsCXXRecordDecl());
    } else if (std::optional<TemplateId> Id = asTemplateId(*T, Order);
               Id && Id->Specialization &&
               !Id->Specialization->isExplicitSpecialization()) {
      (Played == Role::Launched ? New : Pipelines).push_back(*Id);
    }
  });
  // Both branches of a conditional are named, though only one is meant.
  for (const TemplateId &Id : New)
    if (isInstantiated(Id) || !Offered.contains(Id.Specialization))
      add(Id);
  if (IsLast) {
    // After an error, Clang may never come to the kernel.
    for (const TemplateId &Id : std::exchange(Pipelines, {}))
      if (isInstantiated(Id) &&
          !Taken.contains(Id.Specialization->getCanonicalDecl()))
        add(Id);
    Walker.finish();
    Traced.clear();
  }
  if (!Kernels.empty())
    CK = readRelease(TU.Context);
}

const Origin &Inventory::originOf(const NamedKernel &K, Field F,
                                  bool IsForEdit) {
  auto [Entry, IsNew] = Traced.try_emplace({&K, F, IsForEdit});
  Origin &O = Entry->second;
  if (!IsNew)
    return O;
  if (auto Path = K.Paths.find(F);
      Path != K.Paths.end() && !Path->second.empty()) {
    ArrayRef<Selector> Steps = Path->second;
    O = Walker.trace({K.Id, Steps.back().Index, infoOf(F).Cost > 0, IsForEdit,
                      /*Route=*/{}, Steps.drop_back(), /*IsOfConfig=*/true});
  }
  const SourceManager &SM = TU.Context.getSourceManager();
  if (SourceLocation Loc = O.Shown.getBegin();
      Loc.isInvalid() || SM.isInSystemHeader(Loc) ||
      ck::isImplementation(SM.getFileID(Loc), SM)) {
    O = {};
    O.limit(Origin::Access::Locked);
  } else if (O.Edited.isValid() && O.Caveat.empty() &&
             Walker.Text.mayHaveOtherIncluders(O.Edited.getBegin())) {
    O.Caveat = "the other files that include this header";
  }
  return O;
}

SourceLocation Inventory::nameOf(TemplateId Id) {
  const SourceManager &SM = TU.Context.getSourceManager();
  if (Id.anchor().isValid()) {
    SourceLocation Name = Walker.Source.nameOf(Id);
    return Name.isValid() ? Name : SM.getFileLoc(Id.anchor());
  }
  return SM.getFileLoc(Walker.Known.Uses.locate(Id)
                           ? Id.Name
                           : Id.Specialization->getPointOfInstantiation());
}

SourceLocation Inventory::locationOf(const NamedKernel &K) {
  SourceLocation Loc =
      originOf(K, K.Set.has(TileM) ? TileM : TileM0).Shown.getBegin();
  return Loc.isValid() ? Loc : nameOf(K.Id);
}

std::vector<const NamedKernel *>
Inventory::select(std::optional<unsigned> Line) {
  const SourceManager &SM = TU.Context.getSourceManager();
  auto IsOnLine = [&](SourceLocation Loc) {
    return Loc.isValid() && SM.isWrittenInMainFile(Loc) &&
           SM.getSpellingLineNumber(Loc) == Line;
  };
  auto Covers = [&](const NamedKernel &K) {
    for (Field F : K.Set.given())
      if (const Origin &O = originOf(K, F);
          IsOnLine(O.Shown.getBegin()) || llvm::any_of(O.Enclosing, IsOnLine))
        return true;
    return IsOnLine(nameOf(K.Id));
  };
  std::vector<const NamedKernel *> Found;
  for (const NamedKernel &K : Kernels)
    if ((!Line || Covers(K)) &&
        llvm::none_of(Found, [&](const NamedKernel *Other) {
          return Other->Set.differences(K.Set).empty() &&
                 locationOf(*Other) == locationOf(K);
        }))
      Found.push_back(&K);
  return Found;
}

Judge Inventory::judgeOfPass() const {
  ck::TargetSet Own = GPUs.Configured;
  // The device passes report their own faults.
  if (GPUs.DevicePassesRun)
    Own = {};
  else if (Own.empty() || Own.overlaps(GPUs.OfThisPass))
    Own = GPUs.OfThisPass;
  return {CK, TU.Out.options(), Own, GPUs.Configured | GPUs.OfCompile};
}

Judge Inventory::judgeOfCompile() const {
  return {CK, TU.Out.options(),
          GPUs.Configured.empty() ? GPUs.OfCompile : GPUs.Configured};
}

} // namespace tilelint::cktile
