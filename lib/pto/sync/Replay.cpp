// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/sync/InFlight.h"
#include <deque>

namespace tilelint::pto {

static bool needsBarrier(const Hazard::Party &Later,
                         const Hazard::Party &Earlier) {
  constexpr std::int64_t BoxesThatHideLatency = 10, BoxBytes = 1024;
  switch (Later.step().On) {
  case Pipe::V:
    return Later.In->Targets == Target::A2A3;
  case Pipe::M:
    return Later.Touch->Bytes->end() - Later.Touch->Bytes->Start <
           BoxesThatHideLatency * BoxBytes;
  case Pipe::MTE2:
  case Pipe::MTE3:
    return Later.Touch->Writes && Earlier.Touch->Writes;
  default:
    return false;
  }
}

namespace {

/// S issues the steps in order, and each pipe takes its own from a queue.
class Replay {
public:
  Replay(llvm::ArrayRef<const Trace *> Traces, bool WantsBarriers)
      : Accesses(Traces.size() > 1), WantsBarriers(WantsBarriers) {
    for (const Trace *Each : Traces)
      Cores.emplace_back().Run = Each;
  }

  std::vector<Hazard> run() {
    for (bool HasMoved = true; HasMoved;) {
      HasMoved = false;
      for (unsigned Number = 0; Number < Cores.size(); ++Number)
        HasMoved |= advance(Number);
    }
    if (llvm::all_of(Cores, [](const Core &C) { return C.Run->HasReturned; }) &&
        !findHang())
      findSurplus();
    return std::move(Found);
  }

private:
  struct Queued {
    size_t Index;
    Clock AtIssue;
  };
  struct Queue {
    std::deque<Queued> Steps;
    Clock Now = {};
    /// The work that it has begun.
    unsigned Ticks = 0;
  };
  struct Token {
    Clock After;
    Hazard::Party From;
  };
  template <class Key> using Tokens = std::map<Key, std::deque<Token>>;
  struct Core {
    const Trace *Run = nullptr;
    size_t Next = 0;
    std::array<Queue, PipesOfCore> Pipes;
    Tokens<std::tuple<Pipe, Pipe, std::int64_t>> Flags;
    /// The signals that it has received, and those that it has sent and that
    /// count only with the other vector core's.
    Tokens<std::pair<bool, std::int64_t>> Received;
    Tokens<std::pair<Step::Reach, std::int64_t>> Sent;
    Clock AllSent = {};
  };

  bool isAlone() const { return Cores.size() == 1; }
  Queue &queueOf(Lane L) { return Cores[L.Core].Pipes[static_cast<int>(L.Is)]; }
  /// What holds once the work that \p L has begun is complete.
  Clock after(Lane L) {
    Clock Then = queueOf(L).Now;
    Then[L.index()] = queueOf(L).Ticks;
    return Then;
  }

  bool advance(unsigned Number) {
    Core &C = Cores[Number];
    const Queue &Scalar = queueOf({Number, Pipe::S});
    for (bool HasMoved = false;; HasMoved = true) {
      bool HasRun = false;
      for (Pipe P : ascend::PipeSet::all())
        for (Queue &Q = queueOf({Number, P});
             !Q.Steps.empty() && execute({Number, P}); HasRun = true)
          Q.Steps.pop_front();
      if (HasRun)
        continue;
      if (!Scalar.Steps.empty() || C.Next == C.Run->Steps.size())
        return HasMoved;
      queueOf({Number, C.Run->Steps[C.Next].On})
          .Steps.push_back({C.Next, Scalar.Now});
      ++C.Next;
    }
  }

  static bool take(std::deque<Token> &From, Clock &Now) {
    if (From.empty())
      return false;
    Now.merge(From.front().After);
    From.pop_front();
    return true;
  }

  /// Runs the first step of \p L, unless that has to wait.
  bool execute(Lane L) {
    Core &C = Cores[L.Core];
    Queue &Q = queueOf(L);
    Hazard::Party Self{C.Run, Q.Steps.front().Index};
    const Step &S = Self.step();
    Q.Now.merge(Q.Steps.front().AtIssue);
    switch (S.Is) {
    case Step::Work:
      work(L, Self);
      return true;
    case Step::Set:
      if (!C.Run->HidesFlags)
        C.Flags[S.flag()].push_back({after(L), Self});
      return true;
    case Step::Wait:
      if (!C.Run->HidesFlags)
        return take(C.Flags[S.flag()], Q.Now);
      // Any set may be the one that answers.
      Q.Now.merge(after({L.Core, S.Other}));
      return true;
    case Step::Barrier:
      Q.Now = after(L);
      return true;
    case Step::Fence:
      for (Pipe P : ascend::PipeSet::all() - Pipe::S)
        if (!queueOf({L.Core, P}).Steps.empty())
          return false;
      for (Pipe P : ascend::PipeSet::all())
        Q.Now.merge(after({L.Core, P}));
      return true;
    case Step::Signal:
      signal(L.Core, {after(L), Self});
      return true;
    case Step::Await:
      if (!isAlone())
        return take(C.Received[{S.isIntraBlock(), S.Number}], Q.Now);
      // The other core may be answering any of this one's signals.
      Q.Now.merge(C.AllSent);
      return true;
    }
    llvm_unreachable("a step of no kind");
  }

  void signal(unsigned From, Token New) {
    const Step &S = New.From.step();
    auto Deliver = [&](unsigned To, std::int64_t Number) {
      Cores[To].Received[{S.isIntraBlock(), Number}].push_back(New);
    };
    constexpr int Second = ascend::SignalNumbers;
    if (isAlone())
      return Cores[From].AllSent.merge(New.After);
    if (S.isIntraBlock())
      return From != 0 ? Deliver(0, S.Number + (From == 2 ? Second : 0))
                       : Deliver(S.Number < Second ? 1 : 2, S.Number % Second);
    if (From != 0) {
      if (!take(Cores[CoresOfBlock - From].Sent[{S.To, S.Number}], New.After))
        return Cores[From].Sent[{S.To, S.Number}].push_back(New);
    }
    if ((From == 0) == (S.To == Step::OwnKind))
      return Deliver(0, S.Number);
    Deliver(1, S.Number);
    Deliver(2, S.Number);
  }

  void work(Lane L, Hazard::Party Self) {
    unsigned Tick = ++queueOf(L).Ticks;
    llvm::SmallVector<InFlight::Entry, 4> Own;
    for (const Access &A : Self.step().Accesses) {
      if (!A.Bytes)
        continue;
      InFlight::Entry New{{Self.In, Self.Index, &A}, L, Tick};
      for (const InFlight::Entry &Old : Accesses.rivalsOf(New, queueOf(L).Now))
        confront(New, Old);
      // A scalar read is complete before the next statement.
      if (L.Is != Pipe::S || A.Writes)
        Own.push_back(New);
    }
    for (const InFlight::Entry &New : Own)
      Accesses.add(New);
  }

  /// Goes on as if a race were mended, so that one cause gives one finding.
  void confront(const InFlight::Entry &New, const InFlight::Entry &Old) {
    Clock &Now = queueOf(New.On).Now;
    if (Now[Old.On.index()] >= Old.Tick)
      return;
    if (New.On.index() == Old.On.index()) {
      if (WantsBarriers && needsBarrier(New.By, Old.By)) {
        Found.push_back({Hazard::NoBarrier, New.By, Old.By});
        Now[Old.On.index()] = New.Tick - 1;
      }
      return;
    }
    if (New.On.Core == Old.On.Core) {
      bool IsLater = New.By.Index > Old.By.Index;
      Found.push_back(
          {Hazard::Race, IsLater ? New.By : Old.By, IsLater ? Old.By : New.By});
    } else if (isSharedInOrder(New, Old)) {
      // The first write of these bytes is what the read was meant to get.
      bool BlamesNew =
          Accesses.isRepeat(New) ||
          (!New.By.Touch->Writes && Now[Old.On.index()] < Old.FirstTick);
      Found.push_back({Hazard::RaceBetweenCores, BlamesNew ? New.By : Old.By,
                       BlamesNew ? Old.By : New.By});
    } else {
      return;
    }
    Now.merge(after(Old.On));
  }

  /// The two vector cores often do the same, and so write the same values.
  bool isSharedInOrder(const InFlight::Entry &A,
                       const InFlight::Entry &B) const {
    return (A.On.Core == 0 || B.On.Core == 0) &&
           A.By.Touch->Writes != B.By.Touch->Writes &&
           llvm::none_of(Cores,
                         [](const Core &C) { return C.Run->SignalsInMemory; });
  }

  /// A step that has not run, and that would answer \p Blocked.
  Hazard::Party answerTo(Hazard::Party Blocked) const {
    const Step &Wanted = Blocked.step();
    for (const Core &C : Cores) {
      auto Answers = [&](size_t Index) {
        const Step &S = C.Run->Steps[Index];
        if (Wanted.Is == Step::Wait)
          return C.Run == Blocked.In && S.Is == Step::Set &&
                 S.flag() == Wanted.flag();
        return S.Is == Step::Signal &&
               S.isIntraBlock() == Wanted.isIntraBlock() &&
               (S.To == Step::OwnKind) == (C.Run->Core == Blocked.In->Core) &&
               (S.Number - Wanted.Number) % ascend::SignalNumbers == 0;
      };
      for (const Queue &Q : C.Pipes)
        for (const Queued &Each : Q.Steps)
          if (Answers(Each.Index))
            return {C.Run, Each.Index};
      for (size_t Index = C.Next; Index < C.Run->Steps.size(); ++Index)
        if (Answers(Index))
          return {C.Run, Index};
    }
    return {};
  }

  static bool isShortOfSets(Hazard::Party Blocked) {
    int Balance = 0;
    for (const Step &S : Blocked.In->Steps)
      if (S.isFlag() && Blocked.step().isFlag() &&
          S.flag() == Blocked.step().flag())
        Balance += S.Is == Step::Set ? 1 : -1;
    return Balance < 0;
  }

  /// Blames a wait that has no answer at all, before one that only waits for
  /// what that holds back.
  bool findHang() {
    std::vector<Hazard> Blocked;
    for (const Core &C : Cores)
      for (const Queue &Q : C.Pipes) {
        if (Q.Steps.empty())
          continue;
        Hazard::Party Head{C.Run, Q.Steps.front().Index};
        if (Head.step().Is == Step::Fence)
          continue;
        Hazard::Party Answer =
            isShortOfSets(Head) ? Hazard::Party() : answerTo(Head);
        Blocked.push_back({Answer.In ? Hazard::Deadlock : Hazard::NeverAnswered,
                           Head, Answer});
      }
    if (Blocked.empty())
      return false;
    const Hazard &First = *llvm::min_element(Blocked, [](const Hazard &A,
                                                         const Hazard &B) {
      return std::tie(A.Is, A.Blamed.Index) < std::tie(B.Is, B.Blamed.Index);
    });
    bool RestsOnAssumption = llvm::any_of(
        Blocked, [](const Hazard &H) { return H.Blamed.step().IsAssumed; });
    if (First.Is == Hazard::Deadlock ? !RestsOnAssumption
                                     : !First.Blamed.step().IsAssumed)
      Found.push_back(First);
    return true;
  }

  void findSurplus() {
    auto Report = [&](const auto &ByNumber) {
      for (const std::deque<Token> &Left : llvm::make_second_range(ByNumber))
        if (!Left.empty() && !Left.back().From.step().IsAssumed)
          Found.push_back(
              {Hazard::NeverTaken, Left.back().From, {}, Left.size()});
    };
    for (const Core &C : Cores) {
      Report(C.Received);
      Report(C.Sent);
    }
  }

  llvm::SmallVector<Core, 0> Cores;
  InFlight Accesses;
  bool WantsBarriers;
  std::vector<Hazard> Found;
};

} // namespace

std::vector<Hazard> replay(llvm::ArrayRef<const Trace *> Cores,
                           bool WantsBarriers) {
  return Replay(Cores, WantsBarriers).run();
}

} // namespace tilelint::pto
