// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/sync/Recorder.h"
#include "pto/sync/Accesses.h"
#include "rules/pto/ascend/Memory.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace tilelint::pto {

StringRef enumeratorGivenTo(const FunctionDecl &Function,
                            StringRef Enumeration) {
  if (const TemplateArgumentList *Given =
          Function.getTemplateSpecializationArgs())
    for (const TemplateArgument &Argument : Given->asArray())
      if (Argument.getKind() == TemplateArgument::Integral)
        if (const TagDecl *Type = Argument.getIntegralType()->getAsTagDecl();
            Type && Type->getName().ends_with(Enumeration))
          return enumeratorName(Argument);
  return {};
}

Known constantOf(const CXXRecordDecl &Class, StringRef Name) {
  if (!Class.hasDefinition())
    return std::nullopt;
  if (const auto *Member = Class.getDefinition()
                               ->lookup(&Class.getASTContext().Idents.get(Name))
                               .find_first<VarDecl>()) {
    const VarDecl *Definition = nullptr;
    const APValue *Held = Member->getAnyInitializer(Definition)
                              ? Definition->evaluateValue()
                              : nullptr;
    return Held && Held->isInt() ? Held->getInt().tryExtValue() : std::nullopt;
  }
  for (const CXXBaseSpecifier &Base : Class.bases())
    if (Known Found = constantOf(*Base.getType()->getAsCXXRecordDecl(), Name))
      return Found;
  return std::nullopt;
}

Recorder::Recorder(Kernels &All)
    : All(All), Run(All.Run), Targets(All.Lib.machine().Targets) {
  auto NumberOf = [&](StringRef Name) -> Known {
    const auto *Named = dyn_cast_or_null<EnumConstantDecl>(
        lookUp(All.Code.Root->getASTContext(), "", "PIPE_" + Name.str()));
    return Named ? Named->getInitVal().tryExtValue() : std::nullopt;
  };
  for (Pipe P : ascend::PipeSet::all())
    if (Known Number = NumberOf(name(P)))
      Pipes[*Number] = P;
  AllPipes = NumberOf("ALL");
  All.add(*this);
}

/// The caller of a function that is no kernel may have ordered anything.
void Recorder::start() {
  const FunctionDecl &Root = *Run.frame().Function;
  Present.reset();
  if (!Run.search() || !isKernel(Root) || All.Lib.placesTilesItself() ||
      All.Lib.mayLackStatements())
    return;
  Present = {&Root, All.Lib.core(), Targets};
  Chains.clear();
  Fifos.clear();
  Events = 0;
  IsPhased = UsesTiles = PlacesTiles = false;
}

void Recorder::finish(flow::Ending How) {
  if (!Present || How == flow::Ending::Withdrawn ||
      How == flow::Ending::Trapped || (UsesTiles && !PlacesTiles))
    return Present.reset();
  const flow::Search &Inputs = *Run.search();
  Present->HasReturned = How == flow::Ending::Returned;
  Present->HasGuessed = Inputs.hasGuessed();
  Present->HasSkippedLoop = Inputs.hasSkippedLoop();
  Present->GuessesTrue = Inputs.guessesTrue();
  Present->Passes = Inputs.wantedPasses();
  Present->Witness = Inputs.witness();
  OnTrace(std::move(*Present));
  Present.reset();
}

const Spot *Recorder::spotOf(const Stmt &Written) {
  auto Within = [&](const auto &Self, const flow::Frame &Active,
                    const Stmt &E) -> const Spot * {
    const Spot *Caller = Chains.lookup(Active.Locals);
    if (!Caller && Active.Caller)
      Chains[Active.Locals] = Caller = Self(Self, *Active.Caller, *Active.Call);
    return &Spots.try_emplace({Caller, &E}, Spot{&E, Active.Function, Caller})
                .first->second;
  };
  return Within(Within, Run.frame(), Written);
}

void Recorder::begin(const Stmt &Call, StringRef Name) {
  Here = spotOf(Call);
  Called = Name;
}

Step &Recorder::add(Step::Kind Is, Pipe On) {
  Step &New = Present->Steps.emplace_back(Step{Is, On});
  New.Name = Called;
  New.Where = Here;
  New.EmptyLoops = Run.search()->emptyLoops();
  return New;
}

void Recorder::link(Pipe From, Pipe To) {
  for (auto [Is, On, Other] :
       {std::tuple(Step::Set, From, To), std::tuple(Step::Wait, To, From)}) {
    Step &New = add(Is, On);
    New.Other = Other;
    New.Number = Step::Inner;
    New.IsAssumed = true;
  }
}

void Recorder::operation(const Site &Where) {
  PlacesTiles |= Where.Name == "TASSIGN" || Where.Name == "TPOP";
  if (!Present || placesTile(Where.Name))
    return;
  const auto &Whole = *cast<CallExpr>(Where.Whole);
  begin(Whole, Where.Name);
  awaitEvents(Whole);
  auto [Entry, IsNew] = Folds.try_emplace(&Where);
  if (IsNew)
    if (std::optional<FoldedCall> Folded = llvm::expectedToOptional(
            fold(Where, All.Code, All.Lib, All.Code.Root->getASTContext())))
      Entry->second = std::make_unique<FoldedCall>(*Folded);
  if (!Entry->second || ascend::communicates(Where.Name))
    return addUnknown(/*MayHaveFlags=*/false);
  const FoldedCall &Folded = *Entry->second;
  if (Where.Name == "TSYNC") {
    // The pipe of an `Op` is in a template that nothing has instantiated.
    if (Whole.getNumArgs() == 0)
      for (Pipe P : ascend::PipeSet::all())
        add(Step::Barrier, P).IsAssumed = true;
  } else if (Where.Name == "SYNCALL") {
    synchronizeAll(*Whole.getDirectCallee());
  } else if (llvm::is_contained({"TALLOC", "TPUSH", "TPOP", "TFREE"},
                                Where.Name)) {
    useFifo(Folded);
  } else {
    addWork(Folded, ascend::pipeOf(Folded.Values));
  }
}

void Recorder::addWork(const FoldedCall &Folded, std::optional<Pipe> On) {
  using ascend::InnerFlags;
  InnerFlags Inner = InnerFlags::None;
  for (Target For : Targets)
    Inner = std::max(Inner, ascend::innerFlagsOf(Folded.Values, For));
  const FunctionDecl &Callee =
      *cast<CallExpr>(Folded.Where->Whole)->getDirectCallee();
  StringRef Phase = enumeratorGivenTo(Callee, "Phase");
  bool HasPhase = !Phase.empty() && Phase != "Unspecified";
  if (On == Pipe::M)
    IsPhased = HasPhase;
  if (On == Pipe::M && IsPhased)
    link(Pipe::FIX, Pipe::M);
  if (On == Pipe::FIX && (IsPhased || HasPhase))
    link(Pipe::M, Pipe::FIX);

  if (Inner == InnerFlags::Everywhere)
    add(Step::Fence).IsAssumed = true;
  else if (Inner >= InnerFlags::Before)
    link(Pipe::V, Pipe::S);
  if (Inner != InnerFlags::None)
    link(Pipe::S, Pipe::V);
  UsesTiles = true;
  Step &Work = add(Step::Work, On.value_or(Pipe::S));
  Work.Accesses = accessesOf(Folded, All, Targets);
  for (Access &A : Work.Accesses)
    if (!On || (Inner == InnerFlags::Everywhere && A.Place == GlobalMemory) ||
        (A.Place == Location::Vec &&
         enumeratorGivenTo(Callee, "AccToVecMode") == "SingleModeVec1"))
      A.Bytes.reset();
  if (Inner == InnerFlags::Everywhere)
    add(Step::Fence).IsAssumed = true;
  else if (Inner == InnerFlags::Around)
    link(Pipe::V, Pipe::S);
}

void Recorder::addScalar(const Expr &Operand, Location Place, Value Address,
                         QualType Type, bool Writes) {
  std::int64_t Size = All.Code.Root->getASTContext()
                          .getTypeSizeInCharsIfKnown(Type)
                          .value_or(CharUnits::One())
                          .getQuantity();
  Access New = accessAt(Place, Address, {1, Size}, *Run.search());
  New.Reads = !Writes;
  New.Writes = Writes;
  New.Operand = &Operand;
  add(Step::Work).Accesses = {New};
}

/// Of the buffers, S reaches only Vec. Its accesses to global memory go through
/// a cache, which no flag orders.
void Recorder::touched(const Expr &Place, Value Address, bool Writes) {
  if (!Present)
    return;
  bool IsGlobal = Address.Number >= flow::Formulas::PointerSpacing;
  if (IsGlobal || !Address.isNumber())
    Present->SignalsInMemory |= Writes || Place.getType().isVolatileQualified();
  if (IsGlobal || Present->Core == Headers::Cube)
    return;
  // An integer argument may be a global address.
  if ((Run.search()->kindsIn(Address.Formula) & flow::Input::Data) != 0)
    Address = {};
  if (!Writes && !Address.isNumber())
    return;
  begin(Place, Writes ? "a scalar write" : "a scalar read");
  addScalar(Place, Location::Vec, Address, Place.getType(), Writes);
}

void Recorder::mayWriteAnywhere() {
  Step &New = add(Step::Work);
  New.IsAssumed = true;
  for (Location Place : LocationSet::all() - GlobalMemory)
    New.Accesses.emplace_back(Access{Place}).Writes = true;
}

void Recorder::addUnknown(bool MayHaveFlags) {
  mayWriteAnywhere();
  add(Step::Fence).IsAssumed = true;
  if (!Present->HidesSignals)
    Present->HidesSignals = Here;
  if (MayHaveFlags && !Present->HidesFlags)
    Present->HidesFlags = Here;
}

void Recorder::unseen(const flow::Unseen &Code) {
  if (!Present)
    return;
  const FunctionDecl *Callee = Code.Callee;
  begin(Code.Where, Callee && Callee->getIdentifier() ? Callee->getName() : "");
  if (Code.Why != flow::Unseen::LibraryCode)
    return addUnknown(/*MayHaveFlags=*/true);
  const auto *Call = dyn_cast<CallExpr>(&Code.Where);
  bool TakesMemory = Call && llvm::any_of(Call->arguments(), [](const Expr *E) {
                       return !E->getType()->isArithmeticType() &&
                              !E->getType()->isEnumeralType();
                     });
  if (const auto *Method = dyn_cast<CXXMethodDecl>(Callee);
      Method && Method->getParent()->getName().contains("Event") &&
      isDeclaredIn(*Method->getParent(), "pto"))
    return addUnknown(/*MayHaveFlags=*/true);
  if (isDeclaredUnder(*Callee, "AscendC"))
    return addUnknown(/*MayHaveFlags=*/true);
  // The compiler's other intrinsics order nothing.
  if (Call && isDeclaredUnder(*Callee, "pto") &&
      (TakesMemory || !Call->getType()->isArithmeticType())) {
    awaitEvents(*Call);
    addUnknown(/*MayHaveFlags=*/false);
  } else if (TakesMemory && !Callee->isInStdNamespace()) {
    mayWriteAnywhere();
  }
}

} // namespace tilelint::pto
