// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cktile/report/Finder.h"
#include "ck/release/Implementation.h"
#include "ck/report/Unjudged.h"
#include "cktile/fix/Edits.h"
#include "cktile/text/Description.h"
#include "core/ast/HeldErrors.h"
#include "core/ast/Names.h"
#include "core/origin/Variation.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace tilelint::cktile {
namespace {

class TileFinder : public Finder {
public:
  explicit TileFinder(const Unit &TU) : TU(TU) {}

  /// A fix needs the whole file, and CK's errors would bury the finding.
  void parsed(Decl &) override {
    if (!IsWatching && isDeclared() && !TU.Out.options().failFast())
      Errors = HeldErrors::install(TU.Context.getDiagnostics());
    IsWatching = IsWatching || isDeclared();
  }

  bool needsInstantiations() const override {
    return TU.Out.options().failFast() && isDeclared();
  }

  void instantiating(Decl &D) override {
    if (const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(&D);
        Class && TU.Out.options().failFast() &&
        tagNamed(Kind::Kernel, Class->getName()))
      checkNew(/*IsLast=*/false);
  }

  void finish() override {
    if (!isDeclared())
      return;
    if (!Errors)
      return checkNew(/*IsLast=*/true);
    Errors->overtake([this] { checkNew(/*IsLast=*/true); });
    Errors->release();
  }

private:
  bool isDeclared() const {
    return IsWatching || lookUp(TU.Context, "", "ck_tile");
  }
  void checkNew(bool IsLast);
  bool dependsOnGPU(const NamedKernel &K);
  void report(const NamedKernel &K, Violation V);
  void count(const NamedKernel &K, const Judge &Rules);

  const Unit &TU;
  std::unique_ptr<Inventory> All;
  size_t NumChecked = 0;
  /// The repair of an earlier finding is for these too.
  llvm::DenseSet<const NamedKernel *> Covered;
  std::unique_ptr<HeldErrors> Errors;
  bool IsWatching = false;
};

} // namespace

bool TileFinder::dependsOnGPU(const NamedKernel &K) {
  if (!All->GPUs.IsDevicePass)
    for (Field F : K.Set.given())
      if (const Origin &O = All->originOf(K, F);
          infoOf(F).Cost > 0 && O.Shown.isValid() &&
          tilelint::dependsOnGPU(O, All->Walker.Known, All->Walker.Text))
        return true;
  return false;
}

void TileFinder::checkNew(bool IsLast) {
  if (!All)
    All = std::make_unique<Inventory>(TU);
  All->scan(IsLast);
  Judge Rules = All->judgeOfPass(), Whole = All->judgeOfCompile(),
        Anywhere(All->CK, TU.Out.options(), {});
  for (; NumChecked < All->Kernels.size(); ++NumChecked) {
    const NamedKernel &K = All->Kernels[NumChecked];
    std::optional<Violation> V = Rules.faultOf(K.Set);
    // A host pass also sees the kernels of other GPUs. Any other fault it words
    // as a device pass does, so that it is one finding.
    if (V && dependsOnGPU(K))
      V = Anywhere.faultOf(K.Set);
    else if (std::optional<Violation> Same =
                 V && Rules.GPUs.empty() ? Whole.faultOf(K.Set) : std::nullopt)
      V = Same;
    if (V && !Covered.contains(&K))
      report(K, *V);
    if (!V && TU.Out.wantsLegalUses() && !Whole.faultOf(K.Set))
      TU.Out.legal(All->locationOf(K), K.Set.hash());
    if (TU.Out.wantsCounts())
      count(K, Rules);
  }
  if (!IsLast || !TU.Out.wantsCounts())
    return;
  const SourceManager &SM = TU.Context.getSourceManager();
  for (const TemplateId &Id : All->Others)
    if (SourceLocation Loc = All->nameOf(Id);
        Loc.isValid() && !ck::isImplementation(SM.getFileID(Loc), SM))
      TU.Out.skipped(Loc, "there are no rules for this kernel of CK Tile",
                     Id.Template->getName());
}

void TileFinder::count(const NamedKernel &K, const Judge &Rules) {
  SourceLocation Loc = All->locationOf(K);
  if (Loc.isInvalid())
    return;
  if (!Rules.obstacle().empty())
    return TU.Out.skipped(Loc, Rules.obstacle(),
                          ck::describeGPUs(All->GPUs.UnknownGPUs));
  TU.Out.checked(Loc);
  if (FieldSet Unknown = Rules.unjudged(K.Set); !Unknown.empty())
    TU.Out.skipped({Loc,
                    "some rules of CK Tile need a pipeline, epilogue or type "
                    "that they know",
                    Unknown.contains(Pipeline) && K.PipelineClass
                        ? cast<NamedDecl>(K.PipelineClass)->getNameAsString()
                        : nameOf(Unknown.front()).str(),
                    /*IsPartial=*/true});
}

void TileFinder::report(const NamedKernel &K, Violation V) {
  Editor Text(*All, K);
  // Without its repetitions, the config is at fault where it is written.
  if (std::optional<Violation> Own =
          Judge(All->CK, TU.Out.options(), V.GPU).faultOf(Text.written());
      Own && Own->Broken == V.Broken)
    V = *Own;
  std::optional<Config> Result = Text.repair(Text.written());
  FieldSet Changed = Result ? Text.written().differences(*Result) : FieldSet();
  Field Subject = [&] {
    for (FieldSet Choices :
         {Changed & V.Suspect, Changed & V.Reads, FieldSet(V.Suspect), V.Reads})
      for (Field F : Choices)
        if (All->originOf(K, F).Shown.isValid())
          return F;
    return V.Suspect;
  }();

  const Origin &O = All->originOf(K, Subject);
  SourceLocation Name = All->nameOf(K.Id);
  Finding F{V.Broken,
            O.Shown.isValid() ? O.Shown : CharSourceRange::getTokenRange(Name),
            V.Message,
            {},
            {},
            O.Enclosing};
  F.Enclosing.push_back(Name);
  F.Values = summarize(K.Set);
  if (F.location().isInvalid() || !TU.Out.wants(F))
    return;
  F.Notes.push_back({F.location(), describeEffect(V)});
  F.Notes.push_back({Name.isValid() ? Name : F.location(), "in " + F.Values});
  if (Result && !Changed.empty()) {
    Fix Change = Text.fixFor(*Result);
    if (V.Happens == NoKernel)
      Change.Caveat = "the other GPUs that this is built for";
    bool IsApplied = !Change.Edits.empty() && Change.safety() == Safety::Safe;
    Change.Action.insert(0, IsApplied ? "the fix changes "
                                      : "to repair it, change ");
    SourceLocation Where = IsApplied || Change.Edits.empty()
                               ? F.location()
                               : Change.Edits.front().RemoveRange.getBegin();
    F.offer(Where, std::move(Change));
    for (const NamedKernel *Other : Text.alsoMended(*Result))
      Covered.insert(Other);
  }
  TU.Out.report(F);
}

std::unique_ptr<Finder> createFinder(const Unit &TU) {
  return std::make_unique<TileFinder>(TU);
}

} // namespace tilelint::cktile
