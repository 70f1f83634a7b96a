// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/flow/FlagCount.h"

using namespace clang;

namespace tilelint::pto {

std::unique_ptr<flow::PathState> FlagCount::start() {
  Waits.clear();
  return std::make_unique<FlagBalance>();
}

FlagBalance &FlagCount::balance() {
  return static_cast<FlagBalance &>(All.Run.stateOf(*this));
}

void FlagCount::miss(SourceLocation Cause, StringRef Reason) {
  if (!Missed)
    Missed = {All.entry(), Cause, Reason};
}

void FlagCount::entered() {
  const FunctionDecl *Function = All.Run.frame().Function;
  if (Function != All.kernel())
    return;
  balance() = {};
  HasWaited = false;
  Missed.reset();
  if (All.Lib.mayLackStatements())
    miss(Function->getLocation(),
         "flags are not counted after a compile error");
}

void FlagCount::leaving() {
  if (All.Run.frame().Function != All.kernel())
    return;
  if (Missed && HasWaited)
    Found.Gaps.push_back(*Missed);
  if (Missed || !All.Run.isOnPath())
    return;
  for (auto [Wait, IsOfPipes] : balance().deficits()) {
    Found.Waits.push_back(Waits[Wait]);
    if (IsOfPipes)
      Found.Waits.back().Arguments.resize(2);
  }
}

/// An event of pto-isa sets and awaits flags in separate calls.
static bool isMemberOfEvent(const FunctionDecl *Callee) {
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Callee);
  return Method && Method->isInstance() && !Method->isTrivial() &&
         Method->getParent()->getName().contains("Event");
}

void FlagCount::unseen(const flow::Unseen &Code) {
  if (Code.Why == flow::Unseen::Opaque)
    miss(Code.Where.getBeginLoc(),
         "flags are not counted past assembly or an error");
  else if (Code.Why != flow::Unseen::LibraryCode ||
           isMemberOfEvent(Code.Callee))
    miss(Code.Where.getBeginLoc(),
         "flags are not counted, since a call that is not followed may set "
         "them");
}

void FlagCount::flag(const FlagUse &Use) {
  HasWaited |= Use.IsWait;
  if (!Use.From || !Use.To)
    return miss(Use.Call.getBeginLoc(),
                "flags are not counted, since the pipes of one are not known");
  Flag Named{*Use.From, *Use.To, Use.Event};
  if (!Use.IsWait)
    return balance().set(Named);
  if (!All.kernel())
    Found.Gaps.push_back(
        {All.entry(), All.entry()->getLocation(),
         "flags are counted only in a __global__ function of a device build"});
  balance().wait(Named, Waits.size());
  const flow::Frame *Helper = &All.Run.frame();
  UnmatchedWait &Wait = Waits.emplace_back(UnmatchedWait{&Use.Call,
                                                         &Use.Call,
                                                         Helper->Function,
                                                         {Named.From, Named.To},
                                                         All.entry()});
  if (Use.Event)
    Wait.Arguments.push_back(*Use.Event);
  for (; Helper->Caller && !All.Code.TileFunctions.contains(Helper->Function);
       Helper = Helper->Caller) {
    Wait.Place = Helper->Call;
    Wait.Enclosing = Helper->Caller->Function;
  }
}

} // namespace tilelint::pto
