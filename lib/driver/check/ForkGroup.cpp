// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/check/ForkGroup.h"
#include "driver/check/Child.h"
#include <set>

using namespace llvm;

namespace tilelint {

FileResult failedResult(Error Why) {
  FileResult Result;
  Result.Failure = toString(std::move(Why));
  return Result;
}

namespace {

/// Runs one pass over files of a group, each in a process of its own.
class PassRunner {
public:
  PassRunner(const ForkGroup &Group, const Pass &P,
             const CheckSettings &Settings, std::set<size_t> Pending,
             function_ref<void(FileResult)> Deliver)
      : Group(Group), P(P), Settings(Settings), Pending(std::move(Pending)),
        Deliver(Deliver) {}

  void run() {
    share(Group.Tree);
    if (!Group.Tree.Branches.empty())
      shareInWrittenOrder(Group.Tree);
    // Sharing gave no result for these.
    for (size_t Index : std::set(Pending))
      checkAlone(Index);
  }

private:
  void share(const ForkTree &Tree) {
    Root = &Tree;
    if (Tree.Shared.Headers.empty() || !forkFor(Tree))
      return;
    SharedHeaders First = Tree.Shared;
    First.Macros = Group.Macros;
    parseAfterHeaders(
        P, First, Settings.Start, [this](clang::Sema &) { return branchOut(); },
        [&](const ParsedFile &Parsed) { answer(Parsed); });
    Child::exit();
  }

  /// Some of CK's headers compile only after others that they do not include.
  void shareInWrittenOrder(const ForkTree &Tree) {
    for (const ForkTree &Branch : Tree.Branches)
      shareInWrittenOrder(Branch);
    if (Tree.Branches.empty() && numPending(Tree) > 1)
      share(Tree);
  }

  size_t numPending(const ForkTree &Tree) const {
    return count_if(Tree.Files,
                    [&](size_t Index) { return Pending.count(Index); });
  }

  /// Hands \p Result to the parent process, or out of the first one.
  void report(FileResult Result) {
    Pending.erase(Result.Index);
    if (Self.isThisProcess())
      Self.send(std::move(Result));
    else
      Deliver(std::move(Result));
  }

  /// Returns true in the new process, which is to parse the headers of \p Tree.
  bool forkFor(const ForkTree &Tree) {
    if (numPending(Tree) == 0)
      return false;
    Child Process = Child::fork(Settings.Timeout);
    if (Process.isThisProcess()) {
      Self = Process;
      Node = &Tree;
      return true;
    }
    while (std::optional<FileResult> Sent = Process.receive())
      report(std::move(*Sent));
    FileResult Hang = failedResult(Process.wait());
    // The headers would hang again for each file.
    Hang.HasTimedOut = Process.hasTimedOut();
    for (size_t Index : Tree.Files)
      if (Hang.HasTimedOut && Pending.count(Index)) {
        Hang.Index = Index;
        report(Hang);
      }
    return false;
  }

  /// Returns, in a new process, the depth at which that is to parse the file.
  std::optional<Depth> forkForFile(size_t Index) {
    for (Depth Level : {Settings.Start, Depth::Classes}) {
      Child Process = Child::fork(Settings.Timeout);
      if (Process.isThisProcess()) {
        Self = Process;
        Current = Group.Files[Index]->Path;
        return Level;
      }
      FileResult Result = resultOf(Process, Index);
      bool IsOver = Result.IsParsed || Result.HasTimedOut;
      // An error may come of reading library headers in another order.
      bool IsInDoubt = !Result.Failure.empty() && Node != Root;
      // A message may lead to a shared macro, which is then not in the file.
      IsInDoubt |= !Group.Macros.empty() &&
                   !(Result.Failure.empty() && Result.Findings.empty());
      if (Result.HasTimedOut || (Result.IsParsed && !IsInDoubt))
        report(std::move(Result));
      if (IsOver || Level != Depth::Names)
        break;
    }
    return std::nullopt;
  }

  /// Called once the headers of the node are parsed. Returns in each child.
  Continuation branchOut() {
    Child::liftTimeLimit();
    for (const ForkTree &Branch : Node->Branches)
      if (forkFor(Branch))
        return Branch.Shared;
    if (Node->Branches.empty())
      for (size_t Index : Node->Files)
        if (Pending.count(Index))
          if (std::optional<Depth> Level = forkForFile(Index))
            return NextFile{Current.str(), *Level};
    Child::exit();
  }

  /// The one result of \p Process, or how it died.
  static FileResult resultOf(Child &Process, size_t Index) {
    std::optional<FileResult> Sent = Process.receive();
    FileResult Result = failedResult(Process.wait());
    Result.HasTimedOut = Process.hasTimedOut();
    if (Sent)
      Result = std::move(*Sent);
    Result.Index = Index;
    return Result;
  }

  void checkAlone(size_t Index) {
    Current = Group.Files[Index]->Path;
    Child Process = Child::fork(Settings.Timeout);
    if (Process.isThisProcess()) {
      Self = Process;
      Self.send(failedResult(
          parse(P, Current, Settings.Start,
                [&](const ParsedFile &Parsed) { answer(Parsed); })));
      Child::exit();
    }
    FileResult Result = resultOf(Process, Index);
    if (!Result.IsParsed && Result.Failure.empty())
      Result.Failure = "Clang ended without a result";
    report(std::move(Result));
  }

  [[noreturn]] void answer(const ParsedFile &Parsed) const {
    Expected<Options> Opts = P.options(Settings.Flags, Current);
    Self.send(Opts ? collect(Parsed, *Opts, P, Settings)
                   : failedResult(Opts.takeError()));
    Child::exit();
  }

  const ForkGroup &Group;
  const Pass &P;
  const CheckSettings &Settings;
  std::set<size_t> Pending;
  function_ref<void(FileResult)> Deliver;

  /// What this process is, unless it is the first.
  Child Self;
  const ForkTree *Root = nullptr, *Node = nullptr;
  StringRef Current;
};

} // namespace

void checkGroup(const ForkGroup &Group, const CheckSettings &Settings,
                function_ref<void(FileResult)> Deliver) {
  std::set<size_t> Pending;
  for (size_t Index = 0; Index < Group.Files.size(); ++Index)
    Pending.insert(Index);
  Expected<std::vector<Pass>> Passes =
      planPasses(Group.Files.front()->Command, Settings.View);
  if (!Passes) {
    FileResult Refusal = failedResult(Passes.takeError());
    for (size_t Index : Pending) {
      Refusal.Index = Index;
      Deliver(Refusal);
    }
    return;
  }
  for (const Pass &P : *Passes)
    PassRunner(Group, P, Settings, Pending, [&](FileResult Result) {
      // A file that hangs costs its time limit once.
      if (Result.HasTimedOut)
        Pending.erase(Result.Index);
      else
        Result.NumPasses = Passes->size();
      Deliver(std::move(Result));
    }).run();
}

} // namespace tilelint
