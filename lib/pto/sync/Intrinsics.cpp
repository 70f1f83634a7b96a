// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/sync/Recorder.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace tilelint::pto {

/// The fields of the message of ffts_cross_core_sync.
static constexpr int ModeShift = 4, NumberShift = 8, ToOtherKind = 2;
/// Beyond the numbers that a kernel can name.
static constexpr std::int64_t SyncAllNumber = Step::Inner;

std::optional<Pipe> Recorder::pipeNumbered(Known Number) const {
  auto Found =
      Number && llvm::isInt<8>(*Number) ? Pipes.find(*Number) : Pipes.end();
  return Found != Pipes.end() ? std::optional(Found->second) : std::nullopt;
}

Known Recorder::number(const Expr *Argument) {
  return Run.numberOf(*Argument).integer();
}

void Recorder::addFlag(Step::Kind Is, Known From, Known To, Known Number) {
  std::optional<Pipe> First = pipeNumbered(From), Second = pipeNumbered(To);
  if (!First || !Second)
    return addUnknown(/*MayHaveFlags=*/true);
  if (!Number && !Present->HidesFlags)
    Present->HidesFlags = Here;
  Step &New = add(Is, Is == Step::Set ? *First : *Second);
  New.Other = Is == Step::Set ? *Second : *First;
  New.Number = Number.value_or(Step::Inner);
}

void Recorder::addBarrier(Known Which) {
  if (std::optional<Pipe> On = pipeNumbered(Which))
    add(Step::Barrier, *On);
  else
    add(Step::Fence).IsAssumed = Which != AllPipes;
}

/// Without a pipe, it is for all of them.
void Recorder::addSignal(Step::Kind Is, std::optional<Pipe> On, Known Number,
                         Step::Reach To) {
  if (!On && Is == Step::Signal)
    add(Step::Fence).IsAssumed = true;
  if (!Number && !Present->HidesSignals)
    Present->HidesSignals = Here;
  Step &New = add(Is, On.value_or(Pipe::S));
  New.Number = Number.value_or(Step::Inner);
  New.To = To;
}

void Recorder::synchronizeAll(const FunctionDecl &Callee) {
  StringRef Who = enumeratorGivenTo(Callee, "SyncCoreType");
  add(Step::Fence);
  for (Step::Kind Is : {Step::Signal, Step::Await}) {
    addSignal(Is, Pipe::S, SyncAllNumber + (Who == "Mix"),
              Who == "Mix" ? Step::OtherKind : Step::OwnKind);
    Present->Steps.back().IsAssumed = true;
  }
}

/// Returns whether \p Name is that of a flag, a barrier or a signal.
bool Recorder::synchronize(StringRef Name, const flow::Invocation &Call) {
  flow::Arguments Given = Call.Given;
  auto Is = [&](StringRef Wanted, size_t Arguments) {
    if (Name != Wanted || Given.size() != Arguments)
      return false;
    begin(Call.Whole, Name);
    return true;
  };
  auto At = [&](size_t Position) { return number(Given[Position]); };
  if (Is("set_flag", 3) || Is("wait_flag", 3)) {
    addFlag(Name == "set_flag" ? Step::Set : Step::Wait, At(0), At(1), At(2));
  } else if (Is("pipe_barrier", 1)) {
    addBarrier(At(0));
  } else if (Is("PtoSetWaitFlag", 2)) {
    auto Pipe = [&](unsigned Position) {
      return Call.Callee->getTemplateSpecializationArgs()
          ->get(Position)
          .getAsIntegral()
          .tryExtValue();
    };
    addFlag(Step::Set, Pipe(0), Pipe(1), At(0));
    addFlag(Step::Wait, Pipe(0), Pipe(1), At(1));
  } else if (Is("ffts_cross_core_sync", 2)) {
    Known Message = At(1);
    addSignal(Step::Signal, pipeNumbered(At(0)),
              Message ? Known(*Message >> NumberShift & 15) : std::nullopt,
              (Message.value_or(0) >> ModeShift & 3) == ToOtherKind
                  ? Step::OtherKind
                  : Step::OwnKind);
  } else if (Is("wait_flag_dev", 1)) {
    addSignal(Step::Await, Pipe::S, At(0), Step::OtherKind);
    Present->Steps.back().OnlyOn = Target::A2A3;
  } else if (Is("wait_flag_dev", 2)) {
    addSignal(Step::Await, pipeNumbered(At(0)), At(1), Step::OtherKind);
  } else if (Is("set_intra_block", 2) || Is("wait_intra_block", 2)) {
    addSignal(Name.starts_with("set") ? Step::Signal : Step::Await,
              pipeNumbered(At(0)), At(1), Step::OneCore);
    Present->Steps.back().OnlyOn = Target::A5;
  } else if (llvm::is_contained({"get_buf", "rls_buf", "dsb"}, Name)) {
    begin(Call.Whole, Name);
    add(Step::Fence).IsAssumed = true;
  } else {
    Present->SignalsInMemory |=
        llvm::is_contained({"dcci", "ld_dev", "st_dev", "st_atomic"}, Name);
    return false;
  }
  return true;
}

/// Null unless it is one of pto-isa's.
static const CXXRecordDecl *eventClassOf(QualType Type) {
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  return isa_and_nonnull<ClassTemplateSpecializationDecl>(Class) &&
                 (Class->getName() == "Event" ||
                  Class->getName() == "EventBase") &&
                 isDeclaredIn(*Class, "pto")
             ? Class
             : nullptr;
}

/// Each event has a flag of its own, whatever number the library gives it.
void Recorder::useEvent(Step::Kind Is, Value Event,
                        const CXXRecordDecl &Class) {
  const TemplateArgument &First =
      cast<ClassTemplateSpecializationDecl>(Class).getTemplateArgs()[0];
  const CXXRecordDecl &Whole = Class.getName() == "EventBase"
                                   ? *First.getAsType()->getAsCXXRecordDecl()
                                   : Class;
  Known From = constantOf(Whole, "srcPipe"), To = constantOf(Whole, "dstPipe");
  if (constantOf(Whole, "IsCrossCore").value_or(0) != 0)
    return addSignal(Is == Step::Set ? Step::Signal : Step::Await,
                     Is == Step::Set ? pipeNumbered(From) : Pipe::S,
                     std::nullopt, Step::OtherKind);
  if (From && From == To) {
    if (std::optional<Pipe> On = pipeNumbered(From); On && Is == Step::Wait)
      add(Step::Barrier, *On).IsAssumed = true;
    return;
  }
  Value Place = All.slot(Event, 0);
  // The elements of an array are not constructed one by one.
  if (Place.Is == Value::At && !Run.memory().load(Place).integer())
    Run.memory().store(Place, Value::of(Step::FirstEvent + Events++));
  addFlag(Is, From, To, Run.memory().load(Place).integer());
}

void Recorder::awaitEvents(const CallExpr &Operation) {
  for (const Expr *Argument : Operation.arguments())
    if (const CXXRecordDecl *Class = eventClassOf(Argument->getType()))
      useEvent(Step::Wait, Run.valueOf(Argument), *Class);
}

void Recorder::constructed(const flow::Invocation &Call) {
  if (!Present)
    return;
  begin(Call.Whole, "an event");
  if (const CXXRecordDecl *Class = eventClassOf(Call.Whole.getType())) {
    Run.memory().store(All.slot(Call.This, 0),
                       Value::of(Step::FirstEvent + Events++));
    if (!Call.Given.empty())
      useEvent(Step::Set, Call.This, *Class);
  } else if (const CXXRecordDecl *Ring =
                 Call.Whole.getType()->getAsCXXRecordDecl()) {
    Fifos.erase(Ring);
  }
}

std::optional<Value> Recorder::callMember(const flow::Invocation &Call) {
  const auto &Method = *cast<CXXMethodDecl>(Call.Callee);
  const CXXRecordDecl &Class = *Method.getParent();
  QualType Type = Method.getFunctionObjectParameterType();
  StringRef Name = Method.getIdentifier() ? Method.getName() : "";
  if (eventClassOf(Type)) {
    begin(Call.Whole, "an event");
    if (Name != "InitAddr")
      useEvent(Name == "Wait" ? Step::Wait : Step::Set, Call.This, Class);
    return Call.This;
  }
  // The kernel works the ends of a FIFO itself.
  if (const auto *Ring = dyn_cast<CXXRecordDecl>(Class.getParent());
      Ring && Ring->getName().ends_with("Pipe") && isDeclaredIn(*Ring, "pto")) {
    begin(Call.Whole, Name);
    fifoOf(*Ring).IsModelled = false;
    if (Name == "record" || Name == "free")
      addSignal(Step::Signal, std::nullopt, std::nullopt, Step::OtherKind);
    else if (Name == "wait" || Name == "allocate")
      addSignal(Step::Await, Pipe::S, std::nullopt, Step::OtherKind);
    else if (!Name.starts_with("set") && !Name.starts_with("get"))
      return std::nullopt;
    if (!Present->HidesSignals)
      Present->HidesSignals = Here;
    return Value();
  }
  TileType Whole = All.Lib.tileType(Type);
  std::optional<Tile> Shape = Whole ? All.Lib.read(Whole) : std::nullopt;
  if (!Shape || Call.Given.empty() ||
      (Name != "GetValue" && Name != "SetValue"))
    return std::nullopt;
  begin(Call.Whole, Name);
  QualType Element = Whole->getTemplateArgs()[ElementParameter].getAsType();
  Value Offset = Run.apply(BO_Mul, Run.numberOf(*Call.Given[0]),
                           Value::of(commonBytes(Shape->Type)));
  // An index that comes from data may have limits that the search lacks.
  if ((Run.search()->kindsIn(Offset.Formula) & flow::Input::Data) != 0)
    Offset = {};
  const auto *OnObject = cast<CXXMemberCallExpr>(&Call.Whole);
  addScalar(*OnObject->getImplicitObjectArgument(), Shape->Place,
            Run.memory()
                .load(All.addressSlot(Call.This, Type))
                .plus(Offset.integer()),
            Element, Name == "SetValue");
  return Value();
}

std::optional<Value> Recorder::intrinsic(const flow::Invocation &Call) {
  StringRef Name = Call.Callee->getIdentifier() ? Call.Callee->getName() : "";
  if (!Present) {
    if (Run.search() && !All.Lib.placesTilesItself() &&
        llvm::is_contained({"set_flag", "wait_flag", "PtoSetWaitFlag", "Wait"},
                           Name))
      Unrecorded.insert(All.entry());
    return std::nullopt;
  }
  if (const auto *Method = dyn_cast<CXXMethodDecl>(Call.Callee))
    return Method->isImplicitObjectMemberFunction() ? callMember(Call)
                                                    : std::nullopt;
  if (Name == "getFFTSMsg" && Call.Given.size() > 1) {
    Known Mode = number(Call.Given[0]), Number = number(Call.Given[1]);
    return Mode && Number ? Value::of(1 | (*Mode & 3) << ModeShift |
                                      (*Number & 15) << NumberShift)
                          : Value();
  }
  return synchronize(Name, Call) ? std::optional(Value()) : std::nullopt;
}

} // namespace tilelint::pto
